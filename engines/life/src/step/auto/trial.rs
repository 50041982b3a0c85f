//! A trial of HashLife on the side, while direct stepping waits with the cells.

use crate::{
    Generation,
    step::{Effort, Progress, SLICE, hash::Hash},
};

pub(super) struct Trial {
    hash: Box<Hash>,
    /// The generation that it starts from.
    start: Generation,
    /// How far it may go, and how many bytes it may take.
    budget: Progress,
    memory: u64,
    /// It is passed by a step that costs less than this for each generation.
    rate: f64,
    done: Progress,
    /// The work on the step under way.
    step_effort: Effort,
}

pub(super) enum Verdict {
    Open(Trial),
    /// The stepper is back at the start, with all that it has learned.
    Passed(Box<Hash>),
    Failed {
        lost: Effort,
    },
}

impl Trial {
    pub fn new(
        mut hash: Box<Hash>,
        start: Generation,
        budget: Progress,
        memory: u64,
        rate: f64,
    ) -> Self {
        hash.mark();
        Self { hash, start, budget, memory, rate, done: Progress::default(), step_effort: 0 }
    }

    /// Does up to a slice of work.
    pub fn proceed(mut self) -> Verdict {
        let (now, limit) =
            (self.start + self.done.generations, self.budget.generations - self.done.generations);
        let Ok(slice) =
            self.hash.work(now, limit, SLICE.min(self.budget.effort - self.done.effort))
        else {
            return Verdict::Failed { lost: self.budget.effort };
        };
        self.done += slice;
        self.step_effort += slice.effort;
        if (self.step_effort as f64) < self.rate * slice.generations as f64 {
            self.hash.rewind();
            return Verdict::Passed(self.hash);
        } else if slice.generations > 0 {
            self.step_effort = 0;
        }
        let is_over = slice.generations == limit || self.done.effort >= self.budget.effort;
        // Its tables may double in the next slice.
        if is_over || 2 * self.hash.bytes() > self.memory {
            Verdict::Failed { lost: self.done.effort }
        } else {
            Verdict::Open(self)
        }
    }
}
