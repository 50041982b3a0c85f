//! Turning cells into pixels, at a cost that follows the pixels and not the population.

use super::{
    Block, Cells,
    tree::{LEAF_LEVEL, QUADRANTS, Tree},
};
use crate::{Coord, Point, Rect};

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
    /// Where a pixel covers 64 cells or more each way, cells may count in the next pixel.
    pub fn density(&self, viewport: Viewport) -> Vec<u8> {
        let weight = 0.25f64.powi(viewport.scale as i32);
        let mut raster =
            Raster { viewport, weight, fill: vec![0.0; viewport.width * viewport.height] };
        raster.draw(&self.tree, self.level, self.corner - viewport.corner);
        raster.fill.iter().map(|&fill| ((fill * 255.0) as u8).max(u8::from(fill > 0.0))).collect()
    }
}

struct Raster {
    viewport: Viewport,
    /// The share of a pixel that one cell fills.
    weight: f64,
    fill: Vec<f32>,
}

impl Raster {
    /// `corner` is relative to the viewport's.
    fn draw(&mut self, tree: &Tree, level: u32, corner: Point) {
        let Some(summary) = tree.summary() else { return };
        let area = self.viewport.area().translated(-self.viewport.corner);
        let Some(seen) = summary.bounds.translated(corner).intersection(area) else { return };
        let scale = self.viewport.scale;
        if level <= scale {
            let pixel =
                (seen.y >> scale) as usize * self.viewport.width + (seen.x >> scale) as usize;
            self.fill[pixel] +=
                ((summary.population as f64 * self.weight) as f32).max(f32::MIN_POSITIVE);
        } else if level == LEAF_LEVEL {
            self.draw_block(tree.block(), corner, seen);
        } else {
            for (child, quadrant) in tree.children().iter().zip(QUADRANTS) {
                self.draw(child, level - 1, corner + quadrant.times(1 << (level - 1)));
            }
        }
    }

    fn draw_block(&mut self, block: &Block, corner: Point, seen: Rect) {
        let (scale, weight) = (self.viewport.scale, self.weight as f32);
        let (left, columns) = (corner.x as isize, seen.masks(corner).0);
        for y in seen.y as isize..seen.end().y as isize {
            let pixels = &mut self.fill[(y >> scale) as usize * self.viewport.width..];
            let mut row = block[(y - corner.y as isize) as usize] & columns;
            while row != 0 {
                let pixel = (left + row.trailing_zeros() as isize) >> scale;
                let later = row & u64::MAX.unbounded_shl((((pixel + 1) << scale) - left) as u32);
                pixels[pixel as usize] += (row ^ later).count_ones() as f32 * weight;
                row = later;
            }
        }
    }
}
