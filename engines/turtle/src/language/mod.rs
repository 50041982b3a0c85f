//! The school language: text becomes tokens, then an array of instructions, which is run by index.
//! No stage recurses, so no program can overflow the native stack.

mod compile;
pub mod error;
mod expression;
pub mod highlight;
mod hints;
mod names;
pub mod program;
pub mod run;
mod tokens;
pub mod vocabulary;

/// How much a program may ask for.
pub mod limits {
    /// Bytes of a program's text.
    pub const SOURCE_BYTES: usize = 32 << 20;
    /// Steps of a run. Each command, number and operation is one.
    pub const STEPS: u64 = 200_000_000;
    /// Lines drawn.
    pub const SEGMENTS: usize = 5_000_000;
    /// Calls and loops that are under way at once.
    pub const DEPTH: usize = 1_000_000;
    /// Parameters of a procedure.
    pub const PARAMETERS: usize = 16;
    /// The turtle's distance from the origin along either axis, and the width of its pen.
    pub const DISTANCE: f64 = 1e9;
}
