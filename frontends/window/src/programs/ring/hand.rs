//! Moving, adding and removing turtles, by pointer and by keys.

use super::TurtleRing;
use crate::{
    kit::{Canvas, Shell, keys},
    programs::turtles,
};
use egui::{CursorIcon, Key, Ui};
use hravo_turtle::Point;

/// How far an arrow key moves a turtle.
pub(super) const NUDGE: f64 = 15.0;

/// A turtle in the pointer's grip.
#[derive(Clone, Copy)]
pub(super) struct Grip {
    turtle: usize,
    /// From the pointer to the turtle.
    offset: Point,
    has_moved: bool,
}

impl TurtleRing {
    /// Drags, adds and removes turtles, and gives the one under the pointer.
    pub(super) fn follow_pointer(&mut self, ui: &Ui, canvas: &Canvas) -> Option<usize> {
        let reach = (self.ring().figure_size() * 0.55).max(10.0 / canvas.camera.scale);
        if let Some(press) = canvas.press().map(turtles::to_plane) {
            self.grip = self.ring().member_at(press, reach).map(|turtle| {
                let offset = self.ring().members()[turtle].turtle().position - press;
                Grip { turtle, offset, has_moved: false }
            });
        }
        let pointer = canvas.pointer().map(turtles::to_plane);
        let gripped = self.grip.map(|grip| grip.turtle);
        if let (Some(grip), Some(pointer)) = (self.grip, pointer) {
            if canvas.response.dragged() || canvas.response.drag_stopped() {
                self.move_turtle(grip.turtle, pointer + grip.offset, !grip.has_moved);
                (self.grip, self.chosen) = (Some(Grip { has_moved: true, ..grip }), grip.turtle);
            }
        } else if canvas.is_held() {
            self.view.pan(canvas.response.drag_delta());
        }
        self.grip = self.grip.filter(|_| canvas.is_held());

        let pointed = gripped.or(self.ring().member_at(pointer?, reach));
        match pointed {
            Some(turtle) if canvas.response.secondary_clicked() => {
                self.edit(|ring| _ = ring.remove(turtle))
            }
            Some(_) => ui.set_cursor_icon(if self.grip.is_some() {
                CursorIcon::Grabbing
            } else {
                CursorIcon::Grab
            }),
            None if canvas.response.double_clicked() => {
                self.edit(|ring| _ = pointer.map(|place| ring.add(place)))
            }
            None => {}
        }
        pointed
    }

    pub(super) fn follow_keys(&mut self, ui: &Ui, canvas: &Canvas, shell: &mut Shell) {
        let has_focus = canvas.response.has_focus();
        if keys::pressed(ui, keys::plain(Key::T)) {
            self.chosen = (self.chosen + usize::from(has_focus)) % self.ring().members().len();
            canvas.response.request_focus();
        }
        if keys::pressed(ui, keys::plain(Key::A)) {
            self.add_somewhere(shell);
        }
        let chosen = self.chosen;
        if has_focus && keys::pressed(ui, keys::plain(Key::Delete)) {
            self.edit(|ring| _ = ring.remove(chosen));
        }
        for step in &canvas.arrows {
            let step = Point::new(step.x.into(), (-step.y).into()) * NUDGE;
            self.move_turtle(
                self.chosen,
                self.ring().members()[self.chosen].turtle().position + step,
                true,
            );
        }
    }
}
