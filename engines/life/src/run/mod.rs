//! A simulation that watches for its own end, and skips a proved cycle by arithmetic.

mod pace;
#[cfg(test)]
mod tests;

use crate::{
    Changes, Coord, Generation, Halt, MAX_GENERATION, Monitor, Outcome, OutcomeKind, Pattern,
    Settings, Simulation, StepError, Watch, census::Census,
};
use dashu_int::UBig;
use pace::{COMMON_MULTIPLE, Pace, SMALL};

/// How many generations a search for the outcome covers.
pub const SEARCH_GENERATIONS: Generation = 100_000;
/// A search for the outcome also ends when a pattern has doubled and passed this population.
pub const SEARCH_POPULATION: u64 = 10_000_000;

/// How a search for the outcome ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    /// With this outcome.
    Found(Outcome),
    /// At [`SEARCH_GENERATIONS`].
    TooLong,
    /// At [`SEARCH_POPULATION`].
    TooLarge,
}

/// Why a run goes on, which decides how much its watching may cost.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Arriving,
    Following,
    Searching,
}

/// One pattern's whole future, at any generation from its first on.
pub struct Run {
    simulation: Simulation,
    watch: Watch,
    outcome: Option<Outcome>,
    pace: Pace,
}

impl Run {
    /// Starts at the pattern's generation.
    pub fn new(pattern: &Pattern, settings: Settings) -> Self {
        let simulation = Simulation::new(pattern, settings);
        Self {
            watch: Watch::new(&simulation),
            pace: Pace::new(&simulation),
            simulation,
            outcome: None,
        }
    }

    /// The present state.
    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    /// The ending, if one has been proved.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Goes to a generation, forwards or back, but not before the pattern's own.
    pub fn go_to(&mut self, target: Generation, monitor: Monitor) -> Result<(), Halt> {
        if target > MAX_GENERATION {
            return Err(StepError::LastGeneration.into());
        }
        let (kept, cells) = self.watch.checkpoint(target);
        if !(*kept..=target).contains(&self.simulation.generation()) {
            self.simulation = self.simulation.restarted(cells, *kept);
        }
        // Whoever comes by short stages is following the run, and wants to hear of its end soon.
        let (now, stage) = (self.simulation.generation(), self.short_stage());
        let purpose = if target <= now + stage { Purpose::Following } else { Purpose::Arriving };
        while self.outcome.is_none() && self.simulation.generation() < target {
            self.advance_watching(target, purpose, stage, monitor)?;
        }
        if let Some(Outcome { kind, since, period, shift }) = self.outcome {
            self.simulation.advance_to(since.min(target), monitor)?;
            let now = self.simulation.generation();
            let periods = target.saturating_sub(now) / period;
            // Starting the stepper anew costs more than a few steps.
            let far = target.saturating_sub(now) > COMMON_MULTIPLE;
            if let Some(cells) = far.then(|| self.watch.settled_cells(target)).flatten() {
                self.simulation = self.simulation.restarted(&cells, target);
            } else if kind != OutcomeKind::Settled && periods * period > 16 {
                let cells = self.simulation.cells().translated(shift.times(periods as Coord));
                self.simulation = self.simulation.restarted(&cells, now + periods * period);
            }
        }
        self.simulation.advance_to(target, monitor)
    }

    /// Goes to a generation, and tells what the step to it changed. At the pattern's own, nothing.
    pub fn step_to(&mut self, target: Generation, monitor: Monitor) -> Result<Changes, Halt> {
        let first = self.watch.checkpoint(0).0;
        self.go_to(target.saturating_sub(1), monitor)?;
        Ok(if target > first { self.simulation.step()? } else { Changes::default() })
    }

    /// Does a slice of the work of going forwards to `target`, and adds to `log` what each
    /// generation on the way changed.
    pub fn count_towards(
        &mut self,
        target: Generation,
        log: &mut Vec<Changes>,
        monitor: Monitor,
    ) -> Result<(), Halt> {
        let next_look = self.outcome.is_none().then(|| self.pace.next_look());
        self.simulation.count_towards(target.min(next_look.unwrap_or(target)), log)?;
        if next_look.is_some_and(|due| due <= self.simulation.generation()) {
            self.look(true, self.short_stage(), monitor)?;
        }
        Ok(())
    }

