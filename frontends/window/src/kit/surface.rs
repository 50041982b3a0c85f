//! A drawing area, which turns the wheel, the touchpad, drags, keys and its buttons into gestures.

use super::{Button, Palette, Shell, icon, keys, widgets};
use egui::{
    Align2, Color32, CursorIcon, Event, EventFilter, Id, Key, MouseWheelSource, MouseWheelUnit,
    Painter, PointerButton, Pos2, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo,
};
use hravo_support::tr;

const KEY_ZOOM: f64 = 1.5;
const WHEEL_ZOOM: f64 = 1.25;
const KEY_PAN: f32 = 60.0;

/// The id of the canvas. A screen has at most one.
pub(crate) fn canvas_id() -> Id {
    Id::unique("canvas")
}

/// The keys that zoom out and in, if the screen has a canvas.
pub(crate) fn zoom_keys(ui: &Ui) -> Option<[Key; 2]> {
    ui.read_response(canvas_id())?;
    ui.data(|data| data.get_temp(canvas_id()))
}

/// What the left button does on a canvas. The right and middle ones always pan.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Primary {
    /// It pans, and so do the arrow keys.
    Pans,
    /// It is the screen's, and so are the arrow keys while the canvas has the focus.
    Edits,
}

/// How a [`Surface`] is steered.
#[derive(Clone, Copy)]
pub struct Controls {
    /// What the left button does.
    pub primary: Primary,
    /// Whether the arrow keys are the screen's even while the canvas has no focus.
    pub keeps_arrows: bool,
    /// Whether the button that shows everything is lit.
    pub is_fitted: bool,
    /// The keys that zoom out and in.
    pub zoom_keys: [Key; 2],
}

/// What the user asks of a camera.
#[derive(Clone, Copy)]
pub enum Gesture {
    /// To move the model across the screen.
    Pan(Vec2),
    /// To come closer, or go further off.
    Zoom {
        /// How many times larger things become.
        factor: f64,
        /// The place that stays as it is.
        anchor: Pos2,
    },
    /// To show everything.
    Fit,
}

/// One frame's drawing area.
pub struct Surface {
    /// What the pointer did on it.
    pub response: Response,
    /// Paints on it, and nowhere else.
    pub painter: Painter,
    /// The arrow keys that are left to the screen; see [`Primary::Edits`].
    pub arrows: Vec<Vec2>,
    /// What the user asked for in this frame.
    pub gestures: Vec<Gesture>,
}

impl Surface {
    /// Takes the rest of `ui`, and fills it with `background`.
    pub fn show(ui: &mut Ui, shell: &Shell, controls: Controls, background: Color32) -> Self {
        let rect = ui.available_rect_before_wrap();
        let response = ui.interact(rect, canvas_id(), Sense::click_and_drag());
        let name = tr!(shell.language, "window-canvas");
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, &name));
        ui.data_mut(|data| data.insert_temp(canvas_id(), controls.zoom_keys));
        let mut painter = ui.painter_at(rect);
        painter.rect_filled(rect, 0, background);
        if response.has_focus() {
            let filter = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                ..Default::default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
            painter.rect_stroke(rect, 0, (2.0, Palette::of(ui).accent), StrokeKind::Inside);
            painter.set_clip_rect(rect.shrink(2.0));
        }

        let edits = controls.primary == Primary::Edits && response.has_focus();
        let (mut arrows, mut gestures) = (keys::arrows(ui), Vec::new());
        if !edits && !controls.keeps_arrows {
            gestures.extend(arrows.drain(..).map(|step| Gesture::Pan(-step * KEY_PAN)));
        }
        let mut surface = Self { response, painter, arrows, gestures };
        surface.follow_pointer(ui, controls.primary);
        surface.zoom_buttons(ui, shell, controls);
        surface
    }

    /// Where the left button went down on the canvas, if it did in this frame.
    pub fn press(&self) -> Option<Pos2> {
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
        is_ours.then_some(position)
    }

    /// Whether the left button is still down after a press on the canvas.
    pub fn is_held(&self) -> bool {
        self.response.is_pointer_button_down_on()
            && self.response.ctx.input(|input| input.pointer.primary_down())
    }

    fn follow_pointer(&mut self, ui: &Ui, primary: Primary) {
        let Self { response, gestures, .. } = self;
        let is_editing = primary == Primary::Edits && response.dragged_by(PointerButton::Primary);
        if response.dragged() && !is_editing {
            gestures.push(Gesture::Pan(response.drag_delta()));
            ui.set_cursor_icon(CursorIcon::Grabbing);
        }
        let Some(anchor) = response.hover_pos() else { return };
        let (events, pinch) = ui.input(|input| (input.events.clone(), input.zoom_delta()));
        // egui turns a pinch, and any scrolling with Ctrl, into this factor.
        if pinch != 1.0 {
            gestures.push(Gesture::Zoom { factor: pinch.into(), anchor });
        }
        for event in events {
            let Event::MouseWheel { unit, delta, source, modifiers, .. } = event else { continue };
            let is_touchpad =
                matches!(source, MouseWheelSource::Trackpad | MouseWheelSource::Momentum);
            gestures.push(match unit {
                _ if modifiers.command => continue,
                MouseWheelUnit::Point => Gesture::Pan(delta),
                _ if is_touchpad || delta.x != 0.0 => Gesture::Pan(delta * KEY_PAN),
                _ => Gesture::Zoom { factor: WHEEL_ZOOM.powf(delta.y.into()), anchor },
            });
        }
    }

    fn zoom_buttons(&mut self, ui: &Ui, shell: &Shell, controls: Controls) {
        let (language, rect) = (shell.language, self.response.rect);
        let [out_key, in_key] = controls.zoom_keys;
        let zoom = |factor| Gesture::Zoom { factor, anchor: rect.center() };
        widgets::floating(ui, "zoom", rect, Align2::RIGHT_BOTTOM, |ui| {
            let out = Button::icon(icon::MINUS, tr!(language, "window-zoom-out"));
            if out.key(keys::plain(out_key)).clicked(ui) {
                self.gestures.push(zoom(1.0 / KEY_ZOOM));
            }
            let closer = Button::icon(icon::PLUS, tr!(language, "window-zoom-in"));
            if closer.key(keys::plain(in_key)).clicked(ui) {
                self.gestures.push(zoom(KEY_ZOOM));
            }
            let fit = Button::icon(icon::FIT, tr!(language, "window-fit"));
            if fit.selected(controls.is_fitted).key(keys::plain(Key::F)).clicked(ui) {
                self.gestures.push(Gesture::Fit);
            }
        });
    }
}
