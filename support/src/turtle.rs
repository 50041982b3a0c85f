//! What the turtle's command and its window share: wording errors, and exporting drawings.

use crate::{
    i18n::{Language, number},
    input::size_in_words,
    picture::write_rgba_png,
    save::save,
    tr,
};
use anyhow::{Result, bail, ensure};
use hravo_turtle::{
    Bounds, Drawing, Error, Problem, Program, Span, Tongue, limits,
    picture::{Canvas, Theme, View, write_svg},
};
use std::path::Path;

/// The program that is taken, if it is there, when the user names none.
pub const DEFAULT_FILE: &str = "subor.txt";
/// The pixels along an exported picture's longer side, unless the user says otherwise.
pub const DEFAULT_SIZE: u32 = 1200;
/// The most that the user may ask for.
pub const LARGEST_SIZE: u32 = 8192;
/// The painting that a picture may take, in the units of [`Canvas::paint`]: some seconds.
const MOST_PAINTING: u64 = 2_000_000_000;

/// The tongue of examples and suggestions for a user of this language.
pub fn tongue(language: Language) -> Tongue {
    match language {
        Language::English => Tongue::English,
        Language::Czech => Tongue::Czech,
        Language::Slovak => Tongue::Slovak,
    }
}

/// An error or a warning about a program, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// What is wrong, with no capital and no full stop.
    pub message: String,
    /// How to mend it, in the same form.
    pub help: Option<String>,
    /// The bytes to mark.
    pub span: Span,
    /// The line on which they start, from 1.
    pub line: usize,
}

impl Diagnostic {
    /// Words an error of the program whose text is `source`.
    pub fn of_error(error: &Error, source: &str, language: Language) -> Self {
        let marked = quotable(source.get(error.span.clone()).unwrap_or_default());
        let worded = Self::new(&word(error.problem, &marked, language), &error.span, source);
        let suggestion = error.suggestion.as_deref().map(quotable);
        let help = suggestion.map(|word| tr!(language, "turtle-did-you-mean", word = word));
        Self { help: help.or(worded.help), ..worded }
    }

    /// The warning that a part of the program never runs, if one does not.
    pub fn of_unused_part(program: &Program, source: &str, language: Language) -> Option<Self> {
        let early_end = program.early_end();
        let span = early_end.clone().or_else(|| program.uncalled_procedure())?;
        let (word, line) = (quotable(source.get(span.clone())?), line_at(source, span.start));
        let wording = match early_end {
            Some(_) => tr!(language, "turtle-early-end", word = word, line = line),
            None => tr!(language, "turtle-uncalled", word = word),
        };
        Some(Self::new(&wording, &span, source))
    }

    fn new(wording: &str, span: &Span, source: &str) -> Self {
        let mut lines = wording.lines().map(String::from);
        let (message, help) = (lines.next().unwrap_or_default(), lines.next());
        Self { message, help, span: span.clone(), line: line_at(source, span.start) }
    }
}

/// The message, and on a second line any advice that holds for every such problem.
fn word(problem: Problem, word: &str, language: Language) -> String {
    let limit = |limit: u64| number(limit, language);
    match problem {
        Problem::UnknownCommand => tr!(language, "turtle-unknown-command", word = word),
        Problem::UnknownValue => tr!(language, "turtle-unknown-value", word = word),
        Problem::UnknownParameter => tr!(language, "turtle-unknown-parameter", word = word),
        Problem::BadNumber => tr!(language, "turtle-bad-number", word = word),
        Problem::AmbiguousNumber => {
            let (decimal, whole) = (word.replace(',', "."), word.replace(',', ""));
            tr!(language, "turtle-ambiguous-number", word = word, decimal = decimal, whole = whole)
        }
        Problem::ColonDivision => tr!(language, "turtle-colon-division"),
        Problem::Unit => tr!(language, "turtle-unit", word = word),
        Problem::StrayComma => tr!(language, "turtle-stray-comma"),
        Problem::ForeignComment => tr!(language, "turtle-foreign-comment", word = word),
        Problem::ExpectedCommand => tr!(language, "turtle-expected-command", word = word),
        Problem::LooseMinus => tr!(language, "turtle-loose-minus"),
        Problem::MissingValue => tr!(language, "turtle-missing-value", word = word),
        Problem::MissingArguments { expected } => {
            tr!(language, "turtle-missing-arguments", word = word, count = expected)
        }
        Problem::ChainedComparison => tr!(language, "turtle-chained-comparison"),
        Problem::BadMixture => tr!(language, "turtle-bad-mixture"),
        Problem::MissingEnd => tr!(language, "turtle-missing-end", word = word),
        Problem::Unclosed => tr!(language, "turtle-unclosed", word = word),
        Problem::Unopened => tr!(language, "turtle-unopened", word = word),
        Problem::StrayElse => tr!(language, "turtle-stray-else", word = word),
        Problem::MissingName => tr!(language, "turtle-missing-name", word = word),
        Problem::NameTaken => tr!(language, "turtle-name-taken", word = word),
        Problem::TooManyParameters => {
            tr!(language, "turtle-too-many-parameters", limit = limits::PARAMETERS)
        }
        Problem::DefinedAfterEnd => tr!(language, "turtle-defined-after-end", word = word),
        Problem::TooLong => {
            tr!(language, "turtle-too-long", limit = size_in_words(limits::SOURCE_BYTES as u64))
        }
        Problem::DivisionByZero => tr!(language, "turtle-division-by-zero"),
        Problem::Overflow => tr!(language, "turtle-overflow"),
        Problem::EmptyRandom => tr!(language, "turtle-empty-random", word = word),
        Problem::CounterOutsideLoop => tr!(language, "turtle-counter-outside-loop", word = word),
        Problem::BadPenWidth => {
            tr!(language, "turtle-bad-pen-width", limit = limit(limits::DISTANCE as u64))
        }
        Problem::TooFar => tr!(language, "turtle-too-far", limit = limit(limits::DISTANCE as u64)),
        Problem::TooDeep => tr!(language, "turtle-too-deep", limit = limit(limits::DEPTH as u64)),
        Problem::TooManySteps => {
            tr!(language, "turtle-too-many-steps", limit = limit(limits::STEPS))
        }
        Problem::TooManySegments => {
            tr!(language, "turtle-too-many-segments", limit = limit(limits::SEGMENTS as u64))
        }
    }
}

