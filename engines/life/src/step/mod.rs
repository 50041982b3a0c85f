//! The steppers, and the one interface that they sit behind.

mod auto;
mod count;
mod dense;
mod direct;
mod hash;
#[cfg(test)]
mod tests;
mod tiles;

use crate::{Cells, Changes, Generation, Grid, Rule, logic::CompiledRule};
use fearless_simd::Level;
use std::{ops::AddAssign, sync::Arc};

/// Work, counted so that it is the same in every run. One unit is a generation of 512 cells under
/// Life: a nanosecond or two.
pub type Effort = u64;

/// About how much work one call may do before it returns, so that its caller can stop or draw.
const SLICE: Effort = 4_000_000;

/// Which way of stepping to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Engine {
    /// Whichever suits the run.
    #[default]
    Auto,
    /// Every generation is computed, wherever something changes.
    Direct,
    /// HashLife, which leaps over whatever repeats. A board is stepped directly all the same.
    Hash,
}

/// How to compute. Results never depend on these. Threads come from the current rayon pool.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// Which way of stepping to use.
    pub engine: Engine,
    /// How many bytes the stepper may use.
    pub memory: u64,
    /// Which vector instructions to use.
    pub level: Level,
}

impl Default for Settings {
    fn default() -> Self {
        Self { engine: Engine::default(), memory: 4 << 30, level: Level::new() }
    }
}

impl Settings {
    /// The same, with vectors of at most so many `bits`, as far as the processor has such.
    #[must_use]
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables, reason = "one width only"))]
    pub fn with_vectors_up_to(self, bits: u32) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(level) = match bits {
            ..256 => self.level.as_sse4_2().map(Level::Sse4_2),
            256..512 => self.level.as_avx2().map(Level::Avx2),
            512.. => None,
        } {
            return Self { level, ..self };
        }
        self
    }
}

/// Why a simulation cannot go on. It stays at its last whole generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum StepError {
    #[error("the pattern needs more memory than the {} MiB allowed", .allowed >> 20)]
    Memory { allowed: u64 },
    #[error("no generation past 2^120 can be reached")]
    LastGeneration,
}

/// All that stays the same during a run.
pub(crate) struct World {
    pub rule: Rule,
    pub grid: Grid,
    pub logic: CompiledRule,
    pub settings: Settings,
}

impl World {
    pub fn new(rule: Rule, grid: Grid, settings: Settings) -> Arc<Self> {
        Arc::new(Self { rule, grid, logic: CompiledRule::new(rule, settings.level), settings })
    }

    /// Refuses a need for more bytes than the settings allow.
    fn afford(&self, bytes: u64) -> Result<(), StepError> {
        let allowed = self.settings.memory;
        if bytes <= allowed { Ok(()) } else { Err(StepError::Memory { allowed }) }
    }
}

/// What one call of a stepper did.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Progress {
    pub generations: Generation,
    pub effort: Effort,
}

impl AddAssign for Progress {
    fn add_assign(&mut self, more: Self) {
        self.generations += more.generations;
        self.effort += more.effort;
    }
}

/// Where a stepper notes the births and deaths of each generation, if they are wanted.
pub(crate) type Log<'a> = Option<&'a mut Vec<Changes>>;

pub(crate) trait Stepper: Send {
    /// Goes on from generation `now` by at most `limit` generations, which is at least one, and
    /// returns after about a [`SLICE`] of work. A stepper that is in the middle of one giant
    /// step may report no generations, and takes it up again when it is next called.
    fn advance(&mut self, now: Generation, limit: Generation) -> Result<Progress, StepError> {
        self.advance_logging(now, limit, None)
    }

    /// The same, adding to the `log` what each of those generations changed.
    fn advance_logging(
        &mut self,
        now: Generation,
        limit: Generation,
        log: Log,
    ) -> Result<Progress, StepError>;

    /// Hears where the run is headed, which may be far past the next limit.
    fn aim(&mut self, _goal: Generation) {}

    /// Whether it now takes steps so long that each stop on the way costs dearly.
    fn leaps(&self) -> bool {
        false
    }

    /// The live cells.
    fn cells(&self) -> Cells;
}

/// The stepper that the settings ask for, holding `cells`.
pub(crate) fn stepper(world: &Arc<World>, cells: &Cells) -> Result<Box<dyn Stepper>, StepError> {
    Ok(match (world.settings.engine, world.grid) {
        (Engine::Auto, Grid::PLANE) => Box::new(auto::Auto::new(world, cells)?),
        (Engine::Hash, Grid::PLANE) => Box::new(hash::Hash::new(world, cells)?),
        _ => Box::new(direct::Direct::new(world, cells)?),
    })
}

/// Runs `work` on a thread of the pool if it is `shared`, where handing out parts costs far less
/// than from outside. Small runs never start the pool.
fn in_pool_if<T: Send>(shared: bool, work: impl FnOnce() -> T + Send) -> T {
    if shared { rayon::scope(|_| work()) } else { work() }
}
