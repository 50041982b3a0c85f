//! Choosing, among all shortest paths, the one that looks straightest.
//!
//! That is the one with the fewest diagonal steps, which is the shortest to the eye, and then with
//! the fewest turns. It is found by going back from the goal one distance at a time.

use crate::{Point, search::Search, tiles::ones};

/// A way from the start to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path(Vec<Point>);

impl Path {
    /// Its cells in order, the start and the goal included.
    pub fn cells(&self) -> &[Point] {
        &self.0
    }

    /// Its length.
    pub fn steps(&self) -> usize {
        self.0.len() - 1
    }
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

/// The best ways from the goal to one cell.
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

    /// The least that it can come to on reaching `start` in `steps` more.
    fn prospect(self, start: Point, steps: u32) -> Crookedness {
        let (dx, dy) = (start.x as i32 - self.cell.x as i32, start.y as i32 - self.cell.y as i32);
        let diagonals = (dx.unsigned_abs() + dy.unsigned_abs()).saturating_sub(steps);
        let straight_on = ones(self.headings.into()).any(|direction| {
            let (x, y) = DIRECTIONS[direction as usize];
            (x * steps as i32, y * steps as i32) == (dx, dy)
        });
        self.crookedness + u64::from(diagonals) * DIAGONAL + u64::from(!straight_on) * TURN
    }
}

/// The path of a search in `WAYS` directions that has just reached the goal.
pub(crate) fn straightest<const WAYS: usize>(search: &Search) -> Path {
    let (start, goal) = (search.maze.start, search.maze.goal);
    let mut trails = vec![Trail { cell: goal, crookedness: 0, headings: !0 }];
    let mut longer = Vec::new();
    let mut passed = (vec![goal], vec![1]);
    let mut distances = (0..search.distance).rev();
    while let Some(mut distance) = distances.next() {
        // A corridor leaves nothing to compare.
        if let [trail] = &mut trails[..] {
            let mut lone = *trail;
            while let ways = ways_back::<WAYS>(search, lone.cell, distance)
                && ways.is_power_of_two()
                && let Some(next) = distances.next()
            {
                (lone, distance) = (lone.extended(ways.trailing_zeros()), next);
                passed.extend([(lone.cell, lone.headings)]);
            }
            *trail = lone;
        }
        longer.clear();
        for trail in &trails {
            let ways = ways_back::<WAYS>(search, trail.cell, distance);
            longer.extend(ones(ways.into()).map(|direction| trail.extended(direction)));
        }
        keep_the_best(&mut longer, start, distance);
        std::mem::swap(&mut trails, &mut longer);
        passed.extend(trails.iter().map(|trail| (trail.cell, trail.headings)));
    }
    retrace(start, passed)
}

/// Picks one best trail out of the cells that trails passed, and their headings there.
fn retrace(start: Point, (mut cells, mut headings): (Vec<Point>, Vec<u8>)) -> Path {
    cells.reverse();
    let (mut next, mut heading) = (start, 0);
    cells.retain(|&cell| {
        let (on_path, headings) = (cell == next, headings.pop().unwrap_or_default());
        if on_path {
            let straight_on = if cell == start { 0 } else { headings & 1 << heading };
            heading = if straight_on != 0 { straight_on } else { headings }.trailing_zeros();
            let (dx, dy) = DIRECTIONS[heading as usize];
            next = cell.moved((-dx, -dy));
        }
        on_path
    });
    Path(cells)
}

/// A mask of the directions in which a step from `cell` leads to one at `distance`.
#[inline(always)]
fn ways_back<const WAYS: usize>(search: &Search, cell: Point, distance: u32) -> u8 {
    let (mut floors, mut nearer) = (0, 0);
    for (direction, &step) in DIRECTIONS[..WAYS].iter().enumerate() {
        floors |= u8::from(search.is_floor(cell.moved(step))) << direction;
        nearer |= u8::from(search.is_at(cell.moved(step), distance)) << direction;
    }
    let straight = floors & 0xf;
    nearer & (0xf | (straight | straight >> 1 | straight << 3) << 4)
}

/// Leaves one trail to a cell, and only the most promising ones.
fn keep_the_best(trails: &mut Vec<Trail>, start: Point, distance: u32) {
    trails.sort_unstable_by_key(|trail| (trail.cell, trail.crookedness));
    trails.dedup_by(|other, best| {
        if (other.cell, other.crookedness) == (best.cell, best.crookedness) {
            best.headings |= other.headings;
        }
        other.cell == best.cell
    });
    if trails.len() > MOST_TRAILS {
        trails.sort_by_key(|trail| trail.prospect(start, distance));
        trails.truncate(MOST_TRAILS);
    }
}
