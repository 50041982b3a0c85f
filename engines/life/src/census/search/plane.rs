//! A bitmap from which a square can be taken at any patch of 8 by 8 cells.

use crate::logic::{Bits, Words};
use fearless_simd::{Simd, prelude::*};

/// The side, in patches.
pub(super) const PATCHES: usize = 64;
/// The side, in cells.
pub(super) const SIDE: usize = 8 * PATCHES;

/// Strips of 64 columns. In each, the rows that a square has in one vector lie side by side.
/// The spare strip and rows are always empty, and save checks at the edges.
pub(super) struct Plane([[[u64; PATCHES + 8]; 8]; SIDE / 64 + 1]);

impl Plane {
    pub fn new() -> Box<Self> {
        Box::new(Self([[[0; PATCHES + 8]; 8]; SIDE / 64 + 1]))
    }

    /// The cells of row `y` in one strip.
    pub fn word(&self, strip: usize, y: usize) -> u64 {
        self.0[strip][y % 8][y / 8]
    }

    /// The 64 cells from (`x`, `y`) rightwards.
    pub fn row(&self, x: usize, y: usize) -> u64 {
        let pair = u128::from(self.word(x / 64 + 1, y)) << 64 | u128::from(self.word(x / 64, y));
        (pair >> (x % 64)) as u64
    }

    /// Flips some of the 64 cells from (`x`, `y`) rightwards.
    pub fn flip(&mut self, x: usize, y: usize, cells: u64) {
        let pair = u128::from(cells) << (x % 64);
        self.0[x / 64][y % 8][y / 8] ^= pair as u64;
        self.0[x / 64 + 1][y % 8][y / 8] ^= (pair >> 64) as u64;
    }

    pub fn clear(&mut self) {
        self.0.as_flattened_mut().as_flattened_mut().fill(0);
    }

    /// The square whose top-left patch is (`x`, `y`).
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, x: usize, y: usize) -> [Bits<S>; 8] {
        let (strip, shift, y) = (x / 8 % 8, x as u32 % 8 * 8, y % PATCHES);
        let mut square = [Bits::splat(simd, 0); 8];
        for (at, rows) in square.iter_mut().enumerate() {
            let left = Bits::from_slice(simd, &self.0[strip][at][y..y + 8]);
            let right = Bits::from_slice(simd, &self.0[strip + 1][at][y..y + 8]);
            *rows = left >> shift | (right << 8) << (56 - shift);
        }
        square
    }

    /// Writes the cells of a square that are set in `mask`, which is the same for each vector.
    #[inline(always)]
    pub fn store<S: Simd>(&mut self, x: usize, y: usize, square: &[Words; 8], mask: Bits<S>) {
        let (strip, shift, y, simd) = (x / 8 % 8, x as u32 % 8 * 8, y % PATCHES, mask.token());
        let masks = [mask << shift, (mask >> 8) >> (56 - shift)];
        for (at, rows) in square.iter().enumerate() {
            let rows = rows.load(simd);
            for (side, new) in [rows << shift, (rows >> 8) >> (56 - shift)].into_iter().enumerate()
            {
                let stored = &mut self.0[strip + side][at][y..y + 8];
                (Bits::from_slice(simd, stored) & !masks[side] | new).store_slice(stored);
            }
        }
    }
}
