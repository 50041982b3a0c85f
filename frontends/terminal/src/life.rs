//! Life in the terminal.

mod bars;
mod board;
mod commands;
mod dialogs;
mod files;
mod keys;
mod pointer;
mod prompt;
mod view;

use crate::{
    console::{Console, Flow, Screen, Waker},
    widgets::ACCENT,
};
use anyhow::{Context, Result};
use dialogs::Dialog;
use hravo_life::{
    Pattern, Point, Settings,
    play::{Clip, Event, Refusal, Speed},
};
use hravo_support::{
    i18n::Language,
    input::TextOptions,
    life::{player::Player, words},
    random::Generator,
    tr,
};
use pointer::Drag;
use ratatui::{
    Frame,
    crossterm::event::{KeyEvent, MouseEvent},
    layout::{Constraint, Layout, Size},
    style::Color,
};
use std::{path::PathBuf, time::Duration};
use view::View;

/// The colour of refusals and failures.
const TROUBLE: Color = Color::Indexed(210);

/// What the screen starts with.
pub struct Start {
    /// The pattern.
    pub pattern: Pattern,
    /// The file that it came from, if any.
    pub file: Option<PathBuf>,
    /// How to compute.
    pub settings: Settings,
    /// How to read further files.
    pub text: TextOptions,
    /// For random fills.
    pub random: Generator,
}

/// Plays on the whole terminal until the user quits.
pub fn play(start: Start, language: Language) -> Result<()> {
    let console = Console::find().with_context(|| tr!(language, "terminal-needed-by-life"))?;
    let mut life = Life::new(start, language, console.waker());
    console.run(&mut life, language)
}

struct Life {
    player: Player,
    language: Language,
    view: View,
    dialog: Option<Dialog>,
    /// Shown under the board until the next key.
    notice: Option<(String, Color)>,
    /// The corner where a selection began, while it is being stretched.
    anchor: Option<Point>,
    /// Whether plain arrows stretch it too, for terminals that do not report Shift.
    is_marking: bool,
    drag: Option<Drag>,
    clipboard: Option<Clip>,
    /// Cells that follow the cursor until they are put down.
    hand: Option<Clip>,
    /// The speed to return to from full speed.
    cruising_speed: Speed,
    density: String,
    random: Generator,
    file: Option<PathBuf>,
    /// Whether this screen wrote that file, and so may write it again without asking.
    owns_file: bool,
    text: TextOptions,
    waker: Waker,
    is_done: bool,
}

impl Life {
    fn new(start: Start, language: Language, waker: Waker) -> Self {
        let player = Player::new(start.pattern, start.settings);
        let for_player = waker.clone();
        player.wake_with(move || for_player.wake());
        let welcome = player.cells().is_empty().then(|| tr!(language, "life-terminal-welcome"));
        Self {
            player,
            language,
            view: View::default(),
            dialog: None,
            notice: welcome.map(|text| (text, ACCENT)),
            anchor: None,
            is_marking: false,
            drag: None,
            clipboard: None,
            hand: None,
            cruising_speed: Speed::default(),
            density: "30%".into(),
            random: start.random,
            file: start.file,
            owns_file: false,
            text: start.text,
            waker,
            is_done: false,
        }
    }

    fn tell(&mut self, text: String) {
        self.notice = Some((text, ACCENT));
    }

    fn complain(&mut self, text: String) {
        self.notice = Some((text, TROUBLE));
    }

    /// Says why an edit was refused, if it was.
    fn check<T>(&mut self, edit: Result<T, Refusal>) -> Option<T> {
        edit.inspect_err(|refusal| self.complain(words::refusal(refusal, self.language))).ok()
    }

    /// Passes on what the input has asked for, and takes up the model's news.
    fn settle(&mut self) -> Flow {
        self.player.send();
        match self.player.take_event() {
            Some(event @ Event::Failed(_)) => self.complain(words::event(event, self.language)),
            Some(event) => self.tell(words::event(event, self.language)),
            None => {}
        }
        if self.is_done { Flow::Quit } else { Flow::Continue }
    }
}

