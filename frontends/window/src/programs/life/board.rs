//! The board: its cells, grid lines and edge, and the picture for the home screen.

use super::{
    layer::{self, Inks, Layer},
    lens::Lens,
};
use crate::kit::{Palette, rgb};
use egui::{Color32, Context, Painter, Rect, StrokeKind, emath::GuiRounding, vec2};
use hravo_life::{
    self as life, BuiltIn, Cells, Edges, Grid, Point, Settings, Simulation, play::Play,
};
use std::sync::LazyLock;

/// Grid lines fade in between so many points to a cell.
const FIRST_LINES: f32 = 4.0;
const FULL_LINES: f32 = 9.0;
const BOLD_EVERY: life::Coord = 10;

pub(super) struct Colours {
    pub paper: Color32,
    off_board: Color32,
    line: Color32,
    bold_line: Color32,
    pub inks: Inks,
}

impl Colours {
    pub fn of(window: &Context) -> Self {
        let palette = Palette::of(window);
        Self {
            paper: palette.pick(0xFBF9F3, 0x0F1518),
            off_board: palette.pick(0xE9E5D9, 0x222B31),
            line: palette.pick(0xEEEBE1, 0x182024),
            bold_line: palette.pick(0xDFDACC, 0x232E34),
            inks: Inks {
                alive: palette.pick(0x263A38, 0xE9F5EE),
                born: palette.pick(0x1FA56D, 0x4FD69A),
                died: palette.pick(0xF5D3CC, 0x5C2F3A),
                sparse: palette.pick(0x1B8F62, 0x3DBF8A),
            },
        }
    }
}

pub(super) struct Board {
    cells: Layer,
    pub shows_lines: bool,
    pub shows_changes: bool,
}

impl Default for Board {
    fn default() -> Self {
        Self { cells: Layer::default(), shows_lines: true, shows_changes: true }
    }
}

impl Board {
    /// Drops the last picture, so that it does not stand in for that of another pattern.
    pub fn forget(&mut self) {
        self.cells = Layer::default();
    }

    pub fn paint(&mut self, painter: &Painter, lens: &Lens, play: &Play) {
        let (colours, grid) = (Colours::of(painter.ctx()), play.grid());
        let board = lens.rect_of(grid.extent());
        if grid != Grid::PLANE {
            painter.rect_filled(lens.rect(), 0, colours.off_board);
            painter.rect_filled(board, 0, colours.paper);
        }
        let before = play.now().before.as_ref().filter(|_| self.shows_changes);
        self.cells.paint(painter, lens, play.cells(), before, colours.inks);
        if self.shows_lines && lens.cell_size() > FIRST_LINES {
            paint_lines(&painter.with_clip_rect(board), lens, &colours);
        }
        if grid != Grid::PLANE {
            let palette = Palette::of(painter.ctx());
            let colour = if grid.edges() == Edges::Dead { palette.muted } else { palette.blue };
            painter.rect_stroke(board, 0, (2.0, colour), StrokeKind::Outside);
        }
    }
}

fn paint_lines(painter: &Painter, lens: &Lens, colours: &Colours) {
    let strength = ((lens.cell_size() - FIRST_LINES) / (FULL_LINES - FIRST_LINES)).min(1.0);
    let (seen, rect, pixels) = (lens.camera.visible(), lens.rect(), painter.pixels_per_point());
    for (is_bold, colour) in [(false, colours.line), (true, colours.bold_line)] {
        let stroke = (1.0, colour.gamma_multiply(strength));
        let is_drawn = |along: &life::Coord| (along % BOLD_EVERY == 0) == is_bold;
        for x in (seen.x..seen.end().x).filter(is_drawn) {
            let x = lens.place_of(Point::new(x, seen.y)).x.round_to_pixel_center(pixels);
            painter.vline(x, rect.y_range(), stroke);
        }
        for y in (seen.y..seen.end().y).filter(is_drawn) {
            let y = lens.place_of(Point::new(seen.x, y)).y.round_to_pixel_center(pixels);
            painter.hline(rect.x_range(), y, stroke);
        }
    }
}

/// Gosper's gun with its first glider.
pub(super) fn picture(painter: &Painter, rect: Rect) {
    static GUN: LazyLock<Option<[Cells; 2]>> = LazyLock::new(|| {
        let gun = BuiltIn::find("gosper-gun")?.pattern(Default::default()).ok()?;
        let mut simulation = Simulation::new(&gun, Settings::default());
        simulation.advance_to(39, &mut |_| true).ok()?;
        let before = simulation.cells().clone();
        simulation.step().ok()?;
        Some([before, simulation.cells().clone()])
    });
    let palette = Palette::of(painter.ctx());
    painter.rect_filled(rect, 0, palette.pick(0x17352F, 0x0F1F1D));
    let Some(cells) = &*GUN else { return };
    let area = cells[1].bounds().unwrap_or_default().grown(1);
    let size = vec2(area.width as f32, area.height as f32);
    let side = (rect.size() / size).min_elem();
    let frame = Rect::from_center_size(rect.center(), size * side);
    let stroke = (1.0, Color32::from_white_alpha(7));
    for step in -60..100 {
        let corner = frame.min + egui::Vec2::splat(side * step as f32);
        painter.vline(corner.x, rect.y_range(), stroke);
        painter.hline(rect.x_range(), corner.y, stroke);
    }
    let (alive, born) = (rgb(0xE9F5EE), rgb(0x4FD69A));
    let died = rgb(0xFFC857).gamma_multiply(0.3);
    layer::paint_area(painter, frame, area, cells, Inks { alive, born, died, sparse: born });
}
