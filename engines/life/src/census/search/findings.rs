//! What searches found. The order in which findings are joined makes no difference.

use super::Soup;
use crate::{Generation, Rule};
use std::{cmp::Reverse, collections::BTreeMap, ops::Range};

/// How many soups are kept for each kind of object.
pub const MAX_SAMPLES: usize = 5;
/// How many of the longest-lived soups are kept.
pub const MAX_LONGEST: usize = 10;

/// How often one kind of object occurred.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// In all soups together.
    pub count: u64,
    /// The first soups that left one.
    pub samples: Vec<Soup>,
}

/// What some soups left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Haul {
    /// By apgcode.
    pub objects: BTreeMap<String, Tally>,
    /// The soups that took longest to settle, with that generation, the longest first.
    pub longest: Vec<(Generation, Soup)>,
}

impl Haul {
    /// Counts objects of one kind.
    pub fn add(&mut self, code: String, count: u64, samples: &[Soup]) {
        let tally = self.objects.entry(code).or_default();
        tally.count = tally.count.saturating_add(count);
        tally.samples.extend(samples);
        tally.samples.sort_unstable();
        tally.samples.dedup();
        tally.samples.truncate(MAX_SAMPLES);
    }

    /// Keeps a soup if it is among the longest-lived.
    pub fn add_lifespan(&mut self, lifespan: Generation, soup: Soup) {
        self.longest.push((lifespan, soup));
        self.longest.sort_unstable_by_key(|&(lifespan, soup)| (Reverse(lifespan), soup));
        self.longest.truncate(MAX_LONGEST);
    }

    /// Whether a soup that lives this long could be among the longest-lived.
    pub(super) fn has_room_for(&self, lifespan: Generation, soup: Soup) -> bool {
        let last = self.longest.get(MAX_LONGEST - 1);
        last.is_none_or(|&(least, other)| (lifespan, Reverse(soup)) > (least, Reverse(other)))
    }

    /// Adds what other soups left.
    pub fn absorb(&mut self, other: Self) {
        other
            .objects
            .into_iter()
            .for_each(|(code, tally)| self.add(code, tally.count, &tally.samples));
        other.longest.into_iter().for_each(|(lifespan, soup)| self.add_lifespan(lifespan, soup));
    }
}

/// Soups of one seed that follow each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    /// Their seed.
    pub seed: u64,
    /// Their numbers.
    pub numbers: Range<u64>,
    /// How many soups the whole search was to have, of which these are a part.
    pub planned: u64,
}

impl Batch {
    /// Part `index`, counted from 0, of `shards` nearly equal parts of a search.
    pub fn shard(seed: u64, planned: u64, index: u64, shards: u64) -> Self {
        let start = |index| (u128::from(planned) * u128::from(index) / u128::from(shards)) as u64;
        Self { seed, numbers: start(index)..start(index + 1), planned }
    }
}

/// A haul, and which soups it is from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings {
    /// The rule.
    pub rule: Rule,
    /// The soups. No two batches overlap.
    pub batches: Vec<Batch>,
    /// What they left.
    pub haul: Haul,
}

/// Why findings cannot be joined.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum MergeError {
    #[error("its rule is {theirs}, not {ours}")]
    Rule { ours: Rule, theirs: Rule },
    #[error("soups {} to {} of seed {seed} would be counted twice", .numbers.start, .numbers.end - 1)]
    Overlap { seed: u64, numbers: Range<u64> },
}

impl Findings {
    /// Those of no soups.
    pub fn none(rule: Rule) -> Self {
        Self { rule, batches: Vec::new(), haul: Haul::default() }
    }

    /// How many soups were searched.
    pub fn soups(&self) -> u128 {
        self.batches.iter().map(|batch| u128::from(batch.numbers.end - batch.numbers.start)).sum()
    }

    /// The soups that were planned, but are not among these.
    pub fn missing(&self) -> Vec<Batch> {
        let mut gaps = Vec::new();
        for batches in self.batches.chunk_by(|a, b| a.seed == b.seed) {
            let (seed, planned) =
                (batches[0].seed, batches.iter().fold(0, |most, batch| batch.planned.max(most)));
            let starts = [0].into_iter().chain(batches.iter().map(|batch| batch.numbers.end));
            let ends = batches.iter().map(|batch| batch.numbers.start).chain([planned]);
            gaps.extend(starts.zip(ends).map(|(start, end)| Batch {
                seed,
                numbers: start..end,
                planned,
            }));
        }
        gaps.retain(|gap| !gap.numbers.is_empty());
        gaps
    }

    /// Joins the findings of other soups under the same rule to these.
    pub fn merge(mut self, other: Self) -> Result<Self, Box<MergeError>> {
        if other.rule != self.rule {
            return Err(Box::new(MergeError::Rule { ours: self.rule, theirs: other.rule }));
        }
        let mut batches: Vec<_> = self.batches.drain(..).chain(other.batches).collect();
        batches.retain(|batch| !batch.numbers.is_empty());
        batches.sort_by_key(|batch| (batch.seed, batch.numbers.start));
        for Batch { seed, numbers, planned } in batches {
            match self.batches.last_mut().filter(|last| last.seed == seed) {
                Some(last) if last.numbers.end > numbers.start => {
                    let numbers = numbers.start..numbers.end.min(last.numbers.end);
                    return Err(Box::new(MergeError::Overlap { seed, numbers }));
                }
                Some(last) if last.numbers.end == numbers.start => {
                    (last.numbers.end, last.planned) = (numbers.end, planned.max(last.planned));
                }
                _ => self.batches.push(Batch { seed, numbers, planned }),
            }
        }
        self.haul.absorb(other.haul);
        Ok(self)
    }
}
