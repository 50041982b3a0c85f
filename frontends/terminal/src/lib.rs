//! The full-screen terminal views of Hravo.
//!
//! A view is a [`console::Screen`], which turns keys into an engine's moves and draws into a
//! buffer; a [`console::Console`] owns the terminal and runs it. The crate holds no rules and does
//! not depend on the window.
//!
//! ```no_run
//! use hravo_robinson::{Game, Level};
//! use hravo_support::{i18n::Language, random};
//!
//! let game = Game::from_level(Level::FIRST, &mut random::generator(None));
//! hravo_terminal::robinson::play(game, Language::English)?;
//! # anyhow::Ok(())
//! ```

pub mod console;
mod help;
pub mod life;
mod modes;
pub mod robinson;
mod widgets;
