//! The button, and the menus and tabs that are made of it.

use crate::kit::{
    Palette, icon, keys,
    theme::{CONTROL_HEIGHT, RADIUS, bold, icons},
};
use egui::{
    Align2, Color32, KeyboardShortcut, Popup, Response, RichText, Role, ScrollArea, Sense,
    StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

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
        painter.text(icon_centre, Align2::CENTER_CENTER, self.icon, icons(ICON_SIZE), ink);
        if let Some(label) = label {
            painter.galley(
                pos2(left + icon_room, rect.center().y - label.size().y / 2.0),
                label,
                ink,
            );
        }
        focus_ring(ui, &response, RADIUS);

        match self.key.map(|key| ui.format_shortcut(&key)) {
            Some(key) => tip(response, format!("{} ({key})", self.label)),
            None if self.shows_label => response,
            None => tip(response, self.label),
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

/// Gives a control a tooltip, which egui by itself would leave open above a dialog.
pub fn tip(control: Response, text: String) -> Response {
    let is_covered = !control.ctx.memory(|memory| memory.allows_interaction(control.layer_id));
    if is_covered { control } else { control.on_hover_text(text) }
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

/// As [`choice`](super::choice), for the pages of a panel: each button is as wide as its label needs.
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
