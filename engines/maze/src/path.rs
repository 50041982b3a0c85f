//! Choosing, among all shortest paths, the one that looks straightest.
//!
//! That is the one with the fewest diagonal steps, which is the shortest to the eye, and then with
//! the fewest turns. It is found by going back along a search one distance at a time.

use crate::{Point, search::Search, tiles::ones};
use std::sync::OnceLock;

/// A way from the start to the goal.
#[derive(Clone, Debug)]
pub struct Path {
    start: Point,
    /// Indices of [`DIRECTIONS`].
    directions: Vec<u8>,
    /// Eight times as large, so made only for those who ask.
    cells: OnceLock<Vec<Point>>,
}

impl Path {
    /// Its cells in order, the start and the goal included.
    pub fn cells(&self) -> &[Point] {
        self.cells.get_or_init(|| self.walk().collect())
    }

    /// Its length.
    pub fn steps(&self) -> usize {
        self.directions.len()
    }

    pub(crate) fn walk(&self) -> impl Iterator<Item = Point> {
        let mut here = self.start;
        std::iter::once(here).chain(self.directions.iter().map(move |&direction| {
            here = here.moved(DIRECTIONS[usize::from(direction)]);
            here
        }))
    }

    /// This path, and then backwards along another that ends in the same cell.
    pub(crate) fn joined(mut self, other: Self) -> Self {
        self.directions.extend(reversed(&other.directions));
        Self { cells: OnceLock::new(), ..self }
    }
}

impl PartialEq for Path {
    fn eq(&self, other: &Self) -> bool {
        (self.start, &self.directions) == (other.start, &other.directions)
    }
}

impl Eq for Path {}

/// The same way, taken from its other end.
fn reversed(directions: &[u8]) -> impl Iterator<Item = u8> {
    directions.iter().rev().map(|&direction| opposite(direction))
}

fn opposite(direction: u8) -> u8 {
    direction ^ 2
}

