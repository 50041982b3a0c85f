//! One field: what it may do, and how it surfaces and sinks.

use rand::{Rng, RngExt};
use std::time::Duration;

/// What a map says about a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    /// `+`: Robinson's island, which never sinks.
    Start,
    /// `!`: Robinsonka's island, which never sinks.
    Goal,
    /// `*`: always above water.
    Firm,
    /// `.`: never surfaces.
    Deep,
    /// `1` to `9`: an island that surfaces and sinks.
    Shoal {
        /// How many rolls in ten bring it up.
        tenths: u8,
    },
}

impl Terrain {
    pub(crate) const UNLISTED: Self = Self::Shoal { tenths: 5 };

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Some(match symbol {
            '+' => Self::Start,
            '!' => Self::Goal,
            '*' => Self::Firm,
            '.' => Self::Deep,
            '1'..='9' => Self::Shoal { tenths: symbol as u8 - b'0' },
            _ => return None,
        })
    }
}

/// What a field looks like at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    /// Open water.
    Water,
    /// Land that never sinks.
    Land,
    /// An island on its way down.
    Sinking {
        /// From 0 when it surfaces to 1 when it goes under.
        depth: f32,
    },
}

impl Surface {
    /// The stage that a text screen shows, or none for water.
    pub fn shade(self) -> Option<Shade> {
        match self {
            Self::Water => None,
            Self::Land | Self::Sinking { depth: ..0.25 } => Some(Shade::Full),
            Self::Sinking { depth: ..0.5 } => Some(Shade::Dark),
            Self::Sinking { depth: ..0.75 } => Some(Shade::Medium),
            Self::Sinking { .. } => Some(Shade::Light),
        }
    }
}

/// The four stages of sinking, in order. Each of them carries Robinson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shade {
    /// █
    Full,
    /// ▓
    Dark,
    /// ▒
    Medium,
    /// ░
    Light,
}

/// How fast the sea changes, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub(crate) period: u32,
    pub(crate) shortest_stay: u32,
    pub(crate) longest_stay: u32,
}

impl Pace {
    /// The pace of a map from a file: every shade lasts a second or more.
    pub const STANDARD: Self = Self { period: 2000, shortest_stay: 4000, longest_stay: 8000 };

    /// The time from going under to the first roll, and from each roll to the next.
    pub fn period(self) -> Duration {
        milliseconds(self.period)
    }
}

fn milliseconds(count: u32) -> Duration {
    Duration::from_millis(count.into())
}

/// One field of a running game.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    terrain: Terrain,
    /// The whole time that it spends above water, if it is an island just now.
    stay: Option<Duration>,
    /// When it goes under or, being under, rolls its chance.
    due: Duration,
}

impl Field {
    /// Rolls the first chance, a random while ago, so that the islands do not move in step.
    pub(crate) fn new(terrain: Terrain, pace: Pace, random: &mut impl Rng) -> Self {
        let mut field = Self { terrain, stay: None, due: Duration::ZERO };
        field.turn(pace, random);
        field.due = milliseconds(random.random_range(1..=field.due.as_millis() as u32));
        field
    }

    /// What the map says about it.
    pub fn terrain(self) -> Terrain {
        self.terrain
    }

    /// When it next needs a [`Self::turn`], if ever.
    pub(crate) fn due(self) -> Option<Duration> {
        matches!(self.terrain, Terrain::Shoal { .. }).then_some(self.due)
    }

    /// Goes under or, being under, rolls its chance.
    pub(crate) fn turn(&mut self, pace: Pace, random: &mut impl Rng) {
        self.stay = match self.terrain {
            Terrain::Shoal { tenths }
                if self.stay.is_none() && random.random_range(0..10) < tenths =>
            {
                Some(milliseconds(random.random_range(pace.shortest_stay..=pace.longest_stay)))
            }
            _ => None,
        };
        self.due += self.stay.unwrap_or(pace.period());
    }

    pub(crate) fn surface(self, now: Duration) -> Surface {
        match (self.terrain, self.stay) {
            (Terrain::Start | Terrain::Goal | Terrain::Firm, _) => Surface::Land,
            (_, Some(stay)) => {
                Surface::Sinking { depth: 1.0 - (self.due - now).div_duration_f32(stay) }
            }
            (_, None) => Surface::Water,
        }
    }
}
