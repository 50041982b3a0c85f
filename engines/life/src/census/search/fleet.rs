//! Ships that have been lifted off the dish, and fly on by arithmetic while nothing is near them.

use super::{
    catalogue::{Catalogue, KindId},
    dish::{Dish, Patches, ROUND, Visit},
    plane::{PATCHES, SIDE},
};
use crate::{
    Coord, Point, Rect,
    census::{
        meet,
        path::{Object, Time},
        shape::REACH,
    },
    geometry::set_bits,
};

/// So many patches around a ship must be empty for it to be lifted.
const CLEARANCE: usize = 2;
/// The most patches across that a ship may have, or several that fly together.
const MAX_SPAN: usize = 6;
const MAX_CHANGED_PATCHES: u32 = 10;
const MAX_CELLS: u32 = 40;
/// Within this many patches of the middle, what is small and alone is seldom a ship.
const NURSERY: usize = 3;

/// Its numbers are small, for the sake of the check in each round.
pub(super) struct Ship {
    pub kind: KindId,
    pub object: Object,
    /// Across and down: the first and last cell from which something could touch it within a
    /// round, when it was lifted, and how far it moves in a period.
    axes: [(i32, i32, i32); 2],
    period: i32,
}

/// Columns and rows of patches, from the first to the last.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Area([(i32, i32); 2]);

impl Area {
    const BOARD: Self = Self([(0, PATCHES as i32 - 1); 2]);

    fn grown(self, by: usize) -> Self {
        Self(self.0.map(|(first, last)| (first - by as i32, last + by as i32)))
    }

    /// Its columns and its rows that are on the board, as bits.
    fn masks(self) -> [u64; 2] {
        let below = |end: i32| ((1u128 << end.clamp(0, 64)) - 1) as u64;
        self.0.map(|(first, last)| below(last + 1) & !below(first))
    }

    /// The bounds of those of `patches` that lie in it.
    fn around(self, patches: &Patches) -> Option<Self> {
        let ([columns, rows], mut found) = (self.masks(), [0u64; 2]);
        for y in set_bits(rows & patches.used) {
            let row = patches.rows[y] & columns;
            found = [found[0] | row, found[1] | u64::from(row != 0) << y];
        }
        let span = |bits: u64| (bits.trailing_zeros() as i32, bits.ilog2() as i32);
        (found[0] != 0).then(|| Self(found.map(span)))
    }
}

impl Ship {
    fn new(kind: KindId, object: Object) -> Option<Self> {
        let cycle = object.cycle().filter(|cycle| cycle.shift != Point::ORIGIN)?;
        let pace = cycle.shift.x.abs().max(cycle.shift.y.abs());
        let margin = ROUND as Coord + REACH + ROUND as Coord * pace / cycle.period + 2;
        let Rect { x, y, width, height } = meet::hull(&object, cycle, object.born).grown(margin);
        let axes = [(x, width, cycle.shift.x), (y, height, cycle.shift.y)].map(
            |(first, length, shift)| (first as i32, (first + length - 1) as i32, shift as i32),
        );
        Some(Self { kind, object, axes, period: cycle.period as i32 })
    }

    /// The patches from which something could touch it in the round that starts `now`.
    fn exposure(&self, now: usize) -> Area {
        let age = now as i32 - self.object.born as i32;
        Area(self.axes.map(|(first, last, shift)| {
            let flown = age * shift / self.period;
            ((first + flown) >> 3, (last + flown) >> 3)
        }))
    }

    /// Whether it lies to one side of `area`, and will stay there.
    fn has_left(&self, area: Area, now: usize) -> bool {
        let axes = self.exposure(now).0.into_iter().zip(area.0).zip(self.axes);
        axes.into_iter().any(|((ours, theirs), (.., shift))| {
            ours.0 > theirs.1 && shift >= 0 || ours.1 < theirs.0 && shift <= 0
        })
    }
}

/// No two of them ever meet.
#[derive(Default)]
pub(super) struct Fleet(pub Vec<Ship>);

