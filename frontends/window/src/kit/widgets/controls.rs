//! Controls that show or choose a value.

use super::{Button, share};
use crate::kit::{
    Palette, icon,
    theme::{CONTROL_HEIGHT, RADIUS, bold},
};
use egui::{
    Align, DragValue, FontId, Layout, Response, RichText, Role, Sense, Slider, Ui, Vec2,
    WidgetInfo,
    emath::Numeric,
    text::{CCursor, CCursorRange},
    text_edit::TextEditState,
    vec2,
};
use hravo_support::{i18n::Language, tr};
use std::ops::RangeInclusive;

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

/// Gives a field the keyboard, with its `text` selected, so that typing replaces that.
pub fn focus_selected(field: &Response, text: &str) {
    let mut state = TextEditState::load(&field.ctx, field.id).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(&field.ctx, field.id);
    field.request_focus();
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
