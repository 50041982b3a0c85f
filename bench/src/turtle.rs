//! The turtle workloads: a million segments, of several kinds, from text to a saved picture.

use crate::harness::{Bench, duration, figure};
use anyhow::{Result, ensure};
use std::fs;

const HILBERT: &str = "
    to h :n :a
      if :n = 0 [stop]
      rt :a h :n - 1 -:a fd 3 lt :a h :n - 1 :a fd 3 h :n - 1 :a lt :a fd 3 h :n - 1 -:a rt :a
    end
    h 10 90";
const WALK: &str = "repeat 1000000 [setpencolor random 16 rt random 360 fd 10]";
const STAR: &str = "repeat 1000000 [setpencolor repcount fd 1000 rt 137.50776405]";

pub fn run(bench: &Bench) -> Result<()> {
    let written_out = || (0..1_000_000).map(|n| format!("dopredu 9\nvlavo {}\n", n * 7 % 359));
    let programs: [(&str, &dyn Fn() -> String); 4] = [
        ("Hilbert curve", &|| HILBERT.into()),
        ("random walk in colours", &|| WALK.into()),
        ("long lines in colours", &|| STAR.into()),
        ("each written out", &|| written_out().collect()),
    ];
    let folder = tempfile::tempdir()?;
    let source = folder.path().join("program.txt");
    for (name, program) in programs {
        for format in ["svg", "png"] {
            let workload = format!("turtle, a million segments to .{format}: {name}");
            if !bench.wants(&workload) {
                continue;
            }
            fs::write(&source, program())?;
            let picture = source.with_extension(format);
            let hravo = bench.hravo(&["turtle", "--seed", "1", "--output"]).arg(&picture);
            let timing = bench.measure(&workload, &[hravo.arg(&source)])?[0];
            if format == "svg" {
                let lines = fs::read_to_string(&picture)?.matches('L').count();
                ensure!(lines >= 1_000_000, "{workload}: only {lines} lines were saved");
            }
            let value = format!("{}, {:.0} MiB", duration(timing.seconds), timing.peak_mib);
            figure(&workload, &value, "under 1 s", timing.seconds < 1.0);
        }
    }
    Ok(())
}
