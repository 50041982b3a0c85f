//! Breadth-first search that moves a whole tile of the wave front at a time.

use crate::{Maze, Point};

/// A distance modulo 3, as two masks that are never both set. Neighbours are at most one
/// apart, so that is enough to tell the way back.
fn phase(distance: u32) -> [u64; 2] {
    static PHASES: [[u64; 2]; 3] = [[0, 0], [!0, 0], [0, !0]];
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
        // The unused end keeps another thread's list out of these cache lines.
        let size = most + 16;
        if self.slots.len() < size {
            self.slots.resize(size, T::default());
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

/// A search in `WAYS` directions, 4 or 8.
// Two searches side by side must not share a cache line.
#[repr(align(128))]
pub struct Search<'a, const WAYS: usize> {
    pub maze: &'a Maze,
    pub origin: Point,
    target: Point,
    /// That of the front from the origin.
    pub distance: u32,
    unreached: Vec<u64>,
    /// Two bits for each cell on the front or behind it: its [`phase`]. Elsewhere both are set,
    /// since fresh zeroed memory that is read before it is written would fault twice.
    phases: Vec<[u64; 2]>,
    front: Sieve<(usize, u64)>,
    /// The tiles that the last step entered, some more than once.
    entered: Sieve<usize>,
}

impl<'a, const WAYS: usize> Search<'a, WAYS> {
    pub fn new(maze: &'a Maze, origin: Point, target: Point) -> Self {
        let (unreached, phases) = (maze.floor.clone(), vec![[!0; 2]; maze.floor.len()]);
        let (front, entered) = Default::default();
        let mut search =
            Self { maze, origin, target, distance: 0, unreached, phases, front, entered };
        let (tile, bit) = maze.layout.locate(origin);
        search.unreached[tile] ^= 1 << bit;
        search.entered.refill(1, |entered| entered.push_if(true, tile));
        search.gather_front();
        search
    }

    /// Whether the front is on the target, or gone.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.front.len == 0 || self.has_reached(self.target)
    }

    /// Steps on until the search is over, or `work` tiles of fronts have moved.
    pub fn advance(&mut self, mut work: usize) {
        while work > 0 && !self.is_over() {
            work = work.saturating_sub(self.front.len);
            self.step();
            self.distance += 1;
            self.gather_front();
        }
    }

    /// The cells of the front.
    pub fn front(&self) -> impl Iterator<Item = Point> {
        self.front.as_slice().iter().flat_map(|&(tile, bits)| self.maze.layout.points(tile, bits))
    }

    /// The cells of the front that `other` has reached too.
    pub fn overlap(&self, other: &Self) -> impl Iterator<Item = Point> {
        let shared = |&(tile, bits)| self.maze.layout.points(tile, bits & !other.unreached[tile]);
        self.front.as_slice().iter().flat_map(shared)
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
                    let fresh = floor[tile] & !unreached[tile] & low & high;
                    phases[tile] = [low & (!fresh | phase[0]), high & (!fresh | phase[1])];
                    front.push_if(fresh != 0, (tile, fresh));
                }
            },
        );
    }

    /// Reaches every cell one step from the front.
    #[inline(always)]
    fn step(&mut self) {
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

    /// Whether the front has come to a floor cell.
    #[inline]
    pub fn has_reached(&self, cell: Point) -> bool {
        let (tile, bit) = self.maze.layout.locate(cell);
        self.unreached[tile] >> bit & 1 == 0
    }

    /// Whether a cell was reached at this distance, modulo 3.
    #[inline]
    pub fn is_at(&self, cell: Point, distance: u32) -> bool {
        let (tile, bit) = self.maze.layout.locate(cell);
        let (found, wanted) = (self.phases[tile], phase(distance));
        ((found[0] ^ wanted[0]) | (found[1] ^ wanted[1])) >> bit & 1 == 0
    }
}
