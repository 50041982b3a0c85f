//! The model's exact camera, laid on a rectangle of the screen and steered by the user.

use crate::kit::{Gesture, Shell, Surface};
use egui::{Pos2, Rect, Ui, Vec2, vec2};
use hravo_life::{
    self as life, Generation, Point,
    play::{Camera, Play},
};

/// Fitting makes a cell at most 2 to this power points wide.
const CLOSEST_FIT: f64 = 4.4;
/// What fitting leaves free for the toolbars, across and down.
const FIT_MARGINS: Vec2 = vec2(130.0, 90.0);
/// A board up to this size is shown whole, however few cells it has.
const SMALL_BOARD: life::Coord = 400;
/// The time in which a zoom covers about two thirds of its way.
const GLIDE_SECONDS: f64 = 0.045;
/// Places are kept this near to the screen, where `f32` is still exact to a pixel.
const FAR_OFF: f64 = 100_000.0;

pub(super) struct Lens {
    pub camera: Camera,
    rect: Rect,
    /// The doublings that a zoom has still to make, and the place that stays put meanwhile.
    glide: Option<(f64, Pos2)>,
    wants_fit: bool,
    /// Whether the user has left the view as it was fitted.
    pub is_fitted: bool,
    pub follows: bool,
    followed: Generation,
}

impl Default for Lens {
    fn default() -> Self {
        Self {
            camera: Camera::new([1.0; 2], 4.0),
            rect: Rect::ZERO,
            glide: None,
            wants_fit: true,
            is_fitted: true,
            follows: false,
            followed: 0,
        }
    }
}

fn pair(vector: Vec2) -> [f64; 2] {
    [vector.x.into(), vector.y.into()]
}

impl Lens {
    pub fn rect(&self) -> Rect {
        self.rect
    }

    /// How many points wide a cell is.
    pub fn cell_size(&self) -> f32 {
        self.camera.cell_size() as f32
    }

    pub fn cell_at(&self, position: Pos2) -> Point {
        self.camera.cell_at(pair(position - self.rect.min))
    }

    /// Where the top-left corner of a cell is.
    pub fn place_of(&self, cell: Point) -> Pos2 {
        let [x, y] = self.camera.place_of(cell).map(|along| along.clamp(-FAR_OFF, FAR_OFF) as f32);
        self.rect.min + vec2(x, y)
    }

    pub fn rect_of(&self, area: life::Rect) -> Rect {
        Rect::from_min_max(self.place_of(area.corner()), self.place_of(area.end()))
    }

    /// The lens through which cells look as if their origin were at `origin`. Moving a large
    /// pattern there would take much of a frame.
    pub fn with_origin(&self, origin: Point) -> Self {
        Self { camera: self.camera.translated(-origin), ..*self }
    }

    /// Shows the whole pattern from the next frame on.
    pub fn fit(&mut self) {
        self.wants_fit = true;
    }

    /// Shows all of `area`, as large as is comfortable.
    pub fn show(&mut self, area: life::Rect) {
        let size = self.rect.size();
        self.camera.resize(pair((size - FIT_MARGINS).max(size / 2.0)));
        self.camera.fit(area, CLOSEST_FIT);
        self.camera.resize(pair(size));
        (self.glide, self.is_fitted) = (None, false);
    }

    /// Pans as little as brings `cell` into sight.
    pub fn reveal(&mut self, cell: Point) {
        let position = self.place_of(cell);
        self.camera.pan(pair(position - self.rect.shrink2(FIT_MARGINS / 2.0).clamp(position)));
    }

    /// Takes this frame's gestures. It follows the pattern unless that `is_held` by the user.
    pub fn steer(&mut self, ui: &Ui, shell: &Shell, surface: &Surface, play: &Play, is_held: bool) {
        self.wants_fit |= self.rect == Rect::ZERO;
        self.rect = surface.response.rect;
        self.camera.resize(pair(self.rect.size()));
        for &gesture in &surface.gestures {
            match gesture {
                Gesture::Pan(by) => {
                    self.camera.pan(pair(-by));
                    (self.is_fitted, self.follows) = (false, false);
                }
                Gesture::Zoom { factor, anchor } => {
                    let left = self.glide.map_or(0.0, |(steps, _)| steps);
                    self.glide = Some((left + self.steps_for(factor), anchor));
                    self.is_fitted = false;
                }
                Gesture::Fit => self.fit(),
            }
        }
        if let Some((steps, anchor)) = self.glide {
            let share = 1.0 - (-shell.elapsed.as_secs_f64() / GLIDE_SECONDS).exp();
            let step = if steps.abs() < 0.01 { steps } else { steps * share };
            self.camera.zoom_by(step, pair(anchor - self.rect.min));
            self.glide = (step != steps).then_some((steps - step, anchor));
            self.follows &= play.subject().is_none_or(|all| self.camera.visible().covers(all));
            ui.request_repaint();
        }
        if std::mem::take(&mut self.wants_fit) {
            let board = play.grid().board().filter(|all| all.width.max(all.height) <= SMALL_BOARD);
            self.show(board.or(play.subject()).unwrap_or(play.grid().centred(48, 32)));
            self.is_fitted = true;
        }
        let has_moved = std::mem::replace(&mut self.followed, play.generation()) != self.followed;
        if let Some(area) = play.cells().bounds().filter(|_| self.follows && has_moved && !is_held)
        {
            self.camera.follow(area);
        }
    }

    /// Far out there may be a hundred doublings to go, so each gesture counts for more.
    fn steps_for(&self, factor: f64) -> f64 {
        factor.log2() * (1.0 - self.camera.zoom() / 6.0).clamp(1.0, 6.0)
    }
}
