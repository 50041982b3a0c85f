//! Telling what a pupil meant by text that does not compile.

use super::{
    compile::Compiler,
    error::{Error, Problem, Span},
    tokens::{Kind, Token},
    vocabulary,
};

/// What one says after a number, without diacritics.
const UNITS: &[&str] = &[
    "krat", "krokov", "kroku", "kroky", "stupnov", "stupnu", "x", "px", "times", "steps", "degrees",
];

impl Compiler<'_> {
    /// The error for `word`, which was just taken after the token at `before`.
    pub fn unknown_command(&self, before: Span, word: Span) -> Error {
        let follows_number =
            self.cursor.text(&before).ends_with(|last: char| last.is_ascii_digit());
        if follows_number && UNITS.contains(&&*vocabulary::fold(self.cursor.text(&word))) {
            return Problem::Unit.at(word);
        }
        self.split_word([&before, &word, &self.cursor.next.span]).unwrap_or_else(|| {
            let nearest = self.names.nearest_command(self.cursor.text(&word));
            Problem::UnknownCommand.at(word).suggesting(nearest)
        })
    }

    /// The error for the word that comes next.
    pub fn unknown_value(&self) -> Error {
        let word = &self.cursor.next.span;
        let after = self.cursor.second().map_or(0..0, |token| token.span);
        self.split_word([&self.cursor.last, word, &after]).unwrap_or_else(|| {
            let nearest = self.names.nearest_value(self.cursor.text(word));
            Problem::UnknownValue.at(word.clone()).suggesting(nearest)
        })
    }

    /// The error for a token that cannot start a command.
    pub fn no_command(&self, before: Span, Token { kind, span }: Token) -> Error {
        match (kind, self.cursor.text(&span)) {
            (Kind::Comma, _) => Problem::StrayComma.at(span),
            (Kind::Parameter, _) if before.end == span.start && !before.is_empty() => colon(&span),
            (_, "#") => Problem::ForeignComment.at(span),
            (_, "/") if self.cursor.text(&self.cursor.next.span) == "/" => {
                Problem::ForeignComment.at(span.start..self.cursor.next.span.end)
            }
            _ => Problem::ExpectedCommand.at(span),
        }
    }

    /// Refuses the colon of `360:5` after a value, where it would pass for a parameter.
    pub fn expect_no_colon_division(&self, is_in_parentheses: bool) -> Result<(), Error> {
        let Token { kind, span } = &self.cursor.next;
        if !matches!(kind, Kind::Parameter | Kind::Unknown) {
            return Ok(());
        }
        let text = self.cursor.text(span);
        let Some(divisor) = text.strip_prefix(':') else { return Ok(()) };
        let is_number =
            divisor.chars().all(char::is_numeric) && self.names.parameter(text).is_none();
        let is_joined = is_in_parentheses && self.cursor.last.end == span.start;
        if is_number || is_joined { Err(colon(span)) } else { Ok(()) }
    }

    /// The error for two neighbours among these words that make a command together: `pero hore`.
    fn split_word(&self, [before, word, after]: [&Span; 3]) -> Option<Error> {
        [(word, after), (before, word)].into_iter().find_map(|(first, second)| {
            let joined = [first, second].map(|part| self.cursor.text(part)).concat();
            let is_known =
                vocabulary::keyword(&joined).is_some() || self.names.procedure(&joined).is_some();
            is_known.then(|| {
                Problem::UnknownCommand.at(first.start..second.end).suggesting(Some(joined))
            })
        })
    }
}

fn colon(token: &Span) -> Error {
    Problem::ColonDivision.at(token.start..token.start + 1)
}