/// The straight directions clockwise, then the diagonal that follows each of them.
const DIRECTIONS: [(i32, i32); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

/// In an open hall millions of cells lie on shortest paths. Following only this many of each
/// distance keeps the work in proportion to the path, which is a shortest one regardless.
const MOST_TRAILS: usize = 32;

/// How crooked a trail is: its diagonal steps outweigh any number of turns.
type Crookedness = u64;
const TURN: Crookedness = 1;
const DIAGONAL: Crookedness = 1 << 32;

/// The best ways back to one cell.
#[derive(Clone, Copy)]
struct Trail {
    cell: Point,
    crookedness: Crookedness,
    /// A mask of the directions in which they arrive.
    headings: u8,
}

impl Trail {
    fn extended(self, direction: u32) -> Self {
        let diagonal = u64::from(direction >= 4) * DIAGONAL;
        let turn = u64::from(self.headings >> direction & 1 == 0) * TURN;
        Self {
            cell: self.cell.moved(DIRECTIONS[direction as usize]),
            crookedness: self.crookedness + diagonal + turn,
            headings: 1 << direction,
        }
    }

    /// What it would come to if no wall stood between it and `origin`.
    fn prospect<const WAYS: usize>(self, origin: Point) -> Crookedness {
        let (dx, dy) = (origin.x as i32 - self.cell.x as i32, origin.y as i32 - self.cell.y as i32);
        let (diagonals, reach) = (dx.abs().min(dy.abs()), dx.abs().max(dy.abs()));
        let straight_on = ones(self.headings.into()).any(|direction| {
            let (x, y) = DIRECTIONS[direction as usize];
            (x * reach, y * reach) == (dx, dy)
        });
        let diagonals = if WAYS == 8 { diagonals as u64 } else { 0 };
        self.crookedness + diagonals * DIAGONAL + u64::from(!straight_on) * TURN
    }
}

/// The path from a search's origin to a cell that it has reached.
pub fn straightest<const WAYS: usize>(search: &Search<WAYS>, end: Point) -> Path {
    let mut trails = vec![Trail { cell: end, crookedness: 0, headings: !0 }];
    let (mut longer, mut undecided, mut directions) = (Vec::new(), Vec::new(), Vec::new());
    let mut phase = phase_before(search, end);
    loop {
        // A corridor decides all before it, and leaves nothing to compare.
        if let [mut lone] = trails[..] {
            while let ways = ways_back(search, lone.cell, phase)
                && ways.is_power_of_two()
            {
                if !undecided.is_empty() {
                    decide(&mut undecided, ways, &mut directions);
                }
                directions.push(ways.trailing_zeros() as u8);
                (lone, phase) = (lone.extended(ways.trailing_zeros()), earlier(phase));
            }
            if lone.cell == search.origin {
                decide(&mut undecided, 0, &mut directions);
                let directions = reversed(&directions).collect();
                return Path { start: search.origin, directions, cells: OnceLock::new() };
            }
            trails[0] = lone;
        }
        longer.clear();
        for trail in &trails {
            let ways = ways_back(search, trail.cell, phase);
            longer.extend(ones(ways.into()).map(|direction| trail.extended(direction)));
        }
        keep_the_best::<WAYS>(&mut longer, search.origin);
        std::mem::swap(&mut trails, &mut longer);
        undecided.extend(trails.iter().map(|trail| (trail.cell, trail.headings)));
        phase = earlier(phase);
    }
}

/// The neighbours of a reached cell that are one step nearer to the origin.
pub fn neighbours_back<const WAYS: usize>(
    search: &Search<WAYS>,
    cell: Point,
) -> impl Iterator<Item = Point> {
    let ways = ways_back(search, cell, phase_before(search, cell));
    ones(ways.into()).map(move |direction| cell.moved(DIRECTIONS[direction as usize]))
}

/// One less than a reached cell's distance, modulo 3.
fn phase_before<const WAYS: usize>(search: &Search<WAYS>, cell: Point) -> u32 {
    (0..2).find(|phase| search.is_at(cell, phase + 1)).unwrap_or(2)
}

fn earlier(phase: u32) -> u32 {
    phase.checked_sub(1).unwrap_or(2)
}

/// Adds to `directions` one best trail to the last of the `undecided` cells, which come with their
/// headings. From there the path goes on in the direction `onward`, a mask.
fn decide(undecided: &mut Vec<(Point, u8)>, mut onward: u8, directions: &mut Vec<u8>) {
    let (decided, mut wanted) = (directions.len(), None);
    for (cell, headings) in undecided.drain(..).rev() {
        if wanted.is_none_or(|wanted| wanted == cell) {
            let heading =
                if headings & onward != 0 { onward } else { headings }.trailing_zeros() as u8;
            directions.push(heading);
            onward = 1 << heading;
            wanted = Some(cell.moved(DIRECTIONS[usize::from(opposite(heading))]));
        }
    }
    directions[decided..].reverse();
}

/// A mask of the directions in which a step from `cell` leads to one at `phase`, modulo 3.
#[inline(always)]
fn ways_back<const WAYS: usize>(search: &Search<WAYS>, cell: Point, phase: u32) -> u8 {
    let (mut floors, mut nearer) = (0, 0);
    for (direction, &step) in DIRECTIONS[..WAYS].iter().enumerate() {
        floors |= u8::from(search.is_floor(cell.moved(step))) << direction;
        nearer |= u8::from(search.is_at(cell.moved(step), phase)) << direction;
    }
    let straight = floors & 0xf;
    nearer & (0xf | (straight | straight >> 1 | straight << 3) << 4)
}

/// Leaves one trail to a cell, and only the most promising ones.
fn keep_the_best<const WAYS: usize>(trails: &mut Vec<Trail>, origin: Point) {
    trails.sort_unstable_by_key(|trail| (trail.cell, trail.crookedness));
    trails.dedup_by(|other, best| {
        if (other.cell, other.crookedness) == (best.cell, best.crookedness) {
            best.headings |= other.headings;
        }
        other.cell == best.cell
    });
    if trails.len() > MOST_TRAILS {
        trails.sort_by_cached_key(|trail| trail.prospect::<WAYS>(origin));
        trails.truncate(MOST_TRAILS);
    }
}
