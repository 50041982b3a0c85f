//! What is shown above a screen: notices, the help, and the frame of every dialog.

use super::header;
use crate::kit::{Button, Palette, Program, Shell, icon, keys, theme, widgets, zoom_keys};
use egui::{Align2, Area, Color32, Grid, Id, Label, Modal, Order, RichText, ScrollArea, Ui, vec2};
use hravo_support::{i18n::Language, tr};

const NOTICE_SECONDS: f64 = 3.5;

/// Shows a dialog, and tells whether Esc or a click beside it asks to close it.
pub(super) fn dialog(ui: &Ui, title: &str, width: f32, content: impl FnOnce(&mut Ui)) -> bool {
    let modal = Modal::new(Id::unique(title)).frame(widgets::card(ui, 20));
    let shown = modal.backdrop_color(Color32::from_black_alpha(110)).show(ui, |ui| {
        ui.set_width(width.min(ui.content_rect().width() - 80.0));
        ui.heading(title);
        content(ui);
    });
    shown.should_close()
}

/// The row at a dialog's foot, filled from the right.
pub(super) fn dialog_buttons(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    ui.add_space(8.0);
    let size = vec2(ui.available_width(), theme::CONTROL_HEIGHT);
    ui.allocate_ui(size, |ui| widgets::from_right(ui, buttons));
}

/// Shows how a program is used, and tells whether the user is done with that.
pub(super) fn help(ui: &Ui, language: Language, program: &Program) -> bool {
    let view_keys = zoom_keys(ui).map(|keys| keys.map(|key| key.symbol_or_name()));
    let view_keys = view_keys
        .map(|[out, closer]| tr!(language, "window-view-keys", out = out, closer = closer));
    let text = [
        tr!(language, program.help),
        view_keys.unwrap_or_default(),
        tr!(language, "window-common-keys"),
    ]
    .join("\n");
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

pub(super) fn notice(ui: &Ui, shell: &mut Shell) {
    let Some(notice) = &mut shell.notice else { return };
    let now = ui.input(|input| input.time);
    let left = *notice.since.get_or_insert(now) + NOTICE_SECONDS - now;
    let mut is_over = match notice.is_error {
        true => ui.input(|input| input.key_pressed(egui::Key::Escape)),
        false => left <= 0.0,
    };
    if !notice.is_error {
        ui.request_repaint_after_secs(left.max(0.0) as f32);
    }
    let palette = Palette::of(ui);
    let (sign, colour) = match notice.is_error {
        true => (icon::WARNING, palette.coral),
        false => (icon::CHECK, palette.accent),
    };
    let area =
        Area::new(Id::unique(&notice.text)).order(Order::Foreground).interactable(notice.is_error);
    // Above a screen's bottom bar, as its own questions and banners are at the top.
    area.anchor(Align2::CENTER_BOTTOM, [0.0, -1.5 * header::HEIGHT]).show(ui, |ui| {
        widgets::card(ui, 10).stroke((1.0, colour)).show(ui, |ui| {
            let text = ui.painter().layout(
                notice.text.clone(),
                egui::FontId::proportional(15.0),
                palette.ink,
                540.0,
            );
            ui.horizontal(|ui| {
                ui.set_height(text.size().y.max(if notice.is_error {
                    theme::CONTROL_HEIGHT
                } else {
                    0.0
                }));
                ui.label(RichText::new(sign).font(theme::icons(20.0)).color(colour));
                ui.label(text);
                if notice.is_error {
                    is_over |=
                        Button::icon(icon::CLOSE, tr!(shell.language, "window-close")).clicked(ui);
                }
            });
        });
    });
    if is_over {
        shell.notice = None;
        ui.request_repaint();
    }
}

/// Says, while a file is dragged over the window, that it can be dropped.
pub(super) fn drop_hint(ui: &Ui, language: Language) {
    let (palette, rect) = (Palette::of(ui), ui.content_rect());
    let painter = ui.layer_painter(egui::LayerId::new(Order::Tooltip, Id::unique("drop")));
    painter.rect_filled(rect, 0, palette.ground.gamma_multiply(0.88));
    painter.rect_stroke(rect.shrink(18.0), 18, (3.0, palette.accent), egui::StrokeKind::Inside);
    let hint = tr!(language, "window-drop");
    painter.text(rect.center(), Align2::CENTER_CENTER, hint, theme::bold(24.0), palette.accent);
}
