//! Choosing between direct stepping and HashLife on the plane, from what each of them costs.
//!
//! HashLife is several times slower until it has met a pattern's parts, and may then be faster
//! without limit. So it may lose a share of what the whole run would cost directly: the stake. A
//! small stake pays for a trial on the side, and a large one lets it take over unproved.

mod trial;

use super::{Effort, Log, Progress, SLICE, StepError, Stepper, World, direct::Direct, hash::Hash};
use crate::{Cells, Generation, UBig, cells::tree::Tree};
use rustc_hash::FxHashSet;
use std::{mem, sync::Arc};
use trial::{Trial, Verdict};

/// The share of a run that HashLife may lose.
const STAKE: f64 = 1.0 / 8.0;
/// The share for a machine: a pattern that is sparse and whose cost holds steady, as chaos never is.
const MACHINE_STAKE: f64 = 1.0 / 2.0;
/// A machine has at most so many cells in a block, and its cost varies by at most this share for
/// so many generations.
const MACHINE_CELLS: u64 = 256;
const MACHINE_DRIFT: f64 = 0.02;
const MACHINE_GENERATIONS: Generation = 256;
/// In a shorter run, what a machine may lose matters more than what it may gain.
const MACHINE_RUN: Progress = Progress { generations: 2048, effort: 4 * SLICE };
/// A pattern is expected to go on growing, but its cost only up to so many times the present.
const MOST_GROWTH: f64 = 8.0;
/// A run that needs no more work than this is over before a choice could matter.
const TRIFLE: f64 = 400_000.0;
/// For each block of cells: the work of handing it to another stepper, and of the shortest turn
/// of HashLife that is worth that and a sample of direct stepping.
const HANDOVER_EFFORT: f64 = 600.0;
const TURN_EFFORT: f64 = 10_000.0;
/// The memory of direct stepping, for each block.
const DIRECT_BYTES: u64 = 3000;
/// The first generations of direct stepping, in which ash falls asleep, and the most of a sample.
const WARMING: Generation = 16;
const LONGEST_SAMPLE: Generation = 1024;
/// A trial is passed by a step that takes this share of the time.
const CLEAR_LEAD: f64 = 0.75;
/// HashLife's first work takes this many times as long as it counts, for all its memory is fresh.
const COLD_START: f64 = 3.0;
/// From this work a generation on, direct stepping uses threads.
const THREADED_EFFORT: f64 = 2000.0;

enum Active {
    Direct(Box<Direct>),
    Hash(Box<Hash>),
}

pub(super) struct Auto {
    world: Arc<World>,
    active: Active,
    trial: Option<Trial>,
    goal: Generation,
    /// The pattern's size, and what a generation of it cost directly, when those were last seen.
    blocks: u64,
    population: UBig,
    rate: f64,
    /// By how much that cost was rising in each generation.
    growth: f64,
    /// A cost that it has stayed near, and for how many generations.
    steady: (f64, Generation),
    /// All work so far, and how much of it must be done before HashLife is considered again.
    spent: f64,
    next_review: f64,
    /// How much more HashLife has cost than direct stepping would have, before this turn.
    lost: f64,
    /// The work since the stepper was changed, or since HashLife was last held against a sample.
    turn: Progress,
    /// Whether a stepper has run out of memory before.
    was_rescued: bool,
}

impl Auto {
    pub fn new(world: &Arc<World>, cells: &Cells) -> Result<Self, StepError> {
        let direct = (!is_compressed(cells)).then(|| Active::direct(world, cells).ok()).flatten();
        Ok(Self {
            world: world.clone(),
            active: direct.map_or_else(|| Active::hash(world, cells), Ok)?,
            trial: None,
            goal: 0,
            blocks: cells.block_count(),
            population: cells.population(),
            rate: 0.0,
            growth: 0.0,
            steady: (0.0, 0),
            spent: 0.0,
            next_review: TRIFLE,
            lost: 0.0,
            turn: Progress::default(),
            was_rescued: false,
        })
    }

    fn stepper(&self) -> &dyn Stepper {
        match &self.active {
            Active::Direct(direct) => &**direct,
            Active::Hash(hash) => &**hash,
        }
    }

    fn hand_over(&mut self, other: Active) {
        (self.active, self.turn) = (other, Progress::default());
        self.next_review = 1.5 * self.spent;
    }

