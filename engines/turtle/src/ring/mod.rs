//! The turtle ring: each turtle's shape is a segment that reaches to its neighbour.
//!
//! A [`Ring`] is a plain value, so undo is a matter of keeping copies.
//!
//! ```
//! use hravo_turtle::{Point, ring::Ring};
//!
//! let mut ring = Ring::regular(4);
//! assert_eq!(ring.crossings().len(), 0);
//! ring.drag(1, Point::new(-390.0, -280.0));
//! assert_eq!(ring.crossings().len(), 1);
//! ```

mod chase;

pub use chase::Chase;

use crate::{Bounds, Colour, Drawing, PALETTE, Pen, Point, Segment, Turtle};
use rand::{Rng, RngExt};

/// The rectangle that the turtles live in.
pub const FIELD: Bounds = Bounds { min: Point::new(-400.0, -300.0), max: Point::new(400.0, 300.0) };
/// The fewest turtles that make a ring.
pub const FEWEST: usize = 2;
/// The most turtles in a ring.
pub const MOST: usize = 1000;

const LINK_WIDTH: f32 = 2.0;

/// A turtle of the ring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Member {
    turtle: Turtle,
    neighbour: Option<usize>,
    shape: Option<Segment>,
}

impl Member {
    fn new(position: Point, colour: Colour) -> Self {
        let mut turtle = Turtle::at(FIELD.clamp(position));
        turtle.pen = Pen { colour, width: LINK_WIDTH };
        Self { turtle, neighbour: None, shape: None }
    }

    /// The turtle, which faces its neighbour.
    pub fn turtle(&self) -> &Turtle {
        &self.turtle
    }

    /// The index of its neighbour.
    pub fn neighbour(&self) -> Option<usize> {
        self.neighbour
    }

    /// The segment from it to its neighbour, if it has one that stands elsewhere.
    pub fn shape(&self) -> Option<Segment> {
        self.shape
    }
}

/// A place where two links cross.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crossing {
    /// The turtles whose shapes cross.
    pub members: [usize; 2],
    /// Where they do.
    pub at: Point,
}

/// Turtles and their links. A method that takes an index panics if there is no such turtle.
#[derive(Clone, Debug, PartialEq)]
pub struct Ring {
    members: Vec<Member>,
}

impl Ring {
    /// Turtles at these places, none of which has a neighbour yet. Any past [`MOST`] are left out.
    pub fn unlinked(positions: impl IntoIterator<Item = Point>) -> Self {
        let coloured = positions.into_iter().take(MOST).zip(colours().cycle());
        Self { members: coloured.map(|(position, colour)| Member::new(position, colour)).collect() }
    }

    /// A closed ring of turtles at random places, none of which hides another.
    pub fn random(turtles: usize, random: &mut impl Rng) -> Self {
        let Bounds { min, max } = FIELD.padded(-30.0);
        let mut between = |low: f64, high: f64| low + (high - low) * random.random::<f64>();
        let turtles = turtles.min(MOST);
        let mut places: Vec<Point> = Vec::new();
        // Figures shrink as the ring grows, so most of the field is always free.
        while places.len() < turtles {
            let place = Point::new(between(min.x, max.x), between(min.y, max.y));
            if places.iter().all(|other| other.distance(place) > figure_size(turtles)) {
                places.push(place);
            }
        }
        Self::unlinked(places).closed()
    }

    /// A closed ring of turtles at the corners of a regular polygon.
    pub fn regular(turtles: usize) -> Self {
        let corner = |index: usize| {
            let mut turtle = Turtle::default();
            turtle.right(360.0 * index as f64 / turtles as f64);
            turtle.forward(FIELD.max.y - 30.0);
            turtle.position
        };
        Self::unlinked((0..turtles).map(corner)).closed()
    }

    /// Gives each turtle the next as its neighbour, and the last one the first.
    pub fn closed(mut self) -> Self {
        let count = self.members.len();
        (0..count).for_each(|index| self.set_neighbour(index, Some((index + 1) % count)));
        self
    }

    /// The turtles, in order.
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// Links a turtle to another, or to none.
    pub fn set_neighbour(&mut self, index: usize, neighbour: Option<usize>) {
        self.members[index].neighbour = neighbour;
        self.reshape(index);
    }

    /// The turtle nearest to `point`, if it is within `radius`.
    pub fn member_at(&self, point: Point, radius: f64) -> Option<usize> {
        let distance = |index| self.position(index).distance(point);
        self.least(distance).filter(|&nearest| distance(nearest) <= radius)
    }

