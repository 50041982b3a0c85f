//! Drawing, selecting, moving and placing, by pointer and by keys.

use super::{
    Lab, explain,
    layer::{Inks, Layer},
    news::Offer,
};
use crate::kit::{Controls, Palette, Primary, Shell, Surface, keys};
use egui::{CursorIcon, Event, Key, Painter, Pos2, Rect, StrokeKind, Ui, Vec2};
use hravo_life::{
    self as life, Orientation, Point,
    play::{Clip, Overflow, Refusal},
};
use hravo_support::tr;

/// Below so many points to a cell, nobody can aim at one, and a drag pans instead of drawing.
const SMALLEST_TO_DRAW: f32 = 1.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tool {
    #[default]
    Draw,
    Erase,
    Select,
    Pan,
}

/// What the left button is doing.
#[derive(Clone, Copy)]
enum Grip {
    Stroke,
    /// From this corner.
    Selecting(Point),
    /// The selection, by this cell.
    Moving(Point),
}

#[derive(Default)]
pub(super) struct Hand {
    pub tool: Tool,
    grip: Option<Grip>,
    /// Cells that go with the pointer until they are put down.
    pub stamp: Option<Clip>,
    stamp_layer: Layer,
    /// The keyboard's cell and where its selection began. It stands in for the pointer until that moves.
    cursor: Option<(Point, Point)>,
    /// The cell under the pointer or the cursor.
    pub aim: Option<Point>,
}

impl Hand {
    pub fn let_go(&mut self) {
        *self = Self { tool: self.tool, ..Self::default() };
    }

    pub fn is_at_work(&self) -> bool {
        self.grip.is_some() || self.stamp.is_some()
    }
}

impl Lab {
    fn pans(&self) -> bool {
        let is_too_far = self.lens.cell_size() < SMALLEST_TO_DRAW;
        self.hand.stamp.is_some()
            || self.hand.tool == Tool::Pan
            || (self.hand.tool != Tool::Select && is_too_far)
    }

    pub(super) fn controls(&self) -> Controls {
        Controls {
            primary: if self.pans() { Primary::Pans } else { Primary::Edits },
            keeps_arrows: self.hand.stamp.is_some()
                || self.hand.cursor.is_some()
                || self.player.selection().is_some(),
            is_fitted: false,
            zoom_keys: [Key::OpenBracket, Key::CloseBracket],
        }
    }

    /// Where a stamp goes, which is the middle of the view while the pointer is elsewhere.
    fn target(&self) -> Point {
        self.hand.aim.unwrap_or(self.lens.camera.centre())
    }

    /// Takes up cells to place. On an empty board there is nothing to aim at, so they go there at once.
    pub(super) fn pick_up(&mut self, clip: Clip, shell: &mut Shell) {
        let area = clip.area_at(self.lens.camera.centre());
        let is_first = self.player.cells().is_empty();
        self.hand.let_go();
        self.hand.stamp = Some(clip);
        if is_first {
            self.put_down(self.player.grid().centre(), shell);
            self.player.select(None);
            self.lens.fit();
        } else if !self.lens.camera.visible().covers(area) {
            self.lens.show(area);
        }
    }

    pub(super) fn put_down(&mut self, middle: Point, shell: &mut Shell) {
        let Some(clip) = self.hand.stamp.take() else { return };
        self.hand.let_go();
        match self.player.paste(&clip, middle, Overflow::Refuse) {
            Err(refusal @ Refusal::OffBoard(_)) => {
                self.offer = Some(Offer::Paste(refusal, clip, middle));
            }
            pasted => {
                let home = explain(shell, pasted).and_then(|()| self.player.foreign_home(&clip));
                self.offer = home.map(Offer::Home);
            }
        }
    }

    /// Turns or mirrors the stamp, or else the selection.
    pub(super) fn orient(&mut self, orientation: Orientation, shell: &mut Shell) {
        match &mut self.hand.stamp {
            Some(clip) => *clip = clip.oriented(orientation),
            None => drop(explain(shell, self.player.orient_selection(orientation))),
        }
    }

    pub(super) fn take_tool(&mut self, tool: Tool) {
        self.hand.let_go();
        self.hand.tool = tool;
        // A drag inside a selection moves it.
        if tool == Tool::Draw {
            self.player.select(None);
        }
    }

    /// Puts away the stamp, or else the selection and the cursor.
    pub(super) fn cancel(&mut self) {
        if self.hand.stamp.is_none() {
            self.player.select(None);
        }
        self.player.end_stroke();
        self.hand.let_go();
    }

    /// The keys of the cursor and the stamp, which come before those of the buttons.
    pub(super) fn cursor_keys(&mut self, ui: &Ui, shell: &mut Shell) {
        let target = self.target();
        if self.hand.stamp.is_some() && keys::pressed(ui, keys::plain(Key::Enter)) {
            self.put_down(target, shell);
        }
        if keys::pressed(ui, keys::plain(Key::K)) {
            self.hand.cursor = self.hand.cursor.is_none().then_some((target, target));
        }
        if keys::pressed(ui, keys::plain(Key::C)) {
            self.hand.cursor.get_or_insert((target, target));
            explain(shell, self.player.toggle(target));
        }
    }

