//! Direct stepping: the whole board while most of it is busy, and tiles when it is not.

use super::{Effort, Log, Progress, SLICE, StepError, Stepper, World, dense::Dense, tiles::Tiles};
use crate::{Cells, Generation};
use std::sync::Arc;

enum Layout {
    Dense(Dense),
    Tiles(Tiles),
}

pub(super) struct Direct {
    world: Arc<World>,
    layout: Layout,
    /// The work since the layout was last considered.
    recent: Progress,
    /// How much work goes by between two such looks. It doubles with each change of layout, so
    /// that a pattern on the borderline does not spend its time being moved.
    patience: Effort,
}

impl Direct {
    pub fn new(world: &Arc<World>, cells: &Cells) -> Result<Self, StepError> {
        let tiled = Tiles::effort_per_generation(world, cells.block_count());
        let layout = match Dense::effort_per_generation(world) {
            Some(dense) if dense < tiled.max(64) => Layout::Dense(Dense::new(world, cells)?),
            _ => Layout::Tiles(Tiles::new(world, cells)?),
        };
        Ok(Self { world: world.clone(), layout, recent: Progress::default(), patience: SLICE })
    }

    fn stepper(&self) -> &dyn Stepper {
        match &self.layout {
            Layout::Dense(dense) => dense,
            Layout::Tiles(tiles) => tiles,
        }
    }

    /// The other layout, if it would be clearly faster and fits in memory.
    fn better_layout(&self) -> Option<Layout> {
        let world = &self.world;
        let dense = Dense::effort_per_generation(world)?;
        match &self.layout {
            Layout::Dense(board)
                if 2 * Tiles::effort_per_generation(world, board.busy_blocks()) < dense =>
            {
                Tiles::new(world, &board.cells()).ok().map(Layout::Tiles)
            }
            Layout::Tiles(tiles)
                if Generation::from(self.recent.effort / dense) > self.recent.generations =>
            {
                Dense::new(world, &tiles.cells()).ok().map(Layout::Dense)
            }
            _ => None,
        }
    }
}

impl Stepper for Direct {
    fn advance_logging(
        &mut self,
        now: Generation,
        limit: Generation,
        log: Log,
    ) -> Result<Progress, StepError> {
        // A look at a dense board costs as much as a few generations.
        let worth_a_look = self.recent.effort >= self.patience && self.recent.generations >= 128;
        if worth_a_look {
            if let Some(layout) = self.better_layout() {
                self.layout = layout;
                self.patience = self.recent.effort.saturating_mul(2);
            }
            self.recent = Progress::default();
        }
        let progress = match &mut self.layout {
            Layout::Dense(dense) => dense.advance_logging(now, limit, log),
            Layout::Tiles(tiles) => tiles.advance_logging(now, limit, log),
        }?;
        self.recent.generations += progress.generations;
        self.recent.effort += progress.effort;
        Ok(progress)
    }

    fn cells(&self) -> Cells {
        self.stepper().cells()
    }
}
