//! The board: the unbounded plane, or a rectangle and the way its edges are joined.
//!
//! On a bounded axis, coordinates count from 0 at the top left.

use crate::{Coord, Point, Rect};
use std::{fmt, str::FromStr};

/// The longest side that a bounded board may have.
pub const MAX_SIDE: u32 = 2_000_000_000;

/// A pair of opposite edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sides {
    /// The top and bottom edges.
    TopAndBottom,
    /// The left and right edges.
    LeftAndRight,
}

/// What lies past the board's edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Edges {
    /// Dead cells.
    #[default]
    Dead,
    /// The opposite edge.
    Torus,
    /// The opposite edge, where one pair is joined with a shift of this many cells.
    ShiftedTorus(Sides, i32),
    /// The opposite edge, with one pair twisted.
    Klein(Sides),
    /// The opposite edge, with one pair twisted and shifted by one cell.
    ShiftedKlein(Sides),
    /// The opposite edge, with both pairs twisted.
    Cross,
    /// The adjacent edge: top is joined to left, and bottom to right.
    Sphere,
}

/// Why a size and edges make no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum GridError {
    #[error("a grid is P, T, K, C or S and a size, as in :T30,20")]
    Syntax,
    #[error("a side may have at most {MAX_SIDE} cells")]
    TooLarge,
    #[error("only a plane or an unshifted torus may have an endless side")]
    Endless,
    #[error("a sphere must be square")]
    NotSquare,
    #[error("only one axis may be shifted")]
    TwoShifts,
    #[error("only a torus, or the twisted axis of a Klein bottle, may be shifted")]
    MisplacedShift,
    #[error("only one axis of a Klein bottle may be twisted with *")]
    MisplacedTwist,
}

/// A board. It is written and parsed as in Golly's rule suffix, without the colon: `T30,20`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid {
    width: u32,
    height: u32,
    edges: Edges,
}

impl Grid {
    /// The unbounded plane.
    pub const PLANE: Self = Self { width: 0, height: 0, edges: Edges::Dead };

    /// A board of this size, where 0 means an endless side.
    pub fn new(width: u32, height: u32, edges: Edges) -> Result<Self, GridError> {
        if width.max(height) > MAX_SIDE {
            return Err(GridError::TooLarge);
        }
        if width.min(height) == 0 && !matches!(edges, Edges::Dead | Edges::Torus) {
            return Err(GridError::Endless);
        }
        let length = |sides| if sides == Sides::TopAndBottom { width } else { height };
        let edges = match edges {
            Edges::Torus if width.max(height) == 0 => Edges::Dead,
            Edges::ShiftedTorus(sides, shift) => match shift % length(sides) as i32 {
                0 => Edges::Torus,
                shift => Edges::ShiftedTorus(sides, shift),
            },
            Edges::ShiftedKlein(sides) if length(sides) % 2 == 1 => Edges::Klein(sides),
            Edges::Sphere if width != height => return Err(GridError::NotSquare),
            other => other,
        };
        Ok(Self { width, height, edges })
    }

    /// The number of columns, unless they are endless.
    pub fn width(self) -> Option<u32> {
        (self.width > 0).then_some(self.width)
    }

    /// The number of rows, unless they are endless.
    pub fn height(self) -> Option<u32> {
        (self.height > 0).then_some(self.height)
    }

    /// How the edges are joined.
    pub fn edges(self) -> Edges {
        self.edges
    }

    /// The whole board, if both its sides are bounded.
    pub fn board(self) -> Option<Rect> {
        (self.width > 0 && self.height > 0).then(|| self.extent())
    }

    /// Where cells may be. An endless side reaches further than any pattern can.
    pub fn extent(self) -> Rect {
        const FAR: Coord = 1 << 124;
        let span = |side: u32| if side == 0 { (-FAR, 2 * FAR) } else { (0, side.into()) };
        let ((x, width), (y, height)) = (span(self.width), span(self.height));
        Rect { x, y, width, height }
    }

    /// The cell that files call (0, 0).
    pub fn centre(self) -> Point {
        Point::new((self.width / 2).into(), (self.height / 2).into())
    }

