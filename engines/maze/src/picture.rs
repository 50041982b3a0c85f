//! A maze as a picture of a few colours.

use crate::{Maze, Path, Point, tiles::SIDE};
use std::iter::repeat_n;

/// Cells are scaled so that the longer side comes near this many pixels.
const PREFERRED_SIDE: u32 = 2048;
const LARGEST_CELL: u32 = 40;

#[derive(Clone, Copy)]
enum Ink {
    Floor,
    Wall,
    Path,
    Start,
    Goal,
}

/// A maze in pixels, ready to be written to a file.
pub struct Picture {
    /// Pixels in a row.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// Row by row, each an index into [`Self::PALETTE`].
    pub pixels: Vec<u8>,
}

impl Picture {
    /// The red, green and blue of floor, wall, path, start and goal.
    pub const PALETTE: [[u8; 3]; 5] =
        [[250, 248, 242], [44, 52, 68], [240, 140, 30], [30, 150, 90], [210, 50, 60]];

    /// Paints the maze, and `path` in it.
    pub fn new(maze: &Maze, path: Option<&Path>) -> Self {
        let scale = (PREFERRED_SIDE / maze.width().max(maze.height())).clamp(1, LARGEST_CELL);
        let mut picture = Self::of_walls(maze, scale);
        let centre =
            |cell: Point| Point::new(cell.x * scale + scale / 2, cell.y * scale + scale / 2);
        for step in path.map_or(&[][..], Path::cells).windows(2) {
            for pixel in centre(step[0]).line_to(centre(step[1])) {
                picture.disc(pixel, scale / 6, Ink::Path);
            }
        }
        picture.disc(centre(maze.start()), scale * 2 / 5, Ink::Start);
        picture.disc(centre(maze.goal()), scale * 2 / 5, Ink::Goal);
        picture
    }

    fn of_walls(maze: &Maze, scale: u32) -> Self {
        let (width, height) = (maze.width() * scale, maze.height() * scale);
        let mut pixels =
            Vec::with_capacity(width as usize * height as usize + SIDE * scale as usize);
        for y in 0..maze.height() {
            let (start, (tiles, shift)) = (pixels.len(), maze.row(y));
            for &tile in &maze.floor[tiles] {
                let ink =
                    |x| if tile >> shift >> x & 1 == 1 { Ink::Floor } else { Ink::Wall } as u8;
                let cells: [u8; SIDE] = std::array::from_fn(ink);
                match scale {
                    1 => pixels.extend(cells),
                    _ => {
                        pixels.extend(cells.iter().flat_map(|&cell| repeat_n(cell, scale as usize)))
                    }
                }
            }
            let row = start..start + width as usize;
            pixels.truncate(row.end);
            (1..scale).for_each(|_| pixels.extend_from_within(row.clone()));
        }
        Self { width, height, pixels }
    }

    fn disc(&mut self, centre: Point, radius: u32, ink: Ink) {
        let span = |at: u32, end: u32| at.saturating_sub(radius)..end.min(at + radius + 1);
        for y in span(centre.y, self.height) {
            for x in span(centre.x, self.width) {
                let squared = x.abs_diff(centre.x).pow(2) + y.abs_diff(centre.y).pow(2);
                if squared <= radius * (radius + 1) {
                    self.pixels[(y * self.width + x) as usize] = ink as u8;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    #[test]
    fn each_pixel_shows_its_cell() {
        let maze = Maze::generate(19, 11, &mut Xoshiro256PlusPlus::seed_from_u64(1)).unwrap();
        for scale in [1, 3] {
            let Picture { width, height, pixels } = Picture::of_walls(&maze, scale);
            let cell = |at| Point::new(at % width / scale, at / width / scale);
            let walls = (0..width * height).map(|at| maze.is_wall(cell(at)));
            assert!(walls.eq(pixels.iter().map(|&ink| ink == Ink::Wall as u8)));
        }
    }
}
