//! Turtle graphics, a school language for it, and the turtle ring.
//!
//! A [`Program`] is compiled from text, a [`Run`] walks a [`Turtle`] through it, and the
//! [`Drawing`] that results becomes a [`picture`]. The [`ring`] is made of the same turtles.
//! This crate knows no file, terminal, window or clock, and leaves the wording of an [`Error`]
//! to its caller.
//!
//! ```
//! use hravo_turtle::{Program, Run, Tongue};
//! use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
//!
//! let program = Program::compile("opakuj 4 dopredu 100 vlavo 90 koniec", Tongue::Slovak)?;
//! let drawing = Run::new(program, Xoshiro256PlusPlus::seed_from_u64(1)).finish()?;
//! assert_eq!(drawing.segments().len(), 4);
//! # Ok::<(), hravo_turtle::Error>(())
//! ```

mod drawing;
mod examples;
mod geometry;
mod language;
pub mod picture;
pub mod ring;
mod turtle;

pub use drawing::{Colour, Drawing, Pen, Segment};
pub use examples::Example;
pub use geometry::{Bounds, Point};
pub use language::{
    error::{Error, Problem, Span},
    highlight::{TokenClass, highlight},
    limits,
    program::Program,
    run::Run,
    vocabulary::{Keyword, NamedColour, PALETTE, Tongue},
};
pub use turtle::Turtle;
