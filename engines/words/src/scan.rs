//! Finding words 64 bytes at a time.
//!
//! The vector code only finds *runs* of bytes that could be in a word: ASCII letters, digits,
//! apostrophes and all that is not ASCII. Nearly every run is a spelling that the table already
//! holds. The Unicode rules are applied to the others.

use crate::{
    spellings::{GROUP, Key, Seen, Spellings},
    word,
};
use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x64};
use std::ops::Range;

const BLOCK: usize = 64;
/// Runs are listed for this many bytes and then looked up, which keeps both loops tight.
const STRETCH: usize = 32 * BLOCK;

/// Adds the words of `text`, which starts at `offset` in the whole text and is under 4 GiB.
pub fn add_words(level: Level, text: &str, offset: u64, spellings: &mut Spellings) {
    dispatch!(level, simd => add_runs(simd, text, offset, spellings));
}

#[inline(always)]
fn add_runs<S: Simd>(simd: S, text: &str, offset: u64, spellings: &mut Spellings) {
    let bytes = text.as_bytes();
    let (blocks, tail) = bytes.as_chunks::<BLOCK>();
    // The padding ends the last run.
    let mut last_block = [0; BLOCK];
    last_block[..tail.len()].copy_from_slice(tail);

    // The starts and ends of runs, in turn.
    let mut edges = [0; STRETCH + 2 * BLOCK];
    let (mut listed, mut in_run) = (0, 0);
    for first in (0..=blocks.len()).step_by(STRETCH / BLOCK) {
        for index in first..(first + STRETCH / BLOCK).min(blocks.len() + 1) {
            let inside = run_bytes(simd, blocks.get(index).unwrap_or(&last_block));
            let changes = inside ^ (inside << 1 | in_run);
            in_run = inside >> 63;
            listed += list_bits(simd, changes, (index * BLOCK) as u32, &mut edges[listed..]);
        }
        let (runs, unfinished) = edges[..listed].as_chunks::<2>();
        for group in runs.chunks(GROUP) {
            let key =
                |&[start, end]: &[u32; 2]| Key::at(bytes, start as usize, (end - start) as usize);
            let mut missed = spellings.count_at_home(group.iter().map(key));
            while missed != 0 {
                let [start, end] = group[missed.trailing_zeros() as usize];
                add_run(text, start as usize..end as usize, offset, spellings);
                missed &= missed - 1;
            }
        }
        (edges[0], listed) = unfinished.first().map_or((0, 0), |&start| (start, 1));
    }
}

#[inline(always)]
fn run_bytes<S: Simd>(simd: S, block: &[u8; BLOCK]) -> u64 {
    let bytes = u8x64::load_array_ref(simd, block);
    let letters = ((bytes | 0x20) - b'a').simd_lt(26);
    let digits = (bytes - b'0').simd_lt(10);
    (letters | digits | bytes.simd_eq(b'\'') | bytes.simd_ge(0x80)).to_bitmask()
}

/// Writes `base` plus the place of each set bit, and gives their number. It overwrites a whole
/// block of `places`.
#[inline(always)]
fn list_bits<S: Simd>(simd: S, bits: u64, base: u32, places: &mut [u32]) -> usize {
    let all = u8x64::from_fn(simd, |place| place as u8);
    let (low, high) = simd.widen_u8x64(all.compress(mask8x64::from_bitmask(simd, bits)));
    let ((a, b), (c, d)) = (simd.widen_u16x32(low), simd.widen_u16x32(high));
    for (quarter, out) in [a, b, c, d].into_iter().zip(places[..BLOCK].as_chunks_mut().0) {
        (quarter + base).store_array(out);
    }
    bits.count_ones() as usize
}

#[inline(never)]
fn add_run(text: &str, run: Range<usize>, offset: u64, spellings: &mut Spellings) {
    let known = match Key::at(text.as_bytes(), run.start, run.len()) {
        Some(key) => spellings.count_again(key),
        None => spellings.count_long_again(&text[run.clone()]),
    };
    if !known {
        for (at, word) in word::words(&text[run.clone()]) {
            spellings.add(word, Seen { count: 1, first: offset + (run.start + at) as u64 });
        }
    }
}
