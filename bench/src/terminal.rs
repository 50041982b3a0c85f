//! The terminal workloads: the real binary in a pseudo-terminal, watched through Linux's `/proc`.

#[cfg(target_os = "linux")]
#[path = "../../tests/cli/pty.rs"]
mod pty;

#[cfg(target_os = "linux")]
pub use linux::run;

#[cfg(not(target_os = "linux"))]
pub fn run(_bench: &crate::harness::Bench) -> anyhow::Result<()> {
    Ok(())
}

#[cfg(target_os = "linux")]
mod linux {
    use super::pty::{self, Pty};
    use crate::{
        harness::{Bench, duration, figure, median},
        life,
    };
    use anyhow::{Context, Result};
    use std::{
        fs, path, thread,
        time::{Duration, Instant},
    };

    const FRAME_SECONDS: f64 = 1.0 / 60.0;
    const WATCH: Duration = Duration::from_secs(2);

    pub fn run(bench: &Bench) -> Result<()> {
        if bench.wants("terminal: Robinson") {
            robinson(bench)?;
        }
        if bench.wants("terminal: Life") {
            life(bench)?;
        }
        Ok(())
    }

    fn robinson(bench: &Bench) -> Result<()> {
        let arguments = ["robinson", "--level", "8", "--seed", "1"];
        let mut game = Pty::sized(pty::command(path::absolute(&bench.hravo)?, &arguments), 200, 50);
        game.wait_for("Quit");
        let playing = cpu_share(&game)?;
        let share = format!("{:.1}% of a core", playing * 100.0);
        figure("terminal: Robinson playing, 200x50", &share, "under 5%", playing < 0.05);

        let answers = (0..21).map(|_| {
            let start = Instant::now();
            game.press("p").wait_for("Paused");
            let seconds = start.elapsed().as_secs_f64();
            game.press("p").wait_until_gone("Paused");
            seconds
        });
        let answer = median(answers).unwrap_or_default();
        let name = "terminal: Robinson, from key to screen";
        figure(name, &duration(answer), "within a frame", answer < FRAME_SECONDS);

        game.press("p").wait_for("Paused");
        paused("terminal: Robinson paused", &game)
    }

    /// A 4096² soup on a torus at full speed.
    fn life(bench: &Bench) -> Result<()> {
        const GENERATIONS: u128 = 20_000;
        let soup = life::soup(bench, 4096, 1, "B3/S23")?;
        let board = ["--rule", "B3/S23:T4096"];
        let file = soup.to_string_lossy();
        let arguments = [&["life", "play", "--terminal", &file][..], &board];
        let mut play =
            Pty::sized(pty::command(path::absolute(&bench.hravo)?, &arguments.concat()), 200, 50);
        play.wait_for("Quit");

        let start = Instant::now();
        play.press("a*\r").wait_until("the soup's run", |screen| generation(screen) >= GENERATIONS);
        let reached = generation(play.screen());
        let rate = reached as f64 / start.elapsed().as_secs_f64();

        for (zoom, view) in [("", "whole"), ("zzzzz", "in braille"), ("zz", "close up")] {
            play.press(zoom);
            let mut answers = Vec::from_iter((0..100).map(|trial| {
                // The soup is kept young and busy, and keys come at any moment of a frame.
                if trial % 4 == 0 {
                    play.press("r").wait_for("Enter Run").press(pty::ENTER).wait_for("Enter Pause");
                }
                thread::sleep(Duration::from_millis(3 + trial % 11));
                let start = Instant::now();
                play.press("g").wait_for("Go to generation");
                let seconds = start.elapsed().as_secs_f64();
                play.press(pty::ESC).wait_until_gone("Go to generation");
                seconds
            }));
            answers.sort_by(f64::total_cmp);
            let name = format!("terminal: Life, 4096² soup running, {view}, from key to screen");
            let value = format!("{}; 95% within {}", duration(answers[50]), duration(answers[94]));
            figure(&name, &value, "within a frame", answers[94] < FRAME_SECONDS);
        }
        play.press(pty::ENTER).wait_for("Enter Run");
        paused("terminal: Life paused", &play)?;

        let command_line = life::hravo(bench, &soup, reached).args(&board);
        let timings = bench.measure("terminal: Life", &[command_line])?;
        let share = rate * timings[0].inner_seconds.context("no stepping time")? / reached as f64;
        let value = format!("{rate:.0} generations a second, {:.0}% of `life run`", share * 100.0);
        figure("terminal: Life, 4096² soup at full speed", &value, "70%", share >= 0.7);
        Ok(())
    }

    /// The number on the screen, or 0 while it is being redrawn.
    fn generation(screen: &vt100::Screen) -> u128 {
        let (rows, columns) = screen.size();
        let figures = screen.contents_between(rows - 2, 0, rows - 2, columns).replace(',', "");
        figures.split_whitespace().nth(1).and_then(|number| number.parse().ok()).unwrap_or(0)
    }

    /// Prints the row for a screen that has just been paused.
    fn paused(workload: &str, screen: &Pty) -> Result<()> {
        // The frame that shows the pause may still be on its way out.
        thread::sleep(Duration::from_millis(200));
        let used = (cpu_share(screen)? * WATCH.as_nanos() as f64).round();
        figure(workload, &format!("{used} ns of CPU in {WATCH:?}"), "none", used == 0.0);
        Ok(())
    }

    /// The share of one core that all the program's threads use over a while.
    fn cpu_share(screen: &Pty) -> Result<f64> {
        let nanoseconds = || -> Result<u64> {
            let threads = fs::read_dir(format!("/proc/{}/task", screen.process_id()))?;
            let times = threads.map(|thread| -> Result<u64> {
                let figures = fs::read_to_string(thread?.path().join("schedstat"))?;
                Ok(figures.split(' ').next().context("schedstat is empty")?.parse()?)
            });
            times.sum()
        };
        let before = nanoseconds()?;
        thread::sleep(WATCH);
        Ok(nanoseconds()?.abs_diff(before) as f64 / WATCH.as_nanos() as f64)
    }
}
