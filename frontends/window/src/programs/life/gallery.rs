//! The built-in patterns, to search, open and place.

use super::{Lab, field, thumbnail::Thumbnail};
use crate::kit::{Button, Palette, Shell, icon, theme::RADIUS, widgets};
use egui::{
    CursorIcon, FontId, Rect, Response, Role, Sense, TextEdit, Ui, UiBuilder, Vec2, WidgetInfo,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use hravo_life::{BuiltIn, Pattern, play::Clip};
use hravo_support::tr;
use std::sync::LazyLock;

/// What a beginner should meet first.
const FIRST: [&str; 6] = ["glider", "gosper-gun", "pulsar", "r-pentomino", "lwss", "eater"];
const TILE_HEIGHT: f32 = 96.0;

struct Exhibit {
    name: String,
    /// Its discoverer and its comments.
    story: String,
    /// All that a search looks through, in lower case.
    words: String,
    pattern: Pattern,
    thumbnail: Thumbnail,
}

static EXHIBITS: LazyLock<Vec<Exhibit>> = LazyLock::new(|| {
    let mut all = BuiltIn::ALL.to_vec();
    all.sort_by_key(|one| FIRST.iter().position(|&key| key == one.key).unwrap_or(FIRST.len()));
    let exhibit = |built_in: BuiltIn| {
        let pattern = built_in.pattern(Default::default()).ok()?;
        let name = pattern.notes.name.clone()?;
        let story = [&pattern.notes.comments, pattern.notes.author.as_slice()].concat().join("\n");
        let words = format!("{} {name} {story}", built_in.key).to_lowercase();
        Some(Exhibit { name, story, words, thumbnail: Thumbnail::of(&pattern.cells), pattern })
    };
    all.into_iter().filter_map(exhibit).collect()
});

#[derive(Default)]
pub(super) struct Gallery {
    query: String,
}

impl Lab {
    pub(super) fn gallery(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let name = tr!(shell.language, "window-life-search");
        let search = TextEdit::singleline(&mut self.gallery.query);
        ui.add(field::dressed(search, &name)).accessible_name(name);
        let query = self.gallery.query.to_lowercase();
        let matches =
            |one: &&Exhibit| query.split_whitespace().all(|word| one.words.contains(word));
        let found = Vec::from_iter(EXHIBITS.iter().filter(matches));
        if found.is_empty() {
            ui.weak(tr!(shell.language, "window-life-none-found"));
        }
        let size = vec2(widgets::share(ui, 2), TILE_HEIGHT);
        for row in found.chunks(2) {
            ui.horizontal(|ui| row.iter().for_each(|exhibit| self.tile(ui, shell, exhibit, size)));
        }
    }

    fn tile(&mut self, ui: &mut Ui, shell: &mut Shell, exhibit: &'static Exhibit, size: Vec2) {
        let (rect, tile) = ui.allocate_exact_size(size, Sense::click_and_drag());
        tile.widget_info(|| WidgetInfo::labeled(Role::Button, true, &exhibit.name));
        widgets::focus_ring(ui, &tile, RADIUS);
        if ui.is_rect_visible(rect) {
            paint_tile(ui, &tile, exhibit);
        }
        let corner = Rect::from_min_size(rect.right_top() - vec2(34.0, 0.0), Vec2::splat(34.0));
        let place = tr!(shell.language, "window-life-place", name = exhibit.name.as_str());
        let is_placed = Button::new(icon::PLUS, place)
            .compact(true)
            .clicked(&mut ui.new_child(UiBuilder::new().max_rect(corner)));
        if is_placed {
            self.pick_up(Clip::of(&exhibit.pattern), shell);
        } else if tile.clicked() {
            shell.replace_work(|lab: &mut Self, _| lab.load(exhibit.pattern.clone(), None));
        } else if tile.drag_started() {
            self.hand.stamp = Some(Clip::of(&exhibit.pattern));
        } else if tile.drag_stopped() {
            match self.hand.aim {
                Some(cell) => self.put_down(cell, shell),
                None => self.hand.let_go(),
            }
        }
        let how = tr!(shell.language, "window-life-open-or-add");
        let tip = format!("{}\n{}\n\n{how}", exhibit.name, exhibit.story);
        widgets::tip(tile.on_hover_cursor(CursorIcon::PointingHand), tip);
    }
}

fn paint_tile(ui: &Ui, tile: &Response, exhibit: &Exhibit) {
    let (palette, painter, rect) = (Palette::of(ui), ui.painter(), tile.rect);
    let fill = if tile.contains_pointer() { palette.tint(palette.accent) } else { palette.ground };
    painter.rect_filled(rect, RADIUS, fill);
    let (above, below) = rect.split_top_bottom_at_y(rect.bottom() - 26.0);
    exhibit.thumbnail.paint(painter, above.shrink2(vec2(24.0, 8.0)).translate(vec2(-9.0, 4.0)));
    let font = FontId::proportional(13.0);
    let mut name = LayoutJob::simple_singleline(exhibit.name.clone(), font, palette.ink);
    name.wrap = TextWrapping::truncate_at_width(below.width() - 10.0);
    let name = painter.layout_job(name);
    painter.galley(below.center() - name.size() / 2.0 - vec2(0.0, 2.0), name, palette.ink);
}
