//! Joining lines into paragraphs.

use crate::{
    Width,
    blocks::{BLOCK, below, between, equal, load},
    margin::{Context, Head, Marker, MarkerKind, Place, is_blank},
};
use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x64};
use std::{iter, mem};

/// How many bytes of a line are awaited before its margins are decided without the rest.
const PATIENCE: usize = 64 << 10;

/// What is written before a line's words.
#[derive(Clone, Copy)]
pub struct Margin {
    /// Its place in [`Batch::margins`].
    start: usize,
    end: usize,
    pub columns: usize,
}

/// A blank line is a paragraph with no words.
#[derive(Clone, Copy)]
pub struct Paragraph {
    /// Where its words start in [`Batch::text`]. They end where the next paragraph's start.
    pub start: usize,
    pub first: Margin,
    /// Never wider than `first`.
    pub rest: Margin,
    /// Whether its second line, which has not come yet, may change `rest`.
    undecided: bool,
}

/// The paragraphs that have been read and not yet written.
#[derive(Default)]
pub struct Batch {
    /// Their words in UTF-8, each followed by one space unless it is unfinished.
    pub text: Vec<u8>,
    pub paragraphs: Vec<Paragraph>,
    /// Whether the last paragraph may still grow.
    pub open: bool,
    margins: Vec<u8>,
}

impl Batch {
    #[inline(always)]
    pub fn margin(&self, margin: Margin) -> &[u8] {
        &self.margins[margin.start..margin.end]
    }

    /// Whether nothing can be written yet of the last paragraph.
    pub fn awaits_second_line(&self) -> bool {
        let waits = |last: &Paragraph| last.undecided && self.text.len() - last.start <= PATIENCE;
        self.open && self.paragraphs.last().is_some_and(waits)
    }

    /// Drops the finished paragraphs and the first `written` bytes of the text.
    pub fn forget(&mut self, written: usize) {
        let undecided = self.awaits_second_line();
        let open = self.paragraphs.pop().filter(|_| self.open);
        self.paragraphs.clear();
        self.text.drain(..written);
        let unused = open.map_or(self.margins.len(), |open| open.first.start);
        self.margins.drain(..unused);
        let moved =
            |old: Margin| Margin { start: old.start - unused, end: old.end - unused, ..old };
        self.paragraphs.extend(open.map(|open| Paragraph {
            start: 0,
            first: moved(open.first),
            rest: moved(open.rest),
            undecided,
        }));
    }

    #[inline(always)]
    fn store_margin(&mut self, line: &str, end: Place) -> Margin {
        let start = self.margins.len();
        self.margins.extend_from_slice(&line.as_bytes()[..end.byte]);
        Margin { start, end: self.margins.len(), columns: end.column }
    }

    #[inline(always)]
    fn end_word(&mut self) {
        if self.text.last().is_some_and(|&last| last != b' ') {
            self.text.push(b' ');
        }
    }

    /// Appends the words from `at` to the end of their line or of `input`, and gives that end.
    #[inline(always)]
    fn append_words<S: Simd>(&mut self, simd: S, input: &str, mut at: usize) -> usize {
        let mut after_blank = u64::from(self.text.last().is_none_or(|&last| last == b' '));
        loop {
            let bytes = load(simd, input.as_bytes(), at);
            let in_line = (equal(bytes, b'\n') | equal(bytes, b'\r')).trailing_zeros() as usize;
            let suspects = (equal(bytes, 0xc2) | between(bytes, 0xe1, 0xe3)) & below(in_line);
            let wide_blank = first_wide_blank(input, at, suspects);
            let length = wide_blank.map_or(in_line, |(place, _)| place);

            let blanks = equal(bytes, b' ') | between(bytes, b'\t', b'\r');
            let repeated = blanks & (blanks << 1 | after_blank) & below(length);
            let space = u8x64::splat(simd, b' ');
            let mut words = mask8x64::from_bitmask(simd, blanks).select(space, bytes);
            if repeated != 0 {
                words = words.compress(mask8x64::from_bitmask(simd, !repeated));
            }
            let end = self.text.len() + length - repeated.count_ones() as usize;
            self.text.extend_from_slice(words.as_array());
            self.text.truncate(end);

            at += length;
            if let Some((_, blank)) = wide_blank {
                self.end_word();
                (at, after_blank) = (at + blank.len_utf8(), 1);
            } else if length == BLOCK {
                after_blank = blanks >> 63;
            } else {
                return at;
            }
        }
    }
}

