//! When objects come near enough to affect each other.

use super::{
    path::{Cycle, Object, Time},
    shape::REACH,
};
use crate::{Coord, Point, Rect};
use std::{collections::BTreeMap, ops::RangeInclusive};

/// Objects may lie this far from the origin, and their courses can still be worked out.
pub(super) const MAX_DISTANCE: Coord = 1 << 90;

pub(super) fn gcd(a: Coord, b: Coord) -> Coord {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

impl Cycle {
    /// A shift and the time that it takes, in lowest terms.
    pub(super) fn velocity(self) -> (Point, Time) {
        let common = gcd(gcd(self.shift.x, self.shift.y), self.period);
        (self.shift.square(common), self.period / common)
    }
}

/// A rectangle that holds a periodic object for ever, if it glides along at the object's velocity
/// from `time` on.
pub(super) fn hull(object: &Object, cycle: Cycle, time: Time) -> Rect {
    let slack = cycle.shift.x.abs().max(cycle.shift.y.abs());
    object.path.swept.translated(object.at(time).1).grown(slack)
}

/// The times, from `from` on, at which two periodic objects are near. If they keep the same
/// pace, those in their first common period.
pub(crate) fn encounters(a: &Object, b: &Object, from: Time) -> impl Iterator<Item = Time> {
    let times = a.cycle().zip(b.cycle()).and_then(|(one, other)| {
        let (ours, theirs) = (hull(a, one, from).grown(REACH), hull(b, other, from));
        // In `span` generations, `a` gains this much on `b`.
        let span = one.period * other.period;
        let gain = one.shift.times(other.period) - other.shift.times(one.period);
        if gain == Point::ORIGIN {
            return ours.intersection(theirs).map(|_| 0..=span / gcd(one.period, other.period));
        }
        let (least, most) = (theirs.corner() - ours.end(), theirs.end() - ours.corner());
        let (mut first, mut last) = (0, Time::MAX);
        for (gain, least, most) in [(gain.x, least.x, most.x), (gain.y, least.y, most.y)] {
            if gain != 0 {
                let (enters, leaves) = (least * span / gain, most * span / gain);
                first = first.max(enters.min(leaves) - 1);
                last = last.min(enters.max(leaves) + 1);
            } else if least > 0 || most < 0 {
                return None;
            }
        }
        Some(first..=last)
    });
    times.into_iter().flatten().map(move |wait| from + wait).filter(|&time| a.is_near(b, time))
}

/// Visits every pair of periodic objects that may be near at some time, and as few others as is
/// easy. Without `crossing`, only pairs that keep the same pace.
pub(super) fn periodic_pairs(
    objects: &[&Object],
    from: Time,
    crossing: bool,
    mut visit: impl FnMut(usize, usize),
) {
    let mut fleets = BTreeMap::<_, Vec<_>>::new();
    for (index, object) in objects.iter().enumerate() {
        if let Some(cycle) = object.cycle() {
            let area = hull(object, cycle, from).grown(REACH / 2);
            fleets.entry(cycle.velocity()).or_default().push((index, area));
        }
    }
    for (&(shift, period), fleet) in &fleets {
        // Ships often follow each other in one lane, so they are told apart along it.
        let axis = if shift.y.abs() > shift.x.abs() { Point::new(0, 1) } else { Point::new(1, 0) };
        overlapping([fleet, &[]], axis, true, |a, b| {
            if a.1.intersection(b.1).is_some() {
                visit(a.0, b.0);
            }
        });
        for (&(other_shift, other_period), others) in fleets.range(..(shift, period)) {
            if crossing {
                // Seen along the line on which the two fleets pass, nothing moves.
                let gain = shift.times(other_period) - other_shift.times(period);
                let normal = Point::new(-gain.y, gain.x);
                overlapping([fleet, others], normal, false, |a, b| visit(a.0, b.0));
            }
        }
    }
}

/// Visits the pairs that are near at some time up to `horizon`, and of which one is not periodic.
pub(super) fn restless_pairs(
    objects: &[&Object],
    horizon: Time,
    mut visit: impl FnMut(usize, usize),
) {
    if objects.iter().all(|object| object.cycle().is_some()) {
        return;
    }
    let swept = |object: &Object| {
        let [first, last] =
            [0, horizon].map(|time| object.path.swept.translated(object.at(time).1));
        first.union(last).grown(REACH / 2)
    };
    let areas = objects.iter().map(|object| swept(object)).enumerate();
    let (periodic, restless): (Vec<_>, Vec<_>) =
        areas.partition(|&(index, _)| objects[index].cycle().is_some());
    overlapping([&restless, &periodic], Point::new(1, 0), true, |a, b| {
        if a.1.intersection(b.1).is_some()
            && (0..=horizon).any(|time| objects[a.0].is_near(objects[b.0], time))
        {
            visit(a.0, b.0);
        }
    });
}

type Numbered = (usize, Rect);

/// Visits the pairs of one area from each list whose shadows on `axis` overlap, and with
/// `within_first` also such pairs from the first list.
fn overlapping(
    lists: [&[Numbered]; 2],
    axis: Point,
    within_first: bool,
    mut visit: impl FnMut(&Numbered, &Numbered),
) {
    let mut shadows: Vec<_> = (0..2)
        .flat_map(|side| lists[side].iter().map(move |item| (shadow(item.1, axis), side, item)))
        .collect();
    shadows.sort_unstable_by_key(|(shadow, ..)| *shadow.start());
    let mut open: [Vec<(Coord, &Numbered)>; 2] = Default::default();
    for (shadow, side, item) in shadows {
        for other in (0..2).filter(|&other| other != side || within_first && side == 0) {
            open[other].retain(|&(end, _)| end >= *shadow.start());
            open[other].iter().for_each(|&(_, earlier)| visit(earlier, item));
        }
        open[side].push((*shadow.end(), item));
    }
}

fn shadow(area: Rect, axis: Point) -> RangeInclusive<Coord> {
    let corner = area.x * axis.x + area.y * axis.y;
    let (along_x, along_y) = (area.width * axis.x, area.height * axis.y);
    corner + along_x.min(0) + along_y.min(0)..=corner + along_x.max(0) + along_y.max(0)
}
