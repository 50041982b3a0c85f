//! Breadth-first search that moves a whole tile of the wave front at a time.

use crate::{Maze, Path, Point, path};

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

impl Maze {
    /// A shortest path from the start to the goal, as straight as such a path can be.
    pub fn solve(&self, moves: Moves) -> Option<Path> {
        Search::new(self).run(moves, |_| {})
    }
}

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
        let width = maze.width();
        let mut arrivals = vec![0; width as usize * maze.height() as usize];
        let (mut farthest, mut reached) = (0, 0);
        let path = Search::new(maze).run(moves, |search| {
            farthest = search.distance;
            for &(tile, bits) in search.front.as_slice() {
                for cell in maze.layout.points(tile, bits) {
                    arrivals[(cell.y * width + cell.x) as usize] = farthest + 1;
                    reached += 1;
                }
            }
        });
        Self { width, arrivals, farthest, reached, path }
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

    /// What [`Maze::solve`] gives.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_ref()
    }
}

/// A distance modulo 3, as two masks of which at least one is set. Neighbours are at most one
/// apart, so that is enough to tell the way back.
fn phase(distance: u32) -> [u64; 2] {
    static PHASES: [[u64; 2]; 3] = [[!0, 0], [0, !0], [!0, !0]];
    PHASES[distance as usize % 3]
}

/// A list that takes items without a branch, since nothing predicts a maze.
#[derive(Default)]
struct Sieve<T> {
    slots: Vec<T>,
    len: usize,
}

impl<T: Copy + Default> Sieve<T> {
    /// Empties it and lets `fill` offer it at most `most` items.
    #[inline(always)]
    fn refill(&mut self, most: usize, fill: impl FnOnce(&mut Intake<T>)) {
        if self.slots.len() < most {
            self.slots.resize(most, T::default());
        }
        let mut intake = Intake { slots: &mut self.slots, len: 0 };
        fill(&mut intake);
        self.len = intake.len;
    }

    fn as_slice(&self) -> &[T] {
        &self.slots[..self.len]
    }
}

struct Intake<'a, T> {
    slots: &'a mut [T],
    len: usize,
}

impl<T> Intake<'_, T> {
    #[inline(always)]
    fn push_if(&mut self, wanted: bool, item: T) {
        self.slots[self.len] = item;
        self.len += usize::from(wanted);
    }
}

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;
const CORNERS: u64 = 0x8100_0000_0000_0081;

/// The cells of the same tile to the left and right of these.
fn beside(bits: u64) -> u64 {
    (bits & !RIGHT_COLUMN) << 1 | (bits & !LEFT_COLUMN) >> 1
}

/// The cells of the same tile above and below these.
fn above_and_below(bits: u64) -> u64 {
    bits << 8 | bits >> 8
}

/// The cells that these touch in the tiles to the west and the east.
fn over_sides(bits: u64) -> [u64; 2] {
    [(bits & LEFT_COLUMN) << 7, (bits & RIGHT_COLUMN) >> 7]
}

/// The cells that these touch in the tiles to the north and the south.
fn over_ends(bits: u64) -> [u64; 2] {
    [bits << 56, bits >> 56]
}

pub(crate) struct Search<'a> {
    pub maze: &'a Maze,
    /// That of the front from the start.
    pub distance: u32,
    unreached: Vec<u64>,
    /// Two bits for each cell on the front or behind it: its [`phase`].
    phases: Vec<[u64; 2]>,
    front: Sieve<(usize, u64)>,
    /// The tiles that the last step entered, some more than once.
    entered: Sieve<usize>,
}

impl<'a> Search<'a> {
    fn new(maze: &'a Maze) -> Self {
        let (mut unreached, mut entered) = (maze.floor.clone(), Sieve::default());
        let (tile, bit) = maze.layout.locate(maze.start);
        unreached[tile] ^= 1 << bit;
        entered.refill(1, |entered| entered.push_if(true, tile));
        let phases = vec![[0; 2]; unreached.len()];
        Self { maze, distance: 0, unreached, phases, front: Sieve::default(), entered }
    }

