//! The bar that runs the pattern: its buttons, the timeline and the speed.

use super::{Lab, field::Field};
use crate::kit::{Button, Shell, icon, keys, theme::CONTROL_HEIGHT, widgets};
use egui::{Align, Key, Layout, RichText, Sides, Slider, Ui, vec2};
use hravo_life::{Generation, play::Speed};
use hravo_support::{life::words, tr};

impl Lab {
    pub(super) fn bar(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (language, is_narrow) = (shell.language, widgets::is_narrow(ui));
        ui.spacing_mut().item_spacing.x = 4.0;
        self.run_buttons(ui, shell);
        let speed_width = if is_narrow { 130.0 } else { 190.0 };
        ui.add_space(12.0);
        let width = ui.available_width() - speed_width - CONTROL_HEIGHT - 38.0;
        if self.destination.is_some() {
            ui.allocate_ui(vec2(width, CONTROL_HEIGHT), |ui| self.destination_field(ui, shell));
        } else {
            self.timeline(ui, width);
        }
        ui.add_space(4.0);
        let go = Button::icon(icon::FLAG, tr!(language, "window-life-go")).key(keys::plain(Key::G));
        if go.selected(self.destination.is_some()).clicked(ui) {
            self.destination = Some(Field::focused(String::new()));
        }
        widgets::divider(ui);
        ui.add_space(4.0);
        self.speed(ui, speed_width);
    }

    fn run_buttons(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let language = shell.language;
        let button = |icon, label, key| Button::new(icon, label).compact(true).key(key);
        let reset =
            button(icon::RESTART, tr!(language, "window-life-reset"), keys::command(Key::R));
        if reset.clicked(ui) {
            self.player.reset();
        }
        let back = tr!(language, "window-life-step-back");
        let back = button(icon::STEP_BACK, back, keys::plain(Key::Backspace));
        if !(0..back.clicks(ui)).all(|_| self.player.step_back()) {
            shell.tell(tr!(language, "life-timeline-start"));
        }
        let run = match self.player.is_under_way() {
            true => Button::new(icon::PAUSE, tr!(language, "window-pause")),
            false => Button::new(icon::PLAY, tr!(language, "window-life-run")),
        };
        let run = if self.is_asking_about_film() { run } else { run.key(keys::plain(Key::Enter)) };
        if run.primary().width(122.0).clicked(ui) {
            self.player.toggle_running();
        }
        for _ in 0..keys::presses(ui, keys::shift(Key::Space)) {
            self.player.leap();
        }
        let step = button(icon::STEP, tr!(language, "window-step"), keys::plain(Key::Space));
        for _ in 0..step.clicks(ui) {
            self.player.step();
        }
    }

    fn timeline(&mut self, ui: &mut Ui, width: f32) {
        let (language, (first, last)) = (self.language, self.player.timeline().into_inner());
        let at = self.player.destination().unwrap_or(self.player.generation()).clamp(first, last);
        let name = tr!(language, "window-life-timeline");
        let ends = match self.player.destination().filter(|&to| to > last + 1) {
            Some(to) => {
                let to = words::short_number(to, 12, language);
                tr!(language, "window-life-going", generation = to)
            }
            None => {
                let [first, last] = [first, last].map(|end| words::short_number(end, 9, language));
                format!("{first} – {last}")
            }
        };
        let mut offset = (at - first) as f64;
        let slider = Slider::new(&mut offset, 0.0..=(last - first).max(1) as f64).step_by(1.0);
        if captioned(ui, width, [name, ends], slider.smart_aim(false), last > first) {
            self.player.go_to((first + offset as Generation).min(last));
        }
    }

    fn destination_field(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(field) = &mut self.destination else { return };
        let language = shell.language;
        let typed = field.line(ui, &tr!(language, "window-life-go-hint"), "");
        if !field.is_active() {
            self.destination = None;
        }
        let Some(typed) = typed.filter(|_| ui.input(|input| input.key_pressed(Key::Enter))) else {
            return;
        };
        match self.player.go_to_typed(&typed, language) {
            Ok(()) => {
                self.lens.follows |= self.lens.is_fitted;
                shell.hush();
            }
            Err(problem) => {
                self.destination = Some(Field::focused(typed));
                shell.warn(problem);
            }
        }
    }

    fn speed(&mut self, ui: &mut Ui, width: f32) {
        let (language, speed) = (self.language, self.player.speed());
        let mut notch = speed.notch();
        let name = match self.player.generations_per_second().filter(|_| speed > Speed::at_notch(6))
        {
            Some(rate) => {
                let count = words::short_number(rate.round(), 5, language);
                tr!(language, "life-per-second", count = count)
            }
            None => tr!(language, "window-speed"),
        };
        let slider = Slider::new(&mut notch, 0..=Speed::FULL.notch()).smart_aim(false);
        captioned(ui, width, [name, words::speed(speed, language)], slider, true);
        let [up, down] = [Key::Plus, Key::Minus].map(|key| keys::presses(ui, keys::plain(key)));
        self.player.set_speed(Speed::at_notch((notch + up).saturating_sub(down)));
    }
}

/// A slider under its name and value. Tells whether it was moved.
fn captioned(ui: &mut Ui, width: f32, words: [String; 2], slider: Slider, enabled: bool) -> bool {
    let [name, value] = words;
    let column =
        ui.allocate_ui_with_layout(vec2(width, 42.0), Layout::top_down(Align::Min), |ui| {
            ui.set_width(width);
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().slider_width = width;
            Sides::new().height(19.0).shrink_left().truncate().show(
                ui,
                |ui| ui.label(RichText::new(&name).size(12.5).weak()),
                |ui| ui.label(RichText::new(value).size(12.5)),
            );
            ui.add_enabled(enabled, slider.show_value(false)).accessible_name(&name).changed()
        });
    column.inner
}
