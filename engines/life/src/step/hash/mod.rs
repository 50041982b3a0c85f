//! HashLife: equal squares are stored once and their futures are remembered, so a pattern that
//! repeats itself in space or time takes ever longer steps for the same work.

mod collect;
mod convert;
mod descent;
mod leaf;
mod pages;
mod store;
mod table;
#[cfg(test)]
mod tests;

use super::{Effort, Log, Progress, SLICE, StepError, Stepper, World};
use crate::{Cells, Generation, Point};
use convert::{Exporter, Importer};
use descent::{Cost, Descent};
use std::{cell::RefCell, sync::Arc};
use store::{Root, Span, Store};

const FIRST_STRIDE: Generation = 64;
/// Steps are kept to about this much work where that wastes little, so that a run shows its
/// progress and loses little when it is stopped.
const STEP_EFFORT: Effort = 16 * SLICE;
/// The most squares in a batch. More would not hide more waiting.
const BATCH: u64 = 256;
/// The work, for each kilobyte, of moving into new memory and of a collection.
const GROWTH_EFFORT: Effort = 100;
const COLLECTION_EFFORT: Effort = 300;

pub(super) struct Hash {
    world: Arc<World>,
    store: Store,
    /// The present cells, and the point that every root is centred on.
    root: Root,
    centre: Point,
    /// The cells before and after the last step, at one level.
    last_step: [Root; 2],
    /// Cells to come back to.
    bookmark: Option<Root>,
    /// The length of a step, unless a limit is near. It is a power of two, so that the steps of a
    /// pattern with such a period keep meeting the same squares.
    stride: Generation,
    step_effort: Effort,
    descent: Descent,
    /// The length of the latest step, and whether it began with the rule of odd generations.
    step: (Generation, bool),
    under_way: bool,
    exporter: RefCell<Exporter>,
}

impl Hash {
    pub fn new(world: &Arc<World>, cells: &Cells) -> Result<Self, StepError> {
        let mut store = Store::new(world.settings.level);
        let centre = cells.corner + Point::new(1, 1).times(1 << (cells.level - 1));
        let cells = cells.centred_on(centre);
        let mut importer = Importer { world, store: &mut store, known: Default::default() };
        let root = importer.import(&cells.tree, cells.level as usize)?;
        Ok(Self {
            world: world.clone(),
            store,
            root,
            centre,
            last_step: [root; 2],
            bookmark: None,
            stride: FIRST_STRIDE,
            step_effort: STEP_EFFORT,
            // Wide batches keep more nodes alive.
            descent: Descent::new((world.settings.memory >> 18).clamp(1, BATCH) as usize),
            step: (0, false),
            under_way: false,
            exporter: RefCell::default(),
        })
    }

    /// The length of the step that it is in the middle of, or else 0.
    pub fn under_way(&self) -> Generation {
        if self.under_way { self.step.0 } else { 0 }
    }

    pub fn bytes(&self) -> u64 {
        self.store.bytes() as u64
    }

    /// Asks for steps of less work than usual, as far as that wastes little.
    pub fn keep_steps_under(&mut self, effort: Effort) {
        self.step_effort = effort.min(STEP_EFFORT);
    }

    /// Keeps the present cells for [`rewind`](Self::rewind).
    pub fn mark(&mut self) {
        self.bookmark = Some(self.root);
    }

    /// Between two steps, goes back to the mark. It remembers the way from there.
    pub fn rewind(&mut self) {
        self.root = self.bookmark.take().unwrap_or(self.root);
    }

    /// Works until a step is finished or the `budget` is spent.
    pub fn work(
        &mut self,
        now: Generation,
        limit: Generation,
        budget: Effort,
    ) -> Result<Progress, StepError> {
        let mut done = Progress::default();
        if self.under_way && self.step.0 > limit {
            self.descent.abandon(&mut self.store);
            self.under_way = false;
        }
        while done.generations == 0 && done.effort < budget {
            if !self.under_way {
                self.begin(now, limit);
            }
            done.effort += self.make_room()?;
            if self.under_way {
                done.effort += self.descent.proceed(&mut self.store, &self.world.logic);
                if let Some(result) = self.descent.result() {
                    self.finish(result);
                    done.generations = self.step.0;
                }
            }
        }
        Ok(done)
    }

