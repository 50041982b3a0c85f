//! Pattern files, as text. The format is recognised by content when reading.

mod draft;
mod error;
mod life1;
mod macrocell;
mod plaintext;
mod rle;
mod rle_body;
#[cfg(test)]
mod tests;

pub use error::{Fault, ReadError, WriteError};

use crate::{Grid, Notes, Pattern, Rule};
use draft::Draft;
use fearless_simd::Level;
use std::io::{self, Write};

/// The most blocks of 64 by 64 cells that are read or written one by one: 1 GiB of them.
pub const MAX_BLOCKS: u64 = 1 << 21;
/// The most nodes of the quadtree that a file may ask for. A line of macrocell is one, and a block
/// that lies far from all others takes one for each doubling of the distance.
pub const MAX_NODES: usize = 1 << 24;
/// The most lines of comment in a file.
pub const MAX_NOTES: usize = 1_000_000;
/// The most bytes of comment in a file.
pub const MAX_NOTE_BYTES: usize = 64 << 20;

/// What the reader of a file wants instead of what the file says.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    /// The rule.
    pub rule: Option<Rule>,
    /// The board. A pattern with no stored position is centred on it.
    pub grid: Option<Grid>,
    /// Whether cells off the board are dropped. Otherwise they are an error.
    pub clip: bool,
}

/// Reads RLE, plaintext, Life 1.05, Life 1.06 or macrocell.
pub fn read(text: &str, overrides: Overrides) -> Result<Pattern, ReadError> {
    read_with(Level::new(), text, overrides)
}

/// [`read`], with the given vector instructions.
fn read_with(level: Level, text: &str, overrides: Overrides) -> Result<Pattern, ReadError> {
    let mut draft = Draft::new(text, overrides, level);
    let mut written = written_lines(text);
    let first = written.clone().next().ok_or_else(|| draft.error(text, Fault::Empty))?;
    let content = written.find(|line| !line.starts_with(['#', '!']));
    let marked = first.split_at_checked(5).filter(|(mark, _)| mark.eq_ignore_ascii_case("#Life"));
    let version = marked.map(|(_, version)| version.trim());
    if first.starts_with("[M2]") {
        macrocell::read(&mut draft)
    } else if content.is_some_and(rle::is_header) {
        rle::read(&mut draft)
    } else if version == Some("1.06") {
        life1::read_coordinates(&mut draft)
    } else if content.is_some_and(rle::is_body) {
        rle::read(&mut draft)
    } else if written.any(rle::is_header) {
        // Pasted from a forum or a letter, with some words before it.
        rle::read(&mut draft)
    } else if version.is_some() || written_lines(text).any(life1::opens_block) {
        life1::read_blocks(&mut draft)
    } else {
        plaintext::read(&mut draft)
    }?;
    draft.finish()
}

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Run-length encoded, with Golly's extension for position and generation.
    Rle,
    /// A picture of `.` and `O`.
    Plaintext,
    /// Golly's compressed quadtree.
    Macrocell,
}

/// Something about a pattern that a format has no place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Loss {
    Rule,
    Board,
    Position,
    Generation,
}

impl Format {
    /// What would be different if the pattern were written and read again.
    pub fn losses(self, pattern: &Pattern) -> Vec<Loss> {
        let corner = pattern.cells.bounds().unwrap_or_default().corner();
        let differences = [
            (Loss::Rule, pattern.rule != Rule::life()),
            (Loss::Board, pattern.grid != Grid::PLANE),
            (Loss::Position, corner != crate::Point::ORIGIN),
            (Loss::Generation, pattern.generation != 0),
        ];
        let lost =
            differences.into_iter().filter(|&(_, differs)| differs && self == Self::Plaintext);
        lost.map(|(loss, _)| loss).collect()
    }

    /// Writes the pattern. If it is too large for the format, nothing is written.
    pub fn write(self, pattern: &Pattern, out: &mut dyn Write) -> Result<(), WriteError> {
        match self {
            Self::Rle => rle::write(pattern, out),
            Self::Plaintext => plaintext::write(pattern, out),
            Self::Macrocell => Ok(macrocell::write(pattern, out)?),
        }
    }
}

/// The lines of a text, however they end, as slices of it.
fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || (!rest.is_empty()).then(|| take_line(&mut rest)))
}

/// The lines that are not blank, trimmed.
fn written_lines(mut rest: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        (!rest.is_empty()).then(|| take_line(&mut rest).trim_end())
    })
}

/// Takes the first line off `text`.
fn take_line<'a>(text: &mut &'a str) -> &'a str {
    let (line, rest) =
        text.split_at(memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len()));
    *text = rest.strip_prefix("\r\n").or_else(|| rest.get(1..)).unwrap_or(rest);
    line
}

/// Writes notes behind the marks for a name, an author and a comment.
fn write_notes(notes: &Notes, marks: [&str; 3], out: &mut dyn Write) -> io::Result<()> {
    let [name, author, comment] = marks;
    let named = notes
        .name
        .iter()
        .map(|text| (name, text))
        .chain(notes.author.iter().map(|text| (author, text)));
    for (mark, text) in named.chain(notes.comments.iter().map(|text| (comment, text))) {
        // A line end inside a note must not start a line of cells.
        for line in text.split(['\n', '\r']) {
            writeln!(out, "{}", format!("{mark}{line}").trim_end())?;
        }
    }
    Ok(())
}
