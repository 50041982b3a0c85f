//! Pan and zoom. Models are in `f64` with y pointing down, and one [`Camera`] maps them to the screen.

use super::{Controls, Gesture, Primary, Shell, Surface};
use egui::{Color32, Key, Margin, Pos2, Rect, Ui, Vec2, vec2};
use kurbo::Point;
use std::ops::{Deref, RangeInclusive};

/// The room that a fitted drawing leaves to the canvas's edges; below, the zoom buttons fit in it.
const MARGIN: Margin = Margin { left: 28, right: 28, top: 40, bottom: 60 };

/// The part of a model that a rectangle of the screen shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The rectangle on the screen.
    pub rect: Rect,
    /// The model's point in the middle of it.
    pub centre: Point,
    /// Screen points to one unit of the model.
    pub scale: f64,
}

impl Camera {
    /// Where a point of the model is on the screen.
    pub fn to_screen(&self, point: Point) -> Pos2 {
        let offset = (point - self.centre) * self.scale;
        self.rect.center() + vec2(offset.x as f32, offset.y as f32)
    }

    /// Where a rectangle of the model is on the screen.
    pub fn rect_to_screen(&self, rect: kurbo::Rect) -> Rect {
        let corners = [Point::new(rect.x0, rect.y0), Point::new(rect.x1, rect.y1)];
        Rect::from_points(&corners.map(|corner| self.to_screen(corner)))
    }

    /// The point of the model at a position on the screen.
    pub fn to_model(&self, position: Pos2) -> Point {
        self.centre + self.model_offset(position - self.rect.center())
    }

    /// All of the model that is in sight.
    pub fn visible(&self) -> kurbo::Rect {
        kurbo::Rect::from_points(self.to_model(self.rect.min), self.to_model(self.rect.max))
    }

    fn model_offset(&self, offset: Vec2) -> kurbo::Vec2 {
        kurbo::Vec2::new(offset.x.into(), offset.y.into()) / self.scale
    }
}

/// One frame's [`Surface`], with the model under it.
pub struct Canvas {
    surface: Surface,
    /// What it shows, after this frame's panning and zooming.
    pub camera: Camera,
}

impl Deref for Canvas {
    type Target = Surface;

    fn deref(&self) -> &Surface {
        &self.surface
    }
}

impl Canvas {
    /// The point of the model under the pointer, which may have left the canvas during a drag.
    pub fn pointer(&self) -> Option<Point> {
        let position = self.response.interact_pointer_pos().or(self.response.hover_pos());
        position.map(|position| self.camera.to_model(position))
    }

    /// The point of the model at which the left button went down, if it did in this frame.
    pub fn press(&self) -> Option<Point> {
        self.surface.press().map(|position| self.camera.to_model(position))
    }
}

/// A canvas that pans and zooms by wheel, touchpad, dragging, keys and buttons.
pub struct View {
    camera: Camera,
    scales: RangeInclusive<f64>,
    largest_fit: f64,
    is_fitted: bool,
}

impl View {
    /// Zooms within `scales`, in points to a unit, and by itself no closer than `largest_fit`.
    pub fn new(scales: RangeInclusive<f64>, largest_fit: f64) -> Self {
        let camera = Camera { rect: Rect::ZERO, centre: Point::ZERO, scale: largest_fit };
        Self { camera, scales, largest_fit, is_fitted: true }
    }

    /// What was shown last.
    pub fn camera(&self) -> Camera {
        self.camera
    }

    /// Keeps all of the content in sight from now on, until the user pans or zooms.
    pub fn fit(&mut self) {
        self.is_fitted = true;
    }

    /// Stays where it is from now on, however the content changes.
    pub fn hold(&mut self) {
        self.is_fitted = false;
    }

    /// Moves the model across the screen.
    pub fn pan(&mut self, by: Vec2) {
        if by != Vec2::ZERO {
            self.camera.centre -= self.camera.model_offset(by);
            self.hold();
        }
    }

    /// Pans as little as brings `point` into sight.
    pub fn reveal(&mut self, point: Point) {
        let position = self.camera.to_screen(point);
        self.pan(self.room().clamp(position) - position);
    }

    /// Zooms by `factor`, so that what is at `anchor` stays there.
    pub fn zoom(&mut self, factor: f64, anchor: Pos2) {
        if factor != 1.0 {
            let anchored = self.camera.to_model(anchor);
            self.set_scale(self.camera.scale * factor);
            self.camera.centre += anchored - self.camera.to_model(anchor);
            self.hold();
        }
    }

    fn room(&self) -> Rect {
        let room = self.camera.rect - MARGIN;
        Rect::from_center_size(room.center(), room.size().max(Vec2::splat(1.0)))
    }

    fn set_scale(&mut self, scale: f64) {
        self.camera.scale = scale.clamp(*self.scales.start(), *self.scales.end());
    }

    /// Takes the rest of `ui` as a canvas of this colour. `content` is what there is to fit.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        content: kurbo::Rect,
        primary: Primary,
        background: Color32,
    ) -> Canvas {
        let (is_fitted, zoom_keys) = (self.is_fitted, [Key::Minus, Key::Plus]);
        let controls = Controls { primary, keeps_arrows: false, is_fitted, zoom_keys };
        let surface = Surface::show(ui, shell, controls, background);
        let rect = surface.response.rect;
        self.camera.rect = rect;
        for &gesture in &surface.gestures {
            match gesture {
                Gesture::Pan(by) => self.pan(by),
                Gesture::Zoom { factor, anchor } => self.zoom(factor, anchor),
                Gesture::Fit => self.fit(),
            }
        }
        if self.is_fitted && content.is_finite() {
            let room = self.room();
            let across = f64::from(room.width()) / content.width();
            self.set_scale(
                across.min(f64::from(room.height()) / content.height()).min(self.largest_fit),
            );
            self.camera.centre =
                content.center() + self.camera.model_offset(rect.center() - room.center());
        }
        Canvas { surface, camera: self.camera }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use egui::pos2;

    #[test]
    fn zooming_keeps_the_anchor_in_place_far_from_the_origin_and_at_the_limits() {
        let mut view = View::new(1e-3..=64.0, 1.0);
        view.camera.rect = Rect::from_min_size(pos2(100.0, 50.0), vec2(800.0, 600.0));
        view.camera.centre = Point::new(4e12, -4e12);
        let anchor = pos2(250.0, 500.0);
        let anchored = view.camera.to_model(anchor);
        for (factor, scale) in [(8.0, 8.0), (1e9, 64.0), (1e-9, 1e-3)] {
            view.zoom(factor, anchor);
            assert_eq!(view.camera.scale, scale);
            assert!(view.camera.to_screen(anchored).distance(anchor) < 0.1);
        }
    }
}