    /// Takes what the pointer and the arrows did on the board.
    pub(super) fn edit(&mut self, ui: &Ui, shell: &mut Shell, surface: &Surface) {
        let response = &surface.response;
        let moves = ui.input(|input| Vec::from_iter(input.events.iter().filter_map(moved_to)));
        if !moves.is_empty() {
            self.hand.cursor = None;
        }
        surface.arrows.iter().for_each(|&step| self.nudge(ui, step, shell));
        // A pattern that is dragged from the gallery is over the board without hovering on it.
        let over = ui.input(|input| input.pointer.latest_pos());
        let pointer =
            response.interact_pointer_pos().or(over.filter(|_| response.contains_pointer()));
        let pointed = pointer.map(|position| self.lens.cell_at(position));
        self.hand.aim = self.hand.cursor.map(|(cell, _)| cell).or(pointed);

        if self.pans() && response.clicked() {
            match pointed {
                Some(cell) if self.hand.stamp.is_some() => self.put_down(cell, shell),
                _ if self.hand.tool == Tool::Pan => {}
                _ => shell.tell(tr!(shell.language, "window-zoom-to-draw")),
            }
        } else if let Some(position) = surface.press().filter(|_| !self.pans()) {
            self.take_hold(self.lens.cell_at(position), shell);
        } else if matches!(self.hand.grip, Some(Grip::Stroke)) {
            // A quick curve is many moves in one frame.
            moves.into_iter().for_each(|position| self.drag(self.lens.cell_at(position), shell));
        }
        if let Some(cell) = pointed {
            self.drag(cell, shell);
        }
        if !surface.is_held()
            && let Some(grip) = self.hand.grip.take()
        {
            self.player.end_stroke();
            if matches!(grip, Grip::Selecting(_)) && response.clicked() {
                self.player.select(None);
            }
        }
        if let Some(cell) = pointed.filter(|_| response.hovered() && !response.dragged()) {
            ui.set_cursor_icon(match () {
                _ if self.hand.stamp.is_some() => CursorIcon::Copy,
                _ if self.pans() => CursorIcon::Grab,
                _ if self.would_move(cell) => CursorIcon::Move,
                _ => CursorIcon::Crosshair,
            });
        }
    }

    fn would_move(&self, cell: Point) -> bool {
        self.hand.tool != Tool::Erase
            && self.player.selection().is_some_and(|area| area.contains(cell))
    }

    fn take_hold(&mut self, cell: Point, shell: &mut Shell) {
        self.offer = None;
        self.hand.grip = Some(match self.hand.tool {
            _ if self.would_move(cell) => Grip::Moving(cell),
            Tool::Select => Grip::Selecting(cell),
            tool => {
                self.player.select(None);
                let alive = (tool == Tool::Erase).then_some(false);
                explain(shell, self.player.begin_stroke(cell, alive));
                Grip::Stroke
            }
        });
    }

    fn drag(&mut self, to: Point, shell: &mut Shell) {
        match self.hand.grip {
            Some(Grip::Stroke) => drop(explain(shell, self.player.extend_stroke(to))),
            Some(Grip::Selecting(corner)) => self.player.select_between(corner, to),
            Some(Grip::Moving(from)) if from != to => {
                let moved = explain(shell, self.player.move_selection(to - from));
                self.hand.grip = Some(Grip::Moving(moved.map_or(from, |()| to)));
            }
            _ => {}
        }
    }

    /// An arrow moves the cursor, which carries the stamp, or else the selection.
    fn nudge(&mut self, ui: &Ui, step: Vec2, shell: &mut Shell) {
        let step = Point::new(step.x as life::Coord, step.y as life::Coord);
        if self.hand.cursor.is_none() && self.hand.stamp.is_none() {
            if self.player.selection().is_some() {
                explain(shell, self.player.move_selection(step));
            } else {
                self.hand.cursor = Some((self.target(), self.target()));
            }
            return;
        }
        let (from, corner) = self.hand.cursor.unwrap_or((self.target(), self.target()));
        let (to, selects) = (from + step, ui.input(|input| input.modifiers.shift));
        self.hand.cursor = Some((to, if selects { corner } else { to }));
        if selects {
            self.player.select_between(corner, to);
        }
        self.lens.reveal(to);
    }

    pub(super) fn paint_hand(&mut self, painter: &Painter) {
        let (palette, target) = (Palette::of(painter.ctx()), self.target());
        let frame = |area, colour: egui::Color32| {
            let rect = self.lens.rect_of(area);
            let rect = rect.union(Rect::from_center_size(rect.center(), Vec2::splat(3.0)));
            painter.rect(rect, 2, colour.gamma_multiply(0.1), (1.5, colour), StrokeKind::Outside);
        };
        if let Some(clip) = &self.hand.stamp {
            let (area, blue) = (clip.area_at(target), palette.blue);
            let fits = self.player.grid().extent().covers(area);
            frame(area, if fits { blue } else { palette.coral });
            let inks = Inks { alive: blue, born: blue, died: blue, sparse: blue };
            let lens = self.lens.with_origin(area.corner());
            self.hand.stamp_layer.paint(painter, &lens, clip.cells(), None, inks);
            return;
        }
        if let Some(area) = self.player.selection() {
            frame(area, palette.blue);
        }
        let draws = matches!(self.hand.tool, Tool::Draw | Tool::Erase) && !self.pans();
        if let Some(cell) = self
            .hand
            .aim
            .filter(|&cell| (draws && !self.would_move(cell)) || self.hand.cursor.is_some())
        {
            frame(life::Rect::new(cell, 1, 1), palette.amber);
        }
    }
}

fn moved_to(event: &Event) -> Option<Pos2> {
    if let Event::PointerMoved(position) = event { Some(*position) } else { None }
}
