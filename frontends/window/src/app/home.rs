//! The home screen: a card with a picture for each program.

use crate::{
    kit::{Palette, Program, keys, theme::bold, widgets},
    programs::PROGRAMS,
};
use egui::{
    Align2, CursorIcon, FontId, Rect, RichText, Role, ScrollArea, Sense, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};
use hravo_support::{i18n::Language, tr};

const COLUMNS: usize = 3;
const WIDEST: f32 = 1320.0;
const GREETING_HEIGHT: f32 = 84.0;
const RADIUS: u8 = 16;
const INSET: f32 = 7.0;

/// Shows the cards, and gives the program that was chosen.
pub(super) fn show(ui: &mut Ui, language: Language) -> Option<&'static Program> {
    let room = ui.available_rect_before_wrap();
    ui.painter().rect_filled(room, 0, Palette::of(ui).ground);
    let gap = if widgets::is_narrow(ui) { 14.0 } else { 24.0 };
    let greeting = if room.height() < 600.0 { 0.0 } else { GREETING_HEIGHT };
    let width = (room.width() - 3.0 * gap).min(WIDEST);
    let rows = PROGRAMS.len().div_ceil(COLUMNS) as f32;
    let card_width = ((width + gap) / COLUMNS as f32 - gap).floor();
    let card_height = (room.height() - greeting - gap) / rows - gap;
    let card = vec2(card_width, card_height.clamp(150.0, card_width * 0.86).floor());
    let height = greeting + rows * (card.y + gap) - gap;
    let margin = vec2(room.width() - width, (room.height() - height).max(2.0 * gap)) / 2.0;

    let by_key = keys::digits(ui)
        .first()
        .and_then(|&digit| PROGRAMS.get(usize::from(digit).checked_sub(1)?));
    let mut chosen = by_key.copied();
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let (_, page) = ui.allocate_space(vec2(room.width(), height + 2.0 * margin.y - 1.0));
        let corner = (page.min + margin).round();
        if greeting > 0.0 {
            let place =
                egui::UiBuilder::new().max_rect(Rect::from_min_size(corner, vec2(width, greeting)));
            let mut ui = ui.new_child(place);
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(RichText::new(tr!(language, "window-greeting")).font(bold(30.0)));
            ui.label(RichText::new(tr!(language, "window-tagline")).size(16.0).weak());
        }
        for (index, &program) in PROGRAMS.iter().enumerate() {
            let cell = vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
            let corner = corner + vec2(0.0, greeting) + cell * (card + Vec2::splat(gap));
            if show_card(ui, language, program, index + 1, Rect::from_min_size(corner, card)) {
                chosen = Some(program);
            }
        }
    });
    chosen
}

fn show_card(ui: &Ui, language: Language, program: &Program, key: usize, rect: Rect) -> bool {
    let (palette, title) = (Palette::of(ui), tr!(language, program.title));
    let response = ui.interact(rect, ui.scope_id().with(key), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &title));
    widgets::focus_ring(ui, &response, RADIUS);
    let lift = ui.animate_bool(response.id, response.hovered());
    let painter = ui.painter();
    let mut shadow = palette.shadow();
    shadow.color = shadow.color.gamma_multiply(0.3 + lift);
    painter.add(shadow.as_shape(rect, RADIUS));

    let is_small = rect.width() < 280.0;
    let (title_size, blurb_size, words_height) =
        if is_small { (16.0, 12.5, 68.0) } else { (19.0, 14.0, 82.0) };
    let (above, words) = rect.split_top_bottom_at_y(rect.bottom() - words_height);
    let picture = above.shrink(INSET);
    painter.rect_filled(rect, RADIUS, palette.surface);
    (program.picture)(&ui.painter_at(picture), picture);
    // A clip is square, so a mat in the card's colour rounds the picture's corners.
    painter.rect_stroke(
        picture.shrink(0.5),
        RADIUS - 5,
        (INSET - 1.0, palette.surface),
        StrokeKind::Outside,
    );
    let border = palette.line.lerp_to_gamma(palette.accent, lift);
    painter.rect_stroke(rect, RADIUS, (1.0, border), StrokeKind::Inside);

    let words = words.shrink2(vec2(if is_small { 12.0 } else { 16.0 }, 1.0));
    let heading = painter.text(words.min, Align2::LEFT_TOP, &title, bold(title_size), palette.ink);
    let keycap = Rect::from_center_size(
        egui::pos2(words.right() - 10.0, heading.center().y),
        Vec2::splat(20.0),
    );
    painter.rect_filled(keycap, 6, palette.control);
    painter.text(keycap.center(), Align2::CENTER_CENTER, key, bold(12.0), palette.muted);
    let blurb = tr!(language, program.blurb);
    let blurb =
        painter.layout(blurb, FontId::proportional(blurb_size), palette.muted, words.width());
    ui.painter_at(words).galley(heading.left_bottom() + vec2(0.0, 1.0), blurb, palette.muted);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
