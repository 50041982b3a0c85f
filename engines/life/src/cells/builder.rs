//! Gathering cells that arrive in any order.

use super::{
    Block, Cells,
    tree::{LEAF_LEVEL, Tree},
};
use crate::{Coord, Point, Rect};
use rand::Rng;
use rustc_hash::{FxHashMap, FxHashSet};
use std::{array, mem};

/// Collects live cells, up to 64 of a row at a time.
#[derive(Default)]
pub struct CellsBuilder {
    places: FxHashMap<Point, usize>,
    blocks: Vec<Block>,
}

impl CellsBuilder {
    /// Makes cells alive: bit `x` of `rows[y]` stands for the one at `corner` + (x, y).
    pub fn add_rows(&mut self, corner: Point, mut rows: &[u64]) {
        let (shift, mut top) = ((corner.x & 63) as u32, (corner.y & 63) as usize);
        let mut place = corner.square(64);
        while !rows.is_empty() {
            let (upper, lower) = rows.split_at(rows.len().min(64 - top));
            let columns = upper.iter().fold(0, |columns, row| columns | row);
            if columns << shift != 0 {
                let block = &mut self.block_mut(place)[top..];
                block.iter_mut().zip(upper).for_each(|(old, row)| *old |= row << shift);
            }
            if columns.unbounded_shr(64 - shift) != 0 {
                let block = &mut self.block_mut(place + Point::new(1, 0))[top..];
                block.iter_mut().zip(upper).for_each(|(old, row)| *old |= row >> (64 - shift));
            }
            (rows, top, place) = (lower, 0, place + Point::new(0, 1));
        }
    }

    /// The block whose top-left corner is at 64 times `place`.
    pub(crate) fn block_mut(&mut self, place: Point) -> &mut Block {
        let index = *self.places.entry(place).or_insert(self.blocks.len());
        if index == self.blocks.len() {
            self.blocks.push([0; 64]);
        }
        &mut self.blocks[index]
    }

    /// How many blocks are in use.
    pub fn block_count(&self) -> u64 {
        self.blocks.len() as u64
    }

    /// Whether [`build`](Self::build) would make more than `limit` nodes.
    pub(crate) fn has_more_nodes_than(&self, limit: usize) -> bool {
        let depth = depth_around(self.places.keys().copied());
        if self.blocks.len() * (depth as usize + 1) <= limit {
            return false;
        }
        let (mut places, mut nodes) = (FxHashSet::from_iter(self.places.keys().copied()), 0);
        (0..depth).any(|_| {
            nodes += places.len();
            places = places.iter().map(|place| place.square(2)).collect();
            nodes >= limit
        })
    }

    /// The cells that were added.
    pub fn build(self) -> Cells {
        Cells::from_leaves(
            self.places.iter().map(|(&place, &at)| (place, Tree::leaf(&self.blocks[at]))),
        )
    }
}

impl Cells {
    /// A tree whose centre is the origin.
    pub(crate) fn centred(tree: Tree, level: u32) -> Self {
        Self { tree, level, corner: Point::new(-1, -1).times(1 << (level - 1)) }
    }

    /// Joins leaves, each with its top-left corner at 64 times its place.
    pub(crate) fn from_leaves(leaves: impl IntoIterator<Item = (Point, Tree)>) -> Self {
        let mut nodes: Vec<_> = leaves.into_iter().filter(|(_, leaf)| !leaf.is_empty()).collect();
        let depth = depth_around(nodes.iter().map(|&(place, _)| place));
        let half = 1 << (depth - 1);
        nodes.iter_mut().for_each(|(place, _)| *place = *place + Point::new(half, half));
        Self::centred(join(&mut nodes, depth), LEAF_LEVEL + depth)
    }

    /// All the cells of `area`, in a few shared nodes.
    pub(crate) fn filled(area: Rect) -> Self {
        let level = depth_around([area.corner(), area.end()]).max(LEAF_LEVEL + 1);
        let full = (LEAF_LEVEL + 1..=level).fold(Tree::leaf(&[u64::MAX; 64]), |tree, level| {
            Tree::branch(level, array::from_fn(|_| tree.clone()))
        });
        Self::centred(full, level).inside(area)
    }

    /// A soup: each cell of `area` is alive with probability `density`.
    pub fn random(area: Rect, density: f64, generator: &mut impl Rng) -> Self {
        let leaves = area.translated(-area.corner()).squares(64).points().map(|place| {
            let (columns, rows) = area.masks(area.corner() + place.times(64));
            let mut block = [0; 64];
            block[..rows.count_ones() as usize]
                .fill_with(|| columns & random_word(density, generator));
            (place, Tree::leaf(&block))
        });
        Self::from_leaves(leaves).translated(area.corner())
    }

    /// How many blocks [`random`](Self::random) may fill for `area`.
    pub fn blocks_in(area: Rect) -> u64 {
        let along = |side: Coord| u64::try_from((side + 63) / 64).unwrap_or(u64::MAX);
        along(area.width).saturating_mul(along(area.height))
    }
}

/// The depth of the least tree that is centred on the origin and holds these places.
fn depth_around(places: impl IntoIterator<Item = Point>) -> u32 {
    let spread = |bits, Point { x, y }| bits | x ^ x >> 127 | y ^ y >> 127;
    Coord::BITS - places.into_iter().fold(0, spread).leading_zeros() + 1
}

/// The tree of leaves whose places differ only in their lowest `depth` bits.
fn join(leaves: &mut [(Point, Tree)], depth: u32) -> Tree {
    match leaves {
        [] => Tree::Empty,
        [(_, leaf)] if depth == 0 => mem::take(leaf),
        _ => {
            let is_low = |coordinate: Coord| coordinate >> (depth - 1) & 1 == 0;
            let [[nw, ne], [sw, se]] = split(leaves, |place| is_low(place.y))
                .map(|half| split(half, |place| is_low(place.x)));
            Tree::branch(LEAF_LEVEL + depth, [nw, ne, sw, se].map(|part| join(part, depth - 1)))
        }
    }
}

fn split(
    leaves: &mut [(Point, Tree)],
    goes_first: impl Fn(Point) -> bool,
) -> [&mut [(Point, Tree)]; 2] {
    let mut first = 0;
    for at in 0..leaves.len() {
        if goes_first(leaves[at].0) {
            leaves.swap(first, at);
            first += 1;
        }
    }
    leaves.split_at_mut(first).into()
}

/// Compares 64 random fractions with `density` at once, one binary digit at a time.
fn random_word(mut density: f64, generator: &mut impl Rng) -> u64 {
    let (mut below, mut undecided) = (0, u64::MAX);
    while undecided != 0 && density > 0.0 {
        let zeros = generator.next_u64();
        density *= 2.0;
        if density >= 1.0 {
            density -= 1.0;
            below |= undecided & zeros;
            undecided &= !zeros;
        } else {
            undecided &= zeros;
        }
    }
    below
}
