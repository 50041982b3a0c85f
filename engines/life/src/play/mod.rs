//! The editing and playing model that the terminal and the window both drive.
//!
//! [`Play`] lives with the screen and never steps, so each of its calls is quick. It gives an
//! [`Order`] to a [`Runner`] on another thread, and is moved on by the [`Report`]s that come back.
//!
//! ```
//! use hravo_life::{Pattern, Point, play::Play};
//!
//! let mut play = Play::new(Pattern::default());
//! play.begin_stroke(Point::new(0, 0), None)?;
//! play.extend_stroke(Point::new(2, 0))?;
//! play.end_stroke();
//! assert_eq!(play.cells().points().count(), 3);
//! play.undo();
//! assert!(play.cells().is_empty());
//! # Ok::<(), hravo_life::play::Refusal>(())
//! ```

mod camera;
mod clip;
mod edit;
mod line;
mod runner;
mod selection;
mod speed;
#[cfg(test)]
mod tests;
mod timeline;
mod transport;

pub use camera::{Camera, Raster};
pub use clip::Clip;
pub use edit::{Overflow, Refusal};
pub use runner::{Host, Order, Report, Runner};
pub use speed::{Rate, Speed};
pub use timeline::{Moment, Sample};
pub use transport::Event;

use crate::{Cells, Generation, Grid, Notes, Pattern, Rect, Rule};
use edit::Stroke;
use hravo_history::History;
use selection::Lifted;
use timeline::{Chart, Timeline};
use transport::Transport;

/// What undo restores.
#[derive(Clone)]
struct State {
    /// The pattern as it was before it first ran.
    start: Pattern,
    /// The pattern just after the last edit, from which the present follows.
    origin: Pattern,
    now: Moment,
    selection: Option<Rect>,
    lifted: Option<Lifted>,
    /// Tells edits apart. Running is no edit.
    revision: u64,
}

/// A pattern that is being edited and run.
pub struct Play {
    history: History<State>,
    timeline: Timeline,
    chart: Chart,
    transport: Transport,
    stroke: Option<Stroke>,
    revisions: u64,
    saved_revision: u64,
}

impl Play {
    /// Starts paused, with nothing to undo or to save.
    pub fn new(pattern: Pattern) -> Self {
        let now = Moment::new(pattern.generation, pattern.cells.clone());
        Self {
            timeline: Timeline::new(now.clone()),
            chart: Chart::new(&now),
            history: History::new(State {
                start: pattern.clone(),
                origin: pattern,
                now,
                selection: None,
                lifted: None,
                revision: 0,
            }),
            transport: Transport::default(),
            stroke: None,
            revisions: 0,
            saved_revision: 0,
        }
    }

    /// Starts anew with another pattern, and keeps the speed and the automatic pause. This cannot
    /// be undone, so ask first if [`has_unsaved_edits`](Self::has_unsaved_edits).
    pub fn load(&mut self, pattern: Pattern) {
        *self = Self { transport: std::mem::take(&mut self.transport), ..Self::new(pattern) };
        self.pause();
        self.transport.begin_line();
    }

    /// The generation that is shown, with its statistics.
    pub fn now(&self) -> &Moment {
        &self.state().now
    }

    /// The live cells that are shown.
    pub fn cells(&self) -> &Cells {
        &self.now().cells
    }

    /// The number of the generation that is shown.
    pub fn generation(&self) -> Generation {
        self.now().generation
    }

    /// The rule.
    pub fn rule(&self) -> Rule {
        self.state().origin.rule
    }

    /// The board.
    pub fn grid(&self) -> Grid {
        self.state().origin.grid
    }

    /// The pattern's name, author and comments.
    pub fn notes(&self) -> &Notes {
        &self.state().origin.notes
    }

    /// What is shown, as it would be saved.
    pub fn pattern(&self) -> Pattern {
        let (generation, cells) = (self.generation(), self.cells().clone());
        Pattern { generation, cells, ..self.state().origin.clone() }
    }

    /// The statistics of generations that were shown, up to the present. Old ones are thinned out.
    pub fn chart(&self) -> &[Sample] {
        let samples = self.chart.samples();
        &samples[..samples.partition_point(|past| past.generation <= self.generation())]
    }

    /// What a view should take in to show everything: the live cells, or else the board.
    pub fn subject(&self) -> Option<Rect> {
        self.cells().bounds().or(self.grid().board())
    }

    /// Whether closing would lose something that the user made.
    pub fn has_unsaved_edits(&self) -> bool {
        let State { start, origin, revision, .. } = self.state();
        let is_blank = start.cells.is_empty() && origin.cells.is_empty();
        *revision != self.saved_revision && !(is_blank && origin.notes == Notes::default())
    }

    /// Names the present state of editing, for [`mark_saved`](Self::mark_saved).
    pub fn revision(&self) -> u64 {
        self.state().revision
    }

    /// The pattern as it was at this [`revision`](Self::revision) is now in a file.
    pub fn mark_saved(&mut self, revision: u64) {
        self.saved_revision = revision;
    }

    /// Whether there is an edit to take back.
    pub fn can_undo(&self) -> bool {
        self.history.undo_steps() > 0
    }

    /// Whether there is an undo to take back.
    pub fn can_redo(&self) -> bool {
        self.history.redo_steps() > 0
    }

    /// Pauses and goes back to the moment before the last edit. Tells whether there was one.
    pub fn undo(&mut self) -> bool {
        self.travel(History::undo)
    }

    /// Takes back the last undo, and tells whether there was one.
    pub fn redo(&mut self) -> bool {
        self.travel(History::redo)
    }

    fn travel(&mut self, way: fn(&mut History<State>) -> bool) -> bool {
        self.end_stroke();
        let moved = way(&mut self.history);
        if moved {
            self.pause();
            self.begin_line();
        }
        moved
    }

    fn state(&self) -> &State {
        self.history.current()
    }

    /// Forgets the future that followed from the cells as they were.
    fn begin_line(&mut self) {
        let State { origin, now, .. } = self.history.current();
        self.timeline = Timeline::new(Moment::new(origin.generation, origin.cells.clone()));
        self.timeline.keep(now);
        self.chart.forget_from(origin.generation);
        self.chart.add(now);
        self.transport.begin_line();
    }
}
