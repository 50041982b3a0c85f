//! Opening, dropping, saving and exporting, and what guards unsaved work.

use super::{
    App,
    chooser::{self, Chooser, Purpose},
    dialogs::{Dialog, Misread},
    overlays,
};
use crate::kit::{Change, Document, Errand, Job};
use anyhow::{Error, Result};
use egui::{Context, Ui, ViewportCommand};
use hravo_support::{
    file_words::{self, Access},
    input::{Malformed, TextOptions},
    tr,
};
use std::path::{Path, PathBuf};

/// Something that would drop the current screen's work.
pub(super) enum Intent {
    Open(PathBuf),
    Replace(Change),
    /// The screens before `from` have been asked about.
    Quit {
        from: usize,
    },
}

/// What an errand is for.
pub(super) enum Task {
    Open(PathBuf),
    Write(Writing),
    /// Something of the screen's own.
    Other,
}

/// A save or an export.
pub(super) struct Writing {
    pub purpose: Purpose,
    pub path: PathBuf,
    /// Where the path was chosen, which comes back if it will not do.
    pub chooser: Option<Box<Chooser>>,
    /// What is to follow if all goes well.
    pub then: Option<Intent>,
}

impl App {
    pub(super) fn document(&mut self) -> Option<&mut dyn Document> {
        self.current_screen()?.document()
    }

    /// The current file's name, marked if there are unsaved changes.
    pub(super) fn file_label(&mut self) -> Option<String> {
        let language = self.shell.language;
        let document = self.document()?;
        match (document.path().map(file_name), document.is_unsaved()) {
            (name, false) => name,
            (Some(name), true) => Some(tr!(language, "window-edited", name = name)),
            (None, true) => Some(tr!(language, "window-not-saved")),
        }
    }

    pub(super) fn first_unsaved(&mut self, from: usize) -> Option<usize> {
        (from..self.screens.len()).find(|&index| {
            self.screens[index]
                .document()
                .is_some_and(|work| work.is_unsaved() || work.is_exporting())
        })
    }

    pub(super) fn ask_before(&mut self, intent: Intent, window: &Context) {
        if self.document().is_some_and(|document| document.is_unsaved()) {
            self.open_dialog(Dialog::Unsaved(intent));
        } else {
            self.carry_out(intent, window);
        }
    }

    pub(super) fn carry_out(&mut self, intent: Intent, window: &Context) {
        match intent {
            Intent::Open(path) => self.open(path, None, window),
            Intent::Replace(change) => self.apply(change),
            Intent::Quit { from } => self.quit(from, window),
        }
    }

    fn apply(&mut self, change: Change) {
        if let Some(index) = self.current {
            change(&mut *self.screens[index], &mut self.shell);
        }
    }

    fn quit(&mut self, from: usize, window: &Context) {
        let Some(index) = self.first_unsaved(from) else {
            self.may_close = true;
            return window.send_viewport_cmd(ViewportCommand::Close);
        };
        self.switch_to(Some(index));
        if self.document().is_some_and(|work| work.is_exporting()) {
            self.shell.warn(tr!(self.shell.language, "window-export-first"));
        } else {
            self.open_dialog(Dialog::Unsaved(Intent::Quit { from: index + 1 }));
        }
    }

    pub(super) fn choose(&mut self, purpose: Purpose, then: Option<Intent>) {
        if let Some(chooser) = self.chooser(purpose) {
            self.open_dialog(Dialog::Choose(chooser, then));
        }
    }

    fn chooser(&mut self, purpose: Purpose) -> Option<Box<Chooser>> {
        let (language, document) = (self.shell.language, self.document()?);
        Some(Chooser::new(purpose, document.formats(), document.path(), language).into())
    }

    pub(super) fn open(&mut self, path: PathBuf, text: Option<TextOptions>, window: &Context) {
        let language = self.shell.language;
        let Some(document) = self.document() else { return };
        let errand = document.open(path.clone(), text, language);
        self.run(errand, Task::Open(path), window);
    }

