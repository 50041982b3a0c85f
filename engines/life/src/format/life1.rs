//! Life 1.05, which places pictures, and Life 1.06, which lists coordinates.

use super::{Draft, ReadError, draft::Position, written_lines};
use crate::{CellsBuilder, Point};

pub(super) fn opens_block(line: &str) -> bool {
    line.starts_with("#P ")
}

pub(super) fn read_blocks(draft: &mut Draft) -> Result<(), ReadError> {
    let mut next_row = Point::ORIGIN;
    read(draft, |draft, cells, line| {
        if let Some(corner) = line.strip_prefix("#P") {
            next_row = if corner.is_empty() { Point::ORIGIN } else { draft.point(corner)? };
        } else {
            draft.add_picture_row(cells, line, next_row)?;
            next_row.y += 1;
        }
        Ok(())
    })
}

pub(super) fn read_coordinates(draft: &mut Draft) -> Result<(), ReadError> {
    read(draft, |draft, cells, line| {
        cells.add_rows(draft.point(line)?, &[1]);
        draft.check_size(cells, line)
    })
}

/// Handles the notes and the rule, and gives the other lines to `read_line`.
fn read(
    draft: &mut Draft,
    mut read_line: impl FnMut(&Draft, &mut CellsBuilder, &str) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut cells = CellsBuilder::default();
    for line in written_lines(draft.text) {
        let (mark, rest) = line.split_once([' ', '\t']).unwrap_or((line, &line[line.len()..]));
        match mark {
            _ if mark.eq_ignore_ascii_case("#Life") => {}
            "#R" => draft.set_rule(rest.trim())?,
            _ if mark.starts_with('#') && mark != "#P" => draft.add_marked_note(line)?,
            _ => read_line(draft, &mut cells, line)?,
        }
    }
    draft.position = Position::Stored(Point::ORIGIN);
    draft.set_cells(cells)
}
