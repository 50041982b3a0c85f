//! Life's far runs, and the automatic engine against the forced ones.

use crate::{
    harness::{Bench, Entrant, Reading, compare, duration, figure},
    life::{COLLECTION, bgolly, driver, hravo, soup},
};
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    thread,
};

/// A file of Golly's collection, the power of two that it is run for, and the MiB that
/// gol_engines needs for it: that peer clears its whole table first.
type Far = (&'static str, u32, u32);

const TARGETS: [Far; 6] = [
    ("Life/Signal-Circuitry/Turing-Machine-3-state.rle", 30, 192),
    ("HashLife/metapixel-p216-gun.mc.gz", 20, 192),
    ("Life/Miscellaneous/twinprimes.rle", 20, 384),
    ("HashLife/catacryst.mc", 27, 192),
    ("HashLife/unlimited-novelty.mc", 16, 384),
    ("HashLife/demonoid-c512-hashlife-friendly.mc.gz", 18, 192),
];
const OTHERS: [Far; 5] = [
    ("Life/Miscellaneous/fermat-primes.rle", 17, 192),
    ("HashLife/gotts-dots.mc", 30, 192),
    ("HashLife/linear-propagator-p237228340.mc.gz", 22, 384),
    ("HashLife/metapixel-parity64.mc.gz", 18, 192),
    ("HashLife/mosquito5.mc", 23, 192),
];

/// lifelib only tells a population modulo this.
const MODULUS: u128 = (1 << 30) + 3;

pub fn run(bench: &Bench) -> Result<()> {
    far_runs(bench, "far", &TARGETS)?;
    far_runs(bench, "far, others", &OTHERS)?;
    for (side, seed, rule, generations) in [
        (1024, 1, "B3/S23", 10_000),
        (4096, 1, "B3/S23", 1000),
        (300, 2, "B3/S23", 20_000),
        (2500, 3, "B3/S23", 3000),
        (1024, 1, "B3/S2-i34q", 1000),
        (1024, 1, "B2-a/S12", 1000),
        (1024, 1, "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e", 1000),
        (300, 1, "B34/S34", 10_000),
    ] {
        let workload = format!("auto: {side}² soup under {rule}, {generations} generations");
        if bench.wants(&workload) {
            let file = soup(bench, side, seed, rule)?;
            against_forced(bench, &workload, &file, generations, &["direct", "hash"])?;
        }
    }
    for (file, generations) in [
        ("Life/Methuselahs/lidka-predecessor.rle", 30_000),
        ("Life/Puffers/line-puffer-unstable.rle", 10_000),
        ("Life/Guns/golly-ticker.rle", 20_000),
        ("Life/Guns/Cordership-gun-p784.rle", 20_000),
        ("Life/Signal-Circuitry/Turing-Machine-3-state.rle", 10_000),
        ("Life/Signal-Circuitry/Unit-Life-Deep-Cell.rle", 30_000),
    ] {
        let workload = format!("auto: {}, {generations} generations", name_of(file));
        if bench.wants(&workload) {
            against_forced(
                bench,
                &workload,
                &Path::new(COLLECTION).join(file),
                generations,
                &["direct", "hash"],
            )?;
        }
    }
    // Direct stepping would take from many seconds to many years over these.
    for (file, power, _) in TARGETS.into_iter().chain(OTHERS) {
        let workload = format!("auto: {}, 2^{power}", name_of(file));
        if bench.wants(&workload) {
            against_forced(
                bench,
                &workload,
                &Path::new(COLLECTION).join(file),
                1 << power,
                &["hash"],
            )?;
        }
    }
    Ok(())
}

fn name_of(file: &str) -> &str {
    file.rsplit('/').next().and_then(|name| name.split('.').next()).unwrap_or(file)
}

/// A row against the fastest peer and one for memory for each run, and then their mean.
fn far_runs(bench: &Bench, group: &str, runs: &[Far]) -> Result<()> {
    let threads = thread::available_parallelism()?.get();
    let mut ratios = Vec::new();
    for &(file, power, table) in runs {
        let workload = format!("{group}: {}, 2^{power}", name_of(file));
        if !bench.wants(&workload) {
            continue;
        }
        let (original, generations) = (Path::new(COLLECTION).join(file), 1 << power);
        let converted = macrocell(bench, &original, name_of(file))?;
        let entrants = [
            hravo(bench, &original, generations).reading(|output| {
                let report: Value = serde_json::from_slice(output)?;
                residue(Some(&report["population"].to_string()))
            }),
            bgolly("HashLife", &original, generations)
                .reading(|output| residue(str::from_utf8(output)?.split_whitespace().last())),
            driver(bench, "lifelib", "hash", &converted, generations).reading(first_number),
            gol_engines(bench, &converted, generations, table, 1),
            gol_engines(bench, &converted, generations, table, threads),
        ];
        let timings = bench.measure(&workload, &entrants)?;
        let names = ["bgolly", "lifelib", "gol_engines, one thread", "gol_engines, all threads"];
        let peers = names.into_iter().zip(&timings[1..]);
        let (peer, fastest) =
            peers.min_by(|a, b| a.1.seconds.total_cmp(&b.1.seconds)).context("no peer")?;
        let (ours, golly) = (timings[0], timings[1]);
        let memory = format!("{:.0}, {:.0}", ours.peak_mib, fastest.peak_mib);
        compare(&workload, ours.seconds, peer, fastest.seconds, Some(1.0), &memory);
        let memory = format!("{:.0} MiB against {:.0}", ours.peak_mib, golly.peak_mib);
        figure("– its memory", &memory, "no more than bgolly", ours.peak_mib <= golly.peak_mib);
        ratios.push(fastest.seconds / ours.seconds);
    }
    if ratios.len() == runs.len() {
        let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
        figure(&format!("{group}: geometric mean"), &format!("{mean:.2}x"), "2x", mean >= 2.0);
    }
    Ok(())
}

/// On several threads it sometimes hangs, and then runs again on one.
fn gol_engines(
    bench: &Bench,
    file: &Path,
    generations: u128,
    table: u32,
    threads: usize,
) -> Entrant {
    let patient = r#"timeout 15 "$@" || "$1" "$2" "$3" "$4" "$5" 1"#;
    let entrant = Entrant::new("gol_engines", "sh").args(&["-c", patient, "sh"]);
    let entrant = entrant.arg(bench.peers.join("gol_engines")).arg("hash").arg(file);
    entrant
        .args(&[&generations.to_string(), &table.to_string(), &threads.to_string()])
        .reading(first_number)
}

fn first_number(output: &[u8]) -> Result<Reading> {
    residue(str::from_utf8(output)?.split_whitespace().next())
}

fn residue(population: Option<&str>) -> Result<Reading> {
    Reading::of(population.context("no result")?.replace([',', '"'], "").parse::<u128>()? % MODULUS)
}

/// The pattern in the one form that both drivers read.
fn macrocell(bench: &Bench, original: &Path, name: &str) -> Result<PathBuf> {
    bench.input(&format!("{name}.mc"), |out| {
        let file = tempfile::Builder::new().suffix(".mc").tempfile()?;
        let mut bgolly = Command::new("bgolly");
        bgolly.args(["-a", "HashLife", "-m", "0", "-o"]).args([file.path(), original]);
        ensure!(bgolly.output()?.status.success(), "bgolly cannot convert {name}");
        Ok(out.write_all(&fs::read(file.path())?)?)
    })
}

fn against_forced(
    bench: &Bench,
    workload: &str,
    file: &Path,
    generations: u128,
    forced: &[&str],
) -> Result<()> {
    let entrant = |engine: &&str| hravo(bench, file, generations).args(&["--engine", engine]);
    let entrants: Vec<_> = ["auto"].iter().chain(forced).map(entrant).collect();
    let timings = bench.measure(workload, &entrants)?;
    let times = forced.iter().zip(&timings[1..]).map(|(engine, timing)| (engine, timing.seconds));
    let (engine, best) = times.min_by(|a, b| a.1.total_cmp(&b.1)).context("no engine")?;
    let ratio = timings[0].seconds / best;
    let value = format!("{ratio:.2}x the {} of {engine}", duration(best));
    figure(workload, &value, "within 1.3x", ratio <= 1.3);
    Ok(())
}
