//! Pan and zoom. Models are in `f64` with y pointing down, and one [`Camera`] maps them to the screen.

use super::{Button, Palette, Shell, icon, keys, widgets};
use egui::{
    Align2, Color32, CursorIcon, Event, EventFilter, Id, Key, Margin, MouseWheelSource,
    MouseWheelUnit, Painter, PointerButton, Pos2, Rect, Response, Role, Sense, StrokeKind, Ui,
    Vec2, WidgetInfo, vec2,
};
use hravo_support::tr;
use kurbo::Point;
use std::ops::RangeInclusive;

/// The room that a fitted drawing leaves to the canvas's edges; below, the zoom buttons fit in it.
const MARGIN: Margin = Margin { left: 28, right: 28, top: 40, bottom: 60 };
const KEY_ZOOM: f64 = 1.5;
const WHEEL_ZOOM: f64 = 1.25;
const KEY_PAN: f32 = 60.0;

/// The id of the canvas. A screen has at most one.
pub(crate) fn canvas_id() -> Id {
    Id::unique("canvas")
}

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

/// What the left button does on a canvas. The right and middle ones always pan.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Primary {
    /// It pans, and so do the arrow keys.
    Pans,
    /// It is the screen's, and so are the arrow keys while the canvas has the focus.
    Edits,
}

/// One frame's drawing area.
pub struct Canvas {
    /// What the pointer did on it.
    pub response: Response,
    /// Paints on it, and nowhere else.
    pub painter: Painter,
    /// What it shows, after this frame's panning and zooming.
    pub camera: Camera,
    /// The arrow keys that are left to the screen; see [`Primary::Edits`].
    pub arrows: Vec<Vec2>,
}

impl Canvas {
    /// The point of the model under the pointer, which may have left the canvas during a drag.
    pub fn pointer(&self) -> Option<Point> {
        let position = self.response.interact_pointer_pos().or(self.response.hover_pos());
        position.map(|position| self.camera.to_model(position))
    }

    /// Where the left button went down on the canvas, if it did in this frame.
    pub fn press(&self) -> Option<Point> {
        let press = |event: &Event| match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                Some(pos)
            }
            _ => None,
        };
        let response = &self.response;
        let is_ours =
            response.is_pointer_button_down_on() || response.clicked() || response.drag_stopped();
        let position = response.ctx.input(|input| input.events.iter().find_map(press))?;
        is_ours.then(|| self.camera.to_model(position))
    }

    /// Whether the left button is still down after a press on the canvas.
    pub fn is_held(&self) -> bool {
        self.response.is_pointer_button_down_on()
            && self.response.ctx.input(|input| input.pointer.primary_down())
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
        let rect = ui.available_rect_before_wrap();
        let response = ui.interact(rect, canvas_id(), Sense::click_and_drag());
        let name = tr!(shell.language, "window-canvas");
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, &name));
        let painter = ui.painter_at(rect);
        painter.rect_filled(rect, 0, background);
        self.camera.rect = rect;

        self.follow_pointer(ui, &response, primary);
        self.zoom_buttons(ui, shell);
        let mut arrows = keys::arrows(ui);
        if primary == Primary::Pans || !response.has_focus() {
            arrows.drain(..).for_each(|step| self.pan(-step * KEY_PAN));
        }
        let painter = if response.has_focus() {
            let filter = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                ..Default::default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
            painter.rect_stroke(rect, 0, (2.0, Palette::of(ui).accent), StrokeKind::Inside);
            painter.with_clip_rect(rect.shrink(2.0))
        } else {
            painter
        };

        if self.is_fitted && content.is_finite() {
            let room = self.room();
            let across = f64::from(room.width()) / content.width();
            self.set_scale(
                across.min(f64::from(room.height()) / content.height()).min(self.largest_fit),
            );
            self.camera.centre =
                content.center() + self.camera.model_offset(rect.center() - room.center());
        }
        Canvas { response, painter, camera: self.camera, arrows }
    }

    fn follow_pointer(&mut self, ui: &Ui, response: &Response, primary: Primary) {
        let is_editing = primary == Primary::Edits && response.dragged_by(PointerButton::Primary);
        if response.dragged() && !is_editing {
            self.pan(response.drag_delta());
            ui.set_cursor_icon(CursorIcon::Grabbing);
        }
        let Some(pointer) = response.hover_pos() else { return };
        let (events, pinch) = ui.input(|input| (input.events.clone(), input.zoom_delta()));
        // egui turns a pinch, and any scrolling with Ctrl, into this factor.
        self.zoom(pinch.into(), pointer);
        for event in events {
            let Event::MouseWheel { unit, delta, source, modifiers, .. } = event else { continue };
            let is_touchpad =
                matches!(source, MouseWheelSource::Trackpad | MouseWheelSource::Momentum);
            match unit {
                _ if modifiers.command => {}
                MouseWheelUnit::Point => self.pan(delta),
                _ if is_touchpad || delta.x != 0.0 => self.pan(delta * KEY_PAN),
                _ => self.zoom(WHEEL_ZOOM.powf(delta.y.into()), pointer),
            }
        }
    }

    fn zoom_buttons(&mut self, ui: &Ui, shell: &Shell) {
        let (language, rect) = (shell.language, self.camera.rect);
        widgets::floating(ui, "zoom", rect, Align2::RIGHT_BOTTOM, |ui| {
            let out = Button::icon(icon::MINUS, tr!(language, "window-zoom-out"));
            if out.key(keys::plain(Key::Minus)).clicked(ui) {
                self.zoom(1.0 / KEY_ZOOM, rect.center());
            }
            let closer = Button::icon(icon::PLUS, tr!(language, "window-zoom-in"));
            if closer.key(keys::plain(Key::Plus)).clicked(ui)
                | keys::pressed(ui, keys::plain(Key::Equals))
            {
                self.zoom(KEY_ZOOM, rect.center());
            }
            let fit = Button::icon(icon::FIT, tr!(language, "window-fit")).selected(self.is_fitted);
            if fit.key(keys::plain(Key::F)).clicked(ui) {
                self.fit();
            }
        });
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