/// The first blank among the characters that start at `at` plus the place of a bit of `suspects`.
#[inline(always)]
fn first_wide_blank(input: &str, at: usize, mut suspects: u64) -> Option<(usize, char)> {
    while suspects != 0 {
        let place = suspects.trailing_zeros() as usize;
        if let Some(blank) = input[at + place..].chars().next().filter(|&c| is_blank(c)) {
            return Some((place, blank));
        }
        suspects &= suspects - 1;
    }
    None
}

/// How far the input's current line has been read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    AtStart,
    /// At the start too, but a line feed would belong to the line before.
    AfterReturn,
    InWords,
}

/// Reads lines into a [`Batch`].
pub struct Paragraphs {
    pub batch: Batch,
    width: usize,
    /// The start of a line whose margin cannot be judged yet.
    unread: String,
    progress: Progress,
    /// The quote and comment marks of the last paragraph with words.
    marks: Vec<u8>,
    in_block_comment: bool,
    /// The latest item of each open list, from the outermost.
    lists: Vec<Marker>,
    /// The column of the open paragraph's list marker.
    marker_column: Option<usize>,
}

impl Paragraphs {
    pub fn new(width: Width) -> Self {
        Self {
            batch: Batch::default(),
            width: width.0,
            unread: String::new(),
            progress: Progress::AtStart,
            marks: Vec::new(),
            in_block_comment: false,
            lists: Vec::new(),
            marker_column: None,
        }
    }

    pub fn read(&mut self, level: Level, piece: &str) {
        let mut unread = mem::take(&mut self.unread);
        let last_end = memchr::memrchr2(b'\n', b'\r', piece.as_bytes());
        let whole_lines = last_end.map_or(0, |end| unread.len() + end + 1);
        unread.push_str(piece);
        let margin_known = unread.len() - whole_lines > PATIENCE
            || last_end.is_none() && self.progress == Progress::InWords;
        let ready = if margin_known { unread.len() } else { whole_lines };
        dispatch!(level, simd => self.read_lines(simd, &unread[..ready]));
        unread.drain(..ready);
        self.unread = unread;
    }

    pub fn finish(&mut self, level: Level) {
        if !self.unread.is_empty() || self.progress == Progress::InWords {
            self.read(level, "\n");
        }
        self.batch.open = false;
    }

    #[inline(always)]
    fn read_lines<S: Simd>(&mut self, simd: S, input: &str) {
        let mut at = 0;
        while let Some(&byte) = input.as_bytes().get(at) {
            if self.progress == Progress::AfterReturn && byte == b'\n' {
                (at, self.progress) = (at + 1, Progress::AtStart);
                continue;
            }
            if self.progress != Progress::InWords {
                at += self.start_line(&input[at..]);
            }
            at = self.batch.append_words(simd, input, at);
            self.progress = match input.as_bytes().get(at) {
                None => return self.progress = Progress::InWords,
                Some(b'\r') => Progress::AfterReturn,
                Some(_) => Progress::AtStart,
            };
            self.batch.end_word();
            at += 1;
        }
    }

