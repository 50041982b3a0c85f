//! Joining lines into paragraphs.

use crate::{
    Width,
    batch::{Batch, Margin, PATIENCE, Paragraph},
    margin::{Context, Head, Marker, MarkerKind, Place, TAB_STOP, is_blank},
    verbatim::{FENCE, Verbatim},
};
use fearless_simd::{Level, Simd, dispatch};
use std::mem;
use unicode_width::UnicodeWidthStr;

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
    verbatim: Verbatim,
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
            verbatim: Verbatim::default(),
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

    pub fn may_meet_code(&self, piece: &str) -> bool {
        self.verbatim.in_code()
            || self.unread.contains('`')
            || memchr::memmem::find(piece.as_bytes(), FENCE.as_bytes()).is_some()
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
        if self.verbatim.suspects(line, head)
            && let Some(end) = self.add_if_verbatim(line, head)
        {
            return end;
        }
        if head.empty {
            self.add_wordless_line(&line[..head.marks]);
            return head.indent.byte;
        }
        // A margin that leaves no room for words is wrapped like them.
        if head.indent.column >= self.width {
            head = Head::default();
        }
        self.set_marks(&line.as_bytes()[..head.marks]);

        let is_tag = self.in_block_comment && line[head.indent.byte..].starts_with('@');
        let continues = !is_tag && self.continues(head);
        let is_item = |marker: &Marker| {
            marker.text.column < self.width
                && (!continues && !marker.doubtful || self.expects(marker, head))
        };
        if let Some(marker) = head.marker.filter(is_item) {
            self.start_item(line, head, marker);
            return marker.text.byte;
        }
        if continues {
            self.continue_paragraph(line, head);
        } else {
            let margin = self.batch.store_margin(line, head.indent);
            let (rest, undecided) = match self.book_margin(head) {
                Some(rest) => (self.batch.store_copy(rest), false),
                None => (margin, head.indent.byte > head.marks),
            };
            self.start_paragraph(head, margin, rest, undecided);
        }
        head.indent.byte
    }

    /// Takes the line at the start of `text` if it stays as it is, and gives its end. One that is
    /// too wide only starts a paragraph.
    #[cold]
    fn add_if_verbatim(&mut self, text: &str, head: Head) -> Option<usize> {
        let line = &text[..memchr::memchr2(b'\n', b'\r', text.as_bytes())?];
        if !self.verbatim.keeps(line, head) {
            return None;
        }
        self.batch.open = false;
        let kept = line.trim_end_matches(is_blank);
        let most_columns = kept.width() + kept.matches('\t').count() * (TAB_STOP - 1);
        if most_columns > self.width {
            return None;
        }
        self.set_marks(&line.as_bytes()[..head.marks]);
        self.close_lists(head);
        self.add_wordless_line(kept);
        Some(line.len())
    }

    #[inline(always)]
    fn set_marks(&mut self, marks: &[u8]) {
        if !marks.iter().eq(&self.marks) {
            marks.clone_into(&mut self.marks);
            self.lists.clear();
            self.batch.open = false;
        }
    }

    /// In a book, only the first-line indent parts paragraphs. If the open paragraph has the same
    /// one as `head`, this gives the margin of its other lines.
    #[inline(always)]
    fn book_margin(&self, head: Head) -> Option<Margin> {
        let open = self.batch.paragraphs.last().filter(|_| self.batch.open)?;
        let indent = head.indent.column;
        (open.first.columns == indent && open.rest.columns < indent).then_some(open.rest)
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
        let in_list = level.is_some_and(|sibling| sibling.kind == marker.kind)
            || marker.opens_list && !self.lists.is_empty();
        let is_date = marker.doubtful && marker.kind == MarkerKind::Ordinal;
        if self.batch.open {
            in_list || self.batch.text.ends_with(b": ")
        } else {
            in_list && !is_date
        }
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
        self.close_lists(head);
        self.marker_column = None;
        let start = self.batch.text.len();
        self.batch.paragraphs.push(Paragraph { start, first, rest, undecided });
        self.batch.open = true;
    }

    /// Ends the lists that a line is not indented under.
    #[inline(always)]
    fn close_lists(&mut self, head: Head) {
        while self.lists.pop_if(|item| head.indent.column < item.text.column).is_some() {}
    }

    fn add_wordless_line(&mut self, line: &str) {
        let margin = self.batch.store_margin(line, Place { byte: line.len(), column: 0 });
        let start = self.batch.text.len();
        let blank = Paragraph { start, first: margin, rest: margin, undecided: false };
        self.batch.paragraphs.push(blank);
        self.batch.open = false;
    }
}
