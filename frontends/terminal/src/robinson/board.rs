//! Drawing the board into the screen buffer, through a view that follows Robinson.

use super::looks::{self, Figure};
use crate::console::has_colour;
use hravo_robinson::{
    FieldSize, Game, Map, Outcome, Point, Position, Round, Shade, Surface, Terrain,
};
use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::{Color, Style},
};

/// The point of the board, in cells, that is at the area's top left. It is negative where the
/// board is smaller than the area.
#[derive(Clone, Copy, Debug, Default)]
pub struct View {
    x: i32,
    y: i32,
}

impl View {
    /// Draws the game, and returns the part of the area that Robinson's field takes.
    pub fn draw(&mut self, game: &Game, area: Rect, buffer: &mut Buffer) -> Rect {
        let (round, map) = (game.round(), game.round().map());
        let field = if game.level().is_some() { fitted(map, area) } else { map.field_size() };
        let here = round.player().position();
        self.x = follow(self.x, here.column, map.columns(), field.width, area.width);
        self.y = follow(self.y, here.row, map.rows(), field.height, area.height);
        let mut canvas = Canvas { round, field, view: *self, area, buffer };
        canvas.fields();
        canvas.figures();
        canvas.signpost();
        let (x, y) = canvas.corner(here.into());
        Rect::new(x.max(0) as u16, y.max(0) as u16, field.width, field.height).intersection(area)
    }
}

/// A built-in level fills the terminal with square fields, down to a size that is still clear.
fn fitted(map: &Map, area: Rect) -> FieldSize {
    let height = (area.height / map.rows()).min(area.width / map.columns() / 2).clamp(2, 7);
    FieldSize { height, width: 2 * height }
}

/// Along one axis: centres a board that fits, and otherwise scrolls no more than it takes to keep
/// the field `index` in the middle third or so.
fn follow(offset: i32, index: u16, count: u16, field: u16, room: u16) -> i32 {
    let [index, count, field, room] = [index, count, field, room].map(i32::from);
    let spare = count * field - room;
    if spare <= 0 {
        return spare / 2;
    }
    let centred = index * field + (field - room) / 2;
    let slack = ((room - 3 * field) / 4).max(0);
    let offset = offset.clamp(centred - slack, centred + slack);
    // A figure stands in the middle of its field, which must show even if the edges cannot.
    if field > room { offset } else { offset.clamp(0, spare) }
}

struct Canvas<'a> {
    round: &'a Round,
    field: FieldSize,
    view: View,
    area: Rect,
    buffer: &'a mut Buffer,
}

