//! Conway's Life and every other two-state rule on a square grid: pattern files, fast stepping,
//! and what a pattern became.
//!
//! This crate knows no path, terminal, window or clock. It takes text, writers and a random
//! generator, and long work comes in short slices between which the caller may stop.
//!
//! ```
//! use hravo_life::{OutcomeKind, Run, Search, Settings, format};
//!
//! let glider = format::read("bo$2bo$3o!", format::Overrides::default())?;
//! let mut run = Run::new(&glider, Settings::default());
//! let Search::Found(outcome) = run.search(&mut |_| true)? else { unreachable!() };
//! assert_eq!((outcome.kind, outcome.period), (OutcomeKind::Spaceship, 4));
//!
//! run.go_to(4 << 100, &mut |_| true)?;
//! assert_eq!(run.simulation().cells().bounds().unwrap().x, 1 << 100);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cells;
pub mod census;
mod cycle;
pub mod format;
mod geometry;
mod grid;
mod library;
mod logic;
mod pattern;
pub mod play;
mod rule;
mod run;
mod simulation;
mod square;
mod step;
#[cfg(test)]
mod twin;

pub use cells::{Block, Cells, CellsBuilder, Changes, Orientation, Viewport};
pub use cycle::{Outcome, OutcomeKind, Watch};
pub use dashu_int::UBig;
pub use geometry::{Coord, Generation, MAX_COORD, MAX_GENERATION, Point, Rect};
pub use grid::{Edges, Grid, GridError, MAX_SIDE, Sides};
pub use library::BuiltIn;
pub use pattern::{Notes, OffBoard, Pattern};
pub use rule::{CENTRE, Counts, NAMED_RULES, Neighbourhood, Rule, RuleError, RuleSpec};
pub use run::{Run, SEARCH_GENERATIONS, SEARCH_POPULATION, Search};
pub use simulation::{Halt, Monitor, Simulation};
pub use step::{Effort, Engine, Settings, StepError};
