//! What can be wrong with a program.

use std::ops::Range;

/// A stretch of a program's text, in bytes.
pub type Span = Range<usize>;

/// A fault, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem:?} at bytes {span:?}")]
pub struct Error {
    /// What is wrong.
    pub problem: Problem,
    /// The text to mark.
    pub span: Span,
    /// What was probably meant in place of the marked text.
    pub suggestion: Option<String>,
    /// For a fault met while running, the last few calls that led to it, the innermost first.
    pub calls: Vec<Span>,
}

/// The kinds of [`Error`]. Each says what its span marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// A word that is neither a command nor a procedure.
    UnknownCommand,
    /// A word where a number or a colour belongs.
    UnknownValue,
    /// A `:name` that the procedure does not have.
    UnknownParameter,
    /// Something that starts like a number and is none.
    BadNumber,
    /// A number like `1,125`, whose comma may set off decimals or thousands.
    AmbiguousNumber,
    /// The colon of `360:5`, which is how schools write a division.
    ColonDivision,
    /// A word such as `steps` or `times` after a number.
    Unit,
    /// A comma between commands or values.
    StrayComma,
    /// A `#` or `//`, which starts a comment in other languages.
    ForeignComment,
    /// A value or a sign where a command belongs.
    ExpectedCommand,
    /// The minus of `10 -5`, which starts an argument that no command takes.
    LooseMinus,
    /// A command or an operator that lacks the value after it.
    MissingValue,
    /// A call that has too few arguments.
    MissingArguments {
        /// How many the procedure takes.
        expected: usize,
    },
    /// The second sign of `1 < :x < 5`.
    ChainedComparison,
    /// A `[` after the colour command that does not hold three numbers.
    BadMixture,
    /// The head of a block that has no `end`.
    MissingEnd,
    /// A `(` or `[` that is never closed.
    Unclosed,
    /// A `)` or `]` that closes nothing.
    Unopened,
    /// An `else` with no `if`.
    StrayElse,
    /// A `to` with no name after it.
    MissingName,
    /// A procedure's or parameter's name that already means something.
    NameTaken,
    /// The first parameter past [`limits::PARAMETERS`](crate::limits::PARAMETERS).
    TooManyParameters,
    /// A call of a procedure that is defined after the program's `end`.
    DefinedAfterEnd,
    /// The start of a text longer than [`limits::SOURCE_BYTES`](crate::limits::SOURCE_BYTES).
    TooLong,
    /// A `/` whose divisor was zero.
    DivisionByZero,
    /// An operator whose result is too large to hold.
    Overflow,
    /// A `random` of less than 1.
    EmptyRandom,
    /// The loop counter, when no loop is running.
    CounterOutsideLoop,
    /// A pen width that is negative or past [`limits::DISTANCE`](crate::limits::DISTANCE).
    BadPenWidth,
    /// A move past [`limits::DISTANCE`](crate::limits::DISTANCE).
    TooFar,
    /// The call or loop past [`limits::DEPTH`](crate::limits::DEPTH).
    TooDeep,
    /// The longest loop, or else the call, under way at [`limits::STEPS`](crate::limits::STEPS).
    TooManySteps,
    /// The move past [`limits::SEGMENTS`](crate::limits::SEGMENTS).
    TooManySegments,
}

impl Problem {
    pub(super) fn at(self, span: Span) -> Error {
        Error { problem: self, span, suggestion: None, calls: Vec::new() }
    }
}

impl Error {
    pub(super) fn suggesting(self, suggestion: Option<String>) -> Self {
        Self { suggestion, ..self }
    }
}
