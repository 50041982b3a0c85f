//! What some cells do when they are left by themselves.

use super::shape::{Shape, Spot};
use crate::{Coord, Generation, Point, Rect, Rule};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::{hash::BuildHasher, sync::Arc};

/// A number of generations, forwards or back.
pub(crate) type Time = Coord;

/// From `start` on, the cells come back every `period` generations, moved by `shift`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cycle {
    pub start: Time,
    pub period: Time,
    pub shift: Point,
}

/// The generations of a shape that starts with its corner at the origin.
#[derive(Debug)]
pub(crate) struct Path {
    /// Up to the end of the first period, or as far as they were followed.
    pub phases: Vec<Shape>,
    pub cycle: Option<Cycle>,
    /// The bounds of all the phases.
    pub swept: Rect,
}

/// A path at some place and time.
#[derive(Clone, Debug)]
pub(crate) struct Object {
    pub path: Arc<Path>,
    pub origin: Point,
    /// The time of its first phase.
    pub born: Time,
}

impl Object {
    /// Its cycle, if it is in that from the start.
    pub fn cycle(&self) -> Option<Cycle> {
        self.path.cycle.filter(|cycle| cycle.start == 0)
    }

    /// Its cells at `time`, and how far they are to be moved. Past the phases that are known, and
    /// before them, the cycle is carried on.
    pub fn at(&self, time: Time) -> (&Shape, Point) {
        let (age, phases) = (time - self.born, &self.path.phases);
        match self.path.cycle {
            Some(cycle) if !(0..phases.len() as Time).contains(&age) => self.in_cycle(cycle, time),
            _ => (&phases[age as usize], self.origin),
        }
    }

    /// As [`at`](Self::at), had it always been in its cycle.
    pub fn in_cycle(&self, Cycle { start, period, shift }: Cycle, time: Time) -> (&Shape, Point) {
        let laps = (time - self.born - start).div_euclid(period);
        let phase = time - self.born - laps * period;
        (&self.path.phases[phase as usize], self.origin + shift.times(laps))
    }

    pub fn points_at(&self, time: Time) -> impl Iterator<Item = Point> {
        let (shape, by) = self.at(time);
        shape.points().map(move |point| point + by)
    }

    pub fn is_near(&self, other: &Self, time: Time) -> bool {
        let ((ours, our_place), (theirs, their_place)) = (self.at(time), other.at(time));
        ours.is_near(theirs, their_place - our_place)
    }
}

/// A rule as it acts on the stored cells, from some generation on.
#[derive(Clone, Copy)]
pub(crate) struct Law {
    /// For even and for odd times.
    rules: [Rule; 2],
    /// 2 under a strobing rule, where only generations an even time apart compare. Otherwise 1.
    pub beat: usize,
    /// The first time at which the background is as in generation 0.
    pub first_beat: usize,
}

impl Law {
    pub fn new(rule: Rule, generation: Generation) -> Self {
        let beat = 1 + usize::from(rule.strobes());
        let rules = [generation, generation + 1].map(|generation| rule.stored(generation));
        Self { rules, beat, first_beat: (generation % beat as Generation) as usize }
    }

    pub fn at(&self, time: usize) -> &Rule {
        &self.rules[time % 2]
    }

    /// Follows `shape` until it repeats, for at most `horizon` generations. Each cell of each
    /// generation is paid for from `budget`.
    pub fn follow(&self, shape: &Shape, horizon: usize, budget: &mut u64) -> Option<Path> {
        let mut swept = shape.bounds.translated(-shape.bounds.corner());
        let mut phases = vec![Shape { spots: shape.spots.clone(), bounds: swept }];
        let key = |shape: &Shape, time| FxBuildHasher.hash_one((&shape.spots, time % self.beat));
        let mut seen = FxHashMap::from_iter([(key(shape, 0), 0)]);
        for time in 1..=horizon {
            let last = &phases[time - 1];
            *budget = budget.checked_sub(last.spots.len() as u64 + 4)?;
            let next = last.next(self.at(time - 1));
            let repeats =
                |&then: &usize| phases[then].spots == next.spots && (time - then) % self.beat == 0;
            if let Some(start) = seen.insert(key(&next, time), time).filter(repeats) {
                let shift = next.bounds.corner() - phases[start].bounds.corner();
                let cycle = Cycle { start: start as Time, period: (time - start) as Time, shift };
                return Some(Path { phases, cycle: Some(cycle), swept });
            }
            if !next.is_empty() {
                swept = swept.union(next.bounds);
            }
            phases.push(next);
        }
        Some(Path { phases, cycle: None, swept })
    }
}

/// Follows shapes, and each shape that repeats only once.
pub(super) struct Tracer {
    pub law: Law,
    /// How many more cells may be stepped.
    pub budget: u64,
    known: FxHashMap<Vec<Spot>, Arc<Path>>,
}

impl Tracer {
    pub fn new(law: Law, budget: u64) -> Self {
        Self { law, budget, known: FxHashMap::default() }
    }

    /// `None` when the budget is spent.
    pub fn trace(&mut self, shape: &Shape, horizon: usize) -> Option<Object> {
        let path = match self.known.get(&shape.spots) {
            Some(path) => path.clone(),
            None => {
                let path = Arc::new(self.law.follow(shape, horizon, &mut self.budget)?);
                if path.cycle.is_some() {
                    self.known.insert(shape.spots.clone(), path.clone());
                }
                path
            }
        };
        Some(Object { path, origin: shape.bounds.corner(), born: 0 })
    }
}
