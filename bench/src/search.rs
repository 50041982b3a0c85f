//! The soup search, and what it costs to watch a run for its end.

use crate::{
    harness::{Bench, Reading, compare, figure, median},
    life,
};
use anyhow::{Context, Result, ensure};
use hravo_life::{
    BuiltIn, Pattern, Run, Settings, Simulation,
    format::{self, Overrides},
};
use serde_json::Value;
use std::{fs, time::Instant};

const SOUPS: u32 = 200_000;
/// apgsearch is in no registry. It did this many soups a second on a core where lifelib's tiles,
/// which it is built on, stepped the 1024² soup for 10,000 generations in this many seconds.
const APGSEARCH_RATE: f64 = 8200.0;
const LIFELIB_SECONDS: f64 = 0.075;

pub fn run(bench: &Bench) -> Result<()> {
    soups(bench)?;
    for (key, generations) in [("lidka", 30_000), ("gosper-gun", 20_000), ("puffer-train", 10_000)]
    {
        let load = || Ok(BuiltIn::find(key).context(key)?.pattern(Overrides::default())?);
        watching(bench, key, generations, load)?;
    }
    for (side, generations) in [(300, 20_000), (1024, 10_000)] {
        watching(bench, &format!("a {side}² soup"), generations, || {
            let text = fs::read_to_string(life::soup(bench, side, 1, "B3/S23")?)?;
            Ok(format::read(&text, Overrides::default())?)
        })?;
    }
    Ok(())
}

fn soups(bench: &Bench) -> Result<()> {
    let workload = &format!("search: {SOUPS} soups");
    if !bench.wants(workload) {
        return Ok(());
    }
    let search = |threads| {
        let arguments = format!("life search --json --seed 1 --soups {SOUPS} --threads {threads}");
        bench.hravo(&arguments.split(' ').collect::<Vec<_>>()).reading(|output| {
            let report: Value = serde_json::from_slice(output)?;
            ensure!(report["soups"] == SOUPS, "not all soups were searched");
            Reading::of(report)
        })
    };
    let lifelib =
        life::driver(bench, "lifelib", "tiles", &life::soup(bench, 1024, 1, "B3/S23")?, 10_000);
    let stepping = bench.measure(workload, &[lifelib])?[0].inner_seconds.context("no time")?;
    let timings = bench.measure(workload, &[search(1), search(2)])?;
    let (one, two) = (timings[0], timings[1]);

    let rate = APGSEARCH_RATE * LIFELIB_SECONDS / stepping;
    let ours = format!("{workload}, one thread ({:.0} a second)", f64::from(SOUPS) / one.seconds);
    let peer = format!("apgsearch, scaled ({rate:.0} a second)");
    compare(
        &ours,
        one.seconds,
        &peer,
        f64::from(SOUPS) / rate,
        Some(2.0),
        &format!("{:.0}", one.peak_mib),
    );
    let memory = format!("{:.0}, {:.0}", two.peak_mib, one.peak_mib);
    compare("– on two threads", two.seconds, "Hravo on one", one.seconds, Some(1.8), &memory);
    Ok(())
}

/// A [`Run`] against a bare [`Simulation`], which the command line does not offer.
fn watching(
    bench: &Bench,
    name: &str,
    generations: u128,
    load: impl FnOnce() -> Result<Pattern>,
) -> Result<()> {
    let workload = format!("search: watching {name} for its end, {generations} generations");
    if !bench.wants(&workload) {
        return Ok(());
    }
    let (pattern, mut ratios) = (load()?, Vec::new());
    for _ in 0..9 {
        let start = Instant::now();
        let mut plain = Simulation::new(&pattern, Settings::default());
        plain.advance_to(generations, &mut |_| true)?;
        let (expected, plain_time) = (plain.cells(), start.elapsed());

        let start = Instant::now();
        let mut run = Run::new(&pattern, Settings::default());
        run.go_to(generations, &mut |_| true)?;
        let cells = run.simulation().cells();
        ratios.push(start.elapsed().div_duration_f64(plain_time));
        ensure!(cells == expected, "{workload}: the two runs differ");
    }
    let ratio = median(ratios.into_iter()).context("no runs")?;
    figure(&workload, &format!("{ratio:.2}x a plain run's time"), "within 1.25x", ratio <= 1.25);
    Ok(())
}
