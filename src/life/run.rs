//! `hravo life run`

use super::{
    compute::Compute,
    drawing::Room,
    numbers::grouped,
    progress::Progress,
    recording::{Recorder, Schedule},
    report::{Report, Stop},
    start::Start,
};
use crate::{Answer, output::print, tell};
use anyhow::{Context, Result, bail, ensure};
use hravo_life::{
    Changes, Generation, Halt, MAX_GENERATION, Monitor, Pattern, Rect, Run, SEARCH_GENERATIONS,
    Search, census::MAX_CENSUS_POPULATION, format::Loss,
};
use hravo_support::{
    life::files::{self, Animation, FileKind},
    numbers::{parse_count, parse_positive_count},
    save::{check_destination, save},
};
use std::{
    io::Write,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

/// Up to this `--every`, counting all generations costs less than stopping at some.
const LONGEST_COUNTED_GAP: Generation = 32;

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
        ensure!(
            self.stats.is_none() || self.stats != self.output,
            "--stats and --output name the same file"
        );
        let gif = self.output.as_deref().filter(|_| kind == Some(FileKind::Gif));

        let settings = self.compute.settings()?;
        let pattern = self.start.load()?;
        self.compute.check(pattern.grid)?;
        let mut session = Session {
            run: Run::new(&pattern, settings),
            progress: Progress::start(!self.watch)?,
            schedule: Schedule { first: pattern.generation, every: self.every },
            goal: pattern.generation + self.generations.unwrap_or(SEARCH_GENERATIONS),
            stop: None,
            stepping: Duration::ZERO,
            activity: None,
        };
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

        save_if(self.stats.as_deref(), |stats| {
            save_if(gif, |gif| {
                let animation = gif
                    .map(|file| Animation::new(file, pattern.grid, frames_bounds))
                    .transpose()?;
                let mut recorder =
                    Recorder::new(stats.map(|file| file as _), self.watch, animation)?;
                let changes = session.record(&mut recorder)?;
                let report = session.report(pattern, changes, self.census);
                if let Some(mut animation) = recorder.animation {
                    for frame in session.schedule.between(session.goal + 1, last_frame) {
                        let Some(()) = session.attempt(|run, monitor| run.go_to(frame, monitor))
                        else {
                            break;
                        };
                        animation.add(session.run.simulation().cells())?;
                    }
                    animation.finish()?;
                }
                Ok(report)
            })
        })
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

/// A run, with what the command keeps track of around it.
struct Session {
    run: Run,
    progress: Progress,
    schedule: Schedule,
    /// The generation to report.
    goal: Generation,
    stop: Option<Stop>,
    stepping: Duration,
    /// What the progress line says in place of the generation.
    activity: Option<&'static str>,
}

impl Session {
    /// Does some work under the clock and the progress line, unless the run has been halted.
    fn attempt<T>(&mut self, work: impl FnOnce(&mut Run, Monitor) -> Result<T, Halt>) -> Option<T> {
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
    fn find_end(&mut self) -> Generation {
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
    fn bounds_of_frames(&mut self, last: Generation) -> Option<Rect> {
        let frames = self.schedule.between(self.schedule.first, last);
        let bounds = frames.map_while(|frame| {
            self.attempt(|run, monitor| run.go_to(frame, monitor))?;
            Some(self.run.simulation().cells().bounds())
        });
        bounds.flatten().reduce(Rect::union)
    }

    /// Goes to the goal, recording on the way. Returns what the last step changed, if that is known.
    fn record(&mut self, recorder: &mut Recorder) -> Result<Option<Changes>> {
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

    fn report(&mut self, start: Pattern, changes: Option<Changes>, census: bool) -> Report {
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
