//! The bar along the top, which is the same on every screen.

use super::{
    App,
    chooser::Purpose,
    files::{Dialog, Intent},
};
use crate::kit::{Button, Palette, Pen, icon, keys, rgb, theme::bold, widgets};
use egui::{
    Frame, Key, KeyboardShortcut, Label, Margin, Modifiers, Panel, RichText, Sense, Sides, Theme,
    Ui, Vec2,
};
use hravo_support::{i18n::Language, tr};

pub(super) const HEIGHT: f32 = 54.0;

impl App {
    pub(super) fn header(&mut self, ui: &mut Ui) {
        let frame =
            Frame::new().fill(Palette::of(ui).surface).inner_margin(Margin::symmetric(10, 0));
        let (language, file) = (self.shell.language, self.file_label());
        let title = self.current_screen().map(|screen| tr!(language, screen.program().title));
        Panel::top("header").frame(frame).exact_size(HEIGHT).resizable(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let left = |ui: &mut Ui| match title {
                Some(title) => whereabouts(ui, language, &title, file),
                None => wordmark(ui),
            };
            let right = |ui: &mut Ui| {
                self.preferences(ui);
                self.undo_buttons(ui);
                self.file_buttons(ui);
            };
            if Sides::new().height(HEIGHT).shrink_left().show(ui, left, right).0 {
                self.switch_to(None);
            }
        });
        if keys::pressed(ui, keys::command(Key::Q)) {
            self.carry_out(Intent::Quit { from: 0 }, ui);
        }
    }

    fn preferences(&mut self, ui: &mut Ui) {
        let (language, is_dark) = (self.shell.language, Palette::of(ui).is_dark);
        let theme = match is_dark {
            true => Button::icon(icon::SUN, tr!(language, "window-light")),
            false => Button::icon(icon::MOON, tr!(language, "window-dark")),
        };
        if theme.clicked(ui) {
            ui.set_theme(Theme::from_dark_mode(!is_dark));
        }
        let languages = match self.current {
            Some(_) => Button::icon(icon::LANGUAGE, tr!(language, "window-language")),
            None => Button::new(icon::LANGUAGE, language.name()).quiet(),
        };
        languages.menu(ui, |ui| {
            for offered in Language::ALL {
                if widgets::menu_item(ui, offered.name(), offered == language) {
                    self.shell.language = offered;
                }
            }
        });
        let help = Button::icon(icon::HELP, tr!(language, "window-help")).key(keys::plain(Key::F1));
        if self.current.is_some() && help.clicked(ui) {
            self.open_dialog(Dialog::Help);
        }
    }

    fn undo_buttons(&mut self, ui: &mut Ui) {
        let language = self.shell.language;
        let Some(steps) = self.current_screen().and_then(|screen| screen.undoable()) else {
            return;
        };
        widgets::divider(ui);
        let redo = Button::icon(icon::REDO, tr!(language, "window-redo")).enabled(steps.can_redo());
        let by_other_key = keys::pressed(ui, keys::command(Key::Y)) && steps.can_redo();
        if redo.key(keys::shift_command(Key::Z)).clicked(ui) || by_other_key {
            steps.redo();
        }
        let undo = Button::icon(icon::UNDO, tr!(language, "window-undo")).enabled(steps.can_undo());
        if undo.key(keys::command(Key::Z)).clicked(ui) {
            steps.undo();
        }
    }

    fn file_buttons(&mut self, ui: &mut Ui) {
        let (language, is_narrow) = (self.shell.language, widgets::is_narrow(ui));
        let Some(formats) = self.document().map(|document| document.formats()) else { return };
        let button =
            |icon, label, key| Button::new(icon, label).quiet().compact(is_narrow).key(key);
        widgets::divider(ui);
        let export = button(icon::EXPORT, tr!(language, "window-export"), keys::command(Key::E));
        if !formats.export.is_empty() && export.clicked(ui) {
            self.choose(Purpose::Export, None);
        }
        if !formats.save.is_empty() {
            let save_as = Button::icon(icon::SAVE_AS, tr!(language, "window-save-as"));
            if save_as.key(keys::shift_command(Key::S)).clicked(ui) {
                self.choose(Purpose::Save, None);
            }
            if button(icon::SAVE, tr!(language, "window-save"), keys::command(Key::S)).clicked(ui) {
                self.save(None, ui);
            }
        }
        let open = button(icon::OPEN, tr!(language, "window-open"), keys::command(Key::O));
        if !formats.open.is_empty() && open.clicked(ui) {
            self.choose(Purpose::Open, None);
        }
    }
}

/// The way home, the program and its file. Tells whether the user wants to go home.
fn whereabouts(ui: &mut Ui, language: Language, title: &str, file: Option<String>) -> bool {
    let home = Button::icon(icon::BACK, tr!(language, "window-home"));
    let goes_home = home.key(KeyboardShortcut::new(Modifiers::ALT, Key::Home)).clicked(ui);
    ui.add_space(6.0);
    ui.label(RichText::new(title).font(bold(18.0)));
    if let Some(file) = file {
        ui.add_space(10.0);
        ui.add(Label::new(RichText::new(file).weak()).truncate());
    }
    goes_home
}

/// A glider, and the name.
fn wordmark(ui: &mut Ui) -> bool {
    ui.add_space(6.0);
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(30.0), Sense::hover());
    ui.painter().rect_filled(rect, 8, rgb(0x1B7F57));
    let pen = Pen::new(ui.painter(), rect.center(), 7.0);
    for (x, y) in [(0.0, -1.0), (1.0, 0.0), (-1.0, 1.0), (0.0, 1.0), (1.0, 1.0)] {
        let cell = egui::Rect::from_center_size(pen.place(x, y), Vec2::splat(6.0));
        ui.painter().rect_filled(cell, 2, rgb(if y == 0.0 { 0xFFC857 } else { 0xFFFFFF }));
    }
    ui.add_space(8.0);
    ui.label(RichText::new("Hravo").font(bold(21.0)));
    false
}