/// The start of a user's text, on one line and with nothing that could steer a terminal.
fn quotable(text: &str) -> String {
    const LONGEST: usize = 40;
    let line = text.split(['\n', '\r']).next().unwrap_or_default().replace('\t', " ");
    let start: String = line.chars().take(LONGEST).collect();
    let ellipsis = if start.len() < text.len() { "…" } else { "" };
    start.replace(char::is_control, "\u{fffd}") + ellipsis
}

fn line_at(source: &str, offset: usize) -> usize {
    let before = source.get(..offset).unwrap_or(source);
    1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count()
}

/// The kinds of file that a drawing can be exported to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Lines that stay sharp at any size.
    Svg,
    /// Pixels.
    Png,
}

impl Format {
    /// The format that a file's name asks for.
    pub fn of(path: &Path, language: Language) -> Result<Self> {
        match path.extension() {
            Some(extension) if extension.eq_ignore_ascii_case("svg") => Ok(Self::Svg),
            Some(extension) if extension.eq_ignore_ascii_case("png") => Ok(Self::Png),
            _ => bail!(tr!(language, "turtle-unknown-format", file = path.display().to_string())),
        }
    }
}

/// Saves the drawing on white paper that is cut to fit it, `size` pixels along its longer side.
pub fn export(drawing: &Drawing, path: &Path, size: u32, language: Language) -> Result<()> {
    let bounds = drawing.bounds().unwrap_or(Bounds::default().padded(1.0));
    let view = View::fit_tightly(bounds, size, size, f64::from(size) / 30.0);
    match Format::of(path, language)? {
        Format::Svg => save(path, |file| Ok(write_svg(file, drawing, &view)?)),
        Format::Png => {
            let pixels = paint(drawing, view, language)?.on_paper();
            save(path, |file| write_rgba_png(file, view.width, view.height, pixels.as_flattened()))
        }
    }
}

/// Paints the whole drawing at once, or refuses if that takes too long.
pub fn paint(drawing: &Drawing, view: View, language: Language) -> Result<Canvas> {
    let mut canvas = Canvas::new(view, Theme::default());
    ensure!(canvas.paint(drawing, MOST_PAINTING), tr!(language, "turtle-too-much-ink"));
    Ok(canvas)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn diagnose(source: &str, language: Language) -> Diagnostic {
        let error = Program::compile(source, tongue(language)).unwrap_err();
        Diagnostic::of_error(&error, source, language)
    }

    #[test]
    fn every_kind_of_line_end_counts_once() {
        assert_eq!(diagnose("fd 1\nfd 1\r\nfd 1\rfly", Language::English).line, 4);
    }

    #[test]
    fn advice_is_parted_from_the_message() {
        let Diagnostic { message, help, .. } = diagnose("opakuj 4 do 10", Language::Czech);
        assert_eq!(message, "blok „opakuj 4“ není uzavřený");
        assert_eq!(help.unwrap(), "za jeho poslední příkaz napište „konec“");
    }

    #[test]
    fn an_ambiguous_number_is_spelt_both_ways() {
        let help = diagnose("do 1,125", Language::English).help;
        assert_eq!(help.unwrap(), "write 1.125 or 1125");
    }

    #[test]
    fn an_uncalled_procedure_gets_a_warning_and_no_example_does() {
        let warning = |source| {
            let program = Program::compile(source, Tongue::Slovak).unwrap();
            Diagnostic::of_unused_part(&program, source, Language::English)
        };
        assert!(warning("to box fd 1 end").unwrap().message.contains("“box” is defined"));
        for example in hravo_turtle::Example::ALL {
            assert_eq!(
                Tongue::ALL.map(|tongue| warning(example.source(tongue))),
                [None, None, None]
            );
        }
    }

    #[test]
    fn quoted_text_is_short_and_harmless() {
        assert_eq!(quotable("\u{1b}[2J\nmore"), "\u{fffd}[2J…");
        assert_eq!(quotable(&"ž".repeat(1000)).chars().count(), 41);
    }
}
