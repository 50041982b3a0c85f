//! What stands before a line's text: quote and comment marks, indentation and a list marker.

use unicode_width::UnicodeWidthChar;

pub const TAB_STOP: usize = 8;

/// Whether `c` parts words within a line.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() && !matches!(c, '\n' | '\r') && !is_no_break(c)
}

pub fn is_no_break(c: char) -> bool {
    matches!(c, '\u{a0}' | '\u{2007}' | '\u{202f}')
}

/// A place in a line.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub byte: usize,
    pub column: usize,
}

impl Place {
    fn after_ascii(self, bytes: usize) -> Self {
        Self { byte: self.byte + bytes, column: self.column + bytes }
    }

    #[inline(always)]
    fn after_blanks(mut self, line: &str) -> Self {
        loop {
            self = match line.as_bytes().get(self.byte) {
                Some(b' ') => self.after_ascii(1),
                Some(b'\t') => {
                    Self { byte: self.byte + 1, column: (self.column / TAB_STOP + 1) * TAB_STOP }
                }
                Some(b'!'..=b'~' | b'\n') => return self,
                _ => match line[self.byte..].chars().next().filter(|&c| is_blank(c)) {
                    Some(c) => self.after(c),
                    None => return self,
                },
            };
        }
    }

    fn after(self, c: char) -> Self {
        Self { byte: self.byte + c.len_utf8(), column: self.column + c.width().unwrap_or(1) }
    }

    fn ends(self, line: &str) -> bool {
        matches!(line.as_bytes().get(self.byte), Some(b'\n' | b'\r'))
    }
}

/// Which doubtful comment marks the lines before make likely.
#[derive(Clone, Copy, Default)]
pub struct Context {
    /// In the middle of plain prose, a line may well start with `%`, `;` or `--`.
    pub in_prose: bool,
    /// After `/*`, a star is a comment mark and not a bullet.
    pub in_block_comment: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MarkerKind {
    /// `-`, `*`, `+`, `•`
    Bullet,
    /// `–`, which also starts many a line of prose.
    Dash,
    /// `1.`, which is also how Czech and Slovak write an ordinal.
    Ordinal,
    /// `1)`, `(1)`
    Number,
    /// `a)`, `(a)`, `iv)`
    Letter,
    /// `a.`, `IV.`, which may also be an abbreviation or an initial.
    DottedLetter,
}

/// What looks like a list marker. The lines before decide whether it is one.
#[derive(Clone, Copy)]
pub struct Marker {
    pub kind: MarkerKind,
    /// Whether a list would start with it.
    pub opens_list: bool,
    /// Whether it reads as prose even at a paragraph's start, as a date or an initial does.
    pub doubtful: bool,
    /// Where the item's text starts.
    pub text: Place,
}

/// The start of a line.
#[derive(Clone, Copy, Default)]
pub struct Head {
    /// The bytes up to the end of the last quote or comment mark.
    pub marks: usize,
    /// The end of the blanks that follow them.
    pub indent: Place,
    pub marker: Option<Marker>,
    /// Whether nothing follows.
    pub empty: bool,
}

impl Head {
    /// Whether the line starts with its words.
    pub fn is_bare(self) -> bool {
        self.indent.byte == 0 && self.marker.is_none() && !self.empty
    }

