//! Points and rectangles of the turtle's plane.

use std::ops::{Add, Mul, Sub};

/// A place, or a displacement. The turtle starts at the origin; x grows rightwards and y upwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Steps to the right.
    pub x: f64,
    /// Steps up.
    pub y: f64,
}

impl Point {
    /// The point with these coordinates.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// How far it is to `other`.
    pub fn distance(self, other: Self) -> f64 {
        (other - self).dot(other - self).sqrt()
    }

    pub(crate) fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// Positive when `other` points to the left of this displacement.
    pub(crate) fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    /// The bottom left corner.
    pub min: Point,
    /// The top right corner.
    pub max: Point,
}

impl Bounds {
    /// The smallest rectangle that holds both points.
    pub fn between(a: Point, b: Point) -> Self {
        Self { min: a, max: a }.union(Self { min: b, max: b })
    }

    /// The smallest rectangle that holds both rectangles.
    pub fn union(self, other: Self) -> Self {
        Self {
            min: Point::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Point::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    /// This rectangle with a margin on every side.
    pub fn padded(self, margin: f64) -> Self {
        let margin = Point::new(margin, margin);
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The width as `x` and the height as `y`.
    pub fn size(self) -> Point {
        self.max - self.min
    }

    /// The middle.
    pub fn centre(self) -> Point {
        (self.min + self.max) * 0.5
    }

    /// The point of this rectangle that is nearest to `point`.
    pub fn clamp(self, point: Point) -> Point {
        Point::new(point.x.clamp(self.min.x, self.max.x), point.y.clamp(self.min.y, self.max.y))
    }
}
