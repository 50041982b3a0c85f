//! A pattern: cells with all that is needed to run them, and what people wrote about them.

use crate::{Cells, Generation, Grid, Point, Rect, Rule, RuleSpec};
use dashu_int::UBig;

/// What people wrote about a pattern. Each entry is one line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Its name.
    pub name: Option<String>,
    /// Who found it.
    pub author: Option<String>,
    /// Everything else.
    pub comments: Vec<String>,
}

/// Cells under a rule on a board. The default is an empty plane under Life.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pattern {
    /// Its name, author and comments.
    pub notes: Notes,
    /// The rule.
    pub rule: Rule,
    /// The board.
    pub grid: Grid,
    /// The generation that the cells are in.
    pub generation: Generation,
    /// The live cells. Under a B0 rule, those that differ from the background.
    pub cells: Cells,
}

/// Cells were put where the board is not.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct OffBoard {
    /// How many lie off the board.
    pub outside: UBig,
    /// How many there are in all.
    pub total: UBig,
    /// One of those that lie off it.
    pub example: Point,
    /// The board.
    pub grid: Grid,
}

impl std::fmt::Display for OffBoard {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { outside, total, example: Point { x, y }, grid } = self;
        match (total.is_one(), outside.is_one()) {
            (true, _) => write!(out, "the cell at {x},{y} lies off the board"),
            (_, true) => write!(out, "1 of the {total} cells lies off the board, at {x},{y}"),
            _ => write!(out, "{outside} of the {total} cells lie off the board, one at {x},{y}"),
        }?;
        let range = |axis, side: Option<u32>| {
            side.map(|side| format!("{axis} runs from 0 to {}", side - 1))
        };
        let ranges: Vec<_> =
            range('x', grid.width()).into_iter().chain(range('y', grid.height())).collect();
        write!(out, " ({})", ranges.join(", "))
    }
}

impl Grid {
    /// Checks that all of `cells` are on the board.
    pub fn check(self, cells: &Cells) -> Result<(), Box<OffBoard>> {
        let outside = cells.outside(self.extent());
        let Some(example) = outside.points().next() else { return Ok(()) };
        Err(Box::new(OffBoard {
            outside: outside.population(),
            total: cells.population(),
            example,
            grid: self,
        }))
    }

    /// Where a rectangle of this size lies when it is centred on the board, as Golly centres it.
    pub fn centred(self, width: i128, height: i128) -> Rect {
        Rect::new(self.centre() - Point::new(width / 2, height / 2), width, height)
    }
}

impl Pattern {
    /// The rule with the board as its suffix.
    pub fn rule_spec(&self) -> RuleSpec {
        RuleSpec { rule: self.rule, grid: Some(self.grid) }
    }

    /// Makes cells alive, unless any of them lies off the board.
    pub fn place(&mut self, cells: &Cells) -> Result<(), Box<OffBoard>> {
        self.grid.check(cells)?;
        self.cells = self.cells.with(cells);
        Ok(())
    }
}
