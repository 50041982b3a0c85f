//! Shortest paths through text mazes, and a maze generator.
//!
//! A [`Maze`] is read from text or generated, edited, and solved. [`Spread`] keeps the whole
//! search, for showing it. The crate knows no file, terminal or window.
//!
//! ```
//! use hravo_maze::{Maze, Moves};
//!
//! let maze: Maze = "SX  C\n     \n".parse()?;
//! let path = maze.solve(Moves::Eight).expect("the wall has a way round it");
//! assert_eq!(path.steps(), 4);
//! assert_eq!(maze.to_text(Some(&path)), "SX  C\n ... \n");
//! # Ok::<(), hravo_maze::ReadError>(())
//! ```

mod generate;
mod maze;
mod path;
mod picture;
mod search;
mod solve;
mod spread;
mod text;
mod tiles;

pub use maze::{MAX_CELLS, MAX_SIDE, Maze, Point, SizeError};
pub use path::Path;
pub use picture::Picture;
pub use solve::Moves;
pub use spread::Spread;
pub use text::{Marker, Place, ReadError};
