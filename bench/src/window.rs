//! The window's workloads. Frames are timed by an example of the window's crate, so that this one
//! need not link it, and the idle window is the real binary on an X server of its own.

use crate::{
    harness::{Bench, duration, figure, workspace},
    life,
    screen::{WATCH, cpu_time, idle_figure},
};
use anyhow::{Context, Result, ensure};
use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread::sleep,
};

const FRAME_SECONDS: f64 = 0.016;

pub fn run(bench: &Bench) -> Result<()> {
    if bench.wants("window: frames") {
        frames()?;
    }
    // Under Life such a soup settles within a second or two; under this rule it stays busy.
    for (name, rule) in [("on a torus", "B34/S34:T4096,4096"), ("on the plane", "B34/S34")] {
        let workload = format!("window: Life at full speed, a 4096² soup {name}, B34/S34");
        if bench.wants(&workload) {
            full_speed(bench, &workload, rule)?;
        }
    }
    if bench.wants("window: idle") && cfg!(target_os = "linux") {
        idle(bench)?;
    }
    Ok(())
}

/// Runs the example that drives the window, and gives what it prints.
fn drive(pattern: Option<&Path>) -> Result<String> {
    let mut cargo = Command::new(env!("CARGO"));
    // With both packages, the dependencies keep the features that the binary was built with.
    let build = "build --release --package hravo --package hravo-window --example frames";
    let built = cargo.current_dir(workspace()).args(build.split(' ')).status()?;
    ensure!(built.success(), "the example that times frames did not build");
    let example = std::env::current_exe()?.with_file_name("../release/examples/frames");
    let output = Command::new(&example).args(pattern).stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {}", example.display()))?;
    ensure!(output.status.success(), "{} failed", example.display());
    Ok(String::from_utf8(output.stdout)?)
}

/// The window runs for a while, and the command line then steps to the same generation.
fn full_speed(bench: &Bench, workload: &str, rule: &str) -> Result<()> {
    let soup = life::soup(bench, 4096, 1, rule)?;
    let printed = drive(Some(&soup))?;
    let [generation, population, seconds] = printed.split_whitespace().collect::<Vec<_>>()[..]
    else {
        anyhow::bail!("the window gave no result");
    };
    let (generation, seconds): (u128, f64) = (generation.parse()?, seconds.parse()?);
    let mut run = Command::new(&bench.hravo);
    run.args(["life", "run", "--json", "--generations", &generation.to_string()]).arg(&soup);
    let report: serde_json::Value = serde_json::from_slice(&run.output()?.stdout)?;
    ensure!(report["population"].to_string().trim_matches('"') == population, "the results differ");
    let share = report["step_seconds"].as_f64().context("no time")? / seconds;
    let rate = generation as f64 / seconds;
    let value = format!("{rate:.0} generations/s, {:.0}% of the command line's", share * 100.0);
    figure(workload, &value, "70%", share >= 0.7);
    Ok(())
}

fn frames() -> Result<()> {
    for line in drive(None)?.lines() {
        let [workload, median, slowest] = line.split('\t').collect::<Vec<_>>()[..] else {
            continue;
        };
        let (median, slowest) = (median.parse()?, slowest.parse()?);
        let value = format!("{} a frame, {} at worst", duration(median), duration(slowest));
        figure(&format!("window: {workload}"), &value, "under 16 ms", slowest < FRAME_SECONDS);
    }
    Ok(())
}

/// A program that ends with this value.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn idle(bench: &Bench) -> Result<()> {
    let mut server = Command::new("Xvfb");
    server.args(["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]);
    let server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let mut server = Running(server.context("cannot run Xvfb; run bench/install-peers")?);
    let announced =
        BufReader::new(server.0.stdout.take().context("Xvfb has no output")?).lines().next();
    let display = format!(":{}", announced.context("Xvfb did not start")??);

    let screens: [&[&str]; 7] = [
        &[],
        &["life", "play", "--size", "4096", "--random", "0.5"],
        &["frogs"],
        &["turtle"],
        &["maze", "--window"],
        &["robinson", "--window"],
        &["ring"],
    ];
    let open = |screen: &[&str]| {
        let mut window = Command::new(&bench.hravo);
        window
            .args(screen)
            .env("DISPLAY", &display)
            .env_remove("WAYLAND_DISPLAY")
            .spawn()
            .map(Running)
    };
    let mut windows = screens.into_iter().map(open).collect::<Result<Vec<_>, _>>()?;
    // With no graphics card, seven windows take a while to appear.
    sleep(3 * WATCH);
    let used = cpu_time(&Vec::from_iter(windows.iter().map(|window| window.0.id())))?;
    for window in &mut windows {
        ensure!(window.0.try_wait()?.is_none(), "a window did not stay open");
    }
    idle_figure("window: idle, seven screens together", used);
    Ok(())
}
