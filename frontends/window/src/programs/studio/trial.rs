//! Running the text at full speed.

use hravo_support::{
    i18n::Language,
    random::Generator,
    turtle::{Diagnostic, tongue},
};
use hravo_turtle::{Drawing, Run, Turtle};

/// The steps of a program between two looks at whether its result is still wanted.
const STEPS_AT_ONCE: u64 = 100_000;

/// A program that compiles, and what it drew until it ended or failed.
pub(super) struct Picture {
    pub program: hravo_turtle::Program,
    pub turtle: Turtle,
    pub drawing: Drawing,
    /// Whether it took any random numbers.
    pub is_random: bool,
}

/// What became of one version of the text.
pub(super) struct Trial {
    pub picture: Option<Picture>,
    pub error: Option<Diagnostic>,
    pub warning: Option<Diagnostic>,
}

impl Trial {
    pub fn of(
        text: &str,
        language: Language,
        random: Generator,
        is_abandoned: impl Fn() -> bool,
    ) -> Self {
        let word = |error| Some(Diagnostic::of_error(&error, text, language));
        let program = match hravo_turtle::Program::compile(text, tongue(language)) {
            Ok(program) => program,
            Err(error) => return Self { picture: None, error: word(error), warning: None },
        };
        let mut used = random.clone();
        let (mut run, mut error) = (Run::new(program.clone(), &mut used), None);
        while !run.is_over() && !is_abandoned() {
            error = run.advance(STEPS_AT_ONCE).err().and_then(word);
        }
        let warning = Diagnostic::of_unused_part(&program, text, language);
        let (turtle, drawing) = (*run.turtle(), run.into_drawing());
        let picture = Picture { program, turtle, drawing, is_random: used != random };
        Self { picture: Some(picture), error, warning }
    }
}
