//! Reading a map: `M N VYS SIR`, then triples of character, row and column.

use crate::{FieldSize, Map, Position, Terrain};
use std::{iter::Peekable, str::FromStr};

/// The most rows, or columns, of fields.
pub const MAX_SIDE: u16 = 500;
/// The most screen rows, or columns, of one field.
pub const MAX_FIELD_SIDE: u16 = 100;

/// Why a map is refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {fault:?}")]
pub struct MapError {
    /// The line of the text, from 1.
    pub line: usize,
    /// The character of that line, from 1.
    pub column: usize,
    /// What is wrong there.
    pub fault: Fault,
}

/// What can be wrong with a map. `found` quotes the text, safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Fault {
    /// The text does not start with four numbers.
    Header,
    /// The header's number of this `name` is not from 1 to `most`.
    Size { name: &'static str, found: String, most: u16 },
    /// A triple starts with something that names no field.
    Symbol { found: String },
    /// A row or column is no number.
    Number { found: String },
    /// A triple lacks its row or column.
    Incomplete,
    /// A row is off a board that has `most` of them.
    Row { found: String, most: u16 },
    /// A column is off a board that has `most` of them.
    Column { found: String, most: u16 },
    /// The field was given as something else on an `earlier` line.
    Conflict { earlier: usize },
    /// Another field was made the start, or the goal, on an `earlier` line.
    Second { symbol: char, earlier: usize },
    /// There is no `+`.
    NoStart,
    /// There is no `!`.
    NoGoal,
    /// Fields that never surface cut the goal off.
    NoRoute,
}

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    line: usize,
    column: usize,
}

impl Word<'_> {
    fn error(self, fault: Fault) -> MapError {
        MapError { line: self.line, column: self.column, fault }
    }

    fn quoted(self) -> String {
        let shown = self.text.chars().take(20).flat_map(char::escape_debug);
        shown.chain(self.text.chars().nth(20).map(|_| '…')).collect()
    }

    fn is_number(self) -> bool {
        let digits = self.text.strip_prefix('-').unwrap_or(self.text);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    }

    fn number_up_to(self, most: u16) -> Option<u16> {
        self.text.parse().ok().filter(|number| (1..=most).contains(number))
    }
}

fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    // Editors under DOS end a file with Ctrl-Z.
    let is_gap = |sign: char| sign.is_whitespace() || ",;()[]'\"\x1a".contains(sign);
    let is_mark = |sign: char| "+!*.".contains(sign);
    (1..).zip(text.lines().flat_map(|line| line.split('\r'))).flat_map(move |(line, text)| {
        let mut signs = (1..).zip(text.char_indices()).peekable();
        std::iter::from_fn(move || {
            let (column, (start, first)) = signs.find(|(_, (_, sign))| !is_gap(*sign))?;
            // A mark is a word by itself, so `+1 1` reads as it does in Pascal.
            while !is_mark(first) && signs.next_if(|(_, (_, sign))| !is_gap(*sign)).is_some() {}
            let end = signs.peek().map_or(text.len(), |(_, (end, _))| *end);
            Some(Word { text: &text[start..end], line, column })
        })
    })
}

struct Reader<'a, Words: Iterator<Item = Word<'a>>> {
    words: Peekable<Words>,
    last: Word<'a>,
    /// The first group that had to borrow from the next line. That is allowed, but if reading
    /// then fails, a number missing there is the cause.
    suspect: Option<MapError>,
}

/// The start or the goal, with the word that named it.
type Landmark<'a> = Option<(Position, Word<'a>)>;

