//! The board: positions on it, and the terrain of each field.

use crate::Terrain;
use std::collections::VecDeque;

/// A field's place on the board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// From the top.
    pub row: u16,
    /// From the left.
    pub column: u16,
}

impl Position {
    pub(crate) fn hops_to(self, other: Self) -> u16 {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}

/// A place that may lie between fields. Whole numbers are the centres of fields.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// From the top.
    pub row: f32,
    /// From the left.
    pub column: f32,
}

impl From<Position> for Point {
    fn from(position: Position) -> Self {
        Self { row: position.row.into(), column: position.column.into() }
    }
}

impl Point {
    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        Self {
            row: self.row + (other.row - self.row) * share,
            column: self.column + (other.column - self.column) * share,
        }
    }

    /// The field that it lies in.
    pub fn field(self) -> Position {
        Position { row: self.row.round() as u16, column: self.column.round() as u16 }
    }
}

/// The way of a hop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
}

/// How large a field is on a text screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldSize {
    /// In screen rows: the map's VYS.
    pub height: u16,
    /// In screen columns: the map's SIR.
    pub width: u16,
}

/// A board with a start, a goal and a possible route between them. Read one with [`str::parse`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub(crate) rows: u16,
    pub(crate) columns: u16,
    pub(crate) field_size: FieldSize,
    pub(crate) terrain: Vec<Terrain>,
    pub(crate) start: Position,
    pub(crate) goal: Position,
}

impl Map {
    /// The number of rows of fields.
    pub fn rows(&self) -> u16 {
        self.rows
    }

    /// The number of columns of fields.
    pub fn columns(&self) -> u16 {
        self.columns
    }

    /// How large each field is on a text screen.
    pub fn field_size(&self) -> FieldSize {
        self.field_size
    }

    /// Robinson's island.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Robinsonka's island.
    pub fn goal(&self) -> Position {
        self.goal
    }

    /// The terrain at a position, which must be on the board.
    pub fn terrain(&self, position: Position) -> Terrain {
        self.terrain[self.index(position)]
    }

    /// Every position, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Position { row, column }))
    }

    /// The field one hop away, unless the board ends there.
    pub fn neighbour(&self, from: Position, direction: Direction) -> Option<Position> {
        let next = match direction {
            Direction::Up => Position { row: from.row.checked_sub(1)?, ..from },
            Direction::Down => Position { row: from.row + 1, ..from },
            Direction::Left => Position { column: from.column.checked_sub(1)?, ..from },
            Direction::Right => Position { column: from.column + 1, ..from },
        };
        (next.row < self.rows && next.column < self.columns).then_some(next)
    }

    /// A lookup of the fewest hops to the goal, over fields that can ever be above water.
    pub fn distances(&self) -> impl Fn(Position) -> Option<u32> {
        let mut distances = vec![None; self.terrain.len()];
        let mut queue = VecDeque::from([(self.goal, 0)]);
        while let Some((position, distance)) = queue.pop_front() {
            let known = &mut distances[self.index(position)];
            if known.is_none() && self.terrain(position) != Terrain::Deep {
                *known = Some(distance);
                queue.extend(self.neighbours(position).map(|next| (next, distance + 1)));
            }
        }
        move |position| distances[self.index(position)]
    }

    pub(crate) fn neighbours(&self, of: Position) -> impl Iterator<Item = Position> {
        Direction::ALL.into_iter().filter_map(move |direction| self.neighbour(of, direction))
    }

    pub(crate) fn index(&self, position: Position) -> usize {
        usize::from(position.row) * usize::from(self.columns) + usize::from(position.column)
    }
}
