//! `hravo brackets`

use crate::hravo;
use predicates::str::contains;
use std::{
    io::Read,
    process::{Command, Stdio},
};

fn brackets(arguments: &str) -> assert_cmd::assert::Assert {
    hravo(&["brackets"]).args(arguments.split(' ')).assert()
}

#[test]
fn the_exams_example() {
    brackets("6").success().stdout("((()))\n(()())\n(())()\n()(())\n()()()\n").stderr("");
}

#[test]
fn zero_has_one_string_and_an_odd_length_none() {
    brackets("0").success().stdout("\n");
    brackets("0 --count").success().stdout("1\n");
    brackets("7").code(1).stdout("").stderr(contains("odd"));
}

#[test]
fn counts_are_exact() {
    brackets("100 --count").success().stdout("1978261657756160653623774456\n");
}

#[test]
fn a_listing_starts_anywhere() {
    brackets("6 --skip 2^1 --limit 2").success().stdout("(())()\n()(())\n");
    brackets("100 --skip 1978261657756160653623774455").success().stdout("()".repeat(50) + "\n");
    let second = format!("{}(){}\n", "(".repeat(499_998) + "()", ")".repeat(499_998));
    let output = brackets("1e6 --skip 1 --limit 1").success().get_output().stdout.clone();
    assert!(output == second.as_bytes());
    brackets("6 --skip 5").code(1).stdout("").stderr(contains("none left"));
    brackets("6 --skip 2^99999999999999999999").code(1);
}

#[test]
fn a_seed_gives_the_same_draws_everywhere() {
    brackets("12 --random --limit 2 --seed 1").success().stdout("((()()))()()\n()()()((()))\n");
}

#[test]
fn bad_input_is_named() {
    brackets("-2").code(2).stderr(contains("whole number"));
    brackets("6 --skip -1").code(2).stderr(contains("0 or more"));
    brackets("1000002").code(2).stderr(contains("from 0 to 1000000"));
}

#[test]
fn a_closed_pipe_ends_an_endless_listing_quietly() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hravo"));
    command.args(["brackets", "200"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 201]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
