//! The maze itself, and editing it.

use crate::tiles::{Layout, SIDE};

/// The most cells in a row or a column.
pub const MAX_SIDE: u32 = 1_000_000;
/// The most cells in a maze.
pub const MAX_CELLS: u64 = 1 << 28;

/// A cell, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
}

impl Point {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// The cell at this offset. Past the top or the left it wraps, and so lies off every maze.
    pub(crate) fn moved(self, (dx, dy): (i32, i32)) -> Self {
        Self::new(self.x.wrapping_add_signed(dx), self.y.wrapping_add_signed(dy))
    }

    /// The cells of a straight line from here to `end`, both included, each touching the last.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let steps = u64::from(self.x.abs_diff(end.x).max(self.y.abs_diff(end.y)));
        (0..=steps).map(move |step| {
            let blend = |from: u32, to: u32| {
                let sum = u64::from(from) * (steps - step) + u64::from(to) * step;
                (sum + steps / 2).checked_div(steps).map_or(from, |at| at as u32)
            };
            Self::new(blend(self.x, end.x), blend(self.y, end.y))
        })
    }
}

/// Why there can be no maze of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum SizeError {
    #[error(
        "{width}x{height} leaves no room for a start and a goal inside the outer wall; try 5x5"
    )]
    TooSmall { width: u32, height: u32 },
    #[error("{width}x{height} is past the limit of {MAX_CELLS} cells and {MAX_SIDE} on a side")]
    TooLarge { width: usize, height: usize },
}

/// A rectangle of walls and floor, with a start and a goal on two different floor cells.
///
/// Everything outside the rectangle is wall. A cell takes one bit, so clones are cheap enough to
/// serve as undo steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    width: u32,
    height: u32,
    pub(crate) layout: Layout,
    pub(crate) floor: Vec<u64>,
    pub(crate) start: Point,
    pub(crate) goal: Point,
    /// The character that its walls are written with.
    pub(crate) wall_symbol: u8,
}

impl Maze {
    /// An empty room inside an outer wall, with the start and the goal in opposite corners.
    pub fn room(width: u32, height: u32) -> Result<Self, SizeError> {
        let mut maze = Self::solid_for_building(width, height)?;
        for y in 1..height - 1 {
            (1..width - 1).for_each(|x| maze.carve(Point::new(x, y)));
        }
        (maze.start, maze.goal) = (Point::new(1, 1), Point::new(width - 2, height - 2));
        Ok(maze)
    }

    /// All wall. The caller has yet to place the start and the goal.
    pub(crate) fn solid(width: usize, height: usize) -> Result<Self, SizeError> {
        if width.max(height) > MAX_SIDE as usize || width as u64 * height as u64 > MAX_CELLS {
            return Err(SizeError::TooLarge { width, height });
        }
        let (width, height, origin) = (width as u32, height as u32, Point::new(0, 0));
        let layout = Layout::new(width, height);
        let floor = vec![0; layout.len];
        Ok(Self { width, height, layout, floor, start: origin, goal: origin, wall_symbol: b'X' })
    }

    /// All wall, with space for two cells and a wall between them inside an outer wall.
    pub(crate) fn solid_for_building(width: u32, height: u32) -> Result<Self, SizeError> {
        if width.min(height) < 3 || width.max(height) < 5 {
            return Err(SizeError::TooSmall { width, height });
        }
        Self::solid(width as usize, height as usize)
    }

    /// Cells in a row.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Where `S` is.
    pub fn start(&self) -> Point {
        self.start
    }

    /// Where `C` is.
    pub fn goal(&self) -> Point {
        self.goal
    }

    /// Whether the cell lies within the rectangle.
    #[inline]
    pub fn contains(&self, cell: Point) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// Whether the cell is a wall, as all outside the rectangle are.
    #[inline]
    pub fn is_wall(&self, cell: Point) -> bool {
        let (tile, bit) = self.layout.locate(cell);
        !self.contains(cell) || self.floor[tile] >> bit & 1 == 0
    }

    /// Builds or removes a wall, and tells whether that changed anything. The start, the goal
    /// and cells outside the rectangle stay as they are.
    pub fn set_wall(&mut self, cell: Point, wall: bool) -> bool {
        let changes = self.contains(cell) && !self.is_marked(cell) && self.is_wall(cell) != wall;
        if changes {
            let (tile, bit) = self.layout.locate(cell);
            self.floor[tile] ^= 1 << bit;
        }
        changes
    }

    /// Does [`set_wall`](Self::set_wall) along a stroke. Nothing slips through a wall so drawn,
    /// and a passage so cleared can be walked with either kind of moves.
    pub fn set_wall_along(&mut self, from: Point, to: Point, wall: bool) -> bool {
        let (mut changed, mut last) = (false, from);
        for cell in from.line_to(to) {
            changed |= self.set_wall(Point::new(cell.x, last.y), wall) | self.set_wall(cell, wall);
            last = cell;
        }
        changed
    }

    /// Moves the start to a free floor cell, and tells whether `cell` was one.
    pub fn move_start(&mut self, cell: Point) -> bool {
        self.is_free(cell).then(|| self.start = cell).is_some()
    }

    /// Moves the goal to a free floor cell, and tells whether `cell` was one.
    pub fn move_goal(&mut self, cell: Point) -> bool {
        self.is_free(cell).then(|| self.goal = cell).is_some()
    }

    fn is_marked(&self, cell: Point) -> bool {
        cell == self.start || cell == self.goal
    }

    fn is_free(&self, cell: Point) -> bool {
        !self.is_wall(cell) && !self.is_marked(cell)
    }

    pub(crate) fn carve(&mut self, cell: Point) {
        let (tile, bit) = self.layout.locate(cell);
        self.floor[tile] |= 1 << bit;
    }

    /// The tiles that row `y` runs through, and the shift that brings it to their lowest byte.
    pub(crate) fn row(&self, y: u32) -> (std::ops::Range<usize>, u32) {
        let (first, shift) = self.layout.locate(Point::new(0, y));
        (first..first + (self.width as usize).div_ceil(SIDE), shift)
    }
}
