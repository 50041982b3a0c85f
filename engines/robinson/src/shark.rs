//! The shark, which circles Robinson and is harmless until he is in the water.

use crate::{Generator, Point, Position, Surface, sea::Sea};
use rand::RngExt;
use std::time::Duration;

/// The time that it takes to cross one field.
const STROKE: Duration = Duration::from_millis(700);

/// The shark at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shark {
    /// Where it is.
    pub at: Point,
    /// Whether it last swam to the left.
    pub faces_left: bool,
    /// Whether its fin shows. It dives under the islands in its way.
    pub is_visible: bool,
}

/// The stroke that the shark is swimming.
#[derive(Clone, Debug)]
pub(crate) struct Course {
    from: Position,
    to: Position,
    faces_left: bool,
    pub ends: Duration,
    random: Generator,
}

impl Course {
    pub fn new(sea: &Sea, random: Generator) -> Self {
        let map = &sea.map;
        let water = map.positions().filter(|&position| sea.surface(position) == Surface::Water);
        // Near enough to be seen soon, on any size of board.
        let home = water.min_by_key(|position| position.hops_to(map.start).abs_diff(5));
        let home = home.unwrap_or(map.goal);
        Self { from: home, to: home, faces_left: true, ends: STROKE, random }
    }

    /// Starts the next stroke: by preference through water, onwards and towards its prey.
    pub fn steer(&mut self, sea: &Sea, prey: Position) {
        let choices = sea.map.neighbours(self.to).map(|next| {
            let land = 5 * u16::from(sea.surface(next) != Surface::Water);
            let back = 3 * u16::from(next == self.from);
            (next.hops_to(prey) + land + back + self.random.random_range(0..4), next)
        });
        let next = choices.min().map_or(self.to, |(_, next)| next);
        if next.column != self.to.column {
            self.faces_left = next.column < self.to.column;
        }
        (self.from, self.to) = (self.to, next);
        self.ends += STROKE;
    }

    /// The shark as it patrols or, given its prey and a share of the way, as it attacks.
    pub fn shark(&self, sea: &Sea, attack: Option<(Point, f32)>) -> Shark {
        let left = (self.ends - sea.now).div_duration_f32(STROKE);
        let patrol = Point::from(self.to).towards(self.from.into(), left);
        let (at, faces_left) = match attack {
            Some((prey, share)) => (patrol.towards(prey, share), prey.column < patrol.column),
            None => (patrol, self.faces_left),
        };
        Shark { at, faces_left, is_visible: sea.surface(at.field()) == Surface::Water }
    }
}
