//! A program run slowly, with the turtle gliding through each command.

use hravo_support::random::Generator;
use hravo_turtle::{Drawing, Run, Segment, Span, Turtle};
use std::time::Duration;

/// A single step is shown at no fewer commands a second than this.
const STEP_SPEED: f64 = 6.0;

pub(super) struct Walk {
    pub is_playing: bool,
    /// It has carried out the command that is being shown.
    run: Run<Generator>,
    command: Option<Span>,
    /// The turtle and the drawing as they were before that command.
    before: Turtle,
    trail: Drawing,
    /// How much of the command has been shown, from 0 to 1.
    progress: f64,
    is_over: bool,
}

impl Walk {
    pub fn new(run: Run<Generator>) -> Self {
        let (before, trail) = (*run.turtle(), Drawing::default());
        Self { is_playing: false, run, command: None, before, trail, progress: 1.0, is_over: false }
    }

    /// Pauses, and shows just the next command.
    pub fn step(&mut self) {
        self.next_command();
        (self.is_playing, self.progress) = (false, 0.0);
    }

    /// Goes on at `speed` commands a second, and tells whether anything moved.
    pub fn advance(&mut self, elapsed: Duration, speed: f64) -> bool {
        let moves = self.is_playing || self.progress < 1.0;
        let speed = if self.is_playing { speed } else { speed.max(STEP_SPEED) };
        self.progress += speed * elapsed.as_secs_f64();
        while self.is_playing && self.progress >= 1.0 && !self.is_over {
            self.next_command();
            self.progress -= 1.0;
        }
        self.progress = self.progress.min(1.0);
        moves
    }

    fn next_command(&mut self) {
        self.trail
            .extend(self.run.drawing().segments()[self.trail.segments().len()..].iter().copied());
        self.before = *self.run.turtle();
        // An error is on the screen already, from the run at full speed.
        self.command = self.run.step().ok().flatten();
        self.is_over = self.command.is_none();
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Where the command that is being shown is written.
    pub fn command(&self) -> Option<Span> {
        self.command.clone()
    }

    /// All that the earlier commands drew.
    pub fn trail(&self) -> &Drawing {
        &self.trail
    }

    /// What the present command has drawn so far.
    pub fn unfinished_line(&self) -> Option<Segment> {
        let line = self.run.drawing().segments().get(self.trail.segments().len())?;
        Some(Segment { to: self.turtle().position, ..*line })
    }

    pub fn turtle(&self) -> Turtle {
        let (mut turtle, left) = (*self.run.turtle(), 1.0 - self.progress);
        turtle.position = turtle.position + (self.before.position - turtle.position) * left;
        let turn = (turtle.heading() - self.before.heading() + 180.0).rem_euclid(360.0) - 180.0;
        turtle.left(turn * left);
        turtle
    }
}
