//! Turning and mirroring.

use super::{
    Block, Cells,
    tree::{LEAF_LEVEL, QUADRANTS, Tree},
};
use crate::{Point, Rect, geometry::set_bits};
use rustc_hash::FxHashMap;

/// One of the eight ways to lay a pattern down. Each leaves the cell at the origin in place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Orientation {
    #[default]
    Unchanged,
    TurnedClockwise,
    TurnedHalf,
    TurnedAnticlockwise,
    FlippedLeftRight,
    FlippedTopBottom,
    FlippedOnDiagonal,
    FlippedOnAntidiagonal,
}

impl Orientation {
    /// All eight.
    pub const ALL: [Self; 8] = [
        Self::Unchanged,
        Self::TurnedClockwise,
        Self::TurnedHalf,
        Self::TurnedAnticlockwise,
        Self::FlippedLeftRight,
        Self::FlippedTopBottom,
        Self::FlippedOnDiagonal,
        Self::FlippedOnAntidiagonal,
    ];

    /// Where `point` goes.
    pub fn apply(self, Point { x, y }: Point) -> Point {
        match self {
            Self::Unchanged => Point::new(x, y),
            Self::TurnedClockwise => Point::new(-y, x),
            Self::TurnedHalf => Point::new(-x, -y),
            Self::TurnedAnticlockwise => Point::new(y, -x),
            Self::FlippedLeftRight => Point::new(-x, y),
            Self::FlippedTopBottom => Point::new(x, -y),
            Self::FlippedOnDiagonal => Point::new(y, x),
            Self::FlippedOnAntidiagonal => Point::new(-y, -x),
        }
    }

    /// Where `area` goes.
    pub fn apply_to_rect(self, area: Rect) -> Rect {
        let cell = |point| Rect::new(self.apply(point), 1, 1);
        cell(area.corner()).union(cell(area.end() - Point::new(1, 1)))
    }

    /// Where `point` goes when a square of this side is turned in place.
    fn within_square(self, side: i128, point: Point) -> Point {
        self.apply(point) - self.apply_to_rect(Rect::new(Point::ORIGIN, side, side)).corner()
    }

    fn apply_to_block(self, block: &Block) -> Block {
        let start = self.within_square(64, Point::ORIGIN);
        let (right, down) = (self.apply(Point::new(1, 0)), self.apply(Point::new(0, 1)));
        let mut turned = [0; 64];
        for (&row, y) in block.iter().zip(0..) {
            for x in set_bits(row) {
                let point = start + right.times(x as i128) + down.times(y);
                turned[point.y as usize] |= 1 << point.x;
            }
        }
        turned
    }

    fn apply_to_tree(self, tree: &Tree, level: u32, known: &mut FxHashMap<usize, Tree>) -> Tree {
        if let Some(turned) = known.get(&tree.id()) {
            return turned.clone();
        }
        let turned = if level == LEAF_LEVEL {
            Tree::leaf(&self.apply_to_block(tree.block()))
        } else {
            let mut children = <[Tree; 4]>::default();
            for (child, quadrant) in tree.children().iter().zip(QUADRANTS) {
                let Point { x, y } = self.within_square(2, quadrant);
                children[(x + 2 * y) as usize] = self.apply_to_tree(child, level - 1, known);
            }
            Tree::branch(level, children)
        };
        known.insert(tree.id(), turned.clone());
        turned
    }
}

impl Cells {
    /// The cells turned or mirrored about the origin.
    #[must_use]
    pub fn oriented(&self, orientation: Orientation) -> Self {
        let tree = orientation.apply_to_tree(&self.tree, self.level, &mut FxHashMap::default());
        Self { tree, level: self.level, corner: orientation.apply_to_rect(self.frame()).corner() }
    }
}
