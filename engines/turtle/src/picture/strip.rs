//! Painting one stroke into some whole rows of a canvas, which is one thread's share.

use super::{
    stroke::Stroke,
    tile::{self, Tile},
};
use crate::Colour;

/// Where a stroke goes among those already painted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Beneath,
    Above,
}

pub struct Strip<'a> {
    /// The canvas's row at which it starts, which is the top of a tile.
    pub top: usize,
    pub width: usize,
    pub pixels: &'a mut [[u8; 4]],
    pub tiles: &'a mut [Tile],
}

impl Strip<'_> {
    /// Paints its part of a stroke, and gives the work that it took.
    #[inline]
    pub fn paint(&mut self, stroke: &Stroke, colour: Colour, layer: Layer) -> u64 {
        let bottom = self.top + self.pixels.len() / self.width;
        let rows = stroke.rows.start.max(self.top)..stroke.rows.end.min(bottom);
        let tiles_across = self.width.div_ceil(tile::WIDTH);
        let mut work = 0;
        for (tile_row, rows) in tile::cut::<{ tile::HEIGHT }>(rows) {
            let tiles = &mut self.tiles[(tile_row - self.top / tile::HEIGHT) * tiles_across..];
            let touched = stroke.columns_in(rows.start, rows.end - 1);
            for (tile_column, columns) in tile::cut::<{ tile::WIDTH }>(touched) {
                let (tile, left) = (&mut tiles[tile_column], tile_column * tile::WIDTH);
                work += 2;
                if layer == Layer::Beneath && !tile.is_open_in(&columns) {
                    continue;
                }
                for row in rows.clone() {
                    let pixels = &mut self.pixels[(row - self.top) * self.width + left..];
                    let touched = tile::bits(&stroke.columns_in(row, row), left);
                    let coverage = |x| stroke.coverage(left + x, row);
                    work +=
                        paint_row(pixels, tile.open_pixels(row), touched, coverage, colour, layer);
                }
                tile.summarise();
            }
        }
        work
    }
}

/// Paints the `touched` ones among a tile's row of pixels, and gives the work that it took.
#[inline]
fn paint_row(
    pixels: &mut [[u8; 4]],
    open: &mut u64,
    touched: u64,
    coverage: impl Fn(usize) -> u8,
    colour: Colour,
    layer: Layer,
) -> u64 {
    let mut waiting = if layer == Layer::Beneath { touched & *open } else { touched };
    let mut work = 1;
    while waiting != 0 {
        let x = waiting.trailing_zeros() as usize;
        waiting &= waiting - 1;
        work += 1;
        let (pixel, coverage) = (&mut pixels[x], coverage(x));
        if layer == Layer::Above {
            lay_over(pixel, colour, coverage);
        } else if coverage > pixel[3] {
            add(pixel, colour, coverage - pixel[3]);
            *open &= !(u64::from(coverage == 255) << x);
        }
    }
    work
}

/// Fills `amount` of the pixel's uncovered part.
pub fn add(pixel: &mut [u8; 4], [red, green, blue]: Colour, amount: u8) {
    for (channel, full) in pixel.iter_mut().zip([red, green, blue, 255]) {
        *channel += (u16::from(full) * u16::from(amount) / 255) as u8;
    }
}

fn lay_over(pixel: &mut [u8; 4], colour: Colour, coverage: u8) {
    let (covered, showing) = (u16::from(pixel[3].max(1)), pixel[3].saturating_sub(coverage));
    *pixel = pixel.map(|channel| (u16::from(channel) * u16::from(showing) / covered) as u8);
    add(pixel, colour, coverage);
}
