//! What a screen and the window around it know of each other.

use super::{
    Document, Errand,
    errand::{self, Change},
};
use egui::{Painter, Rect, Ui};
use hravo_history::History;
use hravo_support::{
    i18n::{Language, Message},
    random::Generator,
};
use std::{any::Any, path::PathBuf, time::Duration};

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

/// What a screen wants of the window once its frame is over.
pub(crate) enum Request {
    Leave,
    Open(PathBuf),
    Replace(Change),
    Run(Errand),
}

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
    pub(crate) request: Option<Request>,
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

    /// Takes away the line that is shown, for it no longer holds.
    pub fn hush(&mut self) {
        self.notice = None;
    }

    /// Opens a file on the calling screen, as if the user had chosen it.
    pub fn open(&mut self, path: PathBuf) {
        self.request = Some(Request::Open(path));
    }

    /// Runs an errand for the calling screen, and shows its error if it fails.
    pub fn run(&mut self, errand: Errand) {
        self.request = Some(Request::Run(errand));
    }

    /// Ends the calling program: the window closes if it opened on that, and else goes home.
    pub fn leave(&mut self) {
        self.request = Some(Request::Leave);
    }

    /// Runs `replace` on the calling screen once its unsaved work, if any, is saved or given up.
    pub fn replace_work<S: Screen>(
        &mut self,
        replace: impl FnOnce(&mut S, &mut Self) + Send + 'static,
    ) {
        self.request = Some(Request::Replace(errand::change(replace)));
    }
}
