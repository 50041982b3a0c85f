//! The questions that the window asks, and what it does with the answers.

use super::{
    App,
    chooser::{Chooser, Outcome, Purpose},
    files::{Intent, Task, Writing, file_name},
    help, overlays,
};
use crate::kit::{Button, Change, Document, Job, icon, keys};
use anyhow::{Result, anyhow};
use egui::{Key, Spinner, Ui};
use hravo_support::{input::TextOptions, tr};
use std::{path::PathBuf, sync::mpsc::RecvTimeoutError, time::Duration};

pub(super) enum Dialog {
    Help,
    Unsaved(Intent),
    /// With what is to follow a successful save.
    Choose(Box<Chooser>, Option<Intent>),
    Encoding(Misread),
    Working(Job<Result<Change>>, Task),
}

/// A file that is no text in the encoding that it was read in.
pub(super) struct Misread {
    pub path: PathBuf,
    pub cause: String,
    /// Those to offer, at least one, with the likeliest first.
    pub encodings: Vec<TextOptions>,
}

#[derive(Clone, Copy)]
enum Decision {
    Save,
    Discard,
    Cancel,
}

impl App {
    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        self.pause();
        self.dialog = Some(dialog);
    }

    pub(super) fn show_dialog(&mut self, ui: &Ui) {
        let language = self.shell.language;
        match self.dialog.take() {
            None => {}
            Some(Dialog::Help) => {
                let stays =
                    self.current_screen().is_some_and(|screen| !help::show(ui, language, screen));
                self.dialog = stays.then_some(Dialog::Help);
            }
            Some(Dialog::Unsaved(intent)) => self.ask_about_unsaved(ui, intent),
            Some(Dialog::Choose(mut chooser, then)) => match chooser.show(ui, language) {
                Outcome::Undecided => self.dialog = Some(Dialog::Choose(chooser, then)),
                Outcome::Cancelled => {}
                Outcome::Chosen(Purpose::Open, path) => self.ask_before(Intent::Open(path), ui),
                Outcome::Chosen(purpose, path) => {
                    self.write(Writing { purpose, path, chooser: Some(chooser), then }, ui);
                }
            },
            Some(Dialog::Encoding(misread)) => self.ask_for_encoding(ui, misread),
            Some(Dialog::Working(job, task)) => match job.wait(Duration::ZERO) {
                Ok(result) => self.finish(result, task, ui),
                Err(RecvTimeoutError::Timeout) => self.show_work(ui, job, task),
                Err(error) => self.finish(Err(anyhow!(error)), task, ui),
            },
        }
    }

    fn ask_about_unsaved(&mut self, ui: &Ui, intent: Intent) {
        let language = self.shell.language;
        let question = match self.document().and_then(|document| document.path().map(file_name)) {
            Some(name) => tr!(language, "window-unsaved-file", name = name),
            None => tr!(language, "window-unsaved-work"),
        };
        let save = Button::new(icon::SAVE, tr!(language, "window-save")).primary();
        let answers = [
            (Decision::Discard, Button::new("", tr!(language, "window-discard"))),
            (Decision::Cancel, Button::new("", tr!(language, "window-cancel"))),
            (Decision::Save, save.key(keys::plain(Key::Enter))),
        ];
        match ask(ui, &tr!(language, "window-unsaved"), &question, answers, Decision::Cancel) {
            None => self.dialog = Some(Dialog::Unsaved(intent)),
            Some(Decision::Save) => {
                self.document().into_iter().for_each(Document::show_unsaved);
                self.save(Some(intent), ui);
            }
            Some(Decision::Discard) => self.carry_out(intent, ui),
            Some(Decision::Cancel) => {}
        }
    }

    fn ask_for_encoding(&mut self, ui: &Ui, misread: Misread) {
        let Misread { path, cause, encodings } = &misread;
        let (language, name, usual) =
            (self.shell.language, file_name(path), encodings[0].encoding().name());
        let question =
            tr!(language, "window-encoding-question", name = name, cause = cause, usual = usual);
        let offers = encodings.iter().enumerate().rev().map(|(rank, &text)| {
            let button = Button::new("", text.encoding().name());
            (
                Some(text),
                if rank == 0 { button.primary().key(keys::plain(Key::Enter)) } else { button },
            )
        });
        let cancel = (None, Button::new("", tr!(language, "window-cancel")));
        let answers = [cancel].into_iter().chain(offers);
        match ask(ui, &tr!(language, "window-encoding"), &question, answers, None) {
            None => self.dialog = Some(Dialog::Encoding(misread)),
            Some(None) => {}
            Some(text) => self.open(misread.path, text, ui),
        }
    }

    fn show_work(&mut self, ui: &Ui, job: Job<Result<Change>>, task: Task) {
        let language = self.shell.language;
        let title = match &task {
            Task::Open(path) => tr!(language, "window-opening", name = file_name(path)),
            Task::Write(writing) => tr!(language, "window-saving", name = file_name(&writing.path)),
            Task::Other => tr!(language, "window-working"),
        };
        // A file would be written all the same, so that cannot be given up.
        let (can_cancel, mut is_cancelled) = (!matches!(task, Task::Write(_)), false);
        is_cancelled |= overlays::dialog(ui, &title, 360.0, |ui| {
            overlays::dialog_buttons(ui, |ui| {
                ui.add(Spinner::new().size(22.0));
                is_cancelled =
                    can_cancel && Button::new("", tr!(language, "window-cancel")).clicked(ui);
            });
        });
        if !(can_cancel && is_cancelled) {
            self.dialog = Some(Dialog::Working(job, task));
        }
    }
}

/// Shows a question, and gives the answer once there is one. Closing it answers `dismissal`.
fn ask<T>(
    ui: &Ui,
    title: &str,
    question: &str,
    answers: impl IntoIterator<Item = (T, Button)>,
    dismissal: T,
) -> Option<T> {
    let mut given = None;
    let is_dismissed = overlays::dialog(ui, title, 440.0, |ui| {
        ui.label(question);
        overlays::dialog_buttons(ui, |ui| {
            for (answer, button) in answers {
                given = button.clicked(ui).then_some(answer).or(given.take());
            }
        });
    });
    given.or(is_dismissed.then_some(dismissal))
}
