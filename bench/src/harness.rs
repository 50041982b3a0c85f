//! Runs programs in turn on one input, checks that they agree and prints a table row for each peer.

use anyhow::{Context, Result, bail, ensure};
use std::{
    env,
    ffi::{OsStr, OsString},
    fs::{self, File},
    io::{BufWriter, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

/// Times Hravo against its peers and prints a Markdown table.
#[derive(clap::Parser)]
pub struct Options {
    /// Run only the workloads whose names contain one of these
    filter: Vec<String>,
    /// Timed runs of each program; the median counts
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// The binary to time [default: a fresh release build]
    #[arg(long, value_name = "FILE")]
    hravo: Option<PathBuf>,
    /// Where the peers and the generated inputs are kept [default: ~/.cache/hravo-peers]
    #[arg(long, value_name = "FOLDER")]
    peers: Option<PathBuf>,
}

pub struct Bench {
    options: Options,
    pub hravo: PathBuf,
    pub peers: PathBuf,
}

/// What a program printed, in a form that can be compared with the other programs'.
pub struct Reading {
    pub result: String,
    /// The time that it says it spent on the work itself, without reading and printing.
    pub inner_seconds: Option<f64>,
}

impl Reading {
    pub fn of(result: impl ToString) -> Result<Self> {
        Ok(Self { result: result.to_string(), inner_seconds: None })
    }
}

type Reader = Box<dyn Fn(&[u8]) -> Result<Reading>>;

/// One program in a race.
pub struct Entrant {
    name: String,
    command: Vec<OsString>,
    read: Reader,
    target: Option<f64>,
    inner_target: Option<f64>,
}

impl Entrant {
    /// A program whose result is all that it prints.
    pub fn new(name: &str, program: impl AsRef<OsStr>) -> Self {
        Self {
            name: name.into(),
            command: vec![program.as_ref().into()],
            read: Box::new(|output| Reading::of(String::from_utf8_lossy(output))),
            target: None,
            inner_target: None,
        }
    }

    pub fn arg(mut self, argument: impl AsRef<OsStr>) -> Self {
        self.command.push(argument.as_ref().into());
        self
    }

    pub fn args(self, arguments: &[&str]) -> Self {
        arguments.iter().fold(self, Self::arg)
    }

    /// Sets how its result is taken from what it prints.
    pub fn reading(self, read: impl Fn(&[u8]) -> Result<Reading> + 'static) -> Self {
        Self { read: Box::new(read), ..self }
    }

    /// How many times faster than this peer Hravo should be, as a whole process.
    pub fn target(self, ratio: f64) -> Self {
        Self { target: Some(ratio), ..self }
    }

    /// The same for the time that the two report themselves.
    pub fn inner_target(self, ratio: f64) -> Self {
        Self { inner_target: Some(ratio), ..self }
    }

    /// Runs it once under GNU time, for its result and its peak memory in MiB.
    fn check(&self) -> Result<(Reading, f64)> {
        let peak = tempfile::NamedTempFile::new()?;
        let mut time = Command::new("time");
        time.args(["-f", "%M", "-o"]).arg(peak.path()).args(&self.command).stdin(Stdio::null());
        let output = time.output().context("cannot run GNU time; run bench/install-peers")?;
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{} failed: {errors}", self.name);
        let kib: f64 = fs::read_to_string(peak.path())?.trim().parse()?;
        Ok(((self.read)(&output.stdout)?, kib / 1024.0))
    }

    /// Runs it once, for its seconds in all and, if it `reports` them, those of the work itself.
    fn time(&self, reports: bool) -> Result<(f64, Option<f64>)> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(Stdio::null()).stderr(Stdio::null());
        command.stdout(if reports { Stdio::piped() } else { Stdio::null() });
        let start = Instant::now();
        let output = command.output()?;
        let seconds = start.elapsed().as_secs_f64();
        ensure!(output.status.success(), "{} failed", self.name);
        Ok((seconds, if reports { (self.read)(&output.stdout)?.inner_seconds } else { None }))
    }
}

/// The medians of one program's runs.
#[derive(Clone, Copy)]
pub struct Timing {
    pub seconds: f64,
    pub inner_seconds: Option<f64>,
    pub peak_mib: f64,
}

impl Bench {
    pub fn start(options: Options) -> Result<Self> {
        let hravo = options.hravo.clone().map_or_else(build_hravo, Ok)?;
        let cache = env::home_dir().context("there is no home folder")?.join(".cache/hravo-peers");
        let peers = options.peers.clone().unwrap_or(cache);
        fs::create_dir_all(peers.join("inputs"))?;
        println!(
            "| Workload | Hravo | Peer | Peer's time | Ratio | Target | Peak MiB: Hravo, peer |"
        );
        println!("|---|--:|---|--:|--:|---|--:|");
        Ok(Self { options, hravo, peers })
    }

    /// Whether the user asked for this workload.
    pub fn wants(&self, workload: &str) -> bool {
        let filter = &self.options.filter;
        filter.is_empty() || filter.iter().any(|part| workload.contains(part))
    }

    pub fn hravo(&self, arguments: &[&str]) -> Entrant {
        Entrant::new("Hravo", &self.hravo).args(arguments)
    }

    /// The path of a generated input, which `write` makes the first time.
    pub fn input(
        &self,
        name: &str,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<PathBuf> {
        let path = self.peers.join("inputs").join(name);
        if !path.exists() {
            let unfinished = path.with_extension("part");
            let mut file = BufWriter::new(File::create(&unfinished)?);
            write(&mut file)?;
            file.flush()?;
            fs::rename(unfinished, &path)?;
        }
        Ok(path)
    }

    /// Times the entrants in turn, after checking that each gives the first one's result.
    pub fn measure(&self, workload: &str, entrants: &[Entrant]) -> Result<Vec<Timing>> {
        let checks = entrants.iter().map(Entrant::check).collect::<Result<Vec<_>>>()?;
        for (entrant, (reading, _)) in entrants.iter().zip(&checks) {
            let (theirs, ours) = (&reading.result, &checks[0].0.result);
            if theirs != ours {
                bail!("{workload}: {} gives {theirs:.80}, but Hravo {ours:.80}", entrant.name);
            }
        }
        let mut runs = vec![Vec::new(); entrants.len()];
        for _ in 0..self.options.runs {
            for ((entrant, (reading, _)), runs) in entrants.iter().zip(&checks).zip(&mut runs) {
                runs.push(entrant.time(reading.inner_seconds.is_some())?);
            }
        }
        let timings = runs.iter().zip(&checks).map(|(runs, &(_, peak_mib))| Timing {
            seconds: median(runs.iter().map(|run| run.0)).unwrap_or_default(),
            inner_seconds: median(runs.iter().filter_map(|run| run.1)),
            peak_mib,
        });
        Ok(timings.collect())
    }

    /// Measures Hravo, the first entrant, against the others and prints a row for each of them.
    pub fn race(&self, workload: &str, entrants: &[Entrant]) -> Result<Vec<Timing>> {
        let timings = self.measure(workload, entrants)?;
        let ours = timings[0];
        for (peer, theirs) in entrants.iter().zip(&timings).skip(1) {
            let memory = format!("{:.0}, {:.0}", ours.peak_mib, theirs.peak_mib);
            compare(workload, ours.seconds, &peer.name, theirs.seconds, peer.target, &memory);
            if let (Some(ours), Some(theirs)) = (ours.inner_seconds, theirs.inner_seconds) {
                compare("– the work alone", ours, &peer.name, theirs, peer.inner_target, "");
            }
        }
        Ok(timings)
    }
}

/// Prints a row that compares two times.
pub fn compare(
    workload: &str,
    ours: f64,
    peer: &str,
    theirs: f64,
    target: Option<f64>,
    memory: &str,
) {
    let ratio = theirs / ours;
    let goal =
        target.map(|target| verdict(&format!("{target}x"), ratio >= target)).unwrap_or_default();
    let (ours, theirs) = (duration(ours), duration(theirs));
    println!("| {workload} | {ours} | {peer} | {theirs} | {ratio:.2}x | {goal} | {memory} |");
}

/// Prints a row for a figure that has a target but no peer.
pub fn figure(workload: &str, value: &str, target: &str, met: bool) {
    println!("| {workload} | {value} | | | | {} | |", verdict(target, met));
}

/// Prints a row for a figure that has neither.
pub fn remark(workload: &str, value: &str) {
    println!("| {workload} | {value} | | | | | |");
}

pub fn duration(seconds: f64) -> String {
    if seconds < 1.0 { format!("{:.1} ms", seconds * 1e3) } else { format!("{seconds:.2} s") }
}

pub fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}

fn verdict(target: &str, met: bool) -> String {
    format!("{target}: {}", if met { "met" } else { "**missed**" })
}

/// The folder of the Cargo workspace.
pub fn workspace() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

/// The path of a C or Rust program of bench/peers, which is built unless it is unchanged.
pub fn compile_peer(bench: &Bench, name: &str) -> Result<PathBuf> {
    let (compiler, flags) = match name.ends_with(".rs") {
        true => ("rustc", ["-O", "-Cstrip=debuginfo"]),
        false => ("cc", ["-O3", "-march=native"]),
    };
    let source = workspace().join("bench/peers").join(name);
    let [program, record] = ["peer", "built"].map(|end| bench.peers.join(name).with_extension(end));
    // Checkouts share the peers' folder, so the age of a file would not tell.
    let recipe = format!("{compiler} {flags:?}\n{}", fs::read_to_string(&source)?);
    if !program.exists() || !fs::read_to_string(&record).is_ok_and(|built| built == recipe) {
        let status =
            Command::new(compiler).args(flags).arg(source).arg("-o").arg(&program).status();
        let status = status.with_context(|| format!("cannot run {compiler}"))?;
        ensure!(status.success(), "{name} does not compile");
        fs::write(record, recipe)?;
    }
    Ok(program)
}

fn build_hravo() -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(workspace()).args(["build", "--release", "--package", "hravo"]);
    ensure!(cargo.status()?.success(), "the release build failed");
    Ok(env::current_exe()?.with_file_name("../release/hravo"))
}
