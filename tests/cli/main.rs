//! Tests that run the real binary, one module a command.

mod arithmetic;
mod brackets;
mod conventions;
mod docs;
mod frogs;
mod home;
mod life;
mod limits;
mod maze;
mod ring;
mod robinson;
mod saving;
mod setup;
mod turtle;
mod words;
mod wrap;

#[cfg(unix)]
use hravo_pty as pty;

/// The binary with these arguments, in English and with no display.
fn hravo(arguments: &[&str]) -> assert_cmd::Command {
    let mut command = headless(env!("CARGO_BIN_EXE_hravo"));
    command.args(arguments);
    command
}

fn headless(program: &str) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(program);
    command.env("LC_ALL", "C.UTF-8");
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "LANGUAGE"] {
        command.env_remove(variable);
    }
    command
}

#[test]
fn an_unknown_command_is_bad_input() {
    hravo(&["lief"]).assert().code(2).stderr(predicates::str::contains("life"));
}
