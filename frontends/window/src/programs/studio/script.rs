//! The program's text, with its undo steps and its file.

use crate::kit::path_of;
use anyhow::Result;
use hravo_history::History;
use hravo_support::{
    i18n::Language,
    input::{Source, TextOptions},
    turtle::tongue,
};
use hravo_turtle::{Example, limits};
use std::path::{Path, PathBuf};

/// Keystrokes that follow each other within so many seconds are one undo step.
const TYPING_PAUSE: f64 = 0.8;
/// The bytes that all undo steps together may take.
const UNDO_BUDGET: usize = 64 << 20;

#[derive(Default)]
pub(super) struct Script {
    /// With LF line ends, whatever the file has.
    versions: History<String>,
    /// When the present version was last typed into, if more typing may still join it.
    typed_at: Option<f64>,
    saved: String,
    is_unsaved: bool,
    path: Option<PathBuf>,
    has_crlf: bool,
    example: Option<Example>,
}

impl Script {
    fn of(text: &str) -> Self {
        let saved = text.replace("\r\n", "\n").replace('\r', "\n");
        Self {
            versions: History::new(saved.clone()),
            saved,
            has_crlf: text.contains("\r\n"),
            ..Self::default()
        }
    }

    pub fn example(example: Example, language: Language) -> Self {
        Self { example: Some(example), ..Self::of(example.source(tongue(language))) }
    }

    pub fn read(source: &Source, options: TextOptions) -> Result<Self> {
        let text = source.read_text(options, limits::SOURCE_BYTES as u64)?;
        Ok(Self { path: path_of(source).map(Path::to_owned), ..Self::of(&text) })
    }

    /// As UTF-8, with a byte order mark where `options` would read it back as something else.
    pub fn to_bytes(&self, options: TextOptions) -> Vec<u8> {
        let needs_mark = options.encoding() != TextOptions::default().encoding();
        let mark = if needs_mark { "\u{feff}" } else { "" };
        let text = self.text().replace('\n', if self.has_crlf { "\r\n" } else { "\n" });
        [mark, &text].concat().into()
    }

    pub fn mark_saved(&mut self, path: PathBuf) {
        (self.saved, self.is_unsaved) = (self.text().into(), false);
        (self.path, self.example, self.typed_at) = (Some(path), None, None);
    }

    pub fn text(&self) -> &str {
        self.versions.current()
    }

    pub fn versions(&self) -> &History<String> {
        &self.versions
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// The example that this is, if nothing has ever been typed into it.
    pub fn untouched_example(&self) -> Option<Example> {
        self.example
    }

    /// Takes the text as it is after a keystroke, at this time in seconds.
    pub fn edit(&mut self, text: String, now: f64) {
        if self.typed_at.replace(now).is_some_and(|then| now - then < TYPING_PAUSE) {
            *self.versions.current_mut() = text;
        } else {
            self.versions.commit(text);
            self.versions.trim(UNDO_BUDGET, String::len);
        }
        (self.is_unsaved, self.example) = (self.text() != self.saved, None);
    }

    /// Takes back a step, and gives the byte at which the change ends.
    pub fn undo(&mut self) -> usize {
        self.travel(History::undo)
    }

    /// Takes a step again, and gives the byte at which the change ends.
    pub fn redo(&mut self) -> usize {
        self.travel(History::redo)
    }

    fn travel(&mut self, step: fn(&mut History<String>) -> bool) -> usize {
        let before = self.text().to_owned();
        step(&mut self.versions);
        (self.is_unsaved, self.typed_at) = (self.text() != self.saved, None);
        let from_end = self.text().bytes().rev().zip(before.bytes().rev());
        self.text().len() - from_end.take_while(|(now, then)| now == then).count()
    }
}
