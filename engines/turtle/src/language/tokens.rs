//! Cutting text into tokens. This never fails: what is wrong becomes a token of its own.

use super::{
    error::Span,
    vocabulary::{self, Keyword},
};
use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Keyword(Keyword),
    /// A procedure, a colour or a mistake.
    Name,
    /// `:name`
    Parameter,
    Number(f64),
    BadNumber,
    /// `1,5` is a Czech or Slovak decimal, but `1,500` may be an English thousand.
    AmbiguousNumber,
    Comma,
    Operator(Operator),
    /// A minus with a space before it and none after, which starts a new argument.
    Sign,
    OpenParenthesis,
    CloseParenthesis,
    OpenBracket,
    CloseBracket,
    Comment,
    Unknown,
    EndOfText,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Compare(Comparison),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

/// All the tokens of a text, comments included.
pub struct Tokens<'a> {
    source: &'a str,
    position: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, position: 0 }
    }

    fn rest(&self) -> &'a str {
        &self.source[self.position..]
    }

    fn skip_while(&mut self, wanted: impl Fn(char) -> bool) {
        self.position = self.source.len() - self.rest().trim_start_matches(wanted).len();
    }

    fn eat(&mut self, wanted: char) -> bool {
        let found = self.rest().starts_with(wanted);
        self.position += if found { wanted.len_utf8() } else { 0 };
        found
    }

    fn word(&mut self, start: usize) -> Kind {
        self.skip_while(|c| is_in_word(c) || c == '"');
        vocabulary::keyword(&self.source[start..self.position]).map_or(Kind::Name, Kind::Keyword)
    }

    fn number(&mut self, start: usize) -> Kind {
        self.skip_while(|c| is_in_word(c) || c == '.' || c == ',');
        if self.source[..self.position].ends_with(['e', 'E']) && (self.eat('-') || self.eat('+')) {
            self.skip_while(is_in_word);
        }
        let text = self.source[start..self.position].trim_end_matches(',');
        self.position = start + text.len();
        if let Some(rest) = self.rest().trim_start_matches(is_blank).strip_prefix('°') {
            self.position = self.source.len() - rest.len();
        }
        let value = match text.split_once(',') {
            None => text.parse().ok(),
            Some((whole, part)) if may_be_thousands(whole, part) => return Kind::AmbiguousNumber,
            Some((whole, part)) => format!("{whole}.{part}").parse().ok(),
        };
        value.filter(|value: &f64| value.is_finite()).map_or(Kind::BadNumber, Kind::Number)
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        let previous_end = self.position;
        self.skip_while(is_space);
        let start = self.position;
        let first = self.rest().chars().next()?;
        self.position += first.len_utf8();
        let compare = |comparison| Kind::Operator(Operator::Compare(comparison));
        let kind = match first {
            '0'..='9' | '.' => self.number(start),
            _ if is_in_word(first) || first == '"' => self.word(start),
            ':' if self.rest().starts_with(is_in_word) => {
                self.skip_while(is_in_word);
                Kind::Parameter
            }
            ';' => {
                self.skip_while(|c| c != '\n' && c != '\r');
                Kind::Comment
            }
            '-' | '−' | '–' if start > previous_end && !self.rest().starts_with(is_space) => {
                Kind::Sign
            }
            '-' | '−' | '–' => Kind::Operator(Operator::Subtract),
            '+' => Kind::Operator(Operator::Add),
            '*' | '×' | '·' => Kind::Operator(Operator::Multiply),
            '/' | '÷' => Kind::Operator(Operator::Divide),
            '<' if self.eat('=') => compare(Comparison::AtMost),
            '<' if self.eat('>') => compare(Comparison::Unequal),
            '<' => compare(Comparison::Less),
            '>' if self.eat('=') => compare(Comparison::AtLeast),
            '>' => compare(Comparison::Greater),
            '=' => compare(Comparison::Equal),
            '(' => Kind::OpenParenthesis,
            ')' => Kind::CloseParenthesis,
            '[' => Kind::OpenBracket,
            ']' => Kind::CloseBracket,
            ',' => Kind::Comma,
            _ => Kind::Unknown,
        };
        Some(Token { kind, span: start..self.position })
    }
}

fn may_be_thousands(whole: &str, part: &str) -> bool {
    let is_digits = whole.bytes().chain(part.bytes()).all(|byte| byte.is_ascii_digit());
    is_digits && whole.len() <= 3 && !whole.starts_with('0') && part.len() == 3
}

/// A space within a line.
fn is_blank(c: char) -> bool {
    c == ' ' || c == '\u{a0}'
}

fn is_space(c: char) -> bool {
    // Editors leave the last three unseen: a zero-width space, a byte order mark, DOS's file end.
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}')
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || (!c.is_ascii() && is_combining_mark(c))
}

/// The tokens that matter to the compiler, with a view of the next one.
pub struct Cursor<'a> {
    tokens: Tokens<'a>,
    pub next: Token,
    /// The span of the token taken last.
    pub last: Span,
}

impl<'a> Cursor<'a> {
    pub fn new(source: &'a str) -> Self {
        let next = Token { kind: Kind::EndOfText, span: 0..0 };
        let mut cursor = Self { tokens: Tokens::new(source), next, last: 0..0 };
        cursor.take();
        cursor
    }

    pub fn take(&mut self) -> Token {
        let end = self.tokens.source.len();
        let following = self.tokens.find(|token| token.kind != Kind::Comment);
        let following = following.unwrap_or(Token { kind: Kind::EndOfText, span: end..end });
        self.last = self.next.span.clone();
        std::mem::replace(&mut self.next, following)
    }

    /// Takes the next token if it is of this kind, and gives its span.
    pub fn eat(&mut self, kind: Kind) -> Option<Span> {
        (self.next.kind == kind).then(|| self.take().span)
    }

    /// The token after the next.
    pub fn second(&self) -> Option<Token> {
        Tokens { ..self.tokens }.find(|token| token.kind != Kind::Comment)
    }

    pub fn text(&self, span: &Span) -> &'a str {
        &self.tokens.source[span.clone()]
    }
}
