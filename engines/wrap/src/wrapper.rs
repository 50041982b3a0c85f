//! The stages of wrapping, joined.

use crate::{
    Error, MAX_HELD_BYTES, Options,
    columns::Columns,
    fill::{Filler, Written},
    lines::Lines,
    optimal::Breaks,
    paragraphs::Paragraphs,
};
use fearless_simd::Level;
use std::io::Write;

/// Input is taken this many bytes at a time, so that all stages work in the cache.
pub const BATCH: usize = 32 << 10;

/// What comes after a piece of text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rest {
    Follows,
    None,
}

/// Wraps a text of any length in bounded memory.
pub struct Wrapper {
    pub level: Level,
    options: Options,
    paragraphs: Paragraphs,
    columns: Columns,
    breaks: Breaks,
    buffer: Vec<u8>,
    written: Written,
    /// How much text the last batch left over.
    held: usize,
}

impl Wrapper {
    pub fn new(options: Options) -> Self {
        let (level, paragraphs) = (Level::new(), Paragraphs::new(options.width));
        let (columns, breaks, buffer, written, held) = Default::default();
        Self { level, options, paragraphs, columns, breaks, buffer, written, held }
    }

    /// Whether a block of code may be open at some place in `piece`, if that comes next.
    pub fn may_meet_code(&self, piece: &str) -> bool {
        self.paragraphs.may_meet_code(piece)
    }

    /// Takes a short piece, to be written with the next.
    pub fn hold(&mut self, text: &str) {
        self.paragraphs.read(self.level, text);
    }

    /// Takes the next piece, which may end anywhere, and writes the finished lines.
    pub fn write(&mut self, mut text: &str, rest: Rest, out: &mut dyn Write) -> Result<(), Error> {
        let Self { level, options, written, .. } = *self;
        let Self { paragraphs, columns, breaks, buffer, held, .. } = self;
        let lines = Lines { align: options.align, buffer, out };
        let mut filler = Filler { options, columns, breaks, lines, written };
        loop {
            let piece;
            (piece, text) = text.split_at(text.floor_char_boundary(BATCH));
            paragraphs.read(level, piece);
            if text.is_empty() && rest == Rest::None {
                paragraphs.finish(level);
            }
            // What is held is measured again, so it waits for enough new text to pay for that.
            let batch = &mut paragraphs.batch;
            if !batch.open || batch.paragraphs.len() > 1 || batch.text.len() >= *held + *held / 8 {
                let used = filler.fill(level, batch)?;
                batch.forget(used);
                *held = batch.text.len();
            }
            if *held > MAX_HELD_BYTES {
                return Err(Error::LineTooLarge);
            }
            if text.is_empty() {
                self.written = filler.written;
                return Ok(filler.lines.flush()?);
            }
        }
    }
}
