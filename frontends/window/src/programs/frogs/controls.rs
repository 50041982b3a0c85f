//! The bar of buttons, and the banner of a win.

use super::{Aid, Frogs};
use crate::kit::{Button, Shell, icon, keys, widgets};
use egui::{Key, Rect, Ui};
use hravo_frogs::MAX_FROGS;
use hravo_support::tr;

impl Frogs {
    pub(super) fn bar(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (language, is_narrow) = (shell.language, widgets::is_narrow(ui));
        let (frogs, position) = (self.game.start().frogs(), self.game.position());
        let fewest = self.solver.as_ref().map(|solver| solver.distance(self.game.start()));
        widgets::figure(ui, &tr!(language, "frogs-moves"), &self.game.moves().to_string(), 52.0);
        widgets::figure(
            ui,
            &tr!(language, "frogs-fewest"),
            &fewest.map_or("…".into(), |moves| moves.to_string()),
            84.0,
        );
        widgets::divider(ui);
        let hint = Button::new(icon::HINT, tr!(language, "frogs-hint")).key(keys::plain(Key::H));
        if hint.enabled(!position.is_solved()).clicked(ui) {
            self.aid = Aid::Hint(position);
        }
        let solve = match self.aid {
            Aid::Solution => Button::new(icon::PAUSE, tr!(language, "window-pause")).selected(true),
            _ => Button::new(icon::PLAY, tr!(language, "frogs-solve")),
        };
        if solve
            .key(keys::plain(Key::S))
            .compact(is_narrow)
            .enabled(!position.is_solved())
            .clicked(ui)
        {
            self.aid = if self.aid == Aid::Solution { Aid::None } else { Aid::Solution };
        }
        widgets::at_right(ui, |ui| {
            let name = tr!(language, "frogs-count");
            if !is_narrow {
                ui.weak(&name);
            }
            let counts = 1..=MAX_FROGS.into();
            if let Some(frogs) = widgets::stepper(ui, language, &name, frogs.into(), counts) {
                self.deal(frogs as u8, shell);
            }
            let restart = Button::new(icon::RESTART, tr!(language, "window-restart"));
            if restart.compact(is_narrow).key(keys::plain(Key::R)).clicked(ui) {
                self.game.restart();
                (self.aid, self.was_solved_for_player) = (Aid::None, false);
            }
            let new = Button::new(icon::SHUFFLE, tr!(language, "frogs-new")).primary();
            if new.key(keys::plain(Key::N)).clicked(ui) {
                self.deal(frogs, shell);
            }
        });
    }

    pub(super) fn congratulate(&mut self, ui: &Ui, rect: Rect, shell: &mut Shell) {
        let Some(solver) = &self.solver else { return };
        let (language, moves) = (shell.language, self.game.moves());
        let fewest = usize::from(solver.distance(self.game.start()));
        let (title, detail) = if moves > fewest {
            (
                tr!(language, "frogs-won"),
                tr!(language, "frogs-won-in", moves = moves, fewest = fewest),
            )
        } else if self.was_solved_for_player {
            (tr!(language, "frogs-won"), tr!(language, "frogs-won-shortest", moves = moves))
        } else {
            (tr!(language, "frogs-perfect"), tr!(language, "frogs-won-shortest", moves = moves))
        };
        widgets::banner(ui, rect, &title, &detail, |ui| {
            let again = Button::new(icon::SHUFFLE, tr!(language, "window-play-again")).primary();
            if again.key(keys::plain(Key::Enter)).clicked(ui) {
                self.deal(self.game.start().frogs(), shell);
            }
        });
    }
}
