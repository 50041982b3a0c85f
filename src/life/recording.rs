//! What is written generation by generation: statistics, the board as text, and an animation.

use super::{
    drawing::{self, Room},
    numbers::grouped,
    report::describe_changes,
};
use crate::{is_closed_pipe, output::print};
use anyhow::{Result, ensure};
use hravo_life::{Changes, Generation, Rect, Simulation, UBig};
use hravo_support::life::files::{Animation, MAX_FRAMES};
use std::io::{self, Write};

const MAX_ROWS: Generation = 10_000_000;
const MAX_BOARDS: Generation = 1_000_000;

/// Which generations are recorded: `first`, and each `every`th after it.
#[derive(Clone, Copy)]
pub struct Schedule {
    pub first: Generation,
    pub every: Generation,
}

impl Schedule {
    /// Those from `from` to `to`.
    pub fn between(self, from: Generation, to: Generation) -> impl Iterator<Item = Generation> {
        let start = self.first + (from - self.first).next_multiple_of(self.every);
        std::iter::successors(Some(start), move |last| Some(last + self.every))
            .take_while(move |&next| next <= to)
    }

    /// Refuses to record more than a medium's limit. The arguments are each medium's last generation.
    pub fn check(
        self,
        stats: Option<Generation>,
        watch: Option<Generation>,
        gif: Option<Generation>,
    ) -> Result<()> {
        for (last, limit, what) in [
            (stats, MAX_ROWS, "rows of --stats"),
            (watch, MAX_BOARDS, "boards of --watch"),
            (gif, MAX_FRAMES, "frames of a GIF"),
        ] {
            // The starting generation is not counted, so that a round number of steps is allowed.
            let count = last.map_or(0, |last| (last - self.first) / self.every);
            let (asked, most) = (grouped(count), grouped(limit));
            ensure!(
                count <= limit,
                "that makes {asked} {what}, and the limit is {most}; use --every or fewer --generations"
            );
        }
        Ok(())
    }
}

/// Why an empty file must not take the place of an old one.
#[derive(Debug, thiserror::Error)]
#[error("the run stopped while it was looking ahead, before anything was recorded")]
pub struct NothingRecorded;

pub struct Recorder<'a> {
    stats: Option<&'a mut dyn Write>,
    watch: Option<Room>,
    pub animation: Option<Animation<'a>>,
    /// Whether to go on when nobody reads the boards any more, as a file is still to be saved.
    pub outlasts_reader: bool,
    /// All that `--watch` has shown, so that a pattern moves within the frame and not with it.
    seen: Option<Rect>,
    /// The last recorded generation and its population.
    last: Option<(Generation, UBig)>,
}

impl<'a> Recorder<'a> {
    pub fn new(
        mut stats: Option<&'a mut dyn Write>,
        watch: bool,
        animation: Option<Animation<'a>>,
    ) -> Result<Self> {
        if let Some(stats) = &mut stats {
            writeln!(stats, "generation,population,births,deaths")?;
        }
        let watch = watch.then(Room::of_stdout);
        Ok(Self { stats, watch, animation, outlasts_reader: false, seen: None, last: None })
    }

    pub fn is_idle(&self) -> bool {
        self.stats.is_none() && !self.needs_cells()
    }

    pub fn would_save_nothing(&self) -> bool {
        self.last.is_none() && (self.stats.is_some() || self.animation.is_some())
    }

    pub fn needs_cells(&self) -> bool {
        self.watch.is_some() || self.animation.is_some()
    }

    /// Goes on from the last recorded generation by the steps of `log`, without the cells.
    pub fn record_steps(&mut self, log: &[Changes], schedule: Schedule) -> Result<()> {
        let Some((generation, population)) = &mut self.last else { return Ok(()) };
        for changes in log {
            *generation += 1;
            *population += &changes.births;
            *population -= &changes.deaths;
            if (*generation - schedule.first).is_multiple_of(schedule.every) {
                write_row(&mut self.stats, *generation, population, changes)?;
            }
        }
        Ok(())
    }

    /// Records the present generation, given what the step to it changed.
    pub fn record(&mut self, simulation: &Simulation, changes: &Changes) -> Result<()> {
        let (generation, Changes { births, deaths }) = (simulation.generation(), changes);
        // Taking the cells out of the stepper costs many steps, so statistics alone do without.
        let population = match self.last.take() {
            Some((last, population)) if last + 1 == generation => population + births - deaths,
            _ => simulation.cells().population(),
        };
        write_row(&mut self.stats, generation, &population, changes)?;
        if let Some(room) = self.watch {
            let (cells, mut page) = (simulation.cells(), Vec::new());
            self.seen = self.seen.into_iter().chain(cells.bounds()).reduce(Rect::union);
            let (generation, population) = (grouped(generation), grouped(&population));
            writeln!(
                page,
                "Generation {generation}: population {population}, {}",
                describe_changes(changes)
            )?;
            drawing::draw(&mut page, cells, simulation.grid(), self.seen, room)?;
            page.push(b'\n');
            match print(|out| out.write_all(&page)) {
                Err(error) if self.outlasts_reader && is_closed_pipe(&error) => self.watch = None,
                printed => printed?,
            }
        }
        if let Some(animation) = &mut self.animation {
            animation.add(simulation.cells())?;
        }
        self.last = Some((generation, population));
        Ok(())
    }
}

fn write_row(
    stats: &mut Option<&mut dyn Write>,
    generation: Generation,
    population: &UBig,
    Changes { births, deaths }: &Changes,
) -> io::Result<()> {
    stats
        .as_mut()
        .map_or(Ok(()), |out| writeln!(out, "{generation},{population},{births},{deaths}"))
}
