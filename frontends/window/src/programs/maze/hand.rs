//! Editing the maze by pointer and by keys.

use super::board::{centre_of, marker_radius};
use crate::kit::{Canvas, Palette, View, keys};
use egui::{CursorIcon, Key, StrokeKind, Ui};
use hravo_history::History;
use hravo_maze::{Maze, Point};

/// Below so many points to a cell, nobody would see a wall come or go, and a drag pans instead.
pub(super) const SMALLEST_TO_DRAW: f64 = 1.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tool {
    #[default]
    Draw,
    Erase,
    Pan,
}

#[derive(Clone, Copy, PartialEq)]
enum Act {
    Build,
    Clear,
    MoveStart,
    MoveGoal,
}

impl Act {
    /// Does it along a line of cells, and tells whether that changed the maze.
    fn apply(self, maze: &mut Maze, from: Point, to: Point) -> bool {
        match self {
            Self::Build | Self::Clear => maze.set_wall_along(from, to, self == Self::Build),
            Self::MoveStart => maze.move_start(to),
            Self::MoveGoal => maze.move_goal(to),
        }
    }
}

/// All that is done between pressing the button and letting it go, which is one undo step.
#[derive(Clone, Copy)]
struct Stroke {
    act: Act,
    last: Point,
    has_changed: bool,
}

impl Stroke {
    fn new(act: Act, at: Point) -> Self {
        Self { act, last: at, has_changed: false }
    }

    fn extend(&mut self, to: Point, mazes: &mut History<Maze>) -> bool {
        let mut maze = mazes.current().clone();
        let changes = self.act.apply(&mut maze, std::mem::replace(&mut self.last, to), to);
        match (changes, self.has_changed) {
            (false, _) => {}
            (true, true) => *mazes.current_mut() = maze,
            (true, false) => mazes.commit(maze),
        }
        self.has_changed |= changes;
        changes
    }
}

#[derive(Default)]
pub(super) struct Hand {
    pub tool: Tool,
    stroke: Option<Stroke>,
    /// The cell that keys act on while the canvas has the focus.
    cursor: Option<Point>,
}

/// The cell of the maze that is nearest to a point of the model.
fn nearest_cell(maze: &Maze, point: kurbo::Point) -> Point {
    Point::new((point.x as u32).min(maze.width() - 1), (point.y as u32).min(maze.height() - 1))
}

fn cell_at(maze: &Maze, point: kurbo::Point) -> Option<Point> {
    Some(Point::new(point.x as u32, point.y as u32))
        .filter(|&cell| point.x.min(point.y) >= 0.0 && maze.contains(cell))
}

fn marker_at(maze: &Maze, point: kurbo::Point, scale: f64) -> Option<Act> {
    let reach = f64::from(marker_radius(scale)) / scale;
    let is_on =
        |cell| cell_at(maze, point) == Some(cell) || centre_of(cell).distance(point) <= reach;
    let markers = [(maze.start(), Act::MoveStart), (maze.goal(), Act::MoveGoal)];
    markers.into_iter().find(|&(cell, _)| is_on(cell)).map(|(_, act)| act)
}

impl Hand {
    pub fn let_go(&mut self) {
        self.stroke = None;
    }

    /// Takes this frame's input, and tells whether it changed the maze.
    pub fn edit(
        &mut self,
        ui: &Ui,
        canvas: &Canvas,
        view: &mut View,
        mazes: &mut History<Maze>,
    ) -> bool {
        self.follow_pointer(ui, canvas, view, mazes) | self.follow_keys(ui, canvas, view, mazes)
    }

    fn follow_pointer(
        &mut self,
        ui: &Ui,
        canvas: &Canvas,
        view: &mut View,
        mazes: &mut History<Maze>,
    ) -> bool {
        let (maze, scale) = (mazes.current(), canvas.camera.scale);
        if let Some(press) = canvas.press() {
            let builds = (self.tool == Tool::Draw) != ui.input(|input| input.modifiers.shift);
            let on_cell =
                cell_at(maze, press).map(|_| if builds { Act::Build } else { Act::Clear });
            let act =
                marker_at(maze, press, scale).or(on_cell.filter(|_| scale >= SMALLEST_TO_DRAW));
            self.stroke = act.map(|act| Stroke::new(act, nearest_cell(maze, press)));
        }
        let Some(pointer) = canvas.pointer() else { return false };
        if marker_at(maze, pointer, scale).is_some() {
            ui.set_cursor_icon(if self.stroke.is_some() {
                CursorIcon::Grabbing
            } else {
                CursorIcon::Grab
            });
        }
        let Some(mut stroke) = self.stroke else {
            if canvas.is_held() {
                view.pan(canvas.response.drag_delta());
            }
            return false;
        };
        // A stroke can start on a wall, but a mere click on one takes it away.
        if canvas.response.clicked()
            && stroke.act == Act::Build
            && !stroke.has_changed
            && maze.is_wall(stroke.last)
        {
            stroke.act = Act::Clear;
        }
        let changed = stroke.extend(nearest_cell(maze, pointer), mazes);
        self.stroke = canvas.is_held().then_some(stroke);
        changed
    }

    fn follow_keys(
        &mut self,
        ui: &Ui,
        canvas: &Canvas,
        view: &mut View,
        mazes: &mut History<Maze>,
    ) -> bool {
        if keys::pressed(ui, keys::plain(Key::K)) {
            canvas.response.request_focus();
        }
        if !canvas.response.has_focus() {
            return false;
        }
        let maze = mazes.current();
        let mut cursor = self.cursor.unwrap_or(maze.start());
        for step in &canvas.arrows {
            cursor = nearest_cell(maze, centre_of(cursor) + (f64::from(step.x), f64::from(step.y)));
            view.reveal(centre_of(cursor));
        }
        self.cursor = Some(cursor);
        let toggle = if maze.is_wall(cursor) { Act::Clear } else { Act::Build };
        let acts = [
            (Key::X, toggle),
            (Key::Enter, toggle),
            (Key::S, Act::MoveStart),
            (Key::C, Act::MoveGoal),
        ];
        let act = acts.into_iter().find(|&(key, _)| keys::pressed(ui, keys::plain(key)));
        act.is_some_and(|(_, act)| Stroke::new(act, cursor).extend(cursor, mazes))
    }

    /// Outlines the cells under the pointer and under the keys' cursor.
    pub fn paint(&self, canvas: &Canvas, maze: &Maze) {
        let pointed = canvas.pointer().and_then(|pointer| cell_at(maze, pointer));
        let cursor = self.cursor.filter(|_| canvas.response.has_focus());
        for cell in [pointed, cursor].into_iter().flatten() {
            let rect = canvas
                .camera
                .rect_to_screen(kurbo::Rect::from_center_size(centre_of(cell), (1.0, 1.0)));
            canvas.painter.rect_stroke(
                rect,
                3,
                (2.0, Palette::of(canvas.painter.ctx()).accent),
                StrokeKind::Outside,
            );
        }
    }
}
