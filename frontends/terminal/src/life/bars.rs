//! The lines above and below the board.

use super::{
    Life,
    board::{BORN, DEAD},
};
use crate::widgets::{self, ACCENT, CHROME, key};
use hravo_life::play::{Rate, Sample};
use hravo_support::{i18n::shortened, life::words, tr};
use ratatui::{
    Frame,
    layout::{Constraint, Layout, Margin, Rect},
    style::{Color, Stylize},
    text::{Line, Span},
    widgets::{Block, Clear, Paragraph, Wrap},
};

const CHART: Color = Color::Indexed(74);
/// A longer number is rounded, so that the bar holds them all.
const MOST_DIGITS: usize = 10;

impl Life {
    pub(super) fn draw_bars(&self, frame: &mut Frame, bars: [Rect; 3]) {
        for bar in bars {
            frame.render_widget(Block::new().style(CHROME), bar);
        }
        let [title, figures, keys] = bars.map(|bar| bar.inner(Margin::new(1, 0)));
        let state = self.state();
        let [left, right] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(state.width() as u16)])
                .spacing(2)
                .areas(title);
        frame.render_widget(self.title(left.width), left);
        frame.render_widget(state, right);
        self.draw_figures(frame, figures);
        frame.render_widget(widgets::hints(&self.hints(), keys.width).centered(), keys);
    }

    /// The pattern's name, rule and board. The name gives way to the others, up to a point.
    fn title(&self, width: u16) -> Line<'static> {
        let (language, player) = (self.language, &self.player);
        let file =
            self.file.as_ref().and_then(|file| Some(file.file_name()?.display().to_string()));
        let name = file.or(player.notes().name.clone());
        let name = name.unwrap_or_else(|| tr!(language, "life-untitled"));
        let rest =
            format!(" · {} · {}", words::rule(player.rule()), words::grid(player.grid(), language));
        let room = usize::from(width).saturating_sub(rest.chars().count() + 1).max(12);
        let mark = if player.has_unsaved_edits() { "*" } else { "" };
        Line::from(vec![key(shortened(&name, room) + mark), rest.into()])
    }

    fn state(&self) -> Line<'static> {
        let (language, player) = (self.language, &self.player);
        let mut line = Line::default();
        if self.view.follows {
            line.push_span(format!("{} · ", tr!(language, "life-terminal-following")));
        }
        if let scale @ 1.. = self.view.viewport().scale {
            let cells = if scale > 12 { format!("2^{scale}") } else { (1 << scale).to_string() };
            line.push_span(format!("1:{cells} · "));
        }
        let speed =
            match (player.destination(), player.speed().rate(), player.generations_per_second()) {
                (Some(target), ..) if target > player.generation() + 1 => {
                    format!("→ {}", words::short_number(target, MOST_DIGITS, language))
                }
                (_, Rate::Full, Some(rate)) => {
                    let count = words::short_number(rate.round(), 7, language);
                    tr!(language, "life-per-second", count = count)
                }
                _ => words::speed(player.speed(), language),
            };
        line.push_span(match player.is_running() {
            true => format!("▶ {speed}").fg(BORN),
            false => format!("‖ {speed}").into(),
        });
        line
    }

    fn draw_figures(&self, frame: &mut Frame, area: Rect) {
        let (language, now) = (self.language, self.player.now());
        let number =
            |count: &dyn std::fmt::Display| words::short_number(count, MOST_DIGITS, language);
        let [born, dead] = match &now.changes {
            Some(changes) => [number(&changes.births), number(&changes.deaths)],
            None => ["·".into(), "·".into()],
        };
        let labels = [
            tr!(language, "life-generation"),
            tr!(language, "life-population"),
            tr!(language, "life-births"),
            tr!(language, "life-deaths"),
        ];
        let values = [
            number(&now.generation).bold(),
            number(&now.population).bold(),
            born.fg(BORN),
            dead.fg(DEAD),
        ];
        let line = |labels: [String; 4]| {
            let pairs = labels.into_iter().zip(values.clone());
            Line::from_iter(
                pairs.flat_map(|(label, value)| [label.into(), value, Span::from("  ")]),
            )
        };
        let [generation, population, births, deaths] = labels.map(|label| label + " ");
        let initial = |label: &str| label.chars().take(1).chain([' ']).collect();
        let briefest = line([initial(&generation), initial(&population), "+".into(), "−".into()]);
        let wordings = [
            line([generation.clone(), population.clone(), births, deaths]),
            line([generation, population, "+".into(), "−".into()]),
        ];
        let leaves_room =
            |line: &Line| line.width() + usize::from(area.width / 6) <= area.width.into();
        let figures = wordings.into_iter().find(leaves_room).unwrap_or(briefest);
        // The chart's edge moves in steps, so that it does not twitch with every digit.
        let used = (figures.width().next_multiple_of(4) as u16).max(area.width / 2);
        let [left, right] =
            Layout::horizontal([Constraint::Length(used), Constraint::Fill(1)]).areas(area);
        frame.render_widget(figures, left);
        let past = self.player.chart();
        let recent = &past[past.len().saturating_sub(right.width.into())..];
        frame.render_widget(Line::from(sparkline(recent)).fg(CHART).right_aligned(), right);
    }

    fn hints(&self) -> Vec<(String, String)> {
        let (language, player) = (self.language, &self.player);
        let space = tr!(language, "terminal-space");
        let mut keys = if self.hand.is_some() {
            vec![
                (&*space, tr!(language, "life-terminal-put-down")),
                ("Esc", tr!(language, "life-terminal-cancel")),
                ("< >", tr!(language, "life-terminal-turn")),
                ("m M", tr!(language, "life-terminal-mirror")),
            ]
        } else if player.is_drawing() && self.drag.is_none() {
            vec![
                ("←↑↓→", tr!(language, "life-terminal-draw")),
                (&space, tr!(language, "life-terminal-lift-pen")),
            ]
        } else if player.selection().is_some() {
            vec![
                ("Esc", tr!(language, "life-terminal-cancel")),
                ("c", tr!(language, "life-terminal-copy")),
                ("x", tr!(language, "life-terminal-cut")),
                ("< >", tr!(language, "life-terminal-turn")),
                ("m M", tr!(language, "life-terminal-mirror")),
                ("%", tr!(language, "life-terminal-fill")),
            ]
        } else {
            let run = if player.is_under_way() {
                tr!(language, "common-pause")
            } else {
                tr!(language, "life-terminal-run")
            };
            vec![
                ("Enter", run),
                ("q", tr!(language, "common-quit")),
                (&space, tr!(language, "life-terminal-cell")),
                ("n", tr!(language, "life-terminal-step")),
                ("l", tr!(language, "life-terminal-patterns")),
                ("+ -", tr!(language, "life-terminal-speed")),
                ("z Z", tr!(language, "life-terminal-zoom")),
                ("f", tr!(language, "life-terminal-fit")),
                ("r", tr!(language, "life-terminal-reset")),
                ("s", tr!(language, "life-terminal-save")),
                ("o", tr!(language, "life-terminal-open")),
            ]
        };
        keys.insert(1, ("?", tr!(language, "common-help")));
        keys.into_iter().map(|(name, action)| (name.into(), action)).collect()
    }

    /// Draws the latest notice, or else the outcome, over the board's edge that is further from the cursor.
    pub(super) fn draw_notice(&self, frame: &mut Frame, board: Rect) {
        let outcome = || Some((words::outcome(self.player.outcome()?, self.language), ACCENT));
        let Some((text, colour)) = self.notice.clone().or_else(outcome) else { return };
        let width =
            (Span::from(&text).width().min(usize::from(board.width)) as u16).saturating_add(2);
        let notice =
            Paragraph::new(text).wrap(Wrap { trim: true }).centered().style(CHROME.fg(colour));
        let height = widgets::wrapped_rows(&notice, width.min(board.width)).min(board.height);
        let low = board.bottom() - height;
        let y = if self.view.cursor_position().y >= low { board.y } else { low };
        let area = Rect { y, height, ..board }.centered_horizontally(Constraint::Length(width));
        frame.render_widget(Clear, area);
        frame.render_widget(notice, area);
    }
}

/// The populations as bars, from the least among them to the greatest.
fn sparkline(samples: &[Sample]) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let populations = samples.iter().map(|sample| sample.population);
    let least = populations.clone().fold(f64::INFINITY, f64::min);
    let range = populations.clone().fold(least + 1.0, f64::max) - least;
    populations.map(|count| BARS[((count - least) / range * 7.0).round() as usize]).collect()
}
