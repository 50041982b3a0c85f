//! Painting a drawing into pixels, in bounded steps.
//!
//! Lines that share a pixel are taken to cover the same part of it. Going over a line again then
//! changes nothing, and a curve of tiny segments is as smooth as one long one. It also lets a
//! drawing be painted from the top down, skipping whatever is already hidden, so that a million
//! overlapping lines cost little more than the few that show.

use super::{
    View,
    strip::{Layer, Strip, add},
    stroke::Stroke,
    tile::{self, Tile},
};
use crate::{Colour, Drawing, Pen, Segment};
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use std::ops::Range;

/// A stroke whose width and height add up to more is worth looking up among those drawn.
const LONG: usize = 64;
/// How many outlines are remembered in order to skip lines that are drawn again.
const REMEMBERED: usize = 50_000;
/// The most segments that are prepared at once.
const BATCH: usize = 8192;
/// The work of preparing one segment.
const SETTING_UP: u64 = 6;
/// The pixels of a batch from which it is shared among threads.
const WORTH_THREADS: u64 = 100_000;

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
            let batch = self.gather(segments[..oldest].iter().rev(), Layer::Beneath, work - done);
            oldest -= batch.segments;
            done += self.paint_batch(&batch, Layer::Beneath);
        }
        while done < work && end < segments.len() {
            let batch = self.gather(segments[end..].iter(), Layer::Above, work - done);
            end += batch.segments;
            done += self.paint_batch(&batch, Layer::Above);
        }
        self.painted = Some(oldest..end);
        oldest == 0 && end >= segments.len()
    }

    /// Takes segments until painting them could take `work`.
    fn gather<'a>(
        &mut self,
        segments: impl Iterator<Item = &'a Segment>,
        layer: Layer,
        work: u64,
    ) -> Batch {
        let mut batch = Batch::default();
        for segment in segments.take(BATCH) {
            batch.segments += 1;
            if let Some(stroke) = Stroke::new(segment, &self.view)
                && (layer == Layer::Above || !self.is_repeat(&stroke))
            {
                batch.pixels += stroke.area();
                batch.strokes.push((stroke, self.theme.show(segment.pen.colour)));
            }
            if batch.pixels >= work {
                break;
            }
        }
        batch
    }

    /// Whether a long stroke is known to have been painted already.
    fn is_repeat(&mut self, stroke: &Stroke) -> bool {
        if self.outlines.len() == REMEMBERED {
            self.outlines.clear();
        }
        stroke.columns.len() + stroke.rows.len() > LONG && !self.outlines.insert(stroke.outline())
    }

    /// Gives the work that it took.
    fn paint_batch(&mut self, batch: &Batch, layer: Layer) -> u64 {
        let (width, height) = (self.view.width as usize, self.view.height as usize);
        let paint = |mut strip: Strip| -> u64 {
            batch.strokes.iter().map(|(stroke, colour)| strip.paint(stroke, *colour, layer)).sum()
        };
        let painting = if batch.pixels < WORTH_THREADS {
            paint(Strip { top: 0, width, pixels: &mut self.pixels, tiles: &mut self.tiles })
        } else {
            let tile_rows = height.div_ceil(tile::HEIGHT * 2 * rayon::current_num_threads());
            let rows = tile_rows * tile::HEIGHT;
            let tiles = self.tiles.par_chunks_mut(tile_rows * width.div_ceil(tile::WIDTH));
            let parts = self.pixels.par_chunks_mut(rows * width).zip(tiles).enumerate();
            let strips =
                parts.map(|(n, (pixels, tiles))| Strip { top: n * rows, width, pixels, tiles });
            strips.map(paint).sum()
        };
        painting + SETTING_UP * batch.segments as u64
    }
}

/// Segments that are ready to paint.
#[derive(Default)]
struct Batch {
    /// Those that may show.
    strokes: Vec<(Stroke, Colour)>,
    /// How many there were in all.
    segments: usize,
    /// About how many pixels the strokes touch.
    pixels: u64,
}
