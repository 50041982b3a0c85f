//! The controls beside the maze.

use super::{LONGEST_SIDE, MazeEditor, Replay, hand::Tool};
use crate::kit::{Button, Errand, Shell, icon, keys, widgets};
use egui::{Key, Ui};
use hravo_maze::{Maze, Moves, SizeError, Spread};
use hravo_support::{
    i18n::{Language, number},
    message,
    random::Generator,
    tr,
};
use rand::SeedableRng;

impl MazeEditor {
    pub(super) fn panel(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let language = shell.language;
        ui.add_space(4.0);
        self.figures(ui, language);
        self.search_controls(ui, language);

        widgets::section(ui, &tr!(language, "window-maze-moves"));
        let options = [
            (Moves::Eight, Button::new("", tr!(language, "window-maze-diagonal"))),
            (Moves::Four, Button::new("", tr!(language, "window-maze-straight"))),
        ];
        if widgets::choice(ui, &mut self.moves, options) {
            self.note_change();
        }

        widgets::section(ui, &tr!(language, "window-maze-tool"));
        let tool = |icon, label, key| Button::new(icon, label).compact(true).key(keys::plain(key));
        let tools = [
            (Tool::Draw, tool(icon::PENCIL, tr!(language, "window-maze-draw"), Key::D)),
            (Tool::Erase, tool(icon::ERASER, tr!(language, "window-maze-erase"), Key::E)),
            (Tool::Pan, tool(icon::HAND, tr!(language, "window-maze-pan"), Key::M)),
        ];
        widgets::choice(ui, &mut self.hand.tool, tools);

        widgets::section(ui, &tr!(language, "window-maze-new"));
        self.new_maze_controls(ui, shell);
    }

    fn figures(&self, ui: &mut Ui, language: Language) {
        let steps = match self.spread.as_ref().map(Spread::path) {
            None => "…".into(),
            Some(None) => tr!(language, "window-maze-no-way"),
            Some(Some(path)) => number(path.steps(), language),
        };
        let (name, count) = match (self.sight().flooded, &self.spread) {
            (Some(distance), _) => (message!("window-maze-distance"), number(distance, language)),
            (None, Some(all)) => {
                (message!("window-maze-searched"), number(all.reached(), language))
            }
            (None, None) => (message!("window-maze-searched"), "…".into()),
        };
        ui.horizontal(|ui| {
            widgets::figure(ui, &tr!(language, "window-maze-steps"), &steps, widgets::share(ui, 2));
            widgets::figure(ui, &tr!(language, name), &count, 0.0);
        });
    }

    fn search_controls(&mut self, ui: &mut Ui, language: Language) {
        let (farthest, end) = self.replay_ends();
        let unfinished = self.replay.filter(|replay| replay.distance < end);
        let Replay { distance, is_playing } =
            unfinished.unwrap_or(Replay { distance: 0.0, is_playing: false });
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let play = match is_playing {
                true => Button::new(icon::PAUSE, tr!(language, "window-pause")),
                false => Button::new(icon::PLAY, tr!(language, "window-maze-watch")),
            };
            if play
                .primary()
                .width(ui.available_width() - 76.0)
                .key(keys::plain(Key::Space))
                .clicked(ui)
            {
                self.replay = Some(Replay { distance, is_playing: !is_playing });
            }
            let step = Button::new(icon::STEP, tr!(language, "window-step")).compact(true);
            if step.key(keys::plain(Key::F10)).clicked(ui) {
                let distance = if distance < farthest { distance.floor() + 1.0 } else { end };
                self.replay = Some(Replay { distance, is_playing: false });
            }
            let stop = Button::new(icon::STOP, tr!(language, "window-maze-stop")).compact(true);
            if stop.enabled(self.replay.is_some()).key(keys::plain(Key::R)).clicked(ui) {
                self.replay = None;
            }
        });
        let speed = tr!(language, "window-speed");
        widgets::row(ui, &speed, |ui| {
            widgets::slider(ui, &speed, &mut self.speed, 0.1..=10.0, 150.0);
        });
        ui.checkbox(&mut self.shows_path, tr!(language, "window-maze-show-path"));
    }

    fn new_maze_controls(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let language = shell.language;
        widgets::row(ui, &tr!(language, "window-maze-size"), |ui| {
            let ([columns, rows], sides) = (&mut self.new_size, 5..=LONGEST_SIDE);
            widgets::number(ui, &tr!(language, "window-maze-columns"), columns, sides.clone());
            ui.weak("×");
            widgets::number(ui, &tr!(language, "window-maze-rows"), rows, sides);
        });
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let width = widgets::share(ui, 2);
            let generate =
                Button::new(icon::DICE, tr!(language, "window-maze-generate")).width(width);
            if generate.key(keys::plain(Key::N)).clicked(ui) {
                replace(shell, Maze::generate);
            }
            let empty = Button::new(icon::NEW, tr!(language, "window-maze-empty")).width(width);
            if empty.key(keys::command(Key::N)).clicked(ui) {
                replace(shell, |width, height, _| Maze::room(width, height));
            }
        });
    }
}

fn replace(shell: &mut Shell, make: fn(u32, u32, &mut Generator) -> Result<Maze, SizeError>) {
    shell.replace_work(move |editor: &mut MazeEditor, shell| {
        let ([width, height], mut random) =
            (editor.new_size, Generator::from_rng(&mut shell.random));
        let build = move || Ok(make(width, height, &mut random)?);
        shell.run(Errand::new(build, |editor: &mut MazeEditor, maze, _| editor.load(maze, None)));
    });
}
