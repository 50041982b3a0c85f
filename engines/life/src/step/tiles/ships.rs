//! Spaceships that fly alone are taken off the tiles and moved by arithmetic.
//!
//! No two of them can ever meet. Each has a horizon: the time that anything on the tiles would
//! need to reach it at the speed of light. By then it gets a new horizon or is put back.

use crate::{Cells, CellsBuilder, Changes, Coord, Generation, Point, Rect};
use std::sync::Arc;

/// Ships of a longer period stay on the tiles.
pub(super) const LONGEST_PERIOD: usize = 16;
/// Cells that are this far apart have no neighbour in common.
const CLEARANCE: Coord = 2;

/// One period of a ship, from a phase whose top-left corner is the origin.
pub(super) struct Flight {
    /// The cells of each phase, and what the step to it changed.
    phases: Vec<(Cells, Changes)>,
    shift: Point,
    /// Covers the ship for a period. Moved on evenly, it covers the ship for ever.
    reach: Rect,
}

impl Flight {
    /// The flight of `shape`, if it is a ship. `step` gives its next generations one by one.
    pub fn of(shape: &Cells, mut step: impl FnMut() -> Option<(Cells, Changes)>) -> Option<Self> {
        let mut phases = vec![(shape.clone(), Changes::default())];
        let mut reach = shape.bounds()?;
        while phases.len() <= LONGEST_PERIOD {
            let (cells, changes) = step()?;
            let bounds = cells.bounds()?;
            reach = reach.union(bounds);
            let shift = bounds.corner();
            if cells == shape.translated(shift) {
                phases[0].1 = changes;
                let reach = reach.grown(shift.x.abs().max(shift.y.abs()));
                return (shift != Point::ORIGIN).then_some(Self { phases, shift, reach });
            }
            phases.push((cells, changes));
        }
        None
    }

    pub fn shape(&self) -> &Cells {
        &self.phases[0].0
    }

    fn period(&self) -> Coord {
        self.phases.len() as Coord
    }
}

pub(super) struct Ship {
    flight: Arc<Flight>,
    /// Where its first phase was at time `since`.
    start: Point,
    since: Generation,
    pub horizon: Generation,
}

impl Ship {
    pub fn new(flight: Arc<Flight>, start: Point, now: Generation) -> Self {
        Self { flight, start, since: now, horizon: now }
    }

    pub fn period(&self) -> usize {
        self.flight.phases.len()
    }

    /// Its phase, and where the origin of that phase lies.
    fn at(&self, now: Generation) -> (&(Cells, Changes), Point) {
        let (time, period) = ((now - self.since) as Coord, self.flight.period());
        (
            &self.flight.phases[(time % period) as usize],
            self.start + self.flight.shift.times(time / period),
        )
    }

    pub fn cells(&self, now: Generation) -> Cells {
        let ((cells, _), origin) = self.at(now);
        cells.translated(origin)
    }

    pub fn add_to(&self, builder: &mut CellsBuilder, now: Generation) {
        self.cells(now).blocks().for_each(|(corner, block)| builder.add_rows(corner, block));
    }

    /// What the step to `now` changed.
    pub fn changes(&self, now: Generation) -> &Changes {
        &self.at(now).0.1
    }

    pub fn reach(&self, now: Generation) -> Rect {
        self.flight.reach.translated(self.at(now).1)
    }

    /// For each side of `other`: the room that is left beyond it, and how far the ship moves away
    /// from it in a period.
    fn escapes(&self, now: Generation, other: Rect) -> [(Coord, Coord); 4] {
        let (own, other, shift) = (self.reach(now), other.grown(CLEARANCE), self.flight.shift);
        let (after, before) = (own.corner() - other.end(), other.corner() - own.end());
        [(after.x, shift.x), (after.y, shift.y), (before.x, -shift.x), (before.y, -shift.y)]
    }

    /// Whether the two are apart along some axis, and never get nearer along it.
    pub fn never_meets(&self, other: &Self, now: Generation) -> bool {
        let Point { x, y } = other.flight.shift;
        let sides = self.escapes(now, other.reach(now)).into_iter().zip([x, y, -x, -y]);
        sides.into_iter().any(|((room, own), theirs)| {
            room >= 0 && own * other.flight.period() >= theirs * self.flight.period()
        })
    }

    /// For how long nothing that is now within `obstacles` can touch it.
    pub fn safe_time(&self, now: Generation, obstacles: &[Rect]) -> Generation {
        let period = self.flight.period();
        let time = |(room, away): (Coord, Coord)| {
            room.max(0).saturating_mul(period) / (period - away).max(1)
        };
        let times = obstacles
            .iter()
            .filter_map(|&obstacle| self.escapes(now, obstacle).map(time).into_iter().max());
        times.min().unwrap_or(Coord::MAX) as Generation
    }
}
