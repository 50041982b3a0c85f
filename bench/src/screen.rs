//! What the workloads of the terminal and of the window share.

use crate::harness::figure;
use anyhow::Result;
use std::{fs, thread, time::Duration};

/// How long a screen's use of the CPU is watched.
pub const WATCH: Duration = Duration::from_secs(2);

/// The CPU time that these processes take during [`WATCH`], as Linux counts it.
pub fn cpu_time(processes: &[u32]) -> Result<Duration> {
    let before = nanoseconds_so_far(processes)?;
    thread::sleep(WATCH);
    // A thread that ends takes its time with it, and was not idle either.
    Ok(Duration::from_nanos(nanoseconds_so_far(processes)?.abs_diff(before)))
}

fn nanoseconds_so_far(processes: &[u32]) -> Result<u64> {
    let mut total = 0;
    for process in processes {
        for thread in fs::read_dir(format!("/proc/{process}/task"))? {
            let figures = fs::read_to_string(thread?.path().join("schedstat"))?;
            total += figures.split(' ').next().unwrap_or_default().parse::<u64>()?;
        }
    }
    Ok(total)
}

/// Prints the row for screens that have nothing to do, and took this much CPU time.
pub fn idle_figure(workload: &str, used: Duration) {
    figure(workload, &format!("{used:?} of CPU in {WATCH:?}"), "none", used.is_zero());
}
