//! The list of screens.

mod frogs;
mod maze;
mod ring;
mod robinson;
mod studio;
mod turtles;

pub use frogs::Frogs;
pub use maze::MazeEditor;
pub use ring::TurtleRing;
pub use robinson::Robinson;
pub use studio::Studio;

use crate::kit::Program;

/// In the order of the home screen.
pub(crate) static PROGRAMS: &[&Program] =
    &[&frogs::PROGRAM, &studio::PROGRAM, &maze::PROGRAM, &robinson::PROGRAM, &ring::PROGRAM];
