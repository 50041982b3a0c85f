//! When objects come near enough to affect each other.

use super::{
    path::{Cycle, Object, Time},
    shape::REACH,
};
use crate::{Coord, Point, Rect};
use std::collections::BTreeMap;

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

/// Is given the numbers of two objects, and gives `None` to end the visits.
type Visitor<'a> = &'a mut dyn FnMut(usize, usize) -> Option<()>;

/// Visits every pair of periodic objects that may be near from `from` on, and as few others as is
/// easy. Without `crossing`, only pairs that keep the same pace.
pub(super) fn periodic_pairs(
    objects: &[&Object],
    from: Time,
    crossing: bool,
    visit: Visitor,
) -> Option<()> {
    let mut fleets = BTreeMap::<_, Vec<_>>::new();
    for (index, object) in objects.iter().enumerate() {
        if let Some(cycle) = object.cycle() {
            let area = hull(object, cycle, from).grown(REACH / 2);
            fleets.entry(cycle.velocity()).or_default().push((index, area));
        }
    }
    for (&(shift, period), fleet) in &fleets {
        overlapping([fleet, &[]], true, visit)?;
        for (&(other_shift, other_period), others) in
            fleets.range(..(shift, period)).filter(|_| crossing)
        {
            // Seen along the line on which the two fleets pass, nothing moves.
            let gain = shift.times(other_period) - other_shift.times(period);
            let [ours, theirs] = [fleet, others].map(|fleet| {
                Vec::from_iter(fleet.iter().map(|&(index, area)| (index, shadow(area, gain))))
            });
            overlapping([&ours, &theirs], false, visit)?;
        }
    }
    Some(())
}

/// Visits every pair that may be near up to `horizon`, and of which one is not periodic.
pub(super) fn restless_pairs(objects: &[&Object], horizon: Time, visit: Visitor) -> Option<()> {
    if objects.iter().all(|object| object.cycle().is_some()) {
        return Some(());
    }
    let swept = |object: &Object| {
        let [first, last] =
            [0, horizon].map(|time| object.path.swept.translated(object.at(time).1));
        first.union(last).grown(REACH / 2)
    };
    let areas = objects.iter().map(|object| swept(object)).enumerate();
    let (periodic, restless): (Vec<_>, Vec<_>) =
        areas.partition(|&(index, _)| objects[index].cycle().is_some());
    overlapping([&restless, &periodic], true, visit)
}

/// Visits the pairs of one numbered area from each list that overlap, and with `within_first` also
/// such pairs from the first list. The plane is swept from left to right, in bands.
fn overlapping(lists: [&[(usize, Rect)]; 2], within_first: bool, visit: Visitor) -> Option<()> {
    let band = |y: Coord| y >> 7;
    let mut pieces = Vec::new();
    for (side, list) in lists.into_iter().enumerate() {
        for item @ (_, area) in list {
            pieces.extend(
                (band(area.y)..=band(area.end().y - 1)).map(|band| (band, area.x, side, item)),
            );
        }
    }
    pieces.sort_unstable_by_key(|&(band, x, ..)| (band, x));
    for pieces in pieces.chunk_by(|a, b| a.0 == b.0) {
        let mut open: [Vec<&(usize, Rect)>; 2] = Default::default();
        for &(here, x, side, item) in pieces {
            for other in (0..2).filter(|&other| other != side || within_first && side == 0) {
                open[other].retain(|earlier| earlier.1.end().x > x);
                for earlier in &open[other] {
                    if earlier.1.intersection(item.1).is_some_and(|common| band(common.y) == here) {
                        visit(earlier.0, item.0)?;
                    }
                }
            }
            open[side].push(item);
        }
    }
    Some(())
}

/// What `area` covers when seen in the direction of `light`, as a rectangle of one row.
fn shadow(area: Rect, light: Point) -> Rect {
    let corner = area.y * light.x - area.x * light.y;
    let (across, down) = (-area.width * light.y, area.height * light.x);
    Rect::new(Point::new(corner + across.min(0) + down.min(0), 0), across.abs() + down.abs(), 1)
}
