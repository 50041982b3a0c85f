//! Which pixels of a canvas are open: not yet opaque, so that a line beneath them could show.

use std::ops::Range;

pub const WIDTH: usize = u64::BITS as usize;
pub const HEIGHT: usize = 16;

/// A bit for each open pixel of a rectangle.
#[derive(Clone, Copy, Debug)]
pub struct Tile {
    rows: [u64; HEIGHT],
    /// The columns in which any row was open at the last [`Tile::summarise`].
    columns: u64,
}

impl Tile {
    pub const OPEN: Self = Self { rows: [u64::MAX; HEIGHT], columns: u64::MAX };

    /// The bits of one of the canvas's rows.
    #[inline]
    pub fn open_pixels(&mut self, row: usize) -> &mut u64 {
        &mut self.rows[row % HEIGHT]
    }

    /// Whether any of these columns of the canvas, which lie in this tile, has an open pixel.
    #[inline]
    pub fn is_open_in(&self, columns: &Range<usize>) -> bool {
        (self.columns >> (columns.start % WIDTH)).trailing_zeros() < columns.len() as u32
    }

    #[inline]
    pub fn summarise(&mut self) {
        self.columns = self.rows.iter().fold(0, |columns, row| columns | row);
    }
}

/// The bits of those `columns` that lie in the tile whose first column is `left`.
#[inline]
pub fn bits(columns: &Range<usize>, left: usize) -> u64 {
    let from = |column: usize| u64::MAX.unbounded_shl(column.saturating_sub(left) as u32);
    from(columns.start) & !from(columns.end)
}

/// Cuts a range of pixels at the edges of tiles, and numbers each piece by its tile.
#[inline]
pub fn cut<const SIDE: usize>(pixels: Range<usize>) -> impl Iterator<Item = (usize, Range<usize>)> {
    (pixels.start / SIDE..pixels.end.div_ceil(SIDE))
        .map(move |tile| (tile, pixels.start.max(tile * SIDE)..pixels.end.min((tile + 1) * SIDE)))
}
