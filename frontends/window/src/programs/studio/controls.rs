//! The bar of buttons, and the line under the editor.

use super::{Studio, script::Script};
use crate::kit::{Button, Palette, Shell, icon, keys, theme::bold, widgets};
use egui::{Frame, Key, Margin, Panel, RichText, Sense, Ui};
use hravo_support::{i18n::number, random::Generator, tr, turtle::tongue};
use hravo_turtle::Example;
use rand::SeedableRng;

impl Studio {
    pub(super) fn bar(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (language, is_narrow) = (self.language, widgets::is_narrow(ui));
        let can_run = self.picture.is_some() && !self.is_picture_stale && self.trial.is_none();
        let is_playing = self.walk.as_ref().is_some_and(|walk| walk.is_playing);
        let play = match is_playing {
            true => Button::new(icon::PAUSE, tr!(language, "window-pause")),
            false => Button::new(icon::PLAY, tr!(language, "window-studio-run")),
        };
        if play
            .primary()
            .width(150.0)
            .enabled(!self.is_picture_stale)
            .key(keys::plain(Key::F5))
            .clicked(ui)
            && can_run
            && let Some(walk) = self.walk()
        {
            walk.is_playing = !is_playing;
        }
        let step = Button::new(icon::STEP, tr!(language, "window-step")).compact(is_narrow);
        if step.enabled(!self.is_picture_stale).key(keys::plain(Key::F10)).clicked(ui)
            && can_run
            && let Some(walk) = self.walk()
        {
            walk.step();
        }
        let stop = Button::new(icon::FAST_FORWARD, tr!(language, "window-studio-finish"))
            .compact(is_narrow);
        if stop.enabled(self.walk.is_some()).key(keys::command(Key::Enter)).clicked(ui) {
            self.stop_walking();
        }
        widgets::divider(ui);
        let speed = tr!(language, "window-speed");
        ui.weak(&speed);
        widgets::slider(
            ui,
            &speed,
            &mut self.speed,
            1.0..=20_000.0,
            if is_narrow { 100.0 } else { 150.0 },
        );
        widgets::at_right(ui, |ui| self.program_buttons(ui, shell));
    }

    fn program_buttons(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (language, is_narrow) = (self.language, widgets::is_narrow(ui));
        let roll = Button::new(icon::DICE, tr!(language, "window-studio-roll")).compact(true);
        if self.picture.as_ref().is_some_and(|picture| picture.is_random) && roll.clicked(ui) {
            (self.random, self.is_changed) = (Generator::from_rng(&mut shell.random), true);
        }
        let new = Button::new(icon::NEW, tr!(language, "window-new")).compact(is_narrow);
        if new.key(keys::command(Key::N)).clicked(ui) {
            shell.replace_work(|studio: &mut Self, _| studio.load(Script::default()));
        }
        Button::new(icon::BOOK, tr!(language, "window-studio-examples")).menu(ui, |ui| {
            for &example in Example::ALL {
                let is_shown = self.script.untouched_example() == Some(example);
                if widgets::menu_item(ui, example.title(tongue(language)), is_shown) {
                    let script = Script::example(example, language);
                    shell.replace_work(|studio: &mut Self, _| studio.load(script));
                }
            }
        });
    }

    /// The line under the editor: what is wrong, or else how much is drawn.
    pub(super) fn status(&mut self, ui: &mut Ui) {
        let (palette, language) = (Palette::of(ui), self.language);
        let problem = self.error.as_ref().map(|error| (error, palette.coral));
        let problem = problem.or(self.warning.as_ref().map(|warning| (warning, palette.amber)));
        let lines = self.drawing().map_or(0, |drawing| drawing.segments().len());
        let fill = problem.map_or(palette.surface, |(_, colour)| palette.tint(colour));
        let frame = Frame::new().fill(fill).inner_margin(Margin::symmetric(16, 9));
        Panel::bottom("status").frame(frame).resizable(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let Some((problem, _)) = problem else {
                let drawn = tr!(language, "window-studio-lines", count = number(lines, language));
                let is_busy = self.trial.is_some() || lines > 0 && !self.plot.is_whole();
                ui.label(RichText::new(drawn + if is_busy { " …" } else { "" }).small().weak());
                return;
            };
            let what = tr!(
                language,
                "window-studio-problem",
                line = problem.line,
                message = &problem.message
            );
            let what = RichText::new(what).font(bold(14.0));
            if ui
                .add(egui::Label::new(what).sense(Sense::click()))
                .on_hover_cursor(egui::CursorIcon::PointingHand)
                .clicked()
            {
                self.editor.put_cursor(problem.span.start, true);
            }
            if let Some(help) = &problem.help {
                ui.label(RichText::new(help).size(14.0));
            }
        });
    }
}
