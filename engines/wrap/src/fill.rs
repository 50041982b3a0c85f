//! Breaking paragraphs into lines.

use crate::{
    Fit, LongWords, Options,
    batch::{Batch, Paragraph},
    columns::{Columns, as_text},
    lines::Lines,
    optimal::Breaks,
    split,
};
use fearless_simd::{Level, dispatch, prelude::*};
use std::io;

/// An unfinished word may get narrower, by at most this many columns, as when emoji join.
const SHRINKAGE: usize = 16;

/// Optimal fit looks this many columns ahead. A longer paragraph is fitted in overlapping parts.
pub const HORIZON: usize = 1 << 18;

/// The part of a paragraph that is not written yet.
struct Remainder<'a> {
    batch: &'a Batch,
    paragraph: &'a Paragraph,
    start: usize,
    /// The columns before `start`.
    origin: usize,
    /// The paragraph's last space; if it is open, how far it may be written.
    end: usize,
    open: bool,
}

/// How much of the current paragraph is written.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Written {
    #[default]
    Nothing,
    Lines,
    PartOfWord,
}

pub struct Filler<'a> {
    pub options: Options,
    pub columns: &'a mut Columns,
    pub breaks: &'a mut Breaks,
    pub lines: Lines<'a>,
    pub written: Written,
}