    /// Goes on until the outcome is proved or a limit is met. With an outcome, the run may by then
    /// be past its start. At a limit it is one generation short, ready for [`step_to`](Self::step_to).
    pub fn search(&mut self, monitor: Monitor) -> Result<Search, Halt> {
        self.search_below(SEARCH_POPULATION, monitor)
    }

    /// [`search`](Self::search), with another limit on the population.
    pub(crate) fn search_below(
        &mut self,
        population: u64,
        monitor: Monitor,
    ) -> Result<Search, Halt> {
        let start = self.simulation.generation();
        let last = (start + SEARCH_GENERATIONS).min(MAX_GENERATION).saturating_sub(1).max(start);
        let crowd = (self.simulation.cells().population() * 2u8).max(UBig::from(population));
        let unbounded = self.simulation.grid().board().is_none();
        while self.outcome.is_none() && self.simulation.generation() < last {
            // However little a large, sleepy pattern costs to step, it must be looked at often enough.
            let (now, age) = (self.simulation.generation(), self.simulation.generation() - start);
            let longest_gap = COMMON_MULTIPLE + age / 32;
            // Most patterns end soon, so the stepper must not invest in reaching the limit.
            let likely_end = last.min(now + age / 2 + 4 * COMMON_MULTIPLE);
            let looked =
                self.advance_watching(likely_end, Purpose::Searching, longest_gap, monitor)?;
            if looked
                && unbounded
                && self.outcome.is_none()
                && self.simulation.cells().population() > crowd
            {
                return Ok(Search::TooLarge);
            }
        }
        self.try_common_periods(monitor)?;
        if self.outcome.is_none() {
            self.outcome = self.watch.insist(&self.simulation, monitor)?;
        }
        Ok(self.outcome.map_or(Search::TooLong, Search::Found))
    }

    /// The objects of the present generation.
    pub fn census(&self, monitor: Monitor) -> Result<Census, Halt> {
        self.watch.census(&self.simulation, monitor)
    }

    /// A last look at a small pattern, so that even a short run can say what it ended in.
    pub fn glance(&mut self, monitor: Monitor) -> Result<(), Halt> {
        let small = self.simulation.cells().block_count() <= SMALL;
        if small { self.try_common_periods(monitor) } else { Ok(()) }
    }

    fn try_common_periods(&mut self, monitor: Monitor) -> Result<(), Halt> {
        if self.outcome.is_none() {
            self.outcome = self.watch.conclude(&self.simulation, COMMON_MULTIPLE / 4, monitor)?;
        }
        Ok(())
    }

    /// Does a slice of the work towards `target`, and looks if that is due. Tells whether it did.
    fn advance_watching(
        &mut self,
        target: Generation,
        purpose: Purpose,
        longest_gap: Generation,
        monitor: Monitor,
    ) -> Result<bool, Halt> {
        if !monitor(self.simulation.generation()) {
            return Err(Halt::Interrupted);
        }
        let gap_if = |limited| if limited { longest_gap } else { Generation::MAX };
        let (searching, awaited) = (purpose == Purpose::Searching, purpose != Purpose::Arriving);
        let due = self.pace.advance(&mut self.simulation, target, gap_if(searching))?;
        if due {
            self.look(awaited, gap_if(awaited), monitor)?;
        }
        Ok(due)
    }

    fn look(
        &mut self,
        awaited: bool,
        longest_gap: Generation,
        monitor: Monitor,
    ) -> Result<(), Halt> {
        self.outcome = self.watch.look(&self.simulation, awaited, monitor)?;
        self.pace.plan(&self.simulation, longest_gap);
        Ok(())
    }

    /// How many generations are few, beside those that the run has come.
    fn short_stage(&self) -> Generation {
        (self.simulation.generation() - self.watch.checkpoint(0).0) / 16 + 4 * COMMON_MULTIPLE
    }
}
