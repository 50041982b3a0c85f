//! Checking a command that is not to be run.

use super::ROOT;
use crate::hravo;
use std::path::Path;

/// Checks each call of Hravo in shell text, whether by name or through `cargo run`.
pub fn check_script(script: &str) -> Result<(), String> {
    let script = script.replace("\\\n", " ");
    let mut lines =
        script.lines().filter(|line| line.contains("hravo ") || line.contains("cargo run"));
    lines.try_for_each(|line| {
        // A substitution, as in `eval "$(hravo completions bash)"`.
        let line =
            line.find("(hravo ").map_or(line, |at| line[at + 1..].split(')').next().unwrap());
        let words = shell_words::split(line).map_err(|error| format!("{line}: {error}"))?;
        let words = Vec::from_iter(words.iter().map(String::as_str));
        let commands = words.split(|word| word.starts_with(['|', '&', ';', '<', '>']));
        commands
            .filter_map(arguments)
            .try_for_each(check)
            .map_err(|fault| format!("{line}\n{fault}"))
    })
}

/// What a command passes to Hravo, if it calls it.
fn arguments<'a>(command: &'a [&'a str]) -> Option<&'a [&'a str]> {
    match command {
        ["cargo", "run", rest @ ..] if !rest.contains(&"-p") => {
            rest.splitn(2, |&word| word == "--").nth(1)
        }
        [] | ["cargo" | "-p", ..] => None,
        [program, rest @ ..] if program.rsplit('/').next() == Some("hravo") => Some(rest),
        [_, rest @ ..] => arguments(rest),
    }
}

/// `FILE`, `[FILE...]`, `WxH` or `$JOB`.
fn stands_for_a_value(word: &str) -> bool {
    let name = word.split('.').next().unwrap_or(word);
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_uppercase() || c == 'x');
    is_name || word.starts_with('[') || word.contains('$')
}

/// With `--help` at the end, the binary reads every flag and value before it, and does nothing.
fn check(arguments: &[&str]) -> Result<(), String> {
    let (mut literal, mut flags_without_value) = (Vec::new(), Vec::new());
    for &word in arguments {
        if stands_for_a_value(word) {
            flags_without_value.extend(literal.pop_if(|last: &mut &str| last.starts_with("--")));
        } else if word.starts_with("examples/") && !Path::new(ROOT).join(word).exists() {
            return Err(format!("there is no {word}"));
        } else {
            literal.push(word);
        }
    }
    let output = hravo(&literal).arg("--help").output().unwrap();
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    let help = String::from_utf8_lossy(&output.stdout);
    let unknown =
        flags_without_value.iter().find(|&flag| !help.split_whitespace().any(|word| word == *flag));
    unknown.map_or(Ok(()), |flag| Err(format!("there is no {flag}")))
}

#[test]
fn a_wrong_command_is_found() {
    for script in [
        "hravo lief",
        "eval \"$(hravo completions cmd)\"",
        "seq 3 | xargs hravo brackets --counts",
        "echo a | hravo wrap --width 0 > b",
        "hravo wrap --wide N",
        "LANGUAGE=cs hravo robinson \\\n --level 99 # far",
        "cargo run --release -- life walk",
        "hravo maze examples/absent.txt",
    ] {
        assert!(check_script(script).is_err(), "{script}");
    }
}
