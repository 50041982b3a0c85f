//! Painting a drawing into pixels, in bounded steps.
//!
//! Lines that share a pixel are taken to cover the same part of it. Going over a line again then
//! changes nothing, and a curve of tiny segments is as smooth as one long one. It also lets a
//! drawing be painted from the top down, skipping whatever is already hidden, so that a million
//! overlapping lines cost little more than the few that show.

use super::{
    View,
    stroke::Stroke,
    tile::{self, Tile},
};
use crate::{Colour, Drawing, Pen, Segment};
use rustc_hash::FxHashSet;
use std::ops::Range;

/// A stroke whose width and height add up to more is worth looking up among those drawn.
const LONG: usize = 64;
/// How many outlines are remembered in order to skip lines that are drawn again.
const REMEMBERED: usize = 50_000;

/// What the black and the white pen look like, so that a drawing can be shown on dark paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// Stands in for black.
    pub ink: Colour,
    /// Stands in for white, and is the background.
    pub paper: Colour,
}

impl Default for Theme {
    fn default() -> Self {
        Self { ink: Pen::BLACK, paper: Pen::WHITE }
    }
}

impl Theme {
    /// How a pen's colour looks in this theme.
    pub fn show(self, colour: Colour) -> Colour {
        match colour {
            Pen::BLACK => self.ink,
            Pen::WHITE => self.paper,
            _ => colour,
        }
    }
}

/// The pixels of one view of one drawing, which may still be growing.
#[derive(Clone, Debug)]
pub struct Canvas {
    view: View,
    theme: Theme,
    pixels: Vec<[u8; 4]>,
    tiles: Vec<Tile>,
    outlines: FxHashSet<[i64; 5]>,
    /// The segments painted so far, once painting has begun.
    painted: Option<Range<usize>>,
}

impl Canvas {
    /// A transparent canvas.
    pub fn new(view: View, theme: Theme) -> Self {
        let (width, height) = (view.width as usize, view.height as usize);
        Self {
            view,
            theme,
            pixels: vec![[0; 4]; width * height],
            tiles: vec![Tile::OPEN; width.div_ceil(tile::WIDTH) * height.div_ceil(tile::HEIGHT)],
            outlines: FxHashSet::default(),
            painted: None,
        }
    }

    /// What it shows.
    pub fn view(&self) -> View {
        self.view
    }

    /// Red, green, blue and alpha, premultiplied, row by row.
    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }

    /// The pixels laid on the theme's paper, all opaque.
    pub fn on_paper(mut self) -> Vec<[u8; 4]> {
        let [red, green, blue] = self.theme.paper;
        for pixel in &mut self.pixels {
            let showing = 255 - pixel[3];
            add(pixel, [red, green, blue], showing);
        }
        self.pixels
    }

    /// Paints what it has not yet painted of `drawing`, for about as much `work` as visiting that
    /// many pixels, and tells whether it has caught up.
    ///
    /// All that the drawing holds at the first call is painted the fast way, newest first.
    /// What it gains later is laid on top.
    pub fn paint(&mut self, drawing: &Drawing, work: u64) -> bool {
        let segments = drawing.segments();
        let painted = self.painted.take().unwrap_or(segments.len()..segments.len());
        let (mut oldest, mut end) = (painted.start.min(segments.len()), painted.end);
        let mut done = 0;
        while done < work && oldest > 0 {
            oldest -= 1;
            done += self.paint_segment::<true>(&segments[oldest]);
        }
        while done < work && end < segments.len() {
            done += self.paint_segment::<false>(&segments[end]);
            end += 1;
        }
        self.painted = Some(oldest..end);
        oldest == 0 && end >= segments.len()
    }

    /// Paints a segment beneath or above all the others, and gives the work that it took.
    fn paint_segment<const BENEATH: bool>(&mut self, segment: &Segment) -> u64 {
        const SETTING_UP: usize = 8;
        let Some(stroke) = Stroke::new(segment, &self.view) else { return 2 };
        let mut work = SETTING_UP;
        if BENEATH && stroke.columns.len() + stroke.rows.len() > LONG {
            if self.outlines.len() == REMEMBERED {
                self.outlines.clear();
            }
            if !self.outlines.insert(stroke.outline()) {
                return work as u64;
            }
        }
        let colour = self.theme.show(segment.pen.colour);
        let width = self.view.width as usize;
        for (tile_row, rows) in tile::cut::<{ tile::HEIGHT }>(stroke.rows.clone()) {
            let touched = stroke.columns_in(rows.start, rows.end - 1);
            for (tile_column, columns) in tile::cut::<{ tile::WIDTH }>(touched) {
                let tile = &mut self.tiles[tile_row * width.div_ceil(tile::WIDTH) + tile_column];
                work += 2;
                if BENEATH && !tile.is_open_in(&columns) {
                    continue;
                }
                let left = tile_column * tile::WIDTH;
                for row in rows.clone() {
                    let line = &mut self.pixels[row * width + left..];
                    let mut waiting = tile::bits(&stroke.columns_in(row, row), left);
                    waiting &= if BENEATH { *tile.open_pixels(row) } else { u64::MAX };
                    work += 1;
                    while waiting != 0 {
                        let x = waiting.trailing_zeros() as usize;
                        waiting &= waiting - 1;
                        work += 1;
                        let (pixel, coverage) = (&mut line[x], stroke.coverage(left + x, row));
                        if !BENEATH {
                            lay_over(pixel, colour, coverage);
                        } else if coverage > pixel[3] {
                            add(pixel, colour, coverage - pixel[3]);
                            *tile.open_pixels(row) &= !(u64::from(coverage == 255) << x);
                        }
                    }
                }
                tile.summarise();
            }
        }
        work as u64
    }
}

/// Fills `amount` of the pixel's uncovered part.
fn add(pixel: &mut [u8; 4], [red, green, blue]: Colour, amount: u8) {
    for (channel, full) in pixel.iter_mut().zip([red, green, blue, 255]) {
        *channel += (u16::from(full) * u16::from(amount) / 255) as u8;
    }
}

fn lay_over(pixel: &mut [u8; 4], colour: Colour, coverage: u8) {
    let (covered, showing) = (u16::from(pixel[3].max(1)), pixel[3].saturating_sub(coverage));
    *pixel = pixel.map(|channel| (u16::from(channel) * u16::from(showing) / covered) as u8);
    add(pixel, colour, coverage);
}
