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
    use crate::harness::{Bench, duration, figure, median};
    use anyhow::{Context, Result};
    use std::{
        fs, thread,
        time::{Duration, Instant},
    };

    const FRAME_SECONDS: f64 = 1.0 / 60.0;
    const WATCH: Duration = Duration::from_secs(2);

    pub fn run(bench: &Bench) -> Result<()> {
        if bench.wants("terminal: Robinson") {
            robinson(bench)?;
        }
        Ok(())
    }

    fn robinson(bench: &Bench) -> Result<()> {
        let arguments = ["robinson", "--level", "8", "--seed", "1"];
        let mut game = Pty::sized(pty::command(&bench.hravo, &arguments), 200, 50);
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