impl Screen for Life {
    const MOUSE: bool = true;
    const SMALLEST: Size = Size::new(24, 8);

    fn draw(&mut self, frame: &mut Frame) {
        let line = Constraint::Length(1);
        let rows = Layout::vertical([line, Constraint::Fill(1), line, line]);
        let [title, board, figures, keys] = rows.areas(frame.area());
        self.view.arrange(board, &self.player);
        let hand = self.hand.as_ref().map(|clip| clip.cells_at(self.view.cursor()));
        board::draw(&self.view, &self.player, hand.as_ref(), frame.buffer_mut());
        self.draw_bars(frame, [title, figures, keys]);
        self.draw_notice(frame, board);
        match &mut self.dialog {
            Some(dialog) => dialog.draw(frame, self.language),
            None => board::place_caret(&self.view, frame),
        }
    }

    fn key(&mut self, key: KeyEvent) -> Flow {
        self.notice = None;
        match (self.dialog.take(), keys::command(key)) {
            (Some(dialog), _) => self.answer(dialog, key),
            (None, Some(command)) => self.obey(command),
            (None, None) => {}
        }
        self.settle()
    }

    fn interrupt(&mut self) -> Flow {
        self.dialog = None;
        self.obey(keys::Command::Quit);
        self.settle()
    }

    fn mouse(&mut self, event: MouseEvent) {
        if self.dialog.is_none() {
            self.point(event);
            self.settle();
        }
    }

    fn paste(&mut self, text: &str) {
        match &mut self.dialog {
            Some(Dialog::Prompt(prompt)) => prompt.type_in(text),
            Some(_) => {}
            None => match Clip::from_text(text) {
                Ok(clip) => self.take_in_hand(clip),
                Err(error) => self.complain(words::read_error(&error, self.language)),
            },
        }
    }

    fn advance(&mut self, _elapsed: Duration) {
        self.player.receive();
        self.finish_file_work();
        self.settle();
    }

    fn is_done(&self) -> bool {
        self.is_done
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use hravo_support::random::generator;
    use rand::{RngExt, seq::IndexedRandom};
    use ratatui::{
        Terminal,
        backend::TestBackend,
        crossterm::event::{
            KeyCode::*, KeyModifiers, MouseButton as Button, MouseEventKind as Mouse,
        },
    };

    #[test]
    fn any_input_at_any_size_and_zoom_keeps_the_cursor_on_the_board() {
        let (random, text) = (&mut generator(Some(1)), TextOptions::default());
        let (pattern, settings) = (Pattern::default(), Settings::default());
        let start = Start { pattern, file: None, settings, text, random: generator(Some(2)) };
        let mut life = Life::new(start, Language::Czech, Waker::unheard());
        // Files are left alone: no key here opens, saves or says yes.
        let letters = " devVcxp<>mMCuUnbrzzzzZZZfFlRSE?19".chars().map(Char);
        let keys = [Left, Right, Up, Down, Home, PageUp, Enter, Tab, Esc, Esc, Delete];
        let keys = Vec::from_iter(letters.chain(keys));
        let clicks = [
            Mouse::Down(Button::Left),
            Mouse::Down(Button::Right),
            Mouse::Drag(Button::Left),
            Mouse::Up(Button::Left),
        ];
        for round in 0..30 {
            let (width, height) = (random.random_range(24..44), random.random_range(8..16));
            let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
            for _ in 0..60 {
                terminal.draw(|frame| life.draw(frame)).unwrap();
                assert!(life.view.screen().contains(life.view.cursor_position()));
                let (column, row) = (random.random_range(0..50), random.random_range(0..20));
                let (kind, modifiers) = (*clicks.choose(random).unwrap(), KeyModifiers::NONE);
                life.mouse(MouseEvent { kind, column, row, modifiers });
                life.key((*keys.choose(random).unwrap()).into());
            }
            if round == 24 {
                (0..130).for_each(|_| life.view.zoom(-1));
            }
        }
    }
}
