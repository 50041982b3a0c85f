//! The quadtree under [`Cells`](super::Cells). Nodes never change, so they can be shared.

use super::fingerprint;
use crate::{Coord, Point, Rect};
use std::sync::Arc;

/// A square of 64 by 64 cells: bit `x` of entry `y` is the cell in column `x` and row `y`.
pub type Block = [u64; 64];

/// A node of level `k` is a square of side 2^k.
pub(crate) const LEAF_LEVEL: u32 = 6;

/// The top-left corners of a node's children, in halves of its side: NW, NE, SW, SE.
pub(crate) const QUADRANTS: [Point; 4] =
    [Point::new(0, 0), Point::new(1, 0), Point::new(0, 1), Point::new(1, 1)];

/// A square of cells. Only `Empty` has no live ones.
#[derive(Clone, Default)]
pub(crate) enum Tree {
    #[default]
    Empty,
    Leaf(Arc<Node<Block>>),
    Branch(Arc<Node<[Tree; 4]>>),
}

pub(crate) struct Node<T> {
    pub summary: Summary,
    pub content: T,
}

/// What is known of a node without looking inside.
#[derive(Clone, Copy)]
pub(crate) struct Summary {
    /// Saturates.
    pub population: u128,
    /// How many leaves it would have if none were shared. Saturates.
    pub blocks: u64,
    /// Relative to the node's top-left corner.
    pub bounds: Rect,
    pub fingerprint: u64,
}

impl Tree {
    pub fn leaf(block: &Block) -> Self {
        let columns = block.iter().fold(0, |columns, row| columns | row);
        let Some(top) = block.iter().position(|&row| row != 0) else { return Self::Empty };
        let below = block.iter().rev().take_while(|&&row| row == 0).count();
        let left = columns.trailing_zeros();
        let width = 64 - columns.leading_zeros() - left;
        let corner = Point::new(left.into(), top as Coord);
        let summary = Summary {
            population: block.iter().map(|row| u64::from(row.count_ones())).sum::<u64>().into(),
            blocks: 1,
            bounds: Rect::new(corner, width.into(), (64 - below - top) as Coord),
            fingerprint: fingerprint::of_block(block),
        };
        Self::Leaf(Arc::new(Node { summary, content: *block }))
    }

    /// A node of `level` from its four children.
    pub fn branch(level: u32, children: [Self; 4]) -> Self {
        let placed = children.iter().zip(QUADRANTS).filter_map(|(child, quadrant)| {
            let summary = child.summary()?;
            let offset = quadrant.times(1 << (level - 1));
            let fingerprint = fingerprint::moved(summary.fingerprint, offset);
            Some(Summary { bounds: summary.bounds.translated(offset), fingerprint, ..*summary })
        });
        let joined = placed.reduce(|a, b| Summary {
            population: a.population.saturating_add(b.population),
            blocks: a.blocks.saturating_add(b.blocks),
            bounds: a.bounds.union(b.bounds),
            fingerprint: fingerprint::joined(a.fingerprint, b.fingerprint),
        });
        joined.map_or(Self::Empty, |summary| {
            Self::Branch(Arc::new(Node { summary, content: children }))
        })
    }

    pub fn summary(&self) -> Option<&Summary> {
        match self {
            Self::Empty => None,
            Self::Leaf(node) => Some(&node.summary),
            Self::Branch(node) => Some(&node.summary),
        }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Empty)
    }

    /// The children of a node above the leaves.
    pub fn children(&self) -> &[Self; 4] {
        static NONE: [Tree; 4] = [const { Tree::Empty }; 4];
        if let Self::Branch(node) = self { &node.content } else { &NONE }
    }

    /// The cells of a node at the level of the leaves.
    pub fn block(&self) -> &Block {
        if let Self::Leaf(node) = self { &node.content } else { &[0; 64] }
    }

    /// Tells living nodes apart, so that work on a shared node is done once.
    pub fn id(&self) -> usize {
        self.summary().map_or(0, |summary| std::ptr::from_ref(summary).addr())
    }
}
