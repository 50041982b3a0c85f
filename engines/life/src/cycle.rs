//! Recognising that a pattern repeats, and finding exactly since when.
//!
//! Only some generations are looked at. When two of them have the same fingerprint, the period
//! divides their distance. It is then proved on the cells, and its start is found by bisection.
//!
//! A pattern that sends ships away never repeats, but its population does. That is the cue to
//! take it apart into objects, and to prove that those never meet.

mod allowance;

use crate::{
    Cells, Generation, Halt, MAX_GENERATION, Monitor, Point, Simulation,
    census::{Ash, Census, ample_budget},
};
use allowance::{Allowance, usual_budget};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;

const MAX_FINGERPRINTS: usize = 1 << 20;
const MAX_CHECKPOINTS: usize = 64;
/// About 64 MiB of cells.
const MAX_CHECKPOINT_BLOCKS: u64 = 100_000;
/// A distance is only searched for divisors up to this and their cofactors.
const MAX_TRIAL_DIVISOR: Generation = 1 << 20;
/// Objects that repeat together only after longer than this are not stepped through their period.
const MAX_STEPPED_PERIOD: Generation = 1024;
/// A last look takes apart only so many cells, as it must not lengthen a short run.
const MAX_GLANCED_POPULATION: u64 = 200;

/// What a pattern became.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutcomeKind {
    /// No cell is left.
    Extinct,
    /// Nothing changes any more.
    Still,
    /// It repeats in place.
    Oscillator,
    /// It repeats, further on each time.
    Spaceship,
    /// It is separate periodic objects, with ships among them that never meet anything again.
    Settled,
}

/// A proved ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// What the pattern became.
    pub kind: OutcomeKind,
    /// The first generation of that state.
    pub since: Generation,
    /// The least number of generations after which it repeats, or each of its objects does if it
    /// has settled.
    pub period: Generation,
    /// How far it moves in a period. Not at all, if it has settled.
    pub shift: Point,
}

/// Looks at some generations of one run, in rising order, and tells when the run has ended.
pub struct Watch {
    seen: FxHashMap<u64, Generation>,
    /// Some of the generations seen, always with the first.
    checkpoints: Vec<(Generation, Cells)>,
    allowance: Allowance,
    /// The objects, once the run has settled.
    ash: Option<Ash>,
}

impl Watch {
    /// Starts to watch at the simulation's present generation.
    pub fn new(simulation: &Simulation) -> Self {
        let generation = simulation.generation();
        Self {
            seen: FxHashMap::from_iter([(signature(simulation), generation)]),
            checkpoints: vec![(generation, simulation.cells().clone())],
            allowance: Allowance::default(),
            ash: None,
        }
    }

    /// Looks at the simulation's present generation.
    ///
    /// A cycle is noticed once two generations in it are looked at that lie a whole number of
    /// periods apart. With uneven gaps, that takes about the square root of the period in looks.
    /// Settling is noticed once a population comes back within a few looks. Unless the ending is
    /// `awaited`, its proof waits until it would add little to the time of the run.
    pub fn look(
        &mut self,
        simulation: &Simulation,
        awaited: bool,
        monitor: Monitor,
    ) -> Result<Option<Outcome>, Halt> {
        let now = simulation.generation();
        if self.seen.len() >= MAX_FINGERPRINTS {
            self.seen.clear();
        }
        self.remember(now, simulation.cells());
        match self.seen.insert(signature(simulation), now) {
            _ if simulation.cells().is_empty() => self.try_period(simulation, 1, monitor),
            Some(earlier) if earlier < now => self.try_period(simulation, now - earlier, monitor),
            _ => {
                let Some(mut budget) = self.allowance.grant(simulation, awaited) else {
                    return Ok(None);
                };
                let outcome = self.try_settling(simulation, &mut budget, monitor);
                self.allowance.give_back(budget);
                outcome
            }
        }
    }

    /// A last look, for a cycle or objects whose periods divide `multiple`.
    pub fn conclude(
        &mut self,
        simulation: &Simulation,
        multiple: Generation,
        monitor: Monitor,
    ) -> Result<Option<Outcome>, Halt> {
        let (now, cells) = (simulation.generation(), simulation.cells());
        let mut probe = simulation.restarted(cells, now);
        probe.advance_to((now + multiple).min(MAX_GENERATION), &mut |_| monitor(now))?;
        if probe.cells().population() != cells.population() {
            Ok(None)
        } else if displacement(cells, &probe).is_some() {
            self.try_period(simulation, multiple, monitor)
        } else {
            let Ok(population @ ..=MAX_GLANCED_POPULATION) = cells.population().try_into() else {
                return Ok(None);
            };
            self.try_settling(simulation, &mut (4 * usual_budget(population)), monitor)
        }
    }

