//! Computing the frames that follow from one edit.

use super::{
    Host, Moment, Order, Rate, Report,
    runner::{Ending, Goal, announcement},
};
use crate::{
    Generation, Halt, MAX_GENERATION, Monitor, OutcomeKind, Run, Settings, Simulation, StepError,
};
use std::time::Duration;

/// How far the search for the outcome goes ahead of what is shown, so that a slow run can pause at
/// the very generation.
const LEAD: Generation = 4096;
/// How many generations of one block that search may add to a frame.
const LEAD_WORK: u64 = 1 << 18;
const LEAD_TIME: Duration = Duration::from_millis(5);
/// A larger pattern is not worth holding twice.
const MOST_BLOCKS_TO_LEAD: u64 = 1 << 14;

/// While HashLife leaps, a larger pattern is not searched for its outcome.
const MOST_BLOCKS_TO_SEARCH: u64 = 1 << 16;
/// Nor is a larger one's last step taken singly: that makes HashLife forget its longer steps.
const MOST_BLOCKS_TO_COUNT: u64 = 1 << 10;

/// The time that a frame at full speed aims at, to within a factor of two.
const FULL_SPEED_FRAME: Duration = Duration::from_millis(30);
/// The generations of one block in the first such frame, before anything has been timed.
const FIRST_FULL_WORK: u64 = 1 << 22;
/// At full speed, stepping gets about this many times what it takes to get the cells out.
const STEPPING_SHARE: u32 = 12;
/// A leap that takes longer shows how far it has come.
const LONGEST_SILENCE: Duration = Duration::from_millis(250);
const RATE_WINDOW: Duration = Duration::from_millis(500);

/// How much a frame tells of the step to it.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Cells,
    Changes,
    Before,
}

/// The future of one edit.
pub(super) struct Line {
    pub number: u64,
    /// Watches for the outcome, and gives the frames too when it is at the right place.
    run: Run,
    /// Gives the frames where the run is ahead of them or behind.
    replay: Option<Simulation>,
    /// The generations between two frames at full speed: a power of two, which suits every stepper.
    full_stride: Generation,
    /// How far from the edit the run must be before it is searched again.
    next_search: Generation,
}

impl Line {
    pub fn new(order: &Order, settings: Settings) -> Self {
        let run = Run::new(&order.origin, settings);
        let blocks = order.origin.cells.block_count().clamp(1, FIRST_FULL_WORK);
        let full_stride = Generation::from(FIRST_FULL_WORK / blocks.next_power_of_two()).min(LEAD);
        Self { number: order.line, run, replay: None, full_stride, next_search: 0 }
    }

    /// Works until the order is done or no longer wanted.
    pub fn serve(&mut self, order: &Order, host: &mut impl Host) {
        let mut latest = None;
        if let Err(Halt::Failed(error)) = self.follow(order, &mut latest, host) {
            let (outcome, ending) = (self.run.outcome(), Some(Ending::Failed(error)));
            let stepper = self.replay.as_ref().unwrap_or(self.run.simulation());
            let shown = latest.as_ref().map_or(order.shown, |moment| moment.generation);
            if error != StepError::LastGeneration && stepper.generation() > shown {
                latest = Some(Moment::new(stepper.generation(), stepper.cells().clone()));
            }
            let (order, moment) = (order.number, latest);
            host.report(Report { order, moment, outcome, generations_per_second: None, ending });
        }
    }

