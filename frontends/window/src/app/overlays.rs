//! What is shown above a screen: notices, and the frame of every dialog.

use crate::kit::{Button, Palette, Shell, icon, theme, widgets};
use egui::{Align2, Area, Color32, Id, Modal, Order, RichText, Ui, vec2};
use hravo_support::{i18n::Language, tr};

const NOTICE_SECONDS: f64 = 3.5;
/// Clears a screen's bottom bar and what floats just above that. Its own questions are at the top.
const NOTICE_LIFT: f32 = 156.0;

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

/// The row at a dialog's foot, with the main button last.
pub(super) fn dialog_buttons(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    ui.add_space(8.0);
    let size = vec2(ui.available_width(), theme::CONTROL_HEIGHT);
    ui.allocate_ui(size, |ui| widgets::at_right(ui, buttons));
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
    area.anchor(Align2::CENTER_BOTTOM, [0.0, -NOTICE_LIFT]).show(ui, |ui| {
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
