//! RLE: the lines before the cells, and writing.

use super::{
    Draft, Fault, MAX_BLOCKS, ReadError, WriteError,
    draft::{Note, Position},
    rle_body, take_line, write_notes, written_lines,
};
use crate::{Block, Cells, Coord, MAX_COORD, Pattern, Point, Rect, RuleSpec};
use std::io::{self, Write};

/// The longest line that is written.
const LINE: usize = 70;

pub(super) fn is_header(line: &str) -> bool {
    line.strip_prefix(['x', 'X']).is_some_and(|rest| rest.trim_start().starts_with('='))
}

/// Whether a line can only be RLE's cells, and no picture.
pub(super) fn is_body(line: &str) -> bool {
    let cells = line.split_inclusive('!').next().unwrap_or(line);
    cells
        .bytes()
        .all(|byte| matches!(byte, b'0'..=b'9' | b'b' | b'o' | b'$' | b'!' | b' ' | b'.' | b'A'))
        && cells.contains(['b', '$', '!'])
            | (cells.contains('o') && cells.contains(|c: char| c.is_ascii_digit()))
}

pub(super) fn read(draft: &mut Draft) -> Result<(), ReadError> {
    let mut rest = draft.text;
    let mut old_style_rule = None;
    let body = loop {
        let start = rest;
        let line = take_line(&mut rest).trim();
        if let Some(extensions) = line.strip_prefix("#CXRLE") {
            read_extensions(draft, extensions)?;
        } else if let Some(rule) = line.strip_prefix("#r ") {
            old_style_rule = Some(rule.trim());
        } else if line.starts_with(['#', '!']) {
            draft.add_marked_note(line)?;
        } else if is_header(line) {
            let (rule, unread) = read_header(draft, line)?;
            old_style_rule = rule.or(old_style_rule);
            break &start[unread.as_ptr().addr() - start.as_ptr().addr()..];
        } else if is_body(line) || rest.is_empty() {
            break start;
        } else if !line.is_empty() {
            draft.add_note(Note::Comment, line)?;
        }
    };
    old_style_rule.map(|rule| draft.set_rule(rule)).transpose()?;
    for line in written_lines(rle_body::read(draft, body)?) {
        if line.starts_with('#') {
            draft.add_marked_note(line)?;
        } else {
            draft.add_note(Note::Comment, line)?;
        }
    }
    Ok(())
}

fn read_extensions(draft: &mut Draft, text: &str) -> Result<(), ReadError> {
    let value = |key| text.find(key).map(|at| text[at + 3..].trim_start_matches([' ', '=']));
    let number_list =
        |value: &'_ str| value.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(value.len());
    if let Some(position) = value("Pos") {
        draft.position = Position::Stored(draft.point(&position[..number_list(position)])?);
    }
    value("Gen").map_or(Ok(()), |rest| draft.set_generation(rest.split(' ').next().unwrap_or(rest)))
}

/// Reads `x = 3, y = 3, rule = B3/S23`. Returns the rule, and what follows on the line.
fn read_header<'a>(
    draft: &mut Draft,
    line: &'a str,
) -> Result<(Option<&'a str>, &'a str), ReadError> {
    let mut rest = line;
    let mut field = |key: &str, ends: fn(char) -> bool| {
        let (name, after) =
            rest.trim_start_matches([' ', '\t', ',', ';']).split_at_checked(key.len())?;
        let value = after
            .trim_start()
            .strip_prefix('=')
            .filter(|_| name.eq_ignore_ascii_case(key))?
            .trim_start();
        let (value, unread) = value.split_at(value.find(ends).unwrap_or(value.len()));
        rest = unread;
        Some(value)
    };
    let mut side = |key| field(key, |c| !c.is_ascii_digit() && c != '-')?.parse::<Coord>().ok();
    let (Some(width), Some(height)) = (side("x"), side("y")) else {
        return Err(draft.error(line, Fault::Header));
    };
    // A name may have spaces. Any other rule ends at one, and cells may follow it.
    let is_name = line.rsplit('=').next().is_some_and(|last| last.parse::<RuleSpec>().is_ok());
    let ends = if is_name { |_| false } else { char::is_whitespace };
    let rule = field("rule", ends).map(|rule| rule.trim_end_matches(','));
    if !matches!(draft.position, Position::Stored(_)) {
        let size = Rect::new(Point::ORIGIN, width.clamp(0, MAX_COORD), height.clamp(0, MAX_COORD));
        draft.position = Position::Sized(size);
    }
    let rest = rest.trim_start_matches([' ', '\t', ',', ';']);
    if rest.contains('=') && !rest.contains('!') {
        return Err(draft.error(rest, Fault::Header));
    }
    Ok((rule.filter(|rule| !rule.is_empty()), rest))
}