    /// Saves to the work's own file, or asks for one where it has none or cannot be written there.
    pub(super) fn save(&mut self, then: Option<Intent>, window: &Context) {
        let Some(document) = self.document() else { return };
        let own = document.path().filter(|path| chooser::has_ending(path, document.formats().save));
        let own = own.filter(|_| !document.would_lose_original()).map(Path::to_owned);
        match own.filter(|path| !self.sightings.has_changed(path)) {
            Some(path) => {
                self.write(Writing { purpose: Purpose::Save, path, chooser: None, then }, window)
            }
            None => self.choose(Purpose::Save, then),
        }
    }

    pub(super) fn write(&mut self, writing: Writing, window: &Context) {
        let (language, path) = (self.shell.language, writing.path.clone());
        let Some(document) = self.document() else { return };
        let endings = document.formats().export;
        let errand = match writing.purpose {
            Purpose::Export if chooser::has_ending(&path, endings) => {
                document.export(path, language)
            }
            Purpose::Export => Errand::refused(tr!(
                language,
                "window-picture-ending",
                endings = endings.join(", .")
            )),
            _ => document.save(path, language),
        };
        self.run(errand, Task::Write(writing), window);
    }

    /// Waits a moment for the errand, so that a quick one flashes no dialog and swallows no keys.
    pub(super) fn run(&mut self, Errand(work): Errand, task: Task, window: &Context) {
        let job = Job::start(window, |_| work());
        match job.wait(self.patience) {
            Ok(result) => self.finish(result, task, window),
            Err(_) => self.open_dialog(Dialog::Working(job, task)),
        }
    }

    pub(super) fn finish(&mut self, result: Result<Change>, task: Task, window: &Context) {
        window.request_repaint();
        self.shell.hush();
        if let Err(error) = result.map(|change| self.apply(change)) {
            return self.report(&error, task);
        }
        match task {
            Task::Open(path) => self.sightings.note(&path),
            Task::Write(Writing { path, then, .. }) => {
                self.sightings.note(&path);
                // The screen has warned of what the file lacks, so the work must stay for now.
                if self.shell.notice.is_some() {
                    return;
                }
                if self.document().is_none_or(|work| !work.is_exporting()) {
                    self.shell.tell(tr!(
                        self.shell.language,
                        "window-saved",
                        name = file_name(&path)
                    ));
                }
                then.into_iter().for_each(|intent| self.carry_out(intent, window));
            }
            Task::Other => {}
        }
    }

    fn report(&mut self, error: &Error, task: Task) {
        let language = self.shell.language;
        match task {
            Task::Open(path) => {
                let encodings = error.downcast_ref().map_or(Vec::new(), Malformed::alternatives);
                match file_words::cause(error, language).filter(|_| !encodings.is_empty()) {
                    Some(cause) => {
                        self.open_dialog(Dialog::Encoding(Misread { path, cause, encodings }))
                    }
                    None => self.shell.warn(Access::Open.failed(&path, error, language)),
                }
            }
            Task::Write(Writing { purpose, path, chooser, then }) => {
                if let Some(mut chooser) = chooser.or_else(|| self.chooser(purpose)) {
                    chooser.refuse(Access::Save.failed(&path, error, language));
                    self.open_dialog(Dialog::Choose(chooser, then));
                }
            }
            Task::Other => self.shell.warn(format!("{error:#}")),
        }
    }

    pub(super) fn take_dropped_file(&mut self, ui: &Ui) {
        if self.dialog.is_some() {
            return;
        }
        if ui.input(|input| !input.raw.hovered_files.is_empty()) {
            overlays::drop_hint(ui, self.shell.language);
        }
        let dropped = ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
        let Some(path) = dropped else { return };
        ui.request_repaint();
        if let Some(program) = super::program_claiming(&path) {
            self.enter(program);
            // A new screen may have asked for its default file.
            self.shell.request = None;
        }
        if self.document().is_some_and(|document| !document.formats().open.is_empty()) {
            self.ask_before(Intent::Open(path), ui);
        } else {
            self.shell.warn(tr!(self.shell.language, "window-drop-where", name = file_name(&path)));
        }
    }
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
