//! The mouse.

use super::{Life, view::Glyphs};
use ratatui::{
    crossterm::event::{MouseButton, MouseEvent, MouseEventKind},
    layout::Position,
};

/// What a button that is held does.
#[derive(Clone, Copy)]
pub enum Drag {
    /// It draws or selects.
    Cursor,
    /// It pulls the board along, and was last here.
    Board(Position),
}

impl Life {
    pub(super) fn point(&mut self, event: MouseEvent) {
        let place = Position::new(event.column, event.row);
        let is_on_board = self.view.screen().contains(place);
        match (event.kind, self.drag) {
            (MouseEventKind::Down(button), _) if is_on_board => {
                self.notice = None;
                // Many terminals keep a click with Ctrl or Alt for themselves.
                let selects = self.is_marking || !event.modifiers.is_empty();
                self.release();
                self.view.point_at(place);
                self.drag = self.press(button, selects, place);
            }
            (MouseEventKind::Drag(_), Some(Drag::Cursor)) => {
                self.view.point_at(place);
                self.follow_cursor();
            }
            (MouseEventKind::Drag(_), Some(Drag::Board(last))) => {
                let back = |from: u16, to: u16| i32::from(from) - i32::from(to);
                self.view.pan(back(last.x, place.x), back(last.y, place.y));
                self.drag = Some(Drag::Board(place));
            }
            (MouseEventKind::Up(_), _) => self.release(),
            (MouseEventKind::Moved, _) if self.hand.is_some() => self.view.point_at(place),
            (MouseEventKind::ScrollUp | MouseEventKind::ScrollDown, None) => {
                self.view.point_at(place);
                self.view.zoom(if event.kind == MouseEventKind::ScrollUp { 1 } else { -1 });
            }
            (MouseEventKind::ScrollLeft, None) => self.view.pan(-2, 0),
            (MouseEventKind::ScrollRight, None) => self.view.pan(2, 0),
            _ => {}
        }
    }

    fn press(&mut self, button: MouseButton, selects: bool, place: Position) -> Option<Drag> {
        match button {
            MouseButton::Left if self.hand.is_some() => {
                self.put_down();
                return None;
            }
            MouseButton::Left if selects => {
                self.anchor = Some(self.view.cursor());
                self.follow_cursor();
            }
            MouseButton::Left if self.view.glyphs() != Glyphs::Braille => self.lower_pen(None),
            _ => return Some(Drag::Board(place)),
        }
        Some(Drag::Cursor)
    }

    fn release(&mut self) {
        self.player.end_stroke();
        (self.drag, self.anchor, self.is_marking) = (None, None, false);
    }
}