impl<'a, Words: Iterator<Item = Word<'a>>> Reader<'a, Words> {
    /// Takes the header or a triple; `short` is the fault if it lacks a part.
    fn group<const N: usize>(&mut self, short: Fault) -> Result<[Word<'a>; N], MapError> {
        let first = self.words.peek().copied().unwrap_or(self.last);
        let mut group = [first; N];
        for word in &mut group {
            *word = self.words.next().ok_or_else(|| first.error(short.clone()))?;
        }
        self.last = group[N - 1];
        let ends_inside_line = self.words.peek().is_some_and(|next| next.line == self.last.line);
        if self.last.line != first.line && ends_inside_line {
            self.suspect.get_or_insert(first.error(short));
        }
        Ok(group)
    }

    fn header(&mut self) -> Result<Map, MapError> {
        let [rows, columns, height, width] = self.group(Fault::Header)?;
        let size = |word: Word, name, most| match word.number_up_to(most) {
            Some(size) => Ok(size),
            None if word.is_number() => {
                Err(word.error(Fault::Size { name, found: word.quoted(), most }))
            }
            None => Err(word.error(Fault::Header)),
        };
        let (rows, columns) = (size(rows, "M", MAX_SIDE)?, size(columns, "N", MAX_SIDE)?);
        let field_size = FieldSize {
            height: size(height, "VYS", MAX_FIELD_SIDE)?,
            width: size(width, "SIR", MAX_FIELD_SIDE)?,
        };
        let terrain = vec![Terrain::UNLISTED; usize::from(rows) * usize::from(columns)];
        let corner = Position { row: 0, column: 0 };
        Ok(Map { rows, columns, field_size, terrain, start: corner, goal: corner })
    }

    fn triple(&mut self, map: &Map, symbol: Word) -> Result<(Terrain, Position), MapError> {
        let terrain = symbol.text.parse().ok().and_then(Terrain::from_symbol);
        let terrain =
            terrain.ok_or_else(|| symbol.error(Fault::Symbol { found: symbol.quoted() }))?;
        let [_, row, column] = self.group(Fault::Incomplete)?;
        let index = |word: Word, most, off_board: fn(String, u16) -> Fault| {
            word.number_up_to(most).map(|number| number - 1).ok_or_else(|| {
                let found = word.quoted();
                word.error(if word.is_number() {
                    off_board(found, most)
                } else {
                    Fault::Number { found }
                })
            })
        };
        let row = index(row, map.rows, |found, most| Fault::Row { found, most })?;
        let column = index(column, map.columns, |found, most| Fault::Column { found, most })?;
        Ok((terrain, Position { row, column }))
    }

    fn fields(&mut self) -> Result<(Map, Landmark<'a>, Landmark<'a>), MapError> {
        let mut map = self.header()?;
        let mut listed_on = vec![None; map.terrain.len()];
        let (mut start, mut goal) = (None, None);
        while let Some(&word) = self.words.peek() {
            let (terrain, position) = self.triple(&map, word)?;
            let index = map.index(position);
            match listed_on[index] {
                Some(_) if map.terrain[index] == terrain => continue,
                Some(earlier) => return Err(word.error(Fault::Conflict { earlier })),
                None => (map.terrain[index], listed_on[index]) = (terrain, Some(word.line)),
            }
            let (symbol, landmark) = match terrain {
                Terrain::Start => ('+', &mut start),
                Terrain::Goal => ('!', &mut goal),
                _ => continue,
            };
            if let Some((_, earlier)) = landmark.replace((position, word)) {
                return Err(word.error(Fault::Second { symbol, earlier: earlier.line }));
            }
        }
        Ok((map, start, goal))
    }

    /// A missing number shifts all that follows, which may go wrong only many lines later.
    fn cause_of(&mut self, error: MapError) -> MapError {
        let is_clash = matches!(error.fault, Fault::Conflict { .. } | Fault::Second { .. });
        if is_clash && self.rest_is_whole_triples() {
            return error;
        }
        self.suspect.take().filter(|suspect| suspect.line <= error.line).unwrap_or(error)
    }

    fn rest_is_whole_triples(&mut self) -> bool {
        while self.words.peek().is_some() {
            if self.group::<3>(Fault::Incomplete).is_err() {
                return false;
            }
        }
        true
    }
}

impl FromStr for Map {
    type Err = MapError;

    fn from_str(text: &str) -> Result<Self, MapError> {
        let last = Word { text: "", line: 1, column: 1 };
        let mut reader = Reader { words: words(text).peekable(), last, suspect: None };
        let (map, start, goal) = reader.fields().map_err(|error| reader.cause_of(error))?;
        let (start, _) = start.ok_or_else(|| reader.last.error(Fault::NoStart))?;
        let (goal, goal_word) = goal.ok_or_else(|| reader.last.error(Fault::NoGoal))?;
        let map = Self { start, goal, ..map };
        map.distances()(start).ok_or_else(|| goal_word.error(Fault::NoRoute))?;
        Ok(map)
    }
}
