//! Drives the whole application with no display, as a user would.

use crate::{App, Settings, Start, kit::Screen};
use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

pub(crate) struct Window(pub Harness<'static, App>);

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl Window {
    /// In English, with a fixed seed, at 25 frames a second.
    pub fn open(start: impl Into<Start>) -> Self {
        Self::with(Settings { seed: Some(1), ..Settings::default() }, start)
    }

    pub fn with(settings: Settings, start: impl Into<Start>) -> Self {
        let frame = |ui: &mut egui::Ui, app: &mut App| {
            app.guard_closing(ui);
            app.show(ui);
        };
        let builder = Harness::builder().with_size([1100.0, 720.0]).with_step_dt(0.04);
        let mut app = App::new(settings, start.into());
        app.patience = Duration::MAX;
        let mut window = Self(builder.build_ui_state(frame, app));
        window.frames(3);
        window
    }

    pub fn screen<S: Screen>(&self) -> &S {
        self.0.state().screen().expect("the screen is open")
    }

    pub fn frames(&mut self, count: usize) {
        self.0.run_steps(count);
    }

    /// Runs frames until `is_reached`, which may wait for an animation or another thread.
    #[track_caller]
    pub fn until(&mut self, is_reached: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(120);
        while !is_reached(self) {
            assert!(Instant::now() < deadline, "the window never got there");
            self.frames(1);
            std::thread::yield_now();
        }
    }

    /// Whether any text or control has `text` in it.
    pub fn shows(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    /// The name of the control that has the keyboard.
    pub fn focused(&self) -> Option<String> {
        self.0.query_all_by(|node| node.is_focused()).next()?.accesskit_node().label()
    }

    /// Clicks the topmost control of this name.
    #[track_caller]
    pub fn click(&mut self, label: &str) {
        let control = self.0.query_all_by_label(label).last();
        let middle =
            control.unwrap_or_else(|| panic!("nothing is named {label:?}")).rect().center();
        self.click_at(middle);
        self.frames(3);
    }

    pub fn click_at(&mut self, position: Pos2) {
        self.drag(&[position]);
    }

    /// Presses the left button at the first position, and lets it go at the last.
    pub fn drag(&mut self, way: &[Pos2]) {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        self.0.event(Event::PointerMoved(way[0]));
        self.0.event(Event::PointerButton { pos: way[0], button, pressed: true, modifiers });
        way[1..].iter().for_each(|&position| self.0.event(Event::PointerMoved(position)));
        self.0.event(Event::PointerButton {
            pos: way[way.len() - 1],
            button,
            pressed: false,
            modifiers,
        });
        self.frames(1);
    }

    pub fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    /// Presses a key with Ctrl.
    pub fn command(&mut self, key: Key) {
        self.press_with(Modifiers::COMMAND, key);
    }

    pub fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.frames(3);
    }

    pub fn type_text(&mut self, text: &str) {
        self.0.event(Event::Text(text.into()));
        self.frames(2);
    }

    /// Answers the file dialog.
    pub fn type_path(&mut self, path: &Path) {
        self.type_text(&path.to_string_lossy());
        self.press(Key::Enter);
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.0.input_mut().dropped_files.push(Arc::new(Dropped(path.into())));
        self.frames(4);
    }
}
