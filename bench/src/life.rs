//! Life's direct-stepping workloads, and the entrants that all Life workloads use.

use crate::harness::{Bench, Entrant, Reading, Timing, figure};
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

/// Where Debian's `golly` package keeps the pattern collection.
pub const COLLECTION: &str = "/usr/share/golly/Patterns";

pub fn run(bench: &Bench) -> Result<()> {
    torus(bench, 4096, 1, 1000, [5.0, 10.0])?;
    torus(bench, 2048, 2, 4000, [5.0, 10.0])?;
    torus(bench, 256, 1, 100_000, [50.0, 50.0])?;
    torus(bench, 256, 2, 100_000, [50.0, 50.0])?;
    large_torus(bench)?;
    plane(bench, 1024, 1, 10_000)?;
    plane(bench, 4096, 1, 1000)?;
    plane(bench, 300, 2, 20_000)?;
    plane(bench, 2500, 3, 3000)?;
    let workload = "life: Lidka, 30,000 generations";
    if bench.wants(workload) {
        let lidka = Path::new(COLLECTION).join("Life/Methuselahs/lidka-predecessor.rle");
        let peer = driver(bench, "lifelib", "tiles", &lidka, 30_000).target(2.0);
        bench.race(workload, &[hravo(bench, &lidka, 30_000), peer])?;
    }
    counting_rules(bench)?;
    other_rules(bench)
}

/// `hravo life run` on a file. Its result is the population.
pub fn hravo(bench: &Bench, file: &Path, generations: u128) -> Entrant {
    let entrant =
        bench.hravo(&["life", "run", "--json", "--generations", &generations.to_string()]);
    entrant.arg(file).reading(|output| {
        let report: Value = serde_json::from_slice(output)?;
        let result = report["population"].to_string().replace('"', "");
        Ok(Reading { result, inner_seconds: report["step_seconds"].as_f64() })
    })
}

/// One of the drivers that `install-peers` builds.
pub fn driver(bench: &Bench, peer: &str, engine: &str, file: &Path, generations: u128) -> Entrant {
    let entrant = Entrant::new(&format!("{peer} {engine}"), bench.peers.join(peer));
    entrant.arg(engine).arg(file).arg(generations.to_string()).reading(|output| {
        let (population, seconds) =
            str::from_utf8(output)?.trim().split_once(' ').context("no result")?;
        Ok(Reading { result: population.into(), inner_seconds: Some(seconds.parse()?) })
    })
}

pub fn bgolly(algorithm: &str, file: &Path, generations: u128) -> Entrant {
    let generations = generations.to_string();
    let entrant = Entrant::new(&format!("bgolly {algorithm}"), "bgolly");
    let entrant =
        entrant.args(&["-a", algorithm, "-M", "4096", "-m", &generations, "-i", &generations]);
    entrant.arg(file).reading(|output| {
        let last = str::from_utf8(output)?.split_whitespace().last().context("no result")?;
        Reading::of(last.replace(',', ""))
    })
}

/// A square soup, half alive, as RLE for the plane.
pub fn soup(bench: &Bench, side: u32, seed: u32, rule: &str) -> Result<PathBuf> {
    bench.input(&format!("soup-{side}-{seed}-{}.rle", rule.replace('/', "")), |out| {
        let file = tempfile::Builder::new().suffix(".rle").tempfile()?;
        let arguments =
            format!("life run --random 0.5 --generations 0 --size {side} --seed {seed} --output");
        let made =
            Command::new(&bench.hravo).args(arguments.split(' ')).arg(file.path()).output()?;
        ensure!(made.status.success(), "cannot make a soup");
        let text = fs::read_to_string(file.path())?;
        let (_, cells) = text
            .split_once("rule = ")
            .and_then(|(_, rest)| rest.split_once('\n'))
            .context("no header")?;
        Ok(write!(out, "x = {side}, y = {side}, rule = {rule}\n{cells}")?)
    })
}

