//! Robinson for both front ends: loading a map, and the words for a game and for a bad map.

use crate::{
    i18n::{Language, Message},
    input::{Source, TextOptions},
    message, tr,
};
use anyhow::{Result, anyhow};
use hravo_robinson::{Fate, Fault, Game, Level, Map, MapError, Phase, Score};
use std::{path::Path, time::Duration};

/// The longest map file: room for the largest board with every field listed, in UTF-16.
const MAX_BYTES: u64 = 16 << 20;

/// `Robinson.txt` in the current folder, if there is one.
pub fn default_map() -> Option<Source> {
    let path = Path::new("Robinson.txt");
    path.exists().then(|| Source::File(path.into()))
}

/// Reads a map. An error names the file, the place, the cause and the mend.
pub fn load(source: &Source, options: TextOptions, language: Language) -> Result<Map> {
    let text = source.read_text(options, MAX_BYTES)?;
    text.parse().map_err(|MapError { line, column, fault }| {
        let (file, fault) = (source.to_string(), explain(fault, language));
        anyhow!(tr!(
            language,
            "robinson-map",
            file = file,
            line = line,
            column = column,
            fault = fault
        ))
    })
}

fn explain(fault: Fault, language: Language) -> String {
    match fault {
        Fault::Header => tr!(language, "robinson-map-header"),
        Fault::Size { name, found, most } => {
            tr!(language, "robinson-map-size", name = name, found = found, most = most)
        }
        Fault::Symbol { found } => tr!(language, "robinson-map-symbol", found = found),
        Fault::Number { found } => tr!(language, "robinson-map-number", found = found),
        Fault::Incomplete => tr!(language, "robinson-map-incomplete"),
        Fault::Row { found, most } => tr!(language, "robinson-map-row", found = found, most = most),
        Fault::Column { found, most } => {
            tr!(language, "robinson-map-column", found = found, most = most)
        }
        Fault::Conflict { earlier } => tr!(language, "robinson-map-conflict", earlier = earlier),
        Fault::Second { symbol, earlier } => {
            tr!(language, "robinson-map-second", symbol = symbol.to_string(), earlier = earlier)
        }
        Fault::NoStart => tr!(language, "robinson-map-no-start"),
        Fault::NoGoal => tr!(language, "robinson-map-no-goal"),
        Fault::NoRoute => tr!(language, "robinson-map-no-route"),
    }
}

/// A built-in level's number and name: "Level 3/8: The atoll".
pub fn level_title(level: Level, language: Language) -> String {
    const NAMES: [Message; Level::COUNT] = [
        message!("robinson-level-1"),
        message!("robinson-level-2"),
        message!("robinson-level-3"),
        message!("robinson-level-4"),
        message!("robinson-level-5"),
        message!("robinson-level-6"),
        message!("robinson-level-7"),
        message!("robinson-level-8"),
    ];
    let (number, name) = (level.number(), tr!(language, NAMES[level.number() - 1]));
    tr!(language, "robinson-level", number = number, count = Level::COUNT, name = name)
}

/// A time and a number of hops: "1:07 · 12 hops".
pub fn score(Score { time, hops }: Score, language: Language) -> String {
    tr!(language, "robinson-score", time = clock(time), hops = hops)
}

fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// What a screen says while a game stands still.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// A few words.
    pub title: String,
    /// Lines that say more; there may be none.
    pub details: Vec<String>,
    /// What [`hravo_robinson::Move::Proceed`] would do, as the label of a key or button.
    pub proceed: String,
}

/// The notice for a game, unless it is being played.
pub fn notice(game: &Game, language: Language) -> Option<Notice> {
    let result = || score(game.round().score(), language);
    let (title, details, proceed) = match game.phase() {
        Phase::Playing => return None,
        Phase::Paused => (message!("robinson-paused"), vec![], message!("robinson-resume")),
        Phase::Won if game.level().is_some() => {
            (message!("robinson-won"), vec![result()], message!("robinson-next-level"))
        }
        Phase::Won => (message!("robinson-won"), vec![result()], message!("robinson-play-again")),
        Phase::Completed => {
            let total = tr!(language, "robinson-completed", score = score(game.total(), language));
            (message!("robinson-won"), vec![result(), total], message!("robinson-play-again"))
        }
        Phase::Lost(fate) => {
            let cause = match fate {
                Fate::Drowned => tr!(language, "robinson-drowned"),
                Fate::WentUnder => tr!(language, "robinson-went-under"),
            };
            (message!("robinson-lost"), vec![cause], message!("robinson-try-again"))
        }
    };
    Some(Notice { title: tr!(language, title), details, proceed: tr!(language, proceed) })
}
