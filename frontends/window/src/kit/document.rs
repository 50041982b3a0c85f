//! Work that comes from files and goes to them.

use super::Errand;
use hravo_support::{
    i18n::{Language, Message},
    input::{Source, TextOptions},
};
use std::path::{Path, PathBuf};

/// File name endings, without the dot. An empty list hides the button, and the first of a list is
/// added to a name that is typed without one.
#[derive(Clone, Copy)]
pub struct Formats {
    /// The name, without an ending, that is offered for work that has none yet.
    pub name: Message,
    /// What the dialog lists for opening. Any other file can still be typed or dropped.
    pub open: &'static [&'static str],
    /// What keeps the work.
    pub save: &'static [&'static str],
    /// What shows the work, but cannot be opened again.
    pub export: &'static [&'static str],
}

/// What a screen holds. The window runs its errands, and shows their errors.
pub trait Document {
    /// The kinds of file that it reads and writes.
    fn formats(&self) -> Formats;

    /// The file that it was last opened from or saved to.
    fn path(&self) -> Option<&Path> {
        None
    }

    /// Whether it has changes that are in no file.
    fn is_unsaved(&self) -> bool {
        false
    }

    /// Brings the unsaved changes back into sight, if it has moved on from them since.
    fn show_unsaved(&mut self) {}

    /// Whether saving to its own file would lose something there, so that it must be asked for.
    fn would_lose_original(&self) -> bool {
        false
    }

    /// Replaces the work with the file's. `text` is the encoding, if the user has just chosen one.
    fn open(&self, _path: PathBuf, _text: Option<TextOptions>, _language: Language) -> Errand {
        Errand::refused("this screen opens no files".into())
    }

    /// Saves the work, which is from then on that file's.
    fn save(&mut self, _path: PathBuf, _language: Language) -> Errand {
        Errand::refused("this screen saves no files".into())
    }

    /// Writes a picture, or another form of the work, as the ending of `path` says.
    fn export(&self, _path: PathBuf, _language: Language) -> Errand {
        Errand::refused("this screen exports no files".into())
    }

    /// Whether the last export is still under way. The screen then says itself how it ends.
    fn is_exporting(&self) -> bool {
        false
    }
}

/// The [`Document::path`] of work that was read from `source`.
pub fn path_of(source: &Source) -> Option<&Path> {
    match source {
        Source::File(path) => Some(path),
        Source::Stdin => None,
    }
}