/// The blocks, row by row.
pub(super) fn bands(cells: &Cells) -> Vec<(Point, &Block)> {
    let mut blocks: Vec<_> = cells.blocks().collect();
    blocks.sort_unstable_by_key(|&(corner, _)| corner);
    blocks
}

pub(super) fn write(pattern: &Pattern, out: &mut dyn Write) -> Result<(), WriteError> {
    // Read back, the cells may straddle four times as many blocks, but mostly fill about as many.
    if pattern.cells.block_count() > MAX_BLOCKS / 2 {
        return Err(WriteError::TooLarge);
    }
    let bounds = pattern.cells.bounds().unwrap_or(Rect::new(pattern.grid.centre(), 0, 0));
    let Point { x, y } = bounds.corner() - pattern.grid.centre();
    match pattern.generation {
        0 => writeln!(out, "#CXRLE Pos={x},{y}"),
        generation => writeln!(out, "#CXRLE Pos={x},{y} Gen={generation}"),
    }?;
    write_notes(&pattern.notes, ["#N ", "#O ", "#C "], out)?;
    writeln!(out, "x = {}, y = {}, rule = {}", bounds.width, bounds.height, pattern.rule_spec())?;

    let mut body = Body { out, text: Vec::new(), line_start: 0, pen: bounds.corner(), alive: 0 };
    for band in bands(&pattern.cells).chunk_by(|a, b| a.0.y == b.0.y) {
        for row in 0..64 {
            for &(corner, block) in band.iter().filter(|(_, block)| block[row] != 0) {
                body.add_word(corner + Point::new(0, row as Coord), block[row], bounds.x);
            }
            body.flush(1 << 16)?;
        }
    }
    body.end_run();
    body.item(1, b'!');
    body.text.push(b'\n');
    body.line_start = body.text.len();
    Ok(body.flush(0)?)
}

struct Body<'a> {
    out: &'a mut dyn Write,
    text: Vec<u8>,
    line_start: usize,
    /// The cell after the last live one.
    pen: Point,
    /// The length of the live run that ends at the pen, which is not written yet.
    alive: Coord,
}

impl Body<'_> {
    fn add_word(&mut self, start: Point, mut word: u64, left: Coord) {
        if start.y > self.pen.y {
            self.end_run();
            self.item(start.y - self.pen.y, b'$');
            self.pen = Point::new(left, start.y);
        }
        while word != 0 {
            let (first, carried) =
                (word.trailing_zeros(), word.wrapping_add(word & word.wrapping_neg()));
            let x = start.x + Coord::from(first);
            if x > self.pen.x {
                self.end_run();
                self.item(x - self.pen.x, b'b');
            }
            let length = Coord::from(carried.trailing_zeros() - first);
            (self.alive, self.pen.x) = (self.alive + length, x + length);
            word &= carried;
        }
    }

    #[inline(always)]
    fn end_run(&mut self) {
        if self.alive > 0 {
            self.item(self.alive, b'o');
            self.alive = 0;
        }
    }

    #[inline(always)]
    fn item(&mut self, count: Coord, tag: u8) {
        if count < 10 {
            // Whether a digit is needed cannot be predicted, so it is written and then covered.
            let digits = usize::from(count > 1);
            self.make_room(digits + 1);
            let start = self.text.len();
            self.text.extend([b'0' + count as u8, tag]);
            self.text[start + digits] = tag;
            self.text.truncate(start + digits + 1);
        } else {
            let mut buffer = itoa::Buffer::new();
            let digits = buffer.format(count);
            self.make_room(digits.len() + 1);
            self.text.extend(digits.bytes().chain([tag]));
        }
    }

    #[inline(always)]
    fn make_room(&mut self, length: usize) {
        if self.text.len() - self.line_start + length > LINE {
            self.text.push(b'\n');
            self.line_start = self.text.len();
        }
    }

    /// Writes the finished lines, once they have `least` bytes.
    fn flush(&mut self, least: usize) -> io::Result<()> {
        if self.line_start >= least {
            self.out.write_all(&self.text[..self.line_start])?;
            self.text.drain(..std::mem::take(&mut self.line_start));
        }
        Ok(())
    }
}
