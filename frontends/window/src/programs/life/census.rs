//! The objects on the board, listed with pictures. A click finds one.

use super::{
    Lab,
    layer::{Likeness, likeness},
    lens::Lens,
    thumbnail::Thumbnail,
};
use crate::kit::{
    Job, Palette,
    theme::{RADIUS, bold},
    widgets,
};
use egui::{
    Align2, CursorIcon, FontId, Painter, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};
use hravo_life::{
    Generation, Grid, Halt, OutcomeKind, Rule, Simulation,
    census::{Census, Entry},
    play::{Event, Play},
};
use hravo_support::{i18n::Language, life::words, tr};

const ROW_HEIGHT: f32 = 50.0;
/// The cells shown on each side of an object that was found.
const SURROUNDINGS: i128 = 24;
const MOST_MARKS: usize = 2000;

/// All that a census depends on.
type Subject = (Likeness, Generation, Rule, Grid);
type Rows = Result<Vec<(Entry, Thumbnail)>, Halt>;

fn subject(play: &Play) -> Subject {
    (likeness(play.cells()), play.generation(), play.rule(), play.grid())
}

#[derive(Default)]
pub(super) struct List {
    subject: Option<Subject>,
    coming: Option<Job<Rows>>,
    rows: Option<Rows>,
    /// The row that was clicked, and which of its objects is shown.
    found: Option<(usize, usize)>,
}

impl Lab {
    pub(super) fn census(&mut self, ui: &mut Ui) {
        let (language, list, subject) = (self.language, &mut self.census, subject(&self.player));
        if list.subject != Some(subject) {
            *list = List::default();
        }
        if list.subject.is_none() && !self.player.is_busy() && !self.player.is_drawing() {
            let (pattern, settings) = (self.player.pattern(), self.settings);
            list.subject = Some(subject);
            list.coming = Some(Job::start(ui, move |is_abandoned| {
                let simulation = Simulation::new(&pattern, settings);
                let mut entries = Census::take(&simulation, &mut |_| !is_abandoned())?.entries;
                // An object that a joined edge cuts in two is a poor first example.
                for entry in &mut entries {
                    entry.places.sort_by_key(|&place| !pattern.grid.extent().covers(place));
                }
                let thumbnails =
                    Vec::from_iter(entries.iter().map(|one| Thumbnail::of(&one.picture)));
                Ok(entries.into_iter().zip(thumbnails).collect())
            }));
        }
        list.rows = Job::finish(&mut list.coming).or(list.rows.take());
        let rows = match &list.rows {
            Some(Ok(rows)) if !rows.is_empty() => rows,
            none => {
                ui.weak(match none {
                    Some(Ok(_)) => tr!(language, "window-life-census-empty"),
                    Some(Err(Halt::Failed(why))) => words::event(Event::Failed(*why), language),
                    _ if self.player.is_running() => tr!(language, "window-life-census-running"),
                    _ => tr!(language, "window-life-census-counting"),
                });
                return;
            }
        };
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, (entry, thumbnail)) in rows.iter().enumerate() {
            let shown = list.found.filter(|&(row, _)| row == index).map(|(_, nth)| nth);
            if row(ui, language, entry, thumbnail, shown).clicked() && !entry.places.is_empty() {
                let nth = shown.map_or(0, |nth| (nth + 1) % entry.places.len());
                list.found = Some((index, nth));
                self.lens.show(entry.places[nth].grown(SURROUNDINGS));
                self.lens.follows = false;
            }
        }
    }
}

impl List {
    /// Outlines the objects of the row that was clicked.
    pub fn mark(&self, painter: &Painter, lens: &Lens) {
        let (Some(Ok(rows)), Some((row, shown))) = (&self.rows, self.found) else { return };
        let (amber, seen) = (Palette::of(painter.ctx()).amber, lens.camera.visible());
        let places = rows[row].0.places.iter().enumerate();
        let in_sight = places.filter(|(_, place)| place.intersection(seen).is_some());
        for (nth, &place) in in_sight.take(MOST_MARKS) {
            let (width, wash) = if nth == shown { (2.5, 0.18) } else { (1.0, 0.0) };
            let rect = lens.rect_of(place).expand(3.0 + lens.cell_size() / 3.0);
            painter.rect(rect, 6, amber.gamma_multiply(wash), (width, amber), StrokeKind::Outside);
        }
    }
}

fn row(
    ui: &mut Ui,
    language: Language,
    entry: &Entry,
    thumbnail: &Thumbnail,
    shown: Option<usize>,
) -> Response {
    let size = vec2(ui.available_width(), ROW_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let name = match entry.kind {
        Some(_) => entry.name.unwrap_or(&entry.code).to_owned(),
        None => tr!(language, "window-life-unclassified"),
    };
    let count = words::number(entry.places.len(), language);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{name}: {count}")));
    widgets::focus_ring(ui, &response, RADIUS);
    if !ui.is_rect_visible(rect) {
        return response;
    }

    let (palette, painter) = (Palette::of(ui), ui.painter());
    if shown.is_some() || response.hovered() {
        let colour = if shown.is_some() { palette.amber } else { palette.muted };
        painter.rect_filled(rect, RADIUS, palette.tint(colour));
    }
    let picture = Rect::from_min_size(rect.min, Vec2::splat(ROW_HEIGHT)).shrink(4.0);
    painter.rect_filled(picture, 7, palette.ground);
    thumbnail.paint(painter, picture.shrink(6.0));
    let count = shown.map_or(count.clone(), |nth| format!("{} / {count}", nth + 1));
    let end = rect.right_center() - vec2(8.0, 0.0);
    let count = painter.text(end, Align2::RIGHT_CENTER, count, bold(15.0), palette.ink);

    let period = words::number(entry.period, language);
    let kind = match entry.kind {
        Some(OutcomeKind::Oscillator) => tr!(language, "window-life-oscillator", period = period),
        Some(OutcomeKind::Spaceship) => tr!(language, "window-life-spaceship", period = period),
        Some(_) => tr!(language, "window-life-still"),
        None => tr!(language, "window-life-unsettled"),
    };
    let words = painter.with_clip_rect(rect.with_max_x(count.left() - 6.0));
    let start = picture.right_center() + vec2(10.0, 1.0);
    words.text(start, Align2::LEFT_BOTTOM, name, bold(14.0), palette.ink);
    words.text(start, Align2::LEFT_TOP, kind, FontId::proportional(12.5), palette.muted);
    widgets::tip(response.on_hover_cursor(CursorIcon::PointingHand), entry.code.clone())
}
