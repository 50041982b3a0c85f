//! Robinson in the terminal: its keys, bars and notices.

mod board;
mod looks;

use crate::{
    console::{Console, Flow, Screen},
    help::Help,
    widgets::{self, ACCENT, CHROME, Panel, key},
};
use anyhow::{Context, Result};
use board::View;
use hravo_robinson::{Direction, Game, Move, Phase, Surface};
use hravo_support::{
    i18n::Language,
    robinson::{self as words, Notice},
    tr,
};
use ratatui::{
    Frame,
    crossterm::event::{KeyCode, KeyEvent},
    layout::{Constraint, Flex, Layout, Margin, Rect, Size},
    style::{Styled, Stylize},
    text::{Line, Text},
    widgets::Block,
};
use std::time::Duration;

/// Characters move by whole cells, so more frames than this would show nothing new.
const FRAME: Duration = Duration::from_millis(50);

/// Plays the game on the whole terminal until the player quits.
pub fn play(game: Game, language: Language) -> Result<()> {
    let console = Console::find().with_context(|| tr!(language, "terminal-needed-by-robinson"))?;
    console.run(&mut Robinson { game, language, view: View::default(), help: None }, language)
}

struct Robinson {
    game: Game,
    language: Language,
    view: View,
    help: Option<Help>,
}

impl Screen for Robinson {
    const SMALLEST: Size = Size::new(16, 5);

    fn draw(&mut self, frame: &mut Frame) {
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)];
        let [top, middle, bottom] = Layout::vertical(rows).areas(frame.area());
        let robinson = self.view.draw(&self.game, middle, frame.buffer_mut());
        for bar in [top, bottom] {
            frame.render_widget(Block::new().style(CHROME), bar);
        }
        self.draw_status(frame, top.inner(Margin::new(1, 0)));
        self.draw_keys(frame, bottom.inner(Margin::new(1, 0)));
        if let Some(help) = &mut self.help {
            draw_help(help, frame, self.language);
        } else if let Some(notice) = words::notice(&self.game, self.language) {
            self.draw_notice(notice, frame, middle, robinson);
        }
    }

    fn key(&mut self, key: KeyEvent) -> Flow {
        let code = match key.code {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            code => code,
        };
        if matches!(code, KeyCode::Esc | KeyCode::Char('q')) {
            return Flow::Quit;
        }
        if let Some(help) = self.help.take() {
            self.help = help.after(key);
            return Flow::Continue;
        }
        self.game.apply(match code {
            KeyCode::Up | KeyCode::Char('w') => Move::Hop(Direction::Up),
            KeyCode::Down | KeyCode::Char('s') => Move::Hop(Direction::Down),
            KeyCode::Left | KeyCode::Char('a') => Move::Hop(Direction::Left),
            KeyCode::Right | KeyCode::Char('d') => Move::Hop(Direction::Right),
            KeyCode::Char('p' | ' ') => Move::TogglePause,
            KeyCode::Char('r') => Move::Restart,
            KeyCode::Enter => Move::Proceed,
            KeyCode::Char('?' | 'h') | KeyCode::F(1) => {
                self.help = Some(Help::default());
                Move::Pause
            }
            _ => return Flow::Continue,
        });
        Flow::Continue
    }

    fn advance(&mut self, elapsed: Duration) {
        self.game.advance(elapsed);
    }

    fn next_frame(&self) -> Option<Duration> {
        self.game.is_moving().then_some(FRAME)
    }

    fn hidden(&mut self) {
        self.game.apply(Move::Pause);
    }
}

impl Robinson {
    fn draw_status(&self, frame: &mut Frame, area: Rect) {
        let (language, round) = (self.language, self.game.round());
        let mut title = Line::from(key(match self.game.level() {
            Some(level) => words::level_title(level, language),
            None => tr!(language, "robinson-name"),
        }));
        if let number @ 2.. = self.game.attempt() {
            title.push_span(format!(" · {}", tr!(language, "robinson-attempt", number = number)));
        }
        let mut status = Line::from(format!(" {}", words::score(round.score(), language)));
        // He can hide the whole of a small field, so the island under him is shown here too.
        let here = round.player().position();
        if let Surface::Sinking { .. } = round.surface(here) {
            status.spans.insert(0, looks::ground(round, here).sample());
        }
        let columns = [Constraint::Fill(1), Constraint::Length(status.width() as u16)];
        let [left, right] = Layout::horizontal(columns).areas(area);
        frame.render_widget(title, left);
        frame.render_widget(status, right);
    }

    fn draw_keys(&self, frame: &mut Frame, area: Rect) {
        let language = self.language;
        let keys = [
            ("←↑↓→", tr!(language, "robinson-hop")),
            ("Esc", tr!(language, "common-quit")),
            ("?", tr!(language, "common-help")),
            ("P", tr!(language, "common-pause")),
            ("R", tr!(language, "robinson-restart")),
        ];
        frame.render_widget(widgets::hints(&keys, area.width).centered(), area);
    }

    /// Draws it in the half of the area where Robinson is not.
    fn draw_notice(&self, notice: Notice, frame: &mut Frame, area: Rect, robinson: Rect) {
        let colour = match self.game.phase() {
            Phase::Won | Phase::Completed => looks::JOY,
            Phase::Lost(_) => looks::DANGER,
            Phase::Playing | Phase::Paused => ACCENT,
        };
        let mut text = Text::from(notice.title.fg(colour).bold()).centered();
        text.extend(notice.details);
        let footer = vec![key(" Enter"), format!(" {} ", notice.proceed).set_style(CHROME)].into();
        let is_low = robinson.top() + robinson.bottom() > area.top() + area.bottom();
        let place = if is_low { Flex::Start } else { Flex::End };
        let area = area.inner(Margin::new(0, area.height / 8));
        Panel { text, colour, title: Line::default(), footer, place }.draw(frame, area, 0);
    }
}

fn draw_help(help: &mut Help, frame: &mut Frame, language: Language) {
    let legend = looks::legend().map(|(sample, meaning)| (sample, tr!(language, meaning)));
    let keys = [
        (key("←↑↓→ WASD"), tr!(language, "robinson-hop")),
        (key(format!("P {}", tr!(language, "terminal-space"))), tr!(language, "common-pause")),
        (key("R"), tr!(language, "robinson-restart")),
        (key("Enter"), tr!(language, "robinson-proceed")),
        (key("Esc Q"), tr!(language, "common-quit")),
    ];
    help.draw(frame, language, tr!(language, "robinson-rules"), &[&legend, &keys]);
}

#[cfg(test)]
mod tests {
    use super::*;
    use hravo_robinson::Level;
    use hravo_support::random::generator;
    use ratatui::{Terminal, backend::TestBackend};

    #[test]
    fn the_smallest_terminal_shows_the_notices_and_all_of_the_help() {
        let game = Game::from_level(Level::FIRST, &mut generator(Some(1)));
        let mut screen =
            Robinson { game, language: Language::English, view: View::default(), help: None };
        let Size { width, height } = Robinson::SMALLEST;
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let mut after = |keys: &[KeyCode]| {
            for &code in keys {
                screen.key(code.into());
                terminal.draw(|frame| screen.draw(frame)).unwrap();
            }
            terminal.backend().to_string()
        };
        assert!(after(&[KeyCode::Char('p')]).contains("Paused"));
        assert!(after(&[KeyCode::Enter, KeyCode::Up]).contains("The sharks"));
        assert!(after(&[KeyCode::F(1)]).contains("Hop from"));
        assert!(after(&[KeyCode::PageDown; 9]).contains("Quit"));
    }
}
