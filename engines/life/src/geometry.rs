//! Places on the board. x grows rightwards and y downwards.

use std::ops::{Add, Neg, Sub};

/// A position along one axis, or a distance.
pub type Coord = i128;

/// A generation's number, or a count of generations.
pub type Generation = u128;

/// The last generation that can be reached.
pub const MAX_GENERATION: Generation = 1 << 120;

/// How far from the origin a file may place a cell. A pattern that starts within this and
/// spreads at the speed of light until [`MAX_GENERATION`] still fits a [`Coord`] with room to spare.
pub const MAX_COORD: Coord = 1 << 122;

/// A cell's position, or a displacement. Points sort row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    /// The row.
    pub y: Coord,
    /// The column.
    pub x: Coord,
}

impl Point {
    /// The point (0, 0).
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The point in column `x` and row `y`.
    pub const fn new(x: Coord, y: Coord) -> Self {
        Self { x, y }
    }

    /// Both coordinates multiplied by `factor`.
    pub const fn times(self, factor: Coord) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }

    /// Which square of the given side holds this point, when the plane is cut up from the origin.
    pub const fn square(self, side: Coord) -> Self {
        // Dividing 128 bits is a slow call, even by a constant.
        if side.count_ones() == 1 {
            return Self::new(self.x >> side.trailing_zeros(), self.y >> side.trailing_zeros());
        }
        Self::new(self.x.div_euclid(side), self.y.div_euclid(side))
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;
    fn neg(self) -> Self {
        self.times(-1)
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The leftmost column.
    pub x: Coord,
    /// The top row.
    pub y: Coord,
    /// The number of columns.
    pub width: Coord,
    /// The number of rows.
    pub height: Coord,
}

impl Rect {
    /// The rectangle whose top-left cell is `corner`.
    pub const fn new(corner: Point, width: Coord, height: Coord) -> Self {
        Self { x: corner.x, y: corner.y, width, height }
    }

    /// The top-left cell.
    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The point diagonally past the bottom-right cell.
    pub const fn end(self) -> Point {
        Point::new(self.x + self.width, self.y + self.height)
    }

    /// The same rectangle, moved.
    pub fn translated(self, by: Point) -> Self {
        Self::new(self.corner() + by, self.width, self.height)
    }

    /// The rectangle with `margin` more cells on each side.
    pub const fn grown(self, margin: Coord) -> Self {
        let corner = Point::new(self.x - margin, self.y - margin);
        Self::new(corner, self.width + 2 * margin, self.height + 2 * margin)
    }

    /// Whether the cell at `point` is inside.
    pub fn contains(self, point: Point) -> bool {
        self.covers(Self::new(point, 1, 1))
    }

    /// Whether all of `other` is inside.
    pub fn covers(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// The least rectangle that covers both.
    pub fn union(self, other: Self) -> Self {
        let corner = Point::new(self.x.min(other.x), self.y.min(other.y));
        let (right, bottom) = (self.end().x.max(other.end().x), self.end().y.max(other.end().y));
        Self::new(corner, right - corner.x, bottom - corner.y)
    }

    /// The cells that are in both, if there are any.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let corner = Point::new(self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.end().x.min(other.end().x), self.end().y.min(other.end().y));
        let common = Self::new(corner, right - corner.x, bottom - corner.y);
        (common.width > 0 && common.height > 0).then_some(common)
    }

    /// Every cell, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let end = self.end();
        (self.y..end.y).flat_map(move |y| (self.x..end.x).map(move |x| Point::new(x, y)))
    }

    /// The squares of the given side, numbered as by [`Point::square`], that this rectangle meets.
    pub(crate) fn squares(self, side: Coord) -> Self {
        let first = self.corner().square(side);
        let last = (self.end() - Point::new(1, 1)).square(side);
        Self::new(first, last.x - first.x + 1, last.y - first.y + 1)
    }

    /// Which of the 64 columns and which of the 64 rows from `corner` on are inside, as bits.
    pub(crate) fn masks(self, corner: Point) -> (u64, u64) {
        let (from, to) = (self.corner() - corner, self.end() - corner);
        let below = |end: Coord| ((1u128 << end.clamp(0, 64)) - 1) as u64;
        (below(to.x) & !below(from.x), below(to.y) & !below(from.y))
    }
}

/// The positions of the set bits, lowest first.
pub(crate) fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}
