//! Choosing between direct stepping and HashLife on the plane, from what each of them costs.
//!
//! HashLife is several times slower until it has met a pattern's parts, and may then be faster
//! without limit. So it may lose a small share of what the whole run would cost directly. When it
//! has lost that, direct stepping goes on until there is enough to stake on a longer trial.

use super::{Progress, StepError, Stepper, World, direct::Direct, hash::Hash};
use crate::{Cells, Changes, Generation, cells::tree::Tree};
use rustc_hash::FxHashSet;
use std::sync::Arc;

/// The share of a run that HashLife may lose.
const STAKE: f64 = 1.0 / 24.0;
/// A run that needs no more work than this is over before a choice could matter.
const TRIFLE: f64 = 500_000.0;
/// The work and the memory of setting up the direct stepper and timing it, for each block of cells.
const BLOCK_EFFORT: f64 = 2000.0;
const BLOCK_BYTES: u64 = 3000;
/// A turn of HashLife is at least this many times that work.
const SHORTEST_TURN: f64 = 4.0;
/// The generations that direct stepping is timed on, after as many in which ash falls asleep.
const SAMPLE: Generation = 16;
/// From this work a generation on, direct stepping uses all threads.
const THREADED_EFFORT: f64 = 2000.0;

enum Active {
    Direct(Box<Direct>),
    Hash(Box<Hash>),
}

pub(super) struct Auto {
    world: Arc<World>,
    active: Active,
    goal: Generation,
    /// What a generation of direct stepping cost when that was last seen, as work of one thread.
    rate: f64,
    /// The size of the pattern when that was last seen.
    blocks: u64,
    /// All work so far.
    spent: f64,
    /// How much more HashLife has cost than direct stepping would have, before this turn.
    lost: f64,
    /// The work since the stepper was changed, or since HashLife was last held against the other.
    turn: Progress,
    /// Whether a stepper has run out of memory before.
    was_rescued: bool,
}

impl Auto {
    pub fn new(world: &Arc<World>, cells: &Cells) -> Result<Self, StepError> {
        let direct = (!is_compressed(cells)).then(|| Direct::new(world, cells).ok()).flatten();
        let active = match direct {
            Some(direct) => Active::Direct(Box::new(direct)),
            None => Active::Hash(Box::new(Hash::new(world, cells)?)),
        };
        let (blocks, turn) = (cells.block_count(), Progress::default());
        Ok(Self {
            world: world.clone(),
            active,
            goal: 0,
            rate: 0.0,
            blocks,
            spent: 0.0,
            lost: 0.0,
            turn,
            was_rescued: false,
        })
    }

    fn stepper(&self) -> &dyn Stepper {
        match &self.active {
            Active::Direct(direct) => &**direct,
            Active::Hash(hash) => &**hash,
        }
    }

    /// Hands the cells to the other stepper, if that can hold them.
    fn switch(&mut self, cells: &Cells) -> Result<(), StepError> {
        self.active = match self.active {
            Active::Direct(_) => Active::Hash(Box::new(Hash::new(&self.world, cells)?)),
            Active::Hash(_) => Active::Direct(Box::new(Direct::new(&self.world, cells)?)),
        };
        self.turn = Progress::default();
        Ok(())
    }

    /// How much HashLife may lose in all, with `left` generations to go.
    fn stake(&self, left: Generation) -> f64 {
        (self.spent + self.rate * left as f64) * STAKE
    }

    fn shortest_turn(&self) -> f64 {
        SHORTEST_TURN * BLOCK_EFFORT * self.blocks as f64
    }

    /// The cells, if the other stepper should have them now.
    fn review(&mut self, now: Generation, left: Generation) -> Option<Cells> {
        match &self.active {
            Active::Direct(_) => self.review_direct(left),
            Active::Hash(hash) => self.review_hash(now, left, hash.under_way(), hash.bytes()),
        }
    }

    fn review_direct(&mut self, left: Generation) -> Option<Cells> {
        // Each trial may lose at least as much as all before it.
        let is_worth_a_trial = |auto: &Self| {
            auto.stake(left) - auto.lost > auto.shortest_turn().max(auto.lost).max(TRIFLE)
        };
        if self.spent < TRIFLE || self.turn.generations < 2 * SAMPLE || !is_worth_a_trial(self) {
            return None;
        }
        let cells = self.cells();
        self.blocks = cells.block_count();
        is_worth_a_trial(self).then_some(cells)
    }

