//! `hravo life run`

use super::{
    compute::Compute,
    drawing::Room,
    numbers::grouped,
    progress::Progress,
    recording::{NothingRecorded, Recorder, Schedule},
    report::{Report, Stop},
    session::Session,
    start::Start,
};
use crate::{Answer, output::print, tell};
use anyhow::{Context, Result, bail, ensure};
use hravo_life::{
    Generation, MAX_GENERATION, Pattern, Run, SEARCH_GENERATIONS, census::MAX_CENSUS_POPULATION,
    format::Loss,
};
use hravo_support::{
    input::Source,
    life::files::{self, Animation, FileKind},
    numbers::{parse_count, parse_positive_count},
    save::{check_destination, save},
};
use std::{
    fs,
    io::Write,
    path::{self, Path, PathBuf},
};

/// Run a pattern, draw the result and say how it ended
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Examples:
  hravo life run diehard
  hravo life run acorn --census
  hravo life run breeder.rle --generations 1e4 --output later.rle
  hravo life run --size 80x40 --edges torus --random 30% --stats soup.csv
  hravo life run gosper-gun --generations 120 --output gun.gif")]
pub struct Args {
    /// Advance by exactly N, such as 1000, 1e9 or 2^40 [default: until the outcome is known]
    #[arg(long, short, value_name = "N", value_parser = parse_count)]
    generations: Option<Generation>,
    /// Save the result as .rle, .cells or .mc (each also .gz), .png, or an animated .gif
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write generation, population, births and deaths as CSV
    #[arg(long, value_name = "FILE.csv")]
    stats: Option<PathBuf>,
    /// Print the board and its statistics at each generation
    #[arg(long, conflicts_with = "json")]
    watch: bool,
    /// Only every Kth generation, in --watch, --stats and a GIF
    #[arg(long, value_name = "K", default_value = "1", value_parser = parse_positive_count)]
    every: Generation,
    /// List the objects that remain, by name and apgcode
    #[arg(long)]
    census: bool,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    compute: Compute,
}

impl Args {
    pub(crate) fn run(self) -> Result<Answer> {
        ensure!(
            self.start.has_cells(),
            "name a pattern, or place cells with --cell or --random; `hravo life list` shows the built-in ones"
        );
        let kind = self
            .output
            .as_deref()
            .map(|path| {
                FileKind::of(path).with_context(|| format!("cannot save {}", path.display()))
            })
            .transpose()?;
        self.output.iter().chain(&self.stats).try_for_each(|path| check_destination(path))?;
        let gif = self.output.as_deref().filter(|_| kind == Some(FileKind::Gif));
        self.check_recording(gif)?;

        let settings = self.compute.settings()?;
        let pattern = self.start.load()?;
        self.compute.check(pattern.grid)?;
        let mut session = Session::new(
            Run::new(&pattern, settings),
            Progress::start(!self.watch)?,
            Schedule { first: pattern.generation, every: self.every },
            pattern.generation + self.generations.unwrap_or(SEARCH_GENERATIONS),
        );
        ensure!(
            self.generations.is_none() || session.goal <= MAX_GENERATION,
            "that would pass the last generation, 2^120"
        );
        let report = self.conduct(&mut session, pattern, gif)?;
        session.progress.clear();

        // Whichever of the two fails, the other has been done.
        let saved = self
            .output
            .as_deref()
            .zip(kind)
            .filter(|_| gif.is_none())
            .map(|(path, kind)| save_result(path, kind, &report.pattern));
        let printed = self.print(&report);
        saved.transpose()?;
        printed?;
        if self.census && report.pattern.cells.population() > MAX_CENSUS_POPULATION.into() {
            tell(format_args!(
                "The census takes apart at most {} cells.",
                grouped(MAX_CENSUS_POPULATION)
            ));
        }
        let reached = format!("at generation {}", grouped(report.pattern.generation));
        match report.stop {
            Some(Stop::Failed(error)) => bail!("stopped {reached}: {error}; --memory sets that"),
            Some(Stop::Interrupted) => Ok(Answer::Interrupted(reached)),
            _ => Ok(Answer::Given),
        }
    }

