//! When a run looks at its cells: often enough to notice a cycle soon, and seldom enough to cost little.

use crate::{Effort, Generation, Grid, Simulation, StepError};

/// Most periods that occur by themselves divide this, and it is a whole number of any stepper's rounds.
pub(super) const COMMON_MULTIPLE: Generation = 240;
/// The generations of a round of tiles.
const ROUND: Generation = 8;
/// Up to this many blocks, a look costs nothing to speak of.
pub(super) const SMALL: u64 = 64;

/// The work of a look, for each block of cells and besides.
const BLOCK_EFFORT: Effort = 250;
const LOOK_EFFORT: Effort = 2000;
/// Stepping gets at least this many times the work of looking.
const STEPPING_SHARE: f64 = 32.0;

/// The ages at which a thorough search looks at [`COMMON_MULTIPLE`] generations in a row.
const BURSTS: [Generation; 3] = [4096, 16_384, 65_536];

pub(super) struct Pace {
    start: Generation,
    last_look: Generation,
    /// The simulation's effort at that time.
    last_effort: Effort,
    next_look: Generation,
    looks: u64,
    /// Whether the pattern was [`SMALL`] when it was last seen.
    was_small: bool,
}

impl Pace {
    pub fn new(simulation: &Simulation) -> Self {
        // A large pattern is taken to be busy all over until it is known better.
        let was_small = simulation.cells().block_count() <= SMALL;
        let gap = if was_small { 1 } else { 4 } * COMMON_MULTIPLE;
        let now = simulation.generation();
        Self {
            start: now,
            last_look: now,
            last_effort: 0,
            next_look: now + gap,
            looks: 0,
            was_small,
        }
    }

    pub fn next_look(&self) -> Generation {
        self.next_look
    }

    /// Does a slice of the work towards `target`, and tells whether a look is due.
    ///
    /// HashLife leaps over a cycle by itself, and stops at uneven gaps would keep it from that. So
    /// unless this is a search, which has a `longest_gap`, it is not stopped, and is looked at
    /// between its steps only while the pattern is small.
    pub fn advance(
        &self,
        simulation: &mut Simulation,
        target: Generation,
        longest_gap: Generation,
    ) -> Result<bool, StepError> {
        let stops = longest_gap < Generation::MAX || !simulation.is_leaping();
        simulation
            .advance_on_the_way(if stops { self.next_look.min(target) } else { target }, target)?;
        Ok((stops || self.was_small) && simulation.generation() >= self.next_look)
    }

    /// After a look, plans the next, at most `longest_gap` later.
    pub fn plan(&mut self, simulation: &Simulation, longest_gap: Generation) {
        let (now, effort) = (simulation.generation(), simulation.effort());
        self.was_small = simulation.cells().block_count() <= SMALL;
        let cost =
            simulation.cells().block_count() as f64 * BLOCK_EFFORT as f64 + LOOK_EFFORT as f64;
        let growth = cost * STEPPING_SHARE / effort.saturating_sub(self.last_effort).max(1) as f64;
        let gap = (((now - self.last_look) as f64 * growth.min(4.0)) as Generation)
            .clamp(32, longest_gap);
        // Two looks in a row are a common multiple apart where they can be. The next gap is uneven,
        // so that every other period is met too.
        self.looks += 1;
        let scatter = self.looks.wrapping_mul(self.looks).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        let even = self.looks % 2 == 1 && gap >= COMMON_MULTIPLE;
        let shortening =
            if even { gap % COMMON_MULTIPLE } else { Generation::from(scatter) % (gap / 4) };
        let mut gap = gap - shortening;
        // A part of a round would wake every tile, and a long gap is uneven enough without one.
        if gap >= 32 * ROUND {
            gap -= gap % ROUND;
        }
        (self.last_look, self.last_effort, self.next_look) = (now, effort, now + gap);
        // On a board, ships that go round make long periods. After a burst, one of any looks that
        // are no further apart than it is long must fall a whole period after one of its own.
        if longest_gap < Generation::MAX && self.was_small && simulation.grid() != Grid::PLANE {
            let bursts = BURSTS.map(|age| self.start + age);
            let burst = bursts.into_iter().find(|first| now + 1 < first + COMMON_MULTIPLE);
            let next_of_burst = burst.map_or(Generation::MAX, |first| first.max(now + 1));
            self.next_look = self.next_look.min(now + COMMON_MULTIPLE).min(next_of_burst);
        }
    }
}
