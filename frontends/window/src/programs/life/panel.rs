//! The panel beside the board: the statistics with their chart, and four tabs.

use super::{Lab, chart};
use crate::kit::{Button, Palette, Shell, keys, theme::bold, widgets};
use egui::{Frame, Key, Margin, Panel, RichText, ScrollArea, Sense, Sides, Ui, vec2};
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
                            widgets::tip(ui.label(value.font(bold(14.0))), number(digits, language))
                        },
                    );
                }
            });
        }

        let height = if ui.content_rect().height() < 600.0 { 30.0 } else { 76.0 };
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        chart::paint(&ui.painter_at(rect), rect, self.player.chart());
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
        if widgets::tip(switch, tr!(language, "window-life-auto-pause-tip")).changed() {
            self.player.set_pauses_at_outcome(pauses);
        }
    }
}
