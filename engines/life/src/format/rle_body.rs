//! Reading RLE's cells. Short runs, which are nearly all of a soup, go 64 bytes at a time.

use super::{Draft, Fault, MAX_BLOCKS, ReadError, take_line};
use crate::{Cells, CellsBuilder, Coord, MAX_COORD, Point, Rect};
use fearless_simd::{Simd, dispatch, mask8x64, prelude::*, u8x64, u16x32, u32x16, u64x8};

/// The farthest that one cell can be from another.
const MAX_SPAN: Coord = 2 * MAX_COORD + 1;
/// A live run of this many words is made of shared blocks, so a few digits cannot take gigabytes.
const LONG_RUN: Coord = 256;

/// Reads cells into the draft, and returns the text after the closing `!`.
pub(super) fn read<'a>(draft: &mut Draft, body: &'a str) -> Result<&'a str, ReadError> {
    let (mut pen, mut at) = (Pen::default(), 0);
    let bytes = body.as_bytes();
    let trailer = loop {
        at += dispatch!(draft.level, simd => short_runs(simd, &bytes[at..], &mut pen));
        let item = &body[at..];
        let (count, mut rest) = read_count(item).map_err(|fault| draft.error(item, fault))?;
        let Some(tag) = rest.chars().next() else {
            if count.is_some() {
                return Err(draft.error(item, Fault::Count));
            }
            break rest;
        };
        let mut length = tag.len_utf8();
        let state = match tag {
            'b' | '.' => Some(0),
            'p'..='y' if rest[1..].starts_with(|next| matches!(next, 'A'..='X')) => {
                length = 2;
                Some(24 * (tag as u32 - 'o' as u32) + u32::from(rest.as_bytes()[1] - b'@'))
            }
            'o'..='y' => Some(1),
            'A'..='X' => Some(tag as u32 - '@' as u32),
            '$' => {
                pen.next_row(count.unwrap_or(1)).map_err(|fault| draft.error(item, fault))?;
                None
            }
            '!' | '#' if count.is_some() => return Err(draft.error(item, Fault::Count)),
            '!' => break &rest[1..],
            '#' => {
                draft.add_marked_note(take_line(&mut rest).trim_end())?;
                length = 0;
                None
            }
            _ if tag.is_whitespace() => {
                length = rest.len() - rest.trim_start().len();
                None
            }
            _ => return Err(draft.error(rest, Fault::RleCharacter(tag))),
        };
        if let Some(state) = state {
            let drawn = draft.is_alive(state).and_then(|alive| pen.run(alive, count.unwrap_or(1)));
            drawn.map_err(|fault| draft.error(item, fault))?;
        }
        draft.check_size(&pen.cells, item)?;
        at = body.len() - rest.len() + length;
    };
    pen.flush();
    draft.set_cells(pen.cells)?;
    for run in pen.long_runs {
        draft.pattern.cells = draft.pattern.cells.with(&Cells::filled(run));
        if draft.pattern.cells.block_count() > MAX_BLOCKS {
            return Err(draft.error(body, Fault::TooManyCells));
        }
    }
    Ok(trailer)
}

/// The count at the start of `text`, if any, and the rest. A line end may break a count.
fn read_count(text: &str) -> Result<(Option<Coord>, &str), Fault> {
    let (mut count, mut rest) = (None::<Coord>, text);
    while let Some(digit @ b'0'..=b'9') = rest.bytes().next() {
        let longer = count.unwrap_or(0) * 10 + Coord::from(digit - b'0');
        count = Some(if longer <= MAX_SPAN { longer } else { return Err(Fault::TooFar) });
        let after = &rest[1..];
        rest = after.trim_start();
        let gap = &after[..after.len() - rest.len()];
        if !gap.is_empty()
            && !gap.contains(['\n', '\r'])
            && rest.starts_with(|c: char| c.is_ascii_digit())
        {
            return Err(Fault::Count);
        }
    }
    if count == Some(0) { Err(Fault::Count) } else { Ok((count, rest)) }
}

/// Writes rows of cells from left to right.
#[derive(Default)]
struct Pen {
    cells: CellsBuilder,
    y: Coord,
    /// Which 64 cells of the row `word` holds.
    column: Coord,
    word: u64,
    /// How many cells of `word` are written.
    filled: u32,
    /// These are not among `cells`.
    long_runs: Vec<Rect>,
    /// The words in all of them.
    long_words: Coord,
}