impl Canvas<'_> {
    /// Where on the screen a field at this point has its top left cell.
    fn corner(&self, point: Point) -> (i32, i32) {
        let x = (point.column * f32::from(self.field.width)).round() as i32;
        let y = (point.row * f32::from(self.field.height)).round() as i32;
        (x - self.view.x + i32::from(self.area.x), y - self.view.y + i32::from(self.area.y))
    }

    /// The field under a cell of the screen, and whether the cell is its middle.
    fn field_at(&self, x: u16, y: u16) -> Option<(Position, bool)> {
        let along = |cell: u16, offset: i32, size: u16, count: u16| {
            let cell = u16::try_from(i32::from(cell) + offset).ok()?;
            (cell / size < count).then_some((cell / size, cell % size == (size - 1) / 2))
        };
        let (map, FieldSize { height, width }) = (self.round.map(), self.field);
        let (column, mid_column) = along(x - self.area.x, self.view.x, width, map.columns())?;
        let (row, mid_row) = along(y - self.area.y, self.view.y, height, map.rows())?;
        Some((Position { row, column }, mid_column && mid_row))
    }

    fn fields(&mut self) {
        let mut palms = Vec::new();
        for at in self.area.positions() {
            let Some((position, is_middle)) = self.field_at(at.x, at.y) else {
                self.buffer[at].set_bg(looks::BEYOND);
                continue;
            };
            let ground = looks::ground(self.round, position);
            let sign = ground.ripple.filter(|_| is_middle).unwrap_or(ground.fill);
            self.buffer[at].set_char(sign).set_style(ground.style);
            let has_palm =
                matches!(self.round.map().terrain(position), Terrain::Firm | Terrain::Start);
            if is_middle && has_palm && position != self.round.player().position() {
                palms.push(position);
            }
        }
        // Without colours, a palm is cut out of its island, and only the people stand out.
        let style = if has_colour() { looks::LEAVES.into() } else { Style::new().reversed() };
        for position in palms {
            self.figure(&looks::PALM, position.into(), style);
        }
    }

    fn figures(&mut self) {
        let round = self.round;
        let (here, goal) = (round.player().position(), round.map().goal());
        if round.outcome() == Some(Outcome::Won) {
            self.figure(&looks::COUPLE, goal.into(), looks::DRESS);
        } else {
            self.figure(&looks::ROBINSONKA, goal.into(), looks::DRESS);
        }
        let shark = round.shark();
        let is_eaten = round.surface(here) == Surface::Water && round.finale() == 1.0;
        if shark.is_visible && !is_eaten {
            let fin = if shark.faces_left { &looks::FIN_LEFT } else { &looks::FIN_RIGHT };
            self.figure(fin, shark.at, looks::FOAM);
        }
        let (figure, style) = match round.surface(here).shade() {
            _ if here == goal => return,
            None if is_eaten => (&looks::JAWS, looks::FOAM.into()),
            None => (&looks::SWIMMER, looks::FOAM.into()),
            Some(Shade::Light) => (&looks::ALARMED, looks::HERO),
            Some(_) => (&looks::ROBINSON, looks::HERO),
        };
        self.figure(figure, here.into(), style);
    }

    /// Points from the edge of the view to Robinsonka, when she is outside it.
    fn signpost(&mut self) {
        let (x, y) = self.corner(self.round.map().goal().into());
        let (x, y) =
            (x + i32::from(self.field.width - 1) / 2, y + i32::from(self.field.height - 1) / 2);
        let [left, right, top, bottom] =
            [self.area.left(), self.area.right(), self.area.top(), self.area.bottom()]
                .map(i32::from);
        let sign = match () {
            () if x < left => "←♥",
            () if x >= right => "♥→",
            () if y < top => "♥↑",
            () if y >= bottom => "♥↓",
            () => return,
        };
        let (x, y) = (x.clamp(left, right - 2), y.clamp(top, bottom - 1));
        let style = Style::new().fg(looks::FOAM).bg(looks::DRESS);
        self.buffer.set_string(x as u16, y as u16, sign, style);
    }

    fn figure(&mut self, figure: &Figure, at: Point, style: impl Into<Style>) {
        let style = style.into().bold();
        let rows = figure.fitting(self.field);
        let (left, top) = self.corner(at);
        let top = top + (i32::from(self.field.height) - rows.len() as i32) / 2;
        for (y, row) in (top..).zip(rows) {
            let left = left + (i32::from(self.field.width) - row.chars().count() as i32) / 2;
            for (x, sign) in (left..).zip(row.chars()).filter(|&(_, sign)| sign != ' ') {
                if let Some((cell, behind)) = self.cell(x, y) {
                    cell.reset();
                    cell.set_char(sign).set_bg(behind).set_style(style);
                }
            }
        }
    }

    /// A cell of the board that is in view, with the colour of the ground there.
    fn cell(&mut self, x: i32, y: i32) -> Option<(&mut Cell, Color)> {
        let at = (u16::try_from(x).ok()?, u16::try_from(y).ok()?);
        let (position, _) = self.area.contains(at.into()).then(|| self.field_at(at.0, at.1))??;
        Some((&mut self.buffer[at], looks::ground(self.round, position).blend))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use hravo_robinson::{Direction, Move};
    use hravo_support::random::generator;

    fn picture(game: &Game, view: &mut View, width: u16, height: u16) -> Vec<String> {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        view.draw(game, buffer.area, &mut buffer);
        let rows = buffer.content.chunks(width.into());
        rows.map(|row| row.iter().map(Cell::symbol).collect()).collect()
    }

    #[test]
    fn a_field_is_as_high_and_wide_as_the_map_says() {
        let map = "1 3 2 5  + 1 1  * 1 2  ! 1 3".parse().unwrap();
        let game = Game::on_map(map, &mut generator(Some(1)));
        let expected = [
            r"                 ",
            r" ██☺███♣♣♣███♥/█ ",
            r" █/|\███|███/_\█ ",
            r"                 ",
        ];
        assert_eq!(picture(&game, &mut View::default(), 17, 4), expected);
    }

    #[test]
    fn he_and_the_way_to_her_stay_in_view_at_any_size() {
        for field in ["1 1", "2 3", "3 6", "9 30", "100 100"] {
            let bridge = String::from_iter((2..=9).map(|n| format!(" * 1 {n} * {n} 9")));
            let map = format!("10 9 {field} + 1 1 ! 10 9 {bridge}").parse().unwrap();
            let mut game = Game::on_map(map, &mut generator(Some(1)));
            let mut view = View::default();
            for direction in [[Direction::Right; 8], [Direction::Down; 8]].concat() {
                game.apply(Move::Hop(direction));
                for (width, height) in [(16, 3), (17, 4), (40, 10), (80, 22)] {
                    let shown = picture(&game, &mut view, width, height).join("\n");
                    assert!(shown.contains('☺') && shown.contains('♥'), "{field}:\n{shown}");
                }
            }
        }
    }
}