    /// Sets out on a step of at most `limit` generations.
    fn begin(&mut self, now: Generation, limit: Generation) {
        // Full spans are remembered for even starts only.
        let odd = self.world.rule.strobes() && now % 2 == 1;
        let length = match limit {
            _ if odd => 1,
            _ if limit < 2 * self.stride => limit,
            _ => self.stride,
        };
        if self.step != (length, odd) {
            self.step = (length, odd);
            for floor in &mut self.store.floors {
                floor.middles[Span::Part as usize].take();
                floor.middles[Span::None as usize].take();
            }
        }
        // Nothing can spread out of the middle of a square that is padded twice.
        let mut middle = self.store.padded(self.root);
        while 1 << (middle.level - 2) < length {
            middle = self.store.padded(middle);
        }
        let square = self.store.padded(middle);
        self.descent.begin(&self.store, square, length, odd);
        (self.last_step, self.under_way) = ([middle; 2], true);
    }

    fn finish(&mut self, result: Root) {
        (self.last_step[1], self.under_way) = (result, false);
        self.root = self.store.trimmed(result);
        let Cost { total, overhead } = self.descent.cost;
        if self.step.0 < self.stride {
            // A limit cut it short, so it says nothing about the stride.
        } else if total < self.step_effort || overhead > total / 32 {
            self.stride = (2 * self.stride).min(crate::MAX_GENERATION);
        } else if total > 4 * self.step_effort && overhead < total / 128 {
            self.stride = (self.stride / 2).max(1);
        }
    }

    /// Collects garbage if the next stage would pass the memory allowed. Returns the effort.
    fn make_room(&mut self) -> Result<Effort, StepError> {
        let allowed =
            usize::try_from(self.world.settings.memory).unwrap_or(usize::MAX).min(usize::MAX / 8);
        let needed = |hash: &Self| hash.store.bytes() + hash.descent.growth(&hash.store);
        let growth = self.descent.growth(&self.store);
        // An eighth is left for the frames and for the collection itself.
        if growth == 0 || needed(self) <= allowed / 8 * 7 {
            return Ok((growth >> 10) as Effort * GROWTH_EFFORT);
        }
        let mut effort = 0;
        for enough in [allowed / 8 * 5, allowed / 4 * 3] {
            effort += (self.store.bytes() >> 10) as Effort * COLLECTION_EFFORT;
            self.descent.tidy();
            self.collect();
            if needed(self) <= enough {
                return Ok(effort);
            }
        }
        // A shorter step holds fewer generations at a time.
        self.descent.abandon(&mut self.store);
        self.collect();
        (self.stride, self.under_way) = ((self.step.0 / 8).next_power_of_two(), false);
        if self.step.0 == 1 {
            Err(StepError::Memory { allowed: self.world.settings.memory })
        } else {
            Ok(effort)
        }
    }

    fn collect(&mut self) {
        self.exporter.take();
        let [before, after] = &mut self.last_step;
        let mut roots = vec![&mut self.root, before, after];
        roots.extend(&mut self.bookmark);
        collect::collect(&mut self.store, &mut self.descent.frames, &mut roots);
    }
}

impl Stepper for Hash {
    fn advance_logging(
        &mut self,
        now: Generation,
        limit: Generation,
        log: Log,
    ) -> Result<Progress, StepError> {
        let Some(log) = log else { return self.work(now, limit, SLICE) };
        let progress = self.work(now, 1, SLICE)?;
        if progress.generations > 0 {
            let [before, after] = self.last_step;
            let known = &mut Default::default();
            log.push(convert::changes(&self.store, after.level, [before.id, after.id], known));
        }
        Ok(progress)
    }

    fn cells(&self) -> Cells {
        let tree = self.exporter.borrow_mut().export(&self.store, self.root);
        Cells::centred(tree, self.root.level as u32).translated(self.centre)
    }

    fn leaps(&self) -> bool {
        true
    }
}
