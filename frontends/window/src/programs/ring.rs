//! The turtle ring: drag the turtles, untangle their links, and let them chase each other.

mod art;
mod hand;
#[cfg(test)]
mod tests;

use super::turtles::{self, Plot};
use crate::kit::{
    Button, Document, Errand, Formats, Palette, Primary, Program, Screen, Shell, Undo, View, icon,
    keys, widgets,
};
use egui::{Key, Ui};
use hand::Grip;
use hravo_history::History;
use hravo_support::{
    i18n::{Language, number},
    message, tr, turtle,
};
use hravo_turtle::{
    Point,
    ring::{Chase, Crossing, FEWEST, FIELD, MOST, Ring},
};
use std::path::PathBuf;

const DEFAULT_TURTLES: usize = 10;
/// How many turtles all undo steps together may hold.
const UNDO_BUDGET: usize = 200_000;

pub(super) static PROGRAM: Program = Program {
    title: message!("window-ring-title"),
    blurb: message!("window-ring-blurb"),
    help: message!("window-ring-help"),
    picture: art::picture,
    claims: &[],
    create: |shell| {
        Box::new(TurtleRing::new(Ring::random(DEFAULT_TURTLES, &mut shell.random), false))
    },
};

/// The screen of the turtle ring.
pub struct TurtleRing {
    rings: History<Ring>,
    crossings: Vec<Crossing>,
    grip: Option<Grip>,
    /// The turtle that keys move while the canvas has the focus.
    chosen: usize,
    is_untangled: bool,
    chase: Option<Chase>,
    is_chasing: bool,
    plot: Plot,
    view: View,
    language: Language,
}

impl TurtleRing {
    /// Shows `ring`, and with `chase` sets its turtles off at once.
    pub fn new(ring: Ring, chase: bool) -> Self {
        Self {
            crossings: ring.crossings(),
            chase: chase.then(|| Chase::new(&ring)),
            rings: History::new(ring),
            grip: None,
            chosen: 0,
            is_untangled: false,
            is_chasing: chase,
            plot: Plot::default(),
            view: View::new(0.2..=20.0, 3.0),
            language: Language::default(),
        }
    }

    fn ring(&self) -> &Ring {
        self.rings.current()
    }

    /// Changes the ring, as one undo step.
    fn edit(&mut self, change: impl FnOnce(&mut Ring)) {
        let mut ring = self.ring().clone();
        change(&mut ring);
        if ring != *self.ring() {
            self.rings.commit(ring);
            self.rings.trim(UNDO_BUDGET, |ring| ring.members().len());
            self.take_stock();
        }
    }

    fn take_stock(&mut self) {
        self.crossings = self.ring().crossings();
        self.chosen = self.chosen.min(self.ring().members().len() - 1);
        (self.grip, self.chase, self.is_chasing, self.is_untangled) = (None, None, false, false);
    }

    fn move_turtle(&mut self, turtle: usize, target: Point, is_new_step: bool) {
        let was_tangled = self.is_untangled || !self.crossings.is_empty();
        if is_new_step {
            self.edit(|ring| ring.drag(turtle, target));
        } else {
            self.rings.current_mut().drag(turtle, target);
            self.take_stock();
        }
        self.is_untangled = was_tangled && self.crossings.is_empty();
    }

    fn shuffle(&mut self, shell: &mut Shell) {
        self.edit(|ring| *ring = Ring::random(ring.members().len(), &mut shell.random));
        self.view.fit();
    }

    fn add_somewhere(&mut self, shell: &mut Shell) {
        let place = Ring::random(FEWEST, &mut shell.random).members()[0].turtle().position;
        self.edit(|ring| _ = ring.add(place));
    }

