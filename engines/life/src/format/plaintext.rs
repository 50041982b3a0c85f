//! Plaintext (`.cells`): a picture, with comments behind `!`.

use super::{Draft, Fault, ReadError, WriteError, draft::Note, lines, rle::bands, write_notes};
use crate::{CellsBuilder, Coord, Pattern, Point, geometry::set_bits};
use std::io::Write;

/// The most cells in the rectangle around a pattern that is written.
const MAX_AREA: Coord = 1 << 30;

pub(super) fn read(draft: &mut Draft) -> Result<(), ReadError> {
    let (mut cells, mut y, mut started) = (CellsBuilder::default(), 0, false);
    // A pasted picture may be indented as a whole.
    let indent_of = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let rows = lines(draft.text)
        .filter(|line| line.trim_start().starts_with(|first| !matches!(first, '!' | '#')));
    let indent = rows.map(indent_of).min().unwrap_or(0);
    for line in lines(draft.text).map(|line| line[indent.min(indent_of(line))..].trim_end()) {
        let notes = &draft.pattern.notes;
        if let Some(comment) = line.trim_start().strip_prefix('!') {
            match comment.trim_start().split_once(':') {
                Some(("Name", name)) if notes.name.is_none() => draft.add_note(Note::Name, name),
                Some(("Author", author)) if notes.author.is_none() => {
                    draft.add_note(Note::Author, author)
                }
                _ => draft.add_note(Note::Comment, comment),
            }?;
        } else if line.starts_with('#')
            && !started
            && line.contains(|c: char| !matches!(c, '#' | '.' | ' '))
        {
            draft.add_marked_note(line)?;
        } else {
            draft.add_picture_row(&mut cells, line, Point::new(0, y))?;
            started |= !line.is_empty();
            y += 1;
        }
    }
    if !started && !draft.text.trim_start().starts_with('!') {
        return Err(draft.error(draft.text, Fault::Empty));
    }
    draft.set_cells(cells)
}

pub(super) fn write(pattern: &Pattern, out: &mut dyn Write) -> Result<(), WriteError> {
    let bounds = pattern.cells.bounds().unwrap_or_default();
    if bounds.width.saturating_mul(bounds.height) > MAX_AREA {
        return Err(WriteError::TooLarge);
    }
    write_notes(&pattern.notes, ["!Name: ", "!Author: ", "!"], out)?;
    if pattern.cells.is_empty() {
        return Ok(writeln!(out, ".")?);
    }
    let (mut y, mut line) = (bounds.y, Vec::new());
    for band in bands(&pattern.cells).chunk_by(|a, b| a.0.y == b.0.y) {
        for row in 0..64 {
            line.clear();
            for (corner, block) in band {
                for x in set_bits(block[row]) {
                    line.resize((corner.x + x as Coord - bounds.x) as usize, b'.');
                    line.push(b'O');
                }
            }
            if !line.is_empty() {
                let this_y = band[0].0.y + row as Coord;
                (y..this_y).try_for_each(|_| out.write_all(b".\n"))?;
                line.push(b'\n');
                out.write_all(&line)?;
                y = this_y + 1;
            }
        }
    }
    Ok(())
}
