//! Writing lines with their margins and alignment.

use crate::Align;
use std::{
    io::{self, Write},
    iter,
};

const BUFFER: usize = 256 << 10;

pub struct Lines<'a> {
    pub align: Align,
    pub buffer: &'a mut Vec<u8>,
    pub out: &'a mut dyn Write,
}

impl Lines<'_> {
    /// Writes a line that is `slack` columns short of the width; `last` in its paragraph or not.
    #[inline(always)]
    pub fn write(
        &mut self,
        margin: &[u8],
        words: &[u8],
        slack: usize,
        last: bool,
    ) -> io::Result<()> {
        if !margin.is_empty() {
            self.buffer.extend_from_slice(margin);
        }
        match self.align {
            Align::Right => self.indent(words, slack),
            Align::Center => self.indent(words, slack / 2),
            Align::Justify if !last => self.spread(words, slack),
            Align::Left | Align::Justify => self.buffer.extend_from_slice(words),
        }
        self.buffer.push(b'\n');
        self.flush_if_full()
    }

    /// Writes a part of a line that is too long to hold.
    pub fn write_part(&mut self, part: &[u8]) -> io::Result<()> {
        self.buffer.extend_from_slice(part);
        self.flush_if_full()
    }

    #[inline(always)]
    fn flush_if_full(&mut self) -> io::Result<()> {
        if self.buffer.len() >= BUFFER { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(self.buffer)?;
        self.buffer.clear();
        self.out.flush()
    }

    fn indent(&mut self, words: &[u8], spaces: usize) {
        self.buffer.extend(iter::repeat_n(b' ', spaces));
        self.buffer.extend_from_slice(words);
    }

    fn spread(&mut self, mut words: &[u8], slack: usize) {
        let gaps = memchr::memchr_iter(b' ', words).count().max(1);
        // The gaps on the left take what cannot be shared evenly.
        let (each, wider) = (slack / gaps, slack % gaps);
        for gap in 0..slack.min(gaps) {
            let Some(space) = words.iter().position(|&byte| byte == b' ') else { break };
            self.indent(&words[..=space], 0);
            self.indent(&[], each + usize::from(gap < wider));
            words = &words[space + 1..];
        }
        self.buffer.extend_from_slice(words);
    }
}
