//! What a turtle leaves behind.

use crate::{Bounds, Point};

/// Red, green and blue.
pub type Colour = [u8; 3];

/// How a line looks. Its ends are round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    /// The line's colour.
    pub colour: Colour,
    /// The line's width in turtle steps.
    pub width: f32,
}

impl Pen {
    /// The colour that a turtle starts with.
    pub const BLACK: Colour = [0; 3];
    /// The colour of the paper, which rubs out.
    pub const WHITE: Colour = [255; 3];
}

impl Default for Pen {
    fn default() -> Self {
        Self { colour: Self::BLACK, width: 1.0 }
    }
}

/// One straight line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    /// Where it starts.
    pub from: Point,
    /// Where it ends.
    pub to: Point,
    /// How it looks.
    pub pen: Pen,
}

/// Segments in the order they were drawn: a later one covers an earlier one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    segments: Vec<Segment>,
    bounds: Option<Bounds>,
}

impl Drawing {
    /// Everything drawn so far.
    pub fn segments(&self) -> &[Segment] {
        &self.segments
    }

    /// The rectangle that holds all the ink, unless there is none.
    pub fn bounds(&self) -> Option<Bounds> {
        self.bounds
    }

    /// Draws a segment on top.
    pub fn push(&mut self, segment: Segment) {
        let half_width = f64::from(segment.pen.width) / 2.0;
        let inked = Bounds::between(segment.from, segment.to).padded(half_width);
        self.bounds = Some(self.bounds.map_or(inked, |bounds| bounds.union(inked)));
        self.segments.push(segment);
    }
}

impl Extend<Segment> for Drawing {
    fn extend<I: IntoIterator<Item = Segment>>(&mut self, segments: I) {
        segments.into_iter().for_each(|segment| self.push(segment));
    }
}

impl FromIterator<Segment> for Drawing {
    fn from_iter<I: IntoIterator<Item = Segment>>(segments: I) -> Self {
        let mut drawing = Self::default();
        drawing.extend(segments);
        drawing
    }
}
