//! Life's outcomes, settings and errors in the user's language.

mod errors;

pub use crate::i18n::number;
pub use errors::{cannot_open, cannot_save, grid_error, losses, read_error, refusal, rule_error};

use crate::{
    i18n::{Language, Message},
    message, tr,
};
use hravo_life::{
    Edges, Grid, Outcome, OutcomeKind, Rule, RuleSpec, Sides, StepError,
    play::{Event, Rate, Speed},
};
use std::fmt::Display;

/// The kinds of edges that a menu offers.
pub const EDGES: [Edges; 5] =
    [Edges::Dead, Edges::Torus, Edges::Klein(Sides::LeftAndRight), Edges::Cross, Edges::Sphere];

/// As [`number`], or like `1.15e18` where it has more than `digits` digits.
pub fn short_number(count: impl Display, digits: usize, language: Language) -> String {
    let text = count.to_string();
    match text.parse::<f64>() {
        Ok(rough) if text.trim_start_matches('-').len() > digits => format!("{rough:.2e}")
            .replace('.', if language == Language::English { "." } else { "," }),
        _ => number(text, language),
    }
}

/// What a pattern became: "Oscillator of period 2 since generation 0".
pub fn outcome(Outcome { kind, since, period, shift }: Outcome, language: Language) -> String {
    let (since, period) = (number(since, language), number(period, language));
    match kind {
        OutcomeKind::Extinct => tr!(language, "life-extinct", since = since),
        OutcomeKind::Still => tr!(language, "life-still", since = since),
        OutcomeKind::Settled => tr!(language, "life-settled", since = since),
        OutcomeKind::Oscillator => tr!(language, "life-oscillator", since = since, period = period),
        OutcomeKind::Spaceship => {
            let axes = [
                (shift.x, message!("life-left"), message!("life-right")),
                (shift.y, message!("life-up"), message!("life-down")),
            ];
            let moves = axes.into_iter().filter(|axis| axis.0 != 0).map(|(by, back, forth)| {
                tr!(language, if by < 0 { back } else { forth }, by = number(by.abs(), language))
            });
            let way = Vec::from_iter(moves).join(", ");
            tr!(language, "life-spaceship", since = since, period = period, way = way)
        }
    }
}

/// News from a run. An outcome that paused it says so.
pub fn event(event: Event, language: Language) -> String {
    match event {
        Event::Outcome { outcome: reached, paused: false } => outcome(reached, language),
        Event::Outcome { outcome: reached, paused: true } => {
            tr!(language, "life-stopped", outcome = outcome(reached, language))
        }
        Event::Failed(StepError::LastGeneration) => tr!(language, "life-last-generation"),
        Event::Failed(StepError::Memory { allowed }) => {
            tr!(language, "life-out-of-memory", mebibytes = number(allowed >> 20, language))
        }
    }
}

/// "10 gen/s", "step 256", "step 2^20" or "full speed".
pub fn speed(speed: Speed, language: Language) -> String {
    match speed.rate() {
        Rate::PerSecond(count) => tr!(language, "life-per-second", count = count),
        Rate::Leap(power @ ..=12) => tr!(language, "life-leap", size = (1 << power).to_string()),
        Rate::Leap(power) => tr!(language, "life-leap", size = format!("2^{power}")),
        Rate::Full => tr!(language, "life-full-speed"),
    }
}

/// "Life B3/S23", or only the notation of a rule that has no name.
pub fn rule(rule: Rule) -> String {
    rule.name().map_or_else(|| rule.to_string(), |name| format!("{name} {rule}"))
}

/// "This pattern is made for Life B3/S23, 30×20 torus".
pub fn made_for(home: RuleSpec, language: Language) -> String {
    let board = home.grid.map(|board| format!(", {}", grid(board, language)));
    tr!(language, "life-made-for", rule = rule(home.rule) + &board.unwrap_or_default())
}

/// The name of a kind of edges.
pub fn edges(edges: Edges) -> Message {
    match edges {
        Edges::Dead => message!("life-edges-dead"),
        Edges::Torus => message!("life-edges-torus"),
        Edges::ShiftedTorus(..) => message!("life-edges-shifted-torus"),
        Edges::Klein(_) | Edges::ShiftedKlein(_) => message!("life-edges-klein"),
        Edges::Cross => message!("life-edges-cross"),
        Edges::Sphere => message!("life-edges-sphere"),
    }
}

/// "unbounded plane" or "30×20 torus".
pub fn grid(grid: Grid, language: Language) -> String {
    if grid == Grid::PLANE {
        return tr!(language, "life-plane");
    }
    format!("{} {}", size(grid), tr!(language, edges(grid.edges())))
}

fn size(grid: Grid) -> String {
    [grid.width(), grid.height()].map(|side| side.map_or("∞".into(), |n| n.to_string())).join("×")
}

#[cfg(test)]
mod tests {
    use super::*;
    use hravo_life::Point;

    #[test]
    fn numbers_follow_the_language() {
        assert_eq!(number(-29_055, Language::English), "-29,055");
        assert_eq!(short_number(1_234_567, 7, Language::Czech), "1\u{a0}234\u{a0}567");
        assert_eq!(short_number(1u64 << 60, 12, Language::Slovak), "1,15e18");
    }

    #[test]
    fn a_ship_says_where_it_goes() {
        let shift = Point::new(-2, 1);
        let ship = Outcome { kind: OutcomeKind::Spaceship, since: 0, period: 6, shift };
        let words = "Spaceship of period 6 since generation 0, moving 2 left, 1 down";
        assert_eq!(outcome(ship, Language::English), words);
    }
}
