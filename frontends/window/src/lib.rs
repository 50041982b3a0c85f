//! The desktop window of Hravo: a home screen, and one screen for each graphical program.
//!
//! A screen translates input for its engine and draws the result. It holds no rules, and nothing
//! here knows the terminal. What all screens share is in [`kit`].
//!
//! ```no_run
//! hravo_window::run(hravo_window::Settings::default(), hravo_window::Start::home())?;
//! # Ok::<(), hravo_window::CannotOpen>(())
//! ```

mod app;
pub mod kit;
mod native;
mod programs;
#[cfg(test)]
mod testing;

pub use app::{App, Settings, Start};
pub use native::{CannotOpen, has_display, run};
pub use programs::*;