impl Filler<'_> {
    /// Writes the lines that no later text can change, and gives how many bytes they used up.
    pub fn fill(&mut self, level: Level, batch: &Batch) -> io::Result<usize> {
        dispatch!(level, simd => self.fill_batch(simd, batch))
    }

    #[inline(always)]
    fn fill_batch<S: Simd>(&mut self, simd: S, batch: &Batch) -> io::Result<usize> {
        self.columns.measure(simd, &batch.text);
        for (index, paragraph) in batch.paragraphs.iter().enumerate() {
            let (start, next) = (paragraph.start, batch.paragraphs.get(index + 1));
            let text = &batch.text[start..next.map_or(batch.text.len(), |next| next.start)];
            let open = batch.open && next.is_none();
            if open && (text.is_empty() || batch.awaits_second_line()) {
                return Ok(start);
            }
            if text.is_empty() {
                self.lines.write(batch.margin(paragraph.first).trim_ascii_end(), &[], 0, true)?;
                continue;
            }
            let end = start + if open { last_character(text) } else { text.len() - 1 };
            let origin = self.columns.before(start);
            let mut remainder = Remainder { batch, paragraph, start, origin, end, open };
            self.fill_paragraph(&mut remainder)?;
            if open {
                return Ok(remainder.start);
            }
            self.written = Written::Nothing;
        }
        Ok(batch.text.len())
    }

    #[inline(always)]
    fn fill_paragraph(&mut self, text: &mut Remainder) -> io::Result<()> {
        if self.written == Written::PartOfWord && !self.write_long_word(text)? {
            return Ok(());
        }
        let total = self.columns.before(text.end);
        while text.start < text.end {
            let limit = text.origin + self.room(text);
            if text.open && total <= limit + SHRINKAGE {
                break;
            }
            if total <= limit {
                return self.write_words(text, text.end);
            }
            let progressed = match self.columns.last_space_within(text.start, limit) {
                None => self.write_long_word(text)?,
                Some(_) if self.options.fit == Fit::Optimal => self.fit_optimally(text, total)?,
                Some(space) => {
                    let space = if self.options.tie { self.untie(text, space) } else { space };
                    self.write_words(text, space)?;
                    true
                }
            };
            if !progressed {
                break;
            }
        }
        Ok(())
    }

    /// The last break up to `space` that follows no one-letter word, if the line has one.
    fn untie(&self, text: &Remainder, space: usize) -> usize {
        let earlier = |&space: &usize| self.columns.last_space(text.start, space - 1);
        let mut breaks = std::iter::successors(Some(space), earlier);
        breaks.find(|&space| !ends_tied(&text.batch.text[text.start..space])).unwrap_or(space)
    }

    /// Writes the lines up to the paragraph's end, a long word or nearly the horizon. False if
    /// that needs more text.
    #[inline(always)]
    fn fit_optimally(&mut self, text: &mut Remainder, total: usize) -> io::Result<bool> {
        let room = self.options.width.0 - text.paragraph.rest.columns;
        let horizon = HORIZON.max(room);
        if text.open && total <= text.origin + horizon + SHRINKAGE {
            return Ok(false);
        }
        self.breaks.start(self.room(text), room);
        let mut before_long_word = false;
        let mut last = text.start;
        for space in self.columns.spaces(text.start) {
            let column = self.columns.before(space) - text.origin;
            if space > text.end || column > horizon {
                break;
            }
            let tied = self.options.tie && ends_tied(&text.batch.text[text.start..space]);
            if !self.breaks.add_word(space, column, tied) {
                before_long_word = true;
                break;
            }
            last = space;
        }
        self.breaks.choose(!before_long_word);

        // The lines near the horizon are fitted again, with what follows them in view.
        let complete = before_long_word || last == text.end;
        let reliable = if complete { usize::MAX } else { text.origin + horizon - horizon / 8 };
        while let Some(space) = self.breaks.next() {
            self.write_words(text, space)?;
            if text.origin > reliable || !complete && self.breaks.left() == 1 {
                break;
            }
        }
        Ok(true)
    }

    /// Writes the word that `text` starts with, or all that is known of it. False if it goes on.
    fn write_long_word(&mut self, text: &mut Remainder) -> io::Result<bool> {
        let space = self.columns.next_space(text.start).filter(|&space| space <= text.end);
        let end = space.unwrap_or(text.end);
        let word = &text.batch.text[text.start..end];
        match (self.options.long_words, space) {
            (LongWords::Keep, Some(space)) => self.write_words(text, space)?,
            (LongWords::Keep, None) => {
                self.lines.write_part(self.margin(text))?;
                self.lines.write_part(word)?;
                (text.start, self.written) = (end, Written::PartOfWord);
            }
            (LongWords::Split, Some(space)) => {
                let tail = self.write_pieces(text, as_text(word))?;
                text.origin = self.columns.before(space).saturating_sub(tail);
                if tail > self.room(text) {
                    self.write_words(text, space)?;
                }
            }
            (LongWords::Split, None) => {
                self.write_pieces(text, split::finished_graphemes(as_text(word)))?;
            }
        }
        Ok(space.is_some())
    }

    /// Writes all pieces of `word` but the last, which other words may follow, and gives its width.
    fn write_pieces(&mut self, text: &mut Remainder, mut word: &str) -> io::Result<usize> {
        loop {
            let room = self.room(text);
            let piece = split::first_piece(word, room);
            if piece.bytes == word.len() {
                return Ok(piece.columns);
            }
            let slack = room.saturating_sub(piece.columns);
            self.lines.write(self.margin(text), &word.as_bytes()[..piece.bytes], slack, false)?;
            self.written = Written::Lines;
            text.start += piece.bytes;
            word = &word[piece.bytes..];
        }
    }

    /// Writes the words before `space` as a line.
    #[inline(always)]
    fn write_words(&mut self, text: &mut Remainder, space: usize) -> io::Result<()> {
        let end = self.columns.before(space);
        let slack = (text.origin + self.room(text)).saturating_sub(end);
        let words = &text.batch.text[text.start..space];
        self.lines.write(self.margin(text), words, slack, space == text.end)?;
        (text.start, text.origin, self.written) = (space + 1, end + 1, Written::Lines);
        Ok(())
    }

    /// What goes before the next words.
    #[inline(always)]
    fn margin<'t>(&self, text: &Remainder<'t>) -> &'t [u8] {
        match self.written {
            Written::Nothing => text.batch.margin(text.paragraph.first),
            Written::Lines => text.batch.margin(text.paragraph.rest),
            Written::PartOfWord => &[],
        }
    }

    /// How many columns the next words may take.
    #[inline(always)]
    fn room(&self, text: &Remainder) -> usize {
        match self.written {
            Written::Nothing => self.options.width.0 - text.paragraph.first.columns,
            Written::Lines => self.options.width.0 - text.paragraph.rest.columns,
            Written::PartOfWord => 0,
        }
    }
}

/// Where the last character other than a space starts. An open paragraph keeps it, as it tells
/// whether a line ended in a colon.
fn last_character(text: &[u8]) -> usize {
    text.iter().rposition(|byte| !matches!(byte, b' ' | 0x80..=0xbf)).unwrap_or(0)
}

/// Whether the last word is a one-letter preposition or conjunction, perhaps after a bracket or quote.
#[inline(always)]
fn ends_tied(words: &[u8]) -> bool {
    const OPENERS: [&str; 9] = ["(", "[", "\"", "'", "„", "‚", "“", "»", "«"];
    let [before @ .., last] = words else { return false };
    if before.last().is_some_and(u8::is_ascii_alphanumeric)
        || !b"aikosuvz".contains(&last.to_ascii_lowercase())
    {
        return false;
    }
    let mut before = before;
    while let Some(bare) = OPENERS.iter().find_map(|opener| before.strip_suffix(opener.as_bytes()))
    {
        before = bare;
    }
    before.last().is_none_or(|&byte| byte == b' ')
}