    /// Reports frame after frame, and leaves the last of them in `latest`.
    fn follow(
        &mut self,
        order: &Order,
        latest: &mut Option<Moment>,
        host: &mut impl Host,
    ) -> Result<(), Halt> {
        let mut due = host.elapsed();
        let (mut measured_from, mut generations_per_second) = ((due, order.shown), None);
        loop {
            let from = latest.as_ref().unwrap_or(&order.from);
            let moment = self.next_frame(order, from, host)?;
            let ending = match order.goal {
                Goal::Reach(target) => (moment.generation == target).then_some(Ending::Arrived),
                _ => (self.stop(order) == Some(moment.generation)).then_some(Ending::Outcome),
            };
            host.wait_until(due);
            let (now, (then, earlier)) = (host.elapsed(), measured_from);
            if now - then >= RATE_WINDOW {
                let generations = moment.generation.saturating_sub(earlier) as f64;
                generations_per_second = Some(generations / (now - then).as_secs_f64());
                measured_from = (now, moment.generation);
            }
            if !host.is_wanted() && ending.is_none() {
                return Err(Halt::Interrupted);
            }
            let (moment, outcome) = (Some(latest.insert(moment).clone()), self.run.outcome());
            host.report(Report {
                order: order.number,
                moment,
                outcome,
                generations_per_second,
                ending,
            });
            match order.goal {
                _ if ending.is_some() => return Ok(()),
                Goal::Run { speed, .. } => due = (due + speed.interval()).max(now),
                _ => {}
            }
        }
    }

    /// Where the order must pause for the outcome.
    fn stop(&self, order: &Order) -> Option<Generation> {
        let outcome =
            self.run.outcome().filter(|outcome| outcome.kind != OutcomeKind::Spaceship)?;
        let pauses = matches!(order.goal, Goal::Run { pauses: true, .. });
        pauses.then(|| announcement(outcome).max(order.shown + 1))
    }

    fn next_frame(
        &mut self,
        order: &Order,
        from: &Moment,
        host: &impl Host,
    ) -> Result<Moment, Halt> {
        let rate = if let Goal::Run { speed, .. } = order.goal { Some(speed.rate()) } else { None };
        let stride = match rate {
            Some(Rate::Leap(power)) => 1 << power,
            Some(Rate::Full) => self.full_stride,
            _ => 1,
        };
        let target = match order.goal {
            Goal::Reach(target) => target,
            _ => (from.generation + 1).next_multiple_of(stride),
        };
        let target = self.stop(order).map_or(target, |stop| stop.min(target));
        if target > MAX_GENERATION {
            return Err(StepError::LastGeneration.into());
        }

        let is_leaping = self.replay.as_ref().unwrap_or(self.run.simulation()).is_leaping();
        let is_large = from.cells.block_count() > MOST_BLOCKS_TO_COUNT;
        let detail = match stride {
            1 => Detail::Before,
            _ if is_leaping && is_large => Detail::Cells,
            _ => Detail::Changes,
        };
        let last_step = Generation::from(detail != Detail::Cells);

        let start = host.elapsed();
        // Going back shows nothing on the way, and nor does a proof, which stays at one generation.
        let (news_after, mut reached) = (from.generation.max(order.shown), None);
        let mut is_patient = |generation| {
            let has_moved = reached.replace(generation).is_some_and(|earlier| earlier < generation);
            !(has_moved && generation > news_after && host.elapsed() - start > LONGEST_SILENCE)
        };
        let monitor = &mut |generation| host.is_wanted() && is_patient(generation);
        let arrival = self.reach(target - last_step, from, monitor).map(|_| target);
        let target = match (arrival, reached) {
            (Err(Halt::Interrupted), Some(reached)) if host.is_wanted() => reached + last_step,
            _ => arrival?,
        };

        let stepped = host.elapsed();
        let wanted = &mut |_| host.is_wanted();
        let mut moment = self.moment(target, from, detail, wanted)?;
        if rate == Some(Rate::Full) {
            self.adapt_stride(stepped - start, host.elapsed() - stepped, target);
        }
        self.look_ahead(&moment, stride, host)?;
        self.search_between_leaps(order.origin.generation, wanted);
        if let Some(stop) = self.stop(order).filter(|&stop| stop < target) {
            let from = if from.generation < stop { from } else { &order.from };
            moment = self.moment(stop, from, Detail::Before, wanted)?;
        }
        Ok(moment)
    }

