//! Long work: a progress line on a terminal, and a first Ctrl-C that only asks to stop.

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag,
};
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

/// Work that is done sooner shows no progress.
const PATIENCE: Duration = Duration::from_millis(500);
const REFRESH: Duration = Duration::from_millis(100);
/// A signal this soon after the first is taken for a copy of it.
const ECHO: Duration = Duration::from_millis(200);
const BAR_STEPS: u64 = 1000;

pub struct Progress {
    interrupted: Arc<AtomicBool>,
    /// `None` while nothing is to be shown.
    next_refresh: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// Takes over Ctrl-C. With `visible`, progress is shown if standard error is a terminal.
    pub fn start(visible: bool) -> Result<Self> {
        let interrupted = Arc::new(AtomicBool::new(false));
        // A second Ctrl-C ends the program at once, but `timeout` sends each signal twice.
        let (armed, first) = (Arc::new(AtomicBool::new(false)), interrupted.clone());
        flag::register_conditional_default(SIGINT, armed.clone())?;
        thread::Builder::new().spawn(move || {
            while !first.load(Ordering::Relaxed) {
                thread::sleep(REFRESH);
            }
            thread::sleep(ECHO);
            armed.store(true, Ordering::Relaxed);
        })?;
        flag::register(SIGINT, interrupted.clone())?;
        flag::register(SIGTERM, interrupted.clone())?;
        Ok(Self {
            interrupted,
            next_refresh: visible.then(|| Instant::now() + PATIENCE),
            bar: None,
        })
    }

    /// Notes that `done` of `total` is done, and tells whether to go on.
    pub fn tick(&mut self, done: u128, total: u128, describe: impl FnOnce() -> String) -> bool {
        if self.next_refresh.is_some_and(|due| due <= Instant::now()) {
            self.next_refresh = Some(Instant::now() + REFRESH);
            let bar = self.bar.get_or_insert_with(|| {
                let style = ProgressStyle::with_template("{bar:24} {elapsed:>3}  {wide_msg}");
                let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
                let bar = ProgressBar::new(BAR_STEPS).with_style(style);
                bar.enable_steady_tick(PATIENCE);
                bar.with_finish(ProgressFinish::AndClear)
            });
            bar.set_position((done as f64 / total as f64 * BAR_STEPS as f64) as u64);
            bar.set_message(describe());
        }
        !self.interrupted.load(Ordering::Relaxed)
    }

    /// Takes the progress line away.
    pub fn clear(&mut self) {
        self.bar = None;
    }
}
