//! The window's own behaviour, around a screen that is no more than a text in a file.

use crate::{
    Settings, Start,
    kit::{Document, Errand, Formats, Program, Screen, Shell},
    programs::PROGRAMS,
    testing::Window,
};
use egui::{Key, Modifiers, Ui, ViewportCommand, ViewportEvent, ViewportId};
use egui_kittest::kittest::Queryable;
use hravo_support::{i18n::Language, input::TextOptions, message, save::save_bytes, tr};
use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::Duration,
};

#[derive(Default)]
struct Note {
    text: String,
    saved: String,
    path: Option<PathBuf>,
    /// Files are slow for as long as a test holds this.
    disk: Arc<Mutex<()>>,
}

impl Screen for Note {
    fn program(&self) -> &'static Program {
        PROGRAMS[0]
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if ui.button("Clear").clicked() {
            shell.replace_work(|note: &mut Self, _| *note = Self::default());
        }
    }

    fn document(&mut self) -> Option<&mut dyn Document> {
        Some(self)
    }
}

impl Document for Note {
    fn formats(&self) -> Formats {
        Formats { name: message!("window-help"), open: &["txt"], save: &["txt"], export: &["png"] }
    }

    fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    fn is_unsaved(&self) -> bool {
        self.text != self.saved
    }

    fn open(&self, path: PathBuf, _: Option<TextOptions>, _: Language) -> Errand {
        let (file, disk) = (path.clone(), self.disk.clone());
        let read = move || {
            drop(disk.lock());
            Ok(fs::read_to_string(file)?)
        };
        Errand::new(read, |note: &mut Self, text, _| {
            (note.saved, note.text, note.path) = (text.clone(), text, Some(path));
        })
    }

    fn save(&mut self, path: PathBuf, _: Language) -> Errand {
        let (file, text, disk) = (path.clone(), self.text.clone(), self.disk.clone());
        let write = move || {
            drop(disk.lock());
            save_bytes(&file, text.as_bytes())
        };
        Errand::new(write, |note: &mut Self, (), _| {
            (note.saved, note.path) = (note.text.clone(), Some(path));
        })
    }
}

fn unsaved_note() -> (Window, tempfile::TempDir) {
    (Window::open(Note { text: "work".into(), ..Note::default() }), tempfile::tempdir().unwrap())
}

fn text(window: &Window) -> &str {
    &window.screen::<Note>().text
}

/// Asks as the desktop does, and expects to be held up.
fn try_to_close(window: &mut Window) {
    let root = window.0.input_mut().viewports.entry(ViewportId::ROOT).or_default();
    root.events.push(ViewportEvent::Close);
    window.frames(1);
    let commands = &window.0.output().viewport_output[&ViewportId::ROOT].commands;
    assert!(commands.contains(&ViewportCommand::CancelClose));
    window.0.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.clear();
    window.frames(3);
}

#[test]
fn every_screen_opens_in_every_language_with_its_help_and_then_rests() {
    for language in Language::ALL {
        let dark = Some(language == Language::Czech);
        let mut window = Window::with(Settings { language, dark, seed: Some(1) }, Start::home());
        window.0.set_size(super::SMALLEST);
        for program in PROGRAMS {
            window.frames(2);
            window.click(&tr!(language, program.title));
            window.0.check_accessibility();
            window.press(Key::F1);
            assert!(window.shows("Ctrl+Q"));
            window.press(Key::Escape);
            window.0.remove_cursor();
            window.until(|window| !window.0.ctx.has_requested_repaint());
            window.press_with(Modifiers::ALT, Key::Home);
        }
    }
}

#[test]
fn the_language_and_the_theme_can_be_switched() {
    let mut window =
        Window::with(Settings { dark: Some(false), ..Settings::default() }, Start::home());
    window.click("English");
    window.click("Čeština ");
    assert!(window.shows("Žáby"));
    window.click("Tmavé barvy");
    assert_eq!(window.0.ctx.theme(), egui::Theme::Dark);
}

#[test]
fn unsaved_work_is_replaced_only_after_a_question() {
    let (mut window, folder) = unsaved_note();
    let other = folder.path().join("other.txt");
    fs::write(&other, "other").unwrap();
    window.drop_file(&other);
    window.click("Cancel");
    window.click("Clear");
    window.press(Key::Escape);
    assert_eq!(text(&window), "work");

    window.drop_file(&other);
    window.click("Save");
    window.type_path(&folder.path().join("mine"));
    assert_eq!(fs::read_to_string(folder.path().join("mine.txt")).unwrap(), "work");
    assert_eq!(text(&window), "other");
}

