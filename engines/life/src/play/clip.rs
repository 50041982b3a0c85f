//! A rectangle of cells on its way from a copy to a paste.

use crate::{
    Cells, Coord, Grid, Orientation, Pattern, Point, Rect, Rule,
    format::{self, Format, Overrides, ReadError, WriteError},
};

/// Cells that were copied, with their top-left corner at the origin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    cells: Cells,
    area: Rect,
    rule: Rule,
}

impl Clip {
    pub(super) fn new(cells: &Cells, area: Rect, rule: Rule) -> Self {
        let back = -area.corner();
        Self { cells: cells.inside(area).translated(back), area: area.translated(back), rule }
    }

    /// All of a pattern's cells.
    pub fn of(pattern: &Pattern) -> Self {
        let area = pattern.cells.bounds().unwrap_or(Rect::new(Point::ORIGIN, 1, 1));
        Self::new(&pattern.cells, area, pattern.rule)
    }

    /// Reads a clipboard's text, in any format that a file may have.
    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        let unbounded = Overrides { grid: Some(Grid::PLANE), ..Overrides::default() };
        Ok(Self::of(&format::read(text, unbounded)?))
    }

    /// Its RLE, for the clipboard.
    pub fn to_rle(&self) -> Result<String, WriteError> {
        let corner = self.cells.bounds().unwrap_or_default().corner();
        let (cells, mut text) = (self.cells.translated(-corner), Vec::new());
        Format::Rle.write(&Pattern { cells, rule: self.rule, ..Pattern::default() }, &mut text)?;
        Ok(String::from_utf8_lossy(&text).into_owned())
    }

    /// The rule that it came from. Under another it may behave differently.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The clip turned or mirrored.
    #[must_use]
    pub fn oriented(&self, orientation: Orientation) -> Self {
        let area = orientation.apply_to_rect(self.area);
        Self::new(&self.cells.oriented(orientation), area, self.rule)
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

/// The middle cell, or the one before the middle.
pub(super) fn middle_of(area: Rect) -> Point {
    let half = |side: Coord| (side - 1) / 2;
    area.corner() + Point::new(half(area.width), half(area.height))
}
