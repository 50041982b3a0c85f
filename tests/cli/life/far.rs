//! `hravo life run` into the far future, and the flags that say how to compute.

use super::{report, report_in, run_in};
use predicates::str::contains;
use serde_json::Value;
use std::fs;

/// All of a report that must not depend on how it was computed.
fn result(report: &Value) -> [Value; 5] {
    ["generation", "population", "births", "deaths", "bounds"].map(|key| report[key].clone())
}

/// A macrocell file of 4^`doublings` blinkers, one in each square of 8 by 8 cells.
fn blinkers(doublings: u32) -> String {
    let branches =
        (1..=doublings).map(|line| format!("{} {line} {line} {line} {line}\n", line + 3));
    format!("[M2]\n$$.***$\n{}", branches.collect::<String>())
}

#[test]
fn every_engine_gives_the_same_report() {
    for start in ["acorn -g 3001", "--random 0.4 --seed 1 --rule B0134/S024 -g 77"] {
        let expected = result(&report(&format!("{start} --engine direct")));
        for flags in ["--engine hash", "--engine hash --memory 1M", "--engine auto"] {
            assert_eq!(result(&report(&format!("{start} {flags}"))), expected, "{start} {flags}");
        }
    }
}

#[test]
fn a_gun_is_counted_exactly_past_64_bits() {
    // Each period of 30 generations adds a glider to the gun's 36 cells.
    let report = report("gosper-gun --generations 3e30");
    assert_eq!(report["generation"], format!("3{:030}", 0));
    assert_eq!(report["population"], format!("5{:029}", 36));
}

#[test]
fn a_vast_macrocell_file_is_run_and_saved_without_being_expanded() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("vast.mc"), blinkers(40)).unwrap();
    let report = report_in(&folder, "vast.mc -g 1000001 --memory 8M --output later.mc");
    assert_eq!(report["population"], (3u128 << 80).to_string());
    assert_eq!(report["births"], (2u128 << 80).to_string());
    assert_eq!(report_in(&folder, "later.mc -g 0")["bounds"], report["bounds"]);

    fs::write(folder.path().join("kept.rle"), "o!").unwrap();
    run_in(&folder, "vast.mc -g 1 --output kept.rle").assert().code(2).stderr(contains(".mc"));
    assert_eq!(fs::read_to_string(folder.path().join("kept.rle")).unwrap(), "o!");
}

#[test]
fn a_pattern_that_outgrows_the_memory_is_saved_as_it_last_was() {
    let folder = tempfile::tempdir().unwrap();
    let start = "--random 0.3 --seed 1 --rule B2/S";
    let command = format!("{start} -g 1e6 --engine hash --memory 1M --output last.mc");
    run_in(&folder, &command).assert().code(2).stderr(contains("--memory"));
    let saved = report_in(&folder, "last.mc -g 0");
    assert!(saved["generation"].as_u64() > Some(100));
    let expected = report(&format!("{start} -g {} --engine direct", saved["generation"]));
    assert_eq!(
        [&saved["population"], &saved["bounds"]],
        [&expected["population"], &expected["bounds"]]
    );
}

#[test]
fn hash_is_refused_on_a_board() {
    run_in(".", "glider --size 20 --engine hash")
        .assert()
        .code(2)
        .stderr(contains("unbounded plane"));
}
