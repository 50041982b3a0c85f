//! `hravo frogs`

use crate::hravo;
use hravo_frogs::Position;
use predicates::str::contains;

/// Solves with these flags, and gives the clicks and what went to standard error.
fn solve(flags: &[&str]) -> (Vec<u8>, String) {
    let output = hravo(&["frogs", "--solve"]).args(flags).assert().success().get_output().clone();
    let line = String::from_utf8(output.stdout).unwrap();
    assert_eq!(line.lines().count(), 1);
    let clicks = line.split_whitespace().map(|frog| frog.parse().unwrap()).collect();
    (clicks, String::from_utf8(output.stderr).unwrap())
}

fn wins(start: &str, clicks: Vec<u8>) -> bool {
    let end = clicks.into_iter().try_fold(start.parse().unwrap(), Position::after_jump);
    end.is_some_and(Position::is_solved)
}

#[test]
fn the_example_takes_13_moves() {
    let (clicks, _) = solve(&["--start", "3 _ 2 4 5 1"]);
    assert_eq!(clicks.len(), 13);
    assert!(wins("3 _ 2 4 5 1", clicks));
}

#[test]
fn a_solved_start_takes_no_moves_and_is_no_game() {
    assert_eq!(solve(&["--start", "1 2 _"]).0, [0; 0]);
    hravo(&["frogs", "--start", "1 2 _"]).assert().code(2).stderr(contains("solved already"));
}

#[test]
fn a_random_start_is_told_and_a_seed_repeats_it() {
    let (clicks, told) = solve(&["--seed", "5"]);
    assert_eq!(solve(&["--seed", "5"]), (clicks.clone(), told.clone()));
    let start = told.strip_prefix("start: ").unwrap();
    assert_eq!(start.split_whitespace().count(), 8);
    assert!(wins(start, clicks));
}

#[test]
fn bad_input_is_named() {
    let cases: [(&[&str], &str); 4] = [
        (&["--frogs", "10"], "from 1 to 9"),
        (&["--start", "1 1 _"], "frog 1 is there twice"),
        (&["--start", "2 1"], "one free stone"),
        (&["--start", "2 1 _", "--frogs", "3"], "--start has 2 frogs"),
    ];
    for (flags, cause) in cases {
        hravo(&["frogs"]).args(flags).assert().code(2).stdout("").stderr(contains(cause));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_window_one_sentence_names_the_alternative() {
    let refusal = hravo(&["frogs"]).assert().code(2).stderr(contains("use --solve"));
    assert_eq!(String::from_utf8_lossy(&refusal.get_output().stderr).lines().count(), 1);
}

#[cfg(feature = "window")]
#[test]
fn the_art_is_checked_before_the_display() {
    let empty = tempfile::tempdir().unwrap();
    hravo(&["frogs", "--art"]).arg(empty.path()).assert().code(2).stderr(contains("jazero.bmp"));
}