    /// Finds where the run ends, then goes there with the recorders on.
    fn conduct(
        &self,
        session: &mut Session,
        pattern: Pattern,
        gif: Option<&Path>,
    ) -> Result<Report> {
        let last_frame = if self.generations.is_some() { session.goal } else { session.find_end() };
        let end = Some(session.goal);
        session.schedule.check(
            end.filter(|_| self.stats.is_some()),
            end.filter(|_| self.watch),
            gif.map(|_| last_frame),
        )?;
        let frames_bounds = gif
            .filter(|_| Animation::needs_bounds(pattern.grid))
            .and_then(|_| session.bounds_of_frames(last_frame));

        let mut report = None;
        let saved = save_if(self.stats.as_deref(), |stats| {
            save_if(gif, |gif| {
                let animation = gif
                    .map(|file| Animation::new(file, pattern.grid, frames_bounds))
                    .transpose()?;
                let mut recorder =
                    Recorder::new(stats.map(|file| file as _), self.watch, animation)?;
                recorder.outlasts_reader = self.stats.is_some() || self.output.is_some();
                let changes = session.record(&mut recorder)?;
                report = Some(session.report(pattern, changes, self.census));
                ensure!(!recorder.would_save_nothing(), NothingRecorded);
                let Some(mut animation) = recorder.animation else { return Ok(()) };
                for frame in session.schedule.between(session.goal + 1, last_frame) {
                    let Some(()) = session.attempt(|run, monitor| run.go_to(frame, monitor)) else {
                        break;
                    };
                    animation.add(session.run.simulation().cells())?;
                }
                animation.finish()
            })
        });
        match saved {
            Err(error) if error.is::<NothingRecorded>() => {
                session.progress.clear();
                for path in self.stats.as_deref().into_iter().chain(gif) {
                    tell(format_args!("{} is not written: {NothingRecorded}.", path.display()));
                }
            }
            saved => saved?,
        }
        report.context("the run was not made")
    }

    /// Refuses statistics that would take the place of a pattern, and an `--every` that does nothing.
    fn check_recording(&self, gif: Option<&Path>) -> Result<()> {
        let Some(stats) = self.stats.as_deref() else {
            ensure!(
                self.every == 1 || self.watch || gif.is_some(),
                "--every needs --watch, --stats or a .gif as --output"
            );
            return Ok(());
        };
        let real = |path: &Path| fs::canonicalize(path).or_else(|_| path::absolute(path)).ok();
        let is_stats = |other: &Path| real(other) == real(stats);
        ensure!(
            !self.output.as_deref().is_some_and(is_stats),
            "--stats and --output name the same file"
        );
        ensure!(
            !matches!(&self.start.pattern, Some(Source::File(file)) if file.is_file() && is_stats(file)),
            "--stats would overwrite the pattern; name another file"
        );
        Ok(())
    }

    fn print(&self, report: &Report) -> Result<()> {
        let mut page = Vec::new();
        if self.json {
            writeln!(page, "{:#}", report.to_json())?;
            report
                .stop
                .and_then(Stop::advice)
                .inspect(|advice| tell(format_args!("The outcome is {advice}.")));
        } else {
            let shown = self.watch && self.every == 1;
            report.write_text(&mut page, (!shown).then(Room::of_stdout))?;
        }
        print(|out| out.write_all(&page))
    }
}

/// Runs `write` on the file at `path`, or on none.
fn save_if<T>(
    path: Option<&Path>,
    write: impl FnOnce(Option<&mut dyn Write>) -> Result<T>,
) -> Result<T> {
    match path {
        Some(path) => save(path, |file| write(Some(file))),
        None => write(None),
    }
}

/// Saves the pattern, and says what of it the file does not hold.
fn save_result(path: &Path, kind: FileKind, pattern: &Pattern) -> Result<()> {
    files::save_result(path, pattern)?;
    let FileKind::Pattern { format, .. } = kind else { return Ok(()) };
    let name = |loss| match loss {
        Loss::Rule => "rule",
        Loss::Board => "board",
        Loss::Position => "position",
        Loss::Generation => "generation",
    };
    let losses: Vec<_> = format.losses(pattern).into_iter().map(name).collect();
    if !losses.is_empty() {
        tell(format_args!(
            "{} cannot hold the {}; .rle and .mc can.",
            path.display(),
            losses.join(" or the ")
        ));
    }
    let notes = &pattern.notes;
    if notes
        .name
        .iter()
        .chain(&notes.author)
        .chain(&notes.comments)
        .any(|note| note.contains('\u{FFFD}'))
    {
        tell(
            "Some letters of the comments were not UTF-8 and are saved as \u{FFFD}; --encoding keeps them.",
        );
    }
    Ok(())
}
