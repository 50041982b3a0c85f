//! The list of screens.

mod frogs;

pub use frogs::Frogs;

use crate::kit::Program;

/// In the order of the home screen.
pub(crate) static PROGRAMS: &[&Program] = &[&frogs::PROGRAM];
