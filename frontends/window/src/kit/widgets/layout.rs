//! Bars and panels, and the rows within them.

use crate::kit::{
    Palette,
    theme::{CONTROL_HEIGHT, bold},
};
use egui::{
    Align, Frame, Layout, Margin, Panel, Rect, RichText, ScrollArea, Sense, Ui, UiBuilder, vec2,
};

/// Whether the window is so narrow that buttons of less weight should be
/// [compact](super::Button::compact).
pub fn is_narrow(ui: &Ui) -> bool {
    ui.content_rect().width() < 960.0
}

/// A bar along the bottom of `ui`, filled from the left.
pub fn bottom_bar(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(Palette::of(ui).surface).inner_margin(Margin::symmetric(16, 0));
    let bar = Panel::bottom("bar").frame(frame).exact_size(64.0).resizable(false);
    bar.show(ui, |ui| ui.horizontal_centered(content));
}

/// Puts `content` at the right end of a row, and gives the room that is left before it.
///
/// egui's own way lays controls out from the right, and Tab then goes through them backwards. So
/// this goes by the width that they had last time, and has the frame made again if that changed.
pub fn at_right(ui: &mut Ui, content: impl FnOnce(&mut Ui)) -> Rect {
    let (id, room) = (ui.next_auto_id().with("width"), ui.available_rect_before_wrap());
    let expected: f32 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let (rest, place) = room.split_left_right_at_x(room.right() - expected);
    let mut end =
        ui.new_child(UiBuilder::new().max_rect(place).layout(Layout::left_to_right(Align::Center)));
    content(&mut end);
    let width = end.min_rect().width();
    if (width - expected).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, width));
        ui.request_discard("a row's end has changed its width");
        ui.request_repaint();
    }
    ui.advance_cursor_after_rect(room);
    rest
}

/// A panel along the left of `ui`, which scrolls where the window is low.
pub fn side_panel(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(Palette::of(ui).surface);
    Panel::left("side").frame(frame).exact_size(280.0).resizable(false).show(ui, |ui| {
        let padded = Frame::new().inner_margin(Margin::symmetric(16, 10));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| padded.show(ui, content));
    });
}

/// The width of each of `count` controls that share a row.
pub fn share(ui: &Ui, count: usize) -> f32 {
    let gap = ui.spacing().item_spacing.x;
    ((ui.available_width() + gap) / count as f32 - gap).floor()
}

/// A line of a panel: a name on the left, and its controls on the right.
pub fn row(ui: &mut Ui, name: &str, controls: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), CONTROL_HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.label(name);
        at_right(ui, controls);
    });
}

/// The heading of a part of a panel.
pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(if ui.content_rect().height() < 600.0 { -2.0 } else { 8.0 });
    let title = RichText::new(title.to_uppercase()).font(bold(11.5)).extra_letter_spacing(0.8);
    ui.label(title.color(Palette::of(ui).muted));
}

/// A thin upright line between groups of buttons.
pub fn divider(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(9.0, 22.0), Sense::hover());
    ui.painter().vline(rect.center().x, rect.y_range(), (1.0, Palette::of(ui).line));
}
