//! What is remembered of a run, in bounded memory: some generations whole, and many as numbers.

use crate::{Cells, Changes, Generation};
use dashu_int::UBig;

const MAX_MOMENTS: usize = 512;
/// About 128 MiB of cells.
const MAX_BLOCKS: u64 = 200_000;
/// So many are kept however large they seem, as a huge pattern shares most of its blocks.
const FEWEST_MOMENTS: u64 = 6;
const MAX_SAMPLES: usize = 2048;

/// One generation.
#[derive(Clone, Debug)]
pub struct Moment {
    /// Its number.
    pub generation: Generation,
    /// The live cells.
    pub cells: Cells,
    /// How many there are.
    pub population: UBig,
    /// What the step to it changed, unless an edit came after that step or a large pattern leapt to it.
    pub changes: Option<Changes>,
    /// The cells one generation earlier, to colour births and deaths. A fast run leaves them out.
    pub before: Option<Cells>,
}

impl Moment {
    pub(super) fn new(generation: Generation, cells: Cells) -> Self {
        Self { generation, population: cells.population(), cells, changes: None, before: None }
    }

    fn weight(&self) -> u64 {
        let copies = 1 + u64::from(self.before.is_some());
        self.cells.block_count().saturating_mul(copies).min(MAX_BLOCKS / FEWEST_MOMENTS)
    }
}

/// Generations from which any other can be computed. The first always stays.
pub(super) struct Timeline {
    moments: Vec<Moment>,
}

impl Timeline {
    pub fn new(first: Moment) -> Self {
        Self { moments: vec![first] }
    }

    pub fn first(&self) -> Generation {
        self.moments[0].generation
    }

    pub fn last(&self) -> Generation {
        self.moments[self.moments.len() - 1].generation
    }

    /// The latest moment up to `generation`, or else the first.
    pub fn nearest(&self, generation: Generation) -> &Moment {
        let later = self.moments.partition_point(|kept| kept.generation <= generation);
        &self.moments[later.saturating_sub(1)]
    }

    /// Adds the present, and thins out the rest, most where it is far from the present.
    pub fn keep(&mut self, now: &Moment) {
        match self.moments.binary_search_by_key(&now.generation, |kept| kept.generation) {
            Ok(_) => return,
            Err(at) => self.moments.insert(at, now.clone()),
        }
        let near = (self.last() - self.first()) as f64 / 64.0;
        while self.moments.len() > MAX_MOMENTS || self.weight() > MAX_BLOCKS {
            let loss = |at: &usize| {
                let [before, this, after] =
                    [at - 1, *at, at + 1].map(|at| self.moments[at].generation);
                (after - before) as f64 / (this.abs_diff(now.generation) as f64 + near)
            };
            let inner = 1..self.moments.len() - 1;
            let Some(least) = inner.min_by(|a, b| loss(a).total_cmp(&loss(b))) else { break };
            self.moments.remove(least);
        }
    }

    fn weight(&self) -> u64 {
        self.moments.iter().map(Moment::weight).sum()
    }
}

/// A point of the chart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// The generation.
    pub generation: Generation,
    /// Its live cells.
    pub population: f64,
    /// The cells that the step to it made alive, or 0 where they were not counted.
    pub births: f64,
    /// The cells that died in that step.
    pub deaths: f64,
}

pub(super) struct Chart {
    samples: Vec<Sample>,
}

impl Chart {
    pub fn new(first: &Moment) -> Self {
        let mut chart = Self { samples: Vec::new() };
        chart.add(first);
        chart
    }

    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    pub fn forget_from(&mut self, generation: Generation) {
        self.samples.retain(|sample| sample.generation < generation);
    }

    pub fn add(&mut self, moment: &Moment) {
        let (generation, changes) = (moment.generation, moment.changes.clone().unwrap_or_default());
        let [population, births, deaths] = [&moment.population, &changes.births, &changes.deaths]
            .map(|count| count.to_f64().value());
        if let Err(at) = self.samples.binary_search_by_key(&generation, |sample| sample.generation)
        {
            self.samples.insert(at, Sample { generation, population, births, deaths });
        }
        if self.samples.len() > MAX_SAMPLES {
            self.thin();
        }
    }

    /// Spaces the older samples evenly, and leaves the latest quarter as it is.
    fn thin(&mut self) {
        let (first, recent) =
            (self.samples[0].generation, self.samples[MAX_SAMPLES / 4 * 3].generation);
        let spacing = (recent - first).div_ceil(MAX_SAMPLES as Generation / 2);
        self.samples.dedup_by(|later, earlier| {
            let slot = |sample: &Sample| (sample.generation - first) / spacing;
            later.generation < recent && slot(later) == slot(earlier)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_is_remembered_all_along_in_bounded_memory() {
        let moment = |generation| Moment::new(generation, Cells::from_picture("O"));
        let (mut timeline, mut chart) = (Timeline::new(moment(0)), Chart::new(&moment(0)));
        for generation in 1..=10_000 {
            timeline.keep(&moment(generation));
            chart.add(&moment(generation));
        }
        assert!(timeline.moments.len() <= MAX_MOMENTS && chart.samples.len() <= MAX_SAMPLES);
        assert_eq!((timeline.first(), timeline.last()), (0, 10_000));
        assert!((0..10_000).all(|wanted| wanted - timeline.nearest(wanted).generation < 300));
        assert!(chart.samples.windows(2).all(|two| two[1].generation - two[0].generation < 40));
    }
}
