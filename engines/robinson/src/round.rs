//! One attempt at a map.

use crate::{
    Direction, Field, Generator, Map, Pace, Point, Position, Shark, Surface, sea::Sea,
    shark::Course,
};
use rand::{Rng, SeedableRng};
use std::{ops::Add, time::Duration};

/// How long a hop is shown in the air. He counts as landed at once.
const FLIGHT: Duration = Duration::from_millis(140);
/// How long the shark takes to reach him, or the two to rejoice.
const FINALE: Duration = Duration::from_millis(1200);

/// Robinson.
#[derive(Clone, Copy, Debug)]
pub struct Player {
    position: Position,
    came_from: Position,
    in_air: Duration,
    hops: u32,
}

impl Player {
    /// The field that he is on.
    pub fn position(self) -> Position {
        self.position
    }

    /// How far his last hop has got, from 0 to 1, for drawing.
    pub fn flight(self) -> f32 {
        1.0 - self.in_air.div_duration_f32(FLIGHT)
    }

    /// Where that puts him, for drawing.
    pub fn point(self) -> Point {
        Point::from(self.came_from).towards(self.position.into(), self.flight())
    }
}

/// How he came to be in the water.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// He stepped into the sea.
    Drowned,
    /// His island went under.
    WentUnder,
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// He reached Robinsonka.
    Won,
    /// The sharks got him.
    Lost(Fate),
}

/// The time and hops spent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Playing time, without pauses.
    pub time: Duration,
    /// Hops made; a step that the edge blocks is none.
    pub hops: u32,
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { time: self.time + other.time, hops: self.hops + other.hops }
    }
}

/// One attempt at a map. When it ends, the sea and the clock stand still.
#[derive(Clone, Debug)]
pub struct Round {
    sea: Sea,
    player: Player,
    shark: Course,
    outcome: Option<Outcome>,
    since_end: Duration,
}

impl Round {
    /// Puts Robinson on his island.
    pub fn new(map: Map, pace: Pace, random: &mut impl Rng) -> Self {
        let player =
            Player { position: map.start, came_from: map.start, in_air: Duration::ZERO, hops: 0 };
        let sea = Sea::new(map, pace, Generator::from_rng(random));
        // The shark follows the player; with a generator of its own it leaves the sea's rolls alone.
        let shark = Course::new(&sea, Generator::from_rng(random));
        Self { sea, player, shark, outcome: None, since_end: Duration::ZERO }
    }

    /// Hops to the neighbouring field, unless the board or the round has ended.
    pub fn hop(&mut self, direction: Direction) {
        let (None, came_from) = (self.outcome, self.player.position) else { return };
        let Some(position) = self.sea.map.neighbour(came_from, direction) else { return };
        self.player = Player { position, came_from, in_air: FLIGHT, hops: self.player.hops + 1 };
        if position == self.sea.map.goal {
            self.outcome = Some(Outcome::Won);
        } else if self.surface(position) == Surface::Water {
            self.outcome = Some(Outcome::Lost(Fate::Drowned));
        }
    }

    /// Lets time pass. How it is cut into calls makes no difference.
    pub fn advance(&mut self, elapsed: Duration) {
        self.player.in_air = self.player.in_air.saturating_sub(elapsed);
        let (until, position) = (self.sea.now + elapsed, self.player.position);
        while self.outcome.is_none() && self.sea.now < until {
            let goes_under = self.field(position).due().unwrap_or(until);
            self.sea.advance_to(until.min(goes_under).min(self.shark.ends));
            if self.sea.now == self.shark.ends {
                self.shark.steer(&self.sea, position);
            }
            if self.surface(position) == Surface::Water {
                self.outcome = Some(Outcome::Lost(Fate::WentUnder));
            }
        }
        self.since_end = FINALE.min(self.since_end + (until - self.sea.now));
    }

    /// The map being played.
    pub fn map(&self) -> &Map {
        &self.sea.map
    }

    /// The field at a position, which must be on the board.
    pub fn field(&self, position: Position) -> Field {
        self.sea.field(position)
    }

    /// What that field looks like now.
    pub fn surface(&self, position: Position) -> Surface {
        self.sea.surface(position)
    }

    /// Robinson.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The shark. Once the round is lost, it makes for Robinson as the finale runs.
    pub fn shark(&self) -> Shark {
        let is_lost = matches!(self.outcome, Some(Outcome::Lost(_)));
        self.shark.shark(&self.sea, is_lost.then(|| (self.player.position.into(), self.finale())))
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// How far the closing scene has got: 0 until the round ends, and 1 when all is still.
    pub fn finale(&self) -> f32 {
        self.since_end.div_duration_f32(FINALE)
    }

    /// The time and hops so far.
    pub fn score(&self) -> Score {
        Score { time: self.sea.now, hops: self.player.hops }
    }
}
