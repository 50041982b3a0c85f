//! The chase: all turtles walk towards their neighbours at once, and draw pursuit curves.

use super::Ring;
use crate::{Drawing, Point, Segment};
use std::time::Duration;

/// How far a turtle walks before it looks at its neighbour again.
const STRIDE: f64 = 0.5;
const STRIDE_TIME: Duration = Duration::from_millis(4);
/// A curve gains a segment when its turtle has gone this far.
const CURVE_STEP: f64 = 2.0;

/// A chase under way. The same ring always gives the same curves, however time is dealt out.
#[derive(Clone, Debug)]
pub struct Chase {
    ring: Ring,
    curves: Drawing,
    /// Where each turtle's curve ends so far.
    curve_ends: Vec<Point>,
    strides: u32,
    unspent: Duration,
}

impl Chase {
    /// A chase ends after this many strides even if the turtles still circle each other.
    pub const MOST_STRIDES: u32 = 10_000;

    /// Starts from a copy of `ring`.
    pub fn new(ring: &Ring) -> Self {
        Self {
            ring: ring.clone(),
            curves: Drawing::default(),
            curve_ends: ring.members.iter().map(|member| member.turtle.position).collect(),
            strides: 0,
            unspent: Duration::ZERO,
        }
    }

    /// The turtles as they stand now.
    pub fn ring(&self) -> &Ring {
        &self.ring
    }

    /// The curves so far. The drawing only ever grows.
    pub fn curves(&self) -> &Drawing {
        &self.curves
    }

    /// Whether each turtle has caught its neighbour, or [`Self::MOST_STRIDES`] have been made.
    pub fn is_over(&self) -> bool {
        self.strides == Self::MOST_STRIDES
            || (0..self.curve_ends.len()).all(|i| self.gap(i) < STRIDE)
    }

    /// Lets the turtles walk for this long.
    pub fn advance(&mut self, elapsed: Duration) {
        self.unspent = self.unspent.saturating_add(elapsed);
        while self.unspent >= STRIDE_TIME && !self.is_over() {
            self.unspent -= STRIDE_TIME;
            self.stride();
        }
    }

    /// Runs the whole chase, and gives its curves beneath the ring as it stood at first.
    pub fn drawing(ring: &Ring) -> Drawing {
        let mut chase = Self::new(ring);
        chase.advance(Duration::MAX);
        chase.curves.extend(ring.drawing().segments().iter().copied());
        chase.curves
    }

    fn gap(&self, index: usize) -> f64 {
        self.ring.members[index].shape.map_or(0.0, |shape| shape.from.distance(shape.to))
    }

    fn stride(&mut self) {
        self.strides += 1;
        let count = self.curve_ends.len();
        for index in 0..count {
            // Half the gap at most, or two that face each other would swap places for ever.
            let steps = STRIDE.min(self.gap(index) / 2.0);
            self.ring.members[index].turtle.forward(steps);
        }
        (0..count).for_each(|index| self.ring.reshape(index));

        let shortest = if self.is_over() { 0.0 } else { CURVE_STEP };
        for (member, end) in self.ring.members.iter().zip(&mut self.curve_ends) {
            let (from, to) = (*end, member.turtle.position);
            if from.distance(to) > shortest {
                self.curves.push(Segment { from, to, pen: member.turtle.pen });
                *end = to;
            }
        }
    }
}
