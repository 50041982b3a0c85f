//! Flags, file formats and boards that nothing was tuned to, each beside a plain run.

use crate::{
    harness::{Bench, Entrant, Reading, duration, remark},
    life::soup,
    text::CZECH,
};
use anyhow::Result;
use std::{fs, path::Path};

/// A plain run, and others that are held against it. `@` stands for a scratch folder.
struct Family {
    name: &'static str,
    shared: &'static str,
    plain: &'static str,
    others: &'static [&'static str],
}

const FAMILIES: &[Family] = &[
    Family {
        name: "3001² soup, read from RLE and not run",
        shared: "life run -g 0",
        plain: "@soup.rle",
        others: &[
            "@soup.rle -o @soup.rle.gz",
            "@soup.rle -o @soup.cells",
            "@soup.rle -o @soup.mc",
            "@soup.rle -o @out.rle",
            "@soup.rle -o @out.png",
            "@soup.rle.gz",
            "@soup.cells",
            "@soup.mc",
        ],
    },
    Family {
        name: "3001² soup, 500 generations",
        shared: "life run @soup.rle -g 500",
        plain: "",
        others: &[
            "--stats @out.csv",
            "--every 10 --watch",
            "--every 10 -o @out.gif",
            "--census",
            "--vector-bits 256",
            "--vector-bits 128",
        ],
    },
    Family {
        name: "the same under B2-a/S12",
        shared: "life run @soup.rle -g 500 --rule B2-a/S12",
        plain: "",
        others: &["--vector-bits 256", "--vector-bits 128"],
    },
    Family {
        name: "3001x2003 torus, 1000 generations",
        shared: "life run --random 0.37 --seed 7 -g 1000 --rule",
        plain: "B3/S23:T3001,2003",
        others: &[
            "B3/S23:T3001,2003 --stats @out.csv",
            "B3/S23:T3001,2003 --vector-bits 256",
            "B3/S23:P3001,2003",
            "B3/S23:K3001*,2003",
            "B3/S23:T3001+5,2003",
            "B3/S23:S2451",
            "B3/S23:T60000,100",
            "B3/S23:T600000,10",
            "B3/S23:T10,600000",
        ],
    },
    Family {
        name: "acorn, 5206 generations",
        shared: "life run",
        plain: "acorn -g 5206",
        others: &[
            "acorn",
            "acorn --census",
            "acorn --stats @out.csv",
            "acorn --every 10 -o @out.gif",
        ],
    },
    Family {
        name: "counting 100 MB of Czech",
        shared: "words @czech.txt",
        plain: "",
        others: &["--case-sensitive", "--sort word --format json", "--encoding windows-1252"],
    },
    Family {
        name: "wrapping it",
        shared: "wrap @czech.txt",
        plain: "--width 72",
        others: &[
            "--width 72 --align justify",
            "--width 72 --tie --fit optimal",
            "--width 5 --long-words split",
        ],
    },
    Family {
        name: "a million brackets, counted",
        shared: "brackets 1e6",
        plain: "--count",
        others: &["--random --limit 1", "--skip 1e300000 --limit 1"],
    },
    Family {
        name: "a 3001x2003 maze, generated and saved",
        shared: "maze",
        plain: "--generate 3001x2003 --seed 7 -o @maze.txt",
        others: &["@maze.txt", "@maze.txt --json", "@maze.txt -o @out.png"],
    },
];

pub fn run(bench: &Bench) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let command = |arguments: &str| hravo(bench, arguments, scratch.path());
    for Family { name, shared, plain, others } in FAMILIES {
        let workload = format!("width: {name}");
        if !bench.wants(&workload) {
            continue;
        }
        if !scratch.path().join("soup.rle").exists() {
            fs::copy(soup(bench, 3001, 5, "B3/S23")?, scratch.path().join("soup.rle"))?;
            fs::copy(CZECH.file(bench)?, scratch.path().join("czech.txt"))?;
        }
        let entrants =
            [plain].into_iter().chain(*others).map(|own| command(&format!("{shared} {own}")));
        let timings = bench.measure(&workload, &Vec::from_iter(entrants))?;
        remark(&workload, &duration(timings[0].seconds));
        for (own, timing) in others.iter().zip(&timings[1..]) {
            let ratio = timing.seconds / timings[0].seconds;
            let value = format!("{}, {ratio:.1}x", duration(timing.seconds));
            remark(&format!("– `{}`", own.replace('@', "")), &value);
        }
    }
    Ok(())
}

fn hravo(bench: &Bench, arguments: &str, scratch: &Path) -> Entrant {
    let with = |entrant: Entrant, argument: &str| match argument.strip_prefix('@') {
        Some(file) => entrant.arg(scratch.join(file)),
        None => entrant.arg(argument),
    };
    let entrant = arguments.split_whitespace().fold(bench.hravo(&[]), with);
    // They are not meant to print the same.
    entrant.reading(|_| Reading::of(""))
}
