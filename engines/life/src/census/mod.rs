//! The objects that a pattern is made of, with their apgcodes and common names.
//!
//! ```
//! use hravo_life::{Settings, Simulation, census::Census, format};
//!
//! let two_blocks = format::read("2ob2o$2ob2o!", format::Overrides::default())?;
//! let simulation = Simulation::new(&two_blocks, Settings::default());
//! let block = &Census::take(&simulation, &mut |_| true)?.entries[0];
//! assert_eq!((block.code.as_str(), block.name, block.places.len()), ("xs4_33", Some("block"), 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod apgcode;
mod ash;
mod meet;
mod names;
mod path;
pub mod search;
mod sets;
mod shape;
mod species;
mod split;
mod survey;
#[cfg(test)]
mod tests;
mod unfold;

pub use apgcode::{ApgcodeError, decode_apgcode};
pub(crate) use ash::Ash;
pub use names::common_name;
pub use survey::MAX_OBJECT_PERIOD;

use crate::{Cells, Generation, Halt, Monitor, OutcomeKind, Point, Rect, Simulation};
use path::{Law, Tracer};
use rustc_hash::FxHashMap;
use species::Classifier;
use std::{cmp::Reverse, sync::Arc};
use survey::Survey;
use unfold::Unfolding;

/// A pattern with more cells than this is not taken apart.
pub const MAX_CENSUS_POPULATION: u64 = 4_000_000;

/// Stands in place of an apgcode for cells that were not seen to repeat.
pub const UNCLASSIFIED: &str = "unclassified";

/// Every cell of a pattern belongs to one object of its census.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// The commonest first, and what is unclassified last.
    pub entries: Vec<Entry>,
}

/// All the objects of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Their apgcode, or [`UNCLASSIFIED`].
    pub code: String,
    /// Their common name, in English.
    pub name: Option<&'static str>,
    /// Still, oscillator or spaceship. `None` if they are unclassified.
    pub kind: Option<OutcomeKind>,
    /// Their period, or 0 if they are unclassified.
    pub period: Generation,
    /// The cells of the first, with their corner at the origin.
    pub picture: Cells,
    /// The bounds of each, row by row. One that lies across joined edges reaches past the board.
    pub places: Vec<Rect>,
}

impl Census {
    /// The objects of the present generation. An object is what repeats when left by itself, so a
    /// glider counts as one even if it is about to crash.
    pub fn take(simulation: &Simulation, monitor: Monitor) -> Result<Self, Halt> {
        let (cells, rule, now) = (simulation.cells(), simulation.rule(), simulation.generation());
        let population = u64::try_from(cells.population()).unwrap_or(u64::MAX);
        if population > MAX_CENSUS_POPULATION {
            return Ok(Self { entries: vec![Entry::unclassified(cells)] });
        }
        let mut tracer = Tracer::new(Law::new(rule, now), ample_budget(population));
        let board = Unfolding::new(simulation.grid(), cells);
        let survey = Survey::of(&cells.with(&board.copies()), &mut tracer, &mut || monitor(now))?;
        Self::of(survey, board, simulation, monitor)
    }

    /// The census of a simulation that has settled into `ash`. That tells apart even a ship and
    /// what it brushes past.
    pub(crate) fn of_ash(
        ash: &Ash,
        simulation: &Simulation,
        monitor: Monitor,
    ) -> Result<Self, Halt> {
        let objects = ash.objects_at(simulation.rule(), simulation.generation());
        let survey = Survey { objects, leftovers: Vec::new(), is_final: true };
        Self::of(survey, Unfolding::new(simulation.grid(), simulation.cells()), simulation, monitor)
    }

    fn of(
        survey: Survey,
        mut board: Unfolding,
        simulation: &Simulation,
        monitor: Monitor,
    ) -> Result<Self, Halt> {
        let now = simulation.generation();
        let classifier = Classifier::new(simulation.rule(), now);
        let mut entries = FxHashMap::<String, Entry>::default();
        let mut known = FxHashMap::default();
        for object in &survey.objects {
            let specimens = known
                .entry(Arc::as_ptr(&object.path))
                .or_insert_with(|| monitor(now).then(|| classifier.classify(&object.path)));
            for specimen in specimens.as_ref().ok_or(Halt::Interrupted)? {
                let points = specimen.cells.points().map(|point| point + object.origin);
                if !board.claim(points) {
                    continue;
                }
                let entry = entries.entry(specimen.code.clone()).or_insert_with(|| Entry {
                    code: specimen.code.clone(),
                    name: common_name(&specimen.code),
                    kind: Some(specimen.kind),
                    period: specimen.period,
                    picture: cornered(&specimen.cells.points().collect()),
                    places: Vec::new(),
                });
                entry.places.push(specimen.cells.bounds.translated(object.origin));
            }
        }
        for leftover in board.unclaimed(survey) {
            let entry = entries.entry(UNCLASSIFIED.into()).or_insert_with(|| Entry {
                places: Vec::new(),
                ..Entry::unclassified(&leftover.points().collect())
            });
            entry.places.push(leftover.bounds);
        }
        let mut entries: Vec<_> = entries.into_values().collect();
        entries.iter_mut().for_each(|entry| entry.places.sort_by_key(|place| place.corner()));
        entries.sort_by_cached_key(|entry| {
            (entry.kind.is_none(), Reverse(entry.places.len()), entry.code.clone())
        });
        Ok(Self { entries })
    }
}

impl Entry {
    fn unclassified(cells: &Cells) -> Self {
        let (code, places) = (UNCLASSIFIED.into(), cells.bounds().into_iter().collect());
        Self { code, name: None, kind: None, period: 0, picture: cornered(cells), places }
    }
}

/// How many cells may be stepped to take apart a pattern of this population: enough to follow
/// all of a small one for thousands of generations.
pub(crate) fn ample_budget(population: u64) -> u64 {
    let population = population.min(MAX_CENSUS_POPULATION);
    (population << 13).min(1 << 24) + 16 * population
}

fn cornered(cells: &Cells) -> Cells {
    cells.translated(Point::ORIGIN - cells.bounds().unwrap_or_default().corner())
}
