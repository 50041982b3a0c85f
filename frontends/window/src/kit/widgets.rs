//! The controls, bars and panels that screens are made of.

use super::{
    Palette, icon, keys,
    theme::{CONTROL_HEIGHT, RADIUS, bold},
};
use egui::{
    Align, Align2, Area, Color32, DragValue, FontId, Frame, Id, KeyboardShortcut, Layout, Margin,
    Order, Panel, Popup, Rect, Response, RichText, Role, ScrollArea, Sense, Slider, StrokeKind, Ui,
    Vec2, WidgetInfo, emath::Numeric, pos2, vec2,
};
use hravo_support::{i18n::Language, tr};
use std::ops::RangeInclusive;

const ICON_SIZE: f32 = 18.0;
const PADDING: f32 = 12.0;

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Plain,
    Primary,
    Quiet,
}

/// A button. Its key works wherever the button is shown, and its tooltip names that key.
#[must_use]
pub struct Button {
    icon: &'static str,
    label: String,
    shows_label: bool,
    look: Look,
    selected: Option<bool>,
    enabled: bool,
    key: Option<KeyboardShortcut>,
    width: f32,
    padding: f32,
}

impl Button {
    /// One with an [`icon`], which may be empty, and a label.
    pub fn new(icon: &'static str, label: impl Into<String>) -> Self {
        let (label, look) = (label.into(), Look::Plain);
        Self {
            icon,
            label,
            shows_label: true,
            look,
            selected: None,
            enabled: true,
            key: None,
            width: 0.0,
            padding: PADDING,
        }
    }

    /// One that shows only its icon, and its label as a tooltip.
    pub fn icon(icon: &'static str, label: impl Into<String>) -> Self {
        Self::new(icon, label).quiet().compact(true)
    }

    /// Hides the label, where there is little room.
    pub fn compact(self, is_compact: bool) -> Self {
        Self { shows_label: !is_compact, ..self }
    }

    /// Makes it the screen's main action.
    pub fn primary(self) -> Self {
        Self { look: Look::Primary, ..self }
    }

    /// Gives it no background until it is pointed at.
    pub fn quiet(self) -> Self {
        Self { look: Look::Quiet, ..self }
    }

    /// Makes it a switch, or one of several choices.
    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    /// Greys it out unless `enabled`.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Gives it a key; see [`keys`].
    pub fn key(self, key: KeyboardShortcut) -> Self {
        Self { key: Some(key), ..self }
    }

    /// Makes it at least this wide.
    pub fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// Shows it, and tells whether it was clicked or its key was pressed.
    pub fn clicked(self, ui: &mut Ui) -> bool {
        self.clicks(ui) > 0
    }

    /// As [`clicked`](Self::clicked), and tells how many times.
    pub fn clicks(self, ui: &mut Ui) -> usize {
        let by_key = self.key.map_or(0, |key| keys::presses(ui, key)) * usize::from(self.enabled);
        let clicks = by_key + usize::from(self.show(ui).clicked());
        if clicks > 0 {
            // What was laid out earlier in this frame does not show the click's effect yet.
            ui.request_repaint();
        }
        clicks
    }

    /// Shows it, with a menu of [`menu_item`]s that a click opens.
    pub fn menu(self, ui: &mut Ui, items: impl FnOnce(&mut Ui)) {
        menu(&self.show(ui), ui.content_rect().height() - 120.0, items);
    }

    /// As [`menu`](Self::menu), for a wide button whose label is the item now chosen.
    pub fn dropdown(self, ui: &mut Ui, items: impl FnOnce(&mut Ui)) {
        let button = self.show(ui);
        let tip = button.rect.right_center() + vec2(-17.0, 2.5);
        let caret = vec![tip + vec2(-4.5, -4.5), tip, tip + vec2(4.5, -4.5)];
        ui.painter().line(caret, (1.8, Palette::of(ui).muted));
        menu(&button, ui.content_rect().height() * 0.4, items);
    }