    fn review_hash(
        &mut self,
        now: Generation,
        left: Generation,
        under_way: Generation,
        bytes: u64,
    ) -> Option<Cells> {
        // The step under way counts as done: only what it has cost beyond that is surely lost.
        let (effort, generations) =
            (self.turn.effort as f64, (self.turn.generations + under_way) as f64);
        let is_losing =
            |auto: &Self| auto.lost + effort - auto.rate * generations > auto.stake(left);
        // A pattern changes, so a narrow lead is checked from time to time.
        let is_doubtful = |auto: &Self| {
            effort > (8.0 * auto.shortest_turn()).max(auto.spent / 2.0)
                && 4.0 * effort > auto.rate * generations
        };
        let is_due = |auto: &Self| {
            let fits = auto.blocks.saturating_mul(BLOCK_BYTES).saturating_add(bytes)
                <= auto.world.settings.memory;
            fits && effort > auto.shortest_turn().max(TRIFLE)
                && (is_losing(auto) || is_doubtful(auto))
        };
        if !is_due(self) {
            return None;
        }
        let cells = self.cells();
        self.blocks = cells.block_count();
        if !is_due(self) {
            return None;
        }
        self.rate = self.sample_direct(&cells, now).unwrap_or(f64::MAX);
        let losing = is_losing(self);
        // Only so much of a lead is carried over.
        self.lost =
            (self.lost + effort - self.rate * self.turn.generations as f64).max(-self.spent / 8.0);
        self.turn = Progress::default();
        losing.then_some(cells)
    }

    /// What a generation of `cells` costs directly.
    fn sample_direct(&self, cells: &Cells, mut now: Generation) -> Result<f64, StepError> {
        let mut direct = Direct::new(&self.world, cells)?;
        let (end, mut last) = (now + 2 * SAMPLE, Progress::default());
        while now < end {
            last = direct.advance(now, SAMPLE.min(end - now))?;
            now += last.generations;
        }
        Ok(rate_of(last))
    }

    fn proceed(&mut self, now: Generation, limit: Generation) -> Result<Progress, StepError> {
        let progress = match &mut self.active {
            Active::Hash(hash) => hash.advance(now, limit)?,
            Active::Direct(direct) => {
                // The first slices are short, as a far run should not wait for them.
                let longest = self.turn.generations.max(SAMPLE).next_multiple_of(SAMPLE);
                let progress = direct.advance(now, limit.min(longest))?;
                self.rate = rate_of(progress);
                progress
            }
        };
        self.turn.generations += progress.generations;
        self.turn.effort += progress.effort;
        self.spent += progress.effort as f64;
        Ok(progress)
    }
}

impl Stepper for Auto {
    fn advance(&mut self, now: Generation, limit: Generation) -> Result<Progress, StepError> {
        let left = self.goal.saturating_sub(now).max(limit);
        if let Some(cells) = self.review(now, left)
            && self.switch(&cells).is_err()
        {
            self.lost = self.lost.max(self.stake(left));
        }
        match self.proceed(now, limit) {
            // What one has no room for, the other may have. One that got nowhere has just been tried.
            Err(StepError::Memory { .. }) if self.turn.generations > 0 || !self.was_rescued => {
                self.switch(&self.cells())?;
                self.was_rescued = true;
                self.lost = self.lost.max(self.stake(left));
                Ok(Progress::default())
            }
            result => result,
        }
    }

    fn aim(&mut self, goal: Generation) {
        self.goal = goal;
    }

    fn leaps(&self) -> bool {
        self.stepper().leaps()
    }

    fn cells(&self) -> Cells {
        self.stepper().cells()
    }

    fn changes(&self) -> Changes {
        self.stepper().changes()
    }
}

fn rate_of(Progress { generations, effort }: Progress) -> f64 {
    let rate = effort as f64 / generations.max(1) as f64;
    if rate < THREADED_EFFORT {
        rate
    } else {
        rate / (rayon::current_num_threads() as f64).powf(0.75)
    }
}

/// Whether the pattern is large, and most of its blocks are copies that share their memory.
fn is_compressed(cells: &Cells) -> bool {
    fn distinct(tree: &Tree, seen: &mut FxHashSet<usize>) -> u64 {
        match tree {
            Tree::Branch(node) if seen.insert(tree.id()) => {
                node.content.iter().map(|child| distinct(child, seen)).sum()
            }
            Tree::Leaf(_) => seen.insert(tree.id()).into(),
            _ => 0,
        }
    }
    let blocks = cells.block_count();
    blocks > 4096 && blocks / 4 > distinct(&cells.tree, &mut FxHashSet::default())
}
