//! The list of screens.

mod frogs;
mod life;
mod maze;
mod ring;
mod robinson;
mod studio;
mod turtles;

pub use frogs::Frogs;
pub use life::Lab;
pub use maze::MazeEditor;
pub use ring::TurtleRing;
pub use robinson::Robinson;
pub use studio::Studio;

use crate::kit::Program;

/// In the order of the home screen.
pub(crate) static PROGRAMS: &[&Program] = &[
    &life::PROGRAM,
    &frogs::PROGRAM,
    &studio::PROGRAM,
    &maze::PROGRAM,
    &robinson::PROGRAM,
    &ring::PROGRAM,
];
