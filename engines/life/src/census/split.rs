//! Telling things that stand close together from things that need each other.
//!
//! Cells that touch, or have a child together, form an island. Islands can then only affect each
//! other by crowding an empty place, where some of them alone would give birth.

use super::{
    path::{Cycle, Law, Path},
    sets::Sets,
    shape::{DOWN, Shape, spot},
};
use crate::{Neighbourhood, Point};

/// The islands lie in a plane, so if they can be parted at all, this many parts are enough.
const COLOURS: u8 = 4;
/// After this many tries, islands that have not come apart count as one object.
const MAX_TRIES: u32 = 1_000_000;

/// An empty place that stays empty, with the cells that each island has around it.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Gap {
    /// Whether that is at an even or an odd time.
    parity: usize,
    /// In the order of the islands.
    around: Vec<(usize, Neighbourhood)>,
}

impl Gap {
    /// Whether it stays empty beside only the chosen islands.
    fn holds(&self, law: &Law, chosen: impl Fn(usize) -> bool) -> bool {
        let cells = self.around.iter().filter(|&&(island, _)| chosen(island));
        !law.at(self.parity).next(cells.fold(0, |all, &(_, cells)| all | cells))
    }

    /// Takes note of islands that have been joined, and tells whether it still lies between two.
    fn update(&mut self, islands: &mut Sets) -> bool {
        self.around.iter_mut().for_each(|(island, _)| *island = islands.find(*island));
        self.around.sort_unstable();
        self.around.dedup_by(|later, kept| {
            kept.1 |= if later.0 == kept.0 { later.1 } else { 0 };
            later.0 == kept.0
        });
        self.around.len() > 1
    }
}

/// The first phase of a periodic path, in the smallest parts that each go on as they do together.
pub(super) fn split(path: &Path, cycle: Cycle, law: &Law) -> Vec<Shape> {
    let (mut islands, mut gaps) = find_islands(path, cycle, law);
    // Where only two islands meet, one that needs the other has no choice.
    loop {
        gaps.retain_mut(|gap| gap.update(&mut islands));
        gaps.sort_unstable();
        gaps.dedup();
        let mut joined = false;
        for gap in &gaps {
            if let [(a, _), (b, _)] = gap.around[..]
                && ![a, b].iter().all(|&alone| gap.holds(law, |island| island == alone))
            {
                joined |= islands.join(a, b);
            }
        }
        if !joined {
            break;
        }
    }
    let (mut pending, mut tries) = (vec![gaps], MAX_TRIES);
    while let Some(gaps) = pending.pop() {
        let all_apart = |gap: &Gap| {
            gap.around.iter().all(|&(alone, _)| gap.holds(law, |island| island == alone))
        };
        if gaps.iter().all(all_apart) {
            continue;
        }
        let mut members: Vec<_> =
            gaps.iter().flat_map(|gap| gap.around.iter().map(|&(island, _)| island)).collect();
        members.sort_unstable();
        members.dedup();
        let Some(colours) = colour(&members, &gaps, law, &mut tries) else {
            members.iter().for_each(|&member| _ = islands.join(members[0], member));
            continue;
        };
        for colour in 0..COLOURS {
            let mut part = gaps.clone();
            part.retain_mut(|gap| {
                gap.around.retain(|&(island, _)| colours[rank(&members, island)] == colour);
                gap.around.len() > 1
            });
            pending.push(part);
        }
    }
    islands.gather(path.phases[0].points()).into_iter().map(Shape::from_iter).collect()
}

/// Numbers the cells of all phases in turn, and joins those of each island.
fn find_islands(path: &Path, cycle: Cycle, law: &Law) -> (Sets, Vec<Gap>) {
    let count = path.phases.iter().map(|phase| phase.spots.len()).sum();
    let (mut islands, mut gaps, mut first) = (Sets::new(count), Vec::new(), 0);
    for (time, phase) in path.phases.iter().enumerate() {
        let (next, next_first, by) = match path.phases.get(time + 1) {
            Some(next) => (next, first + phase.spots.len(), Point::ORIGIN),
            None => (&path.phases[0], 0, cycle.shift),
        };
        let offset = spot(next.bounds.corner() + by - phase.bounds.corner());
        let mut sightings = Vec::with_capacity(9 * phase.spots.len());
        for bit in 0..9 {
            let step = (bit / 3 - 1) * DOWN + bit % 3 - 1;
            let seen = |(&cell, number)| (cell + step, number, 1 << bit);
            sightings.extend(phase.spots.iter().zip(first..).map(seen));
        }
        sightings.sort_by_key(|&(place, ..)| place);
        for around in sightings.chunk_by(|a, b| a.0 == b.0) {
            let (place, witness, _) = around[0];
            let child = next.spots.binary_search(&(place - offset)).ok().map(|at| next_first + at);
            if child.is_some() || around.iter().any(|&(.., bit)| bit == crate::CENTRE) {
                for cell in around.iter().map(|&(_, cell, _)| cell).chain(child) {
                    islands.join(witness, cell);
                }
            } else if around.iter().any(|&(_, cell, _)| islands.find(cell) != islands.find(witness))
            {
                let around = around.iter().map(|&(_, cell, bit)| (cell, bit)).collect();
                gaps.push(Gap { parity: time % law.beat, around });
            }
        }
        first += phase.spots.len();
    }
    (islands, gaps)
}

fn rank(members: &[usize], island: usize) -> usize {
    members.partition_point(|&member| member < island)
}

/// A colour for each member, not all the same, such that each colour alone keeps every gap empty.
fn colour(members: &[usize], gaps: &[Gap], law: &Law, tries: &mut u32) -> Option<Vec<u8>> {
    let mut closed_by = vec![Vec::new(); members.len()];
    for gap in gaps {
        closed_by[rank(members, gap.around.last()?.0)].push(gap);
    }
    // Counting down leaves the colouring in which all are alike for last.
    let mut colours = vec![0];
    loop {
        *tries = tries.checked_sub(1)?;
        let holds = |gap: &&Gap| {
            (0..COLOURS)
                .all(|colour| gap.holds(law, |island| colours[rank(members, island)] == colour))
        };
        if !closed_by[colours.len() - 1].iter().all(holds) {
            while colours.pop_if(|colour| *colour == 0).is_some() {}
            *colours.last_mut()? -= 1;
        } else if colours.len() < members.len() {
            colours.push((colours.iter().max()? + 1).min(COLOURS - 1));
        } else {
            return colours.iter().any(|&colour| colour > 0).then_some(colours);
        }
    }
}
