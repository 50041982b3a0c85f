//! A pattern that is being stepped.

use crate::{
    Cells, Changes, Generation, Grid, MAX_GENERATION, Pattern, Rule, Settings, StepError,
    step::{self, Effort, Log, Stepper, World},
};
use std::{cell::OnceCell, sync::Arc};

/// Asked every few milliseconds of long work, with the generation reached: should it go on?
pub type Monitor<'a> = &'a mut dyn FnMut(Generation) -> bool;

/// Why long work ended early. What was being stepped is left at a whole generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    /// The [`Monitor`] said no.
    #[error("the run was interrupted")]
    Interrupted,
    /// It cannot go on.
    #[error(transparent)]
    Failed(#[from] StepError),
}

/// Cells under a rule on a board, at some generation. It only goes forwards; see [`Run`](crate::Run)
/// for one that also recognises and skips cycles.
pub struct Simulation {
    pub(crate) world: Arc<World>,
    generation: Generation,
    effort: Effort,
    /// Made for the first step, so that a pattern that is only looked at is never expanded.
    stepper: Option<Box<dyn Stepper>>,
    /// The cells of this generation, once asked for. Always set while there is no stepper.
    cells: OnceCell<Cells>,
}

impl Simulation {
    /// Starts from a pattern. Any cells that it has off its board are left out.
    pub fn new(pattern: &Pattern, settings: Settings) -> Self {
        let world = World::new(pattern.rule, pattern.grid, settings);
        Self::in_world(world, &pattern.cells, pattern.generation)
    }

    /// Another simulation with this one's rule, board and settings.
    #[must_use]
    pub fn restarted(&self, cells: &Cells, generation: Generation) -> Self {
        Self::in_world(self.world.clone(), cells, generation)
    }

    fn in_world(world: Arc<World>, cells: &Cells, generation: Generation) -> Self {
        let cells = cells.inside(world.grid.extent()).into();
        Self { world, generation, effort: 0, stepper: None, cells }
    }

    /// The rule.
    pub fn rule(&self) -> Rule {
        self.world.rule
    }

    /// The board.
    pub fn grid(&self) -> Grid {
        self.world.grid
    }

    /// The present generation.
    pub fn generation(&self) -> Generation {
        self.generation
    }

    /// The work done so far.
    pub fn effort(&self) -> Effort {
        self.effort
    }

    /// Whether HashLife is stepping it now.
    pub fn is_leaping(&self) -> bool {
        self.stepper.as_ref().is_some_and(|stepper| stepper.leaps())
    }

    /// The live cells. The first call in a generation costs about as much as ten to forty steps
    /// of a pattern that is busy all over.
    pub fn cells(&self) -> &Cells {
        self.cells.get_or_init(|| {
            self.stepper.as_ref().map(|stepper| stepper.cells()).unwrap_or_default()
        })
    }

    /// Does a few milliseconds of the work of reaching `target`. That may or may not change the
    /// generation.
    pub fn advance_towards(&mut self, target: Generation) -> Result<(), StepError> {
        self.advance_on_the_way(target, target)
    }

    /// The same for a `target` that is only a stop on the way to `goal`. How far away that is
    /// decides whether HashLife is worth trying.
    pub fn advance_on_the_way(
        &mut self,
        target: Generation,
        goal: Generation,
    ) -> Result<(), StepError> {
        self.advance(target, goal, None)
    }

    /// Like [`advance_towards`](Self::advance_towards), and adds to `log` what each generation on
    /// the way changed. That costs far less than [stepping](Self::step) through them.
    pub fn count_towards(
        &mut self,
        target: Generation,
        log: &mut Vec<Changes>,
    ) -> Result<(), StepError> {
        self.advance(target, target, Some(log))
    }

    fn advance(&mut self, target: Generation, goal: Generation, log: Log) -> Result<(), StepError> {
        if target > MAX_GENERATION {
            return Err(StepError::LastGeneration);
        }
        if target <= self.generation {
            return Ok(());
        }
        let stepper = match &mut self.stepper {
            Some(stepper) => stepper,
            None => self
                .stepper
                .insert(step::stepper(&self.world, self.cells.get_or_init(Cells::default))?),
        };
        stepper.aim(goal);
        let progress = stepper.advance_logging(self.generation, target - self.generation, log)?;
        self.generation += progress.generations;
        self.effort = self.effort.saturating_add(progress.effort);
        if progress.generations > 0 {
            self.cells.take();
        }
        Ok(())
    }

    /// Goes on to `target`, unless it is there or past it already.
    pub fn advance_to(&mut self, target: Generation, monitor: Monitor) -> Result<(), Halt> {
        while self.generation < target {
            if !monitor(self.generation) {
                return Err(Halt::Interrupted);
            }
            self.advance_towards(target)?;
        }
        Ok(())
    }

    /// Goes on by one generation, and tells what changed.
    pub fn step(&mut self) -> Result<Changes, StepError> {
        let (target, mut log) = (self.generation + 1, Vec::new());
        loop {
            self.count_towards(target, &mut log)?;
            if let Some(changes) = log.pop() {
                return Ok(changes);
            }
        }
    }
}
