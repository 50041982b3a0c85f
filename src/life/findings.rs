//! What a soup search found: as text, as JSON, and read back from that.

use super::{
    census::Counts,
    numbers::{exact, grouped},
    report::describe_rule,
};
use crate::output::print;
use anyhow::{Context, Result, ensure};
use hravo_life::{
    Rule,
    census::search::{Batch, Findings, Haul, Soup},
};
use hravo_support::{
    input::{Source, TextOptions},
    save::{check_destination, save_bytes},
};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use std::{
    cmp::Reverse,
    collections::BTreeMap,
    io::{self, Write},
    path::PathBuf,
};

const MAX_FILE_BYTES: u64 = 1 << 30;

/// The flags that say where findings go.
#[derive(clap::Args)]
pub struct Delivery {
    /// Also save the report as JSON, which `hravo life merge` reads
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

impl Delivery {
    /// Refuses a file that cannot be saved, before the work is done.
    pub fn check(&self) -> Result<()> {
        self.output.as_deref().map_or(Ok(()), check_destination)
    }

    pub fn deliver(&self, findings: &Findings) -> Result<()> {
        let json = format!("{:#}\n", to_json(findings)).into_bytes();
        // Whichever of the two fails, the other has been done.
        let saved = self.output.as_deref().map(|path| save_bytes(path, &json));
        let page = if self.json { json } else { to_text(findings)? };
        let printed = print(|out| out.write_all(&page));
        saved.transpose()?;
        printed
    }
}

/// The commonest first.
fn counts(haul: &Haul) -> Counts<'_> {
    let mut counts: Vec<_> =
        haul.objects.iter().map(|(code, tally)| (&**code, tally.count)).collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    Counts(counts)
}

pub fn describe(Batch { seed, numbers, .. }: &Batch) -> String {
    format!("soups {} to {} of seed {seed}", grouped(numbers.start), grouped(numbers.end - 1))
}

fn to_text(findings: &Findings) -> io::Result<Vec<u8>> {
    let (Findings { rule, batches, haul }, mut page) = (findings, Vec::new());
    let which = match &batches[..] {
        [batch] if !batch.numbers.is_empty() => format!(" ({})", describe(batch)),
        _ => String::new(),
    };
    writeln!(page, "{:12}{}", "Rule", describe_rule(*rule))?;
    writeln!(page, "{:12}{}{which}", "Searched", grouped(findings.soups()))?;
    if !haul.objects.is_empty() {
        let sample = |code: &str| {
            haul.objects[code].samples.first().map(Soup::to_string).unwrap_or_default()
        };
        writeln!(page)?;
        counts(haul).write_table(&mut page, Some(&sample))?;
    }
    if let Some((_, longest)) = haul.longest.first() {
        writeln!(page, "\nLifespan  Longest-lived soups")?;
        for (lifespan, soup) in &haul.longest {
            writeln!(page, "{:>8}  {soup}", grouped(lifespan))?;
        }
        let rule = if *rule == Rule::life() { String::new() } else { format!(" --rule {rule}") };
        writeln!(page, "\nTo open a soup: hravo life run {longest}{rule} --census")?;
    }
    Ok(page)
}

fn to_json(findings: &Findings) -> Value {
    let Findings { rule, batches, haul } = findings;
    let batch = |&Batch { seed, ref numbers, planned }| {
        let first = Soup { seed, number: numbers.start }.to_string();
        json!({ "first": first, "count": numbers.end - numbers.start, "planned": planned })
    };
    let mut report = json!({
        "rule": rule.to_string(),
        "soups": exact(findings.soups()),
        "batches": Value::from_iter(batches.iter().filter(|batch| !batch.numbers.is_empty()).map(batch)),
    });
    let counts = counts(haul);
    counts.add_to_json(&mut report);
    let samples = |code: &str| haul.objects[code].samples.iter().map(Soup::to_string).collect();
    let longest = |&(lifespan, soup): &(_, Soup)| json!({ "soup": soup.to_string(), "lifespan": exact(lifespan) });
    report["samples"] =
        Map::from_iter(counts.0.iter().map(|&(code, _)| (code.into(), samples(code)))).into();
    report["longest_lived"] = haul.longest.iter().map(longest).collect();
    report
}

#[derive(Deserialize)]
struct Saved {
    rule: String,
    batches: Vec<SavedBatch>,
    census: BTreeMap<String, SavedCount>,
    samples: BTreeMap<String, Vec<String>>,
    longest_lived: Vec<SavedLifespan>,
}

#[derive(Deserialize)]
struct SavedBatch {
    first: String,
    count: u64,
    planned: u64,
}

/// As [`exact`] writes it.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a count")]
enum SavedCount {
    Small(u64),
    Large(String),
}

#[derive(Deserialize)]
struct SavedLifespan {
    soup: String,
    lifespan: u64,
}

pub fn read(source: &Source, text: TextOptions) -> Result<Findings> {
    let text = source.read_text(text, MAX_FILE_BYTES)?;
    from_json(&text)
        .with_context(|| format!("{source} is not what `hravo life search --json` writes"))
}

fn from_json(text: &str) -> Result<Findings> {
    let saved: Saved = serde_json::from_str(text)?;
    let soup = |name: &String| Soup::named(name).with_context(|| format!("{name:?} names no soup"));
    let mut findings = Findings::none(saved.rule.parse().context("the rule")?);
    for SavedBatch { first, count, planned } in saved.batches {
        let Soup { seed, number } = soup(&first)?;
        let end = number.checked_add(count).context("a batch has too many soups")?;
        findings.batches.push(Batch { seed, numbers: number..end, planned });
    }
    for (code, count) in saved.census {
        // Codes are printed, so they must not be able to send commands to the terminal.
        ensure!(
            code.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'),
            "{code:?} is no apgcode"
        );
        let count = match count {
            SavedCount::Small(count) => count,
            SavedCount::Large(text) => {
                text.parse().with_context(|| format!("the count of {code}"))?
            }
        };
        let samples = saved.samples.get(&code).into_iter().flatten().map(soup);
        findings.haul.add(code, count, &samples.collect::<Result<Vec<_>>>()?);
    }
    for SavedLifespan { soup: name, lifespan } in saved.longest_lived {
        findings.haul.add_lifespan(lifespan.into(), soup(&name)?);
    }
    Ok(findings)
}
