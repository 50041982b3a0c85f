//! The bar along the top, which is the same on every screen.

use super::{App, chooser::Purpose, dialogs::Dialog, files::Intent};
use crate::kit::{Button, Palette, Pen, icon, keys, rgb, theme::bold, widgets};
use egui::{
    Frame, Key, KeyboardShortcut, Label, Margin, Modifiers, Panel, RichText, Sense, Theme, Ui,
    UiBuilder, Vec2,
};
use hravo_support::{i18n::Language, tr};

const HEIGHT: f32 = 54.0;

impl App {
    pub(super) fn header(&mut self, ui: &mut Ui) {
        let frame =
            Frame::new().fill(Palette::of(ui).surface).inner_margin(Margin::symmetric(10, 0));
        let (language, file) = (self.shell.language, self.file_label());
        let title = self.current_screen().map(|screen| tr!(language, screen.program().title));
        Panel::top("header").frame(frame).exact_size(HEIGHT).resizable(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.horizontal_centered(|ui| {
                match title {
                    Some(title) => self.whereabouts(ui, &title),
                    None => wordmark(ui),
                }
                let room = widgets::at_right(ui, |ui| {
                    self.file_buttons(ui);
                    self.undo_buttons(ui);
                    self.preferences(ui);
                });
                if let Some(file) = file {
                    let mut between = ui.new_child(UiBuilder::new().max_rect(room.shrink(10.0)));
                    between.add(Label::new(RichText::new(file).weak()).truncate());
                }
            });
        });
        if keys::pressed(ui, keys::command(Key::Q)) {
            self.carry_out(Intent::Quit { from: 0 }, ui);
        }
    }

    fn preferences(&mut self, ui: &mut Ui) {
        let (language, is_dark) = (self.shell.language, Palette::of(ui).is_dark);
        let help = Button::icon(icon::HELP, tr!(language, "window-help")).key(keys::plain(Key::F1));
        if self.current.is_some() && help.clicked(ui) {
            self.open_dialog(Dialog::Help);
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
        let theme = match is_dark {
            true => Button::icon(icon::SUN, tr!(language, "window-light")),
            false => Button::icon(icon::MOON, tr!(language, "window-dark")),
        };
        if theme.clicked(ui) {
            ui.set_theme(Theme::from_dark_mode(!is_dark));
        }
    }

    fn undo_buttons(&mut self, ui: &mut Ui) {
        let language = self.shell.language;
        let Some(steps) = self.current_screen().and_then(|screen| screen.undoable()) else {
            return;
        };
        // Taken first, since the key for undo would take it too.
        let redo_keys = [keys::shift_command(Key::Z), keys::command(Key::Y)];
        let by_key = redo_keys.into_iter().any(|key| keys::pressed(ui, key)) && steps.can_redo();
        let undo = Button::icon(icon::UNDO, tr!(language, "window-undo")).enabled(steps.can_undo());
        if undo.key(keys::command(Key::Z)).clicked(ui) {
            steps.undo();
        }
        let redo = Button::icon(icon::REDO, tr!(language, "window-redo")).enabled(steps.can_redo());
        if redo.key(redo_keys[1]).clicked(ui) || by_key {
            steps.redo();
        }
        widgets::divider(ui);
    }

    fn file_buttons(&mut self, ui: &mut Ui) {
        let (language, is_narrow) = (self.shell.language, widgets::is_narrow(ui));
        let Some(formats) = self.document().map(|document| document.formats()) else { return };
        let button =
            |icon, label, key| Button::new(icon, label).quiet().compact(is_narrow).key(key);
        let open = button(icon::OPEN, tr!(language, "window-open"), keys::command(Key::O));
        if !formats.open.is_empty() && open.clicked(ui) {
            self.choose(Purpose::Open, None);
        }
        if !formats.save.is_empty() {
            // Taken first, since the key for a plain save would take it too.
            let by_key = keys::pressed(ui, keys::shift_command(Key::S));
            if button(icon::SAVE, tr!(language, "window-save"), keys::command(Key::S)).clicked(ui) {
                self.save(None, ui);
            }
            let save_as = Button::icon(icon::SAVE_AS, tr!(language, "window-save-as"));
            if save_as.key(keys::shift_command(Key::S)).clicked(ui) || by_key {
                self.choose(Purpose::Save, None);
            }
        }
        let export = button(icon::EXPORT, tr!(language, "window-export"), keys::command(Key::E));
        if !formats.export.is_empty() && export.clicked(ui) {
            self.choose(Purpose::Export, None);
        }
        widgets::divider(ui);
    }

    /// The way home, and the program's name.
    fn whereabouts(&mut self, ui: &mut Ui, title: &str) {
        let home = Button::icon(icon::BACK, tr!(self.shell.language, "window-home"));
        if home.key(KeyboardShortcut::new(Modifiers::ALT, Key::Home)).clicked(ui) {
            self.switch_to(None);
        }
        ui.add_space(6.0);
        ui.label(RichText::new(title).font(bold(18.0)));
    }
}

/// A glider, and the name.
fn wordmark(ui: &mut Ui) {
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
}
