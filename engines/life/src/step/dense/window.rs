//! The dense stepper on the plane: a board around the cells, for as long as they cannot feel its edge.

use super::{Dense, row_places};
use crate::{
    Cells, Coord, Edges, Generation, Grid, Point, Rect,
    step::{Effort, Log, Progress, StepError, Stepper, World},
};
use std::sync::Arc;

/// Room is used in whole passes of the board.
const PASS: usize = 16;

pub(in crate::step) struct Window {
    board: Dense,
    /// Where the board's first cell lies on the plane.
    corner: Point,
    /// For so many generations, no cell can be born past the board.
    safe: Generation,
}

impl Window {
    /// The plan of a window for cells within `bounds`, unless that is too large.
    pub fn plan(world: &World, bounds: Rect) -> Option<Plan> {
        // A wider margin costs more in each generation, but lasts longer.
        let area = bounds.grown(2 * bounds.width.max(bounds.height).isqrt() + 2 * PASS as Coord);
        let corner = area.corner().square(64).times(64);
        let size = area.end() - corner;
        let grid = Grid::new(size.x.try_into().ok()?, size.y.try_into().ok()?, Edges::Dead).ok()?;
        let world = World::new(world.rule, grid, world.settings);
        Some(Plan { effort: Dense::effort_per_generation(&world)?, world, corner })
    }

    pub fn board(&self) -> &Dense {
        &self.board
    }

    /// Whether it can go on. If not, the cells have come too near its edge.
    pub fn has_room(&mut self) -> bool {
        if self.safe == 0 {
            self.safe = (self.clearance() / PASS * PASS) as Generation;
        }
        self.safe > 0
    }

    /// How many dead cells lie between the board's edge and the nearest live one.
    fn clearance(&self) -> usize {
        let (Dense { layout, current, .. }, rows) = (&self.board, row_places(self.board.layout));
        let words: &[u64] = bytemuck::cast_slice(current);
        let word = |column: usize, row: usize| {
            words[(column + 1) * 8 * layout.rows() + row] & self.board.used_bits(column)
        };
        let is_used = |&row: &usize| (0..layout.columns()).any(|column| word(column, row) != 0);
        let mut used_columns = (0..layout.columns()).filter_map(|column| {
            let cells = rows.iter().fold(0, |cells, &row| cells | word(column, row));
            let (first, last) = (cells.trailing_zeros() as usize, cells.checked_ilog2()? as usize);
            Some((64 * column + first).min(layout.width - 1 - 64 * column - last))
        });
        let (top, bottom) = (rows.iter().position(is_used), rows.iter().rev().position(is_used));
        let sides = [top, bottom, used_columns.next(), used_columns.next_back()];
        sides.into_iter().flatten().min().unwrap_or(usize::MAX)
    }
}

/// Where a window would lie, and what it would cost.
pub(in crate::step) struct Plan {
    world: Arc<World>,
    corner: Point,
    /// For each generation.
    pub effort: Effort,
}

impl Plan {
    pub fn open(self, cells: &Cells) -> Result<Window, StepError> {
        let board = Dense::new(&self.world, &cells.translated(-self.corner))?;
        Ok(Window { board, corner: self.corner, safe: 0 })
    }
}

impl Stepper for Window {
    /// Gets nowhere unless it [has room](Self::has_room).
    fn advance_logging(
        &mut self,
        now: Generation,
        limit: Generation,
        log: Log,
    ) -> Result<Progress, StepError> {
        if !self.has_room() {
            return Ok(Progress::default());
        }
        let progress = self.board.advance_logging(now, limit.min(self.safe), log)?;
        self.safe -= progress.generations;
        Ok(progress)
    }

    fn cells(&self) -> Cells {
        self.board.cells().translated(self.corner)
    }
}
