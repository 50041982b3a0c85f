//! Lines that filling would destroy: fenced code, table rows, rules and the ends of block comments.

use crate::margin::Head;

/// The backticks that open and close a block of code.
pub const FENCE: &str = "```";

/// An open block of code.
struct Fence {
    /// The quote and comment marks that its lines start with.
    marks: String,
    backticks: usize,
}

/// Finds such lines. It must see each line that it [suspects](Self::suspects), in order.
#[derive(Default)]
pub struct Verbatim {
    fence: Option<Fence>,
}

impl Verbatim {
    pub fn in_code(&self) -> bool {
        self.fence.is_some()
    }

    /// Whether the line at the start of `text` is worth a closer look.
    #[inline(always)]
    pub fn suspects(&self, text: &str, head: Head) -> bool {
        // A table, because nothing predicts the branches that a comparison would take.
        const STARTS: [bool; 256] = {
            let (mut starts, mut byte) = ([false; 256], 0);
            while byte < 128 {
                starts[byte as usize] = is_drawing(byte) || matches!(byte, b'`' | b'/');
                byte += 1;
            }
            starts
        };
        let starts = |byte: u8| STARTS[usize::from(byte)];
        match text.as_bytes()[head.indent.byte..] {
            _ if self.in_code() => true,
            [first, ..] if !starts(first) => false,
            [b'|' | b'`', ..] => true,
            ref rest => {
                let other = rest.iter().find(|&&byte| !starts(byte) && byte != b' ');
                other.is_some_and(u8::is_ascii_whitespace)
            }
        }
    }

    /// Whether `line` stays as it is.
    pub fn keeps(&mut self, line: &str, head: Head) -> bool {
        if let Some(fence) = self.fence.take()
            && let Some(code) = line.strip_prefix(&fence.marks)
        {
            let code = code.trim();
            let closes = code.len() >= fence.backticks && code.bytes().all(|byte| byte == b'`');
            self.fence = (!closes).then_some(fence);
            return true;
        }
        let text = line[head.indent.byte..].trim_end();
        let language = text.trim_start_matches('`');
        if text.starts_with(FENCE) && !language.contains('`') {
            let backticks = text.len() - language.len();
            self.fence = Some(Fence { marks: line[..head.marks].into(), backticks });
        }
        let is_rule = text.len() >= 3 && text.bytes().all(|byte| is_drawing(byte) || byte == b' ');
        let is_row = text.len() >= 3 && text.starts_with('|') && text.ends_with('|');
        let is_delimiter = text.contains('*') && text.trim_matches('*') == "/";
        self.in_code() || is_rule || is_row || is_delimiter
    }
}

const fn is_drawing(byte: u8) -> bool {
    matches!(byte, b'-' | b'=' | b'_' | b'*' | b'~' | b'+' | b'|')
}
