//! What can go wrong with an edit, a rule, a board or a file.

use super::{number, size};
use crate::{
    file_words::Access,
    i18n::Language,
    input::size_in_words,
    life::files::{BadGzip, FileKind, MAX_FILE_BYTES},
    message, tr,
};
use hravo_life::{
    GridError, MAX_SIDE, OffBoard, Pattern, RuleError,
    format::{Fault, Loss, ReadError, WriteError},
    play::Refusal,
};
use std::path::Path;

/// Why an edit was not made.
pub fn refusal(refusal: &Refusal, language: Language) -> String {
    match refusal {
        Refusal::OffBoard(cells) => off_board(cells, language),
        Refusal::TooFar => tr!(language, "life-too-far"),
        Refusal::TooLarge => tr!(language, "life-area-too-large"),
        Refusal::NoSelection => tr!(language, "life-no-selection"),
    }
}

fn off_board(OffBoard { outside, total, example, grid }: &OffBoard, language: Language) -> String {
    let size = size(*grid);
    if total.is_one() {
        let place = format!("{},{}", example.x, example.y);
        return tr!(language, "life-cell-off-board", place = place, size = size);
    }
    let (outside, total) = (number(outside, language), number(total, language));
    tr!(language, "life-cells-off-board", outside = outside, total = total, size = size)
}

/// Why a text is no rule.
pub fn rule_error(error: &RuleError, language: Language) -> String {
    match *error {
        RuleError::Unknown => tr!(language, "life-rule-unknown"),
        RuleError::Count { count, neighbours } => {
            tr!(language, "life-rule-count", count = count, neighbours = neighbours)
        }
        RuleError::Letter { letter, count } => {
            tr!(language, "life-rule-letter", letter = format!("{letter:?}"), count = count)
        }
        RuleError::LettersNeedMoore => tr!(language, "life-rule-letters-need-moore"),
        RuleError::Map => tr!(language, "life-rule-map"),
        RuleError::States(count) => tr!(language, "life-rule-states", count = count),
        RuleError::OneDimensional => tr!(language, "life-rule-one-dimensional"),
        RuleError::Grid(error) => grid_error(error, language),
    }
}

/// Why a size and edges make no board.
pub fn grid_error(error: GridError, language: Language) -> String {
    match error {
        GridError::Syntax => tr!(language, "life-grid-syntax"),
        GridError::TooLarge => {
            tr!(language, "life-grid-too-large", most = number(MAX_SIDE, language))
        }
        GridError::Endless => tr!(language, "life-grid-endless"),
        GridError::NotSquare => tr!(language, "life-grid-not-square"),
        GridError::TwoShifts => tr!(language, "life-grid-two-shifts"),
        GridError::MisplacedShift => tr!(language, "life-grid-misplaced-shift"),
        GridError::MisplacedTwist => tr!(language, "life-grid-misplaced-twist"),
    }
}

/// Why a file's or the clipboard's text is no pattern.
pub fn read_error(error: &ReadError, language: Language) -> String {
    match error {
        ReadError::OffBoard(cells) => off_board(cells, language),
        ReadError::Malformed { line, column, fault } => {
            let fault = explain(fault, language);
            tr!(language, "life-malformed", line = *line, column = *column, fault = fault)
        }
    }
}

fn explain(fault: &Fault, language: Language) -> String {
    match fault {
        Fault::Empty => tr!(language, "life-file-empty"),
        Fault::Rule { text, cause } => {
            let (rule, cause) = (format!("{text:?}"), rule_error(cause, language));
            tr!(language, "life-file-rule", rule = rule, cause = cause)
        }
        Fault::Header => tr!(language, "life-file-header"),
        Fault::RleCharacter(found) => tr!(language, "life-file-rle", found = format!("{found:?}")),
        Fault::PictureCharacter(found) => {
            tr!(language, "life-file-picture", found = format!("{found:?}"))
        }
        Fault::State(state) => tr!(language, "life-file-state", state = *state),
        Fault::Wall => tr!(language, "life-file-wall"),
        Fault::Count => tr!(language, "life-file-count"),
        Fault::Coordinates => tr!(language, "life-file-coordinates"),
        Fault::Generation => tr!(language, "life-file-generation"),
        Fault::TooFar => tr!(language, "life-too-far"),
        Fault::TooManyCells => tr!(language, "life-file-too-many-cells"),
        Fault::TooManyNodes => tr!(language, "life-file-too-many-nodes"),
        Fault::TooManyNotes => tr!(language, "life-file-too-many-notes"),
        Fault::Node => tr!(language, "life-file-node"),
        Fault::UndefinedNode(node) => tr!(language, "life-file-undefined-node", node = *node),
        Fault::NodeLevel(node) => tr!(language, "life-file-node-level", node = *node),
    }
}

/// Words an error of [`files::open`](crate::life::files::open).
pub fn cannot_open(path: &Path, error: &anyhow::Error, language: Language) -> String {
    let cause = match (error.downcast_ref(), error.downcast_ref()) {
        (Some(error), _) => read_error(error, language),
        (_, Some(BadGzip::Damaged)) => tr!(language, "life-gzip-damaged"),
        (_, Some(BadGzip::TooLarge)) => {
            tr!(language, "life-gzip-too-large", limit = size_in_words(MAX_FILE_BYTES))
        }
        _ if path.is_dir() => tr!(language, "file-is-folder"),
        _ if path.try_exists().is_ok_and(|exists| !exists) => tr!(language, "life-no-such-file"),
        _ => return Access::Open.failed(path, error, language),
    };
    Access::Open.refused(path.display(), cause, language)
}

/// Words an error of [`files::save_pattern`](crate::life::files::save_pattern).
pub fn cannot_save(path: &Path, error: &anyhow::Error, language: Language) -> String {
    let cause = match error.downcast_ref() {
        Some(WriteError::TooLarge) => tr!(language, "life-too-large-for-format"),
        _ if !path.is_dir() && FileKind::of(path).is_err() => tr!(language, "life-unknown-ending"),
        _ => return Access::Save.failed(path, error, language),
    };
    Access::Save.refused(path.display(), cause, language)
}

/// What a pattern file of this name would not keep of the pattern, if anything.
pub fn losses(path: &Path, pattern: &Pattern, language: Language) -> Option<String> {
    let FileKind::Pattern { format, .. } = FileKind::of(path).ok()? else { return None };
    let names = format.losses(pattern).into_iter().map(|loss| match loss {
        Loss::Rule => message!("life-loss-rule"),
        Loss::Board => message!("life-loss-board"),
        Loss::Position => message!("life-loss-position"),
        Loss::Generation => message!("life-loss-generation"),
    });
    let lost = Vec::from_iter(names.map(|name| tr!(language, name))).join(", ");
    (!lost.is_empty()).then(|| tr!(language, "life-losses", lost = lost))
}
