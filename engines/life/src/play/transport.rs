//! Starting, stopping and moving through the generations.

use super::{
    Moment, Order, Play, Report, Speed,
    runner::{Ending, Goal, announcement},
};
use crate::{Generation, MAX_GENERATION, Outcome, StepError};
use std::{mem, ops::RangeInclusive};

/// News for the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The run has come to this outcome.
    Outcome {
        /// What the pattern became.
        outcome: Outcome,
        /// Whether the run has paused for it.
        paused: bool,
    },
    /// The run cannot go on, and has paused.
    Failed(StepError),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Motion {
    #[default]
    Paused,
    Seeking(Generation),
    Running,
}

#[derive(Default)]
pub(super) struct Transport {
    motion: Motion,
    speed: Speed,
    runs_past_outcomes: bool,
    /// Tells apart the futures that follow from different edits.
    line: u64,
    /// The number of the latest order, and of the latest that was handed out.
    order: u64,
    given_order: u64,
    /// Reports on earlier orders than this come too late.
    oldest_heeded: u64,
    /// It may be known before the run gets there.
    outcome: Option<Outcome>,
    is_announced: bool,
    event: Option<Event>,
    generations_per_second: Option<f64>,
}

impl Transport {
    pub fn begin_line(&mut self) {
        self.line += 1;
        (self.outcome, self.is_announced, self.event) = (None, false, None);
        self.set_motion(if self.motion == Motion::Running { self.motion } else { Motion::Paused });
    }

    /// Has a new order given, which starts from what is shown.
    pub fn reorder(&mut self) {
        self.set_motion(self.motion);
    }

    fn set_motion(&mut self, motion: Motion) {
        self.order += 1;
        // While steps are asked for faster than they come, each that arrives is still shown.
        if !matches!((self.motion, motion), (Motion::Seeking(_), Motion::Seeking(_))) {
            self.oldest_heeded = self.order;
        }
        (self.motion, self.generations_per_second) = (motion, None);
    }
}

impl Play {
    /// Whether it runs on by itself.
    pub fn is_running(&self) -> bool {
        self.transport.motion == Motion::Running
    }

    /// The generation that it is on its way to, after a step or a jump.
    pub fn destination(&self) -> Option<Generation> {
        if let Motion::Seeking(target) = self.transport.motion { Some(target) } else { None }
    }

    /// Whether more generations are to come without a further call.
    pub fn is_busy(&self) -> bool {
        self.transport.motion != Motion::Paused
    }

    /// Whether it runs, or jumps by more than the single step that is over at once.
    pub fn is_under_way(&self) -> bool {
        self.is_running() || self.destination().is_some_and(|to| to.abs_diff(self.generation()) > 1)
    }

    /// Starts to run.
    pub fn run(&mut self) {
        self.transport.set_motion(Motion::Running);
    }

    /// Stays at the generation that is shown.
    pub fn pause(&mut self) {
        self.transport.set_motion(Motion::Paused);
    }

    /// Pauses if it is under way, and otherwise runs.
    pub fn toggle_running(&mut self) {
        if self.is_under_way() { self.pause() } else { self.run() }
    }

    /// Goes on by one generation, and pauses.
    pub fn step(&mut self) {
        self.go_to(self.destination().unwrap_or(self.generation()) + 1);
    }

    /// Goes on by as many generations as one frame at the present speed, and pauses.
    pub fn leap(&mut self) {
        let leap = if let super::Rate::Leap(power) = self.speed().rate() { 1 << power } else { 1 };
        self.go_to(self.destination().unwrap_or(self.generation()) + leap);
    }

    /// Goes back by one generation, and pauses. Tells whether the [`timeline`](Self::timeline) has one.
    pub fn step_back(&mut self) -> bool {
        let from = self.destination().unwrap_or(self.generation());
        self.go_to(from.saturating_sub(1));
        from > self.timeline.first()
    }

    /// Goes to a generation, but not to one before the last edit, and pauses there.
    pub fn go_to(&mut self, target: Generation) {
        let target = target.clamp(self.timeline.first(), MAX_GENERATION + 1);
        let nearest = self.timeline.nearest(target);
        if nearest.generation == target {
            self.show(nearest.clone());
            self.pause();
            self.announce(false);
        } else {
            self.transport.set_motion(Motion::Seeking(target));
        }
    }

