//! Solving a maze: from the start alone or, if it is large, from both ends at once.

use crate::{
    Maze, Path, Point,
    path::{neighbours_back, straightest},
    search::Search,
};

/// Which steps are allowed. Each counts one, and the same mazes are solvable under both rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Moves {
    /// Along the axes.
    Four,
    /// Diagonally too, but never between two walls that touch at a corner.
    #[default]
    Eight,
}

impl Moves {
    /// The number of directions.
    pub fn count(self) -> usize {
        match self {
            Self::Four => 4,
            Self::Eight => 8,
        }
    }
}

/// The work, about a millisecond's, that two searches do between looks at each other.
const ROUND: usize = 1 << 17;
/// How many fronts are examined for a cell that every shortest path goes through.
const MEETING_TRIES: usize = 64;

impl Maze {
    /// A shortest path from the start to the goal, as straight as such a path can be.
    pub fn solve(&self, moves: Moves) -> Option<Path> {
        match moves {
            Moves::Four => solve::<4>(self, ROUND),
            Moves::Eight => solve::<8>(self, ROUND),
        }
    }
}

fn solve<const WAYS: usize>(maze: &Maze, round: usize) -> Option<Path> {
    let mut forward = Search::<WAYS>::new(maze, maze.start, maze.goal);
    forward.advance(round);
    if forward.is_over() {
        return finish(forward);
    }
    // Inside the pool, a round does not have to wake its threads.
    rayon::scope(|_| from_both_ends(forward, round))
}

fn from_both_ends<const WAYS: usize>(mut forward: Search<WAYS>, round: usize) -> Option<Path> {
    let maze = forward.maze;
    let ((), mut backward) =
        rayon::join(|| forward.advance(round), || Search::new(maze, maze.goal, maze.start));
    while forward.overlap(&backward).next().is_none() {
        if forward.is_over() || backward.is_over() {
            return None;
        }
        rayon::join(|| forward.advance(round), || backward.advance(round));
    }
    for _ in 0..MEETING_TRIES {
        if let Some(cell) = meeting(&forward, &backward) {
            let (first, second) =
                rayon::join(|| straightest(&forward, cell), || straightest(&backward, cell));
            return Some(first.joined(second));
        }
        forward.advance(1);
    }
    // In the open, two halves through any one cell could make a needless bend.
    finish(forward)
}

/// The cell at which every shortest path crosses the front, if only one comes into question. Such
/// a cell is known to the backward search, whose way from it leads on and not back.
fn meeting<const WAYS: usize>(forward: &Search<WAYS>, backward: &Search<WAYS>) -> Option<Point> {
    let leads_on =
        |&cell: &Point| neighbours_back(backward, cell).all(|next| !forward.has_reached(next));
    let mut candidates = forward.overlap(backward).filter(leads_on);
    candidates.next().filter(|_| candidates.next().is_none())
}

/// Runs a search from the start to its end.
pub fn finish<const WAYS: usize>(mut search: Search<WAYS>) -> Option<Path> {
    search.advance(usize::MAX);
    let goal = search.maze.goal;
    search.has_reached(goal).then(|| straightest(&search, goal))
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    /// Short rounds make small mazes take the way of large ones.
    fn compare_with_one_end<const WAYS: usize>(maze: &Maze, round: usize) {
        let (one, both) = (solve::<WAYS>(maze, usize::MAX), solve::<WAYS>(maze, round));
        assert_eq!(both.as_ref().map(Path::steps), one.as_ref().map(Path::steps));
        let Some(both) = both else { return };
        assert_eq!((both.cells()[0], both.cells()[both.steps()]), (maze.start, maze.goal));
        for step in both.cells().windows(2) {
            let mut single = maze.clone();
            (single.start, single.goal) = (step[0], step[1]);
            assert_eq!(solve::<WAYS>(&single, usize::MAX).unwrap().steps(), 1);
        }
    }

    #[test]
    fn searching_from_both_ends_finds_as_short_a_path() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
        for _ in 0..300 {
            let mut maze = Maze::generate(27, 19, &mut random).unwrap();
            let changes = 1 << random.random_range(0..10);
            for _ in 0..changes {
                let cell = Point::new(random.random_range(0..27), random.random_range(0..19));
                maze.set_wall(cell, random.random_ratio(1, 8));
            }
            let round = random.random_range(1..100);
            compare_with_one_end::<4>(&maze, round);
            compare_with_one_end::<8>(&maze, round);
        }
    }
}