    fn show(self, ui: &mut Ui) -> Response {
        let (palette, blank) = (Palette::of(ui), Color32::PLACEHOLDER);
        let label = self
            .shows_label
            .then(|| ui.painter().layout_no_wrap(self.label.clone(), bold(14.5), blank));
        let icon_room = if self.icon.is_empty() { 0.0 } else { ICON_SIZE + 7.0 };
        let content = label.as_ref().map_or(ICON_SIZE, |label| icon_room + label.size().x);
        let width = if self.shows_label { content + 2.0 * self.padding } else { CONTROL_HEIGHT };
        let size = vec2(width.max(self.width), CONTROL_HEIGHT);
        let sense = if self.enabled { Sense::click() } else { Sense::hover() };
        let (rect, response) = ui.allocate_exact_size(size, sense);
        response.widget_info(|| WidgetInfo {
            selected: self.selected,
            ..WidgetInfo::labeled(Role::Button, self.enabled, &self.label)
        });

        let (mut fill, mut ink) = match self.look {
            _ if self.selected == Some(true) => (palette.tint(palette.accent), palette.accent),
            Look::Primary => (palette.accent, palette.on_accent),
            Look::Plain => (palette.control, palette.ink),
            Look::Quiet => (Color32::TRANSPARENT, palette.ink),
        };
        if !self.enabled {
            (fill, ink) = (fill.gamma_multiply(0.5), ink.gamma_multiply(0.35));
        } else if response.hovered() {
            let depth = if response.is_pointer_button_down_on() { 0.16 } else { 0.08 };
            fill = fill.lerp_to_gamma(palette.ink, depth);
        }
        let (painter, left) = (ui.painter(), rect.center().x - content / 2.0);
        painter.rect_filled(rect, RADIUS, fill);
        let icon_centre = pos2(left + ICON_SIZE / 2.0, rect.center().y);
        painter.text(
            icon_centre,
            Align2::CENTER_CENTER,
            self.icon,
            super::theme::icons(ICON_SIZE),
            ink,
        );
        if let Some(label) = label {
            painter.galley(
                pos2(left + icon_room, rect.center().y - label.size().y / 2.0),
                label,
                ink,
            );
        }
        focus_ring(ui, &response, RADIUS);

        match self.key.map(|key| ui.format_shortcut(&key)) {
            Some(key) => response.on_hover_text(format!("{} ({key})", self.label)),
            None if self.shows_label => response,
            None => response.on_hover_text(self.label),
        }
    }
}

fn menu(button: &Response, most_height: f32, items: impl FnOnce(&mut Ui)) {
    Popup::menu(button).gap(6.0).show(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().button_padding = vec2(12.0, 6.0);
        ScrollArea::vertical().max_height(most_height).show(ui, items);
    });
}

/// Outlines a control that has the keyboard's focus, and scrolls to it when it gets that.
pub fn focus_ring(ui: &Ui, control: &Response, radius: u8) {
    if control.has_focus() {
        let stroke = (2.0, Palette::of(ui).accent);
        ui.painter().rect_stroke(control.rect.expand(1.0), radius + 1, stroke, StrokeKind::Outside);
    }
    if control.gained_focus() {
        control.scroll_to_me(None);
    }
}

/// A line of a [`Button::menu`]. Tells whether it was chosen.
pub fn menu_item(ui: &mut Ui, label: &str, is_current: bool) -> bool {
    let mark =
        RichText::new(if is_current { icon::CHECK } else { "" }).color(Palette::of(ui).accent);
    let chosen =
        ui.add(egui::Button::new(label).right_text(mark).min_size(vec2(170.0, 0.0))).clicked();
    if chosen {
        ui.close();
    }
    chosen
}

/// The width of each of `count` controls that share a row.
pub fn share(ui: &Ui, count: usize) -> f32 {
    let gap = ui.spacing().item_spacing.x;
    ((ui.available_width() + gap) / count as f32 - gap).floor()
}

/// A row of buttons, as wide as the panel, of which one is chosen. Tells whether that changed.
pub fn choice<T: PartialEq, const N: usize>(
    ui: &mut Ui,
    chosen: &mut T,
    options: [(T, Button); N],
) -> bool {
    let mut changed = false;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let width = share(ui, N);
        for (value, button) in options {
            if button.width(width).selected(*chosen == value).clicked(ui) && *chosen != value {
                (*chosen, changed) = (value, true);
            }
        }
    });
    changed
}

/// As [`choice`], for the pages of a panel: each button is as wide as its label needs.
pub fn tabs<T: PartialEq, const N: usize>(ui: &mut Ui, chosen: &mut T, tabs: [(T, Button); N]) {
    let text_width = |button: &Button| {
        ui.painter().layout_no_wrap(button.label.clone(), bold(14.5), Color32::PLACEHOLDER).size().x
    };
    let widths = tabs.each_ref().map(|(_, button)| text_width(button));
    let padding = (ui.available_width() - widths.iter().sum::<f32>()) / N as f32 / 2.0;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for (value, button) in tabs {
            if (Button { padding, ..button }).selected(*chosen == value).clicked(ui) {
                *chosen = value;
            }
        }
    });
}