    /// Brings the nearest stepper to `target`. That is the replay if it is returned, or else the run.
    fn reach(
        &mut self,
        target: Generation,
        from: &Moment,
        monitor: Monitor,
    ) -> Result<Option<&mut Simulation>, Halt> {
        let on_the_way = from.generation..=target;
        self.replay.take_if(|replay| !on_the_way.contains(&replay.generation()));
        let nearest = self.replay.as_ref().map_or(from.generation, Simulation::generation);
        let can_skip = self.run.outcome().is_some_and(|outcome| outcome.since <= target);
        if can_skip || (nearest..=target).contains(&self.run.simulation().generation()) {
            self.replay = None;
            return self.run.go_to(target, monitor).map(|()| None);
        }
        let restarted = || self.run.simulation().restarted(&from.cells, from.generation);
        let replay = self.replay.get_or_insert_with(restarted);
        replay.advance_to(target, monitor)?;
        Ok(Some(replay))
    }

    fn moment(
        &mut self,
        target: Generation,
        from: &Moment,
        detail: Detail,
        monitor: Monitor,
    ) -> Result<Moment, Halt> {
        if detail == Detail::Cells {
            let replayed = self.reach(target, from, monitor)?.map(|replay| replay.cells().clone());
            let cells = replayed.unwrap_or_else(|| self.run.simulation().cells().clone());
            return Ok(Moment::new(target, cells));
        }
        let cells_if_wanted =
            |at: &Simulation| (detail == Detail::Before).then(|| at.cells().clone());
        let (before, changes, cells) = match self.reach(target - 1, from, monitor)? {
            Some(replay) => (cells_if_wanted(replay), replay.step()?, replay.cells()),
            None => (
                cells_if_wanted(self.run.simulation()),
                self.run.step_to(target, monitor)?,
                self.run.simulation().cells(),
            ),
        };
        Ok(Moment { before, changes: Some(changes), ..Moment::new(target, cells.clone()) })
    }

    /// Lets the run gain on the frames, by little enough not to delay them.
    fn look_ahead(
        &mut self,
        shown: &Moment,
        stride: Generation,
        host: &impl Host,
    ) -> Result<(), Halt> {
        let (mut at, blocks) = (self.run.simulation().generation(), shown.cells.block_count());
        let allowance = Generation::from(LEAD_WORK / blocks.max(1));
        let (gain, least) = if at < shown.generation {
            (allowance + 2 * stride, 2 * stride)
        } else if blocks <= MOST_BLOCKS_TO_LEAD && stride < allowance {
            (allowance, 0)
        } else {
            return Ok(());
        };
        let target = (at + gain).min(shown.generation + LEAD).min(MAX_GENERATION);
        // A pattern that explodes costs far more than its present size says.
        let deadline = host.elapsed() + LEAD_TIME;
        while at < target && self.run.outcome().is_none() && host.elapsed() < deadline {
            at = target.min(at + least.max(LEAD / 16));
            match self.run.go_to(at, &mut |_| host.is_wanted()) {
                // What cannot be computed is reported when the frames get there.
                Err(Halt::Failed(_)) => break,
                result => result?,
            }
        }
        Ok(())
    }

    /// A run does not watch for its outcome while it leaps, so it is searched for a short way
    /// whenever it has come twice as far.
    fn search_between_leaps(&mut self, origin: Generation, monitor: Monitor) {
        let simulation = self.run.simulation();
        let at = simulation.generation();
        let is_due = self.run.outcome().is_none() && at - origin >= self.next_search;
        if is_due && simulation.is_leaping() {
            self.next_search = 2 * (at - origin) + LEAD;
            if simulation.cells().block_count() <= MOST_BLOCKS_TO_SEARCH {
                _ = self.run.search(&mut |reached| reached < at + LEAD / 2 && monitor(reached));
            }
        }
    }

    fn adapt_stride(&mut self, stepping: Duration, showing: Duration, generation: Generation) {
        let aim = FULL_SPEED_FRAME.max(showing * STEPPING_SHARE).min(LONGEST_SILENCE / 2);
        // A pattern that costs nothing to step would otherwise be at the last generation in a blink.
        let longest = (generation / 2).max(1 << 19);
        if stepping < aim * 2 / 3 && 8 * self.full_stride < longest {
            self.full_stride *= if stepping < aim / 12 { 8 } else { 2 };
        } else if stepping > aim * 3 / 2 && self.full_stride > 1 {
            self.full_stride /= 2;
        }
    }
}
