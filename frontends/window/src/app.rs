//! The window around the screens: which one is shown, the header, notices and help.

mod chooser;
mod dialogs;
mod files;
mod header;
mod help;
mod home;
mod overlays;
mod sightings;
#[cfg(test)]
mod tests;

use crate::{
    kit::{Program, Request, Screen, Shell, keys, theme},
    programs::PROGRAMS,
};
use dialogs::Dialog;
use egui::{Context, Id, Theme, Ui, Vec2, ViewportCommand, vec2};
use files::{Intent, Task};
use hravo_support::{i18n::Language, random, tr};
use sightings::Sightings;
use std::{any::Any, time::Duration};

/// The smallest window in which every screen fits.
pub(crate) const SMALLEST: Vec2 = vec2(720.0, 480.0);
/// The most that animations and games advance in one frame.
const LONGEST_STEP: f32 = 0.1;
/// The longest that a frame waits for an errand before a dialog says that it is under way.
const PATIENCE: Duration = Duration::from_millis(80);

/// The choices that hold for all screens.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// The language to begin in.
    pub language: Language,
    /// Whether to begin in the dark theme; `None` follows the desktop.
    pub dark: Option<bool>,
    /// Makes everything random repeatable.
    pub seed: Option<u64>,
}

/// What the window shows first. Every [`Screen`] converts into one.
pub struct Start(Option<Box<dyn Screen>>);

impl Start {
    /// The home screen.
    pub fn home() -> Self {
        Self(None)
    }
}

impl<S: Screen> From<S> for Start {
    fn from(screen: S) -> Self {
        Self(Some(Box::new(screen)))
    }
}

/// The whole application, which needs no display of its own: [`run`](crate::run) gives it one.
pub struct App {
    shell: Shell,
    /// Those opened so far.
    screens: Vec<Box<dyn Screen>>,
    /// An index into `screens`, or the home screen.
    current: Option<usize>,
    dialog: Option<Dialog>,
    /// Present until the first frame has applied them.
    settings: Option<Settings>,
    title: String,
    has_been_home: bool,
    may_close: bool,
    sightings: Sightings,
    /// What had the keyboard before a dialog took it.
    covered_focus: Option<Id>,
    pub(crate) patience: Duration,
}

impl App {
    /// One that has shown nothing yet.
    pub fn new(settings: Settings, Start(screen): Start) -> Self {
        let shell = Shell {
            language: settings.language,
            // The first screen was made from the seed itself, and "new game" must not repeat that.
            random: random::generator(settings.seed.map(|seed| !seed)),
            elapsed: Duration::ZERO,
            notice: None,
            request: None,
        };
        Self {
            shell,
            current: screen.is_some().then_some(0),
            screens: screen.into_iter().collect(),
            dialog: None,
            settings: Some(settings),
            title: String::new(),
            has_been_home: false,
            may_close: false,
            sightings: Sightings::starting_now(),
            covered_focus: None,
            patience: PATIENCE,
        }
    }

    /// The screen of this type, if it has been opened.
    pub fn screen<S: Screen>(&self) -> Option<&S> {
        self.screens.iter().find_map(|screen| (&**screen as &dyn Any).downcast_ref())
    }

    /// Handles one frame's input and draws it.
    pub fn show(&mut self, ui: &mut Ui) {
        if let Some(settings) = self.settings.take() {
            theme::install(ui);
            if let Some(dark) = settings.dark {
                ui.set_theme(Theme::from_dark_mode(dark));
            }
            return ui.request_repaint();
        }
        let elapsed = ui.input(|input| input.stable_dt).min(LONGEST_STEP);
        self.shell.elapsed = Duration::try_from_secs_f32(elapsed).unwrap_or_default();
        let before = (self.current, self.dialog.is_some());
        let focus = ui.memory(|memory| memory.focused()).filter(|_| self.dialog.is_none());

        self.header(ui);
        match self.current {
            Some(index) => {
                let screen = &mut self.screens[index];
                let area = egui::UiBuilder::new().id_salt(screen.program().title);
                ui.scope_builder(area, |ui| screen.show(ui, &mut self.shell));
            }
            None => {
                self.has_been_home = true;
                if let Some(program) = home::show(ui, self.shell.language) {
                    self.enter(program);
                }
            }
        }
        self.take_dropped_file(ui);
        self.show_dialog(ui);
        while let Some(request) = self.shell.request.take() {
            self.serve(request, ui);
        }
        self.restore_focus(ui, focus);
        overlays::notice(ui, &mut self.shell);
        self.name_window(ui);
        if before != (self.current, self.dialog.is_some()) {
            ui.request_repaint();
        }
    }