    /// The cell that is seen at `point`, or `None` where that is always dead.
    ///
    /// On a torus `point` may be anywhere; on other boards, at most one cell past the edge.
    pub fn source(self, point: Point) -> Option<Point> {
        let extent = self.extent();
        if extent.contains(point) {
            return Some(point);
        }
        let Point { x, y } = point;
        let (width, height) = (extent.width, extent.height);
        // How many boards away the point is: -1, 0 or 1 for a neighbour.
        let across = (x - extent.x).div_euclid(width);
        let down = (y - extent.y).div_euclid(height);
        let shift = Coord::from(matches!(self.edges, Edges::ShiftedKlein(_)));
        let (x, y) = match self.edges {
            Edges::Dead => return None,
            Edges::Torus => (x, y),
            Edges::ShiftedTorus(Sides::TopAndBottom, by) => (x + down * Coord::from(by), y),
            Edges::ShiftedTorus(Sides::LeftAndRight, by) => (x, y + across * Coord::from(by)),
            Edges::Klein(sides) | Edges::ShiftedKlein(sides) => match sides {
                Sides::TopAndBottom if down != 0 => (width - 1 - shift - x, y),
                Sides::LeftAndRight if across != 0 => (x, height - 1 - shift - y),
                _ => (x, y),
            },
            Edges::Cross | Edges::Sphere if across != 0 && down != 0 => (x - across, y - down),
            Edges::Cross if down != 0 => (width - 1 - x, y),
            Edges::Cross => (x, height - 1 - y),
            Edges::Sphere => (y - down, x - across),
        };
        let wrap = |value: Coord, start: Coord, length| start + (value - start).rem_euclid(length);
        Some(Point::new(wrap(x, extent.x, width), wrap(y, extent.y, height)))
    }
}

/// One side of a grid as written: `30`, `30+2` or `30*+1`.
#[derive(Clone, Copy)]
struct Side {
    length: u32,
    twisted: bool,
    shift: i32,
}

impl FromStr for Side {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let (length, rest) = text.split_at(digits);
        let (twisted, shift) = rest.strip_prefix('*').map_or((false, rest), |rest| (true, rest));
        if length.is_empty() || !(shift.is_empty() || shift.starts_with(['+', '-'])) {
            return Err(GridError::Syntax);
        }
        let shift = if shift.is_empty() { 0 } else { shift.parse().or(Err(GridError::Syntax))? };
        Ok(Self { length: length.parse().or(Err(GridError::TooLarge))?, twisted, shift })
    }
}

impl FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let (letter, sizes) = text.split_at_checked(1).ok_or(GridError::Syntax)?;
        let (across, down): (Side, Side) = match sizes.split_once(',') {
            Some((across, down)) => (across.parse()?, down.parse()?),
            None => sizes.parse().map(|side| (side, Side { twisted: false, shift: 0, ..side }))?,
        };
        let shift = match (across.shift, down.shift) {
            (0, 0) => None,
            (by, 0) => Some((Sides::TopAndBottom, by)),
            (0, by) => Some((Sides::LeftAndRight, by)),
            _ => return Err(GridError::TwoShifts),
        };
        let twisted = if across.twisted { Sides::TopAndBottom } else { Sides::LeftAndRight };
        let letter = letter.as_bytes()[0].to_ascii_uppercase();
        if u8::from(across.twisted) + u8::from(down.twisted) > u8::from(letter == b'K') {
            return Err(GridError::MisplacedTwist);
        }
        let edges = match (letter, shift) {
            (b'P', None) => Edges::Dead,
            (b'T', None) => Edges::Torus,
            (b'T', Some((sides, by))) => Edges::ShiftedTorus(sides, by),
            (b'K', None) => Edges::Klein(twisted),
            (b'K', Some((sides, _))) if sides == twisted => Edges::ShiftedKlein(twisted),
            (b'C', None) => Edges::Cross,
            (b'S', None) => Edges::Sphere,
            (b'P' | b'K' | b'C' | b'S', Some(_)) => return Err(GridError::MisplacedShift),
            _ => return Err(GridError::Syntax),
        };
        Self::new(across.length, down.length, edges)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { width, height, edges } = *self;
        let (letter, marked, mark) = match edges {
            Edges::Sphere => return write!(out, "S{width}"),
            Edges::Dead => return write!(out, "P{width},{height}"),
            Edges::Torus => return write!(out, "T{width},{height}"),
            Edges::Cross => return write!(out, "C{width},{height}"),
            Edges::ShiftedTorus(sides, by) => ('T', sides, format!("{by:+}")),
            Edges::Klein(sides) => ('K', sides, "*".into()),
            Edges::ShiftedKlein(sides) => ('K', sides, "*+1".into()),
        };
        match marked {
            Sides::TopAndBottom => write!(out, "{letter}{width}{mark},{height}"),
            Sides::LeftAndRight => write!(out, "{letter}{width},{height}{mark}"),
        }
    }
}