    /// Shows the pattern as it was last edited. That is what to save before it is closed, as every
    /// later generation follows from it and not the other way round.
    pub fn return_to_last_edit(&mut self) {
        self.go_to(self.timeline.first());
    }

    /// Goes back to the last edit. From there it goes, as a step that can be undone, to the
    /// pattern as it was before it first ran.
    pub fn reset(&mut self) {
        let is_at_edit = self.generation() == self.timeline.first();
        self.return_to_last_edit();
        if is_at_edit && self.state().start.generation < self.generation() {
            let start = self.state().start.clone();
            self.commit(start);
        }
    }

    /// The generations to scrub through: from the last edit to the furthest that was shown since.
    pub fn timeline(&self) -> RangeInclusive<Generation> {
        self.timeline.first()..=self.timeline.last()
    }

    /// How fast it runs when it does.
    pub fn speed(&self) -> Speed {
        self.transport.speed
    }

    /// Changes the speed, also during a run.
    pub fn set_speed(&mut self, speed: Speed) {
        if mem::replace(&mut self.transport.speed, speed) != speed && self.is_running() {
            self.transport.reorder();
        }
    }

    /// How fast it really goes, once a run has lasted long enough to tell.
    pub fn generations_per_second(&self) -> Option<f64> {
        self.transport.generations_per_second
    }

    /// Whether a run pauses at its outcome, unless that is a ship.
    pub fn pauses_at_outcome(&self) -> bool {
        !self.transport.runs_past_outcomes
    }

    /// Switches the automatic pause.
    pub fn set_pauses_at_outcome(&mut self, pauses: bool) {
        self.transport.runs_past_outcomes = !pauses;
        self.transport.reorder();
    }

    /// What the pattern has become by the generation that is shown.
    pub fn outcome(&self) -> Option<Outcome> {
        self.transport.outcome.filter(|&outcome| announcement(outcome) <= self.generation())
    }

    /// The news since the last call. An outcome comes once, unless the user goes back before it.
    pub fn take_event(&mut self) -> Option<Event> {
        self.transport.event.take()
    }

    /// What the [`Runner`](super::Runner) should do instead of its last order, if that has changed.
    pub fn take_order(&mut self) -> Option<Order> {
        let transport = &mut self.transport;
        if mem::replace(&mut transport.given_order, transport.order) == transport.order {
            return None;
        }
        let (goal, from) = match transport.motion {
            Motion::Seeking(target) => (Goal::Reach(target), self.timeline.nearest(target - 1)),
            // The cells stand still under the pen.
            Motion::Running if self.stroke.is_none() => {
                let pauses = !transport.runs_past_outcomes && !transport.is_announced;
                (Goal::Run { speed: transport.speed, pauses }, self.now())
            }
            _ => (Goal::Rest, self.now()),
        };
        Some(Order {
            number: self.transport.order,
            line: self.transport.line,
            origin: self.state().origin.clone(),
            from: from.clone(),
            shown: self.generation(),
            goal,
        })
    }

    /// Shows what the runner has computed, unless the user has done something else meanwhile.
    pub fn accept(&mut self, report: Report) {
        if report.order < self.transport.oldest_heeded {
            return;
        }
        self.transport.outcome = report.outcome;
        self.transport.generations_per_second = report.generations_per_second;
        if let Some(moment) = report.moment {
            self.timeline.keep(&moment);
            self.chart.add(&moment);
            self.show(moment);
        }
        self.announce(report.ending == Some(Ending::Outcome));
        if let Some(ending) = report.ending.filter(|_| report.order == self.transport.order) {
            self.pause();
            if let Ending::Failed(error) = ending {
                self.transport.event = Some(Event::Failed(error));
            }
        }
    }

    fn show(&mut self, moment: Moment) {
        let state = self.history.current_mut();
        if state.now.generation != moment.generation {
            state.now = moment;
        }
    }

    fn announce(&mut self, paused: bool) {
        let outcome = self.outcome();
        let was_announced = mem::replace(&mut self.transport.is_announced, outcome.is_some());
        if let Some(outcome) = outcome.filter(|_| !was_announced) {
            self.transport.event = Some(Event::Outcome { outcome, paused });
        }
    }
}
