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
