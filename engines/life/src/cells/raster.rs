//! Turning cells into pixels, at a cost that follows the pixels and not the population.

use super::{
    Block, Cells,
    tree::{LEAF_LEVEL, QUADRANTS, Tree},
};
use crate::{Coord, Point, Rect};
use rustc_hash::FxHashMap;

/// A grid of pixels laid over the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// The top-left cell of the top-left pixel.
    pub corner: Point,
    /// A pixel covers 2^`scale` cells each way.
    pub scale: u32,
    /// Pixels in a row.
    pub width: usize,
    /// Rows of pixels.
    pub height: usize,
}

impl Viewport {
    /// The finest view of all of `area` that has at most this many pixels.
    pub fn fitting(area: Rect, max_width: usize, max_height: usize) -> Self {
        let pixels = |side: Coord, scale: u32| ((side.max(1) - 1) >> scale) + 1;
        let too_many = |side, scale, most: usize| pixels(side, scale) > most.max(1) as Coord;
        let mut scale = 0;
        while too_many(area.width, scale, max_width) || too_many(area.height, scale, max_height) {
            scale += 1;
        }
        let (width, height) = (pixels(area.width, scale), pixels(area.height, scale));
        Self { corner: area.corner(), scale, width: width as usize, height: height as usize }
    }

    /// The cells that it covers.
    pub fn area(self) -> Rect {
        Rect::new(
            self.corner,
            (self.width as Coord) << self.scale,
            (self.height as Coord) << self.scale,
        )
    }
}

impl Cells {
    /// How full each pixel is, row by row: 0 if no cell in it is alive, up to 255 if all are.
    ///
    /// Where a pixel covers 64 cells or more each way, cells may count in the pixel before theirs.
    pub fn density(&self, viewport: Viewport) -> Vec<u8> {
        let Viewport { corner, scale, width, height } = viewport;
        let mut cells = self.clone();
        let offset = |cells: &Self| cells.corner - corner;
        if scale < LEAF_LEVEL && (offset(self).x | offset(self).y) % (1 << scale) != 0 {
            cells = self.inside(viewport.area()).centred_on(corner);
        }
        let mut raster = Raster {
            scale,
            width,
            height,
            pixels: vec![0; width * height],
            drawn: FxHashMap::default(),
        };
        raster.draw_far(&cells.tree, cells.level, offset(&cells).square(1 << scale));
        raster.pixels
    }
}

/// Nodes of at least this many pixels each way are copied from where they were first drawn.
const COPIED_SIDE: usize = 8;

/// Positions here are those of a node's top-left pixel.
struct Raster {
    scale: u32,
    width: usize,
    height: usize,
    pixels: Vec<u8>,
    drawn: FxHashMap<usize, usize>,
}

impl Raster {
    /// Goes down to nodes whose positions fit a machine word.
    fn draw_far(&mut self, tree: &Tree, level: u32, at: Point) {
        let depth = level.saturating_sub(self.scale);
        let view = Rect::new(Point::ORIGIN, self.width as Coord, self.height as Coord).grown(1);
        if tree.is_empty() || Rect::new(at, 1 << depth, 1 << depth).intersection(view).is_none() {
            return;
        }
        if depth < 24 {
            return self.draw(tree, level, at.x as isize, at.y as isize);
        }
        for (child, quadrant) in tree.children().iter().zip(QUADRANTS) {
            self.draw_far(child, level - 1, at + quadrant.times(1 << (depth - 1)));
        }
    }

    fn draw(&mut self, tree: &Tree, level: u32, x: isize, y: isize) {
        let Some(summary) = tree.summary() else { return };
        let side = 1usize << level.saturating_sub(self.scale);
        let (right, bottom) = (x + side as isize, y + side as isize);
        if right < 0 || bottom < 0 || x >= self.width as isize || y >= self.height as isize {
            return;
        }
        if level <= self.scale {
            // A node that starts just before the first pixel may reach into it.
            if let Some(pixel) =
                self.pixels.get_mut(y.max(0) as usize * self.width + x.max(0) as usize)
            {
                *pixel = shade(summary.population, self.scale).max(*pixel);
            }
            return;
        }
        let whole =
            x > 0 && y > 0 && right <= self.width as isize && bottom <= self.height as isize;
        if whole && side >= COPIED_SIDE {
            let here = y as usize * self.width + x as usize;
            let first = *self.drawn.entry(tree.id()).or_insert(here);
            if first != here {
                for row in (0..side).map(|row| row * self.width) {
                    self.pixels.copy_within(first + row..first + row + side, here + row);
                }
                return;
            }
        }
        match (tree, self.scale) {
            (Tree::Leaf(leaf), 0) => self.draw_block::<0>(&leaf.content, x, y),
            (Tree::Leaf(leaf), 1) => self.draw_block::<1>(&leaf.content, x, y),
            (Tree::Leaf(leaf), 2) => self.draw_block::<2>(&leaf.content, x, y),
            (Tree::Leaf(leaf), 3) => self.draw_block::<3>(&leaf.content, x, y),
            (Tree::Leaf(leaf), 4) => self.draw_block::<4>(&leaf.content, x, y),
            (Tree::Leaf(leaf), _) => self.draw_block::<5>(&leaf.content, x, y),
            _ => {
                let half = side as isize / 2;
                for (child, at) in tree.children().iter().zip(0..) {
                    self.draw(child, level - 1, x + at % 2 * half, y + at / 2 * half);
                }
            }
        }
    }

    fn draw_block<const SCALE: u32>(&mut self, block: &Block, x: isize, y: isize) {
        let columns = x.max(0)..(x + (64 >> SCALE)).min(self.width as isize);
        for (rows, y) in block.chunks_exact(1 << SCALE).zip(y..) {
            if (0..self.height as isize).contains(&y) && rows.iter().any(|&row| row != 0) {
                let shades =
                    &shades::<SCALE>(rows)[(columns.start - x) as usize..][..columns.len()];
                self.pixels[y as usize * self.width + columns.start as usize..][..columns.len()]
                    .copy_from_slice(shades);
            }
        }
    }
}

/// The shades of the row of pixels that `rows` make, counted in all fields of a word at once.
fn shades<const SCALE: u32>(rows: &[u64]) -> [u8; 64] {
    /// The lowest `bits` of each `period`.
    const fn fields(bits: u32, period: u32) -> u64 {
        (u64::MAX as u128 / ((1 << period) - 1) * ((1 << bits) - 1)) as u64
    }
    // A field narrower than a byte would overflow, so such pixels are summed in interleaved sets.
    let (side, field) = (1 << SCALE, (1 << SCALE).max(8));
    let mut sums = [0u64; 8];
    for &row in rows {
        let counts = (0..SCALE).fold(row, |counts, step| {
            let low = fields(1 << step, 2 << step);
            (counts & low) + (counts >> (1 << step) & low)
        });
        for set in 0..field / side {
            sums[set as usize] += counts >> (set * side) & fields(side, field);
        }
    }
    let mut shades = [0; 64];
    for (pixel, at) in shades.iter_mut().zip((0..64 >> SCALE).map(|pixel| pixel * side)) {
        let count = sums[(at % field / side) as usize] >> (at - at % field) & fields(field, 64);
        *pixel = ((count * 255) >> (2 * SCALE)).max(count.min(1)) as u8;
    }
    shades
}

/// The shade of a pixel of 64 cells or more each way, which has some live ones.
fn shade(population: u128, scale: u32) -> u8 {
    population.unbounded_shr(2 * scale - 8).clamp(1, 255) as u8
}
