//! The Robinson game: he hops between islands that surface and sink, to reach Robinsonka.
//!
//! A [`Map`] says what each field may do, a [`Round`] is one attempt at a map, and a [`Game`] adds
//! pause, restart and levels. Time and randomness are passed in, so a game can be replayed. The
//! crate knows no file, clock, terminal or window.
//!
//! ```
//! use hravo_robinson::{Direction, Game, Map, Move, Phase};
//! use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
//! use std::time::Duration;
//!
//! let map: Map = "1 3 2 4  (+,1,1) (*,1,2) (!,1,3)".parse()?;
//! let mut game = Game::on_map(map, &mut Xoshiro256PlusPlus::seed_from_u64(1));
//! game.apply(Move::Hop(Direction::Right));
//! game.advance(Duration::from_millis(300));
//! game.apply(Move::Hop(Direction::Right));
//! assert_eq!(game.phase(), Phase::Won);
//! assert_eq!(game.round().score().hops, 2);
//! # Ok::<(), hravo_robinson::MapError>(())
//! ```

mod field;
mod game;
mod levels;
mod map;
mod reader;
mod round;
mod sea;
mod shark;

pub use field::{Field, Pace, Shade, Surface, Terrain};
pub use game::{Game, Move, Phase};
pub use levels::Level;
pub use map::{Direction, FieldSize, Map, Point, Position};
pub use reader::{Fault, MAX_FIELD_SIDE, MAX_SIDE, MapError};
pub use round::{Fate, Outcome, Player, Round, Score};
pub use shark::Shark;

/// Forked from the caller's generator; its output for a seed is the same on every platform.
type Generator = rand::rngs::Xoshiro256PlusPlus;
