//! What floats above a screen.

use crate::kit::Palette;
use egui::{Align2, Area, Frame, Id, Order, Rect, Ui};

/// The frame of whatever floats above a screen.
pub fn card(ui: &Ui, padding: i8) -> Frame {
    let palette = Palette::of(ui);
    let frame = Frame::new().fill(palette.surface).stroke((1.0, palette.line));
    frame.corner_radius(13).shadow(palette.shadow()).inner_margin(padding)
}

/// A row of controls on a card that floats at a corner or an edge of `over`.
pub fn floating(ui: &Ui, name: &str, over: Rect, at: Align2, content: impl FnOnce(&mut Ui)) {
    overlay(ui, name, over, at, 3, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.horizontal(content);
    });
}

/// As [`floating`], with the controls one below another.
pub fn floating_column(ui: &Ui, name: &str, over: Rect, at: Align2, content: impl FnOnce(&mut Ui)) {
    overlay(ui, name, over, at, 3, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        content(ui);
    });
}

/// The outcome of a game, or a pause in it, with its buttons, on a card at the top of `over`.
pub fn banner(ui: &Ui, over: Rect, title: &str, detail: &str, buttons: impl FnOnce(&mut Ui)) {
    overlay(ui, title, over, Align2::CENTER_TOP, 14, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.horizontal(|ui| {
            ui.set_height(46.0);
            ui.add_space(6.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.heading(title);
                ui.weak(detail);
            });
            ui.add_space(10.0);
            buttons(ui);
        });
    });
}

fn overlay(
    ui: &Ui,
    name: &str,
    over: Rect,
    at: Align2,
    padding: i8,
    content: impl FnOnce(&mut Ui),
) {
    let place = at.pos_in_rect(&over.shrink(12.0));
    let area = Area::new(Id::unique(name)).order(Order::Middle).pivot(at).fixed_pos(place);
    area.show(ui, |ui| card(ui, padding).show(ui, content));
}
