//! Taking a run to its end under the progress line and Ctrl-C, with the recorders on.

use super::{
    numbers::grouped,
    progress::Progress,
    recording::{Recorder, Schedule},
    report::{Report, Stop},
};
use anyhow::Result;
use hravo_life::{Changes, Generation, Halt, MAX_GENERATION, Monitor, Pattern, Rect, Run, Search};
use std::time::{Duration, Instant};

/// Up to this `--every`, counting all generations costs less than stopping at some.
const LONGEST_COUNTED_GAP: Generation = 32;

/// A run, with what the command keeps track of around it.
pub struct Session {
    pub run: Run,
    pub progress: Progress,
    pub schedule: Schedule,
    /// The generation to report.
    pub goal: Generation,
    stop: Option<Stop>,
    stepping: Duration,
    /// What the progress line says in place of the generation.
    activity: Option<&'static str>,
}

impl Session {
    pub fn new(run: Run, progress: Progress, schedule: Schedule, goal: Generation) -> Self {
        Self { run, progress, schedule, goal, stop: None, stepping: Duration::ZERO, activity: None }
    }

    /// Does some work under the clock and the progress line, unless the run has been halted.
    pub fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut Run, Monitor) -> Result<T, Halt>,
    ) -> Option<T> {
        if self.is_halted() {
            return None;
        }
        let (first, goal, start) = (self.schedule.first, self.goal, Instant::now());
        let mut monitor = |now: Generation| {
            self.progress.tick(now - first, goal - first, || {
                self.activity.map_or_else(
                    || format!("generation {} of {}", grouped(now), grouped(goal)),
                    String::from,
                )
            })
        };
        let now = self.run.simulation().generation();
        let result =
            if monitor(now) { work(&mut self.run, &mut monitor) } else { Err(Halt::Interrupted) };
        self.stepping += start.elapsed();
        match result {
            Ok(_) => {}
            Err(Halt::Interrupted) => self.stop = Some(Stop::Interrupted),
            Err(Halt::Failed(error)) => self.stop = Some(Stop::Failed(error)),
        }
        result.ok()
    }

    fn is_halted(&self) -> bool {
        matches!(self.stop, Some(Stop::Interrupted | Stop::Failed(_)))
    }

    /// Looks for the outcome and makes its start the goal. Returns the end of its first period.
    pub fn find_end(&mut self) -> Generation {
        let search = self.attempt(Run::search);
        self.goal = (self.run.simulation().generation() + 1).min(MAX_GENERATION);
        match search {
            Some(Search::Found(outcome)) => {
                self.goal = outcome.since;
                return outcome.since + outcome.period - 1;
            }
            Some(Search::TooLong) => self.stop = Some(Stop::GenerationLimit),
            Some(Search::TooLarge) => self.stop = Some(Stop::PopulationLimit),
            None => self.goal = self.schedule.first,
        }
        self.goal
    }

    /// A rehearsal, as all frames of an animation must show the same area.
    pub fn bounds_of_frames(&mut self, last: Generation) -> Option<Rect> {
        let frames = self.schedule.between(self.schedule.first, last);
        let bounds = frames.map_while(|frame| {
            self.attempt(|run, monitor| run.go_to(frame, monitor))?;
            Some(self.run.simulation().cells().bounds())
        });
        bounds.flatten().reduce(Rect::union)
    }

    /// Goes to the goal, recording on the way. Returns what the last step changed, if that is known.
    pub fn record(&mut self, recorder: &mut Recorder) -> Result<Option<Changes>> {
        let mut last = None;
        let counted = !recorder.needs_cells() && self.schedule.every <= LONGEST_COUNTED_GAP;
        if !recorder.is_idle() {
            let (first, goal) = (self.schedule.first, self.goal);
            for generation in self.schedule.between(first, if counted { first } else { goal }) {
                let Some(changes) = self.attempt(|run, monitor| run.step_to(generation, monitor))
                else {
                    break;
                };
                recorder.record(self.run.simulation(), &changes)?;
                last = Some((generation, changes));
            }
            while counted && self.run.simulation().generation() < goal && !self.is_halted() {
                let mut log = Vec::new();
                self.attempt(|run, monitor| run.count_towards(goal, &mut log, monitor));
                recorder.record_steps(&log, self.schedule)?;
                let now = self.run.simulation().generation();
                last = log.pop().map(|changes| (now, changes)).or(last);
            }
        }
        let goal = self.goal;
        if last.as_ref().is_none_or(|&(generation, _)| generation != goal) {
            last = self
                .attempt(|run, monitor| run.step_to(goal, monitor))
                .map(|changes| (goal, changes))
                .or(last);
        }
        let now = self.run.simulation().generation();
        Ok(match last {
            Some((generation, changes)) if generation == now => Some(changes),
            // One more step is quick, and is the only way to count one.
            _ if self.stop == Some(Stop::Interrupted) => {
                self.run.step_to(now + 1, &mut |_| true).ok()
            }
            _ => None,
        })
    }

    pub fn report(&mut self, start: Pattern, changes: Option<Changes>, census: bool) -> Report {
        let (generation, cells) =
            (self.run.simulation().generation(), self.run.simulation().cells().clone());
        let stepping = self.stepping;
        self.activity = Some("taking the census");
        let take_census = |run: &mut Run, monitor: Monitor| run.census(monitor);
        let census = census.then(|| self.attempt(take_census)).flatten();
        let stop = self.stop;
        if stop.is_none() && generation > start.generation {
            // The result is complete whether or not this finds anything.
            let _ = self.run.glance(&mut |_| true);
        }
        let outcome = self.run.outcome().filter(|outcome| outcome.since <= generation);
        Report {
            pattern: Pattern { generation, cells, ..start },
            changes,
            outcome,
            census,
            stop,
            stepping,
        }
    }
}
