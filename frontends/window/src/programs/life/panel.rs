//! The panel beside the board: the statistics with their chart, and four tabs.

use super::Lab;
use crate::kit::{Button, Palette, Shell, keys, theme::bold, widgets};
use egui::{
    Color32, Frame, Key, Margin, Mesh, Painter, Panel, Pos2, Rect, RichText, ScrollArea, Sense,
    Sides, Ui, pos2, vec2,
};
use hravo_life::play::Sample;
use hravo_support::{
    life::words::{number, short_number},
    message, tr,
};

const WIDTH: f32 = 292.0;
/// The most digits of a large figure, and of one that has a line to itself.
const FIGURE_DIGITS: usize = 7;
const LINE_DIGITS: usize = 19;

#[derive(Clone, Copy, PartialEq, Debug, Hash)]
pub(super) enum Tab {
    Patterns,
    Rules,
    Census,
    Notes,
}

impl Lab {
    pub(super) fn panel(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let frame = Frame::new().fill(Palette::of(ui).surface);
        let padded =
            |top| Frame::new().inner_margin(Margin { left: 16, right: 16, top, bottom: 4 });
        Panel::left("side").frame(frame).exact_size(WIDTH).resizable(false).show(ui, |ui| {
            padded(12).show(ui, |ui| {
                self.statistics(ui);
                self.tabs(ui);
            });
            ui.add_space(-6.0);
            ScrollArea::vertical().id_salt(self.tab).auto_shrink(false).show(ui, |ui| {
                padded(4).show(ui, |ui| match self.tab {
                    Tab::Patterns => self.gallery(ui, shell),
                    Tab::Rules => self.rule_editor(ui, shell),
                    Tab::Census => self.census(ui),
                    Tab::Notes => self.notes.show(ui, shell.language, &self.player),
                });
            });
        });
    }

    pub(super) fn is_census_shown(&self) -> bool {
        self.shows_panel && self.tab == Tab::Census
    }

    fn tabs(&mut self, ui: &mut Ui) {
        let tabs = [
            (Tab::Patterns, message!("window-life-patterns"), Key::O),
            (Tab::Rules, message!("window-life-rule"), Key::U),
            (Tab::Census, message!("window-life-census"), Key::N),
            (Tab::Notes, message!("window-life-notes"), Key::I),
        ];
        let tabs = tabs.map(|(tab, name, key)| {
            (tab, Button::new("", tr!(self.language, name)).quiet().key(keys::plain(key)))
        });
        widgets::tabs(ui, &mut self.tab, tabs);
    }

    fn statistics(&mut self, ui: &mut Ui) {
        let (language, palette, now) = (self.language, Palette::of(ui), self.player.now());
        let figures = [
            (tr!(language, "life-generation"), now.generation.to_string()),
            (tr!(language, "life-population"), now.population.to_string()),
        ];
        if figures.iter().all(|(_, digits)| digits.len() <= FIGURE_DIGITS) {
            ui.horizontal(|ui| {
                let width = widgets::share(ui, 2);
                for (name, digits) in figures {
                    widgets::figure(ui, &name, &number(digits, language), width);
                }
            });
        } else {
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for (name, digits) in figures {
                    let value = RichText::new(short_number(&digits, LINE_DIGITS, language));
                    Sides::new().height(21.0).show(
                        ui,
                        |ui| ui.label(RichText::new(name).size(12.5).weak()),
                        |ui| {
                            ui.label(value.font(bold(14.0))).on_hover_text(number(digits, language))
                        },
                    );
                }
            });
        }

        let height = if ui.content_rect().height() < 600.0 { 30.0 } else { 76.0 };
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let past = self.player.chart().partition_point(|past| past.generation <= now.generation);
        chart(&ui.painter_at(rect), rect, &self.player.chart()[..past]);
        ui.add_space(-4.0);
        let changes = now.changes.as_ref();
        let changes = [
            (message!("life-births"), changes.map(|changes| &changes.births), palette.accent),
            (message!("life-deaths"), changes.map(|changes| &changes.deaths), palette.coral),
        ];
        ui.columns(2, |columns| {
            for (ui, (name, count, colour)) in columns.iter_mut().zip(changes) {
                let count = count.map_or("–".into(), |count| short_number(count, 6, language));
                let text = RichText::new(format!("{} {count}", tr!(language, name)));
                ui.add(egui::Label::new(text.font(bold(13.0)).color(colour)).truncate());
            }
        });
        let mut pauses = self.player.pauses_at_outcome();
        let switch = ui.checkbox(&mut pauses, tr!(language, "window-life-auto-pause"));
        if switch.on_hover_text(tr!(language, "window-life-auto-pause-tip")).changed() {
            self.player.set_pauses_at_outcome(pauses);
        }
    }
}

/// The population over the whole run, and below it the births and deaths on a scale of their own.
fn chart(painter: &Painter, rect: Rect, samples: &[Sample]) {
    let palette = Palette::of(painter.ctx());
    painter.rect_filled(rect, 8, palette.ground);
    let [first, .., last] = samples else { return };
    let plot = rect.shrink(6.0);
    let peak = |of: fn(&Sample) -> f64| samples.iter().map(of).fold(1.0, f64::max);
    let span = (last.generation - first.generation) as f64;
    let curve = |samples: &[Sample], of: fn(&Sample) -> f64, top: f64| {
        let place = |sample: &Sample| {
            let along = (sample.generation - first.generation) as f64 / span;
            plot.lerp_inside(vec2(along as f32, 1.0 - (of(sample) / top) as f32))
        };
        let mut points = Vec::from_iter(samples.iter().map(place));
        points.dedup_by(|later, earlier| later.x - earlier.x < 1.0);
        points
    };
    let population = curve(samples, |sample| sample.population, peak(|sample| sample.population));
    painter.add(area_under(&population, plot.bottom(), palette.blue));
    // No step leads to the first generation, or to an edit.
    let steps = Vec::from_iter(samples.iter().copied().filter(|one| one.births + one.deaths > 0.0));
    let top = 2.2 * peak(|sample| sample.births.max(sample.deaths));
    painter.line(curve(&steps, |sample| sample.deaths, top), (1.0, palette.coral));
    painter.line(curve(&steps, |sample| sample.births, top), (1.0, palette.accent));
    painter.line(population, (1.5, palette.blue));
}

fn area_under(curve: &[Pos2], bottom: f32, colour: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    for &point in curve {
        mesh.colored_vertex(point, colour.gamma_multiply(0.25));
        mesh.colored_vertex(pos2(point.x, bottom), colour.gamma_multiply(0.02));
    }
    (2..mesh.vertices.len() as u32).for_each(|last| mesh.add_triangle(last - 2, last - 1, last));
    mesh
}
