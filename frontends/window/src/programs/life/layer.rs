//! Cells on the screen, at a cost that follows its pixels and not their number.

use super::lens::Lens;
use crate::kit::{Job, WHOLE_TEXTURE};
use egui::{
    Color32, ColorImage, Painter, Rect, Shape, TextureFilter, TextureHandle, TextureOptions, Vec2,
    vec2,
};
use hravo_life::{self as life, Cells, Viewport};
use std::array;

/// From so many points to a cell, cells are rounded shapes. Below, they are texels.
const ROUNDED: f32 = 11.0;
/// More shapes than this would take much of a frame.
const MOST_ROUNDED: usize = 6000;
/// Below so many points to a texel, sharp texels would be visibly uneven.
const SHARP: f32 = 3.0;
/// A picture of more pixels or blocks is made on another thread, and the last one stands in for it.
const QUICK_PIXELS: usize = 200_000;
const QUICK_BLOCKS: u64 = 128;

/// The colours of cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Inks {
    pub alive: Color32,
    pub born: Color32,
    pub died: Color32,
    /// For a pixel of many cells, of which few are alive.
    pub sparse: Color32,
}

/// Tells cells apart without looking at them.
pub(super) type Likeness = (u64, Option<life::Rect>);

pub(super) fn likeness(cells: &Cells) -> Likeness {
    (cells.fingerprint(), cells.bounds())
}

/// All that a picture depends on.
#[derive(Clone, Copy, PartialEq)]
struct Shot {
    viewport: Viewport,
    cells: Likeness,
    before: Option<Likeness>,
    inks: Inks,
    is_sharp: bool,
}

#[derive(Default)]
pub(super) struct Layer {
    shown: Option<(TextureHandle, Shot)>,
    coming: Option<Job<(ColorImage, Shot)>>,
}

impl Layer {
    /// Paints `cells`, with their births and deaths since `before` where single cells can be seen.
    pub fn paint(
        &mut self,
        painter: &Painter,
        lens: &Lens,
        cells: &Cells,
        before: Option<&Cells>,
        inks: Inks,
    ) {
        let raster = lens.camera.raster();
        let before = before.filter(|_| raster.viewport.scale == 0);
        let bounds = [Some(cells), before].into_iter().flatten().filter_map(Cells::bounds);
        let Some(viewport) =
            bounds.reduce(life::Rect::union).and_then(|bounds| cropped(raster.viewport, bounds))
        else {
            return *self = Self::default();
        };
        if lens.cell_size() >= ROUNDED && viewport.width * viewport.height <= MOST_ROUNDED {
            *self = Self::default();
            let image = render(cells, before, viewport, inks);
            return paint_rounded(painter, lens.rect_of(viewport.area()), &image);
        }

        let is_sharp = lens.cell_size() >= SHARP;
        let shot =
            Shot { viewport, cells: likeness(cells), before: before.map(likeness), inks, is_sharp };
        if let Some((image, shot)) = Job::finish(&mut self.coming) {
            self.keep(painter, image, shot);
        }
        if self.shown.as_ref().is_none_or(|(_, shown)| *shown != shot) {
            let blocks = cells.block_count().min(Cells::blocks_in(viewport.area()));
            if viewport.width * viewport.height <= QUICK_PIXELS && blocks <= QUICK_BLOCKS {
                self.coming = None;
                self.keep(painter, render(cells, before, viewport, inks), shot);
            } else if self.coming.is_none() {
                let (cells, before) = (cells.clone(), before.cloned());
                self.coming = Some(Job::start(painter.ctx(), move |_| {
                    (render(&cells, before.as_ref(), viewport, inks), shot)
                }));
            }
        }
        if let Some((texture, shot)) = &self.shown {
            painter.image(
                texture.id(),
                lens.rect_of(shot.viewport.area()),
                WHOLE_TEXTURE,
                Color32::WHITE,
            );
        }
    }

    fn keep(&mut self, painter: &Painter, image: ColorImage, shot: Shot) {
        let magnification =
            if shot.is_sharp { TextureFilter::Nearest } else { TextureFilter::Linear };
        let options = TextureOptions { magnification, ..TextureOptions::LINEAR };
        self.shown = Some((painter.ctx().load_texture("cells", image, options), shot));
    }
}

/// The pixels of `viewport` that touch `bounds`, and one more all round.
fn cropped(viewport: Viewport, bounds: life::Rect) -> Option<Viewport> {
    let (side, corner) = (1 << viewport.scale, viewport.corner);
    let seen = bounds.grown(side).intersection(viewport.area())?.translated(-corner);
    let first = seen.corner().square(side);
    let last = (seen.end() - life::Point::new(1, 1)).square(side);
    let [width, height] = [last.x - first.x, last.y - first.y].map(|span| span as usize + 1);
    Some(Viewport { corner: corner + first.times(side), width, height, ..viewport })
}

fn render(cells: &Cells, before: Option<&Cells>, viewport: Viewport, inks: Inks) -> ColorImage {
    let density = cells.density(viewport);
    let pixels = match before {
        Some(before) => {
            let colours = [Color32::TRANSPARENT, inks.born, inks.died, inks.alive];
            let colour =
                |(&now, was): (&u8, u8)| colours[usize::from(now > 0) + 2 * usize::from(was > 0)];
            density.iter().zip(before.density(viewport)).map(colour).collect()
        }
        None => {
            let shades: [Color32; 256] = array::from_fn(|density| inks.shade(density as u8));
            density.iter().map(|&density| shades[usize::from(density)]).collect()
        }
    };
    ColorImage::new([viewport.width, viewport.height], pixels)
}

impl Inks {
    /// Even the faintest shade must show, for a lone glider far out.
    pub fn shade(self, density: u8) -> Color32 {
        let fullness = (f32::from(density) / 255.0).sqrt();
        let opacity = if density == 0 { 0.0 } else { (0.65 + fullness).min(1.0) };
        self.sparse.lerp_to_gamma(self.alive, fullness).gamma_multiply(opacity)
    }
}

/// Fills `rect` with a rounded square for each pixel of `image`.
pub(super) fn paint_rounded(painter: &Painter, rect: Rect, image: &ColorImage) {
    let (width, side) = (image.width(), rect.width() / image.width() as f32);
    let inked = image.pixels().iter().enumerate().filter(|(_, colour)| colour.a() > 0);
    painter.extend(inked.map(|(index, &colour)| {
        let corner = rect.min + vec2((index % width) as f32, (index / width) as f32) * side;
        let cell = Rect::from_min_size(corner, Vec2::splat(side)).shrink(side * 0.06);
        Shape::rect_filled(cell, side * 0.2, colour)
    }));
}

/// Paints the cells of a small `area` into `rect`, with no camera.
pub(super) fn paint_area(
    painter: &Painter,
    rect: Rect,
    area: life::Rect,
    [before, cells]: &[Cells; 2],
    inks: Inks,
) {
    let viewport = Viewport::fitting(area, area.width as usize, area.height as usize);
    paint_rounded(painter, rect, &render(cells, Some(before), viewport, inks));
}