impl Pen {
    /// Appends `length` cells, at most 64.
    #[inline(always)]
    fn push(&mut self, bits: u64, length: u32) {
        self.word |= bits << self.filled;
        if self.filled + length >= 64 {
            self.flush();
            (self.word, self.column) = (bits.unbounded_shr(64 - self.filled), self.column + 1);
        }
        self.filled = (self.filled + length) % 64;
    }

    fn flush(&mut self) {
        if self.word != 0 {
            self.cells.block_mut(Point::new(self.column, self.y >> 6))[(self.y & 63) as usize] =
                self.word;
        }
    }

    fn run(&mut self, alive: bool, length: Coord) -> Result<(), Fault> {
        if 64 * self.column + length > MAX_SPAN {
            return Err(Fault::TooFar);
        }
        let (words, rest) = (length >> 6, (length & 63) as u32);
        if alive && words >= LONG_RUN {
            let start = Point::new(64 * self.column + Coord::from(self.filled), self.y);
            self.long_runs.push(Rect::new(start, 64 * words, 1));
            self.long_words += words;
            if self.long_words > (64 * MAX_BLOCKS).into() {
                return Err(Fault::TooManyCells);
            }
        }
        if words >= if alive { LONG_RUN } else { 1 } {
            self.flush();
            (self.word, self.column) = (0, self.column + words);
        } else {
            (0..words).for_each(|_| self.push(u64::MAX, 64));
        }
        self.push(u64::from(alive) * ((1 << rest) - 1), rest);
        Ok(())
    }

    fn next_row(&mut self, rows: Coord) -> Result<(), Fault> {
        self.flush();
        (self.y, self.column, self.word, self.filled) = (self.y + rows, 0, 0, 0);
        if self.y > MAX_SPAN { Err(Fault::TooFar) } else { Ok(()) }
    }
}

/// Reads line ends and runs of up to 8 cells for as long as there are only such. Returns their bytes.
#[inline(always)]
fn short_runs<S: Simd>(simd: S, text: &[u8], pen: &mut Pen) -> usize {
    let lengths_to_bits =
        u8x64::from_fn(simd, |length| (1u32 << (length % 16).min(8)).wrapping_sub(1) as u8);
    let mut read = 0;
    while let Some(chunk) = text[read..].first_chunk::<64>() {
        let bytes = u8x64::load_array_ref(simd, chunk);
        let (alive, dead, digit) =
            (bytes.simd_eq(b'o'), bytes.simd_eq(b'b'), (bytes - b'1').simd_lt(8));
        let tags = (alive | dead).to_bitmask();
        let line_ends = (bytes.simd_eq(b'\n') | bytes.simd_eq(b'\r')).to_bitmask();
        let counts = digit.to_bitmask() & tags >> 1;
        let usable = (tags | counts | line_ends).trailing_ones();
        if usable == 0 {
            break;
        }

        // Each tag becomes the bits and the length of its run, and every other byte nothing.
        let zero = u8x64::splat(simd, 0);
        let counted = mask8x64::from_bitmask(simd, counts << 1);
        let lengths = counted.select(bytes.rotate_elements_right::<1>() - b'0', zero + 1);
        let lengths =
            mask8x64::from_bitmask(simd, tags & u64::MAX >> (64 - usable)).select(lengths, zero);
        let bits = alive.select(lengths_to_bits.swizzle_dyn_within_blocks(lengths), zero);

        // Joins neighbouring runs in lanes twice as wide, until eight bytes' runs share a word.
        macro_rules! joined {
            ($bits:ident, $lengths:ident, $wider:ty, $half:literal) => {{
                let (bits, lengths) = ($bits.bitcast::<$wider>(), $lengths.bitcast::<$wider>());
                let low = (1 << $half) - 1;
                (
                    bits & low | (bits >> $half) << (lengths & low),
                    (lengths & low) + (lengths >> $half),
                )
            }};
        }
        let (bits, lengths) = joined!(bits, lengths, u16x32<S>, 8u32);
        let (bits, lengths) = joined!(bits, lengths, u32x16<S>, 16u32);
        let (bits, lengths) = joined!(bits, lengths, u64x8<S>, 32u32);
        for (bits, length) in bits.to_array().into_iter().zip(lengths.to_array()) {
            pen.push(bits, length as u32);
        }
        read += usable as usize;
        // A count in the last byte belongs to the next chunk.
        if usable < 63 || pen.cells.block_count() > MAX_BLOCKS {
            break;
        }
    }
    read
}
