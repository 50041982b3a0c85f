//! Reading integers as people and other programs write them.

use crate::Integer;
use std::borrow::Cow;

/// The most digits in a number that is read, leading zeros aside.
pub const MAX_DIGITS: usize = 100_000_000;

/// What is wrong with a text, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {fault}")]
pub struct ReadError {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// The cause.
    pub fault: Fault,
}

/// Why a text is not the integers that were asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Fault {
    #[error("{0:?} is not a digit; write a whole number in the digits 0 to 9")]
    NotADigit(char),
    #[error(
        "{0:?} could be a decimal mark or set off thousands; \
         write a whole number, with spaces between thousands or nothing"
    )]
    AmbiguousMark(char),
    #[error("a sign must stand right before its digits; give only the numbers, with no operator")]
    LoneSign,
    #[error("a digit should follow here")]
    MissingDigit,
    #[error(
        "spaces inside a number must set off groups of three digits; \
         give each number a line or an argument of its own"
    )]
    UnevenGroups,
    #[error("the number has more than the limit of {MAX_DIGITS} digits")]
    TooLong,
    #[error("a number is missing")]
    MissingNumber,
    #[error("this is one number too many")]
    ExtraNumber,
    #[error("the line is not just two numbers; put each of the two on a line of its own")]
    CrowdedLine,
}

/// A fault, and the part of the text that starts with it.
type Failure<'a> = (Fault, &'a str);

impl<'a> Integer<'a> {
    /// Reads one integer. It may have a sign (`+`, `-`, U+2212 or an en dash), leading zeros,
    /// spaces between groups of three digits, and lines that a backslash continues, as bc prints them.
    pub fn read(text: &'a str) -> Result<Self, ReadError> {
        let [number] = exactly(text, lines(text)).map_err(|failure| locate(text, failure))?;
        Ok(number)
    }

    /// Reads two integers, each on a line of its own. A sole line holds both, parted by a tab or,
    /// if it has none, by spaces.
    pub fn read_pair(text: &'a str) -> Result<[Self; 2], ReadError> {
        let lines: Vec<_> = lines(text).take(3).collect();
        let pair = if let [line] = lines[..] {
            let fields = line.split(if line.contains('\t') { '\t' } else { ' ' });
            exactly(text, fields.map(str::trim).filter(|field| !field.is_empty())).map_err(
                |(fault, at)| {
                    (if fault == Fault::ExtraNumber { Fault::CrowdedLine } else { fault }, at)
                },
            )
        } else {
            exactly(text, lines.into_iter())
        };
        pair.map_err(|failure| locate(text, failure))
    }
}

fn exactly<'a, const N: usize>(
    text: &'a str,
    mut fields: impl Iterator<Item = &'a str>,
) -> Result<[Integer<'a>; N], Failure<'a>> {
    let numbers = fields.by_ref().take(N).map(number).collect::<Result<Vec<_>, _>>()?;
    if let Some(extra) = fields.next() {
        number(extra)?;
        return Err((Fault::ExtraNumber, extra));
    }
    numbers.try_into().map_err(|_| (Fault::MissingNumber, &text[text.trim_end().len()..]))
}

/// The lines that are not blank, trimmed. One that ends in a backslash includes the next.
fn lines(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        // Files that were joined keep their byte order marks.
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let mut ends = memchr::memchr2_iter(b'\n', b'\r', rest.as_bytes());
        let end = ends.find(|&end| {
            let line = rest[..end].strip_suffix('\r').unwrap_or(&rest[..end]);
            !line.trim_end_matches([' ', '\t']).ends_with('\\')
        });
        let line;
        (line, rest) = rest.split_at(end.unwrap_or(rest.len()));
        (!line.is_empty()).then(|| line.trim_end())
    })
}

fn number(field: &str) -> Result<Integer<'_>, Failure<'_>> {
    let unsigned = field.strip_prefix(['-', '\u{2212}', '–']);
    let mut rest = unsigned.or_else(|| field.strip_prefix('+')).unwrap_or(field);
    if rest.chars().next().is_none_or(char::is_whitespace) {
        return Err((Fault::LoneSign, field));
    }
    let mut digits = Cow::Borrowed(&[][..]);
    // Where the current group starts among the digits, and the space before it.
    let (mut group_start, mut space) = (0, None);
    loop {
        let (run, after) = rest.split_at(leading_digits(rest.as_bytes()));
        if run.is_empty() {
            return Err((unexpected(rest), rest));
        } else if digits.is_empty() {
            digits = Cow::Borrowed(run.as_bytes());
        } else {
            digits.to_mut().extend(run.as_bytes());
        }
        if let Some(next_line) = after.strip_prefix('\\').and_then(after_line_end) {
            rest = next_line;
            continue;
        }
        let next_group = after.strip_prefix(GROUP_SPACES);
        if next_group.is_none() && !after.is_empty() {
            return Err((unexpected(after), after));
        }
        let group = digits.len() - group_start;
        let uneven = if space.is_some() { group != 3 } else { group > 3 && next_group.is_some() };
        if uneven {
            return Err((Fault::UnevenGroups, space.unwrap_or(after)));
        }
        let Some(next_group) = next_group else { break };
        (group_start, space, rest) = (digits.len(), Some(after), next_group);
    }
    let number = Integer::new(unsigned.is_some(), digits);
    if number.digits().len() > MAX_DIGITS { Err((Fault::TooLong, field)) } else { Ok(number) }
}

/// The plain, no-break, figure, thin and narrow no-break spaces.
const GROUP_SPACES: [char; 5] = [' ', '\u{a0}', '\u{2007}', '\u{2009}', '\u{202f}'];

/// What follows the line end, if `text` starts with one, spaces on either side aside.
fn after_line_end(text: &str) -> Option<&str> {
    let text = text.trim_start_matches([' ', '\t']);
    let next = text.strip_prefix("\r\n").or_else(|| text.strip_prefix(['\n', '\r']));
    next.or(text.is_empty().then_some(text)).map(|next| next.trim_start_matches([' ', '\t']))
}

fn unexpected(text: &str) -> Fault {
    match text.chars().next() {
        Some(mark @ (',' | '.')) => Fault::AmbiguousMark(mark),
        Some(other) if !other.is_whitespace() => Fault::NotADigit(other),
        _ => Fault::MissingDigit,
    }
}

fn leading_digits(text: &[u8]) -> usize {
    // A whole block is tested with no early exit, so that the test becomes vector instructions.
    let all_digits =
        |block: &&[u8; 32]| block.iter().fold(true, |all, byte| all & byte.is_ascii_digit());
    let blocks = 32 * text.as_chunks().0.iter().take_while(all_digits).count();
    blocks + text[blocks..].iter().take_while(|byte| byte.is_ascii_digit()).count()
}

fn locate(text: &str, (fault, at): Failure) -> ReadError {
    let before = &text[..at.as_ptr().addr() - text.as_ptr().addr()];
    let line_ends = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
    let line = before.rsplit(['\n', '\r']).next().unwrap_or_default();
    ReadError { line: line_ends + 1, column: line.chars().count() + 1, fault }
}