fn on_torus(bench: &Bench, side: u32, seed: u32, rule: &str, generations: u128) -> Result<Entrant> {
    let entrant = hravo(bench, &soup(bench, side, seed, "B3/S23")?, generations);
    Ok(entrant.args(&["--rule", &format!("{rule}:T{side}")]))
}

fn torus(
    bench: &Bench,
    side: u32,
    seed: u32,
    generations: u128,
    [whole, stepping]: [f64; 2],
) -> Result<()> {
    let workload = format!("life: {side}² torus, seed {seed}, {generations} generations");
    if bench.wants(&workload) {
        let peer =
            driver(bench, "gol_engines", "simd", &soup(bench, side, seed, "B3/S23")?, generations);
        let peer = peer.args(&["16", "1"]).target(whole).inner_target(stepping);
        bench.race(&workload, &[on_torus(bench, side, seed, "B3/S23", generations)?, peer])?;
    }
    Ok(())
}

fn plane(bench: &Bench, side: u32, seed: u32, generations: u128) -> Result<()> {
    let workload =
        format!("life: {side}² soup on the plane, seed {seed}, {generations} generations");
    if bench.wants(&workload) {
        let file = soup(bench, side, seed, "B3/S23")?;
        let peer = driver(bench, "lifelib", "tiles", &file, generations).target(2.0);
        bench.race(&workload, &[hravo(bench, &file, generations), peer])?;
    }
    Ok(())
}

/// Times runs of Hravo that are not meant to agree.
fn time_each<const N: usize>(
    bench: &Bench,
    workload: &str,
    entrants: [Entrant; N],
) -> Result<Vec<Timing>> {
    let timed = entrants.into_iter().map(|entrant| Ok(bench.measure(workload, &[entrant])?[0]));
    timed.collect()
}

fn large_torus(bench: &Bench) -> Result<()> {
    let workload = "life: 16384² torus, 1000 generations";
    if bench.wants(workload) {
        let entrants =
            [on_torus(bench, 4096, 1, "B3/S23", 1000)?, on_torus(bench, 16384, 1, "B3/S23", 1000)?];
        let timings = time_each(bench, workload, entrants)?;
        let rate = |at: usize, side: f64| {
            side * side * 1000.0 / timings[at].inner_seconds.unwrap_or(f64::NAN) / 1e9
        };
        let (small, large) = (rate(0, 4096.0), rate(1, 16384.0));
        let value = format!(
            "{large:.0} billion cells/s against {small:.0} at 4096², in {:.0} MiB",
            timings[1].peak_mib
        );
        figure(workload, &value, "half the rate", large >= small / 2.0);
    }
    Ok(())
}

/// HighLife has logic of its own; the second rule stands for all the other counting rules.
fn counting_rules(bench: &Bench) -> Result<()> {
    for rule in ["B36/S23", "B357/S238"] {
        let workload = format!("life: 4096² torus under {rule}, 1000 generations");
        if bench.wants(&workload) {
            let entrants =
                [on_torus(bench, 4096, 1, "B3/S23", 1000)?, on_torus(bench, 4096, 1, rule, 1000)?];
            let [life, other] = time_each(bench, &workload, entrants)?[..] else { unreachable!() };
            let whole = other.seconds / life.seconds;
            let stepping = other
                .inner_seconds
                .zip(life.inner_seconds)
                .map_or(f64::NAN, |(other, life)| other / life);
            figure(
                &workload,
                &format!("{whole:.2}x Life's time; stepping {stepping:.2}x"),
                "within 1.5x",
                whole <= 1.5,
            );
        }
    }
    Ok(())
}

fn other_rules(bench: &Bench) -> Result<()> {
    let rules = ["B3/S2-i34q", "B2-a/S12", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"];
    for (side, rule) in [4096, 1024].into_iter().flat_map(|side| rules.map(|rule| (side, rule))) {
        let workload = format!("life: {side}² soup under {rule}, 1000 generations");
        if bench.wants(&workload) {
            let file = soup(bench, side, 1, rule)?;
            let peer = bgolly("QuickLife", &file, 1000).target(3.0);
            bench.race(&workload, &[hravo(bench, &file, 1000), peer])?;
        }
    }
    Ok(())
}