    /// Searches to the end, showing `watch` every front.
    fn run(self, moves: Moves, watch: impl FnMut(&Self)) -> Option<Path> {
        match moves {
            Moves::Four => self.run_in::<4>(watch),
            Moves::Eight => self.run_in::<8>(watch),
        }
    }

    fn run_in<const WAYS: usize>(mut self, mut watch: impl FnMut(&Self)) -> Option<Path> {
        let (goal_tile, goal_bit) = self.maze.layout.locate(self.maze.goal);
        while !self.entered.as_slice().is_empty() {
            self.gather_front();
            watch(&self);
            if self.unreached[goal_tile] >> goal_bit & 1 == 0 {
                return Some(path::straightest::<WAYS>(&self));
            }
            self.step::<WAYS>();
            self.distance += 1;
        }
        None
    }

    /// Makes the newly reached cells the front, one entry to a tile.
    #[inline(always)]
    fn gather_front(&mut self) {
        let floor = self.maze.floor.as_slice();
        let (unreached, phases) = (&self.unreached[..floor.len()], &mut self.phases[..floor.len()]);
        let (entered, phase) = (self.entered.as_slice(), phase(self.distance));
        self.front.refill(
            entered.len(),
            #[inline(always)]
            |front| {
                for &tile in entered {
                    let [low, high] = phases[tile];
                    let fresh = floor[tile] & !(unreached[tile] | low | high);
                    phases[tile] = [low | fresh & phase[0], high | fresh & phase[1]];
                    front.push_if(fresh != 0, (tile, fresh));
                }
            },
        );
    }

    /// Reaches every cell one step from the front.
    #[inline(always)]
    fn step<const WAYS: usize>(&mut self) {
        let (floor, stride) = (self.maze.floor.as_slice(), self.maze.layout.stride);
        let (unreached, front) = (&mut self.unreached[..floor.len()], self.front.as_slice());
        self.entered.refill(
            9 * front.len(),
            #[inline(always)]
            |entered| {
                let mut reach = |tile: usize, bits: u64| {
                    let fresh = unreached[tile] & bits;
                    unreached[tile] ^= fresh;
                    entered.push_if(fresh != 0, tile);
                };
                for &(here, bits) in front {
                    let around = [here - 1, here + 1, here - stride, here + stride];
                    let ([west, east], [north, south]) = (over_sides(bits), over_ends(bits));
                    let mut inside = beside(bits) | above_and_below(bits);
                    let mut outside = [west, east, north, south];
                    if WAYS == 8 {
                        // A diagonal step is a straight step onto floor and another across it.
                        let [west, east, north, south] =
                            std::array::from_fn(|side| outside[side] & floor[around[side]]);
                        let sideways = beside(bits) & floor[here];
                        let upright = above_and_below(bits) & floor[here];
                        inside |= above_and_below(sideways) | beside(upright);
                        outside = [
                            west | above_and_below(west) | over_sides(upright)[0],
                            east | above_and_below(east) | over_sides(upright)[1],
                            north | beside(north) | over_ends(sideways)[0],
                            south | beside(south) | over_ends(sideways)[1],
                        ];
                        if (west | east | north | south) & CORNERS != 0 {
                            for (end, row) in [north, south].into_iter().enumerate() {
                                for (side, column) in [west, east].into_iter().enumerate() {
                                    let corner = over_sides(row)[side] | over_ends(column)[end];
                                    reach(around[side] + around[2 + end] - here, corner);
                                }
                            }
                        }
                    }
                    reach(here, inside);
                    for side in 0..4 {
                        reach(around[side], outside[side]);
                    }
                }
            },
        );
    }

    /// Whether a cell, which may be just off the maze, is floor.
    #[inline]
    pub fn is_floor(&self, cell: Point) -> bool {
        let (tile, bit) = self.maze.layout.locate(cell);
        self.maze.floor[tile] >> bit & 1 == 1
    }

    /// Whether a neighbour of a cell at `distance + 1` is at `distance`.
    #[inline]
    pub fn is_at(&self, cell: Point, distance: u32) -> bool {
        let (tile, bit) = self.maze.layout.locate(cell);
        let (found, wanted) = (self.phases[tile], phase(distance));
        ((found[0] ^ wanted[0]) | (found[1] ^ wanted[1])) >> bit & 1 == 0
    }
}
