//! Life patterns as PNG pictures and animated GIFs.

use crate::picture::{self, Colour, Indexed};
use anyhow::Result;
use hravo_life::{Cells, Grid, Pattern, Rect, Viewport};
use std::{array, io::Write};

/// The most frames of an animation.
pub const MAX_FRAMES: u128 = 10_000;

/// Small patterns are enlarged to about this many pixels, and animations are no larger.
const COMFORTABLE_SIDE: usize = 800;
const LARGEST_PNG_SIDE: usize = 4096;
const LARGEST_CELL: usize = 24;
/// In hundredths of a second.
const FRAME_DELAY: u16 = 8;

const PAPER: Colour = [0xFB, 0xFA, 0xF5];
const LINES: Colour = [0xE6, 0xE4, 0xDA];
const INK: Colour = [0x14, 0x4D, 0x45];
/// Paper is 0 and ink is this, with the shades of partly filled pixels between. Grid lines follow.
const SHADES: u8 = 14;

fn palette() -> [Colour; 16] {
    array::from_fn(|index| match index as u8 {
        0 => PAPER,
        // Even the lightest shade must show, for a lone glider far out.
        shade @ ..=SHADES => array::from_fn(|part| {
            let ink = f32::from(shade + 6) / f32::from(SHADES + 6);
            (f32::from(PAPER[part]) * (1.0 - ink) + f32::from(INK[part]) * ink).round() as u8
        }),
        _ => LINES,
    })
}

/// What a picture shows, and how large.
struct Scene {
    viewport: Viewport,
    /// The side of a viewport's pixel in the picture.
    zoom: usize,
}

impl Scene {
    /// All of a board that can be shown cell for cell, or else the cells in `bounds` with a margin.
    fn new(grid: Grid, bounds: Option<Rect>, largest_side: usize) -> Self {
        let fits = |area: &Rect| area.width.max(area.height) <= largest_side as i128;
        let bounds = bounds.unwrap_or(grid.centred(1, 1));
        let with_margin = bounds.grown(2).intersection(grid.extent());
        let area = grid.board().filter(fits).or(with_margin.filter(fits)).unwrap_or(bounds);
        let viewport = Viewport::fitting(area, largest_side, largest_side);
        Self {
            viewport,
            zoom: (COMFORTABLE_SIDE / viewport.width.max(viewport.height)).clamp(1, LARGEST_CELL),
        }
    }

    /// The palette's indices for a part of the viewport, given the densities of all of it.
    fn paint(&self, density: &[u8], part: Part) -> Vec<u8> {
        // Life is sparse, so low densities get most of the shades.
        let shades: [u8; 256] = array::from_fn(|density| {
            ((density as f32 / 255.0).sqrt() * f32::from(SHADES)).ceil() as u8
        });
        let shade = |&density: &u8| shades[usize::from(density)];
        let lined = self.zoom >= 6;
        let mut pixels = Vec::with_capacity(part.width * part.height * self.zoom * self.zoom);
        for row in density.chunks(self.viewport.width).skip(part.top).take(part.height) {
            let (shades, start) = (row[part.left..][..part.width].iter().map(shade), pixels.len());
            if self.zoom == 1 {
                pixels.extend(shades);
                continue;
            }
            for shade in shades {
                pixels.resize(pixels.len() + self.zoom - 1, shade);
                pixels.push(if lined { SHADES + 1 } else { shade });
            }
            let line = start..pixels.len();
            (1..self.zoom).for_each(|_| pixels.extend_from_within(line.clone()));
            if lined {
                pixels[start + line.len() * (self.zoom - 1)..].fill(SHADES + 1);
            }
        }
        pixels
    }

    fn whole(&self) -> Part {
        Part { left: 0, top: 0, width: self.viewport.width, height: self.viewport.height }
    }
}

/// A rectangle of a viewport's pixels.
#[derive(Clone, Copy)]
struct Part {
    left: usize,
    top: usize,
    width: usize,
    height: usize,
}

pub(super) fn write_png(out: &mut dyn Write, pattern: &Pattern) -> Result<()> {
    let scene = Scene::new(pattern.grid, pattern.cells.bounds(), LARGEST_PNG_SIDE);
    let pixels = &scene.paint(&pattern.cells.density(scene.viewport), scene.whole());
    let [width, height] =
        [scene.viewport.width, scene.viewport.height].map(|side| (side * scene.zoom) as u32);
    picture::write_png(out, Indexed { width, height, palette: &palette(), pixels })
}

/// An animated GIF that is written frame by frame.
pub struct Animation<'a> {
    encoder: gif::Encoder<&'a mut dyn Write>,
    scene: Scene,
    /// The densities of the last frame.
    shown: Vec<u8>,
}

impl<'a> Animation<'a> {
    /// Starts an animation whose frames all lie within `bounds`.
    pub fn new(out: &'a mut dyn Write, grid: Grid, bounds: Option<Rect>) -> Result<Self> {
        let scene = Scene::new(grid, bounds, COMFORTABLE_SIDE);
        let [width, height] =
            [scene.viewport.width, scene.viewport.height].map(|side| (side * scene.zoom) as u16);
        let mut encoder = gif::Encoder::new(out, width, height, palette().as_flattened())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, scene, shown: Vec::new() })
    }

    /// Adds a frame.
    pub fn add(&mut self, cells: &Cells) -> Result<()> {
        let density = cells.density(self.scene.viewport);
        let part =
            if self.shown.is_empty() { self.scene.whole() } else { self.changed_part(&density) };
        let [left, top, width, height] = [part.left, part.top, part.width, part.height]
            .map(|side| (side * self.scene.zoom) as u16);
        let buffer = self.scene.paint(&density, part).into();
        self.shown = density;
        let frame = gif::Frame {
            left,
            top,
            width,
            height,
            buffer,
            delay: FRAME_DELAY,
            ..gif::Frame::default()
        };
        Ok(self.encoder.write_frame(&frame)?)
    }

    /// Ends the file.
    pub fn finish(self) -> Result<()> {
        Ok(self.encoder.into_inner().map(drop)?)
    }

    /// A frame only needs what differs from the last, but at least one pixel.
    fn changed_part(&self, density: &[u8]) -> Part {
        let width = self.scene.viewport.width;
        let rows = density.chunks(width).zip(self.shown.chunks(width)).enumerate();
        let spans = rows.filter(|(_, (new, old))| new != old).filter_map(|(y, (new, old))| {
            let differs = |(new, old)| new != old;
            Some((
                new.iter().zip(old).position(differs)?,
                y,
                new.iter().zip(old).rposition(differs)?,
                y,
            ))
        });
        let (left, top, right, bottom) =
            spans.reduce(|a, b| (a.0.min(b.0), a.1, a.2.max(b.2), b.3)).unwrap_or_default();
        Part { left, top, width: right - left + 1, height: bottom - top + 1 }
    }
}
