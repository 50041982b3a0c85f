//! What stands before a line's text: quote and comment marks, indentation and a list marker.

use unicode_width::UnicodeWidthChar;

const TAB_STOP: usize = 8;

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
    /// `a)`, `(a)`
    Letter,
}

/// What looks like a list marker. The lines before decide whether it is one.
#[derive(Clone, Copy)]
pub struct Marker {
    pub kind: MarkerKind,
    /// Whether a list would start with it.
    pub opens_list: bool,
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
        if let [b'a'..=b'z' | b'A'..=b'Z' | 0xc3..=0xdf, second, ..] = text.as_bytes()
            && *second != b')'
        {
            return Self::default();
        }
        let (mut marks, mut indent) = (0, Place::default().after_blanks(text));
        while let Some(length) = mark_length(text, indent, context) {
            marks = indent.byte + length;
            indent = indent.after_ascii(length).after_blanks(text);
        }
        Self { marks, indent, marker: marker(text, indent), empty: indent.ends(text) }
    }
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

#[inline(always)]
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
            let digits = label.iter().take(9).take_while(|byte| byte.is_ascii_digit()).count();
            let length = digits.max(1);
            let kind = match label.get(length)? {
                b'.' if digits > 0 && bracket == 0 => MarkerKind::Ordinal,
                b')' if digits > 0 => MarkerKind::Number,
                b')' if label[0].is_ascii_alphabetic() => MarkerKind::Letter,
                _ => return None,
            };
            let opens_list = matches!(label[..length], [b'1' | b'a' | b'A']);
            (kind, opens_list, at.after_ascii(bracket + length + 1))
        }
    };
    let text = end.after_blanks(line);
    (text.byte > end.byte && !text.ends(line)).then_some(Marker { kind, opens_list, text })
}