    /// How much more HashLife may lose, with `left` generations to go.
    fn stake(&self, left: Generation) -> f64 {
        let mean_rate = (self.rate + self.growth * left as f64 / 2.0).min(MOST_GROWTH * self.rate);
        let whole = self.spent + mean_rate * left as f64;
        let is_machine = self.steady.1 >= MACHINE_GENERATIONS
            && whole >= MACHINE_RUN.effort as f64
            && left >= MACHINE_RUN.generations
            && self.population <= UBig::from(self.blocks) * MACHINE_CELLS;
        let share = if is_machine { MACHINE_STAKE } else { STAKE };
        whole * share - self.lost
    }

    fn shortest_turn(&self) -> f64 {
        (SLICE as f64).max(TURN_EFFORT * self.blocks as f64)
    }

    /// While stepping directly: HashLife, if it should take over unproved. Or it may start a trial.
    fn consider_hash(&mut self, now: Generation, left: Generation) -> Option<Active> {
        let handover = HANDOVER_EFFORT * self.blocks as f64;
        // Each trial is at least as long as all before it.
        if self.spent < self.next_review
            || self.turn.generations < 3 * WARMING
            || self.stake(left) < self.lost.max(4.0 * handover).max(COLD_START * TRIFLE)
        {
            return None;
        }
        let cells = self.cells();
        self.blocks = cells.block_count();
        self.next_review = (2.0 * self.spent).max(self.spent + 8.0 * handover);
        // Chaos that is dying down has nothing to repeat, and gets cheaper by itself.
        let before = mem::replace(&mut self.population, cells.population());
        if &self.population * 16u8 < before * 15u8 {
            return None;
        }
        let stake = self.stake(left);
        let hash = Box::new(Hash::new(&self.world, &cells).ok()?);
        if stake > 2.0 * self.shortest_turn() {
            return Some(Active::Hash(hash));
        }
        let budget = Progress { generations: left, effort: (stake / COLD_START) as Effort };
        let memory = self.world.settings.memory.saturating_sub(self.blocks * DIRECT_BYTES);
        self.trial = Some(Trial::new(hash, now, budget, memory, self.rate * CLEAR_LEAD));
        self.lost += handover;
        None
    }

    /// While HashLife is stepping, with `under_way` generations begun and `bytes` in use: the
    /// direct stepper, if that should take over.
    fn consider_direct(
        &mut self,
        now: Generation,
        left: Generation,
        under_way: Generation,
        bytes: u64,
    ) -> Option<Active> {
        // The step under way counts as done: only what it has cost beyond that is surely lost.
        let (effort, generations) =
            (self.turn.effort as f64, (self.turn.generations + under_way) as f64);
        let is_losing = |auto: &Self| effort - auto.rate * generations > auto.stake(left);
        // A pattern changes, so a narrow lead is checked from time to time.
        let is_doubtful = |auto: &Self| {
            effort > (8.0 * auto.shortest_turn()).max(auto.spent / 2.0)
                && 3.0 * effort > auto.rate * generations
        };
        let is_due = |auto: &Self| {
            let needed = auto.blocks.saturating_mul(DIRECT_BYTES).saturating_add(bytes);
            needed <= auto.world.settings.memory
                && effort > auto.shortest_turn()
                && (is_losing(auto) || is_doubtful(auto))
        };
        let cells = is_due(self).then(|| self.cells())?;
        (self.blocks, self.population) = (cells.block_count(), cells.population());
        if !is_due(self) {
            return None;
        }
        let sample = self.sample_direct(&cells, now, (self.turn.effort / 16).min(4 * SLICE));
        self.rate = sample.unwrap_or(self.rate);
        let losing = sample.is_ok() && is_losing(self);
        // Only so much of a lead is carried over.
        let saved = self.rate * mem::take(&mut self.turn).generations as f64;
        self.lost = (self.lost + effort - saved).max(-self.spent * STAKE);
        losing.then(|| Active::direct(&self.world, &cells).ok())?
    }

