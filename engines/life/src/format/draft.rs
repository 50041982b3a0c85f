//! What the readers of all formats share: notes, the rule, errors, and placing cells on the board.

use super::{Fault, MAX_BLOCKS, MAX_NODES, MAX_NOTE_BYTES, MAX_NOTES, Overrides, ReadError};
use crate::{
    Cells, CellsBuilder, Coord, Grid, MAX_COORD, MAX_GENERATION, Pattern, Point, Rect, Rule,
    RuleError,
};
use fearless_simd::Level;

/// What a file says of where its cells are.
#[derive(Clone, Copy)]
pub(super) enum Position {
    /// Nothing: they count from the top left of the text.
    Unknown,
    /// Only the size of the text, which has its top left at the origin.
    Sized(Rect),
    /// The origin of the text is this far from the board's centre.
    Stored(Point),
}

/// What a line of comment holds.
pub(super) enum Note {
    Name,
    Author,
    Comment,
}

/// A pattern while it is being read.
pub(super) struct Draft<'a> {
    pub text: &'a str,
    overrides: Overrides,
    /// Its cells are where the text has them.
    pub pattern: Pattern,
    pub position: Position,
    /// Whether the cells have LifeHistory's seven states.
    history: bool,
    /// Which vector instructions to read with.
    pub level: Level,
    /// How many notes and rules there were, and their bytes.
    remarks: (usize, usize),
}

impl<'a> Draft<'a> {
    pub fn new(text: &'a str, overrides: Overrides, level: Level) -> Self {
        Self {
            text,
            overrides,
            pattern: Pattern::default(),
            position: Position::Unknown,
            history: false,
            level,
            remarks: (0, 0),
        }
    }

    /// An error at the start of `place`, which is a slice of the text.
    pub fn error(&self, place: &str, fault: Fault) -> ReadError {
        let before = &self.text[..place.as_ptr().addr() - self.text.as_ptr().addr()];
        let line = 1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let column = 1 + before.chars().rev().take_while(|c| !matches!(c, '\n' | '\r')).count();
        ReadError::Malformed { line, column, fault }
    }

    pub fn set_rule(&mut self, text: &str) -> Result<(), ReadError> {
        self.count_remark(text)?;
        let (rule, grid) =
            text.split_once(':').map_or((text, None), |(rule, grid)| (rule, Some(grid)));
        let (rule, history) =
            rule.strip_suffix("History").map_or((rule, false), |rule| (rule, true));
        let error =
            |cause| self.error(text, Fault::Rule { text: text.chars().take(120).collect(), cause });
        // What is overridden need not be understood.
        let parsed_rule =
            self.overrides.rule.map_or_else(|| rule.parse::<Rule>(), Ok).map_err(error)?;
        let grid = self.overrides.grid.map(Ok).or(grid.map(str::parse::<Grid>)).transpose();
        self.pattern.grid = grid.map_err(RuleError::from).map_err(error)?.unwrap_or_default();
        self.pattern.rule = parsed_rule;
        self.history = history;
        Ok(())
    }

    pub fn set_generation(&mut self, text: &str) -> Result<(), ReadError> {
        let generation = text.parse().ok().filter(|&generation| generation <= MAX_GENERATION);
        self.pattern.generation = generation.ok_or_else(|| self.error(text, Fault::Generation))?;
        Ok(())
    }

    /// Keeps a line that begins with `#` as a name, an author or a comment.
    pub fn add_marked_note(&mut self, line: &str) -> Result<(), ReadError> {
        let text = &line[1..];
        let (mark, rest) = text.split_once([' ', '\t']).unwrap_or((text, &text[text.len()..]));
        match mark {
            "N" | "O" if rest.is_empty() => Ok(()),
            "N" if self.pattern.notes.name.is_none() => self.add_note(Note::Name, rest),
            "O" if self.pattern.notes.author.is_none() => self.add_note(Note::Author, rest),
            "N" | "O" | "C" | "c" | "D" | "" => self.add_note(Note::Comment, rest),
            _ => self.add_note(Note::Comment, text),
        }
    }

    /// Keeps `text`, which is a slice of the file.
    pub fn add_note(&mut self, kind: Note, text: &str) -> Result<(), ReadError> {
        self.count_remark(text)?;
        let notes = &mut self.pattern.notes;
        match kind {
            Note::Name => notes.name = Some(text.trim().into()),
            Note::Author => notes.author = Some(text.trim().into()),
            Note::Comment => notes.comments.push(text.into()),
        }
        Ok(())
    }

