//! What each command asks of the model or the view.

use super::{
    Life,
    dialogs::{Change, Dialog, Next},
    keys::Command,
    view::Glyphs,
};
use crate::help::Help;
use hravo_life::{
    Point,
    play::{Clip, Overflow, Speed},
};
use hravo_support::{life::words, tr};

impl Life {
    pub(super) fn obey(&mut self, command: Command) {
        let (language, was_drawing) = (self.language, self.player.is_drawing());
        if !matches!(command, Command::Move(_) | Command::Stretch(_) | Command::Zoom(_)) {
            self.player.end_stroke();
        }
        let was_marking = self.is_marking;
        if !matches!(
            command,
            Command::Move(_) | Command::Stretch(_) | Command::Page(_) | Command::Zoom(_)
        ) {
            (self.anchor, self.is_marking) = (None, false);
        }
        let player = &mut self.player;
        match command {
            Command::Move(way) => self.move_cursor(way, self.is_marking),
            Command::Stretch(way) => self.move_cursor(way, true),
            Command::Page(way) => {
                self.view.page(way);
                self.move_cursor(Point::ORIGIN, self.is_marking);
            }
            Command::Zoom(steps) => self.view.zoom(steps),
            Command::Fit => self.view.fit(player),
            Command::Follow => self.view.follows ^= true,

            Command::Place | Command::Pen { .. } if was_drawing => {}
            Command::Place if self.hand.is_some() => self.put_down(),
            Command::Place => self.dab(None),
            Command::Pen { alive } => self.lower_pen(Some(alive)),
            Command::Erase if player.selection().is_none() => self.dab(Some(false)),
            Command::Erase => _ = player.cut(),
            Command::Mark if was_marking => {}
            Command::Mark => {
                self.is_marking = true;
                self.move_cursor(Point::ORIGIN, true);
            }
            Command::SelectAll => player.select_all(),
            Command::Copy | Command::Cut => {
                let clip = if command == Command::Cut { player.cut() } else { player.copy() };
                if let Some(clip) = self.check(clip) {
                    self.clipboard = Some(clip);
                    self.player.select(None);
                    self.tell(tr!(language, "life-terminal-copied"));
                }
            }
            Command::Paste => match self.clipboard.clone() {
                Some(clip) => self.take_in_hand(clip),
                None => self.complain(tr!(language, "life-terminal-nothing-copied")),
            },
            Command::Orient(orientation) => match &mut self.hand {
                Some(clip) => *clip = clip.oriented(orientation),
                None => {
                    let turned = player.orient_selection(orientation);
                    self.check(turned);
                }
            },
            Command::Clear => player.clear(),
            Command::Undo => _ = player.undo(),
            Command::Redo => _ = player.redo(),

            Command::Run if self.hand.is_some() => self.put_down(),
            Command::Run => player.toggle_running(),
            Command::Step => player.step(),
            Command::Leap => player.leap(),
            Command::StepBack => {
                if !player.step_back() {
                    self.tell(tr!(language, "life-timeline-start"));
                }
            }
            Command::Reset => player.reset(),
            Command::Faster | Command::Slower | Command::FullSpeed => self.change_speed(command),
            Command::AutomaticPause => {
                let pauses = !player.pauses_at_outcome();
                player.set_pauses_at_outcome(pauses);
                self.tell(match pauses {
                    true => tr!(language, "life-terminal-will-stop"),
                    false => tr!(language, "life-terminal-will-not-stop"),
                });
            }

            Command::Ask(purpose) => self.ask(purpose, Next::Stay),
            Command::Cancel if self.hand.is_some() => self.hand = None,
            Command::Cancel => player.select(None),
            Command::Help => self.dialog = Some(Dialog::Help(Help::default())),
            Command::Quit => self.leave(Next::Quit),
        }
    }

    fn move_cursor(&mut self, way: Point, selects: bool) {
        self.anchor = selects.then(|| self.anchor.unwrap_or(self.view.cursor()));
        self.view.move_cursor(way);
        self.follow_cursor();
    }

    /// Brings the stroke or the selection that is being made to the cursor.
    pub(super) fn follow_cursor(&mut self) {
        let cursor = self.view.cursor();
        if let Some(anchor) = self.anchor {
            self.player.select_between(anchor, cursor);
        }
        let drawn = self.player.extend_stroke(cursor);
        self.check(drawn);
    }

    pub(super) fn lower_pen(&mut self, alive: Option<bool>) {
        if self.view.glyphs() == Glyphs::Braille {
            return self.complain(tr!(self.language, "life-terminal-zoom-in"));
        }
        self.view.follows = false;
        let drawn = self.player.begin_stroke(self.view.cursor(), alive);
        self.check(drawn);
    }

    fn dab(&mut self, alive: Option<bool>) {
        self.lower_pen(alive);
        self.player.end_stroke();
    }

    pub(super) fn take_in_hand(&mut self, clip: Clip) {
        if let Some(home) = self.player.foreign_home(&clip) {
            self.tell(words::made_for(home, self.language));
        }
        self.player.select(None);
        self.hand = Some(clip);
    }

    pub(super) fn put_down(&mut self) {
        self.change(Change::Paste, Overflow::Refuse);
    }

    fn change_speed(&mut self, command: Command) {
        let speed = self.player.speed();
        let speed = match command {
            Command::Faster => speed.faster(),
            Command::Slower => speed.slower(),
            _ if speed == Speed::FULL => self.cruising_speed,
            _ => {
                self.cruising_speed = speed;
                Speed::FULL
            }
        };
        self.player.set_speed(speed);
    }
}
