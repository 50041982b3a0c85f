//! Listing brackets against Knuth's Algorithm P, and against the speed of a pipe.

use crate::{
    arithmetic::compile_peer,
    harness::{Bench, Entrant},
};
use anyhow::Result;
use std::path::Path;

/// The size of the listing: Catalan(18) lines of 37 bytes.
const BYTES: u64 = 477_638_700 * 37;

pub fn run(bench: &Bench) -> Result<()> {
    let [to_null, to_pipe] = ["brackets 36, to /dev/null", "brackets 36, to a pipe"];
    if !bench.wants(to_null) && !bench.wants(to_pipe) {
        return Ok(());
    }
    let knuth = compile_peer(bench, "brackets.c")?;
    // The timed listings are too large to keep, so the programs are compared on a smaller one.
    let ours = bench.hravo(&["brackets", "26"]);
    bench.measure("brackets 26", &[ours, shell("Algorithm P", &knuth, "26 | tac")])?;

    let pair = |sink: &str| {
        let ours = shell("Hravo", &bench.hravo, &format!("brackets 36 {sink}"));
        (ours, shell("Algorithm P in C", &knuth, &format!("36 {sink}")))
    };
    if bench.wants(to_null) {
        let (ours, knuth) = pair("> /dev/null");
        bench.race(to_null, &[ours, knuth.target(4.0)])?;
    }
    if bench.wants(to_pipe) {
        let sink = "| cat > /dev/null";
        let (ours, knuth) = pair(sink);
        let zeros = format!("if=/dev/zero bs=128K count={BYTES} iflag=count_bytes {sink}");
        let pipe = shell("as many zeros from dd", Path::new("dd"), &zeros);
        bench.race(to_pipe, &[ours, knuth, pipe.target(1.0)])?;
    }
    Ok(())
}

fn shell(name: &str, program: &Path, rest: &str) -> Entrant {
    let script = format!("\"$0\" {rest}");
    Entrant::new(name, "bash").args(&["-o", "pipefail", "-c", &script]).arg(program)
}
