//! The shape of one segment in pixels: a band with round ends.

use super::View;
use crate::{Point, Segment};
use std::ops::Range;

/// Here a pixel's centre has whole coordinates.
pub struct Stroke {
    from: Point,
    way: Point,
    /// `way` over its length squared, which projects a point on the segment.
    projector: Point,
    /// The distance from the segment at which the ink fades to nothing.
    reach: f64,
    /// The band's movement across per row down, and half its width along a row.
    slope: f64,
    half_run: f64,
    /// The ends of `columns`, ready for arithmetic.
    sides: [f64; 2],
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Stroke {
    /// The stroke of `segment`, unless it lies outside the view.
    #[inline]
    pub fn new(segment: &Segment, view: &View) -> Option<Self> {
        let place = |point| view.to_pixels(point) - Point::new(0.5, 0.5);
        let (from, to) = (place(segment.from), place(segment.to));
        let reach = view.line_width(segment.pen) / 2.0 + 0.5;
        let columns = pixels_between(from.x, to.x, reach, [0.0, view.width.into()]);
        let rows = pixels_between(from.y, to.y, reach, [0.0, view.height.into()]);
        if columns.is_empty() || rows.is_empty() {
            return None;
        }
        let way = to - from;
        let length_squared = way.dot(way);
        let projector = way * length_squared.max(1e-12).recip();
        let (slope, half_run) = if way.y.abs() > 1.0 {
            (way.x / way.y, reach * length_squared.sqrt() / way.y.abs())
        } else {
            (0.0, f64::INFINITY)
        };
        let sides = [columns.start, columns.end].map(|column| column as i32 as f64);
        Some(Self { from, way, projector, reach, slope, half_run, sides, columns, rows })
    }

    /// The columns that the stroke may touch in the rows from `top` to `bottom`.
    #[inline]
    pub fn columns_in(&self, top: usize, bottom: usize) -> Range<usize> {
        let middle = |row: usize| self.from.x + (row as i32 as f64 - self.from.y) * self.slope;
        pixels_between(middle(top), middle(bottom), self.half_run, self.sides)
    }

    /// How much of a pixel the stroke covers, out of 255.
    #[inline]
    pub fn coverage(&self, column: usize, row: usize) -> u8 {
        let offset = Point::new(column as i32 as f64, row as i32 as f64) - self.from;
        let away = offset - self.way * offset.dot(self.projector).clamp(0.0, 1.0);
        ((self.reach - away.dot(away).sqrt()) * 255.0 + 0.5) as u8
    }

    /// About how many pixels it touches, erring on the high side.
    pub fn area(&self) -> u64 {
        let (across, down) = (self.columns.len() as u64, self.rows.len() as u64);
        (across * down).min((across + down).saturating_mul((2.0 * self.reach + 1.0) as u64))
    }

    /// Equal for strokes that lie too close to be told apart.
    pub fn outline(&self) -> [i64; 5] {
        let Self { from, way, reach, .. } = *self;
        [from.x, from.y, way.x, way.y, reach].map(|pixels| (pixels * 256.0) as i64)
    }
}

/// The pixels from `start` to before `end` that lie between `a` and `b`, or within `reach` of them.
#[inline]
fn pixels_between(a: f64, b: f64, reach: f64, [start, end]: [f64; 2]) -> Range<usize> {
    // Adding this leaves the nearest integer in the low bits, in far less time than a cast takes.
    const ROUNDER: f64 = (1u64 << 52) as f64;
    let after = |edge: f64| ((edge + 0.5).clamp(start, end) + ROUNDER).to_bits() as u32 as usize;
    let (low, high) = if a < b { (a, b) } else { (b, a) };
    after(low - reach)..after(high + reach)
}
