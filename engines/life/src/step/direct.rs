//! Direct stepping: the whole board, or a window on the plane, while most of it is busy,
//! and tiles when it is not.

use super::{
    Effort, Log, Progress, SLICE, StepError, Stepper, World,
    dense::{Dense, Window},
    tiles::Tiles,
};
use crate::{Cells, Generation, Grid};
use std::sync::Arc;

enum Layout {
    Dense(Dense),
    Window(Window),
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
            Layout::Window(window) => window,
            Layout::Tiles(tiles) => tiles,
        }
    }

    /// On a board: the other layout, if it would be clearly faster and fits in memory.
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

    /// On the plane: a window in place of crowded tiles, a new one in place of one that is too
    /// small, or tiles in place of one that has fallen quiet.
    fn better_layout_on_plane(&mut self, worth_a_look: bool) -> Result<Option<Layout>, StepError> {
        let world = &self.world;
        Ok(match &mut self.layout {
            // The first crowd is not kept waiting.
            Layout::Tiles(tiles) if self.recent.effort + SLICE >= self.patience => {
                tiles.crowd().and_then(|(effort, bounds)| {
                    let plan = Window::plan(world, bounds)?;
                    let pays = plan.effort + plan.effort / 4 < effort;
                    pays.then(|| plan.open(&tiles.cells()).ok().map(Layout::Window))?
                })
            }
            Layout::Window(window) => {
                let has_room = window.has_room();
                if has_room && !worth_a_look {
                    return Ok(None);
                }
                let tiled = Tiles::effort_per_generation(world, window.board().busy_blocks());
                if has_room && window.board().effort() < tiled {
                    return Ok(None);
                }
                let cells = window.cells();
                let plan = cells.bounds().and_then(|bounds| Window::plan(world, bounds));
                if let Some(plan) = plan.filter(|plan| !has_room && plan.effort < tiled) {
                    *window = plan.open(&cells)?;
                    return Ok(None);
                }
                // A window that has room goes on if tiles would not fit in memory.
                let tiles = Tiles::new(world, &cells).map(Layout::Tiles);
                if has_room { tiles.ok() } else { Some(tiles?) }
            }
            _ => None,
        })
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
        let better = match self.world.grid {
            Grid::PLANE => self.better_layout_on_plane(worth_a_look)?,
            _ => worth_a_look.then(|| self.better_layout()).flatten(),
        };
        if let Some(layout) = better {
            self.patience = self.patience.max(self.recent.effort).saturating_mul(2);
            (self.layout, self.recent) = (layout, Progress::default());
        } else if worth_a_look {
            self.recent = Progress::default();
        }
        let progress = match &mut self.layout {
            Layout::Dense(dense) => dense.advance_logging(now, limit, log),
            Layout::Window(window) => window.advance_logging(now, limit, log),
            Layout::Tiles(tiles) => tiles.advance_logging(now, limit, log),
        }?;
        self.recent += progress;
        Ok(progress)
    }

    fn cells(&self) -> Cells {
        self.stepper().cells()
    }
}