#[test]
fn a_failed_save_keeps_the_work() {
    let (mut window, folder) = unsaved_note();
    window.click("Clear");
    window.click("Save");
    window.type_path(&folder.path().join("no/such.txt"));
    assert!(window.shows("there is no folder"));
    window.type_path(&folder.path().join("picture.png"));
    assert!(window.shows("made with Export"));
    window.click("Cancel");
    assert_eq!(text(&window), "work");
}

#[test]
fn another_file_is_replaced_only_after_a_question() {
    let (mut window, folder) = unsaved_note();
    let path = folder.path().join("old.txt");
    fs::write(&path, "old").unwrap();
    window.command(Key::S);
    window.type_path(&path);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    window.click("Replace");
    assert_eq!(fs::read_to_string(&path).unwrap(), "work");
}

#[test]
fn a_file_that_another_program_has_changed_is_not_replaced_unasked() {
    let (mut window, folder) = unsaved_note();
    window.command(Key::S);
    window.type_path(&folder.path().join("task 1.2"));
    let path = folder.path().join("task 1.2.txt");
    let later = fs::metadata(&path).unwrap().modified().unwrap() + Duration::from_secs(1);
    fs::write(&path, "theirs").unwrap();
    fs::File::options().write(true).open(&path).unwrap().set_modified(later).unwrap();
    window.command(Key::S);
    assert_eq!(fs::read_to_string(&path).unwrap(), "theirs");
    window.press(Key::Enter);
    window.click("Replace");
    assert_eq!(fs::read_to_string(&path).unwrap(), "work");
}

#[test]
fn closing_asks_about_work_on_a_screen_that_is_not_shown() {
    let (mut window, _) = unsaved_note();
    window.click("All programs");
    try_to_close(&mut window);
    assert!(window.shows("Save your work?") && !window.0.state().may_close);
    window.click("Don’t save");
    assert!(window.0.state().may_close);
}

#[test]
fn a_slow_save_leaves_the_window_alive_and_holds_up_its_closing() {
    let (mut window, folder) = unsaved_note();
    window.0.state_mut().patience = Duration::ZERO;
    let disk = window.screen::<Note>().disk.clone();
    let stall = disk.lock();
    window.command(Key::S);
    window.type_path(&folder.path().join("slow"));
    window.press(Key::Escape);
    try_to_close(&mut window);
    assert!(window.shows("Saving slow.txt…") && !window.0.state().may_close);
    drop(stall);
    window.until(|window| window.0.state().may_close);
    assert_eq!(fs::read_to_string(folder.path().join("slow.txt")).unwrap(), "work");
}

#[test]
fn a_slow_file_can_be_given_up() {
    let (mut window, file) =
        (Window::open(Note::default()), tempfile::NamedTempFile::new().unwrap());
    window.0.state_mut().patience = Duration::ZERO;
    let disk = window.screen::<Note>().disk.clone();
    let _stall = disk.lock();
    window.drop_file(file.path());
    assert!(window.shows("Opening"));
    window.click("Cancel");
    assert!(!window.shows("Opening") && window.screen::<Note>().path.is_none());
}

#[test]
fn a_fault_of_the_disk_is_worded_in_the_window_s_language() {
    let settings = Settings { language: Language::Slovak, ..Settings::default() };
    let (mut window, folder) =
        (Window::with(settings, Note::default()), tempfile::tempdir().unwrap());
    window.drop_file(&folder.path().join("gone.txt"));
    assert!(window.shows("gone.txt: taký súbor ani priečinok neexistuje"));
}

#[test]
fn tab_goes_through_the_header_from_the_left_and_a_dialog_gives_the_focus_back() {
    let mut window = Window::open(Note::default());
    for name in ["All programs", "Open", "Save", "Save as", "Export", "Help", "Language"] {
        window.press(Key::Tab);
        assert_eq!(window.focused().as_deref(), Some(name));
    }
    window.press(Key::F1);
    assert!(window.shows("Ctrl+S") && window.shows("Ctrl+E") && !window.shows("Ctrl+Z"));
    window.press(Key::Escape);
    assert_eq!(window.focused().as_deref(), Some("Language"));
}

#[test]
fn a_tooltip_gives_way_to_a_dialog() {
    let mut window = Window::open(Note::default());
    window.0.get_by_label("Help").hover();
    window.until(|window| window.shows("Help (F1)"));
    window.press(Key::F1);
    assert!(!window.shows("Help (F1)"));
}
