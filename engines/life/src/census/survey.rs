//! Sorting cells into groups that repeat by themselves.
//!
//! Cells within reach of each other start as one group. Each group is followed by itself, further
//! and further, and groups that would meet on the way are joined.

use super::{
    meet::{self, MAX_DISTANCE},
    path::{Object, Time, Tracer},
    sets::Sets,
    shape::{REACH, Shape},
};
use crate::{Cells, Halt, Point, Rect};

/// The longest period of an object that can be recognised.
pub const MAX_OBJECT_PERIOD: usize = 8192;
/// Enough for the commonest objects.
const FIRST_HORIZON: usize = 4;

/// What was found. Every cell is in one of the objects or one of the leftovers.
pub(crate) struct Survey {
    /// Each repeats by itself, but may still be several things that stand close together.
    pub objects: Vec<Object>,
    pub leftovers: Vec<Shape>,
    /// Whether there are no leftovers, and no two objects ever come within reach of each other.
    pub is_final: bool,
}

struct Group {
    cells: Shape,
    /// Once it has been followed.
    course: Option<Object>,
    /// The largest parts of it that were seen to repeat by themselves.
    periodic: Vec<Object>,
}

impl Survey {
    /// Goes as far as the tracer's budget lasts. `go_on` is asked between rounds.
    pub(super) fn of(
        cells: &Cells,
        tracer: &mut Tracer,
        go_on: &mut dyn FnMut() -> bool,
    ) -> Result<Self, Halt> {
        let reach = Rect::new(Point::ORIGIN, 1, 1).grown(MAX_DISTANCE);
        let crossing = cells.bounds().is_none_or(|bounds| reach.covers(bounds));
        let mut groups = clusters(cells);
        let (mut horizon, mut is_final) = (FIRST_HORIZON, false);
        while horizon <= MAX_OBJECT_PERIOD {
            if !go_on() {
                return Err(Halt::Interrupted);
            }
            let Some(courses) = follow_all(&mut groups, tracer, horizon) else { break };
            let mut sets = Sets::new(courses.len());
            let meetings =
                join_meeting(&courses, horizon as Time, crossing, &mut sets, &mut tracer.budget);
            let Some((joined, next_meeting)) = meetings else { break };
            let periodic = courses.iter().all(|course| course.cycle().is_some());
            if joined || reclaim_sparks(&courses, cells, &mut sets) {
                groups = sets.gather(groups).into_iter().map(Group::of_several).collect();
            } else if periodic && next_meeting.is_none() {
                is_final = crossing;
                break;
            } else if let Some(time) = next_meeting.filter(|_| periodic) {
                horizon = (time.min(2 * MAX_OBJECT_PERIOD as Time) as usize).next_power_of_two();
            } else {
                horizon *= 2;
            }
        }
        let leftovers = groups.iter().filter_map(Group::leftover).collect();
        let objects = groups.into_iter().flat_map(|group| group.periodic).collect();
        Ok(Self { objects, leftovers, is_final })
    }
}

impl Group {
    fn of_several(mut parts: Vec<Self>) -> Self {
        if parts.len() == 1 {
            return parts.remove(0);
        }
        let cells = parts.iter().flat_map(|part| part.cells.points()).collect();
        let periodic = parts.into_iter().flat_map(|part| part.periodic).collect();
        Self { cells, course: None, periodic }
    }

    /// The cells that are in none of its periodic parts.
    fn leftover(&self) -> Option<Shape> {
        let explained = self.periodic.iter().map(|part| part.at(0).0.spots.len());
        (explained.sum::<usize>() < self.cells.spots.len()).then(|| {
            let mut taken: Vec<_> =
                self.periodic.iter().flat_map(|part| part.points_at(0)).collect();
            taken.sort_unstable();
            self.cells.points().filter(|point| taken.binary_search(point).is_err()).collect()
        })
    }
}

