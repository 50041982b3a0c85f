//! A set of live cells that stays compressed.

mod align;
mod builder;
mod combine;
mod fingerprint;
mod orient;
mod raster;
#[cfg(test)]
mod tests;
pub(crate) mod tree;

pub use builder::CellsBuilder;
pub use orient::Orientation;
pub use raster::Viewport;
pub use tree::Block;

use crate::{Coord, Point, Rect, geometry::set_bits};
use dashu_int::UBig;
use rustc_hash::FxHashMap;
use std::{fmt, ops::AddAssign};
use tree::{LEAF_LEVEL, QUADRANTS, Tree};

/// The live cells of one generation.
///
/// It is a quadtree whose equal parts may be shared, so it can hold billions of cells in a few
/// megabytes. Cloning and moving it are free, an edit copies only what it changes, and its
/// population and bounds are known without counting.
#[derive(Clone)]
pub struct Cells {
    pub(crate) tree: Tree,
    pub(crate) level: u32,
    /// The top-left corner of `tree`.
    pub(crate) corner: Point,
}

/// What one step did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// How many cells came alive.
    pub births: UBig,
    /// How many died.
    pub deaths: UBig,
}

impl AddAssign<&Self> for Changes {
    fn add_assign(&mut self, more: &Self) {
        self.births += &more.births;
        self.deaths += &more.deaths;
    }
}

impl Cells {
    /// The cells marked `O` in rows of text, with the first character at the origin.
    pub fn from_picture(picture: &str) -> Self {
        let rows = picture.lines().zip(0..);
        let marks =
            rows.flat_map(|(row, y)| row.chars().zip(0..).map(move |(mark, x)| (mark, x, y)));
        marks.filter(|&(mark, ..)| mark == 'O').map(|(_, x, y)| Point::new(x, y)).collect()
    }

    /// Whether no cell is alive.
    pub fn is_empty(&self) -> bool {
        self.tree.is_empty()
    }

    /// The number of live cells.
    pub fn population(&self) -> UBig {
        fn count(tree: &Tree, known: &mut FxHashMap<usize, UBig>) -> UBig {
            match tree.summary().map_or(0, |summary| summary.population) {
                u128::MAX if known.contains_key(&tree.id()) => known[&tree.id()].clone(),
                u128::MAX => {
                    let sum: UBig = tree.children().iter().map(|child| count(child, known)).sum();
                    known.insert(tree.id(), sum.clone());
                    sum
                }
                exact => exact.into(),
            }
        }
        count(&self.tree, &mut FxHashMap::default())
    }

    /// The least rectangle around the live cells.
    pub fn bounds(&self) -> Option<Rect> {
        self.tree.summary().map(|summary| summary.bounds.translated(self.corner))
    }

    /// How many [`blocks`](Self::blocks) there are, which measures the cost of visiting every cell.
    pub fn block_count(&self) -> u64 {
        self.tree.summary().map_or(0, |summary| summary.blocks)
    }

    /// A hash of the cells' shape, wherever they lie.
    pub fn fingerprint(&self) -> u64 {
        let Some(summary) = self.tree.summary() else { return 0 };
        fingerprint::moved(summary.fingerprint, -summary.bounds.corner())
    }

    /// Whether the cell at `point` is alive.
    pub fn contains(&self, point: Point) -> bool {
        let offset = point - self.corner;
        let leaf = self.node(LEAF_LEVEL, offset.square(64));
        leaf.block()[(offset.y & 63) as usize] >> (offset.x & 63) & 1 == 1
    }

    /// The same cells, moved.
    #[must_use]
    pub fn translated(&self, by: Point) -> Self {
        Self { corner: self.corner + by, ..self.clone() }
    }

    /// The blocks that hold live cells, each with its top-left corner. They do not overlap, and
    /// their corners differ by multiples of 64.
    pub fn blocks(&self) -> impl Iterator<Item = (Point, &Block)> {
        let mut pending = vec![(&self.tree, self.level, self.corner)];
        std::iter::from_fn(move || {
            loop {
                match pending.pop()? {
                    (Tree::Empty, ..) => {}
                    (Tree::Leaf(leaf), _, corner) => return Some((corner, &leaf.content)),
                    (Tree::Branch(branch), level, corner) => {
                        for (child, quadrant) in branch.content.iter().zip(QUADRANTS).rev() {
                            pending.push((
                                child,
                                level - 1,
                                corner + quadrant.times(1 << (level - 1)),
                            ));
                        }
                    }
                }
            }
        })
    }

    /// The live cells, block by block.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.blocks().flat_map(|(corner, block)| {
            block.iter().zip(0..).flat_map(move |(&row, y)| {
                set_bits(row).map(move |x| corner + Point::new(x as Coord, y))
            })
        })
    }
}

impl Default for Cells {
    fn default() -> Self {
        Self::centred(Tree::Empty, LEAF_LEVEL + 1)
    }
}

impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        self.bounds() == other.bounds()
            && self.fingerprint() == other.fingerprint()
            && self.population() == other.population()
            && self.without(other).is_empty()
    }
}

impl Eq for Cells {}

impl FromIterator<Point> for Cells {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut builder = CellsBuilder::default();
        points.into_iter().for_each(|point| builder.add_rows(point, &[1]));
        builder.build()
    }
}

/// Shows small patterns as pictures.
impl fmt::Debug for Cells {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} cells in {:?}", self.population(), self.bounds())?;
        let small = self.bounds().filter(|bounds| bounds.width.max(bounds.height) <= 100);
        for point in small.into_iter().flat_map(Rect::points) {
            let line_end = if small.is_some_and(|bounds| bounds.x == point.x) { "\n" } else { "" };
            write!(out, "{line_end}{}", if self.contains(point) { 'O' } else { '.' })?;
        }
        Ok(())
    }
}
