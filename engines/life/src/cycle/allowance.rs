//! When a proof that a run has settled is worth trying, and how much it may cost.

use crate::{Effort, Grid, Simulation, census::ample_budget};
use std::collections::VecDeque;

/// How many looks back a population is remembered.
const MEMORY: usize = 6;
/// Stepping a cell in a proof takes about 32 units of effort, and proofs get a tenth of the run's.
const EFFORT_PER_CELL: Effort = 320;
/// Enough to prove ordinary ash, for each of its cells and besides.
const USUAL_PER_CELL: u64 = 16;
const USUAL_BESIDES: u64 = 4000;
/// Up to this population, one proof that is tried in vain goes unnoticed.
const SMALL: u64 = 500;
/// Without a population that comes back, so many budgets must be saved up.
const STEADY_PRICE: u64 = 16;

/// Amounts are in cells stepped.
#[derive(Default)]
pub(super) struct Allowance {
    populations: VecDeque<u64>,
    /// In how many looks in a row the population was one that is remembered.
    streak: u64,
    /// The highest population so far, and how many looks ago that was.
    record: (u64, u64),
    saved: u64,
    /// What the last proof was given.
    granted: u64,
    /// How many proofs were tried on credit.
    credits: u32,
    /// How many failed for want of budget.
    shortfalls: u32,
    /// The simulation's effort at the last look.
    effort: Effort,
}

impl Allowance {
    /// Takes note of a look, and gives a budget if a proof should be tried now. One population that
    /// comes back is enough if the run has earned the budget. If the ending is
    /// `awaited`, a streak of them gets it on credit.
    pub fn grant(&mut self, simulation: &Simulation, awaited: bool) -> Option<u64> {
        let cells = Some(simulation.cells()).filter(|_| simulation.grid() == Grid::PLANE)?;
        let population = u64::try_from(cells.population()).ok()?;
        self.saved += simulation.effort().saturating_sub(self.effort) / EFFORT_PER_CELL;
        self.effort = simulation.effort();
        self.streak = if self.populations.contains(&population) { self.streak + 1 } else { 0 };
        self.populations.truncate(MEMORY - 1);
        self.populations.push_front(population);
        let (highest, age) = self.record;
        self.record = if population > highest { (population, 0) } else { (highest, age + 1) };

        let ample = ample_budget(population);
        let usual = usual_budget(population);
        let wanted = usual.saturating_mul(2u64.saturating_pow(self.shortfalls)).min(ample);
        // Objects of many periods seldom have the same population twice, but it stops growing.
        let price = if self.streak > 0 { wanted } else { wanted.saturating_mul(STEADY_PRICE) };
        let is_earned = (self.streak > 0 || self.is_steady()) && self.saved >= price;
        let is_large = population > SMALL;
        let is_trusted = (awaited || !is_large)
            && self.streak >= 2u64.saturating_pow(self.credits + u32::from(is_large));
        (is_earned || is_trusted).then(|| {
            self.credits += u32::from(!is_earned);
            self.granted = self.saved.clamp(wanted, ample);
            self.granted
        })
    }

    /// Whether the population has long stopped growing, as that of a gun or a puffer never does.
    pub fn is_steady(&self) -> bool {
        self.record.1 >= 3 * MEMORY as u64
    }

    /// Takes note of what a proof that failed has left of its budget.
    pub fn give_back(&mut self, left: u64) {
        self.saved = self.saved.saturating_sub(self.granted - left);
        self.shortfalls += u32::from(left < self.granted / 4);
    }
}

pub(super) fn usual_budget(population: u64) -> u64 {
    population.saturating_mul(USUAL_PER_CELL).saturating_add(USUAL_BESIDES)
}
