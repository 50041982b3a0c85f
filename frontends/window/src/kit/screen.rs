//! What a screen and the window around it know of each other.

use anyhow::Result;
use egui::{Painter, Rect, Ui};
use hravo_history::History;
use hravo_support::{
    i18n::{Language, Message},
    input::Source,
    random::Generator,
};
use std::{any::Any, path::Path, time::Duration};

/// A program as the home screen lists it.
pub struct Program {
    /// Its name.
    pub title: Message,
    /// What one does there, in a sentence.
    pub blurb: Message,
    /// How it is played, and then its keys, one to a line as `key: what it does`.
    pub help: Message,
    /// Paints its picture into a rectangle of any shape.
    pub picture: fn(&Painter, Rect),
    /// The endings of files that open it when they are dropped on the home screen.
    pub claims: &'static [&'static str],
    /// Makes its screen.
    pub create: fn(&mut Shell) -> Box<dyn Screen>,
}

/// Everything below the header. A screen lives on, with its work, while another is shown.
pub trait Screen: Any {
    /// Its entry in the list of programs.
    fn program(&self) -> &'static Program;

    /// Handles one frame's input and draws it. It asks for a repaint only while something moves.
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell);

    /// Stops whatever runs by itself, since the screen is hidden or a dialog covers it.
    fn pause(&mut self) {}

    /// What the header's undo and redo act on.
    fn undoable(&mut self) -> Option<&mut dyn Undo> {
        None
    }

    /// What the header's open, save and export act on.
    fn document(&mut self) -> Option<&mut dyn Document> {
        None
    }
}

/// Something with steps that can be taken back.
pub trait Undo {
    /// Whether there is a step to take back.
    fn can_undo(&self) -> bool;
    /// Whether there is a step to take again.
    fn can_redo(&self) -> bool;
    /// Takes back a step.
    fn undo(&mut self);
    /// Takes a step again.
    fn redo(&mut self);
}

impl<T> Undo for History<T> {
    fn can_undo(&self) -> bool {
        self.undo_steps() > 0
    }

    fn can_redo(&self) -> bool {
        self.redo_steps() > 0
    }

    fn undo(&mut self) {
        History::undo(self);
    }

    fn redo(&mut self) {
        History::redo(self);
    }
}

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

/// Work that comes from files and goes to them. The window shows the errors.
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

    /// Replaces the work with the file's, or on an error leaves it as it is.
    fn open(&mut self, _path: &Path, _shell: &mut Shell) -> Result<()> {
        anyhow::bail!("this screen opens no files")
    }

    /// Saves the work, which is from then on that file's.
    fn save(&mut self, _path: &Path) -> Result<()> {
        anyhow::bail!("this screen saves no files")
    }

    /// Writes a picture, or another form of the work, as the ending of `path` says.
    fn export(&mut self, _path: &Path) -> Result<()> {
        anyhow::bail!("this screen exports no files")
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

pub(crate) type Replacement = Box<dyn FnOnce(&mut dyn Screen, &mut Shell)>;

/// A line that floats over the screen.
pub(crate) struct Notice {
    pub text: String,
    pub is_error: bool,
    /// When it was first shown, in egui's seconds.
    pub since: Option<f64>,
}

/// What the window offers to every screen.
pub struct Shell {
    /// The language of all text.
    pub language: Language,
    /// The source of everything random, so that `--seed` repeats it.
    pub random: Generator,
    /// The time since the last frame of an animation, cut short after a stall.
    pub elapsed: Duration,
    pub(crate) notice: Option<Notice>,
    pub(crate) replacement: Option<Replacement>,
    pub(crate) is_leaving: bool,
}

impl Shell {
    /// Shows a line for a few seconds.
    pub fn tell(&mut self, text: String) {
        self.notice = Some(Notice { text, is_error: false, since: None });
    }

    /// Shows an error until the user dismisses it.
    pub fn warn(&mut self, text: String) {
        self.notice = Some(Notice { text, is_error: true, since: None });
    }

    /// Ends the calling program: the window closes if it opened on that, and else goes home.
    pub fn leave(&mut self) {
        self.is_leaving = true;
    }

    /// Runs `replace` on the calling screen once its unsaved work, if any, is saved or given up.
    pub fn replace_work<S: Screen>(&mut self, replace: impl FnOnce(&mut S, &mut Self) + 'static) {
        self.replacement = Some(Box::new(|screen, shell| {
            if let Some(screen) = (screen as &mut dyn Any).downcast_mut() {
                replace(screen, shell);
            }
        }));
    }
}
