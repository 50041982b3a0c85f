//! A search kept for showing.

use crate::{Maze, Moves, Path, Point, search::Search, solve::finish};

/// A finished search that remembers when it reached each cell, so that it can be replayed.
///
/// ```
/// use hravo_maze::{Moves, Point, Spread};
///
/// let spread = Spread::new(&" S C ".parse()?, Moves::Four);
/// let distances = (0..5).map(|x| spread.distance(Point::new(x, 0)));
/// assert!(distances.eq([Some(1), Some(0), Some(1), Some(2), None]));
/// # Ok::<(), hravo_maze::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Spread {
    width: u32,
    /// Row by row, each cell's distance plus one, or zero.
    arrivals: Vec<u32>,
    farthest: u32,
    reached: usize,
    path: Option<Path>,
}

impl Spread {
    /// Searches from the start until the goal is reached, or all that can be.
    pub fn new(maze: &Maze, moves: Moves) -> Self {
        match moves {
            Moves::Four => Self::record::<4>(maze),
            Moves::Eight => Self::record::<8>(maze),
        }
    }

    fn record<const WAYS: usize>(maze: &Maze) -> Self {
        let width = maze.width();
        let mut arrivals = vec![0; width as usize * maze.height() as usize];
        let (mut farthest, mut reached) = (0, 0);
        let mut search = Search::<WAYS>::new(maze, maze.start, maze.goal);
        loop {
            search.front().for_each(|cell| {
                (farthest, reached) = (search.distance, reached + 1);
                arrivals[(cell.y * width + cell.x) as usize] = farthest + 1;
            });
            if search.is_over() {
                return Self { width, arrivals, farthest, reached, path: finish(search) };
            }
            search.advance(1);
        }
    }

    /// The steps from the start to a cell, if the search came there.
    #[inline]
    pub fn distance(&self, cell: Point) -> Option<u32> {
        let row = self.arrivals.get(cell.y as usize * self.width as usize..)?;
        row.get(..self.width as usize)?.get(cell.x as usize)?.checked_sub(1)
    }

    /// The distance at which the search ended: that of the goal, if it was reached.
    pub fn farthest(&self) -> u32 {
        self.farthest
    }

    /// How many cells the search came to.
    pub fn reached(&self) -> usize {
        self.reached
    }

    /// A shortest path, as straight as such a path can be.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_ref()
    }
}
