//! The plain turtle, on which both the language and the ring are built.

use crate::{Colour, Pen, Point, Segment};

/// A turtle with a pen. By default it is at the origin, faces up and has its pen down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turtle {
    /// Where it stands.
    pub position: Point,
    /// What it draws with.
    pub pen: Pen,
    /// Whether it draws as it walks.
    pub pen_down: bool,
    heading: f64,
}

impl Default for Turtle {
    fn default() -> Self {
        Self::at(Point::default())
    }
}

impl Turtle {
    /// A turtle at `position`, facing up, with its pen down.
    pub fn at(position: Point) -> Self {
        Self { position, pen: Pen::default(), pen_down: true, heading: 0.0 }
    }

    /// Where it faces, in degrees clockwise from up.
    pub fn heading(&self) -> f64 {
        self.heading
    }

    /// One step forward, as a displacement.
    pub fn direction(&self) -> Point {
        // Whole quarter turns are taken out first, so that a square closes exactly.
        let quarters = (self.heading / 90.0) as u8;
        let (sin, cos) = (self.heading - f64::from(quarters) * 90.0).to_radians().sin_cos();
        match quarters % 4 {
            0 => Point::new(sin, cos),
            1 => Point::new(cos, -sin),
            2 => Point::new(-sin, -cos),
            _ => Point::new(-cos, sin),
        }
    }

    /// Turns clockwise.
    pub fn right(&mut self, degrees: f64) {
        let within_a_turn = if degrees.abs() < 360.0 { degrees } else { degrees % 360.0 };
        self.heading += within_a_turn;
        if self.heading < 0.0 {
            self.heading += 360.0;
        }
        if self.heading >= 360.0 {
            self.heading -= 360.0;
        }
    }

    /// Turns anticlockwise.
    pub fn left(&mut self, degrees: f64) {
        self.right(-degrees);
    }

    /// Turns towards `target`.
    pub fn face(&mut self, target: Point) {
        let way = target - self.position;
        self.heading = 0.0;
        self.right(way.x.atan2(way.y).to_degrees());
    }

    /// Walks ahead, and returns the line that this draws, if any.
    pub fn forward(&mut self, steps: f64) -> Option<Segment> {
        self.walk_to(self.position + self.direction() * steps)
    }

    /// Walks to the origin and faces up, and returns the line that this draws, if any.
    pub fn home(&mut self) -> Option<Segment> {
        self.heading = 0.0;
        self.walk_to(Point::default())
    }

    fn walk_to(&mut self, to: Point) -> Option<Segment> {
        let from = std::mem::replace(&mut self.position, to);
        (self.pen_down && from != to).then_some(Segment { from, to, pen: self.pen })
    }

    /// The turtle itself, about `size` steps long, as strokes to draw in order.
    /// Its shell has the colour of its pen.
    pub fn figure(&self, size: f64) -> [Segment; 8] {
        const SKIN: Colour = [128, 186, 108];
        const RIM: Colour = [46, 84, 52];
        let ahead = self.direction() * size;
        let aside = Point::new(ahead.y, -ahead.x);
        let place = |(x, y): (f64, f64)| self.position + aside * x + ahead * y;
        let stroke = |from, to, width: f64, colour| Segment {
            from: place(from),
            to: place(to),
            pen: Pen { colour, width: (width * size) as f32 },
        };
        [
            stroke((-0.1, 0.1), (-0.3, 0.22), 0.18, SKIN),
            stroke((0.1, 0.1), (0.3, 0.22), 0.18, SKIN),
            stroke((0.0, 0.0), (-0.23, -0.3), 0.17, SKIN),
            stroke((0.0, 0.0), (0.23, -0.3), 0.17, SKIN),
            stroke((0.0, 0.0), (0.0, -0.42), 0.07, SKIN),
            stroke((0.0, 0.4), (0.0, 0.46), 0.31, SKIN),
            stroke((0.0, -0.06), (0.0, 0.03), 0.6, RIM),
            stroke((0.0, -0.06), (0.0, 0.03), 0.53, self.pen.colour),
        ]
    }
}
