//! Drawing the cells.

use super::view::{Glyphs, View};
use crate::{console::has_colour, widgets::ACCENT};
use hravo_life::{Cells, Coord, Point, Rect, Viewport, play::Play};
use ratatui::{
    Frame,
    buffer::{Buffer, Cell},
    layout::{self, Position},
    style::{Color, Modifier},
};

pub const BORN: Color = Color::Indexed(120);
pub const DEAD: Color = Color::Indexed(167);
const ALIVE: Color = Color::Indexed(255);
const GROUND: Color = Color::Indexed(233);
const OFF_BOARD: Color = Color::Indexed(237);
const FAINT: Color = Color::Indexed(239);
const SELECTED: Color = Color::Indexed(24);

/// The bit of each dot of a braille character, by row and column.
const BRAILLE: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

/// Cells as the pixels of a viewport.
struct Layer {
    shades: Vec<u8>,
    viewport: Viewport,
}

/// What a layer has under one character.
#[derive(Clone, Copy, Default)]
struct Patch {
    /// The pixels that hold a live cell, as in [`BRAILLE`].
    dots: u8,
    fullest: u8,
}

impl Layer {
    fn new(cells: &Cells, viewport: Viewport) -> Self {
        Self { shades: cells.density(viewport), viewport }
    }

    fn patch(&self, [x, y]: [usize; 2], [across, down]: [usize; 2]) -> Patch {
        let (Viewport { width, height, .. }, mut patch) = (self.viewport, Patch::default());
        for (row, bits) in (y..height).zip(&BRAILLE[..down]) {
            for (column, bit) in (x..width).zip(&bits[..across]) {
                let shade = self.shades[row * width + column];
                patch.dots |= if shade > 0 { *bit } else { 0 };
                patch.fullest = patch.fullest.max(shade);
            }
        }
        patch
    }
}

/// Draws the board with its edge, the selection, the cells in hand and the cursor.
pub fn draw(view: &View, play: &Play, hand: Option<&Cells>, buffer: &mut Buffer) {
    let (viewport, glyphs, size) = (view.viewport(), view.glyphs(), view.pixels_in_character());
    let layer = |cells| Layer::new(cells, viewport);
    let before = play.now().before.as_ref().filter(|_| viewport.scale == 0);
    let layers = [Some(play.cells()), before, hand].map(|cells| cells.map(layer));
    let (screen, board, selection) = (view.screen(), play.grid().extent(), play.selection());
    // With no colours, neither a selection nor the board's edge would show.
    let (marking, beyond) =
        if has_colour() { (Modifier::empty(), ' ') } else { (Modifier::UNDERLINED, '░') };
    for place in screen.positions() {
        let (column, row) = (place.x - screen.x, place.y - screen.y);
        let pixel = view.pixel_of(column, row);
        let [Some(now), before, hand] =
            layers.each_ref().map(|layer| layer.as_ref().map(|layer| layer.patch(pixel, size)))
        else {
            continue;
        };
        let [[x, y], [width, height]] =
            [pixel, size].map(|pixels| pixels.map(|pixels| (pixels as Coord) << viewport.scale));
        let cells = Rect::new(viewport.corner + Point::new(x, y), width, height);
        let (held, before) = (hand.unwrap_or_default().dots, before.unwrap_or(now).dots);
        let is_off_board = board.intersection(cells).is_none();
        let (symbol, colour) = match glyphs {
            _ if held != 0 => (symbol(glyphs, now.dots | held, '▒'), ACCENT),
            _ if now.dots != 0 && now.dots & before == 0 => (symbol(glyphs, now.dots, '█'), BORN),
            _ if now.dots != 0 => (symbol(glyphs, now.dots, '█'), brightness(now.fullest)),
            _ if is_off_board => (beyond, FAINT),
            Glyphs::Squares(rows) if column % (2 * rows) == 0 && row % rows == 0 => {
                ('·', if before == 0 { FAINT } else { DEAD })
            }
            _ => (' ', ALIVE),
        };
        let ground = if is_off_board { OFF_BOARD } else { GROUND };
        let character = buffer[place].set_char(symbol).set_fg(colour).set_bg(ground);
        if selection.is_some_and(|selection| selection.intersection(cells).is_some()) {
            character.set_bg(SELECTED).modifier |= marking;
        }
    }
    // What is in hand shows where the cursor is, and half a character would hide some of it.
    if hand.is_none() || glyphs != Glyphs::HalfBlocks {
        draw_cursor(view, play, buffer);
    }
}

fn symbol(glyphs: Glyphs, dots: u8, square: char) -> char {
    match glyphs {
        Glyphs::Squares(_) => square,
        Glyphs::HalfBlocks => [' ', '▀', '▄', '█'][usize::from(dots)],
        Glyphs::Braille => char::from_u32(0x2800 + u32::from(dots)).unwrap_or(square),
    }
}

/// Far out, a fuller dot is lighter. Ash fills only a few cells in a hundred, hence the logarithm.
fn brightness(shade: u8) -> Color {
    if shade > 127 { ALIVE } else { Color::Indexed(243 + 2 * shade.max(1).ilog2() as u8) }
}

fn draw_cursor(view: &View, play: &Play, buffer: &mut Buffer) {
    let (cursor, Position { x, y }) = (view.cursor(), view.cursor_position());
    let is_alive = |cell| play.cells().contains(cell);
    match view.glyphs() {
        Glyphs::Squares(rows) => {
            let square = layout::Rect::new(x, y, 2 * rows, rows).intersection(view.screen());
            for place in square.positions() {
                let bracket =
                    [(x, '['), (x + 2 * rows - 1, ']')].into_iter().find(|end| end.0 == place.x);
                let character: &mut Cell = &mut buffer[place];
                let is_filled = is_alive(cursor) || character.symbol() == "▒";
                character.set_char(bracket.map_or(' ', |end| end.1)).set_fg(ACCENT);
                character.modifier = if is_filled { Modifier::REVERSED } else { Modifier::BOLD };
            }
        }
        Glyphs::HalfBlocks if has_colour() => {
            let is_upper = (cursor.y - view.viewport().corner.y) % 2 == 0;
            let (half, other) = if is_upper { ('▀', 1) } else { ('▄', -1) };
            let character = buffer[(x, y)].set_char(half);
            character.set_fg(if is_alive(cursor) { ACCENT } else { Color::Indexed(94) });
            if is_alive(cursor + Point::new(0, other)) {
                character.set_bg(ALIVE);
            }
        }
        _ => {}
    }
}

/// Where the cursor is too small to draw, the terminal's own marks its character.
pub fn place_caret(view: &View, frame: &mut Frame) {
    match view.glyphs() {
        Glyphs::Squares(_) => {}
        Glyphs::HalfBlocks if has_colour() => {}
        _ => frame.set_cursor_position(view.cursor_position()),
    }
}
