//! Set operations. They leave untouched parts shared with the cells that they start from.

use super::{
    Cells,
    tree::{LEAF_LEVEL, QUADRANTS, Tree},
};
use crate::{Point, Rect};
use rustc_hash::FxHashMap;
use std::array;

impl Cells {
    /// These cells and those of `other`.
    #[must_use]
    pub fn with(&self, other: &Self) -> Self {
        let (Some(ours), Some(theirs)) = (self.bounds(), other.bounds()) else {
            return if self.is_empty() { other } else { self }.clone();
        };
        let centre = self.corner + Point::new(1, 1).times(1 << (self.level - 1));
        self.framed(centre, ours.union(theirs)).merged(other, |a, b| a | b)
    }

    /// These cells except those of `other`.
    #[must_use]
    pub fn without(&self, other: &Self) -> Self {
        self.merged(other, |a, b| a & !b)
    }

    /// The cells that lie in `area`.
    #[must_use]
    pub fn inside(&self, area: Rect) -> Self {
        let area = area.translated(-self.corner);
        Self { tree: crop(&self.tree, self.level, area, &mut FxHashMap::default()), ..*self }
    }

    /// The cells that do not lie in `area`.
    #[must_use]
    pub fn outside(&self, area: Rect) -> Self {
        self.without(&self.inside(area))
    }

    fn merged(&self, other: &Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        let other = other.in_frame_of(self);
        let mut merger = Merger { operation, known: FxHashMap::default() };
        Self { tree: merger.merge(&self.tree, &other.tree, self.level), ..*self }
    }
}

struct Merger<F> {
    /// Works on rows of cells, and gives none for none.
    operation: F,
    known: FxHashMap<[usize; 2], Tree>,
}

impl<F: Fn(u64, u64) -> u64> Merger<F> {
    fn merge(&mut self, a: &Tree, b: &Tree, level: u32) -> Tree {
        let key = [a.id(), b.id()];
        if a.is_empty() || b.is_empty() || a.id() == b.id() {
            let kept = (self.operation)((!a.is_empty()).into(), (!b.is_empty()).into()) == 1;
            return if kept { if a.is_empty() { b } else { a }.clone() } else { Tree::Empty };
        }
        if level == LEAF_LEVEL {
            let (a, b) = (a.block(), b.block());
            return Tree::leaf(&array::from_fn(|row| (self.operation)(a[row], b[row])));
        }
        if let Some(tree) = self.known.get(&key) {
            return tree.clone();
        }
        let (a, b) = (a.children(), b.children());
        let tree = Tree::branch(level, array::from_fn(|at| self.merge(&a[at], &b[at], level - 1)));
        self.known.insert(key, tree.clone());
        tree
    }
}

/// The part of `tree` in `area`, which is relative to the tree's corner.
fn crop(tree: &Tree, level: u32, area: Rect, known: &mut FxHashMap<(usize, Rect), Tree>) -> Tree {
    let Some(summary) = tree.summary() else { return Tree::Empty };
    let Some(area) = area.intersection(summary.bounds) else { return Tree::Empty };
    if area == summary.bounds {
        return tree.clone();
    }
    if let Some(cropped) = known.get(&(tree.id(), area)) {
        return cropped.clone();
    }
    let cropped = if level == LEAF_LEVEL {
        let (columns, rows) = area.masks(Point::ORIGIN);
        Tree::leaf(&array::from_fn(|y| tree.block()[y] & (columns * (rows >> y & 1))))
    } else {
        let within = |at: usize| area.translated(-QUADRANTS[at].times(1 << (level - 1)));
        let child = |at| crop(&tree.children()[at], level - 1, within(at), known);
        Tree::branch(level, array::from_fn(child))
    };
    known.insert((tree.id(), area), cropped.clone());
    cropped
}
