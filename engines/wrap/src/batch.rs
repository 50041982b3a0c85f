//! The text between reading and writing: words parted by single spaces, and their margins apart.

use crate::{
    blocks::{BLOCK, below, between, equal, load},
    margin::{Place, is_blank},
};
use fearless_simd::{mask8x64, prelude::*, u8x64};
use std::iter;

/// How many bytes of a line are awaited before its margins are decided without the rest.
pub const PATIENCE: usize = 64 << 10;

/// What is written before a line's words.
#[derive(Clone, Copy)]
pub struct Margin {
    /// Its place in [`Batch::margins`].
    start: usize,
    end: usize,
    pub columns: usize,
}

/// A blank or verbatim line is a paragraph with no words, only a margin.
#[derive(Clone, Copy)]
pub struct Paragraph {
    /// Where its words start in [`Batch::text`]. They end where the next paragraph's start.
    pub start: usize,
    pub first: Margin,
    /// Never wider than `first`.
    pub rest: Margin,
    /// Whether its second line, which has not come yet, may change `rest`.
    pub undecided: bool,
}

/// The paragraphs that have been read and not yet written.
#[derive(Default)]
pub struct Batch {
    /// Their words in UTF-8, each followed by one space unless it is unfinished.
    pub text: Vec<u8>,
    pub paragraphs: Vec<Paragraph>,
    /// Whether the last paragraph may still grow.
    pub open: bool,
    margins: Vec<u8>,
    /// Whether the text ends in an unfinished word.
    in_word: bool,
}

impl Batch {
    #[inline(always)]
    pub fn margin(&self, margin: Margin) -> &[u8] {
        &self.margins[margin.start..margin.end]
    }

    /// Whether nothing can be written yet of the last paragraph.
    pub fn awaits_second_line(&self) -> bool {
        let waits = |last: &Paragraph| last.undecided && self.text.len() - last.start <= PATIENCE;
        self.open && self.paragraphs.last().is_some_and(waits)
    }

    /// Drops the finished paragraphs and the first `written` bytes of the text.
    pub fn forget(&mut self, written: usize) {
        let undecided = self.awaits_second_line();
        let open = self.paragraphs.pop().filter(|_| self.open);
        self.paragraphs.clear();
        self.text.drain(..written);
        let unused = open.map_or(self.margins.len(), |open| open.first.start);
        self.margins.drain(..unused);
        let moved =
            |old: Margin| Margin { start: old.start - unused, end: old.end - unused, ..old };
        self.paragraphs.extend(open.map(|open| Paragraph {
            start: 0,
            first: moved(open.first),
            rest: moved(open.rest),
            undecided,
        }));
    }

    #[inline(always)]
    pub fn store_margin(&mut self, line: &str, end: Place) -> Margin {
        let start = self.margins.len();
        self.margins.extend_from_slice(&line.as_bytes()[..end.byte]);
        Margin { start, end: self.margins.len(), columns: end.column }
    }

    /// Stores a margin again, so that it outlasts its own paragraph.
    pub fn store_copy(&mut self, margin: Margin) -> Margin {
        let start = self.margins.len();
        self.margins.extend_from_within(margin.start..margin.end);
        Margin { start, end: self.margins.len(), ..margin }
    }

    /// Stores the margin up to `indent`, padded with spaces to `columns`.
    pub fn store_hanging_margin(&mut self, line: &str, indent: Place, columns: usize) -> Margin {
        let start = self.store_margin(line, indent).start;
        self.margins.extend(iter::repeat_n(b' ', columns - indent.column));
        Margin { start, end: self.margins.len(), columns }
    }

    /// Appends the words from `at` to the end of their line or of `input`, and gives that end.
    #[inline(always)]
    pub fn append_words<S: Simd>(&mut self, simd: S, input: &str, mut at: usize) -> usize {
        loop {
            let bytes = load(simd, input.as_bytes(), at);
            let in_line = (equal(bytes, b'\n') | equal(bytes, b'\r')).trailing_zeros() as usize;
            let suspects = (equal(bytes, 0xc2) | between(bytes, 0xe1, 0xe3)) & below(in_line);
            let wide_blank = first_wide_blank(input, at, suspects);
            let length = wide_blank.map_or(in_line, |(place, _)| place);

            // A line end or a wide blank that stops the block is taken too, as a space.
            let taken = (length + 1).min(BLOCK).min(input.len() - at);
            let blanks = equal(bytes, b' ') | between(bytes, b'\t', b'\r') | !below(length);
            let repeated = blanks & (blanks << 1 | u64::from(!self.in_word)) & below(taken);
            let space = u8x64::splat(simd, b' ');
            let mut words = mask8x64::from_bitmask(simd, blanks).select(space, bytes);
            if repeated != 0 {
                words = words.compress(mask8x64::from_bitmask(simd, !repeated));
            }
            let end = self.text.len() + taken - repeated.count_ones() as usize;
            self.text.extend_from_slice(words.as_array());
            self.text.truncate(end);
            if taken > 0 {
                self.in_word = blanks >> (taken - 1) & 1 == 0;
            }

            at += length;
            match wide_blank {
                Some((_, blank)) => at += blank.len_utf8(),
                None if length < BLOCK => return at,
                None => {}
            }
        }
    }
}

/// The first blank among the characters that start at `at` plus the place of a bit of `suspects`.
#[inline(always)]
fn first_wide_blank(input: &str, at: usize, mut suspects: u64) -> Option<(usize, char)> {
    while suspects != 0 {
        let place = suspects.trailing_zeros() as usize;
        if let Some(blank) = input[at + place..].chars().next().filter(|&c| is_blank(c)) {
            return Some((place, blank));
        }
        suspects &= suspects - 1;
    }
    None
}
