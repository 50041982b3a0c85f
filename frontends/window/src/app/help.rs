//! The dialog behind F1.

use super::overlays::{dialog, dialog_buttons};
use crate::kit::{Button, Screen, keys, theme, zoom_keys};
use egui::{Grid, Label, RichText, ScrollArea, Ui};
use hravo_support::{i18n::Language, message, tr};

/// Shows how a program is used, and tells whether the user is done with that.
pub(super) fn show(ui: &Ui, language: Language, screen: &mut dyn Screen) -> bool {
    let program = screen.program();
    let text = tr!(language, program.help) + "\n" + &shared_keys(ui, language, screen).join("\n");
    let (about, table) = text.split_once('\n').unwrap_or_default();
    let mut is_done = false;
    let is_dismissed = dialog(ui, &tr!(language, program.title), 640.0, |ui| {
        let height = ui.content_rect().height() - 190.0;
        ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                ui.set_max_width(ui.available_width() - 14.0);
                ui.label(about);
                ui.add_space(4.0);
                Grid::new("keys").num_columns(2).spacing([18.0, 3.0]).show(ui, |ui| {
                    for (key, effect) in table.lines().filter_map(|line| line.split_once(": ")) {
                        ui.label(RichText::new(key).font(theme::bold(14.0)));
                        ui.add(Label::new(RichText::new(effect).weak()).wrap());
                        ui.end_row();
                    }
                });
            });
        dialog_buttons(ui, |ui| {
            let close = Button::new("", tr!(language, "window-close")).primary();
            is_done = close.key(keys::plain(egui::Key::Enter)).clicked(ui);
        });
    });
    is_done || is_dismissed
}

/// The keys that the window gives to this screen, as lines of its help.
fn shared_keys(ui: &Ui, language: Language, screen: &mut dyn Screen) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some([out, closer]) = zoom_keys(ui).map(|keys| keys.map(|key| key.symbol_or_name())) {
        lines.push(tr!(language, "window-view-keys", out = out, closer = closer));
    }
    if screen.undoable().is_some() {
        lines.push(tr!(language, "window-undo-keys"));
    }
    if let Some(formats) = screen.document().map(|document| document.formats()) {
        let offers = [
            (formats.open, message!("window-open-keys")),
            (formats.save, message!("window-save-keys")),
            (formats.export, message!("window-export-keys")),
        ];
        let offered = offers.into_iter().filter(|(endings, _)| !endings.is_empty());
        lines.extend(offered.map(|(_, keys)| tr!(language, keys)));
    }
    lines.push(tr!(language, "window-common-keys"));
    lines
}
