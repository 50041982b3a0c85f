//! `hravo` with no command. Only on Linux can a test take the display away.
#![cfg(target_os = "linux")]

use crate::hravo;
use predicates::str::contains;

#[test]
fn without_a_display_it_prints_the_help() {
    hravo(&[]).assert().success().stdout(contains("Usage: hravo")).stdout(contains("frogs"));
}

#[cfg(feature = "window")]
#[test]
fn a_display_that_is_not_there_gets_one_sentence() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = hravo(&[]).env("WAYLAND_DISPLAY", folder.path().join("none")).assert().code(2);
    let said = String::from_utf8_lossy(&refusal.get_output().stderr);
    assert!(said.contains("display") && said.contains("hravo --help"), "{said}");
    assert_eq!(said.lines().count(), 1);
}

#[test]
fn a_screen_that_cannot_open_names_what_works_without_it() {
    for program in ["maze", "robinson"] {
        let refusal = hravo(&[program, "--window"]).assert().code(2).stdout("");
        let said = String::from_utf8_lossy(&refusal.get_output().stderr);
        assert!(said.contains("; leave out --window") && said.lines().count() == 1, "{said}");
    }
}

#[cfg(feature = "window")]
#[test]
fn a_screen_checks_its_input_before_the_display() {
    for program in ["maze", "robinson"] {
        let mut command = hravo(&[program, "--window", "-"]);
        command.write_stdin("?").assert().code(2).stderr(contains("line 1, column 1"));
    }
}