/// A group for each set of cells that are linked by steps within [`REACH`].
fn clusters(cells: &Cells) -> Vec<Group> {
    let mut points: Vec<_> = cells.points().collect();
    points.sort_unstable();
    let mut sets = Sets::new(points.len());
    for rise in 0..=REACH {
        let mut first = 0;
        for (index, &point) in points.iter().enumerate() {
            while points[first] < point - Point::new(REACH, rise) {
                first += 1;
            }
            let last = point + Point::new(REACH, -rise);
            for other in (first..index).take_while(|&other| points[other] <= last) {
                sets.join(other, index);
            }
        }
    }
    let group = |points| Group { cells: Shape::from_iter(points), course: None, periodic: vec![] };
    sets.gather(points).into_iter().map(group).collect()
}

/// The course of each group up to `horizon` at least, unless the budget runs out.
fn follow_all<'a>(
    groups: &'a mut [Group],
    tracer: &mut Tracer,
    horizon: usize,
) -> Option<Vec<&'a Object>> {
    for group in &mut *groups {
        let known =
            |course: &Object| course.path.cycle.is_some() || course.path.phases.len() > horizon;
        if !group.course.as_ref().is_some_and(known) {
            group.course = None;
            group.course = tracer.trace(&group.cells, horizon);
            if let Some(course) = group.course.as_ref().filter(|course| course.cycle().is_some()) {
                group.periodic = vec![course.clone()];
            }
        }
    }
    tracer.budget = tracer.budget.saturating_sub(groups.len() as u64);
    groups.iter().map(|group| group.course.as_ref()).collect()
}

/// Joins the groups that meet within `horizon`. Tells whether there were any, and when the next two
/// periodic ones meet. `None` when the budget is spent.
fn join_meeting(
    courses: &[&Object],
    horizon: Time,
    crossing: bool,
    sets: &mut Sets,
    budget: &mut u64,
) -> Option<(bool, Option<Time>)> {
    let (mut joined, mut next_meeting) = (false, None::<Time>);
    let mut pay = |cost: Time| {
        *budget = budget.saturating_sub(cost as u64);
        (*budget > 0).then_some(())
    };
    meet::periodic_pairs(courses, 0, crossing, &mut |a, b| {
        match meet::encounters(courses[a], courses[b], 0).next() {
            Some(time) if time <= horizon => joined |= sets.join(a, b),
            Some(time) => next_meeting = Some(next_meeting.unwrap_or(time).min(time)),
            None => {}
        }
        pay(1)
    })?;
    meet::restless_pairs(courses, horizon, &mut |a, b| {
        let meeting = (0..=horizon).find(|&time| courses[a].is_near(courses[b], time));
        joined |= meeting.is_some() && sets.join(a, b);
        pay(meeting.unwrap_or(horizon) / 2)
    })?;
    Some((joined, next_meeting))
}

/// A spark that has come loose dies without meeting its object again, which repeats only when it
/// has made the next. This joins the two, and tells whether there were any.
fn reclaim_sparks(courses: &[&Object], cells: &Cells, sets: &mut Sets) -> bool {
    let mut claims = Vec::new();
    for (index, course) in courses.iter().enumerate() {
        let Some(cycle) = course.path.cycle.filter(|cycle| cycle.start > 0) else { continue };
        let (shape, by) = course.in_cycle(cycle, 0);
        if shape.points().all(|point| cells.contains(point + by)) {
            claims.extend(shape.points().map(|point| (point + by, index)));
        }
    }
    claims.sort_unstable();
    let mut joined = false;
    for (owner, course) in courses.iter().enumerate().filter(|_| !claims.is_empty()) {
        for point in course.points_at(0) {
            let from_here = &claims[claims.partition_point(|claim| claim.0 < point)..];
            for claim in from_here.iter().take_while(|claim| claim.0 == point) {
                joined |= sets.join(owner, claim.1);
            }
        }
    }
    joined
}
