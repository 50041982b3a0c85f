//! The Life lab: draw a pattern, run it, and see what it becomes.

mod bar;
mod board;
mod census;
mod chart;
mod field;
mod files;
mod film;
mod gallery;
mod hand;
mod layer;
mod lens;
mod news;
mod notes;
mod panel;
mod rules;
#[cfg(test)]
mod tests;
mod thumbnail;
mod tools;

use crate::kit::{Document, Program, Screen, Shell, Surface, Undo, widgets};
use egui::Ui;
use hravo_life::{
    Pattern, Settings,
    play::{Play, Refusal},
};
use hravo_support::{
    i18n::Language,
    input::TextOptions,
    life::{files::PATTERN_EXTENSIONS, player::Player, words},
    machine, message,
};
use std::path::PathBuf;

pub(super) static PROGRAM: Program = Program {
    title: message!("window-life-title"),
    blurb: message!("window-life-blurb"),
    help: message!("window-life-help"),
    picture: board::picture,
    claims: PATTERN_EXTENSIONS,
    create: |_| {
        let settings = Settings { memory: machine::default_memory(), ..Settings::default() };
        Box::new(Lab::new(Pattern::default(), None, settings, TextOptions::default()))
    },
};

/// The screen of Life.
pub struct Lab {
    player: Player,
    settings: Settings,
    path: Option<PathBuf>,
    generation_in_file: hravo_life::Generation,
    text: TextOptions,
    /// That of the present frame.
    language: Language,
    lens: lens::Lens,
    board: board::Board,
    hand: hand::Hand,
    tab: panel::Tab,
    shows_panel: bool,
    gallery: gallery::Gallery,
    rules: rules::Editor,
    notes: notes::Editor,
    census: census::List,
    /// The field for a generation to go to, while that is open.
    destination: Option<field::Field>,
    offer: Option<news::Offer>,
    /// Whether the run has paused for its outcome, and has not moved since.
    has_stopped: bool,
    film: Option<film::Film>,
}

impl Lab {
    /// Starts paused with `pattern`, which came from the file at `path` if there is one.
    pub fn new(
        pattern: Pattern,
        path: Option<PathBuf>,
        settings: Settings,
        text: TextOptions,
    ) -> Self {
        Self {
            generation_in_file: pattern.generation,
            player: Player::new(pattern, settings),
            settings,
            path,
            text,
            language: Language::default(),
            lens: lens::Lens::default(),
            board: board::Board::default(),
            hand: hand::Hand::default(),
            tab: panel::Tab::Patterns,
            shows_panel: true,
            gallery: gallery::Gallery::default(),
            rules: rules::Editor::default(),
            notes: notes::Editor::default(),
            census: census::List::default(),
            destination: None,
            offer: None,
            has_stopped: false,
            film: None,
        }
    }

    /// The pattern and its run.
    pub fn play(&self) -> &Play {
        &self.player
    }

    fn load(&mut self, pattern: Pattern, path: Option<PathBuf>) {
        self.generation_in_file = pattern.generation;
        self.player.load(pattern);
        (self.path, self.offer, self.has_stopped) = (path, None, false);
        (self.lens, self.notes) = Default::default();
        self.rules.forget();
        self.hand.let_go();
        self.board.forget();
    }

    fn canvas(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let surface = Surface::show(ui, shell, self.controls(), board::Colours::of(ui).paper);
        let rect = surface.response.rect;
        self.lens.steer(ui, shell, &surface, &self.player, self.hand.is_at_work());
        self.toolbars(ui, shell, rect);
        self.edit(ui, shell, &surface);
        self.board.paint(&surface.painter, &self.lens, &self.player);
        if self.is_census_shown() {
            self.census.mark(&surface.painter, &self.lens);
        }
        self.paint_hand(&surface.painter);
        self.captions(&surface.painter, rect);
        self.news(ui, shell, rect);
    }
}

/// Tells the user why an edit was not made, if it was not.
fn explain<T>(shell: &mut Shell, edit: Result<T, Refusal>) -> Option<T> {
    edit.map_err(|refusal| shell.warn(words::refusal(&refusal, shell.language))).ok()
}

impl Screen for Lab {
    fn program(&self) -> &'static Program {
        &PROGRAM
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let window = ui.ctx().clone();
        self.player.wake_with(move || window.request_repaint());
        self.player.receive();
        self.language = shell.language;
        self.take_news(shell);
        if !ui.ctx().text_edit_focused() {
            self.notes.commit(&mut self.player);
        }
        self.editing_keys(ui, shell);
        widgets::bottom_bar(ui, |ui| self.bar(ui, shell));
        if self.shows_panel {
            self.panel(ui, shell);
        }
        self.canvas(ui, shell);
        self.player.send();
    }

    fn pause(&mut self) {
        self.player.pause();
        self.player.send();
    }

    fn undoable(&mut self) -> Option<&mut dyn Undo> {
        Some(self)
    }

    fn document(&mut self) -> Option<&mut dyn Document> {
        Some(self)
    }
}

impl Undo for Lab {
    fn can_undo(&self) -> bool {
        self.player.can_undo() || self.notes.is_changed()
    }

    fn can_redo(&self) -> bool {
        self.player.can_redo()
    }

    fn undo(&mut self) {
        self.travel(Play::undo);
    }

    fn redo(&mut self) {
        self.travel(Play::redo);
    }
}

impl Lab {
    fn travel(&mut self, way: fn(&mut Play) -> bool) {
        self.notes.commit(&mut self.player);
        self.hand.let_go();
        self.offer = None;
        let grid = self.player.grid();
        way(&mut self.player);
        if self.player.grid() != grid {
            self.lens.fit();
        }
    }
}
