//! The census of many random soups.
//!
//! ```
//! use hravo_life::{Rule, Settings, census::search::{Searcher, Soup}};
//!
//! let mut searcher = Searcher::new(Rule::life(), Settings::default());
//! (0..100).for_each(|number| searcher.examine(Soup { seed: 1, number }));
//! assert!(searcher.finish().objects["xs4_33"].count > 300);
//! ```

mod catalogue;
mod culture;
mod dish;
mod findings;
mod fleet;
mod plane;
#[cfg(test)]
mod tests;

pub use findings::{Batch, Findings, Haul, MAX_LONGEST, MAX_SAMPLES, MergeError, Tally};

use crate::{
    Cells, CellsBuilder, Engine, Generation, Pattern, Point, Rule, Run, Search, Settings,
    Simulation,
};
use catalogue::Catalogue;
use culture::Culture;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::{array, cmp::Reverse, collections::BinaryHeap, fmt};

const SOUP_SIDE: usize = 16;
/// A soup that passes this population is given up.
pub const SOUP_POPULATION: u64 = 50_000;
/// Stands in place of an apgcode for a whole soup that was given up.
pub const UNSETTLED: &str = "unsettled";
/// When this many soups wait for their exact lifespans, the longest are worked out.
const MAX_CONTENDERS: usize = 1 << 19;

/// A square of 16 by 16 cells, each alive by an even chance. It is written `soup-SEED-NUMBER`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Soup {
    /// The seed of its search.
    pub seed: u64,
    /// Its place in that search, from 0.
    pub number: u64,
}

impl Soup {
    /// The soup that is written so.
    pub fn named(name: &str) -> Option<Self> {
        let (seed, number) = name.strip_prefix("soup-")?.split_once('-')?;
        Some(Self { seed: seed.parse().ok()?, number: number.parse().ok()? })
    }

    /// Its cells, in the square that has its corner at the origin.
    pub fn cells(self) -> Cells {
        let mut builder = CellsBuilder::default();
        builder.add_rows(Point::ORIGIN, &self.rows());
        builder.build()
    }

    fn rows(self) -> [u64; SOUP_SIDE] {
        // Scrambling the seed first keeps the searches of neighbouring seeds apart.
        let first = Xoshiro256PlusPlus::seed_from_u64(self.seed).next_u64();
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(first.wrapping_add(self.number));
        array::from_fn(|_| generator.next_u64() >> (64 - SOUP_SIDE))
    }
}

impl fmt::Display for Soup {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "soup-{}-{}", self.seed, self.number)
    }
}

/// Examines soups on one thread. What it finds in a soup does not depend on the others.
pub struct Searcher {
    settings: Settings,
    /// Holds the compiled rule.
    model: Simulation,
    culture: Culture,
    catalogue: Catalogue,
    /// Soups that may be among the longest-lived, each with a bound on its lifespan.
    contenders: Vec<(Generation, Reverse<Soup>)>,
    haul: Haul,
}

impl Searcher {
    /// A searcher that has found nothing yet.
    pub fn new(rule: Rule, settings: Settings) -> Self {
        let settings = Settings { engine: Engine::Direct, ..settings };
        Self {
            settings,
            model: Simulation::new(&Pattern { rule, ..Pattern::default() }, settings),
            culture: Culture::new(),
            catalogue: Catalogue::new(rule),
            contenders: Vec::new(),
            haul: Haul::default(),
        }
    }

    /// Runs a soup to its end and counts what it leaves. Soups must come in rising order.
    pub fn examine(&mut self, soup: Soup) {
        match self.culture.grow(soup, &self.model, &mut self.catalogue) {
            Some(bound) => {
                self.culture.ash.iter().for_each(|&kind| self.catalogue.count(kind, soup));
                if self.haul.has_room_for(bound as Generation, soup) {
                    self.contenders.push((bound as Generation, Reverse(soup)));
                }
            }
            None => self.examine_plainly(soup),
        }
        if self.catalogue.is_full() {
            self.catalogue.empty_into(&mut self.haul);
        }
        if self.contenders.len() >= MAX_CONTENDERS {
            self.judge_contenders();
        }
    }

    /// What all the soups left.
    pub fn finish(mut self) -> Haul {
        self.catalogue.empty_into(&mut self.haul);
        self.judge_contenders();
        self.haul
    }

    /// As any other pattern is run, which takes some tens of times longer.
    fn examine_plainly(&mut self, soup: Soup) {
        let ended = self.run(soup).and_then(|(mut run, lifespan)| {
            run.go_to(lifespan, &mut |_| true).ok()?;
            Some((run.census(&mut |_| true).ok()?, lifespan))
        });
        let Some((census, lifespan)) = ended else {
            return self.haul.add(UNSETTLED.into(), 1, &[soup]);
        };
        self.haul.add_lifespan(lifespan, soup);
        for entry in census.entries {
            self.haul.add(entry.code, entry.places.len() as u64, &[soup]);
        }
    }

    /// The soup's run and its exact lifespan, if it ends within the limits.
    fn run(&self, soup: Soup) -> Option<(Run, Generation)> {
        let pattern =
            Pattern { rule: self.model.rule(), cells: soup.cells(), ..Pattern::default() };
        let mut run = Run::new(&pattern, self.settings);
        let Ok(Search::Found(outcome)) = run.search_below(SOUP_POPULATION, &mut |_| true) else {
            return None;
        };
        Some((run, outcome.since))
    }

    fn judge_contenders(&mut self) {
        let mut contenders = BinaryHeap::from(std::mem::take(&mut self.contenders));
        while let Some((bound, Reverse(soup))) = contenders.pop()
            && self.haul.has_room_for(bound, soup)
        {
            if let Some((_, lifespan)) = self.run(soup) {
                self.haul.add_lifespan(lifespan, soup);
            }
        }
    }
}
