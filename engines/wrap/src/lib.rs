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
//! with single spaces, unless the line stays `verbatim`; `columns` measures them into two bitmaps;
//! `fill` finds the breaks in those, alone or through `optimal`; `lines` writes the result.
//! `wrapper` joins these stages, and `stream` runs several wrappers on a long text.
//!
//! The crate knows no file, encoding or terminal.

mod batch;
mod blocks;
mod columns;
mod fill;
mod lines;
mod margin;
mod optimal;
mod paragraphs;
mod split;
mod stream;
#[cfg(test)]
mod tests;
mod verbatim;
mod wrapper;

pub use stream::wrap_stream;

use std::io;
use wrapper::{Rest, Wrapper};

/// The most bytes held back for lines that are not full yet. Only a flood of characters that take
/// no columns comes near it.
pub const MAX_HELD_BYTES: usize = 4 << 20;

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
    #[error("cannot write the result")]
    Write(#[from] io::Error),
}

/// Wraps a whole text. Its lines end in LF.
pub fn wrap(text: &str, options: Options) -> Result<String, Error> {
    let mut wrapped = Vec::new();
    Wrapper::new(options).write(text, Rest::None, &mut wrapped)?;
    Ok(String::from_utf8(wrapped).expect("text is only cut between characters"))
}
