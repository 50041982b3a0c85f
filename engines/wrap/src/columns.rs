//! Measuring a batch once, so that a break is found without looking at the words before it.

use crate::blocks::{BLOCK, below, between, equal, load};
use fearless_simd::prelude::*;
use unicode_width::UnicodeWidthStr;

/// One bit for each of 64 bytes of text.
#[derive(Clone, Copy)]
struct Block {
    /// Each word and space has as many of its bits set as it takes columns.
    columns: u64,
    spaces: u64,
    columns_before: usize,
}

/// Where a text's spaces are, and how many columns precede each.
#[derive(Default)]
pub struct Columns {
    blocks: Vec<Block>,
    /// The blocks that hold characters which may take more or less than one column, with their bits.
    unusual: Vec<(usize, u64)>,
}

impl Columns {
    #[inline(always)]
    pub fn measure<S: Simd>(&mut self, simd: S, text: &[u8]) {
        self.blocks.clear();
        self.unusual.clear();
        for at in (0..=text.len()).step_by(BLOCK) {
            let bytes = load(simd, text, at);
            let (unusual, accents) = unusual_characters(simd, text, at);
            let columns = !between(bytes, 0x80, 0xbf) & !accents;
            self.blocks.push(Block { columns, spaces: equal(bytes, b' '), columns_before: 0 });
            if unusual != 0 {
                self.unusual.push((at, unusual));
            }
        }
        if !self.unusual.is_empty() {
            self.measure_unusual_words(as_text(text));
        }
        let mut total = 0;
        for block in &mut self.blocks {
            block.columns_before = total;
            total += block.columns.count_ones() as usize;
        }
    }

    fn measure_unusual_words(&mut self, text: &str) {
        let mut end: usize = 0;
        for index in 0..self.unusual.len() {
            let (at, bits) = self.unusual[index];
            while let unmeasured @ 1.. = bits & !below(end.saturating_sub(at)) {
                let inside = at + unmeasured.trailing_zeros() as usize;
                let start = self.last_space(0, inside).map_or(0, |space| space + 1);
                end = self.next_space(inside).unwrap_or(text.len());
                // No word takes more columns than bytes.
                let width = text[start..end].width();
                for index in start / BLOCK..=end / BLOCK {
                    let before = |place: usize| below(place.saturating_sub(index * BLOCK));
                    let columns = &mut self.blocks[index].columns;
                    let word = before(end) & !before(start);
                    *columns = *columns & !word | word & before(start + width);
                }
            }
        }
    }

    /// The columns before byte `at`. It is exact at the start and the end of a word.
    #[inline(always)]
    pub fn before(&self, at: usize) -> usize {
        let block = &self.blocks[at / BLOCK];
        block.columns_before + (block.columns & below(at % BLOCK)).count_ones() as usize
    }

    /// The last space from `start` on with at most `limit` columns before it. The text must be
    /// wider than `limit`.
    #[inline(always)]
    pub fn last_space_within(&self, start: usize, limit: usize) -> Option<usize> {
        // A byte adds at most one column, so no step goes too far, and in ASCII one is enough.
        let mut at = start;
        while let short @ 1.. = limit + 1 - self.before(at) {
            at += short;
        }
        self.last_space(start, at - 1)
    }

    /// The last space from `start` to `end`, both included.
    #[inline(always)]
    pub fn last_space(&self, start: usize, end: usize) -> Option<usize> {
        let mut index = end / BLOCK;
        let mut spaces = self.blocks[index].spaces & below(end % BLOCK + 1);
        while spaces == 0 && index > start / BLOCK {
            index -= 1;
            spaces = self.blocks[index].spaces;
        }
        Some(index * BLOCK + spaces.checked_ilog2()? as usize).filter(|&space| space >= start)
    }

    #[inline(always)]
    pub fn next_space(&self, start: usize) -> Option<usize> {
        self.spaces(start).next()
    }

    /// The spaces from `start` on.
    #[inline(always)]
    pub fn spaces(&self, start: usize) -> Spaces<'_> {
        let index = start / BLOCK;
        let bits = self.blocks[index].spaces & !below(start % BLOCK);
        Spaces { blocks: &self.blocks, index, bits }
    }
}

pub struct Spaces<'a> {
    blocks: &'a [Block],
    index: usize,
    bits: u64,
}

impl Iterator for Spaces<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.bits == 0 {
            self.index += 1;
            self.bits = self.blocks.get(self.index)?.spaces;
        }
        let place = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(self.index * BLOCK + place)
    }
}

/// The first bytes of all characters but those that surely take one column: most of Latin, Greek
/// and Cyrillic, and the common dashes and quotes. The common combining accents, which take none,
/// come second.
#[inline(always)]
fn unusual_characters<S: Simd>(simd: S, text: &[u8], at: usize) -> (u64, u64) {
    let first = load(simd, text, at);
    let usual = between(first, 0xc3, 0xcb) | between(first, 0xce, 0xd1);
    let others = between(first, 0xc2, 0xff) & !usual;
    if others == 0 {
        return (0, 0);
    }
    let (second, third) = (load(simd, text, at + 1), load(simd, text, at + 2));
    let signs = equal(first, 0xc2) & !equal(second, 0xad);
    let punctuation = equal(first, 0xe2) & equal(second, 0x80) & between(third, 0x90, 0xa7);
    let accents = equal(first, 0xcc);
    (others & !(signs | punctuation | accents), accents)
}

/// A stretch of a batch as text.
pub fn as_text(bytes: &[u8]) -> &str {
    simdutf8::basic::from_utf8(bytes).expect("a batch is only cut between characters")
}
