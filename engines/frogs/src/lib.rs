//! The Frogs puzzle: numbered frogs on a row of stones are sorted by jumps to the one free stone.
//!
//! [`Position`] holds the rules, [`Solver`] finds shortest solutions and [`Game`] plays them out
//! in a scene of [`Stone`]s and [`Frog`]s. This crate knows no file, window or clock.
//!
//! ```
//! use hravo_frogs::{Position, Solver};
//!
//! let start: Position = "3 _ 2 4 5 1".parse()?;
//! let clicks = Solver::new(start.frogs()).solution(start);
//! assert_eq!(clicks.len(), 13);
//! let end = clicks.into_iter().try_fold(start, Position::after_jump);
//! assert!(end.is_some_and(Position::is_solved));
//! # Ok::<(), hravo_frogs::PositionError>(())
//! ```

mod game;
mod position;
mod scene;
mod solver;

pub use game::Game;
pub use position::{Position, PositionError};
pub use scene::{Frog, Size, Spot, Stone};
pub use solver::Solver;

/// How many frogs there are unless the player asks otherwise.
pub const DEFAULT_FROGS: u8 = 7;
/// The most frogs that a game can have.
pub const MAX_FROGS: u8 = 9;

/// How high a frog jumps. Like all lengths here, it is in scene pixels.
pub const JUMP_HEIGHT: f32 = 100.0;
/// The fewest stages in which a jump is shown, however seldom the timer ticks.
pub const JUMP_STAGES: u8 = 5;
/// How far the first stone lies from the scene's left edge.
pub const FIRST_STONE: f32 = 200.0;
/// How far one stone lies from the next.
pub const STONE_SPACING: f32 = 50.0;
/// How far the line of stones lies above the scene's bottom edge.
pub const STONE_LINE: f32 = 100.0;
/// How far a stone can lie off that line, either way.
pub const STONE_SCATTER: i8 = 10;
