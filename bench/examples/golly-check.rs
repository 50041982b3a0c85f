//! Runs pattern files with both Hravo and Golly's `bgolly`, and compares the results cell for cell.

use anyhow::{Context, Result, ensure};
use clap::Parser;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde_json::Value;
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::{Command, ExitCode},
};

/// Compares Hravo with bgolly on every pattern file in some folders, or on random rules and boards.
#[derive(Parser)]
struct Options {
    /// Files, or folders to search
    #[arg(required_unless_present = "random")]
    paths: Vec<PathBuf>,
    /// Also try this many random soups, each with a random rule and board
    #[arg(long, value_name = "N")]
    random: Option<u32>,
    /// The seed of those
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How far to run each pattern
    #[arg(long, default_value_t = 100)]
    generations: u128,
    /// The binary to check
    #[arg(long, value_name = "FILE", default_value = "target/release/hravo")]
    hravo: PathBuf,
    /// Hravo's --engine
    #[arg(long, default_value = "auto")]
    engine: String,
    /// The folder with Golly's LifeHistory.rule
    #[arg(long, value_name = "FOLDER", default_value = "/usr/share/golly/Rules")]
    rules: PathBuf,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Agree,
    Differ,
    HravoRefuses,
    GollyRefuses,
}

impl Verdict {
    fn words(self) -> &'static str {
        match self {
            Self::Agree => "agree",
            Self::Differ => "DIFFER",
            Self::HravoRefuses => "refused by Hravo",
            Self::GollyRefuses => "refused by bgolly",
        }
    }
}

