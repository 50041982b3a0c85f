//! The text workloads: `words` and `wrap` on 100 MB of English, of Czech and of made-up words.

use crate::harness::{Bench, Entrant, Reading, compile_peer, figure};
use anyhow::{Context, Result, ensure};
use std::{
    collections::BTreeMap,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
    process::Command,
};

const SIZE: usize = 100_000_000;
const WIDTH: &str = "72";
const MEMORY_TARGET_MIB: f64 = 32e6 / (1 << 20) as f64;

/// A text that is repeated up to [`SIZE`].
pub struct Text {
    name: &'static str,
    make: fn() -> Result<String>,
}

const ENGLISH: Text = Text { name: "English", make: english };
pub const CZECH: Text = Text { name: "Czech", make: czech };
const VOCABULARY: Text = Text { name: "150,000 distinct words", make: made_up_words };
const ONE_LINE: Text = Text { name: "Czech as one line", make: || Ok(czech()?.replace('\n', " ")) };

pub fn run(bench: &Bench) -> Result<()> {
    for text in [ENGLISH, CZECH, VOCABULARY] {
        words(bench, &text)?;
    }
    for text in [ENGLISH, CZECH, VOCABULARY, ONE_LINE] {
        wrap(bench, &text, "first", |bench| {
            let fold = |name, program: &Path| {
                Entrant::new(name, program).args(&["-s", "-w", WIDTH]).target(2.0)
            };
            Ok(vec![
                fold("uutils fold -s", &uutils_fold(bench)?),
                fold("GNU fold -s", "fold".as_ref()),
            ])
        })?;
        wrap(bench, &text, "optimal", |_| {
            Ok(vec![Entrant::new("GNU fmt", "fmt").args(&["-w", WIDTH]).target(4.0)])
        })?;
    }
    Ok(())
}

fn words(bench: &Bench, text: &Text) -> Result<()> {
    const AWK: &str = r#"{ $0 = tolower($0); for (i = 1; i <= NF; i++) count[$i]++ }
        END { for (word in count) print word " - " count[word] "x" }"#;
    let workload = format!("words, {}", text.name);
    if !bench.wants(&workload) {
        return Ok(());
    }
    let input = text.file(bench)?;
    let entrants = [
        bench.hravo(&["words"]),
        Entrant::new("countwords in Rust", compile_peer(bench, "countwords.rs")?).target(3.0),
        Entrant::new("mawk", "mawk").arg(AWK).target(17.0),
    ];
    bench.race(&workload, &entrants.map(|entrant| entrant.arg(&input).reading(counts)))?;
    Ok(())
}

fn wrap(
    bench: &Bench,
    text: &Text,
    fit: &str,
    peers: fn(&Bench) -> Result<Vec<Entrant>>,
) -> Result<()> {
    let workload = format!("wrap, {fit} fit, {}", text.name);
    if !bench.wants(&workload) {
        return Ok(());
    }
    let input = text.file(bench)?;
    let ours = bench.hravo(&["wrap", "--width", WIDTH, "--fit", fit]).reading(wrapped_letters);
    let peers = peers(bench)?.into_iter().map(|peer| peer.reading(letters));
    let entrants: Vec<_> = [ours].into_iter().chain(peers).map(|each| each.arg(&input)).collect();
    let peak = bench.race(&workload, &entrants)?[0].peak_mib;
    if text.name == ONE_LINE.name {
        figure("– its memory", &format!("{peak:.0} MiB"), "under 32 MB", peak < MEMORY_TARGET_MIB);
    }
    Ok(())
}

/// The peers leave punctuation on their words, so all lists are reduced to runs of letters.
fn counts(list: &[u8]) -> Result<Reading> {
    let mut counts = BTreeMap::<String, u64>::new();
    for line in str::from_utf8(list)?.lines() {
        let (word, count) = line.rsplit_once(" - ").context("a line has no count")?;
        let count: u64 = count.trim_end_matches('x').parse()?;
        for run in word.split(|c: char| !c.is_alphanumeric()).filter(|run| !run.is_empty()) {
            *counts.entry(run.to_lowercase()).or_default() += count;
        }
    }
    Reading::of(format!("{} words, digest {:x}", counts.len(), digest(counts)))
}

/// The programs break lines in different places, but must keep the same text.
fn letters(wrapped: &[u8]) -> Result<Reading> {
    let letters = wrapped.iter().filter(|byte| byte.is_ascii_alphanumeric() || **byte >= 0xc3);
    Reading::of(format!("digest {:x}", digest(letters.copied().collect::<Vec<u8>>())))
}

fn wrapped_letters(wrapped: &[u8]) -> Result<Reading> {
    let width = WIDTH.parse()?;
    let overruns = |line: &&str| line.chars().count() > width && line.trim_start().contains(' ');
    let overrun = str::from_utf8(wrapped)?.lines().find(overruns);
    ensure!(overrun.is_none(), "a line is too long: {overrun:?}");
    letters(wrapped)
}

fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Debian's build is old, ten times slower, and panics on Czech.
fn uutils_fold(bench: &Bench) -> Result<PathBuf> {
    let root = bench.peers.join("uutils");
    let program = root.join("bin/fold");
    if !program.exists() {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["install", "--quiet", "uu_fold@0.12.0", "--root"]).arg(root);
        ensure!(cargo.status()?.success(), "cannot install uutils fold");
    }
    Ok(program)
}

impl Text {
    pub fn file(&self, bench: &Bench) -> Result<PathBuf> {
        let name = self.name.to_lowercase().replace(' ', "-").replace(',', "");
        bench.input(&format!("{name}.txt"), |file| {
            let text = (self.make)()?;
            ensure!(!text.is_empty(), "there is no {} text", self.name);
            (0..SIZE / text.len()).try_for_each(|_| file.write_all(text.as_bytes()))?;
            Ok(file.write_all(&text.as_bytes()[..text.floor_char_boundary(SIZE % text.len())])?)
        })
    }
}

fn english() -> Result<String> {
    let bible = Command::new("bible").args(["-l80", "gen1:1-rev22:21"]).output();
    Ok(String::from_utf8(bible.context("cannot run bible, of Debian's bible-kjv")?.stdout)?)
}

fn czech() -> Result<String> {
    let folder = Path::new("/usr/share/games/fortunes/cs");
    let files = folder.read_dir().context("cannot find Debian's fortunes-cs")?;
    let mut paths = files.map(|file| Ok(file?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_none());
    paths.sort();
    let text = paths.iter().map(fs::read_to_string).collect::<Result<String, _>>()?;
    Ok(text.replace("\n%\n", "\n\n"))
}

/// Each of 150,000 words of Czech-like syllables is equally frequent, the worst case for a cache.
fn made_up_words() -> Result<String> {
    const WORDS: usize = 150_000;
    const SYLLABLES: [&str; 20] = [
        "a", "be", "ci", "do", "fu", "há", "je", "ko", "lí", "mu", "na", "po", "ře", "st", "ši",
        "tr", "ú", "vy", "ze", "žo",
    ];
    let mut text = String::new();
    for place in 0..10 * WORDS {
        // A stride with no factor in common with the number of words visits them all.
        let stride = 30 * (2711 + 97 * (place / WORDS)) + 1;
        let mut number = place * stride % WORDS + 1;
        while number > 0 {
            text += SYLLABLES[number % SYLLABLES.len()];
            number /= SYLLABLES.len();
        }
        text += match place + 1 {
            count if count % 200 == 0 => ".\n\n",
            count if count % 10 == 0 => "\n",
            _ => " ",
        };
    }
    Ok(text)
}
