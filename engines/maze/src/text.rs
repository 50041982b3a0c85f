//! Reading and writing a maze as text.

use crate::{Maze, Path, Point, SizeError, tiles::SIDE};
use std::{fmt, io, str::FromStr};

/// A place in the text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}, column {}", self.line, self.column)
    }
}

/// One of the two marked cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    /// `S`
    Start,
    /// `C`
    Goal,
}

impl fmt::Display for Marker {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Start => "start (S)",
            Self::Goal => "goal (C)",
        })
    }
}

/// Why a text is no maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum ReadError {
    /// `at` is the end of the maze.
    #[error("{at}: the maze ends here and has no {marker}; mark one on a floor cell")]
    Missing { marker: Marker, at: Place },
    #[error("{at}: a second {marker}, after the one at {first}; keep only one")]
    Repeated { marker: Marker, at: Place, first: Place },
    #[error(
        "{at}: unknown character {character:?}; \
         use X or # for a wall, a space for floor, S for the start and C for the goal"
    )]
    UnknownCharacter { character: char, at: Place },
    #[error(transparent)]
    Size(#[from] SizeError),
}

// These avoid early exits, so that loops over a row become vector instructions.
fn is_wall(cell: u8) -> bool {
    (cell == b'X') | (cell == b'x') | (cell == b'#')
}

fn is_plain(cell: u8) -> bool {
    is_wall(cell) | (cell == b' ') | (cell == b'.')
}

/// For each byte, a word whose byte `i` is that byte's bit `i`.
const BITS_AS_BYTES: [u64; 256] = {
    let (mut words, mut byte) = ([0; 256], 1);
    while byte < 256 {
        words[byte] = words[byte / 2] << 8 | byte as u64 & 1;
        byte += 1;
    }
    words
};

impl FromStr for Maze {
    type Err = ReadError;

    /// Reads `X` or `#` as wall, a space or `.` as floor, `S` as the start and `C` as the goal, in
    /// either case. Short rows end in floor. Empty lines before and after the maze are not rows.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        // Web pages keep a maze in shape with no-break spaces.
        if !text.is_ascii() && text.contains('\u{a0}') {
            return text.replace('\u{a0}', " ").parse();
        }
        let body = text.trim_start_matches(['\r', '\n']);
        let lines_above = lines(&text[..text.len() - body.len()]).count() - 1;
        let body = body.trim_end_matches(['\r', '\n']);
        let place =
            |Point { x, y }| Place { line: lines_above + y as usize + 1, column: x as usize + 1 };

        let (width, height) =
            lines(body).fold((0, 0), |(width, height), line| (line.len().max(width), height + 1));
        let mut maze = Self::solid(width, height)?;
        if memchr::memchr3(b'#', b'X', b'x', body.as_bytes())
            .is_some_and(|at| body[at..].starts_with('#'))
        {
            maze.wall_symbol = b'#';
        }

        let (mut start, mut goal, mut end) = (None, None, Point::new(0, 0));
        let mut row = vec![0; width.next_multiple_of(SIDE)];
        for (y, line) in (0..).zip(lines(body)) {
            let mut all_plain = true;
            for (floor, cell) in row.iter_mut().zip(line.bytes()) {
                *floor = u8::from(!is_wall(cell));
                all_plain &= is_plain(cell);
            }
            row[line.len()..width].fill(1);
            maze.lay_floor(y, row.as_chunks().0);

            let others = if all_plain { "" } else { line }.chars().zip(0..);
            for (character, x) in
                others.filter(|&(cell, _)| !u8::try_from(cell).is_ok_and(is_plain))
            {
                let cell = Point::new(x, y);
                let (marker, found) = match character {
                    'S' | 's' => (Marker::Start, &mut start),
                    'C' | 'c' => (Marker::Goal, &mut goal),
                    _ => return Err(ReadError::UnknownCharacter { character, at: place(cell) }),
                };
                if let Some(first) = found.replace(cell) {
                    return Err(ReadError::Repeated {
                        marker,
                        at: place(cell),
                        first: place(first),
                    });
                }
            }
            end = Point::new(line.len() as u32, y);
        }
        let missing = |marker| ReadError::Missing { marker, at: place(end) };
        maze.start = start.ok_or(missing(Marker::Start))?;
        maze.goal = goal.ok_or(missing(Marker::Goal))?;
        Ok(maze)
    }
}

/// The pieces between line ends, which are LF, CRLF or CR.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let end = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
        let (line, after) = text.split_at(end);
        rest = after.strip_prefix("\r\n").or_else(|| after.get(1..));
        Some(line)
    })
}

impl Maze {
    /// Makes floor of the cells of row `y` whose bytes are 1.
    fn lay_floor(&mut self, y: u32, row: &[[u8; SIDE]]) {
        // The product has byte `i` as bit `i` of its top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let (tiles, shift) = self.row(y);
        for (tile, &cells) in self.floor[tiles].iter_mut().zip(row) {
            *tile |= u64::from_le_bytes(cells).wrapping_mul(GATHER) >> 56 << shift;
        }
    }

    /// Writes the maze, every row at its full width, with `path` marked in dots.
    pub fn write_text(&self, path: Option<&Path>, out: &mut dyn io::Write) -> io::Result<()> {
        let mut blank = self.floor.clone();
        path.into_iter().flat_map(Path::walk).filter(|&cell| self.contains(cell)).for_each(
            |cell| {
                let (tile, bit) = self.layout.locate(cell);
                blank[tile] &= !(1 << bit);
            },
        );
        let width = self.width() as usize;
        let mut row = vec![0; width + SIDE];
        for y in 0..self.height() {
            let (tiles, shift) = self.row(y);
            let swap = |tile: u64, from: u8, to: u8| {
                BITS_AS_BYTES[usize::from((tile >> shift) as u8)] * u64::from(from ^ to)
            };
            let walls = u64::from_le_bytes([self.wall_symbol; SIDE]);
            let tiles = self.floor[tiles.clone()].iter().zip(&blank[tiles]);
            for (cells, (&floor, &blank)) in row.as_chunks_mut().0.iter_mut().zip(tiles) {
                let text = walls ^ swap(floor, self.wall_symbol, b'.') ^ swap(blank, b'.', b' ');
                *cells = text.to_le_bytes();
            }
            for (cell, letter) in [(self.start, b'S'), (self.goal, b'C')] {
                if cell.y == y {
                    row[cell.x as usize] = letter;
                }
            }
            row[width] = b'\n';
            out.write_all(&row[..=width])?;
        }
        Ok(())
    }

    /// What [`write_text`](Self::write_text) writes.
    pub fn to_text(&self, path: Option<&Path>) -> String {
        let mut text = Vec::new();
        self.write_text(path, &mut text).expect("a vector takes any bytes");
        String::from_utf8(text).expect("a maze is ASCII")
    }
}