    /// Holds up the closing of the window while there is unsaved work. The system also calls for
    /// this while the window is minimised and nothing is drawn.
    pub(crate) fn guard_closing(&mut self, window: &Context) {
        let is_closing = window.input(|input| input.viewport().close_requested());
        if !is_closing || self.may_close {
            return;
        }
        if let Some(Dialog::Working(_, Task::Write(writing))) = &mut self.dialog {
            writing.then = Some(Intent::Quit { from: 0 });
        } else if self.first_unsaved(0).is_some() {
            self.carry_out(Intent::Quit { from: 0 }, window);
        } else {
            return;
        }
        window.send_viewport_cmd(ViewportCommand::CancelClose);
        window.send_viewport_cmd(ViewportCommand::Minimized(false));
    }

    fn serve(&mut self, request: Request, window: &Context) {
        match request {
            Request::Leave if self.has_been_home => self.switch_to(None),
            Request::Leave => self.carry_out(Intent::Quit { from: 0 }, window),
            Request::Open(path) => self.ask_before(Intent::Open(path), window),
            Request::Replace(change) => self.ask_before(Intent::Replace(change), window),
            Request::Run(errand) => self.run(errand, Task::Other, window),
        }
        window.request_repaint();
    }

    /// Gives the keyboard back after a dialog to whatever had it, unless the screen has moved it.
    fn restore_focus(&mut self, ui: &Ui, focus: Option<Id>) {
        if self.dialog.is_some() {
            self.covered_focus = focus.or(self.covered_focus);
        } else if let Some(id) = self.covered_focus.take_if(|_| keys::is_on_top(ui))
            && ui.memory(|memory| memory.focused().is_none())
        {
            ui.memory_mut(|memory| memory.request_focus(id));
            ui.request_repaint();
        }
    }

    fn enter(&mut self, program: &'static Program) {
        let opened = self.screens.iter().position(|screen| screen.program().title == program.title);
        let index = opened.unwrap_or_else(|| {
            self.screens.push((program.create)(&mut self.shell));
            self.screens.len() - 1
        });
        self.switch_to(Some(index));
    }

    fn switch_to(&mut self, screen: Option<usize>) {
        self.pause();
        if self.current != screen {
            self.shell.notice = None;
        }
        self.current = screen;
    }

    fn current_screen(&mut self) -> Option<&mut dyn Screen> {
        Some(&mut *self.screens[self.current?])
    }

    fn pause(&mut self) {
        if let Some(screen) = self.current_screen() {
            screen.pause();
        }
    }

    fn name_window(&mut self, window: &Context) {
        let program = self.current_screen().map(|screen| screen.program());
        let program = program.map(|program| tr!(self.shell.language, program.title));
        let parts = [self.file_label(), program, Some("Hravo".into())];
        let title = parts.into_iter().flatten().collect::<Vec<_>>().join(" – ");
        if title != self.title {
            window.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, window: &Context, _: &mut eframe::Frame) {
        self.guard_closing(window);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
        #[cfg(target_os = "linux")]
        crate::native::x11_clipboard::take_copies(ui);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.extreme_bg_color.to_normalized_gamma_f32()
    }
}

fn program_claiming(path: &std::path::Path) -> Option<&'static Program> {
    PROGRAMS.iter().copied().find(|program| chooser::has_ending(path, program.claims))
}