    /// A last try for objects of any period, with no saving of effort.
    pub fn insist(
        &mut self,
        simulation: &Simulation,
        monitor: Monitor,
    ) -> Result<Option<Outcome>, Halt> {
        if !self.allowance.is_steady() {
            return Ok(None);
        }
        let population = simulation.cells().population().try_into().unwrap_or(u64::MAX);
        self.try_settling(simulation, &mut ample_budget(population), monitor)
    }

    /// The cells of any generation from `since` on, if the outcome was proved on its objects.
    pub fn settled_cells(&self, generation: Generation) -> Option<Cells> {
        self.ash.as_ref().map(|ash| ash.at(generation))
    }

    /// The objects of a simulation of this run.
    pub fn census(&self, simulation: &Simulation, monitor: Monitor) -> Result<Census, Halt> {
        match self.ash.as_ref().filter(|ash| ash.matches(simulation)) {
            Some(ash) => Census::of_ash(ash, simulation, monitor),
            None => Census::take(simulation, monitor),
        }
    }

    /// The outcome, if the cells are now periodic objects that never meet.
    fn try_settling(
        &mut self,
        simulation: &Simulation,
        budget: &mut u64,
        monitor: Monitor,
    ) -> Result<Option<Outcome>, Halt> {
        let Some(ash) = Ash::prove(simulation, budget, monitor)? else { return Ok(None) };
        let Some(period) = ash.period() else { return Ok(None) };
        let (kind, period, shift) = if ash.scatters() {
            (OutcomeKind::Settled, period, Point::ORIGIN)
        } else if period <= MAX_STEPPED_PERIOD {
            return self.try_period(simulation, period, monitor);
        } else if period <= MAX_GENERATION {
            let (period, shift) = ash.whole_cycle(period, simulation.rule().strobes());
            let moves = shift != Point::ORIGIN;
            (if moves { OutcomeKind::Spaceship } else { OutcomeKind::Oscillator }, period, shift)
        } else {
            return Ok(None);
        };
        let since = self.first_settled(simulation, &ash, &mut |_| monitor(ash.generation))?;
        self.ash = Some(ash);
        Ok(Some(Outcome { kind, since, period, shift }))
    }

    /// The outcome, if the simulation is now in a cycle whose period divides `multiple`.
    pub fn try_period(
        &mut self,
        simulation: &Simulation,
        multiple: Generation,
        monitor: Monitor,
    ) -> Result<Option<Outcome>, Halt> {
        let (now, cells) = (simulation.generation(), simulation.cells());
        // A proof looks ahead and back, which is no progress of the run.
        let monitor = &mut |_| monitor(now);
        let mut probe = simulation.restarted(cells, now);
        let strobes = simulation.rule().strobes() && !cells.is_empty();
        let periods = divisors(multiple).filter(|period| !strobes || period % 2 == 0);
        for period in periods.take_while(|period| now + period <= MAX_GENERATION) {
            probe.advance_to(now + period, monitor)?;
            let Some(shift) = displacement(cells, &probe) else { continue };
            let kind = match (period, shift) {
                _ if cells.is_empty() => OutcomeKind::Extinct,
                (1, Point::ORIGIN) => OutcomeKind::Still,
                (_, Point::ORIGIN) => OutcomeKind::Oscillator,
                _ => OutcomeKind::Spaceship,
            };
            let since = self.first_in_cycle(simulation, period, monitor)?;
            return Ok(Some(Outcome { kind, since, period, shift }));
        }
        Ok(None)
    }

    /// The latest generation that was kept, up to `generation`, or else the first.
    pub fn checkpoint(&self, generation: Generation) -> &(Generation, Cells) {
        let later = self.checkpoints.partition_point(|&(kept, _)| kept <= generation);
        &self.checkpoints[later.saturating_sub(1)]
    }

    /// The first generation from which on the run is nothing but the objects of `ash`.
    fn first_settled(
        &mut self,
        simulation: &Simulation,
        ash: &Ash,
        monitor: Monitor,
    ) -> Result<Generation, Halt> {
        // The population alone nearly always leads to the answer, which the cells then confirm.
        let start = self.checkpoints[0].0;
        let mut since =
            self.bisect(simulation, start, monitor, |probe, _| Ok(ash.resembles(probe)))?;
        let mut doubted = !ash.matches(&self.replay(simulation, since, monitor)?);
        loop {
            if doubted {
                since =
                    self.bisect(simulation, since + 1, monitor, |probe, _| Ok(ash.matches(probe)))?;
                doubted = false;
            }
            // A ship may disturb something in passing, and leave all as if it had not.
            for pass in ash.close_passes(since) {
                let mut probe = simulation.restarted(&ash.at(pass), pass);
                probe.advance_to(pass + 1, monitor)?;
                if !ash.matches(&probe) {
                    (since, doubted) = (pass, true);
                    break;
                }
            }
            if !doubted {
                return Ok(since);
            }
        }
    }

