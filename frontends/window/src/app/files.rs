//! Opening, dropping, saving and exporting, and the question that guards unsaved work.

use super::{
    App,
    chooser::{self, Chooser, Outcome, Purpose},
    overlays,
};
use crate::kit::{Button, Document, Replacement, icon, keys};
use anyhow::Result;
use egui::{Context, Key, Ui, ViewportCommand};
use hravo_support::tr;
use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    time::SystemTime,
};

/// When each file was last read or written here, so that another program's changes are noticed.
pub(super) struct Sightings {
    /// A file from the command line was read just before this.
    start: SystemTime,
    modified: HashMap<PathBuf, SystemTime>,
}

impl Sightings {
    pub fn starting_now() -> Self {
        Self { start: SystemTime::now(), modified: HashMap::new() }
    }

    fn note(&mut self, path: &Path) {
        self.modified.extend(modified(path).map(|time| (path.to_owned(), time)));
    }

    fn has_changed(&self, path: &Path) -> bool {
        modified(path).is_some_and(|time| time > *self.modified.get(path).unwrap_or(&self.start))
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

/// Something that would drop the current screen's work.
pub(super) enum Intent {
    Open(PathBuf),
    Replace(Replacement),
    /// The screens before `from` have been asked about.
    Quit {
        from: usize,
    },
}

pub(super) enum Dialog {
    Help,
    Unsaved(Intent),
    /// With what is to follow a successful save.
    Choose(Box<Chooser>, Option<Intent>),
}

#[derive(Clone, Copy)]
enum Decision {
    Save,
    Discard,
    Cancel,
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

    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        self.pause();
        self.dialog = Some(dialog);
    }

    pub(super) fn ask_before(&mut self, intent: Intent, window: &Context) {
        if self.document().is_some_and(|document| document.is_unsaved()) {
            self.open_dialog(Dialog::Unsaved(intent));
        } else {
            self.carry_out(intent, window);
        }
    }

    pub(super) fn carry_out(&mut self, intent: Intent, window: &Context) {
        let screen = self.current.map(|index| &mut *self.screens[index]);
        match (intent, screen) {
            (Intent::Open(path), Some(screen)) => {
                self.shell.notice = None;
                let opened =
                    screen.document().map(|document| document.open(&path, &mut self.shell));
                match opened {
                    Some(Err(error)) => self.shell.warn(format!("{error:#}")),
                    _ => self.sightings.note(&path),
                }
            }
            (Intent::Replace(replace), Some(screen)) => replace(screen, &mut self.shell),
            (Intent::Quit { from }, _) => match self.first_unsaved(from) {
                Some(index) => {
                    self.switch_to(Some(index));
                    if self.document().is_some_and(|work| work.is_exporting()) {
                        self.shell.warn(tr!(self.shell.language, "window-export-first"));
                    } else {
                        self.open_dialog(Dialog::Unsaved(Intent::Quit { from: index + 1 }));
                    }
                }
                None => {
                    self.may_close = true;
                    window.send_viewport_cmd(ViewportCommand::Close);
                }
            },
            (_, None) => {}
        }
    }

    pub(super) fn choose(&mut self, purpose: Purpose, then: Option<Intent>) {
        let language = self.shell.language;
        if let Some(document) = self.document() {
            let chooser = Chooser::new(purpose, document.formats(), document.path(), language);
            self.open_dialog(Dialog::Choose(chooser.into(), then));
        }
    }

    /// Saves to the work's own file, or asks for one where it has none or cannot be written there.
    pub(super) fn save(&mut self, then: Option<Intent>, window: &Context) {
        let Some(document) = self.document() else { return };
        let own = document.path().filter(|path| chooser::has_ending(path, document.formats().save));
        let own = own.filter(|_| !document.would_lose_original()).map(Path::to_owned);
        match own
            .filter(|path| !self.sightings.has_changed(path))
            .map(|path| self.write(Purpose::Save, &path))
        {
            Some(Ok(())) => then.into_iter().for_each(|intent| self.carry_out(intent, window)),
            failure => {
                self.choose(Purpose::Save, then);
                if let (Some(Err(error)), Some(Dialog::Choose(chooser, _))) =
                    (failure, &mut self.dialog)
                {
                    chooser.refuse(format!("{error:#}"));
                }
            }
        }
    }

    fn write(&mut self, purpose: Purpose, path: &Path) -> Result<()> {
        let Some(document) = self.document() else { return Ok(()) };
        if purpose == Purpose::Export {
            document.export(path)?;
            if document.is_exporting() {
                return Ok(());
            }
        } else {
            document.save(path)?;
            self.sightings.note(path);
        }
        self.shell.tell(tr!(self.shell.language, "window-saved", name = file_name(path)));
        Ok(())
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
        }
        if self.document().is_some_and(|document| !document.formats().open.is_empty()) {
            self.ask_before(Intent::Open(path), ui);
        } else {
            self.shell.warn(tr!(self.shell.language, "window-drop-where", name = file_name(&path)));
        }
    }

    pub(super) fn show_dialog(&mut self, ui: &Ui) {
        let language = self.shell.language;
        match self.dialog.take() {
            None => {}
            Some(Dialog::Help) => {
                let program = self.current_screen().map(|screen| screen.program());
                let stays = program.is_some_and(|program| !overlays::help(ui, language, program));
                self.dialog = stays.then_some(Dialog::Help);
            }
            Some(Dialog::Unsaved(intent)) => match self.ask_about_unsaved(ui) {
                None => self.dialog = Some(Dialog::Unsaved(intent)),
                Some(Decision::Save) => {
                    self.document().into_iter().for_each(Document::show_unsaved);
                    self.save(Some(intent), ui);
                }
                Some(Decision::Discard) => self.carry_out(intent, ui),
                Some(Decision::Cancel) => {}
            },
            Some(Dialog::Choose(mut chooser, then)) => match chooser.show(ui, language) {
                Outcome::Undecided => self.dialog = Some(Dialog::Choose(chooser, then)),
                Outcome::Cancelled => {}
                Outcome::Chosen(Purpose::Open, path) => self.ask_before(Intent::Open(path), ui),
                Outcome::Chosen(purpose, path) => match self.write(purpose, &path) {
                    Ok(()) => then.into_iter().for_each(|intent| self.carry_out(intent, ui)),
                    Err(error) => {
                        chooser.refuse(format!("{error:#}"));
                        self.dialog = Some(Dialog::Choose(chooser, then));
                    }
                },
            },
        }
    }

    fn ask_about_unsaved(&mut self, ui: &Ui) -> Option<Decision> {
        let language = self.shell.language;
        let question = match self.document().and_then(|document| document.path().map(file_name)) {
            Some(name) => tr!(language, "window-unsaved-file", name = name),
            None => tr!(language, "window-unsaved-work"),
        };
        let mut decision = None;
        let is_dismissed = overlays::dialog(ui, &tr!(language, "window-unsaved"), 420.0, |ui| {
            ui.label(question);
            let save = Button::new(icon::SAVE, tr!(language, "window-save")).primary();
            let buttons = [
                (Decision::Save, save.key(keys::plain(Key::Enter))),
                (Decision::Cancel, Button::new("", tr!(language, "window-cancel"))),
                (Decision::Discard, Button::new("", tr!(language, "window-discard"))),
            ];
            overlays::dialog_buttons(ui, |ui| {
                for (meaning, button) in buttons {
                    decision = button.clicked(ui).then_some(meaning).or(decision);
                }
            });
        });
        decision.or(is_dismissed.then_some(Decision::Cancel))
    }
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
