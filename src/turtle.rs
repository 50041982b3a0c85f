//! `hravo turtle`

use crate::{
    Answer,
    flags::{SeedOption, ThemeOption},
    home::{window, window_can_open},
    output::print,
    tell,
};
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anyhow::{Context, Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use hravo_support::{
    file_words::unreadable,
    i18n::{Language, LanguageOption},
    input::{Source, TextOptions},
    numbers::within,
    save::check_destination,
    tr,
    turtle::{self, DEFAULT_FILE, DEFAULT_SIZE, Diagnostic, Format, LARGEST_SIZE},
};
use hravo_turtle::{
    Drawing, Error, Example, Pen, Program, Run, Span, limits,
    picture::{BrailleCell, View, braille},
};
use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

/// Draw a turtle program written in Slovak, Czech or English
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Examples:
  hravo turtle --example flower
  echo 'opakuj 5 dopredu 100 vpravo 144 koniec' | hravo turtle -
  hravo turtle --example tree --output tree.png
  hravo turtle --example snowflake --print --lang sk > vlocka.txt")]
pub struct Args {
    /// The program; - is standard input [default: subor.txt]
    file: Option<Source>,
    /// Take a built-in program in place of a file
    #[arg(long, value_name = "NAME", conflicts_with = "file", value_parser = example_parser())]
    example: Option<Example>,
    /// Draw in braille in the terminal, even where there is a display
    #[arg(long, conflicts_with_all = ["output", "print"])]
    braille: bool,
    /// Print the example's text, and draw nothing
    #[arg(long, requires = "example", conflicts_with_all = ["file", "output"])]
    print: bool,
    #[command(flatten)]
    picture: PictureOptions,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    text: TextOptions,
    #[command(flatten)]
    language: LanguageOption,
    #[command(flatten)]
    theme: ThemeOption,
}

/// The flags that save a drawing, which the ring has too.
#[derive(clap::Args)]
#[group(skip)]
pub struct PictureOptions {
    /// Save the picture as .svg or .png
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Pixels along the saved picture's longer side
    #[arg(long, value_name = "PIXELS", requires = "output", default_value_t = DEFAULT_SIZE)]
    #[arg(value_parser = within(16..=LARGEST_SIZE))]
    pub size: u32,
}

impl PictureOptions {
    /// Refuses a file that cannot be saved, before the work is done.
    pub fn check(&self, language: Language) -> Result<()> {
        let Some(path) = &self.output else { return Ok(()) };
        Format::of(path, language)?;
        check_destination(path)
    }
}

fn example_parser() -> impl TypedValueParser<Value = Example> {
    PossibleValuesParser::new(Example::ALL.iter().map(|example| example.name))
        .try_map(|name| Example::named(&name).ok_or("no such example"))
}

impl Args {
    pub(crate) fn run(self) -> Result<Answer> {
        let language = self.language.language();
        self.picture.check(language)?;
        if self.picture.output.is_none() && !self.print && !self.braille && window_can_open() {
            return window!(
                (language, self.theme, self.seed),
                "use --output or --braille instead",
                Studio::new(
                    self.source(),
                    self.example,
                    self.text,
                    language,
                    self.seed.generator()
                )?
            );
        }
        let listing = self.load(language)?;
        if self.print {
            print(|out| out.write_all(listing.text.as_bytes()))?;
            return Ok(Answer::Given);
        }
        let drawing = listing.draw(self.seed)?;
        if drawing.bounds().is_none() {
            tell(tr!(language, "turtle-nothing-drawn"));
        }
        match &self.picture.output {
            Some(path) => turtle::export(&drawing, path, self.picture.size, language)?,
            None => print_braille(&drawing, language)?,
        }
        Ok(Answer::Given)
    }

    /// The program's file, unless an example is wanted or there is none.
    fn source(&self) -> Option<Source> {
        let is_default = self.example.is_none() && Path::new(DEFAULT_FILE).exists();
        self.file.clone().or(is_default.then(|| Source::File(DEFAULT_FILE.into())))
    }

    fn load(&self, language: Language) -> Result<Listing> {
        if let Some(example) = self.example {
            let text = example.source(turtle::tongue(language)).into();
            return Ok(Listing { name: example.name.into(), text, language });
        }
        let source = self.source().with_context(|| tr!(language, "turtle-no-program"))?;
        let text = source.read_text(self.text, limits::SOURCE_BYTES as u64);
        let text = text.map_err(|error| unreadable(&source, error, language))?;
        Ok(Listing { name: source.to_string(), text, language })
    }
}

/// A program's text, with what is needed to report on it.
struct Listing {
    name: String,
    text: String,
    language: Language,
}

impl Listing {
    fn draw(&self, seed: SeedOption) -> Result<Drawing> {
        let Self { text, language, .. } = self;
        let report = |error: Error| {
            let diagnostic = Diagnostic::of_error(&error, text, *language);
            anyhow!(self.render(Level::ERROR.no_name(), &diagnostic, &error.calls))
        };
        let program = Program::compile(text, turtle::tongue(*language)).map_err(report)?;
        if let Some(warning) = Diagnostic::of_unused_part(&program, text, *language) {
            let level = Level::WARNING.with_name(tr!(*language, "turtle-warning"));
            tell(self.render(level, &warning, &[]));
        }
        Run::new(program, seed.generator()).finish().map_err(report)
    }

    /// Shows the line with its fault marked, and the `calls` that led there.
    fn render(&self, level: Level, diagnostic: &Diagnostic, calls: &[Span]) -> String {
        // The renderer takes no lone CR for a line end. This keeps every byte in its place.
        let lines: Vec<_> = self.text.split("\r\n").map(|part| part.replace('\r', "\n")).collect();
        let mark = AnnotationKind::Primary.span(diagnostic.span.clone());
        let called_here = tr!(self.language, "turtle-called-here");
        let calls = calls.iter().map(|call| AnnotationKind::Context.span(call.clone()));
        let snippet = Snippet::source(lines.join("\r\n"))
            .path(&self.name)
            .annotation(mark.label(diagnostic.help.as_deref()))
            .annotations(calls.map(|call| call.label(&called_here)));
        let renderer =
            if wants_colour(&io::stderr()) { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[level.primary_title(&diagnostic.message).element(snippet)])
    }
}

fn wants_colour(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && hravo_terminal::console::has_colour()
}

/// Prints the drawing as large as the terminal can show it whole.
fn print_braille(drawing: &Drawing, language: Language) -> Result<()> {
    let Some(bounds) = drawing.bounds() else { return Ok(()) };
    let (columns, rows) = terminal_size::terminal_size_of(io::stdout())
        .map_or((80, 40), |(width, height)| (width.0, height.0.saturating_sub(2).max(4)));
    let view = View::fit_tightly(bounds, 2 * u32::from(columns), 4 * u32::from(rows), 0.5);
    let coloured = wants_colour(&io::stdout());
    let rows = braille(&turtle::paint(drawing, view, language)?);
    print(|out| {
        for row in rows {
            for BrailleCell { character, colour } in row {
                // Black keeps the terminal's own colour, which shows on any background.
                match colour.filter(|&colour| coloured && colour != Pen::BLACK) {
                    Some([r, g, b]) => write!(out, "\x1b[38;2;{r};{g};{b}m{character}\x1b[39m")?,
                    None => write!(out, "{character}")?,
                }
            }
            writeln!(out)?;
        }
        Ok(())
    })
}
