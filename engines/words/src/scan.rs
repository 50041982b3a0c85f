//! Finding words 64 bytes at a time.
//!
//! The vector code only finds *runs* of bytes that could be in a word: ASCII letters, digits,
//! apostrophes and all that is not ASCII. Nearly every run is a spelling that the table already
//! holds. The Unicode rules are applied to the others.

use crate::{
    spellings::{Key, Spellings},
    word,
};
use fearless_simd::{Level, dispatch, prelude::*, u8x64};

const BLOCK: usize = 64;
/// Runs are listed for this many bytes and then looked up, which keeps both loops tight.
const STRETCH: usize = 32 * BLOCK;

/// Adds the words of `text`, which starts at `offset` in the whole text.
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
            listed += list_bits(changes, (index * BLOCK) as u32, &mut edges[listed..]);
        }
        let (runs, unfinished) = edges[..listed].as_chunks::<2>();
        for &[start, end] in runs {
            let (start, end) = (start as usize, end as usize);
            if !Key::at(bytes, start, end - start).is_some_and(|key| spellings.count_again(key)) {
                add_slowly(&text[start..end], offset + start as u64, spellings);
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

/// Writes `base` plus the place of each set bit, and gives their number. It writes in whole
/// groups, past that number, because a loop of an unforeseeable length costs more.
#[inline(always)]
fn list_bits(mut bits: u64, base: u32, places: &mut [u32]) -> usize {
    let count = bits.count_ones() as usize;
    for group in places[..BLOCK].as_chunks_mut::<32>().0 {
        for place in group {
            *place = base + bits.trailing_zeros();
            bits &= bits.wrapping_sub(1);
        }
        if bits == 0 {
            break;
        }
    }
    count
}

#[cold]
fn add_slowly(run: &str, offset: u64, spellings: &mut Spellings) {
    if !spellings.count_long_again(run) {
        for (at, word) in word::words(run) {
            spellings.add(word, offset + at as u64);
        }
    }
}