    /// Moves a turtle as near to `target` as the field allows, and keeps its links joined.
    pub fn drag(&mut self, index: usize, target: Point) {
        self.members[index].turtle.position = FIELD.clamp(target);
        for other in 0..self.members.len() {
            if other == index || self.members[other].neighbour == Some(index) {
                self.reshape(other);
            }
        }
    }

    /// Puts a new turtle into the link that it lengthens least, and gives its index.
    /// The turtles after it move up by one. A ring of [`MOST`] turtles takes no more.
    pub fn add(&mut self, position: Point) -> Option<usize> {
        if self.members.len() == MOST {
            return None;
        }
        let detour = |index: usize| {
            let from = self.position(index);
            let to = self.members[index].neighbour.map_or(from, |next| self.position(next));
            from.distance(position) + position.distance(to) - from.distance(to)
        };
        let predecessor = self.least(detour);
        let index = predecessor.map_or(0, |predecessor| predecessor + 1);
        let uses = |colour: &Colour| {
            self.members.iter().filter(|member| member.turtle.pen.colour == *colour).count()
        };
        let rarest = colours().min_by_key(uses).unwrap_or_default();
        self.members.insert(index, Member::new(position, rarest));
        self.relink(|neighbour| Some(neighbour + usize::from(neighbour >= index)));
        if let Some(predecessor) = predecessor {
            self.set_neighbour(index, self.members[predecessor].neighbour);
            self.set_neighbour(predecessor, Some(index));
        }
        Some(index)
    }

    /// Takes a turtle out and joins the ring over the gap, unless only [`FEWEST`] are left.
    /// Tells whether it did. The turtles after it move down by one.
    pub fn remove(&mut self, index: usize) -> bool {
        if self.members.len() <= FEWEST {
            return false;
        }
        let heir = self.members.remove(index).neighbour.filter(|&heir| heir != index);
        self.relink(|neighbour| {
            let neighbour = if neighbour == index { heir? } else { neighbour };
            Some(neighbour - usize::from(neighbour > index))
        });
        true
    }

    /// Where links cross. Links that meet at a turtle of theirs, or merely touch, do not.
    pub fn crossings(&self) -> Vec<Crossing> {
        let ends = |(index, member): (usize, &Member)| {
            Some((index, member.turtle.position, self.position(member.neighbour?)))
        };
        let links: Vec<_> = self.members.iter().enumerate().filter_map(ends).collect();
        let mut crossings = Vec::new();
        for (earlier, &(second, c, d)) in links.iter().enumerate() {
            for &(first, a, b) in &links[..earlier] {
                let (side_a, side_b) = ((d - c).cross(a - c), (d - c).cross(b - c));
                if side_a * side_b < 0.0 && (b - a).cross(c - a) * (b - a).cross(d - a) < 0.0 {
                    let at = a + (b - a) * (side_a / (side_a - side_b));
                    crossings.push(Crossing { members: [first, second], at });
                }
            }
        }
        crossings
    }

    /// How long to draw a turtle, so that a crowd still leaves room for its links.
    pub fn figure_size(&self) -> f64 {
        figure_size(self.members.len())
    }

    /// Every shape, and above them the turtles.
    pub fn drawing(&self) -> Drawing {
        let shapes = self.members.iter().filter_map(Member::shape);
        let size = self.figure_size();
        shapes.chain(self.members.iter().flat_map(|member| member.turtle.figure(size))).collect()
    }

    fn position(&self, index: usize) -> Point {
        self.members[index].turtle.position
    }

    /// The turtle for which `measure` is least.
    fn least(&self, measure: impl Fn(usize) -> f64) -> Option<usize> {
        (0..self.members.len()).min_by(|&a, &b| measure(a).total_cmp(&measure(b)))
    }

    fn relink(&mut self, renumber: impl Fn(usize) -> Option<usize>) {
        for index in 0..self.members.len() {
            self.set_neighbour(index, self.members[index].neighbour.and_then(&renumber));
        }
    }

    /// Turns a turtle to its neighbour, and has a copy of it walk there to draw its shape.
    fn reshape(&mut self, index: usize) {
        let target = self.members[index].neighbour.map(|neighbour| self.position(neighbour));
        let Member { turtle, shape, .. } = &mut self.members[index];
        *shape = target.and_then(|target| {
            turtle.face(target);
            let mut copy = *turtle;
            copy.forward(turtle.position.distance(target))
        });
    }
}

fn figure_size(turtles: usize) -> f64 {
    (240.0 / (turtles as f64).sqrt()).clamp(10.0, 50.0)
}

/// The palette's bright colours, in an order that keeps like ones apart.
fn colours() -> impl Iterator<Item = Colour> + Clone {
    [1, 14, 11, 5, 6, 13, 2, 4, 3, 12].into_iter().map(|number| PALETTE[number].colour)
}
