//! Small pictures of patterns, for lists.

use super::board::Colours;
use egui::{Painter, Rect, Shape, Vec2, emath::GuiRounding, vec2};
use hravo_life::{Cells, Viewport};

const MOST_PIXELS: usize = 48;
const LARGEST_CELL: f32 = 11.0;

pub(super) struct Thumbnail {
    viewport: Viewport,
    density: Vec<u8>,
}

impl Thumbnail {
    pub fn of(cells: &Cells) -> Self {
        let bounds = cells.bounds().unwrap_or_default();
        let viewport = Viewport::fitting(bounds, MOST_PIXELS, MOST_PIXELS);
        Self { viewport, density: cells.density(viewport) }
    }

    pub fn paint(&self, painter: &Painter, rect: Rect) {
        let (inks, width) = (Colours::of(painter.ctx()).inks, self.viewport.width);
        let size = vec2(width as f32, self.viewport.height as f32);
        let side = (rect.size() / size).min_elem().min(LARGEST_CELL);
        let side = if side > 1.0 { side.floor() } else { side };
        let corner =
            (rect.center() - size * side / 2.0).round_to_pixels(painter.pixels_per_point());
        let inked = Vec2::splat(if side >= 4.0 { side - 1.0 } else { side });
        let live = self.density.iter().enumerate().filter(|(_, density)| **density > 0);
        painter.extend(live.map(|(index, &density)| {
            let place = corner + vec2((index % width) as f32, (index / width) as f32) * side;
            Shape::rect_filled(Rect::from_min_size(place, inked), side * 0.2, inks.shade(density))
        }));
    }
}
