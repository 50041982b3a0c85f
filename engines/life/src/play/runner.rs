//! The half of the model that steps. It belongs on a thread of its own.

use super::{Moment, Speed, line::Line};
use crate::{Generation, Outcome, OutcomeKind, Pattern, Settings, StepError};
use std::time::Duration;

/// What a [`Runner`] needs from its thread.
pub trait Host {
    /// The time since some fixed moment.
    fn elapsed(&self) -> Duration;
    /// Whether the order is still the latest.
    fn is_wanted(&self) -> bool;
    /// Sleeps until this [`elapsed`](Self::elapsed) time, or until the order is no longer wanted.
    fn wait_until(&mut self, time: Duration);
    /// Passes a report to [`Play::accept`](super::Play::accept). It may replace one that still waits.
    fn report(&mut self, report: Report);
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Rest,
    Reach(Generation),
    Run { speed: Speed, pauses: bool },
}

/// What a [`Play`](super::Play) wants computed.
pub struct Order {
    pub(super) number: u64,
    pub(super) line: u64,
    pub(super) origin: Pattern,
    /// The best known generation to go on from.
    pub(super) from: Moment,
    pub(super) shown: Generation,
    pub(super) goal: Goal,
}

/// Why an order is over.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending {
    Arrived,
    Outcome,
    Failed(StepError),
}

/// A frame of a run.
pub struct Report {
    pub(super) order: u64,
    pub(super) moment: Option<Moment>,
    pub(super) outcome: Option<Outcome>,
    pub(super) generations_per_second: Option<f64>,
    pub(super) ending: Option<Ending>,
}

/// The generation by which a viewer has seen the outcome: whatever moves has gone round once.
pub(super) fn announcement(outcome: Outcome) -> Generation {
    let moves = matches!(outcome.kind, OutcomeKind::Oscillator | OutcomeKind::Spaceship);
    outcome.since + if moves { outcome.period } else { 0 }
}

/// Carries out orders, and keeps its steppers from one to the next.
pub struct Runner {
    settings: Settings,
    line: Option<Line>,
}

impl Runner {
    /// One that has computed nothing yet.
    pub fn new(settings: Settings) -> Self {
        Self { settings, line: None }
    }

    /// Works until the order is done or no longer wanted.
    pub fn serve(&mut self, order: Order, host: &mut impl Host) {
        self.line.take_if(|line| line.number != order.line);
        if order.goal != Goal::Rest {
            self.line.get_or_insert_with(|| Line::new(&order, self.settings)).serve(&order, host);
        }
    }
}
