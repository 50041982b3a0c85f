//! Solving the frogs' puzzle against a plain search of all positions.

use crate::harness::{Bench, Entrant, Reading, compile_peer};
use anyhow::Result;

pub fn run(bench: &Bench) -> Result<()> {
    let workload = "Frogs, solve N = 9";
    if bench.wants(workload) {
        let start = "9 8 7 6 5 4 3 2 1 _";
        let count =
            |clicks: &[u8]| Reading::of(clicks.iter().filter(|sign| sign.is_ascii_digit()).count());
        let ours = bench.hravo(&["frogs", "--solve", "--start", start]).reading(count);
        let peer =
            Entrant::new("BFS of all positions in C", compile_peer(bench, "frogs.c")?).arg(start);
        let peer = peer.reading(|moves| Reading::of(String::from_utf8_lossy(moves).trim()));
        bench.race(workload, &[ours, peer.target(2.0)])?;
    }
    Ok(())
}
