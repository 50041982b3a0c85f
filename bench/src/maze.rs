//! Solving large mazes against breadth-first search on an array.

use crate::harness::{Bench, Entrant, Reading, compile_peer};
use anyhow::{Result, ensure};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::{io::Write, process::Command};

const SIDE: usize = 4001;

type Maker = fn(&Bench, &mut dyn Write) -> Result<()>;

pub fn run(bench: &Bench) -> Result<()> {
    let kinds: [(_, _, Maker); _] =
        [("perfect", "maze-perfect.txt", perfect), ("25% walls", "maze-scattered.txt", scattered)];
    for (kind, name, make) in kinds {
        for moves in ["8", "4"] {
            let workload = format!("maze {SIDE}², {kind}, {moves} moves");
            if !bench.wants(&workload) {
                continue;
            }
            let file = bench.input(name, |file| make(bench, file))?;
            let ours = bench.hravo(&["maze", "--moves", moves]).arg(&file);
            let peer = Entrant::new("array BFS in C", compile_peer(bench, "maze.c")?);
            let entrants = [ours, peer.arg(&file).arg(moves).target(2.0)];
            let dots = |maze: &[u8]| Reading::of(maze.iter().filter(|&&cell| cell == b'.').count());
            bench.race(&workload, &entrants.map(|entrant| entrant.reading(dots)))?;
        }
    }
    Ok(())
}

fn perfect(bench: &Bench, file: &mut dyn Write) -> Result<()> {
    let arguments = ["maze", "--seed", "1", "--generate", &format!("{SIDE}x{SIDE}")];
    let output = Command::new(&bench.hravo).args(arguments).output()?;
    ensure!(output.status.success(), "cannot generate a maze");
    Ok(file.write_all(&output.stdout)?)
}

/// Random walls, with the start and the goal in clearings in opposite corners.
fn scattered(_: &Bench, file: &mut dyn Write) -> Result<()> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let last = SIDE - 1;
    for y in 0..SIDE {
        let cell = |x: usize| match (x.min(y), x.max(y)) {
            (1, 1) => b'S',
            (low, high) if low == 0 || high == last => b'X',
            (low, _) if low == last - 1 => b'C',
            (low, high) if high < 10 || low > last - 10 => b' ',
            _ if random.random_ratio(1, 4) => b'X',
            _ => b' ',
        };
        file.write_all(&(0..SIDE).map(cell).chain([b'\n']).collect::<Vec<_>>())?;
    }
    Ok(())
}
