//! Random mazes.

use crate::{Maze, Point, SizeError, tiles::ones};
use rand::{Rng, RngExt};

const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

impl Maze {
    /// A random maze with exactly one corridor between any two places, dug depth first from the
    /// start at the top left. The size includes the outer wall, which is two cells thick on the
    /// right or at the bottom where the size is even.
    pub fn generate(width: u32, height: u32, random: &mut impl Rng) -> Result<Self, SizeError> {
        let mut maze = Self::solid_for_building(width, height)?;
        // Junctions have odd coordinates.
        let last_junction = |cells: u32| (cells - 3) | 1;
        let goal = Point::new(last_junction(width), last_junction(height));
        (maze.start, maze.goal) = (Point::new(1, 1), goal);

        let mut here = maze.start;
        maze.carve(here);
        let mut trail: Vec<u8> = Vec::new();
        loop {
            let mut undug = 0u64;
            for (direction, step) in DIRECTIONS.into_iter().enumerate() {
                let next = here.moved(step).moved(step);
                let inside = next.x <= goal.x && next.y <= goal.y;
                undug |= u64::from(inside && maze.is_wall(next)) << direction;
            }
            let choice = random.random_range(0..undug.count_ones().max(1));
            if let Some(direction) = ones(undug).nth(choice as usize) {
                for _ in 0..2 {
                    here = here.moved(DIRECTIONS[direction as usize]);
                    maze.carve(here);
                }
                trail.push(direction as u8);
            } else if let Some(direction) = trail.pop() {
                let (dx, dy) = DIRECTIONS[usize::from(direction)];
                here = here.moved((-2 * dx, -2 * dy));
            } else {
                return Ok(maze);
            }
        }
    }
}
