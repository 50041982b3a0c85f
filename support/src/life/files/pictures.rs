//! Life patterns as pictures: their colours and size, and PNG.

use crate::picture::{self, Colour, Indexed};
use anyhow::Result;
use hravo_life::{Grid, Pattern, Rect, Viewport};
use std::{array, io::Write};

/// Small patterns are enlarged to about this many pixels, and animations are no larger.
pub(super) const COMFORTABLE_SIDE: usize = 800;
const LARGEST_PNG_SIDE: usize = 4096;
const LARGEST_CELL: usize = 24;

const PAPER: Colour = [0xFB, 0xFA, 0xF5];
const LINES: Colour = [0xE6, 0xE4, 0xDA];
const INK: Colour = [0x14, 0x4D, 0x45];
/// Paper is 0 and ink is this, with the shades of partly filled pixels between.
const SHADES: u8 = 13;
const LINE: u8 = SHADES + 1;
/// Stands for a pixel that is as in the picture before.
pub(super) const UNCHANGED: u8 = LINE + 1;

pub(super) fn palette() -> [Colour; 16] {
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
pub(super) struct Scene {
    pub viewport: Viewport,
    /// The side of a viewport's pixel in the picture.
    pub zoom: usize,
}

impl Scene {
    /// All of a board that can be shown cell for cell, or else the cells in `bounds` with a margin.
    pub fn new(grid: Grid, bounds: Option<Rect>, largest_side: usize) -> Self {
        let bounds = bounds.unwrap_or(grid.centred(1, 1));
        let with_margin = bounds.grown(2).intersection(grid.extent());
        let area = Self::whole_board(grid, largest_side)
            .or(with_margin.filter(|&area| fits(area, largest_side)))
            .unwrap_or(bounds);
        let viewport = Viewport::fitting(area, largest_side, largest_side);
        Self {
            viewport,
            zoom: (COMFORTABLE_SIDE / viewport.width.max(viewport.height)).clamp(1, LARGEST_CELL),
        }
    }

    /// The board, if it can be shown cell for cell.
    pub fn whole_board(grid: Grid, largest_side: usize) -> Option<Rect> {
        grid.board().filter(|&board| fits(board, largest_side))
    }

    /// The picture's width and height.
    pub fn size(&self) -> [usize; 2] {
        [self.viewport.width, self.viewport.height].map(|side| side * self.zoom)
    }

    /// The palette's indices for a part of the viewport, given the densities of all of it, and
    /// those of the picture `before` that it is laid over.
    pub fn paint(&self, density: &[u8], before: Option<&[u8]>, part: Part) -> Vec<u8> {
        // Life is sparse, so low densities get most of the shades.
        let shades: [u8; 256] = array::from_fn(|density| {
            ((density as f32 / 255.0).sqrt() * f32::from(SHADES)).ceil() as u8
        });
        let (zoom, lined) = (self.zoom, self.zoom >= 6);
        let (width, inner) = (part.width * zoom, zoom - usize::from(lined));
        let ground = if before.is_some() { UNCHANGED } else { LINE };
        let mut pixels = vec![ground; width * part.height * zoom];
        let mut row = vec![0; part.width];
        for (band, y) in pixels.chunks_mut(width * zoom).zip(part.top..) {
            let start = y * self.viewport.width + part.left;
            let new = &density[start..][..part.width];
            row.iter_mut().zip(new).for_each(|(shade, &new)| *shade = shades[usize::from(new)]);
            if let Some(before) = before {
                for ((shade, new), old) in row.iter_mut().zip(new).zip(&before[start..]) {
                    *shade = if new == old { UNCHANGED } else { *shade };
                }
            }
            if zoom == 1 {
                band.copy_from_slice(&row);
                continue;
            }
            band.chunks_mut(zoom).zip(&row).for_each(|(cell, &shade)| cell[..inner].fill(shade));
            (1..inner).for_each(|line| band.copy_within(..width, line * width));
        }
        pixels
    }

    pub fn whole(&self) -> Part {
        Part { left: 0, top: 0, width: self.viewport.width, height: self.viewport.height }
    }
}

fn fits(area: Rect, side: usize) -> bool {
    area.width.max(area.height) <= side as i128
}

/// A rectangle of a viewport's pixels.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

pub(super) fn write_png(out: &mut dyn Write, pattern: &Pattern) -> Result<()> {
    let scene = Scene::new(pattern.grid, pattern.cells.bounds(), LARGEST_PNG_SIDE);
    let pixels = &scene.paint(&pattern.cells.density(scene.viewport), None, scene.whole());
    let [width, height] = scene.size().map(|side| side as u32);
    picture::write_png(out, Indexed { width, height, palette: &palette(), pixels })
}
