//! Painting a maze, at a cost that follows what is in sight.

use crate::kit::{Camera, Palette, Pen, WHOLE_TEXTURE, rgb};
use egui::{
    Color32, ColorImage, Painter, Pos2, Rect, Shape, TextureFilter, TextureHandle, TextureOptions,
};
use hravo_maze::{Maze, Moves, Path, Point, Spread};
use std::{ops::Range, sync::LazyLock};

/// From so many points to a cell, walls are rounded shapes on a grid. Below, they are texels.
const CLOSE_UP: f64 = 12.0;
/// Where more cells than this are in sight, only a sample of them is shown.
const MOST_TEXELS: u64 = 1_500_000;

/// How much of the search is shown.
#[derive(Clone, Copy)]
pub(super) struct Sight {
    /// The distance up to which the floor is coloured.
    pub flooded: Option<u32>,
    /// The share of the path that is drawn, back from the goal.
    pub traced: f64,
}

/// All that the texture depends on, but for the maze and its search.
#[derive(Clone, PartialEq)]
struct Shot {
    columns: Range<u32>,
    rows: Range<u32>,
    step: usize,
    flooded: Option<u32>,
    is_close_up: bool,
    is_smooth: bool,
    is_dark: bool,
}

#[derive(Default)]
pub(super) struct Board {
    texture: Option<(TextureHandle, Shot)>,
}

pub(super) fn centre_of(cell: Point) -> kurbo::Point {
    kurbo::Point::new(f64::from(cell.x) + 0.5, f64::from(cell.y) + 0.5)
}

/// The radius of the start and the goal in points: they stay large enough to grab.
pub(super) fn marker_radius(scale: f64) -> f32 {
    (0.46 * scale as f32).max(9.0)
}

fn wall_colour(palette: &Palette) -> Color32 {
    palette.pick(0x35464C, 0x5A6D77)
}

fn area(camera: Camera, columns: Range<u32>, rows: Range<u32>) -> Rect {
    camera.rect_to_screen(kurbo::Rect::new(
        columns.start.into(),
        rows.start.into(),
        columns.end.into(),
        rows.end.into(),
    ))
}

impl Board {
    /// The maze or its search has changed.
    pub fn invalidate(&mut self) {
        self.texture = None;
    }

    pub fn paint(
        &mut self,
        painter: &Painter,
        camera: Camera,
        maze: &Maze,
        spread: Option<&Spread>,
        sight: Sight,
    ) {
        let (window, palette, visible) =
            (painter.ctx(), Palette::of(painter.ctx()), camera.visible());
        let columns = visible.x0 as u32..maze.width().min(visible.x1.ceil() as u32);
        let rows = visible.y0 as u32..maze.height().min(visible.y1.ceil() as u32);
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        let longest_side = window.input(|input| input.max_texture_side);
        let for_area =
            (columns.len() as f64 * rows.len() as f64 / MOST_TEXELS as f64).sqrt().ceil() as usize;
        let shot = Shot {
            // An even step would meet only the walls, or only the floor, of a generated maze.
            step: for_area.max(columns.len().max(rows.len()).div_ceil(longest_side)) | 1,
            columns: columns.clone(),
            rows: rows.clone(),
            flooded: sight.flooded,
            is_close_up: camera.scale >= CLOSE_UP,
            is_smooth: camera.scale * f64::from(painter.pixels_per_point()) < 2.0,
            is_dark: palette.is_dark,
        };
        self.texture.take_if(|(_, taken)| *taken != shot);
        let (texture, _) = self.texture.get_or_insert_with(|| {
            let filter =
                if shot.is_smooth { TextureOptions::LINEAR } else { TextureOptions::NEAREST };
            let filter = filter.with_mipmap_mode(shot.is_smooth.then_some(TextureFilter::Linear));
            (
                window.load_texture("maze", texels(&shot, maze, spread, palette), filter),
                shot.clone(),
            )
        });
        painter.image(
            texture.id(),
            area(camera, columns.clone(), rows.clone()),
            WHOLE_TEXTURE,
            Color32::WHITE,
        );
        if shot.is_close_up {
            grid(painter, camera, &columns, &rows, palette);
            walls(painter, camera, maze, columns, rows);
        }
        way(painter, camera, maze, spread.and_then(Spread::path), sight.traced);
    }
}

