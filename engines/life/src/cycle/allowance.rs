//! When a proof that a run has settled is worth trying, and how much it may cost.

use crate::{
    Effort, Grid, Simulation,
    census::{Ash, ample_budget},
};
use std::collections::VecDeque;

/// How many looks back a population is remembered.
const MEMORY: usize = 6;
/// Stepping a cell in a proof takes about 32 units of effort, and proofs get a tenth of the run's.
const EFFORT_PER_CELL: Effort = 320;
/// What each look adds, for each block of cells, so that a pattern that is mostly asleep has its turn.
const CELLS_PER_BLOCK: u64 = 2;
/// Enough for the ash of a small seed, and too little to be noticed.
const HEAD_START: u64 = 4000;

/// Amounts are in cells stepped.
pub(super) struct Allowance {
    populations: VecDeque<u64>,
    saved: u64,
    /// What the last proof was given, and how much the next must get.
    granted: u64,
    wanted: u64,
    /// The simulation's effort at the last look.
    effort: Effort,
}

impl Default for Allowance {
    fn default() -> Self {
        Self { populations: VecDeque::new(), saved: HEAD_START, granted: 0, wanted: 0, effort: 0 }
    }
}

impl Allowance {
    /// Takes note of a look, and gives a budget if a proof should be tried now.
    pub fn grant(&mut self, simulation: &Simulation) -> Option<u64> {
        let cells = Some(simulation.cells()).filter(|_| simulation.grid() == Grid::PLANE)?;
        let population = u64::try_from(cells.population()).ok()?;
        let earned = simulation.effort().saturating_sub(self.effort) / EFFORT_PER_CELL;
        let ample = ample_budget(population);
        self.effort = simulation.effort();
        self.saved =
            (self.saved + earned + CELLS_PER_BLOCK * cells.block_count().min(ample)).min(ample);

        let is_back = self.populations.contains(&population);
        self.populations.truncate(MEMORY - 1);
        self.populations.push_front(population);
        let enough = self.saved >= self.wanted.max(Ash::least_budget(population)).min(ample);
        (is_back && enough).then(|| {
            self.granted = self.saved;
            self.saved
        })
    }

    /// Takes back what a proof left. If that is little, it ran out, and the next needs more.
    pub fn give_back(&mut self, left: u64) {
        self.saved = left;
        if left < self.granted / 4 {
            self.wanted = 2 * self.granted;
        }
    }
}
