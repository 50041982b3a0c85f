//! Cells as bits, 8x8 to a word, so that neighbours in every direction share a cache line.

use crate::Point;

/// Cells along the side of a tile. Bit `8 * y + x` of a tile is its cell (x, y).
pub const SIDE: usize = 8;

/// The order of a maze's tiles: row by row, inside a border of tiles that hold no floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// Tiles from one row to the next.
    pub stride: usize,
    pub len: usize,
}

impl Layout {
    pub fn new(width: u32, height: u32) -> Self {
        let with_border = |cells: u32| (cells as usize).div_ceil(SIDE) + 2;
        Self { stride: with_border(width), len: with_border(width) * with_border(height) }
    }

    /// The tile of a cell and its bit there. One step off the maze, wrapping, is in the border.
    #[inline]
    pub fn locate(self, Point { x, y }: Point) -> (usize, u32) {
        let tile = |cell: u32| cell.wrapping_add(SIDE as u32) as usize / SIDE;
        (tile(y) * self.stride + tile(x), y % 8 * 8 + x % 8)
    }

    /// The cells of a tile whose bits are set.
    pub fn points(self, tile: usize, bits: u64) -> impl Iterator<Item = Point> {
        let [left, top] = [tile % self.stride, tile / self.stride].map(|at| (at - 1) * SIDE);
        ones(bits).map(move |bit| Point::new(left as u32 + bit % 8, top as u32 + bit / 8))
    }
}

/// The positions of the set bits, lowest first.
pub fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
