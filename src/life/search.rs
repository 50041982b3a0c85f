//! `hravo life search`

use super::{findings::Delivery, numbers::grouped, progress::Progress};
use crate::{
    Answer,
    flags::{SeedOption, ThreadsOption},
    tell,
};
use anyhow::{Context, Result, ensure};
use hravo_life::{
    Grid, Rule, RuleSpec, Settings,
    census::search::{Batch, Findings, Haul, Searcher, Soup},
};
use hravo_support::numbers::within;
use std::{
    sync::{
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

/// Counts stay exact in any reader of JSON, and a core would need a thousand years.
const MAX_SOUPS: u64 = 1_000_000_000_000_000;
/// How often the main thread looks at the progress and for Ctrl-C.
const TICK: Duration = Duration::from_millis(50);

/// Run many random 16x16 soups and count the objects that they leave
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Examples:
  hravo life search --soups 1e6 --seed 7
  hravo life search --soups 1e5 --rule HighLife --json
  hravo life search --soups 1e9 --seed 7 --shard 3/100 --output shard-3.json")]
pub struct Args {
    /// How many soups, such as 100000 or 1e6
    #[arg(long, short = 'n', value_name = "N", default_value = "100000", value_parser = within(1..=MAX_SOUPS))]
    soups: u64,
    #[command(flatten)]
    seed: SeedOption,
    /// A rule such as B36/S23, B2-a/S12 or HighLife [default: Life]
    #[arg(long, short, value_parser = parse_rule)]
    rule: Option<Rule>,
    /// Search only part I of N, counted from 1; `hravo life merge` joins the parts
    #[arg(long, value_name = "I/N", value_parser = parse_shard, requires = "seed")]
    shard: Option<(u64, u64)>,
    #[command(flatten)]
    threads: ThreadsOption,
    #[command(flatten)]
    delivery: Delivery,
}

impl Args {
    pub(crate) fn run(self) -> Result<Answer> {
        self.delivery.check()?;
        self.threads.apply()?;
        let seed = self.seed.or_drawn();
        let (shard, shards) = self.shard.unwrap_or((1, 1));
        let (rule, planned) =
            (self.rule.unwrap_or_default(), Batch::shard(seed, self.soups, shard - 1, shards));
        let start = Instant::now();
        let findings = search(rule, planned.clone())?;
        let (done, seconds) = (findings.soups(), start.elapsed().as_secs_f64());
        self.delivery.deliver(&findings)?;
        tell(format_args!("{} soups a second.", grouped((done as f64 / seconds).round())));
        Ok(if findings.batches == [planned] {
            Answer::Given
        } else {
            Answer::Interrupted(format!("after {} soups", grouped(done)))
        })
    }
}

/// Each thread takes the next soup whenever it is free, and finishes it. So the soups that were
/// searched follow each other even after Ctrl-C.
fn search(rule: Rule, mut batch: Batch) -> Result<Findings> {
    let mut progress = Progress::start(true)?;
    let (seed, first, end) = (batch.seed, batch.numbers.start, batch.numbers.end);
    let (next, stopped) = (&AtomicU64::new(first), &AtomicBool::new(false));
    let (sender, hauls) = mpsc::channel();
    let mut haul = Haul::default();
    rayon::in_place_scope(|scope| {
        scope.spawn_broadcast(move |_, _| {
            let mut searcher = Searcher::new(rule, Settings::default());
            while !stopped.load(Relaxed)
                && let Some(number) =
                    Some(next.fetch_add(1, Relaxed)).filter(|&number| number < end)
            {
                searcher.examine(Soup { seed, number });
            }
            let _ = sender.send(searcher.finish());
        });
        loop {
            match hauls.recv_timeout(TICK) {
                Ok(part) => haul.absorb(part),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => {}
            }
            let (done, total) = (next.load(Relaxed).min(end) - first, end - first);
            let describe = || format!("{} of {} soups", grouped(done), grouped(total));
            stopped.store(!progress.tick(done.into(), total.into(), describe), Relaxed);
        }
    });
    batch.numbers.end = next.load(Relaxed).min(end);
    Ok(Findings { rule, batches: vec![batch], haul })
}

fn parse_rule(text: &str) -> Result<Rule> {
    let RuleSpec { rule, grid } = text.parse()?;
    ensure!(
        grid.is_none_or(|grid| grid == Grid::PLANE),
        "soups run on the unbounded plane; leave out the colon and what follows it"
    );
    Ok(rule)
}

/// `3/8`.
fn parse_shard(text: &str) -> Result<(u64, u64)> {
    let number = |text: &str| text.trim().parse::<u64>().ok();
    let shard = text.split_once('/').and_then(|(shard, shards)| number(shard).zip(number(shards)));
    shard
        .filter(|&(shard, shards)| (1..=shards).contains(&shard))
        .context("write which part of how many, counting from 1, such as 3/8")
}