fn main() -> Result<ExitCode> {
    let options = Options::parse();
    let scratch = tempfile::tempdir()?;
    let mut files = Vec::new();
    options.paths.iter().try_for_each(|path| collect(path, &mut files))?;
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(options.seed);
    for number in 0..options.random.unwrap_or(0) {
        files.push(scratch.path().join(format!("random-{number}.rle")));
        fs::write(&files[files.len() - 1], random_pattern(&mut generator))?;
    }

    let mut tally = BTreeMap::<Verdict, usize>::new();
    for file in &files {
        let (verdict, detail) = options.compare(file, scratch.path())?;
        if verdict != Verdict::Agree {
            println!("{}: {}: {detail}", verdict.words(), file.display());
        }
        *tally.entry(verdict).or_default() += 1;
    }
    let counts: Vec<_> =
        tally.iter().map(|(verdict, count)| format!("{count} {}", verdict.words())).collect();
    println!(
        "{} patterns after {} generations: {}",
        files.len(),
        options.generations,
        counts.join(", ")
    );
    let passed = tally.contains_key(&Verdict::Agree) && !tally.contains_key(&Verdict::Differ);
    Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn collect(path: &Path, files: &mut Vec<PathBuf>) -> Result<()> {
    if path.is_dir() {
        let mut entries =
            fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        entries.sort();
        return entries.iter().try_for_each(|entry| collect(entry, files));
    }
    ensure!(path.exists(), "there is no {}", path.display());
    let is_pattern = ["rle", "cells", "lif", "life", "mc", "gz"]
        .map(AsRef::as_ref)
        .map(Some)
        .contains(&path.extension());
    files.extend(is_pattern.then(|| path.to_owned()));
    Ok(())
}

impl Options {
    fn compare(&self, file: &Path, scratch: &Path) -> Result<(Verdict, String)> {
        let [ours, theirs, again] =
            ["ours", "theirs", "again"].map(|name| scratch.join(name).with_extension("mc"));
        let report = match self.hravo(file, self.generations, &ours)? {
            Ok(report) => report,
            Err(message) => return Ok((Verdict::HravoRefuses, message)),
        };
        let field = |key: &str| report[key].to_string().replace('"', "");
        let (end, detail) = (
            field("generation"),
            format!("{}, where Hravo has {} cells", field("rule"), field("population")),
        );

        // Macrocell keeps positions and is never too large. Hravo writes equal cells as equal lines.
        let same = if self.bgolly("HashLife", file, &end, &theirs)?
            || self.bgolly("RuleLoader", file, &end, &theirs)?
        {
            self.hravo(&theirs, 0, &again)?.is_ok() && cell_lines(&again)? == cell_lines(&ours)?
        } else {
            // Only QuickLife runs strobing B0 rules, and it writes RLE with no position.
            let [ours, theirs, again] =
                [ours, theirs, again].map(|path| path.with_extension("rle"));
            if !self.bgolly("QuickLife", file, &end, &theirs)? {
                return Ok((Verdict::GollyRefuses, detail));
            }
            self.hravo(file, self.generations, &ours)?.is_ok()
                && self.bgolly("QuickLife", &ours, &end, &again)?
                && cell_lines(&again)? == cell_lines(&theirs)?
        };
        Ok((if same { Verdict::Agree } else { Verdict::Differ }, detail))
    }

    /// The report, or the message of a refusal.
    fn hravo(
        &self,
        file: &Path,
        generations: u128,
        output: &Path,
    ) -> Result<Result<Value, String>> {
        let mut hravo = Command::new(&self.hravo);
        hravo.args([
            "life",
            "run",
            "--json",
            "--engine",
            &self.engine,
            "--generations",
            &generations.to_string(),
        ]);
        let ran = hravo.arg(file).arg("--output").arg(output).output();
        let ran = ran.with_context(|| format!("cannot run {}", self.hravo.display()))?;
        let message = String::from_utf8_lossy(&ran.stderr);
        match ran.status.code() {
            Some(0) => Ok(Ok(serde_json::from_slice(&ran.stdout)?)),
            Some(2) => Ok(Err(message.trim().replace(&format!("hravo: {}: ", file.display()), ""))),
            _ => anyhow::bail!("Hravo crashed on {}: {message}", file.display()),
        }
    }

    /// Whether it ran.
    fn bgolly(&self, algorithm: &str, file: &Path, end: &str, output: &Path) -> Result<bool> {
        let mut bgolly = Command::new("bgolly");
        bgolly
            .args(["-q", "-q", "-M", "4096", "-a", algorithm, "-m", end, "-s"])
            .arg(self.rules.join(""));
        let ran = bgolly.arg("-o").arg(output).arg(file).output().context("cannot run bgolly")?;
        Ok(ran.status.success())
    }
}

fn cell_lines(path: &Path) -> Result<Vec<String>> {
    let text = fs::read_to_string(path)?;
    Ok(text.lines().filter(|line| !line.starts_with(['#', '[', 'x'])).map(String::from).collect())
}

fn random_pattern(random: &mut Xoshiro256PlusPlus) -> String {
    let (width, height) = (random.random_range(2..140), random.random_range(2..140));
    let shift = random.random_range(-9..10);
    let grids = [
        String::new(),
        format!(":P{width},{height}"),
        format!(":P0,{height}"),
        format!(":T{width},{height}"),
        format!(":T{width},0"),
        format!(":T{width}{shift:+},{height}"),
        format!(":T{width},{height}{shift:+}"),
        format!(":K{width}*,{height}"),
        format!(":K{width},{height}*"),
        format!(":K{width}*+1,{height}"),
        format!(":K{width},{height}*+1"),
        format!(":C{width},{height}"),
        format!(":S{}", width.max(height)),
    ];
    let grid = &grids[random.random_range(0..grids.len())];
    let mut text = format!("x = {width}, y = {height}, rule = {}{grid}\n", random_rule(random));
    for _ in 0..height {
        text.extend((0..width).map(|_| if random.random_bool(0.4) { 'o' } else { 'b' }));
        text += "$\n";
    }
    text + "!\n"
}

fn random_rule(random: &mut Xoshiro256PlusPlus) -> String {
    const LETTERS: [&str; 5] = ["", "ce", "cekain", "cekainyqjr", "cekainyqjrtwz"];
    const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let (neighbours, suffix, lettered) = match random.random_range(0..6) {
        0 => (4, "V", false),
        1 => (6, "H", false),
        2 | 3 => (8, "", true),
        4 => (8, "", false),
        // Golly 3.3 misreads the hexagonal MAP of 22 characters, so that is left out.
        _ => {
            let length = if random.random() { 85 } else { 5 };
            return format!(
                "MAP{}A",
                (0..length)
                    .filter_map(|_| BASE64.choose(random))
                    .map(|&c| char::from(c))
                    .collect::<String>()
            );
        }
    };
    let mut list = || {
        let mut list = String::new();
        for count in 0..=neighbours {
            let letters: String = LETTERS[count.min(8 - count)]
                .chars()
                .filter(|_| lettered && random.random_bool(0.3))
                .collect();
            let minus = if !letters.is_empty() && random.random() { "-" } else { "" };
            list.extend(random.random_bool(0.45).then(|| format!("{count}{minus}{letters}")));
        }
        list
    };
    format!("B{}/S{}{suffix}", list(), list())
}