    /// A short remark costs many times its bytes: a note in memory, and a rule in time.
    fn count_remark(&mut self, text: &str) -> Result<(), ReadError> {
        self.remarks = (self.remarks.0 + 1, self.remarks.1 + text.len());
        if self.remarks.0 > MAX_NOTES || self.remarks.1 > MAX_NOTE_BYTES {
            return Err(self.error(text, Fault::TooManyNotes));
        }
        Ok(())
    }

    /// Whether a cell in this state is alive.
    pub fn is_alive(&self, state: u32) -> Result<bool, Fault> {
        match (state, self.history) {
            (0 | 1, _) | (2..=5, true) => Ok(state % 2 == 1),
            (6, true) => Err(Fault::Wall),
            _ => Err(Fault::State(state)),
        }
    }

    /// Reads two numbers that are parted by spaces or a comma.
    pub fn point(&self, text: &str) -> Result<Point, ReadError> {
        let mut numbers =
            text.split([' ', '\t', ',']).filter(|part| !part.is_empty()).map(str::parse::<Coord>);
        match (numbers.next(), numbers.next(), numbers.next()) {
            (Some(Ok(x)), Some(Ok(y)), None)
                if x.unsigned_abs().max(y.unsigned_abs()) <= MAX_COORD as u128 =>
            {
                Ok(Point::new(x, y))
            }
            (Some(Ok(_)), Some(Ok(_)), None) => Err(self.error(text, Fault::TooFar)),
            _ => Err(self.error(text, Fault::Coordinates)),
        }
    }

    /// Adds a row of a picture, with its first character at `start`.
    pub fn add_picture_row(
        &self,
        cells: &mut CellsBuilder,
        row: &str,
        start: Point,
    ) -> Result<(), ReadError> {
        for (part, marks) in row.as_bytes().chunks(64).enumerate() {
            let bits = |is_set: fn(u8) -> bool| {
                marks.iter().rev().fold(0u64, |bits, &mark| bits << 1 | u64::from(is_set(mark)))
            };
            let alive = bits(|mark| matches!(mark, b'O' | b'o' | b'*' | b'X'));
            let known = (alive | bits(|mark| mark == b'.')).trailing_ones() as usize;
            if known < marks.len() {
                let rest = &row[64 * part + known..];
                return Err(self.error(
                    rest,
                    Fault::PictureCharacter(rest.chars().next().unwrap_or_default()),
                ));
            }
            cells.add_rows(start + Point::new(64 * part as Coord, 0), &[alive]);
            self.check_size(cells, row)?;
        }
        Ok(())
    }

    pub fn check_size(&self, cells: &CellsBuilder, place: &str) -> Result<(), ReadError> {
        if cells.block_count() > MAX_BLOCKS {
            Err(self.error(place, Fault::TooManyCells))
        } else {
            Ok(())
        }
    }

    /// Makes these the pattern's cells.
    pub fn set_cells(&mut self, cells: CellsBuilder) -> Result<(), ReadError> {
        if cells.has_more_nodes_than(MAX_NODES) {
            return Err(self.error(self.text, Fault::TooManyNodes));
        }
        self.pattern.cells = cells.build();
        Ok(())
    }

    /// Applies the overrides and puts the cells on the board.
    pub fn finish(mut self) -> Result<Pattern, ReadError> {
        let grid = self.overrides.grid.unwrap_or(self.pattern.grid);
        let cells = self.pattern.cells.translated(self.origin_on(grid));
        if !self.overrides.clip {
            grid.check(&cells)?;
        }
        let cells: Cells = cells.inside(grid.extent());
        let reach = Rect::new(Point::ORIGIN, 1, 1).grown(MAX_COORD);
        if cells.bounds().is_some_and(|bounds| !reach.covers(bounds)) {
            return Err(self.error(self.text, Fault::TooFar));
        }
        self.pattern.rule = self.overrides.rule.unwrap_or(self.pattern.rule);
        Ok(Pattern { grid, cells, ..self.pattern })
    }

    /// Where the origin of the text goes.
    fn origin_on(&self, grid: Grid) -> Point {
        let bounds = self.pattern.cells.bounds().unwrap_or_default();
        let centred = |area: Rect| grid.centred(area.width, area.height).corner() - area.corner();
        let fits = |size: Rect| {
            size.width.min(size.height) > 0
                && grid.extent().covers(grid.centred(size.width, size.height))
        };
        let imposed = self.overrides.grid.is_some();
        match self.position {
            Position::Stored(offset) => grid.centre() + offset,
            _ if grid == Grid::PLANE => Point::ORIGIN,
            Position::Sized(size) if fits(size) && (!imposed || size.covers(bounds)) => {
                centred(size)
            }
            _ if imposed => centred(bounds),
            Position::Sized(_) => Point::ORIGIN,
            Position::Unknown => grid.centre(),
        }
    }
}
