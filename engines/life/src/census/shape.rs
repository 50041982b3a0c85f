//! A few cells as a sorted list, which is the cheapest form for one object.

use crate::{Coord, Point, Rect, Rule};

/// Cells further apart than this have no neighbour in common, and so cannot affect each other.
pub(crate) const REACH: Coord = 2;

/// A [`Point`] near the origin as one number. Spots sort row by row, and add as points do.
pub(crate) type Spot = i64;

/// The step from a spot to the one below it.
pub(super) const DOWN: Spot = 1 << 32;

pub(super) fn spot(point: Point) -> Spot {
    point.y as Spot * DOWN + point.x as Spot
}

fn point(spot: Spot) -> Point {
    let x = spot as i32;
    Point::new(x.into(), ((spot - Spot::from(x)) / DOWN).into())
}

/// Some cells, less than 2^31 apart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shape {
    /// In rising order, counted from the corner of `bounds`.
    pub spots: Vec<Spot>,
    pub bounds: Rect,
}

impl Shape {
    /// From sorted spots that count from `origin`.
    fn new(mut spots: Vec<Spot>, origin: Point) -> Self {
        let (Some(&first), Some(&last)) = (spots.first(), spots.last()) else {
            return Self::default();
        };
        let columns = spots.iter().map(|&spot| spot as i32);
        let (left, right) = columns.fold((i32::MAX, i32::MIN), |(l, r), x| (l.min(x), r.max(x)));
        let corner = Point::new(left.into(), point(first).y);
        let bounds =
            Rect::new(origin + corner, (right - left + 1).into(), point(last).y - corner.y + 1);
        spots.iter_mut().for_each(|cell| *cell -= spot(corner));
        Self { spots, bounds }
    }

    pub fn is_empty(&self) -> bool {
        self.spots.is_empty()
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + Clone {
        self.spots.iter().map(|&spot| self.bounds.corner() + point(spot))
    }

    /// The next generation, under a rule that leaves empty space empty.
    pub fn next(&self, rule: &Rule) -> Self {
        // Each place beside a cell, with the three cells of its row as bits.
        let mut rows: Vec<(Spot, usize)> = Vec::with_capacity(3 * self.spots.len() + 1);
        for &cell in &self.spots {
            for (place, bit) in [(cell - 1, 1), (cell, 2), (cell + 1, 4)] {
                match rows.iter_mut().rev().take(2).find(|row| row.0 == place) {
                    Some(row) => row.1 |= bit,
                    None => rows.push((place, bit)),
                }
            }
        }
        // The list is merged with itself, as the rows above, at and below each place.
        let end = rows.len();
        rows.push((Spot::MAX / 2, 0));
        let (mut cursors, mut born) = ([0; 3], Vec::with_capacity(self.spots.len() + 8));
        while cursors[0] < end {
            let places = [rows[cursors[0]].0 + DOWN, rows[cursors[1]].0, rows[cursors[2]].0 - DOWN];
            let place = places[0].min(places[1]).min(places[2]);
            let mut neighbourhood = 0;
            for (cursor, seen_from) in cursors.iter_mut().zip(places) {
                let here = usize::from(seen_from == place);
                neighbourhood = neighbourhood << 3 | (rows[*cursor].1 * here);
                *cursor += here;
            }
            if rule.next(neighbourhood) {
                born.push(place);
            }
        }
        Self::new(born, self.bounds.corner())
    }

    /// Whether any cell is within [`REACH`] of one of `other`, when that is moved `by`.
    pub fn is_near(&self, other: &Self, by: Point) -> bool {
        if self.spots.len() < other.spots.len() {
            return other.is_near(self, -by);
        }
        let theirs = other.bounds.translated(by);
        if self.bounds.grown(REACH).intersection(theirs).is_none() {
            return false;
        }
        let (offset, reach) = (spot(theirs.corner() - self.bounds.corner()), REACH as Spot);
        other.spots.iter().any(|&cell| {
            (-reach..=reach).map(|row| cell + offset + row * DOWN).any(|middle| {
                let first = self.spots.partition_point(|&ours| ours < middle - reach);
                self.spots.get(first).is_some_and(|&ours| ours <= middle + reach)
            })
        })
    }
}

impl FromIterator<Point> for Shape {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut origin = None;
        let relative = |point| spot(point - *origin.get_or_insert(point));
        let mut spots: Vec<_> = points.into_iter().map(relative).collect();
        spots.sort_unstable();
        Self::new(spots, origin.unwrap_or_default())
    }
}
