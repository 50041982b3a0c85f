//! Painting the ring.

use super::TurtleRing;
use crate::{
    kit::{Canvas, Palette, theme},
    programs::turtles::{self, Easel},
};
use egui::{Align2, Painter, Rect, StrokeKind};
use hravo_support::tr;
use hravo_turtle::{
    Bounds, Pen, Point, Segment,
    ring::{Chase, FIELD, Ring},
};
use std::sync::LazyLock;

/// More crossings than this are only counted, and more turtles go without their numbers.
const MOST_MARKS: usize = 60;

impl TurtleRing {
    pub(super) fn paint(&mut self, canvas: &Canvas, highlighted: Option<usize>) {
        let (painter, camera) = (&canvas.painter, canvas.camera);
        let (easel, palette) = (Easel { painter, camera }, Palette::of(painter.ctx()));
        let field = camera.rect_to_screen(turtles::bounds_to_model(FIELD.padded(12.0)));
        painter.rect(field, 18, palette.surface, (1.0, palette.line), StrokeKind::Outside);

        let ring = self.chase.as_ref().map_or(self.rings.current(), Chase::ring);
        let size = ring.figure_size();
        if let Some(chase) = &self.chase {
            for link in self.rings.current().members().iter().filter_map(|member| member.shape()) {
                painter.line_segment(
                    [easel.place(link.from), easel.place(link.to)],
                    (1.0, palette.line),
                );
            }
            self.plot.show(easel, chase.curves(), 1.0);
        }
        if let Some(member) = highlighted.and_then(|turtle| ring.members().get(turtle)) {
            let halo = turtles::ink(member.turtle().pen.colour, palette).gamma_multiply(0.2);
            painter.circle_filled(
                easel.place(member.turtle().position),
                (0.75 * size * camera.scale) as f32,
                halo,
            );
        }
        ring.members()
            .iter()
            .filter_map(|member| member.shape())
            .for_each(|link| easel.segment(link));
        let is_marked = |count: usize| self.chase.is_none() && count <= MOST_MARKS;
        for crossing in self.crossings.iter().filter(|_| is_marked(self.crossings.len())) {
            painter.circle(easel.place(crossing.at), 4.5, palette.surface, (2.0, palette.coral));
        }
        for (number, member) in (1..).zip(ring.members()) {
            let turtle = member.turtle();
            easel.turtle(turtle, size);
            if is_marked(ring.members().len()) {
                let behind = easel.place(
                    turtle.position - turtle.direction() * (0.5 * size + 11.0 / camera.scale),
                );
                painter.text(
                    behind,
                    Align2::CENTER_CENTER,
                    number,
                    theme::bold(12.5),
                    palette.muted,
                );
            }
        }
        if self.chase.is_none() && !self.crossings.is_empty() && self.rings.undo_steps() == 0 {
            let (aim, top) = (tr!(self.language, "window-ring-aim"), camera.rect.center_top());
            let font = egui::FontId::proportional(14.0);
            painter.text(top + egui::vec2(0.0, 6.0), Align2::CENTER_TOP, aim, font, palette.muted);
        }
    }
}

/// The picture on the home screen.
pub(super) fn picture(painter: &Painter, rect: Rect) {
    static RING: LazyLock<Ring> = LazyLock::new(|| {
        let places =
            [(-190, -62), (-70, 78), (60, -76), (196, 54), (52, 66), (-66, -22), (-176, 60)];
        Ring::unlinked(places.map(|(x, y)| Point::new(x.into(), y.into()))).closed()
    });
    let bounds = Bounds::between(Point::new(-220.0, -100.0), Point::new(220.0, 100.0));
    let easel =
        Easel::fitting(painter, rect, bounds, Palette::of(painter.ctx()).pick(0xDCE9F3, 0x213547));
    for link in RING.members().iter().filter_map(|member| member.shape()) {
        easel.segment(Segment { pen: Pen { width: 3.5, ..link.pen }, ..link });
    }
    RING.members().iter().for_each(|member| easel.turtle(member.turtle(), 54.0));
}
