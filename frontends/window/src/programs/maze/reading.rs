//! Reading a maze, with its faults in the user's language.

use anyhow::{Context, Result, anyhow, ensure};
use hravo_maze::{Marker, Maze, Place, ReadError};
use hravo_support::{
    i18n::{Language, number},
    input::{Source, TextOptions},
    tr,
};

/// The search is kept at four bytes a cell, so the window takes less than the command line.
const MOST_CELLS: u64 = 25_000_000;
/// Room for the largest maze in UTF-16.
const MOST_BYTES: u64 = 64 << 20;

pub(super) fn check_size(cells: u64, language: Language) -> Result<()> {
    ensure!(cells <= MOST_CELLS, too_large(language));
    Ok(())
}

fn too_large(language: Language) -> String {
    tr!(language, "window-maze-too-large", most = number(MOST_CELLS, language))
}

pub(super) fn read(source: &Source, options: TextOptions, language: Language) -> Result<Maze> {
    let maze = source.read_text(options, MOST_BYTES)?.parse();
    let maze = maze.map_err(|error| anyhow!(explain(error, source.to_string(), language)))?;
    check_size(super::cells(&maze), language).with_context(|| source.to_string())?;
    Ok(maze)
}

fn explain(error: ReadError, file: String, language: Language) -> String {
    let letter = |marker| if marker == Marker::Start { "S" } else { "C" };
    let (Place { line, column }, fault) = match error {
        ReadError::Missing { marker, at } => {
            (at, tr!(language, "window-maze-missing", marker = letter(marker)))
        }
        ReadError::Repeated { marker, at, first } => {
            (at, tr!(language, "window-maze-repeated", marker = letter(marker), line = first.line))
        }
        ReadError::UnknownCharacter { character, at } => {
            (at, tr!(language, "window-maze-unknown", found = character.escape_debug().to_string()))
        }
        ReadError::Size(_) => return format!("{file}: {}", too_large(language)),
    };
    tr!(language, "window-maze-place", file = file, line = line, column = column, fault = fault)
}
