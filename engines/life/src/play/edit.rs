//! Drawing, and changing the rule, the board and the notes.

use super::{Moment, Play, State};
use crate::{
    Cells, Coord, Edges, Grid, GridError, MAX_COORD, MAX_SIDE, Notes, OffBoard, Pattern, Point,
    Rect, Rule, RuleSpec,
};

/// About 256 MiB of cells.
const UNDO_BLOCKS: usize = 400_000;
/// So many edits can be undone however large the pattern, as they share most of its blocks.
const FEWEST_UNDOS: usize = 32;
/// The most cells from one point of a stroke to the next.
const LONGEST_LINE: Coord = 1 << 16;
/// The least side of a board that is made around a pattern on the plane.
const LEAST_NEW_SIDE: Coord = 64;

/// Why an edit was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Refusal {
    #[error(transparent)]
    OffBoard(#[from] Box<OffBoard>),
    #[error("cells must lie within 2^122 of the origin")]
    TooFar,
    #[error("the area is too large for that")]
    TooLarge,
    #[error("nothing is selected")]
    NoSelection,
}

/// What to do about live cells that an edit would put off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overflow {
    /// Make no edit.
    Refuse,
    /// Drop them. This is for after the user has been told of the refusal.
    Drop,
}

impl Overflow {
    /// The cells that go on the board.
    pub(super) fn admit(self, cells: &Cells, grid: Grid) -> Result<Cells, Refusal> {
        if self == Self::Refuse {
            grid.check(cells)?;
        }
        let (cells, reach) = (cells.inside(grid.extent()), Rect::new(Point::ORIGIN, 1, 1));
        let is_near = cells.bounds().is_none_or(|bounds| reach.grown(MAX_COORD).covers(bounds));
        if is_near { Ok(cells) } else { Err(Refusal::TooFar) }
    }
}

/// A pen that is down.
pub(super) struct Stroke {
    last: Point,
    alive: bool,
    /// Whether it has made its undo step.
    has_drawn: bool,
}

impl Play {
    /// Puts the pen down, to make cells alive or dead. With no state given, it flips the first cell
    /// and goes on with that state. A whole stroke is one step to undo, and a run waits for its end.
    pub fn begin_stroke(&mut self, at: Point, alive: Option<bool>) -> Result<(), Refusal> {
        let alive = alive.unwrap_or(!self.cells().contains(at));
        self.stroke = Some(Stroke { last: at, alive, has_drawn: false });
        if self.is_running() {
            self.transport.reorder()
        } else {
            self.pause()
        }
        self.extend_stroke(at)
    }

    /// Moves the pen in a straight line, if it is down. What lies on the board is drawn even when
    /// the rest is refused.
    pub fn extend_stroke(&mut self, to: Point) -> Result<(), Refusal> {
        let Some(stroke) = &mut self.stroke else { return Ok(()) };
        let line = line(std::mem::replace(&mut stroke.last, to), to).ok_or(Refusal::TooLarge)?;
        let (alive, has_drawn, old) = (stroke.alive, stroke.has_drawn, self.cells());
        let ink = Overflow::Drop.admit(&line, self.grid())?;
        if ink.points().any(|point| old.contains(point) != alive) {
            let pattern =
                self.with_cells(old, if alive { old.with(&ink) } else { old.without(&ink) });
            if has_drawn {
                self.amend(pattern)
            } else {
                self.commit(pattern)
            }
            self.stroke = Some(Stroke { last: to, alive, has_drawn: true });
        }
        Ok(if alive { self.grid().check(&line) } else { Ok(()) }?)
    }

    /// Lifts the pen.
    pub fn end_stroke(&mut self) {
        if self.stroke.take().is_some() {
            self.transport.reorder();
        }
    }

