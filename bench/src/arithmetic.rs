//! Sums and products against Python's decimal module, and start-up on exam-sized inputs.

use crate::harness::{
    Bench, Entrant, Reading, compile_peer, duration, figure, median, remark, workspace,
};
use anyhow::Result;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::path::PathBuf;

pub fn run(bench: &Bench) -> Result<()> {
    for (operation, power, target) in [("add", 7, 5.0), ("mul", 6, 2.0), ("mul", 7, 5.0)] {
        let workload = format!("{operation}, 10^{power} digits");
        if bench.wants(&workload) {
            let file = operands(bench, 10usize.pow(power))?;
            let script = workspace().join("bench/peers/arithmetic.py");
            let python = Entrant::new("Python's decimal", "python3").arg(script).arg(operation);
            let ours = bench.hravo(&[operation, "--file"]).arg(&file);
            bench.race(&workload, &[ours, python.arg(&file).target(target)])?;
        }
    }
    for operation in ["add", "mul"] {
        let workload = format!("{operation}, 10^8 digits");
        if bench.wants(&workload) {
            let ours = bench.hravo(&[operation, "--file"]).arg(operands(bench, 100_000_000)?);
            let timing = bench.measure(&workload, &[ours])?[0];
            remark(&workload, &format!("{}, {:.0} MiB", duration(timing.seconds), timing.peak_mib));
        }
    }
    start_up(bench)
}

fn start_up(bench: &Bench) -> Result<()> {
    const TEXT: &str =
        "Ahoj, toto je slovo a dalsi slovo a jeste jedno slovo a slovo a dve slova\n";
    if !bench.wants("start-up") {
        return Ok(());
    }
    let text = bench.input("exam.txt", |file| Ok(file.write_all(TEXT.as_bytes())?))?;
    let commands = [
        ("add, 8000 digits", bench.hravo(&["add", "--file"]).arg(operands(bench, 8000)?)),
        ("mul, 4000 digits", bench.hravo(&["mul", "--file"]).arg(operands(bench, 4000)?)),
        ("words", bench.hravo(&["words"]).arg(&text)),
        ("wrap", bench.hravo(&["wrap", "--width", "30"]).arg(&text)),
        ("brackets 6", bench.hravo(&["brackets", "6"])),
        ("maze", bench.hravo(&["maze"]).arg(workspace().join("examples/maze.txt"))),
    ];
    let bare = compile_peer(bench, "bare.rs")?;
    for (name, command) in commands {
        // The two print different things, and one round of runs this short is too noisy.
        let pair =
            [command, Entrant::new("bare", &bare)].map(|run| run.reading(|_| Reading::of("")));
        let rounds = (0..15).map(|_| bench.measure(name, &pair)).collect::<Result<Vec<_>>>()?;
        let [ours, theirs] = [0, 1].map(|entrant| {
            median(rounds.iter().map(|round| round[entrant].seconds)).unwrap_or_default()
        });
        let ratio = ours / theirs;
        let value = format!("{}, {ratio:.2}x a bare Rust program", duration(ours));
        figure(&format!("start-up: {name}"), &value, "within 3x", ratio <= 3.0);
    }
    Ok(())
}

/// A file of two random numbers.
fn operands(bench: &Bench, digits: usize) -> Result<PathBuf> {
    bench.input(&format!("operands-{digits}.txt"), |file| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for first in [b'7', b'4'] {
            let rest = (1..digits).map(|_| random.random_range(b'0'..=b'9'));
            file.write_all(&[first].into_iter().chain(rest).chain([b'\n']).collect::<Vec<_>>())?;
        }
        Ok(())
    })
}
