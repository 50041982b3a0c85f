//! What a run came to, as text or as JSON.

use super::{
    census::Counts,
    drawing::{self, Room},
    numbers::{exact, grouped},
};
use hravo_life::{
    Changes, Edges, Grid, Outcome, OutcomeKind, Pattern, Point, Rule, SEARCH_GENERATIONS,
    SEARCH_POPULATION, StepError, census::Census,
};
use serde_json::{Value, json};
use std::{
    io::{self, Write},
    time::Duration,
};

/// Why a run ended before it had what was asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    GenerationLimit,
    PopulationLimit,
    Interrupted,
    Failed(StepError),
}

impl Stop {
    /// For the limits of a search, what to tell the user.
    pub fn advice(self) -> Option<String> {
        let limit = match self {
            Self::GenerationLimit => format!("{} generations", grouped(SEARCH_GENERATIONS)),
            Self::PopulationLimit => format!("{} cells", grouped(SEARCH_POPULATION)),
            Self::Interrupted | Self::Failed(_) => return None,
        };
        Some(format!("unknown: the limit of {limit} was reached; --generations N goes further"))
    }
}

pub struct Report {
    pub pattern: Pattern,
    /// Those of the last step. `None` if the run failed before it could count them.
    pub changes: Option<Changes>,
    pub outcome: Option<Outcome>,
    pub census: Option<Census>,
    pub stop: Option<Stop>,
    pub stepping: Duration,
}

impl Report {
    pub fn to_json(&self) -> Value {
        let Pattern { notes, generation, cells, .. } = &self.pattern;
        let bounds = cells.bounds().map(|bounds| {
            json!({ "x": exact(bounds.x), "y": exact(bounds.y), "width": exact(bounds.width), "height": exact(bounds.height) })
        });
        let stopped = self.stop.map(|stop| match stop {
            Stop::GenerationLimit => "generation-limit",
            Stop::PopulationLimit => "population-limit",
            Stop::Interrupted => "interrupted",
            Stop::Failed(_) => "failed",
        });
        let mut report = json!({
            "name": notes.name,
            "rule": self.pattern.rule_spec().to_string(),
            "generation": exact(generation),
            "population": exact(cells.population()),
            "births": self.changes.as_ref().map(|changes| exact(&changes.births)),
            "deaths": self.changes.as_ref().map(|changes| exact(&changes.deaths)),
            "bounds": bounds,
            "outcome": self.outcome.map(outcome_to_json),
            "stopped": stopped,
            "step_seconds": self.stepping.as_secs_f64(),
        });
        self.census.iter().for_each(|census| Counts::from(census).add_to_json(&mut report));
        report
    }

    /// Writes the figures, below a drawing if there is `room` for one.
    pub fn write_text(&self, out: &mut impl Write, room: Option<Room>) -> io::Result<()> {
        let Pattern { notes, rule, grid, generation, cells } = &self.pattern;
        if let Some(room) = room {
            drawing::draw(out, cells, *grid, cells.bounds(), room)?;
        }
        let name = notes
            .name
            .iter()
            .cloned()
            .chain(notes.author.iter().map(|author| format!("({author})")));
        let changes = self.changes.as_ref().filter(|changes| **changes != Changes::default());
        let changes =
            changes.map(|changes| format!(" ({} in the last step)", describe_changes(changes)));
        let bounds = cells.bounds().map(|bounds| {
            format!(
                "{} x {}, top left at {},{}",
                grouped(bounds.width),
                grouped(bounds.height),
                bounds.x,
                bounds.y
            )
        });
        let lines = [
            ("Pattern", name.reduce(|name, author| format!("{name} {author}"))),
            ("Rule", Some(describe_rule(*rule))),
            ("Board", Some(describe_grid(*grid))),
            ("Generation", Some(grouped(generation))),
            ("Population", Some(grouped(cells.population()) + &changes.unwrap_or_default())),
            ("Bounds", bounds),
            ("Outcome", self.outcome.map(describe_outcome).or_else(|| self.stop?.advice())),
        ];
        for (label, text) in lines {
            // A file's name and author must not be able to send commands to the terminal.
            let Some(text) = text.map(|text| text.replace(char::is_control, "\u{FFFD}")) else {
                continue;
            };
            writeln!(out, "{label:12}{text}")?;
        }
        if let Some(census) = self.census.as_ref().filter(|census| !census.entries.is_empty()) {
            writeln!(out)?;
            Counts::from(census).write_table(out, None)?;
        }
        Ok(())
    }
}

pub fn describe_rule(rule: Rule) -> String {
    rule.name().map_or(rule.to_string(), |name| format!("{rule} ({name})"))
}

pub fn describe_changes(changes: &Changes) -> String {
    format!("{} born, {} died", grouped(&changes.births), grouped(&changes.deaths))
}

fn outcome_to_json(Outcome { kind, since, period, shift }: Outcome) -> Value {
    let name = match kind {
        OutcomeKind::Extinct => "extinct",
        OutcomeKind::Still => "still",
        OutcomeKind::Oscillator => "oscillator",
        OutcomeKind::Spaceship => "spaceship",
        OutcomeKind::Settled => "settled",
    };
    let mut outcome = json!({ "kind": name, "since": exact(since), "period": exact(period) });
    if kind == OutcomeKind::Spaceship {
        (outcome["dx"], outcome["dy"]) = (exact(shift.x), exact(shift.y));
    }
    outcome
}

fn describe_outcome(Outcome { kind, since, period, shift }: Outcome) -> String {
    let (since, period) = (format!("since generation {}", grouped(since)), grouped(period));
    match kind {
        OutcomeKind::Extinct => format!("extinct {since}"),
        OutcomeKind::Still => format!("still {since}"),
        OutcomeKind::Oscillator => format!("oscillator of period {period} {since}"),
        OutcomeKind::Spaceship => {
            format!("spaceship of period {period} {since}, moving {}", describe_shift(shift))
        }
        OutcomeKind::Settled => format!("settled {since} into objects that never meet again"),
    }
}

fn describe_shift(shift: Point) -> String {
    let along = |distance: i128, back, forth| {
        (distance != 0).then(|| {
            format!("{} {}", grouped(distance.abs()), if distance < 0 { back } else { forth })
        })
    };
    let parts: Vec<_> =
        along(shift.x, "left", "right").into_iter().chain(along(shift.y, "up", "down")).collect();
    parts.join(" and ")
}

fn describe_grid(grid: Grid) -> String {
    let [width, height] =
        [grid.width(), grid.height()].map(|side| side.map_or("endless".into(), grouped));
    match grid.edges() {
        _ if grid == Grid::PLANE => "unbounded plane".into(),
        Edges::Dead => format!("{width} x {height} with dead edges"),
        Edges::Torus => format!("{width} x {height} torus"),
        Edges::ShiftedTorus(..) => format!("{width} x {height} shifted torus (:{grid})"),
        Edges::Klein(_) | Edges::ShiftedKlein(_) => {
            format!("{width} x {height} Klein bottle (:{grid})")
        }
        Edges::Cross => format!("{width} x {height} cross-surface"),
        Edges::Sphere => format!("{width} x {height} sphere"),
    }
}
