//! Replaying a shell session.
//!
//! What follows a `$` line is all that it prints, on standard output and error together; a line of
//! `...` stands for any lines. A command must succeed unless `echo $?` comes next. `cat` of a file
//! that is not there yet makes it, from what is shown.

use super::ROOT;
use crate::headless;
use std::{env, fs, path::Path};
use tempfile::TempDir;

/// Where one page's sessions take place. It starts with a copy of `examples`.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let examples = folder.path().join("examples");
        fs::create_dir(&examples).unwrap();
        for file in fs::read_dir(Path::new(ROOT).join("examples")).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), examples.join(file.file_name())).unwrap();
        }
        Self(folder)
    }

    pub fn replay(&self, transcript: &str) -> Result<(), String> {
        let mut steps = Vec::<(&str, String)>::new();
        for line in transcript.lines() {
            match (line.strip_prefix("$ "), steps.last_mut()) {
                (Some(command), _) => steps.push((command, String::new())),
                (None, Some((_, shown))) => shown.extend([line, "\n"]),
                (None, None) => return Err("a transcript starts with $".into()),
            }
        }
        let mut steps = steps.into_iter().peekable();
        while let Some((command, shown)) = steps.next() {
            let file = command.strip_prefix("cat ").filter(|name| !name.contains(' '));
            if let Some(new) =
                file.map(|name| self.0.path().join(name)).filter(|file| !file.exists())
            {
                fs::write(new, &shown).unwrap();
            }
            let status = steps.next_if(|&(next, _)| next == "echo $?");
            self.check(
                command,
                &shown,
                status.map_or(0, |(_, code)| code.trim().parse().unwrap()),
            )?;
        }
        Ok(())
    }

    fn check(&self, command: &str, shown: &str, code: i32) -> Result<(), String> {
        let binaries = Path::new(env!("CARGO_BIN_EXE_hravo")).parent().unwrap();
        let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap_or_default());
        let mut shell = headless("sh");
        shell.args(["-c", &format!("exec 2>&1; {command}")]).current_dir(&self.0);
        let output = shell.env("PATH", path).env("HOME", self.0.path()).output().unwrap();
        let printed = String::from_utf8_lossy(&output.stdout);
        // Editors strip the spaces at the ends of a page's lines.
        let [lines, pattern] =
            [&*printed, shown].map(|text| Vec::from_iter(text.lines().map(str::trim_end)));
        if output.status.code() == Some(code) && matches(&lines, &pattern) {
            return Ok(());
        }
        Err(format!("$ {command}\n{printed}({})", output.status))
    }
}

fn matches(lines: &[&str], pattern: &[&str]) -> bool {
    match pattern {
        [] => lines.is_empty(),
        ["...", rest @ ..] => (0..=lines.len()).any(|skipped| matches(&lines[skipped..], rest)),
        [first, rest @ ..] => lines.first() == Some(first) && matches(&lines[1..], rest),
    }
}

#[test]
fn a_wrong_transcript_is_found() {
    for transcript in [
        "$ hravo add 1 2\n4",
        "$ hravo add 1 2",
        "$ hravo brackets 4\n...\n(())",
        "$ hravo brackets 3\n...",
        "$ hravo add 1 2\n3\n$ echo $?\n1",
    ] {
        assert!(Folder::new().replay(transcript).is_err(), "{transcript}");
    }
}
