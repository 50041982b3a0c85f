//! The stones and frogs as things with a place in the scene.

use crate::{FIRST_STONE, JUMP_HEIGHT, JUMP_STAGES, STONE_LINE, STONE_SCATTER, STONE_SPACING};
use rand::{Rng, RngExt};

/// A point in scene pixels, from the scene's bottom left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// The distance from the left edge.
    pub x: f32,
    /// The height above the bottom edge.
    pub y: f32,
}

/// The size of a picture in scene pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

impl Size {
    fn covers(self, centre: Spot, spot: Spot) -> bool {
        (spot.x - centre.x).abs() <= self.width / 2.0
            && (spot.y - centre.y).abs() <= self.height / 2.0
    }
}

/// A stone in the lake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stone {
    centre: Spot,
}

impl Stone {
    /// The stone at `index` in the row, counted from 0, a little off the line.
    pub fn new(index: usize, random: &mut impl Rng) -> Self {
        let off_line = f32::from(random.random_range(-STONE_SCATTER..=STONE_SCATTER));
        let x = FIRST_STONE + STONE_SPACING * index as f32;
        Self { centre: Spot { x, y: STONE_LINE + off_line } }
    }

    /// Its middle, where a frog's feet rest.
    pub fn centre(&self) -> Spot {
        self.centre
    }

    /// Whether `spot` is on it, given the size of its picture.
    pub fn contains(&self, spot: Spot, size: Size) -> bool {
        size.covers(self.centre, spot)
    }
}

/// A frog that sits on a stone or flies towards one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frog {
    number: u8,
    from: Spot,
    to: Spot,
    /// How much of the jump is done; 1 while it sits.
    progress: f32,
}

impl Frog {
    /// A frog that sits on `stone`.
    pub fn new(number: u8, stone: &Stone) -> Self {
        Self { number, from: stone.centre, to: stone.centre, progress: 1.0 }
    }

    /// The number that it wears.
    pub fn number(&self) -> u8 {
        self.number
    }

    /// Takes off towards `stone`. Towards its own stone, it hops in place.
    pub fn jump(&mut self, stone: &Stone) {
        *self = Self { from: self.to, to: stone.centre, progress: 0.0, ..*self };
    }

    /// Flies on by `share` of a whole jump, but by no more than one stage.
    pub fn advance(&mut self, share: f32) {
        self.progress = (self.progress + share.min(1.0 / f32::from(JUMP_STAGES))).min(1.0);
    }

    /// How much of its jump is done, from 0 to 1, while it is in the air.
    pub fn flight(&self) -> Option<f32> {
        (self.progress < 1.0).then_some(self.progress)
    }

    /// How far to the right its jump takes it.
    pub fn stride(&self) -> f32 {
        self.to.x - self.from.x
    }

    /// The point on the way between the stones that it is above.
    pub fn shadow(&self) -> Spot {
        let blend = |from: f32, to: f32| to + (from - to) * (1.0 - self.progress);
        Spot { x: blend(self.from.x, self.to.x), y: blend(self.from.y, self.to.y) }
    }

    /// The middle of its picture's bottom edge.
    pub fn feet(&self) -> Spot {
        let lift = JUMP_HEIGHT * 4.0 * self.progress * (1.0 - self.progress);
        Spot { y: self.shadow().y + lift, ..self.shadow() }
    }

    /// Whether `spot` is on it, given the size of its picture.
    pub fn contains(&self, spot: Spot, size: Size) -> bool {
        size.covers(Spot { y: self.feet().y + size.height / 2.0, ..self.feet() }, spot)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
    use std::collections::BTreeSet;

    fn stone(x: f32, y: f32) -> Stone {
        Stone { centre: Spot { x, y } }
    }

    #[test]
    fn stones_lie_where_the_exam_puts_them() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        assert_eq!([0, 1, 9].map(|at| Stone::new(at, &mut random).centre.x), [200.0, 250.0, 650.0]);
        let heights = (0..1000).map(|_| Stone::new(0, &mut random).centre.y as i32);
        assert_eq!(heights.collect::<BTreeSet<_>>(), (90..=110).collect());
    }

    #[test]
    fn a_jump_is_100_high_and_has_five_stages_on_the_slowest_timer() {
        let mut frog = Frog::new(1, &stone(200.0, 100.0));
        frog.jump(&stone(300.0, 100.0));
        (0..4).for_each(|_| frog.advance(0.125));
        assert_eq!(frog.feet(), Spot { x: 250.0, y: 200.0 });

        frog.jump(&stone(250.0, 93.0));
        let stages = (1..).find(|_| {
            frog.advance(60.0);
            frog.flight().is_none()
        });
        assert_eq!((stages, frog.feet()), (Some(5), Spot { x: 250.0, y: 93.0 }));
    }

    #[test]
    fn a_frog_is_hit_above_its_stone_and_a_stone_around_its_centre() {
        let (stone, size) = (stone(200.0, 100.0), Size { width: 40.0, height: 30.0 });
        let frog = Frog::new(1, &stone);
        let spots = [(200.0, 125.0), (219.0, 105.0), (200.0, 90.0), (221.0, 105.0)];
        let hits = spots.map(|(x, y)| Spot { x, y });
        assert_eq!(hits.map(|spot| frog.contains(spot, size)), [true, true, false, false]);
        assert_eq!(hits.map(|spot| stone.contains(spot, size)), [false, true, true, false]);
    }
}
