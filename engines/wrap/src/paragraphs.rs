//! Joining lines into paragraphs.

use crate::{
    Width,
    batch::{Batch, Margin, PATIENCE, Paragraph},
    margin::{Context, Head, Marker, MarkerKind, Place},
};
use fearless_simd::{Level, Simd, dispatch};
use std::mem;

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
        let hanging = self.batch.store_hanging_margin(line, head.indent, first.columns);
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