    /// What a generation of `cells` costs directly. A longer sample, if the `budget` allows it,
    /// also shows what is saved on ships.
    fn sample_direct(
        &self,
        cells: &Cells,
        now: Generation,
        budget: Effort,
    ) -> Result<f64, StepError> {
        let mut direct = Direct::new(&self.world, cells)?;
        let (mut done, mut rate) = (Progress::default(), f64::MAX);
        while done.generations < 2 * WARMING
            || done.generations < LONGEST_SAMPLE && done.effort < budget
        {
            let slice = direct.advance(now + done.generations, short_slice(done.generations))?;
            rate = rate.min(rate_of(slice));
            done += slice;
        }
        Ok(rate)
    }

    fn proceed(
        &mut self,
        now: Generation,
        limit: Generation,
        left: Generation,
        log: Log,
    ) -> Result<Progress, StepError> {
        // A step that is given up is lost whole, so it must be small beside what may be lost.
        let lead = self.rate * self.turn.generations as f64 - self.turn.effort as f64;
        let step_effort = (self.stake(left) + lead).max(self.shortest_turn()) / 4.0;
        let progress = match &mut self.active {
            Active::Hash(hash) => {
                hash.keep_steps_under(step_effort as Effort);
                hash.advance_logging(now, limit, log)?
            }
            Active::Direct(direct) => {
                let progress = direct.advance_logging(
                    now,
                    limit.min(short_slice(self.turn.generations)),
                    log,
                )?;
                self.rate = self.rate.midpoint(rate_of(progress));
                self.steady = match self.steady {
                    (rate, held) if (self.rate - rate).abs() <= MACHINE_DRIFT * rate => {
                        (rate, held + progress.generations)
                    }
                    _ => (self.rate, 0),
                };
                progress
            }
        };
        self.turn += progress;
        if !self.leaps() && self.turn.effort > SLICE {
            // The turn's mean is the cost of half a turn ago.
            self.growth =
                (self.rate - rate_of(self.turn)).max(0.0) * 2.0 / self.turn.generations as f64;
        }
        self.spent += progress.effort as f64;
        Ok(progress)
    }
}

impl Active {
    fn direct(world: &Arc<World>, cells: &Cells) -> Result<Self, StepError> {
        Ok(Self::Direct(Box::new(Direct::new(world, cells)?)))
    }

    fn hash(world: &Arc<World>, cells: &Cells) -> Result<Self, StepError> {
        Ok(Self::Hash(Box::new(Hash::new(world, cells)?)))
    }
}

impl Stepper for Auto {
    fn advance_logging(
        &mut self,
        now: Generation,
        limit: Generation,
        log: Log,
    ) -> Result<Progress, StepError> {
        // HashLife gains nothing where every generation is wanted.
        let left = if log.is_some() { 1 } else { self.goal.saturating_sub(now).max(limit) };
        let better = match &self.active {
            _ if self.trial.is_some() => None,
            Active::Direct(_) if log.is_some() => None,
            Active::Direct(_) => self.consider_hash(now, left),
            Active::Hash(hash) => self.consider_direct(now, left, hash.under_way(), hash.bytes()),
        };
        if let Some(better) = better {
            self.hand_over(better);
        }
        match self.trial.take().map(Trial::proceed) {
            Some(Verdict::Open(trial)) => {
                self.trial = Some(trial);
                return Ok(Progress::default());
            }
            Some(Verdict::Passed(hash)) => self.hand_over(Active::Hash(hash)),
            Some(Verdict::Failed { lost }) => self.lost += COLD_START * lost as f64,
            None => {}
        }
        match self.proceed(now, limit, left, log) {
            // The other may have room, unless it has only just failed too.
            Err(StepError::Memory { .. }) if self.turn.generations > 0 || !self.was_rescued => {
                let other = if self.leaps() { Active::direct } else { Active::hash };
                self.hand_over(other(&self.world, &self.cells())?);
                self.was_rescued = true;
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
}

/// How far direct stepping goes next, when it has `done` so many generations: a choice should not
/// wait for a whole slice of work.
fn short_slice(done: Generation) -> Generation {
    (done / 2).max(1).next_multiple_of(WARMING)
}

/// What a generation of direct stepping costs, as the work that one thread does in that time.
fn rate_of(Progress { generations, effort }: Progress) -> f64 {
    let rate = effort as f64 / generations.max(1) as f64;
    if rate < THREADED_EFFORT {
        return rate;
    }
    THREADED_EFFORT.max(rate / (rayon::current_num_threads() as f64).sqrt())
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
