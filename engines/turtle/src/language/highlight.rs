//! Token classes for an editor's syntax colouring.

use super::{
    error::Span,
    tokens::{Kind, Tokens},
    vocabulary::{self, Keyword, PALETTE},
};
use crate::Colour;

/// What a piece of a program is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenClass {
    /// A word that moves the turtle or sets its pen.
    Command,
    /// A word that shapes the program, such as `repeat`, `if`, `to` and `end`.
    Control,
    /// Any other word: the name of a procedure.
    Procedure,
    /// `:name`
    Parameter,
    /// A number, or a word that gives one.
    Number,
    /// The name of this colour.
    Colour(Colour),
    /// An operator, a parenthesis or a bracket.
    Punctuation,
    /// From `;` to the end of the line.
    Comment,
    /// Something that no program can hold.
    Invalid,
}

/// The tokens of any text, right or wrong, in order. Only white space lies between them.
/// No token crosses a line end, so lines can be coloured one at a time.
pub fn highlight(source: &str) -> impl Iterator<Item = (Span, TokenClass)> {
    use Keyword::{Else, End, If, Repeat, Stop, To};
    Tokens::new(source).map(|token| {
        let class = match token.kind {
            Kind::Keyword(Repeat | End | To | If | Else | Stop) => TokenClass::Control,
            Kind::Keyword(keyword) if !keyword.is_value() => TokenClass::Command,
            Kind::Keyword(_) | Kind::Number(_) => TokenClass::Number,
            Kind::Name => vocabulary::colour_number(&source[token.span.clone()])
                .map_or(TokenClass::Procedure, |n| TokenClass::Colour(PALETTE[n].colour)),
            Kind::Parameter => TokenClass::Parameter,
            Kind::Comment => TokenClass::Comment,
            Kind::BadNumber | Kind::AmbiguousNumber | Kind::Comma | Kind::Unknown => {
                TokenClass::Invalid
            }
            _ => TokenClass::Punctuation,
        };
        (token.span, class)
    })
}
