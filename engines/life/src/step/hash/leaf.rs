//! Squares of 32 by 32 cells, and the base case: four of them run in vector registers.

use super::{
    pages::prefetch,
    store::{Content, Quad},
    table::{Key, PART_MASK},
};
use crate::{
    Block,
    logic::{Job, Logic, Words},
    square::step,
};
use bytemuck::{Pod, Zeroable};
use fearless_simd::Simd;
use std::array;

/// Row `y` is at `[y % 8][y / 8]`, so that most rows have their neighbours in the same lane of
/// the next vector.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Leaf([[u32; 4]; 8]);

impl Leaf {
    pub fn quarters(block: &Block) -> [Self; 4] {
        array::from_fn(|quarter| {
            let row = |y: usize| (block[quarter / 2 * 32 + y] >> (quarter % 2 * 32)) as u32;
            Self(array::from_fn(|at| array::from_fn(|lane| row(8 * lane + at))))
        })
    }

    pub fn block(quarters: [&Self; 4]) -> Block {
        let vectors: [Words; 8] = array::from_fn(|at| Self::rows(quarters, at));
        array::from_fn(|y| vectors[y % 8].0[y / 8])
    }

    /// Every eighth row of four leaves, from row `at` on.
    #[inline(always)]
    fn rows(quarters: [&Self; 4], at: usize) -> Words {
        let mut rows = [0; 8];
        for (lane, row) in rows.iter_mut().enumerate() {
            let (west, east) = (quarters[lane / 4 * 2], quarters[lane / 4 * 2 + 1]);
            *row = u64::from(west.0[at][lane % 4]) | u64::from(east.0[at][lane % 4]) << 32;
        }
        Words(rows)
    }

    /// How many of its cells are not in `other`.
    pub fn count_without(&self, other: &Self) -> u32 {
        let pairs = self.words().iter().zip(other.words());
        pairs.map(|(ours, theirs)| (ours & !theirs).count_ones()).sum()
    }

    fn words(&self) -> &[u64; 16] {
        bytemuck::cast_ref(self)
    }
}

impl Content for Leaf {
    const IS_ITS_KEY: bool = false;

    /// A sum of products of pairs of words, each offset by a constant of its own.
    #[inline]
    fn key(&self) -> Key {
        let (mut digest, mut offset) = (0u128, 0x2545_F491_4F6C_DD1Du64);
        let mut mixed = |word: u64| {
            offset = (offset ^ offset >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9);
            u128::from(word ^ offset)
        };
        for pair in self.words().chunks_exact(2) {
            digest = digest.wrapping_add(mixed(pair[0]) * mixed(pair[1]));
        }
        bytemuck::cast::<_, Key>(digest).map(|part| part & PART_MASK)
    }

    #[inline]
    fn is(&self, other: &Self) -> bool {
        self.words().iter().zip(other.words()).fold(0, |differ, (a, b)| differ | a ^ b) == 0
    }
}

/// Takes each square of four leaves to its middle, up to 16 generations later.
pub(super) struct Middles<'a> {
    pub leaves: &'a [Leaf],
    pub squares: &'a [Quad],
    pub middles: &'a mut [Leaf],
    pub generations: usize,
    pub odd: bool,
}

impl Job for Middles<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S, logic: impl Logic) {
        let lines: &[Words] = bytemuck::cast_slice(self.leaves);
        for (position, (square, middle)) in self.squares.iter().zip(self.middles).enumerate() {
            for &later in self.squares.get(position + 2).into_iter().flatten() {
                prefetch(lines, 2 * later as usize);
                prefetch(lines, 2 * later as usize + 1);
            }
            let quarters = square.map(|id| &self.leaves[id as usize]);
            let mut cells = [Words::default().load(simd); 8];
            for (at, rows) in cells.iter_mut().enumerate() {
                *rows = Leaf::rows(quarters, at).load(simd);
            }
            for generation in 0..self.generations {
                cells = step(&logic, cells, self.odd ^ (generation % 2 == 1));
            }
            for (kept, rows) in middle.0.iter_mut().zip(cells) {
                let Words([_, _, a, b, c, d, _, _]) = (rows >> 16).into();
                *kept = [a as u32, b as u32, c as u32, d as u32];
            }
        }
    }
}
