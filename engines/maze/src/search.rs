//! Breadth-first search that moves a whole tile of the wave front at a time.

use crate::{Maze, Path, Point, path, tiles::Layout};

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
        Search::new(self, moves).run(|_| {})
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
        let path = Search::new(maze, moves).run(|search| {
            farthest = search.distance;
            for &(tile, bits) in search.front.as_slice() {
                for cell in search.layout.points(tile, bits) {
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

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Tile {
    floor: u64,
    unreached: u64,
    /// Two bits for each cell behind the front or on it: its [`phase`].
    phases: [u64; 2],
}

/// A distance modulo 3, as two masks of which at least one is set. Neighbours are at most one
/// apart, so that is enough to tell the way back.
fn phase(distance: u32) -> [u64; 2] {
    [[!0, 0], [0, !0], [!0, !0]][distance as usize % 3]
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
    pub moves: Moves,
    /// That of the front from the start.
    pub distance: u32,
    layout: Layout,
    tiles: Vec<Tile>,
    front: Sieve<(usize, u64)>,
    /// The tiles that the last step entered, some more than once.
    entered: Sieve<usize>,
}

impl<'a> Search<'a> {
    fn new(maze: &'a Maze, moves: Moves) -> Self {
        let tile = |&floor| Tile { floor, unreached: floor, phases: [0; 2] };
        let (layout, tiles) = (maze.layout, maze.floor.iter().map(tile).collect());
        let (front, entered) = Default::default();
        let mut search = Self { maze, moves, distance: 0, layout, tiles, front, entered };
        let (tile, bit) = layout.locate(maze.start);
        search.tiles[tile].unreached ^= 1 << bit;
        search.entered.refill(1, |entered| entered.push_if(true, tile));
        search
    }

    /// Searches to the end, showing `watch` every front.
    fn run(mut self, mut watch: impl FnMut(&Self)) -> Option<Path> {
        let (goal_tile, goal_bit) = self.layout.locate(self.maze.goal);
        while !self.entered.as_slice().is_empty() {
            self.gather_front();
            watch(&self);
            if self.tiles[goal_tile].unreached >> goal_bit & 1 == 0 {
                return Some(path::straightest(&self));
            }
            match self.moves {
                Moves::Four => self.step::<false>(),
                Moves::Eight => self.step::<true>(),
            }
            self.distance += 1;
        }
        None
    }

    /// Makes the newly reached cells the front, one entry to a tile.
    fn gather_front(&mut self) {
        let (tiles, entered) = (self.tiles.as_mut_slice(), self.entered.as_slice());
        let phase = phase(self.distance);
        self.front.refill(entered.len(), |front| {
            for &index in entered {
                let Tile { floor, unreached, phases } = &mut tiles[index];
                let fresh = *floor & !(*unreached | phases[0] | phases[1]);
                *phases = [phases[0] | fresh & phase[0], phases[1] | fresh & phase[1]];
                front.push_if(fresh != 0, (index, fresh));
            }
        });
    }

    /// Reaches every cell one step from the front.
    fn step<const DIAGONAL: bool>(&mut self) {
        let (tiles, front) = (self.tiles.as_mut_slice(), self.front.as_slice());
        let stride = self.layout.stride;
        self.entered.refill(9 * front.len(), |entered| {
            let mut reach = |tiles: &mut [Tile], index: usize, bits: u64| {
                let fresh = tiles[index].unreached & bits;
                tiles[index].unreached ^= fresh;
                entered.push_if(fresh != 0, index);
            };
            for &(here, bits) in front {
                let around = [here - 1, here + 1, here - stride, here + stride];
                let ([west, east], [north, south]) = (over_sides(bits), over_ends(bits));
                let mut inside = beside(bits) | above_and_below(bits);
                let mut outside = [west, east, north, south];
                if DIAGONAL {
                    // A diagonal step is a straight step onto floor and another across it.
                    let [west, east, north, south] =
                        std::array::from_fn(|side| outside[side] & tiles[around[side]].floor);
                    let sideways = beside(bits) & tiles[here].floor;
                    let upright = above_and_below(bits) & tiles[here].floor;
                    inside |= above_and_below(sideways) | beside(upright);
                    outside = [
                        west | above_and_below(west) | over_sides(upright)[0],
                        east | above_and_below(east) | over_sides(upright)[1],
                        north | beside(north) | over_ends(sideways)[0],
                        south | beside(south) | over_ends(sideways)[1],
                    ];
                    const CORNERS: u64 = 0x8100_0000_0000_0081;
                    if bits & CORNERS != 0 {
                        for (end, row) in [north, south].into_iter().enumerate() {
                            for (side, column) in [west, east].into_iter().enumerate() {
                                let corner = over_sides(row)[side] | over_ends(column)[end];
                                reach(tiles, around[side] + around[2 + end] - here, corner);
                            }
                        }
                    }
                }
                reach(tiles, here, inside);
                for side in 0..4 {
                    reach(tiles, around[side], outside[side]);
                }
            }
        });
    }

    /// Of the given neighbours of a cell at `distance + 1`, a mask of those that are floor and a
    /// mask of those at `distance`.
    #[inline]
    pub fn look(&self, neighbours: impl Iterator<Item = Point>, distance: u32) -> (u8, u8) {
        let phase = phase(distance);
        neighbours.enumerate().fold((0, 0), |(floors, nearer), (index, cell)| {
            let (tile, bit) = self.layout.locate(cell);
            let Tile { floor, phases, .. } = self.tiles[tile];
            let in_phase = !(phases[0] ^ phase[0] | phases[1] ^ phase[1]);
            let pick = |bits: u64| ((bits >> bit & 1) as u8) << index;
            (floors | pick(floor), nearer | pick(in_phase))
        })
    }
}
