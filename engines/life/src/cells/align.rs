//! Cutting a tree along other lines, without expanding it.

use super::{
    Cells,
    tree::{LEAF_LEVEL, QUADRANTS, Tree},
};
use crate::{Point, Rect};
use rustc_hash::FxHashMap;

impl Cells {
    /// The square that the tree covers.
    pub(super) fn frame(&self) -> Rect {
        Rect::new(self.corner, 1 << self.level, 1 << self.level)
    }

    /// The least tree, above the level of the leaves, that is centred on `centre` and covers `area`.
    pub(crate) fn framed(&self, centre: Point, area: Rect) -> Self {
        let mut frame = Self::default().translated(centre);
        while !frame.frame().covers(area) {
            frame = Self::centred(Tree::Empty, frame.level + 1).translated(centre);
        }
        self.in_frame_of(&frame)
    }

    /// The same cells in the least tree that is centred on `centre`.
    pub(crate) fn centred_on(&self, centre: Point) -> Self {
        self.framed(centre, self.bounds().unwrap_or(Rect::new(centre, 1, 1)))
    }

    /// The cells that lie in the square of `other`, in a tree that is cut as its tree is.
    pub(super) fn in_frame_of(&self, other: &Self) -> Self {
        let (level, corner) = (other.level, other.corner);
        let place = (corner - self.corner).square(1 << level);
        let around = QUADRANTS.map(|quadrant| self.node(level, place + quadrant));
        let mut cutter = Cutter { offset: corner - self.corner, known: FxHashMap::default() };
        Self { tree: cutter.cut(around.each_ref(), level), level, corner }
    }

    /// The node of `level` at `place`, counted in its own sides from the tree's corner.
    pub(super) fn node(&self, level: u32, place: Point) -> Tree {
        let depth = self.level.saturating_sub(level);
        if place.square(1 << depth) != Point::ORIGIN {
            return Tree::Empty;
        }
        let inner = (0..depth).rev().fold(&self.tree, |tree, bit| {
            &tree.children()[(place.x >> bit & 1 | (place.y >> bit & 1) << 1) as usize]
        });
        (self.level..level).fold(inner.clone(), |tree, level| {
            Tree::branch(level + 1, [tree, Tree::Empty, Tree::Empty, Tree::Empty])
        })
    }
}

struct Cutter {
    offset: Point,
    known: FxHashMap<[usize; 4], Tree>,
}

impl Cutter {
    /// The square of `level` that starts `offset`, modulo its side, into four such squares.
    fn cut(&mut self, four: [&Tree; 4], level: u32) -> Tree {
        let within = (1 << level) - 1;
        let (dx, dy) = (self.offset.x & within, self.offset.y & within);
        if (dx, dy) == (0, 0) || four.iter().all(|tree| tree.is_empty()) {
            return four[0].clone();
        }
        let key = four.map(Tree::id);
        if let Some(tree) = self.known.get(&key) {
            return tree.clone();
        }
        let tree = if level == LEAF_LEVEL {
            let blocks = four.map(Tree::block);
            Tree::leaf(&std::array::from_fn(|row| {
                let y = row + dy as usize;
                let (west, east) = (blocks[y / 64 * 2][y % 64], blocks[y / 64 * 2 + 1][y % 64]);
                west >> dx | east.unbounded_shl(64 - dx as u32)
            }))
        } else {
            let first = Point::new(dx >> (level - 1), dy >> (level - 1));
            let grandchild = |Point { x, y }| {
                &four[(x / 2 + y / 2 * 2) as usize].children()[(x % 2 + y % 2 * 2) as usize]
            };
            let around = |child| QUADRANTS.map(|quadrant| grandchild(first + child + quadrant));
            Tree::branch(level, QUADRANTS.map(|child| self.cut(around(child), level - 1)))
        };
        self.known.insert(key, tree.clone());
        tree
    }
}