impl Fleet {
    /// Lifts the ships that have come clear of everything else in the last round.
    pub fn launch(&mut self, dish: &mut Dish, catalogue: &mut Catalogue, now: usize) {
        for index in 0..dish.visits().len() {
            let &Visit { x, y, alive, changed, .. } = &dish.visits()[index];
            let first = (alive & changed).trailing_zeros() as usize;
            let patch = [x + first % 8, y + first / 8];
            if first < 64
                && changed.count_ones() <= MAX_CHANGED_PATCHES
                && patch.iter().any(|place| place.abs_diff(PATCHES / 2) > NURSERY)
                && let Some(area) = isolated(Area(patch.map(|at| (at as i32, at as i32))), dish)
            {
                self.lift(area, dish, catalogue, now);
            }
        }
    }

    fn lift(
        &mut self,
        area: Area,
        dish: &mut Dish,
        catalogue: &mut Catalogue,
        now: usize,
    ) -> Option<()> {
        let [(x, width), (y, height)] =
            area.0.map(|(first, last)| (8 * first as usize, 8 * (last - first + 1) as usize));
        let mut rows = [0; 8 * MAX_SPAN];
        for (row, y) in rows.iter_mut().zip(y..y + height) {
            *row = dish.cells.row(x, y) & ((1 << width) - 1);
        }
        let is_small = rows[..height].iter().map(|row| row.count_ones()).sum::<u32>() <= MAX_CELLS;
        let (kind, corner) = is_small.then(|| catalogue.look_up(&mut { rows }[..height]))??;
        let origin = corner + Point::new(x as Coord, y as Coord);
        let ship = Ship::new(
            kind,
            Object { path: catalogue.path(kind).clone(), origin, born: now as Time },
        )?;
        let meets = |other: &Ship| {
            meet::encounters(&ship.object, &other.object, now as Time).next().is_some()
        };
        if self.0.iter().any(meets) {
            return None;
        }
        rows.iter().zip(y..y + height).for_each(|(&row, y)| dish.cells.flip(x, y, row));
        let [columns, rows] = area.masks();
        set_bits(rows).for_each(|y| dish.alive.rows[y] &= !columns);
        self.0.push(ship);
        Some(())
    }

    /// Puts back the ships that something could touch in the next round. `None` if one of them is
    /// too near the edge.
    pub fn land(&mut self, dish: &mut Dish, now: usize) -> Option<()> {
        let is_exposed =
            |ship: &Ship, dish: &Dish| ship.exposure(now).around(&dish.alive).is_some();
        while let Some(index) = self.0.iter().position(|ship| is_exposed(ship, dish)) {
            let inner = Rect::new(Point::ORIGIN, SIDE as Coord, SIDE as Coord).grown(-8);
            for point in self.0.swap_remove(index).object.points_at(now as Time) {
                inner
                    .contains(point)
                    .then(|| dish.add_row(point.x as usize, point.y as usize, 1))?;
            }
        }
        Some(())
    }

    /// Whether no ship will come near the cells that are now on the dish.
    pub fn has_left(&self, dish: &Dish, now: usize) -> bool {
        let ash = Area::BOARD.around(&dish.alive);
        ash.is_none_or(|ash| self.0.iter().all(|ship| ship.has_left(ash, now)))
    }
}

/// The small area around `start` that has nothing near it, if all that is in it may be moving.
fn isolated(start: Area, dish: &Dish) -> Option<Area> {
    let mut area = start;
    loop {
        let wider = area.grown(CLEARANCE).around(&dish.alive)?;
        if wider.0.iter().any(|(first, last)| last - first >= MAX_SPAN as i32) {
            return None;
        } else if wider == area {
            let [columns, rows] = area.masks();
            let moves = |y: usize| dish.alive.rows[y] & columns & !dish.due.rows[y] == 0;
            return set_bits(rows).all(moves).then_some(area);
        }
        area = wider;
    }
}
