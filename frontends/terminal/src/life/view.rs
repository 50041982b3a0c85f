//! Which cells the characters of the board stand for, and where the cursor is.

use hravo_life::{
    Coord, Point, Rect, Viewport,
    play::{Camera, Play},
};
use ratatui::layout::{self, Position};

/// The camera counts in braille dots, of which a character has so many across and down.
const DOTS: [u16; 2] = [2, 4];
/// At this zoom a cell is two characters: a square that is easy to hit.
const SQUARES: f64 = 2.0;
const CLOSEST: f64 = 3.0;

/// How cells are drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Glyphs {
    /// A cell takes so many rows, and twice as many columns.
    Squares(u16),
    HalfBlocks,
    Braille,
}

pub struct View {
    camera: Camera,
    /// Where the board is on the screen. It is empty until the first frame.
    screen: layout::Rect,
    cursor: Point,
    wants_fit: bool,
    pub follows: bool,
}

impl Default for View {
    fn default() -> Self {
        Self {
            camera: Camera::new([1.0; 2], SQUARES),
            screen: layout::Rect::ZERO,
            cursor: Point::ORIGIN,
            wants_fit: true,
            follows: false,
        }
    }
}

impl View {
    /// Gets ready to draw in `screen`.
    pub fn arrange(&mut self, screen: layout::Rect, play: &Play) {
        self.screen = screen;
        let dots = |characters, axis: usize| f64::from(characters) * f64::from(DOTS[axis]);
        self.camera.resize([dots(screen.width, 0), dots(screen.height, 1)]);
        if std::mem::take(&mut self.wants_fit) {
            self.fit(play);
        }
        if let Some(bounds) = play.cells().bounds().filter(|_| self.follows) {
            self.camera.follow(bounds);
        }
        self.keep_cursor_in_sight();
    }

    /// Has the next frame show everything.
    pub fn fit_soon(&mut self) {
        self.wants_fit = true;
    }

    /// Shows the whole board if its cells can still be told apart then, and else the live cells.
    pub fn fit(&mut self, play: &Play) {
        let subject = play.subject().unwrap_or(Rect::new(Point::ORIGIN, 1, 1));
        self.camera.fit(play.grid().board().unwrap_or(subject), SQUARES);
        if self.camera.zoom() < 0.0 {
            self.camera.fit(subject, SQUARES);
        }
        self.camera.set_zoom(self.camera.zoom().floor());
        self.cursor = self.camera.centre();
    }

    pub fn screen(&self) -> layout::Rect {
        self.screen
    }

    pub fn cursor(&self) -> Point {
        self.cursor
    }

    pub fn glyphs(&self) -> Glyphs {
        match self.camera.zoom() as i32 {
            ..=0 => Glyphs::Braille,
            1 => Glyphs::HalfBlocks,
            zoom => Glyphs::Squares(1 << (zoom - 2)),
        }
    }

    /// The picture to draw: a pixel is a square, a half block or a dot.
    pub fn viewport(&self) -> Viewport {
        let raster = self.camera.raster();
        let pixel = raster.magnification;
        // A pixel cannot be cut by the screen's edge, so the picture snaps to the nearest one.
        let [x, y] = raster.offset.map(|offset| (-offset / pixel).round() as Coord);
        let pixels = |characters: u16, axis: usize| {
            (usize::from(characters) * usize::from(DOTS[axis]) / pixel as usize).max(1)
        };
        Viewport {
            corner: raster.viewport.corner + Point::new(x, y).times(1 << raster.viewport.scale),
            width: pixels(self.screen.width, 0),
            height: pixels(self.screen.height, 1),
            ..raster.viewport
        }
    }

    /// The pixels across and down that one character shows.
    pub fn pixels_in_character(&self) -> [usize; 2] {
        DOTS.map(|dots| usize::from(dots).div_ceil(self.dots_in_pixel()))
    }

    /// The first pixel of the character in this column and row of the board.
    pub fn pixel_of(&self, column: u16, row: u16) -> [usize; 2] {
        let dots = self.dots_in_pixel();
        [usize::from(column) * usize::from(DOTS[0]), usize::from(row) * usize::from(DOTS[1])]
            .map(|dot| dot / dots)
    }

    /// The character that shows the cursor.
    pub fn cursor_position(&self) -> Position {
        let Viewport { corner, scale, .. } = self.viewport();
        let Point { x, y } = (self.cursor - corner).square(1 << scale);
        let characters = |pixel: Coord, axis: usize| {
            (pixel as usize * self.dots_in_pixel() / usize::from(DOTS[axis])) as u16
        };
        Position::new(self.screen.x + characters(x, 0), self.screen.y + characters(y, 1))
    }

    /// Moves the cursor to the character nearest to a place on the screen.
    pub fn point_at(&mut self, place: Position) {
        let Viewport { corner, scale, .. } = self.viewport();
        let (column, row) =
            (place.x.saturating_sub(self.screen.x), place.y.saturating_sub(self.screen.y));
        let [x, y] = self.pixel_of(column, row);
        self.cursor = corner + Point::new(x as Coord, y as Coord).times(1 << scale);
        self.keep_cursor_in_sight();
    }

    /// Moves the cursor by a cell or, in braille, by a character. The view goes with it at the edge.
    pub fn move_cursor(&mut self, way: Point) {
        let viewport = self.viewport();
        let pixels = if self.glyphs() == Glyphs::Braille { DOTS.map(Coord::from) } else { [1; 2] };
        let step = Point::new(way.x * pixels[0], way.y * pixels[1]);
        self.cursor = self.cursor + step.times(1 << viewport.scale);
        if !viewport.area().contains(self.cursor) {
            self.pan_by_dots(
                [step.x, step.y].map(|step| (step * self.dots_in_pixel() as Coord) as f64),
            );
        }
    }

    /// Moves the view by a quarter of the screen.
    pub fn page(&mut self, way: Point) {
        let layout::Rect { width, height, .. } = self.screen;
        self.pan(way.x as i32 * i32::from(width / 4), way.y as i32 * i32::from(height / 4).max(1));
    }

    /// Moves the view right and down by characters.
    pub fn pan(&mut self, columns: i32, rows: i32) {
        self.pan_by_dots([
            f64::from(columns * i32::from(DOTS[0])),
            f64::from(rows * i32::from(DOTS[1])),
        ]);
    }

    /// Zooms in or out about the cursor.
    pub fn zoom(&mut self, steps: i8) {
        let steps = f64::from(steps).min(CLOSEST - self.camera.zoom());
        let half = self.camera.cell_size() / 2.0;
        self.camera.zoom_by(steps, self.camera.place_of(self.cursor).map(|corner| corner + half));
        self.follows &= steps < 0.0;
        self.keep_cursor_in_sight();
    }

    fn pan_by_dots(&mut self, dots: [f64; 2]) {
        self.camera.pan(dots);
        self.follows = false;
        self.keep_cursor_in_sight();
    }

    fn dots_in_pixel(&self) -> usize {
        1 << self.camera.zoom().max(0.0) as u32
    }

    fn keep_cursor_in_sight(&mut self) {
        let (area, Point { x, y }) = (self.viewport().area(), self.cursor);
        self.cursor =
            Point::new(x.clamp(area.x, area.end().x - 1), y.clamp(area.y, area.end().y - 1));
    }
}