fn texels(shot: &Shot, maze: &Maze, spread: Option<&Spread>, palette: &Palette) -> ColorImage {
    // The water is brightest at its front, and fades behind it.
    let (old, new) = (palette.pick(0xCBE8EE, 0x1F4556), palette.pick(0x3D9BE0, 0x4FB0F0));
    let shades: [Color32; 64] =
        std::array::from_fn(|age| old.lerp_to_gamma(new, 0.93f32.powi(age as i32)));
    let ageing = 64.0 / (0.6 * spread.map_or(0, Spread::farthest) as f32).max(8.0);
    let flood = spread.zip(shot.flooded);
    let dry =
        [palette.surface, if shot.is_close_up { palette.surface } else { wall_colour(palette) }];

    let (columns, rows) =
        (shot.columns.clone().step_by(shot.step), shot.rows.clone().step_by(shot.step));
    let size = [columns.len(), rows.len()];
    let mut texels = Vec::with_capacity(size[0] * size[1]);
    for y in rows {
        texels.extend(columns.clone().map(|x| {
            let cell = Point::new(x, y);
            let age = flood.and_then(|(spread, front)| {
                // Close up, the water also shows behind the walls' rounded corners.
                let is_behind_wall = shot.is_close_up && maze.is_wall(cell);
                let beside =
                    [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
                let wettest =
                    || beside.iter().filter_map(|&(x, y)| spread.distance(Point::new(x, y))).min();
                front.checked_sub(if is_behind_wall { wettest() } else { spread.distance(cell) }?)
            });
            let wet = age.map(|age| shades[((age as f32 * ageing) as usize).min(63)]);
            wet.unwrap_or(dry[usize::from(maze.is_wall(cell))])
        }));
    }
    ColorImage::new(size, texels)
}

fn grid(
    painter: &Painter,
    camera: Camera,
    columns: &Range<u32>,
    rows: &Range<u32>,
    palette: &Palette,
) {
    let (rect, stroke) =
        (area(camera, columns.clone(), rows.clone()), (1.0, palette.ink.gamma_multiply(0.06)));
    for column in 0..=columns.len() {
        painter.vline(rect.left() + (column as f64 * camera.scale) as f32, rect.y_range(), stroke);
    }
    for row in 0..=rows.len() {
        painter.hline(rect.x_range(), rect.top() + (row as f64 * camera.scale) as f32, stroke);
    }
}

/// Paints each run of walls, across and down, as one rounded bar.
fn walls(painter: &Painter, camera: Camera, maze: &Maze, columns: Range<u32>, rows: Range<u32>) {
    let (colour, radius) = (wall_colour(Palette::of(painter.ctx())), 0.26 * camera.scale as f32);
    let widened =
        |cells: Range<u32>, most: u32| cells.start.saturating_sub(1)..most.min(cells.end + 1);
    let (columns, rows) = (widened(columns, maze.width()), widened(rows, maze.height()));
    let mut bars = Vec::new();
    for y in rows.clone() {
        let across = runs(columns.clone(), |x| maze.is_wall(Point::new(x, y)));
        let is_in_upright = |x| {
            [y.wrapping_sub(1), y + 1]
                .iter()
                .any(|&y| rows.contains(&y) && maze.is_wall(Point::new(x, y)))
        };
        bars.extend(
            across
                .filter(|run| run.len() > 1 || !is_in_upright(run.start))
                .map(|run| (run, y..y + 1)),
        );
    }
    for x in columns {
        let down = runs(rows.clone(), |y| maze.is_wall(Point::new(x, y)));
        bars.extend(down.filter(|run| run.len() > 1).map(|run| (x..x + 1, run)));
    }
    painter
        .extend(bars.into_iter().map(|(columns, rows)| {
            Shape::rect_filled(area(camera, columns, rows), radius, colour)
        }));
}

fn runs(mut cells: Range<u32>, is_wall: impl Fn(u32) -> bool) -> impl Iterator<Item = Range<u32>> {
    std::iter::from_fn(move || {
        let start = cells.find(|&cell| is_wall(cell))?;
        Some(start..cells.find(|&cell| !is_wall(cell)).unwrap_or(cells.end))
    })
}

/// Paints the share `traced` of the path, and the start and the goal.
fn way(painter: &Painter, camera: Camera, maze: &Maze, path: Option<&Path>, traced: f64) {
    let (palette, cells) = (Palette::of(painter.ctx()), path.map_or(&[][..], Path::cells));
    let cells = &cells[cells.len() - (cells.len() as f64 * traced.min(1.0)) as usize..];
    let cell = camera.scale as f32;
    let stroke = (cell.clamp(1.8, 4.0).max(0.28 * cell), palette.pick(0xF28C13, 0xFFC857));
    // Steps of less than two points cannot be told apart, and a maze's path winds so much that
    // it takes many cells to get that far.
    let stride = ((2.0 / camera.scale).powf(1.4) as usize).max(1);
    let sight = camera.rect.expand(2.0 * cell + 4.0);
    let mut line: Vec<Pos2> = Vec::new();
    for &cell in cells.iter().step_by(stride).chain(cells.last()) {
        let point = camera.to_screen(centre_of(cell));
        match line[..] {
            [] if !sight.contains(point) => {}
            _ if !sight.contains(point) => _ = painter.line(std::mem::take(&mut line), stroke),
            [.., last] if last.distance_sq(point) < 2.0 => {}
            _ => line.push(point),
        }
    }
    painter.line(line, stroke);

    for (cell, letter, colour) in
        [(maze.start(), "S", rgb(0x1F9463)), (maze.goal(), "C", rgb(0xDE4A3C))]
    {
        let pen = Pen::new(painter, camera.to_screen(centre_of(cell)), marker_radius(camera.scale));
        pen.dot(0.0, 0.0, 1.12, palette.surface);
        pen.dot(0.0, 0.0, 1.0, colour);
        pen.text(0.0, 0.0, 1.3, letter, Color32::WHITE);
    }
}

/// The picture on the home screen.
pub(super) fn picture(painter: &Painter, rect: Rect) {
    const DRAWN: &str = "\
XXXXXXXXXXXXXXXXX
XS  X     X     X
XXX X XXX X XXX X
X   X   X   X   X
X XXXXX XXXXX X X
X     X   X   X X
X XXX XXX X XXXXX
X   X     X    CX
XXXXXXXXXXXXXXXXX";
    static SOLVED: LazyLock<(Maze, Option<Path>)> = LazyLock::new(|| {
        let maze: Maze = DRAWN.parse().expect("the picture is a maze");
        let path = maze.solve(Moves::Four);
        (maze, path)
    });
    let ((maze, path), palette) = (&*SOLVED, Palette::of(painter.ctx()));
    let (width, height) = (f64::from(maze.width()), f64::from(maze.height()));
    let scale =
        (f64::from(rect.width()) / (width + 1.5)).min(f64::from(rect.height()) / (height + 1.5));
    let camera = Camera { rect, centre: kurbo::Point::new(width / 2.0, height / 2.0), scale };
    painter.rect_filled(rect, 0, palette.tint(palette.accent));
    painter.rect_filled(
        area(camera, 1..maze.width() - 1, 1..maze.height() - 1),
        0,
        palette.surface,
    );
    walls(painter, camera, maze, 0..maze.width(), 0..maze.height());
    way(painter, camera, maze, path.as_ref(), 1.0);
}