    fn bar(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (language, is_narrow) = (shell.language, widgets::is_narrow(ui));
        let count = self.ring().members().len();
        widgets::figure(
            ui,
            &tr!(language, "window-ring-crossings"),
            &number(self.crossings.len(), language),
            76.0,
        );
        widgets::divider(ui);
        let chase = match self.is_chasing {
            true => Button::new(icon::PAUSE, tr!(language, "window-pause")),
            false => Button::new(icon::PLAY, tr!(language, "window-ring-chase")),
        };
        if chase.primary().width(120.0).key(keys::plain(Key::Space)).clicked(ui) {
            if self.chase.as_ref().is_none_or(Chase::is_over) {
                self.chase = Some(Chase::new(self.ring()));
                self.plot = Plot::default();
            }
            self.is_chasing = !self.is_chasing;
        }
        let back = Button::new(icon::STOP, tr!(language, "window-ring-back")).compact(is_narrow);
        if back.enabled(self.chase.is_some()).key(keys::plain(Key::R)).clicked(ui) {
            self.take_stock();
        }
        widgets::at_right(ui, |ui| {
            let name = tr!(language, "window-ring-turtles");
            if !is_narrow {
                ui.weak(&name);
            }
            match widgets::stepper(ui, language, &name, count, FEWEST..=MOST) {
                Some(wanted) if wanted > count => self.add_somewhere(shell),
                Some(_) => self.edit(|ring| _ = ring.remove(count - 1)),
                None => {}
            }
            let polygon = Button::new(icon::WAND, tr!(language, "window-ring-polygon"));
            if polygon.compact(is_narrow).key(keys::plain(Key::P)).clicked(ui) {
                self.edit(|ring| *ring = Ring::regular(count));
            }
            let shuffle = Button::new(icon::SHUFFLE, tr!(language, "window-ring-shuffle"));
            if shuffle.key(keys::plain(Key::N)).clicked(ui) {
                self.shuffle(shell);
            }
        });
    }
}

impl Screen for TurtleRing {
    fn program(&self) -> &'static Program {
        &PROGRAM
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.language = shell.language;
        if let Some(chase) = self.chase.as_mut().filter(|_| self.is_chasing) {
            chase.advance(shell.elapsed);
            self.is_chasing = !chase.is_over();
            ui.request_repaint();
        }
        let steps_before = (self.rings.undo_steps(), self.crossings.len());
        widgets::bottom_bar(ui, |ui| self.bar(ui, shell));
        let primary = if self.chase.is_some() { Primary::Pans } else { Primary::Edits };
        let canvas = self.view.show(
            ui,
            shell,
            turtles::bounds_to_model(FIELD),
            primary,
            Palette::of(ui).ground,
        );
        let mut highlighted = None;
        if self.chase.is_none() {
            self.follow_keys(ui, &canvas, shell);
            let chosen = canvas.response.has_focus().then_some(self.chosen);
            highlighted = self.follow_pointer(ui, &canvas).or(chosen);
        }
        self.paint(&canvas, highlighted);

        if self.is_untangled && self.grip.is_none() && self.chase.is_none() {
            let language = shell.language;
            let (title, detail) =
                (tr!(language, "window-ring-untangled"), tr!(language, "window-ring-no-crossings"));
            widgets::banner(ui, canvas.camera.rect, &title, &detail, |ui| {
                let harder = Button::new(icon::PLUS, tr!(language, "window-ring-harder")).primary();
                if harder.key(keys::plain(Key::Enter)).clicked(ui) {
                    self.edit(|ring| {
                        *ring = Ring::random(ring.members().len() + 2, &mut shell.random)
                    });
                }
            });
        }
        if steps_before != (self.rings.undo_steps(), self.crossings.len()) {
            ui.request_repaint();
        }
    }

    fn pause(&mut self) {
        self.is_chasing = false;
    }

    fn undoable(&mut self) -> Option<&mut dyn Undo> {
        Some(self)
    }

    fn document(&mut self) -> Option<&mut dyn Document> {
        Some(self)
    }
}

impl Undo for TurtleRing {
    fn can_undo(&self) -> bool {
        self.rings.can_undo()
    }

    fn can_redo(&self) -> bool {
        self.rings.can_redo()
    }

    fn undo(&mut self) {
        self.rings.undo();
        self.take_stock();
    }

    fn redo(&mut self) {
        self.rings.redo();
        self.take_stock();
    }
}

impl Document for TurtleRing {
    fn formats(&self) -> Formats {
        Formats {
            name: message!("window-ring-file"),
            open: &[],
            save: &[],
            export: &["svg", "png"],
        }
    }

    fn export(&self, path: PathBuf, language: Language) -> Errand {
        let draw = if self.chase.is_some() { Chase::drawing } else { Ring::drawing };
        let ring = self.ring().clone();
        Errand::plain(move || turtle::export(&draw(&ring), &path, turtle::DEFAULT_SIZE, language))
    }
}
