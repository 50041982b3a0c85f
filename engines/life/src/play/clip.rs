//! A rectangle of cells on its way from a copy to a paste.

use super::Play;
use crate::{
    Cells, Coord, Grid, Orientation, Pattern, Point, Rect, RuleSpec,
    format::{self, Format, Overrides, ReadError, WriteError},
};

/// Cells that were copied, with their top-left corner at the origin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    cells: Cells,
    area: Rect,
    /// The rule that it came from, and the board if it is all of a pattern that has one.
    home: RuleSpec,
    corner_at_home: Point,
}

impl Clip {
    pub(super) fn new(cells: &Cells, area: Rect, home: RuleSpec) -> Self {
        let back = -area.corner();
        Self {
            cells: cells.inside(area).translated(back),
            area: area.translated(back),
            home,
            corner_at_home: area.corner(),
        }
    }

    /// All of a pattern's cells.
    pub fn of(pattern: &Pattern) -> Self {
        let area = pattern.cells.bounds().unwrap_or(Rect::new(Point::ORIGIN, 1, 1));
        let grid = Some(pattern.grid).filter(|&grid| grid != Grid::PLANE);
        Self::new(&pattern.cells, area, RuleSpec { rule: pattern.rule, grid })
    }

    /// Reads a clipboard's text, in any format that a file may have.
    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        // Cells that overhang their own board may still fit the one that they are pasted on.
        let unbounded = Overrides { grid: Some(Grid::PLANE), ..Overrides::default() };
        let pattern = match format::read(text, Overrides::default()) {
            Err(ReadError::OffBoard(_)) => format::read(text, unbounded),
            read => read,
        };
        Ok(Self::of(&pattern?))
    }

    /// Its RLE, for the clipboard.
    pub fn to_rle(&self) -> Result<String, WriteError> {
        let (rule, grid) = (self.home.rule, self.home.grid.unwrap_or(Grid::PLANE));
        let corner = match self.home.grid {
            Some(_) => self.corner_at_home,
            None => -self.cells.bounds().unwrap_or_default().corner(),
        };
        let (cells, mut text) = (self.cells.translated(corner), Vec::new());
        Format::Rle.write(&Pattern { cells, rule, grid, ..Pattern::default() }, &mut text)?;
        Ok(String::from_utf8_lossy(&text).into_owned())
    }

    /// Its cells, counted from its top-left corner.
    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    /// The clip turned or mirrored.
    #[must_use]
    pub fn oriented(&self, orientation: Orientation) -> Self {
        let area = orientation.apply_to_rect(self.area);
        // Turned, it may no longer fit its own board.
        Self::new(&self.cells.oriented(orientation), area, RuleSpec { grid: None, ..self.home })
    }

    /// The rectangle that it covers when its middle is at `middle`.
    pub fn area_at(&self, middle: Point) -> Rect {
        self.area.translated(middle - middle_of(self.area))
    }

    /// Its cells when its middle is at `middle`, which is how a paste would place them.
    pub fn cells_at(&self, middle: Point) -> Cells {
        self.cells.translated(self.area_at(middle).corner())
    }
}

impl Play {
    /// The rule and board that a clip was made for, if it may behave differently here.
    pub fn foreign_home(&self, clip: &Clip) -> Option<RuleSpec> {
        let grid = clip.home.grid.filter(|&grid| grid != self.grid());
        (clip.home.rule != self.rule() || grid.is_some()).then_some(RuleSpec { grid, ..clip.home })
    }
}

/// The middle cell, or the one before the middle.
pub(super) fn middle_of(area: Rect) -> Point {
    let half = |side: Coord| (side - 1) / 2;
    area.corner() + Point::new(half(area.width), half(area.height))
}
