//! The selection, and all that is done to it.

use super::{Clip, Overflow, Play, Refusal, clip::middle_of};
use crate::{Cells, Orientation, Point, Rect, RuleSpec, format::MAX_BLOCKS};
use rand::Rng;

/// Cells that were just moved, turned or pasted. Until something else is done they stay apart from
/// the rest, so that moving them on neither wipes out nor picks up what they pass over.
#[derive(Clone)]
pub(super) struct Lifted {
    /// It only holds in this one, to which a run may come back.
    generation: crate::Generation,
    piece: Clip,
    rest: Cells,
    /// Whether the last edit was a move, which the next move joins as one step to undo.
    was_moved: bool,
}

impl Play {
    /// The rectangle that is selected.
    pub fn selection(&self) -> Option<Rect> {
        self.state().selection
    }

    /// Selects the part of `area` that is on the board, or nothing.
    pub fn select(&mut self, area: Option<Rect>) {
        let selection = area.and_then(|area| area.intersection(self.grid().extent()));
        let state = self.history.current_mut();
        (state.selection, state.lifted) = (selection, None);
    }

    /// Selects the rectangle that has these two cells in opposite corners.
    pub fn select_between(&mut self, one: Point, other: Point) {
        self.select(Some(Rect::new(one, 1, 1).union(Rect::new(other, 1, 1))));
    }

    /// Selects the least rectangle around the live cells.
    pub fn select_all(&mut self) {
        self.select(self.cells().bounds());
    }

    /// Shrinks the selection to the live cells in it.
    pub fn shrink_selection(&mut self) {
        self.select(self.selection().and_then(|area| self.cells().inside(area).bounds()));
    }

    /// The selected cells.
    pub fn copy(&self) -> Result<Clip, Refusal> {
        Ok(self.clip(self.cells(), self.selected()?))
    }

    /// Erases the selected cells, and returns them.
    pub fn cut(&mut self) -> Result<Clip, Refusal> {
        let Lifted { piece, rest, .. } = self.lift()?;
        self.keep_only(rest);
        Ok(piece)
    }

    /// Erases all but the selected cells.
    pub fn crop(&mut self) -> Result<(), Refusal> {
        self.keep_only(self.cells().inside(self.selected()?));
        Ok(())
    }

    /// Adds a clip's cells with their middle at `middle`, and selects them.
    pub fn paste(&mut self, clip: &Clip, middle: Point, overflow: Overflow) -> Result<(), Refusal> {
        let piece = overflow.admit(&clip.cells_at(middle), self.grid())?;
        let (rest, area) = (self.cells().clone(), clip.area_at(middle));
        self.commit(self.with_cells(&rest, rest.with(&piece)));
        self.hold(&piece, area, rest, false);
        Ok(())
    }

    /// Moves the selection with its cells. Moves in a row are one step to undo.
    pub fn move_selection(&mut self, by: Point) -> Result<(), Refusal> {
        let (lifted, middle) = (self.lift()?, middle_of(self.selected()?));
        if by == Point::ORIGIN { Ok(()) } else { self.put_down(lifted, middle + by, true) }
    }

    /// Turns or mirrors the selection with its cells, about its middle.
    pub fn orient_selection(&mut self, orientation: Orientation) -> Result<(), Refusal> {
        let (lifted, middle) = (self.lift()?, middle_of(self.selected()?));
        self.put_down(Lifted { piece: lifted.piece.oriented(orientation), ..lifted }, middle, false)
    }

    /// What a random fill covers: the selection, or else the board, or else what is in `view`.
    pub fn fill_area(&self, view: Rect) -> Rect {
        self.selection().or(self.grid().board()).unwrap_or(view)
    }

    /// Replaces the cells in the part of `area` that is on the board by a soup.
    pub fn fill_randomly(
        &mut self,
        area: Rect,
        density: f64,
        generator: &mut impl Rng,
    ) -> Result<(), Refusal> {
        let area = area.intersection(self.grid().extent()).ok_or(Refusal::NoSelection)?;
        // The fill is made while the screen waits.
        if Cells::blocks_in(area) > MAX_BLOCKS / 32 {
            return Err(Refusal::TooLarge);
        }
        let soup = Overflow::Refuse.admit(&Cells::random(area, density, generator), self.grid())?;
        let rest = self.cells().outside(area);
        self.commit(self.with_cells(&rest, rest.with(&soup)));
        Ok(())
    }

    fn clip(&self, cells: &Cells, area: Rect) -> Clip {
        Clip::new(cells, area, RuleSpec { rule: self.rule(), grid: None })
    }

    fn selected(&self) -> Result<Rect, Refusal> {
        self.selection().ok_or(Refusal::NoSelection)
    }

    fn keep_only(&mut self, cells: Cells) {
        if cells.population() != self.now().population {
            self.commit(self.with_cells(&cells, cells.clone()));
        }
    }

    fn lift(&self) -> Result<Lifted, Refusal> {
        let generation = self.generation();
        if let Some(lifted) =
            self.state().lifted.as_ref().filter(|lifted| lifted.generation == generation)
        {
            return Ok(lifted.clone());
        }
        let rest = self.cells().outside(self.selected()?);
        Ok(Lifted { generation, piece: self.copy()?, rest, was_moved: false })
    }

    fn put_down(&mut self, lifted: Lifted, middle: Point, is_move: bool) -> Result<(), Refusal> {
        let piece = Overflow::Refuse.admit(&lifted.piece.cells_at(middle), self.grid())?;
        let pattern = self.with_cells(self.cells(), lifted.rest.with(&piece));
        // After an undo, amending would leave a redo that no longer follows.
        let joins = is_move && lifted.was_moved && !self.can_redo();
        self.pause();
        if joins {
            self.amend(pattern)
        } else {
            self.commit(pattern)
        }
        self.hold(&piece, lifted.piece.area_at(middle), lifted.rest, is_move);
        Ok(())
    }

    /// Selects all of `area`, even where its empty margin hangs over the board's edge.
    fn hold(&mut self, piece: &Cells, area: Rect, rest: Cells, was_moved: bool) {
        let lifted = Lifted {
            generation: self.generation(),
            piece: self.clip(piece, area),
            rest,
            was_moved,
        };
        let state = self.history.current_mut();
        (state.selection, state.lifted) = (Some(area), Some(lifted));
    }
}