    /// Reads the head of the line that `text` starts with.
    #[inline(always)]
    pub fn of(text: &str, context: Context) -> Self {
        if starts_plainly(text.as_bytes()) {
            return Self::default();
        }
        let (mut marks, mut indent) = (0, Place::default().after_blanks(text));
        while let Some(length) = mark_length(text, indent, context) {
            marks = indent.byte + length;
            indent = indent.after_ascii(length).after_blanks(text);
        }
        let plain = starts_plainly(&text.as_bytes()[indent.byte..]);
        let marker = if plain { None } else { marker(text, indent) };
        Self { marks, indent, marker, empty: indent.ends(text) }
    }
}

/// Whether `text` surely starts with a word, as nearly every line does.
#[inline(always)]
fn starts_plainly(text: &[u8]) -> bool {
    let [first, second, ..] = *text else { return false };
    // Nothing predicts the letters, so there is one branch for all the tests.
    let is_letter = first.is_ascii_alphabetic() | matches!(first, 0xc3..=0xdf);
    is_letter & (second != b')') & (second != b'.') & !(is_roman(first) & is_roman(second))
}

#[inline(always)]
fn mark_length(line: &str, at: Place, context: Context) -> Option<usize> {
    let rest = &line.as_bytes()[at.byte..];
    let run = |mark| rest.iter().take_while(|&&byte| byte == mark).count();
    let (length, doubtful) = match rest {
        [b'>', ..] => return Some(1),
        [b'/', b'/', b'!', ..] => return Some(3),
        [b'/', b'/', ..] => return Some(run(b'/')),
        [b'#', ..] => (run(b'#'), false),
        [b'*', ..] if context.in_block_comment => (1, false),
        [mark @ (b'%' | b';'), ..] => (run(*mark), context.in_prose),
        [b'-', b'-', ..] => (2, context.in_prose),
        _ => return None,
    };
    let end = at.after_ascii(length);
    let next = end.after_blanks(line);
    (next.ends(line) || next.byte > end.byte && !doubtful).then_some(length)
}

fn marker(line: &str, at: Place) -> Option<Marker> {
    let rest = &line[at.byte..];
    let (kind, opens_list, end) = match rest.chars().next()? {
        c @ ('-' | '*' | '+' | '•' | '◦' | '‣' | '▪') => {
            (MarkerKind::Bullet, true, at.after(c))
        }
        c @ ('–' | '—') => (MarkerKind::Dash, false, at.after(c)),
        c => {
            let bracket = usize::from(c == '(');
            let label = &rest.as_bytes()[bracket..];
            let run = |like: fn(u8) -> bool| label.iter().take(9).take_while(|&&b| like(b)).count();
            let (digits, numerals) = (run(|byte| byte.is_ascii_digit()), run(is_roman));
            let length = digits.max(numerals).max(1);
            let kind = match label.get(length)? {
                b'.' if bracket > 0 => return None,
                b'.' if digits > 0 => MarkerKind::Ordinal,
                b'.' if numerals > 0 || label[0].is_ascii_lowercase() => MarkerKind::DottedLetter,
                b')' if digits > 0 => MarkerKind::Number,
                b')' if label[0].is_ascii_alphabetic() => MarkerKind::Letter,
                _ => return None,
            };
            let opens_list = matches!(label[..length], [b'1' | b'a' | b'A' | b'i' | b'I']);
            (kind, opens_list, at.after_ascii(bracket + length + 1))
        }
    };
    let text = end.after_blanks(line);
    let doubtful = match kind {
        MarkerKind::Ordinal => starts_with_month(&line[text.byte..]),
        MarkerKind::DottedLetter => !opens_list,
        _ => false,
    };
    (text.byte > end.byte && !text.ends(line)).then_some(Marker {
        kind,
        opens_list,
        doubtful,
        text,
    })
}

#[inline(always)]
fn is_roman(byte: u8) -> bool {
    let lower = byte | 0x20;
    (lower == b'i') | (lower == b'v') | (lower == b'x')
}

/// Whether `text` starts with a month as it stands in a Czech or Slovak date: `května`, `5.`.
fn starts_with_month(text: &str) -> bool {
    #[rustfmt::skip]
    const MONTHS: [&str; 24] = [
        "ledna", "února", "března", "dubna", "května", "června",
        "července", "srpna", "září", "října", "listopadu", "prosince",
        "januára", "februára", "marca", "apríla", "mája", "júna",
        "júla", "augusta", "septembra", "októbra", "novembra", "decembra",
    ];
    let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric()).unwrap_or(0));
    MONTHS.contains(&word) || matches!(word.parse(), Ok(1..=12u8)) && rest.starts_with('.')
}
