//! Turtles and their drawings on the screen, for the studio and the ring.

use crate::kit::{Camera, Palette, WHOLE_TEXTURE};
use egui::{Color32, ColorImage, Painter, Pos2, Rect, TextureHandle, TextureOptions};
use hravo_turtle::{
    Bounds, Colour, Drawing, Point, Segment, Turtle,
    picture::{Canvas, Theme, View},
};
use std::time::{Duration, Instant};

/// How long a frame may paint a drawing. What is left is painted in the next ones.
const PAINTING_TIME: Duration = Duration::from_millis(6);
/// The work between two looks at the clock, in the units of [`Canvas::paint`].
const PAINTING_STEP: u64 = 50_000;
/// For so many frames the last whole picture is shown in place of an unfinished one.
const PATIENCE: u32 = 30;

/// The turtle's y points up, and a camera's down.
pub(super) fn to_model(point: Point) -> kurbo::Point {
    kurbo::Point::new(point.x, -point.y)
}

pub(super) fn to_plane(point: kurbo::Point) -> Point {
    Point::new(point.x, -point.y)
}

pub(super) fn bounds_to_model(bounds: Bounds) -> kurbo::Rect {
    kurbo::Rect::from_points(to_model(bounds.min), to_model(bounds.max))
}

fn theme(palette: &Palette) -> Theme {
    let plain = |colour: Color32| [colour.r(), colour.g(), colour.b()];
    Theme { ink: plain(palette.ink), paper: plain(palette.surface) }
}

/// How a pen's colour looks on the theme's paper.
pub(super) fn ink(colour: Colour, palette: &Palette) -> Color32 {
    let [red, green, blue] = theme(palette).show(colour);
    Color32::from_rgb(red, green, blue)
}

/// Paints single segments and turtles, as sharp shapes.
#[derive(Clone, Copy)]
pub(super) struct Easel<'a> {
    pub painter: &'a Painter,
    pub camera: Camera,
}

impl<'a> Easel<'a> {
    /// Shows all of `bounds` in `rect`, on a coloured sheet, for the home screen.
    pub fn fitting(painter: &'a Painter, rect: Rect, bounds: Bounds, sheet: Color32) -> Self {
        painter.rect_filled(rect, 0, sheet);
        let (size, room) = (bounds.size(), rect.size() * 0.88);
        let scale = (f64::from(room.x) / size.x).min(f64::from(room.y) / size.y);
        Self { painter, camera: Camera { rect, centre: to_model(bounds.centre()), scale } }
    }

    pub fn place(&self, point: Point) -> Pos2 {
        self.camera.to_screen(to_model(point))
    }

    pub fn segment(&self, Segment { from, to, pen }: Segment) {
        let width = (pen.width * self.camera.scale as f32).max(1.0);
        let colour = ink(pen.colour, Palette::of(self.painter.ctx()));
        let ends = [self.place(from), self.place(to)];
        self.painter.line_segment(ends, (width, colour));
        for end in ends.into_iter().filter(|_| width > 2.0) {
            self.painter.circle_filled(end, width / 2.0, colour);
        }
    }

    /// Paints a turtle that is `size` steps long, with eyes and plates where there is room.
    pub fn turtle(&self, turtle: &Turtle, size: f64) {
        turtle.figure(size).into_iter().for_each(|stroke| self.segment(stroke));
        let points = (size * self.camera.scale) as f32;
        if points >= 24.0 {
            let pen = crate::kit::Pen::new(self.painter, self.place(turtle.position), points);
            let pen = pen.turned(turtle.heading() as f32);
            let plate = Color32::from_white_alpha(90);
            pen.fill("M0 -.12L.09 -.06V.07L0 .13L-.09 .07V-.06Z", plate);
            for side in pen.both_sides() {
                side.dot(0.078, -0.49, 0.055, Color32::WHITE);
                side.dot(0.078, -0.505, 0.032, Color32::from_gray(20));
                side.line(
                    "M0 -.15V-.27M.12 -.075L.2 -.13M.12 .085L.2 .14M0 .16V.28",
                    0.022,
                    plate.gamma_multiply(0.6),
                );
            }
        }
    }
}

/// A drawing of any size as a texture, so that a frame costs what its pixels do.
#[derive(Default)]
pub(super) struct Plot {
    canvas: Option<(Canvas, Theme)>,
    /// How many segments the texture shows, if it is whole and from the present canvas.
    whole: Option<usize>,
    frames_waited: u32,
    shown: Option<(TextureHandle, View)>,
}

impl Plot {
    /// The next drawing is another one, and not the last one grown.
    pub fn start_over(&mut self) {
        self.canvas = None;
    }

    /// Whether the picture on the screen is up to date.
    pub fn is_whole(&self) -> bool {
        self.canvas.is_some() && self.whole.is_some()
    }

    pub fn show(&mut self, Easel { painter, camera }: Easel, drawing: &Drawing, opacity: f32) {
        let (window, theme) = (painter.ctx(), theme(Palette::of(painter.ctx())));
        let longest_side = window.input(|input| input.max_texture_side) as f32;
        let density = painter.pixels_per_point().min(longest_side / camera.rect.size().max_elem());
        let pixels = (camera.rect.size() * density).round().max(egui::Vec2::splat(1.0));
        let (centre, scale) = (to_plane(camera.centre), camera.scale * f64::from(density));
        let view = View { centre, scale, width: pixels.x as u32, height: pixels.y as u32 };

        self.canvas.take_if(|(canvas, painted_in)| canvas.view() != view || *painted_in != theme);
        let (canvas, _) = self.canvas.get_or_insert_with(|| {
            (self.whole, self.frames_waited) = (None, 0);
            (Canvas::new(view, theme), theme)
        });
        if self.whole != Some(drawing.segments().len()) {
            let (start, mut is_whole) = (Instant::now(), false);
            while !is_whole && start.elapsed() < PAINTING_TIME {
                is_whole = canvas.paint(drawing, PAINTING_STEP);
            }
            self.whole = is_whole.then_some(drawing.segments().len());
            self.frames_waited += 1;
            if is_whole || self.frames_waited > PATIENCE {
                let size = [view.width as usize, view.height as usize];
                let picture = ColorImage::new(size, bytemuck::cast_slice(canvas.pixels()).to_vec());
                self.shown =
                    Some((window.load_texture("plot", picture, TextureOptions::LINEAR), view));
            }
            // Once it is whole, one more frame lets the screen say so.
            window.request_repaint();
        }

        if let Some((texture, view)) = &self.shown {
            let corners = [Point::default(), Point::new(view.width.into(), view.height.into())];
            let rect = Rect::from_points(
                &corners.map(|corner| camera.to_screen(to_model(view.to_plane(corner)))),
            );
            painter.image(
                texture.id(),
                rect,
                WHOLE_TEXTURE,
                Color32::WHITE.gamma_multiply(opacity),
            );
        }
    }
}
