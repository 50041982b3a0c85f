//! Vector art, drawn anew at the screen's own resolution, so that it is sharp at any size.

use super::theme;
use egui::{Align2, Color32, Direction, Painter, Pos2, Rect, Shape, Stroke, pos2};
use kurbo::{Affine, BezPath, Ellipse, PathEl, Point, Shape as _};

/// The colour `0xRRGGBB`.
pub const fn rgb(colour: u32) -> Color32 {
    let [_, red, green, blue] = colour.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// All of a texture, as [`Painter::image`] wants it.
pub const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// A painter with coordinates of its own, y pointing down.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    painter: &'a Painter,
    transform: Affine,
}

impl<'a> Pen<'a> {
    /// Has its origin at `origin`, and `scale` points to its unit.
    pub fn new(painter: &'a Painter, origin: Pos2, scale: f32) -> Self {
        Self { painter, transform: Affine::IDENTITY }.at(origin.x, origin.y).scaled(scale)
    }

    /// Has its origin in the middle of `rect`, into which `width` by `height` of its units fit.
    pub fn fitting(painter: &'a Painter, rect: Rect, width: f32, height: f32) -> Self {
        Self::new(painter, rect.center(), (rect.width() / width).min(rect.height() / height))
    }

    /// The same with its origin moved to this point.
    pub fn at(self, x: f32, y: f32) -> Self {
        self.then(Affine::translate((f64::from(x), f64::from(y))))
    }

    /// The same with everything `factor` times as large.
    pub fn scaled(self, factor: f32) -> Self {
        self.stretched(factor, factor)
    }

    /// The same with a factor for each axis. A negative one mirrors.
    pub fn stretched(self, x: f32, y: f32) -> Self {
        self.then(Affine::scale_non_uniform(x.into(), y.into()))
    }

    /// The same turned clockwise.
    pub fn turned(self, degrees: f32) -> Self {
        self.then(Affine::rotate(degrees.to_radians().into()))
    }

    /// Itself and its mirror image, for drawing one half of something symmetrical.
    pub fn both_sides(self) -> [Self; 2] {
        [self, self.stretched(-1.0, 1.0)]
    }

    fn then(self, inner: Affine) -> Self {
        Self { transform: self.transform * inner, ..self }
    }

    /// Where this point is on the screen.
    pub fn place(self, x: f32, y: f32) -> Pos2 {
        position(self.transform * Point::new(x.into(), y.into()))
    }

    /// How many points one of its units is.
    pub fn scale(self) -> f32 {
        self.transform.determinant().abs().sqrt() as f32
    }

    /// Fills an ellipse, given its centre and radii.
    pub fn oval(self, x: f32, y: f32, across: f32, down: f32, colour: Color32) {
        self.fill_parts(self.ellipse(x, y, across, down), colour);
    }

    /// Fills a circle.
    pub fn dot(self, x: f32, y: f32, radius: f32, colour: Color32) {
        self.painter.circle_filled(self.place(x, y), radius * self.scale(), colour);
    }

    /// Outlines an ellipse.
    pub fn hoop(self, x: f32, y: f32, across: f32, down: f32, stroke: impl Into<Stroke>) {
        let Stroke { width, color } = stroke.into();
        let hoop = |points| Shape::closed_line(points, (width * self.scale(), color));
        self.painter.extend(self.ellipse(x, y, across, down).into_iter().map(hoop));
    }

    /// Fills an SVG path. Each of its parts must be convex, as egui fills nothing else rightly.
    pub fn fill(self, path: &str, colour: Color32) {
        self.fill_parts(self.parse(path), colour);
    }

    /// Strokes an SVG path, with round ends if the colour is opaque.
    pub fn line(self, path: &str, width: f32, colour: Color32) {
        let width = width * self.scale();
        for points in self.parse(path) {
            for end in [points.first(), points.last()].into_iter().flatten() {
                if colour.is_opaque() {
                    self.painter.circle_filled(*end, width / 2.0, colour);
                }
            }
            self.painter.line(points, (width, colour));
        }
    }

    /// Fills the upright rectangle between two corners, blending from top to bottom.
    pub fn wash(self, from: [f32; 2], to: [f32; 2], colours: [Color32; 2]) {
        let rect = Rect::from_two_pos(self.place(from[0], from[1]), self.place(to[0], to[1]));
        self.painter.add(Shape::gradient_rect(rect, Direction::TopDown, colours));
    }

    /// Writes upright bold text around this point.
    pub fn text(self, x: f32, y: f32, size: f32, text: &str, colour: Color32) {
        // Every distinct size takes room in the font atlas, so there are only whole ones.
        let font = theme::bold((size * self.scale()).round().clamp(1.0, 200.0));
        self.painter.text(self.place(x, y), Align2::CENTER_CENTER, text, font, colour);
    }

    fn fill_parts(self, parts: Vec<Vec<Pos2>>, colour: Color32) {
        let fill = |points| Shape::convex_polygon(points, colour, Stroke::NONE);
        self.painter.extend(parts.into_iter().map(fill));
    }

    fn ellipse(self, x: f32, y: f32, across: f32, down: f32) -> Vec<Vec<Pos2>> {
        let ellipse = Ellipse::new((x, y), (f64::from(across), f64::from(down)), 0.0);
        self.flatten(ellipse.to_path(0.01))
    }

    fn parse(self, path: &str) -> Vec<Vec<Pos2>> {
        self.flatten(BezPath::from_svg(path).expect("the art's paths are well formed"))
    }

    fn flatten(self, path: BezPath) -> Vec<Vec<Pos2>> {
        let mut parts: Vec<Vec<Pos2>> = Vec::new();
        kurbo::flatten(self.transform * path, 0.06, |step| match (step, parts.last_mut()) {
            (PathEl::MoveTo(start), _) => parts.push(vec![position(start)]),
            // A point that repeats the first would give egui an edge with no direction.
            (PathEl::LineTo(next), Some(part)) if part[0].distance(position(next)) > 0.01 => {
                part.push(position(next));
            }
            _ => {}
        });
        parts
    }
}

fn position(point: Point) -> Pos2 {
    pos2(point.x as f32, point.y as f32)
}
