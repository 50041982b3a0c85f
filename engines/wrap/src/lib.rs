//! Streaming text wrapping by terminal columns.
//!
//! ```
//! use hravo_wrap::{Options, Width, wrap};
//!
//! let options = Options::new(Width::new(14).unwrap());
//! assert_eq!(wrap("> Příliš žluťoučký\n> kůň úpěl", options)?, "> Příliš\n> žluťoučký\n> kůň úpěl\n");
//! # Ok::<(), hravo_wrap::Error>(())
//! ```
//!
//! Text passes through in batches. `paragraphs` strips each line's `margin` and joins the words
//! with single spaces; `columns` measures them into two bitmaps; `fill` finds the breaks in those,
//! alone or through `optimal`; `lines` writes the result.
//!
//! The crate knows no file, encoding or terminal.

mod blocks;
mod columns;
mod fill;
mod lines;
mod margin;
mod optimal;
mod paragraphs;
mod split;
#[cfg(test)]
mod tests;

use fearless_simd::Level;
use fill::Filler;
use paragraphs::Paragraphs;
use std::io::{self, Write};

/// The most bytes held back for lines that are not full yet. Only a flood of characters that take
/// no columns comes near it.
pub const MAX_HELD_BYTES: usize = 4 << 20;

/// Input is taken this many bytes at a time, so that all stages work in the cache.
const BATCH: usize = 128 << 10;

/// The length of a line in terminal columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Width(usize);

impl Width {
    /// The greatest width.
    pub const MAX: usize = 1_000_000;

    /// A width from 1 to [`Width::MAX`].
    pub fn new(columns: usize) -> Option<Self> {
        (1..=Self::MAX).contains(&columns).then_some(Self(columns))
    }
}

/// What becomes of a word that is longer than the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LongWords {
    /// It stays whole on a line of its own.
    Keep,
    /// It starts a new line and is cut between graphemes.
    Split,
}

/// How the breaks are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// Each line takes all the words that fit.
    First,
    /// The sum of the squared slack of a paragraph's lines, but for the last, is the least.
    Optimal,
}

/// Where a line's slack goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Nowhere.
    Left,
    /// Before the words.
    Right,
    /// Half of it before the words.
    Center,
    /// Between the words, except on a paragraph's last line.
    Justify,
}

/// How to wrap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The length of a line, margin included.
    pub width: Width,
    /// What becomes of a word that is longer.
    pub long_words: LongWords,
    /// How the breaks are chosen.
    pub fit: Fit,
    /// Where a line's slack goes.
    pub align: Align,
    /// Whether to keep Czech and Slovak one-letter words off the ends of lines.
    pub tie: bool,
}

impl Options {
    /// First fit, aligned left, with long words kept whole.
    pub fn new(width: Width) -> Self {
        Self { width, long_words: LongWords::Keep, fit: Fit::First, align: Align::Left, tie: false }
    }
}

/// Why wrapping stopped.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// See [`MAX_HELD_BYTES`].
    #[error("a line would hold more than the limit of {} MiB", MAX_HELD_BYTES >> 20)]
    LineTooLarge,
    /// The writer failed.
    #[error("cannot write the wrapped text")]
    Write(#[from] io::Error),
}

/// Wraps a whole text.
pub fn wrap(text: &str, options: Options) -> Result<String, Error> {
    let mut wrapped = Vec::new();
    let mut wrapper = Wrapper::new(options, &mut wrapped);
    wrapper.push(text)?;
    wrapper.finish()?;
    Ok(String::from_utf8(wrapped).expect("text is only cut between characters"))
}

/// Wraps a text of any length in bounded memory. Its lines end in LF.
pub struct Wrapper<'a> {
    level: Level,
    paragraphs: Paragraphs,
    filler: Filler<'a>,
    /// How much text the last batch left over.
    held: usize,
}

impl<'a> Wrapper<'a> {
    /// A wrapper that writes to `out`, which needs no buffer.
    pub fn new(options: Options, out: &'a mut dyn Write) -> Self {
        let (paragraphs, filler) = (Paragraphs::new(options.width), Filler::new(options, out));
        Self { level: Level::new(), paragraphs, filler, held: 0 }
    }

    /// Takes the next piece of the text, which may end anywhere, and writes the finished lines.
    pub fn push(&mut self, mut text: &str) -> Result<(), Error> {
        while !text.is_empty() {
            let piece;
            (piece, text) = text.split_at(text.floor_char_boundary(BATCH));
            self.paragraphs.read(self.level, piece);
            // What is held is measured again, so it waits for enough new text to pay for that.
            let batch = &self.paragraphs.batch;
            if batch.paragraphs.len() > 1 || batch.text.len() >= self.held + self.held / 8 {
                self.write_batch()?;
            }
        }
        Ok(())
    }

    /// Writes the last lines.
    pub fn finish(mut self) -> Result<(), Error> {
        self.paragraphs.finish(self.level);
        self.write_batch()
    }

    fn write_batch(&mut self) -> Result<(), Error> {
        let written = self.filler.fill(self.level, &self.paragraphs.batch)?;
        self.paragraphs.batch.forget(written);
        self.held = self.paragraphs.batch.text.len();
        if self.held > MAX_HELD_BYTES { Err(Error::LineTooLarge) } else { Ok(()) }
    }
}
