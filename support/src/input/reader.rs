//! Turning bytes into text, a piece at a time.

use super::{Source, TextOptions};
use anyhow::{Context, Result, ensure};
use encoding_rs::{Decoder, DecoderResult, Encoding, ISO_8859_2, UTF_16BE, UTF_16LE, WINDOWS_1250};
use std::{
    fmt,
    io::{ErrorKind, Read},
};

/// Small enough that a piece is still in the cache when its consumer gets to it.
const PIECE: usize = 128 << 10;

/// Bytes that are no text in the encoding that they were read in.
#[derive(Debug, thiserror::Error)]
pub struct Malformed {
    input: Source,
    pub(crate) line: u64,
    pub(crate) column: u64,
    pub(crate) encoding: &'static Encoding,
    is_null: bool,
    is_marked: bool,
}

impl Malformed {
    /// The encodings to offer instead. There are none where a byte order mark names the encoding.
    pub fn alternatives(&self) -> Vec<TextOptions> {
        let usual = if self.is_null { [UTF_16LE, UTF_16BE] } else { [WINDOWS_1250, ISO_8859_2] };
        let others = usual.into_iter().filter(|&other| !self.is_marked && other != self.encoding);
        others.map(|other| TextOptions { encoding: Some(other) }).collect()
    }
}

impl fmt::Display for Malformed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { input, line, column, .. } = self;
        let (cause, mend) = if self.is_null {
            let mend = "if this is UTF-16, say so with --encoding utf-16le or utf-16be";
            ("text cannot hold a null character".into(), mend)
        } else {
            let mend = "name the text's encoding, as in --encoding windows-1250";
            (format!("this is not valid {}", self.encoding.name()), mend)
        };
        let marked = "the byte order mark overrides --encoding, so save the text again as UTF-8";
        let mend = if self.is_marked { marked } else { mend };
        write!(out, "{input}, line {line}, column {column}: {cause}; {mend}")
    }
}

/// Decodes a [`Source`] in constant memory. A byte order mark overrides the given encoding.
pub struct TextReader {
    source: Source,
    bytes: Box<dyn Read + Send>,
    buffer: Vec<u8>,
    decoder: Decoder,
    /// The first bytes, as many as a byte order mark may have.
    opening: Vec<u8>,
    place: Place,
    finished: bool,
}

impl TextReader {
    pub(super) fn new(
        source: Source,
        bytes: Box<dyn Read + Send>,
        encoding: &'static Encoding,
    ) -> Self {
        let (buffer, decoder) = (vec![0; PIECE], encoding.new_decoder());
        let (opening, place) = Default::default();
        Self { source, bytes, buffer, decoder, opening, place, finished: false }
    }

    /// Appends the next piece to `text`, with its line ends as they are, and tells whether to
    /// call again. It waits for one read only, so a slow pipe is passed on as it arrives.
    pub fn read_more(&mut self, text: &mut String) -> Result<bool> {
        if self.finished {
            return Ok(false);
        }
        let length = loop {
            match self.bytes.read(&mut self.buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result.with_context(|| self.source.cannot_read())?,
            }
        };
        self.finished = length == 0;

        let start = text.len();
        let room = self.decoder.max_utf8_buffer_length_without_replacement(length);
        text.reserve(room.expect("a piece is small"));
        let bytes = &self.buffer[..length];
        self.opening.extend(bytes.iter().take(3 - self.opening.len()));
        let (result, _) =
            self.decoder.decode_to_string_without_replacement(bytes, text, self.finished);

        // UTF-16 without its mark often passes for UTF-8, and would be misread letter by letter.
        let piece = &text[start..];
        let null = memchr::memchr(0, piece.as_bytes());
        self.place.advance(&piece[..null.unwrap_or(piece.len())]);
        ensure!(
            null.is_none() && result == DecoderResult::InputEmpty,
            Malformed {
                input: self.source.clone(),
                line: self.place.lines + 1,
                column: self.place.columns + 1,
                encoding: self.decoder.encoding(),
                is_null: null.is_some(),
                is_marked: Encoding::for_bom(&self.opening).is_some(),
            }
        );
        Ok(!self.finished)
    }
}

/// How many whole lines, and characters after them, have been read.
#[derive(Default)]
struct Place {
    lines: u64,
    columns: u64,
    after_return: bool,
}

impl Place {
    fn advance(&mut self, text: &str) {
        let bytes = text.as_bytes();
        let Some(&last) = bytes.last() else { return };
        let feeds = memchr::memchr_iter(b'\n', bytes).count();
        let lone_returns =
            memchr::memchr_iter(b'\r', bytes).filter(|at| bytes.get(at + 1) != Some(&b'\n'));
        let counted_before = self.after_return && bytes[0] == b'\n';
        self.lines += (feeds + lone_returns.count() - usize::from(counted_before)) as u64;
        self.after_return = last == b'\r';

        let line_start = memchr::memrchr2(b'\n', b'\r', bytes).map(|end| end + 1);
        if line_start.is_some() {
            self.columns = 0;
        }
        self.columns += text[line_start.unwrap_or(0)..].chars().count() as u64;
    }
}
