//! Listing brackets against Knuth's Algorithm P, and against the speed of a pipe.

use crate::harness::{Bench, Entrant, compile_peer};
use anyhow::Result;
use std::path::Path;

/// The size of the piped listing: Catalan(18) lines of 37 bytes.
const PIPED_BYTES: u64 = 477_638_700 * 37;

pub fn run(bench: &Bench) -> Result<()> {
    let [to_null, to_pipe] = ["brackets 36, to /dev/null", "brackets 36, to a pipe"];
    if !bench.wants(to_null) && !bench.wants(to_pipe) {
        return Ok(());
    }
    let knuth = compile_peer(bench, "brackets.c")?;
    // The timed listings are too large to keep, so the programs are compared on a smaller one.
    let ours = bench.hravo(&["brackets", "26"]);
    bench.measure("brackets 26", &[ours, shell("Algorithm P", &knuth, "26 | tac")])?;

    let pair = |rest: &str| {
        let ours = shell("Hravo", &bench.hravo, &format!("brackets {rest}"));
        (ours, shell("Algorithm P in C", &knuth, rest))
    };
    if bench.wants(to_null) {
        let (ours, knuth) = pair("36 > /dev/null");
        bench.race(to_null, &[ours, knuth.target(4.0)])?;
    }
    if bench.wants(to_pipe) {
        let sink = "| cat > /dev/null";
        let (ours, knuth) = pair(&format!("36 {sink}"));
        let zeros = compile_peer(bench, "zeros.c")?;
        let pipe = shell("as many zeros", &zeros, &format!("{PIPED_BYTES} {sink}"));
        bench.race(to_pipe, &[ours, knuth, pipe.target(0.9)])?;
    }
    Ok(())
}

fn shell(name: &str, program: &Path, rest: &str) -> Entrant {
    let script = format!("\"$0\" {rest}");
    Entrant::new(name, "bash").args(&["-o", "pipefail", "-c", &script]).arg(program)
}