    /// The run at an earlier generation.
    fn replay(
        &self,
        simulation: &Simulation,
        generation: Generation,
        monitor: Monitor,
    ) -> Result<Simulation, Halt> {
        let (start, cells) = self.checkpoint(generation);
        let mut probe = simulation.restarted(cells, *start);
        probe.advance_to(generation, monitor)?;
        Ok(probe)
    }

    /// The first generation of the cycle that the simulation is in.
    fn first_in_cycle(
        &mut self,
        simulation: &Simulation,
        period: Generation,
        monitor: Monitor,
    ) -> Result<Generation, Halt> {
        self.bisect(simulation, self.checkpoints[0].0, monitor, |probe, monitor| {
            let cells = probe.cells().clone();
            probe.advance_to(probe.generation() + period, monitor)?;
            // Under a strobing rule, equal cells an odd time apart prove nothing unless there are none.
            let conclusive =
                period.is_multiple_of(2) || !simulation.rule().strobes() || cells.is_empty();
            Ok(conclusive && displacement(&cells, probe).is_some())
        })
    }

    /// The first generation from `low` on that `has_ended`, as the simulation's own has.
    fn bisect(
        &mut self,
        simulation: &Simulation,
        mut low: Generation,
        monitor: Monitor,
        has_ended: impl Fn(&mut Simulation, Monitor) -> Result<bool, Halt>,
    ) -> Result<Generation, Halt> {
        let mut high = simulation.generation();
        while low < high {
            // Checkpoints cost nothing to reach, so they are tried first.
            let kept: Vec<_> = self
                .checkpoints
                .iter()
                .map(|kept| kept.0)
                .filter(|kept| (low..high).contains(kept))
                .collect();
            let middle = kept.get(kept.len() / 2).copied().unwrap_or(low + (high - low) / 2);
            let mut probe = self.replay(simulation, middle, monitor)?;
            let cells = probe.cells().clone();
            if has_ended(&mut probe, monitor)? {
                high = middle;
            } else {
                low = middle + 1;
                // The search only goes on from here, and so will a caller who wants the ending.
                let start = self.checkpoints[0].0;
                self.checkpoints.retain(|&(kept, _)| kept == start || kept > middle);
                if middle > start {
                    self.checkpoints.insert(1, (middle, cells));
                }
            }
        }
        Ok(low)
    }

    fn remember(&mut self, generation: Generation, cells: &Cells) {
        let weight = |kept: &[(_, Cells)]| {
            kept.iter().fold(0u64, |sum, kept| sum.saturating_add(kept.1.block_count()))
        };
        while self.checkpoints.len() > 1
            && (self.checkpoints.len() >= MAX_CHECKPOINTS
                || weight(&self.checkpoints[1..]) > MAX_CHECKPOINT_BLOCKS)
        {
            let mut keep = false;
            self.checkpoints.retain(|_| {
                keep = !keep;
                keep
            });
        }
        if self.checkpoints.last().is_some_and(|&(last, _)| last < generation) {
            self.checkpoints.push((generation, cells.clone()));
        }
    }
}

/// The part of a position that a cycle must keep: a pattern may only travel along an endless axis.
fn anchored(simulation: &Simulation, point: Point) -> Point {
    let grid = simulation.grid();
    Point::new(grid.width().map_or(0, |_| point.x), grid.height().map_or(0, |_| point.y))
}

fn signature(simulation: &Simulation) -> u64 {
    let cells = simulation.cells();
    let bounds = cells.bounds().unwrap_or_default();
    let phase = simulation.rule().strobes() && simulation.generation() % 2 == 1;
    FxBuildHasher.hash_one((cells.fingerprint(), anchored(simulation, bounds.corner()), phase))
}

/// How far `before` must be moved to give exactly the cells of `after`.
fn displacement(before: &Cells, after: &Simulation) -> Option<Point> {
    let corner = |cells: &Cells| cells.bounds().unwrap_or_default().corner();
    let shift = corner(after.cells()) - corner(before);
    (anchored(after, shift) == Point::ORIGIN && before.translated(shift) == *after.cells())
        .then_some(shift)
}

/// In rising order and with none left out, as far as they are practical to find.
fn divisors(number: Generation) -> impl Iterator<Item = Generation> {
    let root = number.isqrt();
    let divides = move |divisor: &Generation| number.is_multiple_of(*divisor);
    let small = (1..=root.min(MAX_TRIAL_DIVISOR)).filter(divides);
    let paired = (1..=if root <= MAX_TRIAL_DIVISOR { root } else { 0 }).rev().filter(divides);
    small.chain(paired.map(move |divisor| number / divisor).filter(move |&large| large > root))
}
