//! The flow around the rounds: pause, restart and levels.

use crate::{Direction, Fate, Generator, Level, Map, Outcome, Pace, Round, Score};
use rand::{Rng, SeedableRng};
use std::time::Duration;

/// A stalled computer must not sink the island under a player who cannot see it.
const LONGEST_STEP: Duration = Duration::from_millis(500);

/// What the player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Hop, unless the game is paused or over.
    Hop(Direction),
    /// Pause; nothing if it is paused or over already.
    Pause,
    /// Pause, or go on after a pause.
    TogglePause,
    /// Start this map again, with a new sea.
    Restart,
    /// Go on from where the game has stopped: resume, retry, or take the next level.
    Proceed,
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The sea is moving.
    Playing,
    /// Time stands still.
    Paused,
    /// He has reached Robinsonka.
    Won,
    /// He has reached her on the last built-in level.
    Completed,
    /// The sharks got him.
    Lost(Fate),
}

/// A whole game: one map, or the built-in levels in turn.
#[derive(Clone, Debug)]
pub struct Game {
    round: Round,
    level: Option<Level>,
    is_paused: bool,
    earlier: Score,
    attempt: u32,
    random: Generator,
}

impl Game {
    /// A game on one map.
    pub fn on_map(map: Map, random: &mut impl Rng) -> Self {
        Self::new(map, None, random)
    }

    /// A game through the built-in levels, from this one on.
    pub fn from_level(level: Level, random: &mut impl Rng) -> Self {
        Self::new(level.map(), Some(level), random)
    }

    fn new(map: Map, level: Option<Level>, random: &mut impl Rng) -> Self {
        Self {
            round: Round::new(map, level.map_or(Pace::STANDARD, Level::pace), random),
            level,
            is_paused: false,
            earlier: Score::default(),
            attempt: 1,
            random: Generator::from_rng(random),
        }
    }

    /// Makes a move. One that means nothing in this phase is ignored.
    pub fn apply(&mut self, action: Move) {
        match (action, self.phase()) {
            (Move::Hop(direction), Phase::Playing) => self.round.hop(direction),
            (Move::Pause | Move::TogglePause, Phase::Playing) => self.is_paused = true,
            (Move::TogglePause | Move::Proceed, Phase::Paused) => self.is_paused = false,
            (Move::Proceed, Phase::Completed) => {
                *self = Self::from_level(Level::FIRST, &mut self.random);
            }
            (Move::Proceed, Phase::Won) if let Some(next) = self.level.and_then(Level::next) => {
                *self = Self { earlier: self.total(), ..Self::from_level(next, &mut self.random) };
            }
            (Move::Restart, _) | (Move::Proceed, Phase::Won | Phase::Lost(_)) => {
                let fresh = Self::new(self.round.map().clone(), self.level, &mut self.random);
                *self = Self { earlier: self.total(), attempt: self.attempt + 1, ..fresh };
            }
            _ => {}
        }
    }

    /// Lets time pass, unless the game is paused; half a second at most, however long the gap.
    /// Call it before applying the moves that came at the end of that time.
    pub fn advance(&mut self, elapsed: Duration) {
        if !self.is_paused {
            self.round.advance(elapsed.min(LONGEST_STEP));
        }
    }

    /// Where the game stands.
    pub fn phase(&self) -> Phase {
        match self.round.outcome() {
            None if self.is_paused => Phase::Paused,
            None => Phase::Playing,
            Some(Outcome::Won) if self.level == Some(Level::LAST) => Phase::Completed,
            Some(Outcome::Won) => Phase::Won,
            Some(Outcome::Lost(fate)) => Phase::Lost(fate),
        }
    }

    /// Whether time changes the picture. While it does not, a screen can sleep.
    pub fn is_moving(&self) -> bool {
        !self.is_paused && self.round.finale() < 1.0
    }

    /// The round being played, with all that there is to draw.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The built-in level being played, or none on the user's map.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// Which attempt at this map it is, from 1.
    pub fn attempt(&self) -> u32 {
        self.attempt
    }

    /// The time and hops of all rounds together, lost ones too.
    pub fn total(&self) -> Score {
        self.earlier + self.round.score()
    }
}