    /// Whether the pen is down.
    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }

    /// Flips one cell.
    pub fn toggle(&mut self, at: Point) -> Result<(), Refusal> {
        let drawn = self.begin_stroke(at, None);
        self.end_stroke();
        drawn
    }

    /// Empties the board and the notes, and keeps the rule. It can be undone.
    pub fn clear(&mut self) {
        self.pause();
        let blank = Pattern { rule: self.rule(), grid: self.grid(), ..Pattern::default() };
        if self.pattern() != blank {
            self.commit(blank);
        }
        self.select(None);
    }

    /// Changes the rule from this generation on.
    pub fn set_rule(&mut self, rule: Rule) {
        if rule != self.rule() {
            self.commit(Pattern { rule, ..self.pattern() });
        }
    }

    /// Changes the board's size and edges, and tells how far the cells were moved. They keep their
    /// place around the centre or, where they would not fit so, are centred.
    pub fn set_grid(&mut self, grid: Grid, overflow: Overflow) -> Result<Point, Refusal> {
        self.set_rule_spec(RuleSpec { rule: self.rule(), grid: Some(grid) }, overflow)
    }

    /// The board with other edges. An endless side gets a length that leaves the cells room.
    pub fn grid_with_edges(&self, edges: Edges) -> Result<Grid, GridError> {
        let bounds = self.cells().bounds().unwrap_or_default();
        let around = |side: Coord| (2 * side).clamp(LEAST_NEW_SIDE, MAX_SIDE.into()) as u32;
        let width = self.grid().width().unwrap_or(around(bounds.width));
        let height = self.grid().height().unwrap_or(around(bounds.height));
        match edges {
            Edges::Sphere => Grid::new(width.max(height), width.max(height), edges),
            _ => Grid::new(width, height, edges),
        }
    }

    /// Changes the rule and, if it has a suffix, the board as [`set_grid`](Self::set_grid) does.
    pub fn set_rule_spec(&mut self, spec: RuleSpec, overflow: Overflow) -> Result<Point, Refusal> {
        let (rule, grid) = (spec.rule, spec.grid.unwrap_or(self.grid()));
        if grid == self.grid() {
            self.set_rule(rule);
            return Ok(Point::ORIGIN);
        }
        let mut shift = grid.centre() - self.grid().centre();
        if let Some(bounds) = self.cells().bounds()
            && !grid.extent().covers(bounds.translated(shift))
        {
            shift = grid.centred(bounds.width, bounds.height).corner() - bounds.corner();
        }
        let cells = overflow.admit(&self.cells().translated(shift), grid)?;
        self.commit(Pattern { rule, grid, cells, ..self.pattern() });
        self.select(None);
        Ok(shift)
    }

    /// Changes the name, author and comments. The run and its timeline go on.
    pub fn set_notes(&mut self, notes: Notes) {
        if notes != *self.notes() {
            self.push_undo_step();
            self.revisions += 1;
            let state = self.history.current_mut();
            (state.start.notes, state.origin.notes) = (notes.clone(), notes);
            state.revision = self.revisions;
        }
    }

    /// The pattern with other cells. Where an edit has `kept` none of the old, it starts afresh.
    pub(super) fn with_cells(&self, kept: &Cells, cells: Cells) -> Pattern {
        let generation = if kept.is_empty() { 0 } else { self.generation() };
        Pattern { cells, generation, ..self.pattern() }
    }

    /// Makes an edit as a step of its own.
    pub(super) fn commit(&mut self, pattern: Pattern) {
        self.push_undo_step();
        self.amend(pattern);
    }

    /// Makes an edit as part of the last step.
    pub(super) fn amend(&mut self, pattern: Pattern) {
        self.revisions += 1;
        let state = self.history.current_mut();
        if pattern.generation <= state.start.generation {
            state.start = pattern.clone();
        }
        state.now = Moment::new(pattern.generation, pattern.cells.clone());
        (state.origin, state.lifted, state.revision) = (pattern, None, self.revisions);
        self.begin_line();
    }

    fn push_undo_step(&mut self) {
        self.end_stroke();
        self.history.commit(self.state().clone());
        self.history.trim(UNDO_BLOCKS, |State { now, .. }| {
            now.cells.block_count().clamp(16, (UNDO_BLOCKS / FEWEST_UNDOS) as u64) as usize
        });
    }
}

/// The cells nearest to a straight line, unless it is too long.
fn line(from: Point, to: Point) -> Option<Cells> {
    let way = to - from;
    let steps = way.x.abs().max(way.y.abs()).max(1);
    let along = |step| (way.times(2 * step) + Point::new(steps, steps)).square(2 * steps);
    (steps <= LONGEST_LINE).then(|| Cells::from_iter((0..=steps).map(along)).translated(from))
}