    /// Decides which paragraph the line at the start of `text` belongs to, and where its words start.
    #[inline(always)]
    fn start_line(&mut self, text: &str) -> usize {
        let line = &text[..text.floor_char_boundary(PATIENCE)];
        let in_prose = self.batch.open && self.marks.is_empty();
        let mut head =
            Head::of(line, Context { in_prose, in_block_comment: self.in_block_comment });
        self.in_block_comment = line.as_bytes()[..head.marks].ends_with(b"*")
            || line.as_bytes()[head.indent.byte..].starts_with(b"/*");
        if head.empty {
            self.add_blank_line(line, head);
            return head.indent.byte;
        }
        // A margin that leaves no room for words is wrapped like them.
        if head.indent.column >= self.width {
            head = Head::default();
        }
        let marks = &line.as_bytes()[..head.marks];
        if !marks.iter().eq(&self.marks) {
            marks.clone_into(&mut self.marks);
            self.lists.clear();
            self.batch.open = false;
        }

        let continues = self.continues(head);
        let is_item = |marker: &Marker| {
            marker.text.column < self.width && (!continues || self.expects(marker, head))
        };
        if let Some(marker) = head.marker.filter(is_item) {
            self.start_item(line, head, marker);
            return marker.text.byte;
        }
        if continues {
            self.continue_paragraph(line, head);
        } else {
            let margin = self.batch.store_margin(line, head.indent);
            self.start_paragraph(head, margin, margin, head.indent.byte > head.marks);
        }
        head.indent.byte
    }

    /// Whether a line with the open paragraph's marks is indented as a part of it.
    #[inline(always)]
    fn continues(&self, head: Head) -> bool {
        let Some(open) = self.batch.paragraphs.last().filter(|_| self.batch.open) else {
            return false;
        };
        let indent = head.indent.column;
        indent == open.rest.columns
            || self.marker_column.is_some_and(|marker| indent >= marker)
            || indent < open.rest.columns && self.batch.awaits_second_line()
    }

    /// Whether `marker` counts in the middle of a paragraph.
    fn expects(&self, marker: &Marker, head: Head) -> bool {
        let level = self.lists.iter().find(|item| head.indent.column < item.text.column);
        self.batch.open && self.batch.text.ends_with(b": ")
            || level.is_some_and(|sibling| sibling.kind == marker.kind)
            || marker.opens_list && !self.lists.is_empty()
    }

    #[inline(always)]
    fn continue_paragraph(&mut self, line: &str, head: Head) {
        let sets_margin = self.batch.awaits_second_line()
            && self.marker_column.is_none_or(|marker| head.indent.column <= marker);
        let rest = sets_margin.then(|| self.batch.store_margin(line, head.indent));
        if sets_margin && self.marker_column.take().is_some() {
            self.lists.pop();
        }
        if let Some(open) = self.batch.paragraphs.last_mut() {
            (open.rest, open.undecided) = (rest.unwrap_or(open.rest), false);
        }
    }

    fn start_item(&mut self, line: &str, head: Head, marker: Marker) {
        // "5. května" and a line of dialogue are prose if the next line is not indented to hang.
        let may_be_prose = matches!(marker.kind, MarkerKind::Ordinal | MarkerKind::Dash)
            && !marker.opens_list
            && !self.expects(&marker, head);
        let first = self.batch.store_margin(line, marker.text);
        let start = self.batch.store_margin(line, head.indent).start;
        self.batch.margins.extend(iter::repeat_n(b' ', first.columns - head.indent.column));
        let hanging = Margin { start, end: self.batch.margins.len(), ..first };
        self.start_paragraph(head, first, hanging, may_be_prose);
        self.lists.push(marker);
        self.marker_column = Some(head.indent.column);
    }

    #[inline(always)]
    fn start_paragraph(&mut self, head: Head, first: Margin, rest: Margin, undecided: bool) {
        while self.lists.pop_if(|item| head.indent.column < item.text.column).is_some() {}
        self.marker_column = None;
        let start = self.batch.text.len();
        self.batch.paragraphs.push(Paragraph { start, first, rest, undecided });
        self.batch.open = true;
    }

    fn add_blank_line(&mut self, line: &str, head: Head) {
        let margin = self.batch.store_margin(line, Place { byte: head.marks, column: 0 });
        let start = self.batch.text.len();
        let blank = Paragraph { start, first: margin, rest: margin, undecided: false };
        self.batch.paragraphs.push(blank);
        self.batch.open = false;
    }
}
