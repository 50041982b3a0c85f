//! What the lab says over the board: the outcome, offers to drop cells, hints and the status line.

use super::{Lab, board::Colours, explain, panel::Tab};
use crate::kit::{Button, Palette, Shell, icon, theme::bold, widgets};
use egui::{Align2, FontId, Painter, Rect, Ui, vec2};
use hravo_life::{
    Grid, OutcomeKind, Point, RuleSpec,
    play::{Clip, Event, Overflow, Refusal},
};
use hravo_support::{i18n::shortened, life::words, tr};

const LONGEST_NAME: usize = 40;

/// Something that is done only if the user agrees.
pub(super) enum Offer {
    /// To paste with this middle, without the cells that lie off the board.
    Paste(Refusal, Clip, Point),
    /// To change the board, without the cells that lie off the new one.
    Board(Refusal, RuleSpec),
    /// To take on the rule and board of what was pasted.
    Home(RuleSpec),
}

impl Lab {
    pub(super) fn take_news(&mut self, shell: &mut Shell) {
        self.has_stopped &= !self.player.is_busy();
        match self.player.take_event() {
            Some(Event::Outcome { outcome, paused }) => {
                self.has_stopped = paused;
                // Nobody who has left the view alone wants to lose sight of a ship.
                let flies = outcome.kind == OutcomeKind::Spaceship;
                self.lens.follows |=
                    flies && self.lens.is_fitted && self.player.grid() == Grid::PLANE;
            }
            Some(failure) => shell.warn(words::event(failure, shell.language)),
            None => {}
        }
    }

    pub(super) fn news(&mut self, ui: &Ui, shell: &mut Shell, rect: Rect) {
        let language = shell.language;
        if self.film.is_some() {
            self.film_card(ui, shell, rect);
        } else if let Some(offer) = self.offer.take() {
            self.make_offer(offer, ui, shell, rect);
        } else if let Some(outcome) = self.player.outcome() {
            let event = Event::Outcome { outcome, paused: self.has_stopped };
            let has_objects = outcome.kind == OutcomeKind::Settled;
            say(ui, rect, "outcome", &words::event(event, language), |ui| {
                let census = Button::new(icon::SEARCH, tr!(language, "window-life-what-is-left"));
                if has_objects && !self.is_census_shown() && census.clicked(ui) {
                    (self.tab, self.shows_panel) = (Tab::Census, true);
                    self.player.pause();
                }
            });
        }
    }

    fn make_offer(&mut self, offer: Offer, ui: &Ui, shell: &mut Shell, rect: Rect) {
        let language = shell.language;
        let (question, yes) = match &offer {
            Offer::Paste(refusal, ..) | Offer::Board(refusal, _) => {
                (words::refusal(refusal, language), tr!(language, "window-life-drop-them"))
            }
            Offer::Home(home) => {
                (words::made_for(*home, language), tr!(language, "window-life-use-rule"))
            }
        };
        let (mut agrees, mut declines) = (false, false);
        say(ui, rect, "offer", &question, |ui| {
            agrees = Button::new("", yes).primary().clicked(ui);
            declines = Button::icon(icon::CLOSE, tr!(language, "window-cancel")).clicked(ui);
        });
        match offer {
            _ if !agrees => self.offer = (!declines).then_some(offer),
            Offer::Paste(_, clip, middle) => {
                explain(shell, self.player.paste(&clip, middle, Overflow::Drop));
            }
            Offer::Board(_, spec) => self.set_rule_spec(spec, Overflow::Drop, shell),
            Offer::Home(home) => self.set_rule_spec(home, Overflow::Refuse, shell),
        }
    }

    /// The status line, and a first word for whoever has an empty board.
    pub(super) fn captions(&self, painter: &Painter, rect: Rect) {
        let (language, play) = (self.language, &self.player);
        let (palette, paper) = (Palette::of(painter.ctx()), Colours::of(painter.ctx()).paper);
        let caption = |place, anchor: Align2, text: String, size, width| {
            let text = painter.layout(text, FontId::proportional(size), palette.muted, width);
            let frame = anchor.anchor_size(place, text.size());
            painter.rect_filled(frame.expand2(vec2(7.0, 3.0)), 7, paper.gamma_multiply(0.9));
            painter.galley(frame.min, text, palette.muted);
        };
        if play.cells().is_empty() && play.generation() == 0 && !self.has_piece() {
            let (hint, width) = (tr!(language, "window-life-begin"), rect.width() - 150.0);
            caption(rect.center_top() + vec2(0.0, 24.0), Align2::CENTER_TOP, hint, 15.0, width);
        }

        let number = |number| words::short_number(number, 9, language);
        let mut parts = Vec::new();
        if self.hand.stamp.is_some() {
            parts.push(tr!(language, "window-life-click-to-place"));
        } else if let Some(area) = play.selection() {
            parts.push(format!("{} × {}", number(area.width), number(area.height)));
        } else {
            parts.extend(play.notes().name.iter().map(|name| shortened(name, LONGEST_NAME)));
            parts.push(shortened(&words::rule(play.rule()), LONGEST_NAME));
            parts.extend((play.grid() != Grid::PLANE).then(|| words::grid(play.grid(), language)));
        }
        parts.push(match self.lens.camera.cell_size() {
            size @ 1.0.. => format!("{size:.0}:1"),
            size => format!("1:{}", number(size.recip().round() as i128)),
        });
        parts.extend(
            self.hand.aim.map(|cell| format!("x {}  y {}", number(cell.x), number(cell.y))),
        );
        let place = rect.left_bottom() + vec2(19.0, if self.has_piece() { -62.0 } else { -15.0 });
        caption(place, Align2::LEFT_BOTTOM, parts.join("  ·  "), 13.0, rect.width() - 165.0);
    }
}

/// A sentence and its buttons, on a card between the two toolbars.
pub(super) fn say(ui: &Ui, over: Rect, name: &str, text: &str, buttons: impl FnOnce(&mut Ui)) {
    let (palette, room) = (Palette::of(ui), (over.width() - 330.0).max(150.0));
    let text = ui.painter().layout(text.into(), bold(14.5), palette.ink, room);
    widgets::floating(ui, name, over, Align2::CENTER_TOP, |ui| {
        ui.set_height(text.size().y.max(26.0) + 8.0);
        ui.add_space(10.0);
        ui.label(text);
        ui.add_space(8.0);
        buttons(ui);
    });
}