/// A number between a minus and a plus button. Gives the new number when one is clicked.
pub fn stepper(
    ui: &mut Ui,
    language: Language,
    name: &str,
    value: usize,
    range: RangeInclusive<usize>,
) -> Option<usize> {
    let size = vec2(3.0 * CONTROL_HEIGHT, CONTROL_HEIGHT);
    let row = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let palette = Palette::of(ui);
        ui.painter().rect_filled(ui.max_rect(), RADIUS, palette.control);
        let fewer = Button::icon(icon::MINUS, tr!(language, "window-fewer", name = name));
        let fewer = fewer.enabled(value > *range.start()).clicked(ui);
        ui.add_sized(
            Vec2::splat(CONTROL_HEIGHT),
            egui::Label::new(RichText::new(value.to_string()).font(bold(16.0))),
        );
        let more = Button::icon(icon::PLUS, tr!(language, "window-more", name = name));
        let more = more.enabled(value < *range.end()).clicked(ui);
        (fewer || more).then(|| if more { value + 1 } else { value - 1 })
    });
    row.inner
}

/// A logarithmic slider, for a speed, that shows no number.
pub fn slider(
    ui: &mut Ui,
    name: &str,
    value: &mut f64,
    range: RangeInclusive<f64>,
    width: f32,
) -> Response {
    ui.spacing_mut().slider_width = width;
    ui.add(Slider::new(value, range).logarithmic(true).show_value(false)).accessible_name(name)
}

/// A field for a number, which can be typed or dragged.
pub fn number<T: Numeric>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    range: RangeInclusive<T>,
) -> Response {
    ui.add_sized(
        [62.0, CONTROL_HEIGHT],
        DragValue::new(value).range(range).update_while_editing(false),
    )
    .accessible_name(name)
}

/// A line of a panel: a name on the left and, laid out from the right, its controls.
pub fn row<R>(ui: &mut Ui, name: &str, controls: impl FnOnce(&mut Ui) -> R) -> R {
    egui::Sides::new().height(CONTROL_HEIGHT).show(ui, |ui| ui.label(name), controls).1
}

/// The heading of a part of a panel.
pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(if ui.content_rect().height() < 600.0 { -2.0 } else { 8.0 });
    let title = RichText::new(title.to_uppercase()).font(bold(11.5)).extra_letter_spacing(0.8);
    ui.label(title.color(Palette::of(ui).muted));
}

/// A figure under its name. It is at least `width` wide, so that what follows stays in place.
pub fn figure(ui: &mut Ui, name: &str, value: &str, width: f32) {
    let (palette, painter) = (Palette::of(ui), ui.painter().clone());
    let above = painter.layout_no_wrap(name.into(), FontId::proportional(12.5), palette.muted);
    let below = painter.layout_no_wrap(value.into(), bold(20.0), palette.ink);
    let size = vec2(above.size().x.max(below.size().x).max(width), 42.0);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {value}")));
    painter.galley(rect.min, above, palette.muted);
    painter.galley(rect.min + vec2(0.0, 15.0), below, palette.ink);
}

/// A count with its thousands set off, as all three languages can read it.
pub fn grouped(count: impl ToString) -> String {
    let digits: Vec<char> = count.to_string().chars().collect();
    let groups: Vec<String> = digits.rchunks(3).rev().map(String::from_iter).collect();
    groups.join(if digits.len() > 4 { "\u{a0}" } else { "" })
}

/// A thin upright line between groups of buttons.
pub fn divider(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(9.0, 22.0), Sense::hover());
    ui.painter().vline(rect.center().x, rect.y_range(), (1.0, Palette::of(ui).line));
}

/// Whether the window is so narrow that buttons of less weight should be [`Button::compact`].
pub fn is_narrow(ui: &Ui) -> bool {
    ui.content_rect().width() < 960.0
}

/// A bar along the bottom of `ui`, filled from the left.
pub fn bottom_bar(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(Palette::of(ui).surface).inner_margin(Margin::symmetric(16, 0));
    let bar = Panel::bottom("bar").frame(frame).exact_size(64.0).resizable(false);
    bar.show(ui, |ui| ui.horizontal_centered(content));
}

/// Fills the rest of a bar from the right.
pub fn from_right(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    ui.with_layout(Layout::right_to_left(Align::Center), content);
}

/// A panel along the left of `ui`, which scrolls where the window is low.
pub fn side_panel(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(Palette::of(ui).surface);
    Panel::left("side").frame(frame).exact_size(272.0).resizable(false).show(ui, |ui| {
        let padded = Frame::new().inner_margin(Margin::symmetric(16, 10));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| padded.show(ui, content));
    });
}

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

#[cfg(test)]
mod tests {
    #[test]
    fn thousands_are_set_off_from_five_digits_on() {
        let counts = [0, 9999, 10_000, 1_234_567].map(super::grouped);
        assert_eq!(counts, ["0", "9999", "10\u{a0}000", "1\u{a0}234\u{a0}567"]);
    }
}
