//! The map between the turtle's plane and a picture's pixels.

use crate::{Bounds, Pen, Point};

/// A part of the plane, seen as a picture. Pixels count from the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The point in the middle of the picture.
    pub centre: Point,
    /// Pixels to a turtle step.
    pub scale: f64,
    /// Pixels across.
    pub width: u32,
    /// Pixels down.
    pub height: u32,
}

impl View {
    /// The pixels that the thinnest line is wide, so that none vanishes from a distant view.
    pub const THINNEST_LINE: f64 = 1.25;

    /// The view of this size that shows `bounds` as large as it can, within a margin of pixels.
    pub fn fit(bounds: Bounds, width: u32, height: u32, margin: f64) -> Self {
        let room = |pixels: u32| (f64::from(pixels) - 2.0 * margin).max(1.0);
        let size = bounds.size();
        let scale = (room(width) / size.x).min(room(height) / size.y);
        Self { centre: bounds.centre(), scale: scale.min(1e6), width, height }
    }

    /// The same, but cut down to the shape of `bounds`.
    pub fn fit_tightly(bounds: Bounds, width: u32, height: u32, margin: f64) -> Self {
        let view = Self::fit(bounds, width, height, margin);
        let size = bounds.size() * view.scale;
        let side = |ink: f64, most: u32| ((ink + 2.0 * margin).round() as u32).min(most).max(1);
        Self { width: side(size.x, width), height: side(size.y, height), ..view }
    }

    /// Where a point of the plane lies in the picture.
    pub fn to_pixels(&self, point: Point) -> Point {
        let offset = (point - self.centre) * self.scale;
        Point::new(f64::from(self.width) / 2.0 + offset.x, f64::from(self.height) / 2.0 - offset.y)
    }

    /// The point of the plane at a place in the picture.
    pub fn to_plane(&self, pixel: Point) -> Point {
        let (width, height) = (f64::from(self.width), f64::from(self.height));
        self.centre + Point::new(pixel.x - width / 2.0, height / 2.0 - pixel.y) * self.scale.recip()
    }

    /// How many pixels wide this pen's line is.
    pub fn line_width(&self, pen: Pen) -> f64 {
        (f64::from(pen.width) * self.scale).max(Self::THINNEST_LINE)
    }
}
