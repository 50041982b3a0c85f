//! `hravo life run` and `hravo life list`. The other Life commands have modules of their own.

mod far;
mod play;
mod search;

use crate::hravo;
use predicates::str::contains;
use serde_json::{Value, json};
use std::{fs, path::Path};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/life");

/// `hravo life run` in a folder, with arguments that are parted by spaces.
pub fn run_in(folder: impl AsRef<Path>, arguments: &str) -> assert_cmd::Command {
    let mut command = hravo(&["life", "run"]);
    command.current_dir(folder).args(arguments.split_whitespace());
    command
}

/// The JSON report of a run that succeeds.
pub fn report_in(folder: impl AsRef<Path>, arguments: &str) -> Value {
    serde_json::from_slice(
        &run_in(folder, arguments).arg("--json").assert().success().get_output().stdout,
    )
    .unwrap()
}

pub fn report(arguments: &str) -> Value {
    report_in(CASES, arguments)
}

fn population_and_size(report: &Value) -> [String; 3] {
    let side = |key: &str| report["bounds"][key].as_u64().unwrap_or(0).to_string();
    [report["population"].to_string(), side("width"), side("height")]
}

#[test]
fn every_row_of_the_table_of_cases() {
    let table = fs::read_to_string(Path::new(CASES).join("expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let arguments = format!("{} --generations {}", fields[0], fields[1]);
        if fields[2] == "-" {
            run_in(CASES, &arguments).assert().code(2).stdout("").stderr(contains(fields[0]));
        } else {
            assert_eq!(population_and_size(&report(&arguments)), fields[2..5], "{row}");
        }
    }
    assert_eq!(population_and_size(&report("plane-clipped.rle --clip -g 1")), ["8", "4", "2"]);
    assert_eq!(report("pos-gen.rle -g 30")["generation"], 130);
    assert_eq!(
        report("pos-gen.rle -g 0")["bounds"],
        json!({ "x": -7, "y": 5, "width": 3, "height": 3 })
    );
    assert_eq!(
        report("small.mc -g 0")["bounds"],
        json!({ "x": 0, "y": 1, "width": 3, "height": 3 })
    );
}

#[test]
fn errors_say_where_and_why() {
    for (arguments, message) in [
        (
            "bad-rule.rle",
            "line 1, column 22: cannot run the rule \"B39/S23\": 9 is not a neighbour count",
        ),
        ("bad-grid.rle", "only one axis may be shifted"),
        ("bad-state.rle", "line 2, column 2: state 2 does not exist"),
        ("bad-node.mc", "line 4, column 1: node 2 is not defined"),
        ("truncated.rle.gz", "cut short"),
        ("plane-clipped.rle", "6 of the 12 cells lie off the board"),
        ("missing.rle", "cannot read missing.rle"),
        ("glidr", "did you mean glider? `hravo life list`"),
        ("Gosper-glider-gun", "did you mean gosper-gun?"),
        ("pentadekatlon", "did you mean pentadecathlon?"),
        ("spaceship", "pattern; `hravo life list`"),
        ("", "name a pattern"),
        (
            "--size 5x4 --cell 5,0",
            "the cell at 5,0 lies off the board (x runs from 0 to 4, y runs from 0 to 3)",
        ),
        ("--size 5x4 --cell -1,0 --clip", "off the board"),
        ("glider --edges torus", "--size"),
        ("glider --size 5x6 --edges sphere", "must be square"),
        ("glider --rule 345/2/4", "4 states"),
        ("glider -o glider.txt", "must end in"),
        ("glider -o nowhere/glider.rle", "there is no folder"),
        ("glider -g 1e9 --watch", "use --every"),
        ("--size 2000000000 --random 0.5", "fills at most"),
    ] {
        run_in(CASES, arguments).assert().code(2).stdout("").stderr(contains(message));
    }
}

#[test]
fn a_run_ends_by_itself_at_the_first_generation_of_its_outcome() {
    for (arguments, outcome) in [
        ("diehard", json!({ "kind": "extinct", "since": 130, "period": 1 })),
        ("--cell 0,0 --cell 1,0 --cell 0,1", json!({ "kind": "still", "since": 1, "period": 1 })),
        ("pentadecathlon", json!({ "kind": "oscillator", "since": 0, "period": 15 })),
        (
            "glider --size 8 --edges torus",
            json!({ "kind": "oscillator", "since": 0, "period": 32 }),
        ),
        (
            "glider --rule Life:T23003",
            json!({ "kind": "oscillator", "since": 0, "period": 92_012 }),
        ),
        ("glider", json!({ "kind": "spaceship", "since": 0, "period": 4, "dx": 1, "dy": 1 })),
    ] {
        let report = report(arguments);
        assert_eq!(
            (&report["outcome"], &report["generation"]),
            (&outcome, &outcome["since"]),
            "{arguments}"
        );
    }
}

#[test]
fn a_run_with_no_end_meets_a_limit() {
    let gun = report("gosper-gun");
    assert_eq!(
        (&gun["outcome"], &gun["generation"], &gun["stopped"]),
        (&Value::Null, &json!(100_000), &json!("generation-limit"))
    );
    run_in(CASES, "--rule B1/S012345678 --cell 0,0")
        .assert()
        .success()
        .stdout(contains("10,000,000 cells was reached; --generations"));
}

#[test]
fn a_proved_cycle_is_skipped() {
    let far = report("glider --generations 2^100");
    assert_eq!(far["bounds"]["x"], (1u128 << 98).to_string());
    assert_eq!([&far["population"], &far["births"], &far["deaths"]], [5, 2, 2]);
}

#[test]
fn the_report_draws_the_result() {
    let picture = "\
┌──────────┐
│· · · · · │
│· · ██· · │
│· · ██· · │
│· · ██· · │
│· · · · · │
└──────────┘
Pattern     Blinker (John Conway, 1969)
Rule        B3/S23 (Life)
Board       5 x 5 with dead edges
Generation  1
Population  3 (2 born, 2 died in the last step)
Bounds      1 x 3, top left at 2,1
Outcome     oscillator of period 2 since generation 0
";
    run_in(CASES, "blinker --size 5x5 -g 1").assert().success().stdout(picture).stderr("");
    run_in(CASES, "wide.rle -g 8")
        .assert()
        .success()
        .stdout(contains("One character stands for 128 x 256 cells"));
}

#[test]
fn a_name_cannot_send_escape_codes() {
    let printed = run_in(CASES, "-").write_stdin("#N \x1b[2Jhi\n3o!").assert().success();
    printed.stdout(contains("\u{FFFD}[2Jhi"));
}

#[test]
fn watching_prints_every_kth_generation() {
    let printed = run_in(CASES, "diehard --watch --every 50").assert().success();
    let printed = String::from_utf8_lossy(&printed.get_output().stdout);
    let headings: Vec<_> = printed
        .lines()
        .filter_map(|line| line.strip_prefix("Generation ")?.split_once(':'))
        .map(|(number, _)| number)
        .collect();
    assert_eq!(headings, ["0", "50", "100"]);
}

#[test]
fn statistics_add_up() {
    let folder = tempfile::tempdir().unwrap();
    let rows = |arguments: &str| {
        report_in(&folder, &format!("{arguments} --stats stats.csv"));
        fs::read_to_string(folder.path().join("stats.csv"))
            .unwrap()
            .lines()
            .map(String::from)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        rows("r-pentomino -g 2"),
        ["generation,population,births,deaths", "0,5,0,0", "1,6,2,1", "2,7,3,2"]
    );
    assert_eq!(rows("diehard").last().unwrap(), "130,0,0,2");
    for soup in
        ["--random 0.4 --seed 1 -g 90", "--random 0.4 --seed 1 -g 90 --size 100x70 --edges klein"]
    {
        let each_ninth: Vec<_> = rows(soup).into_iter().skip(1).step_by(9).collect();
        assert_eq!(rows(&format!("{soup} --every 9"))[1..], each_ninth);
    }
}

#[test]
fn a_saved_run_goes_on_as_if_it_had_not_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let state = |report: Value| {
        ["name", "rule", "generation", "population", "births", "bounds"]
            .map(|key| report[key].clone())
    };
    for start in ["acorn --rule B36/S23", "acorn --rule B013/S23:K31,20*"] {
        let whole = state(report_in(&folder, &format!("{start} -g 100")));
        for file in ["half.rle", "half.mc", "half.rle.gz", "HALF.MC.GZ"] {
            report_in(&folder, &format!("{start} -g 51 -o {file}"));
            assert_eq!(
                state(report_in(&folder, &format!("{file} -g 49"))),
                whole,
                "{start} through {file}"
            );
        }
    }
}

#[test]
fn plaintext_says_what_it_cannot_hold() {
    let folder = tempfile::tempdir().unwrap();
    run_in(&folder, "glider -o same.cells").assert().success().stderr("");
    run_in(&folder, "glider -g 4 -o later.cells")
        .assert()
        .success()
        .stderr(contains("cannot hold the position or the generation"));
    assert!(
        fs::read_to_string(folder.path().join("later.cells")).unwrap().ends_with(".O\n..O\nOOO\n")
    );
}

#[test]
fn a_format_that_is_too_small_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.cells"), "OO").unwrap();
    run_in(&folder, "--cell 0,0 --cell 99999,99999 -g 0 -o old.cells")
        .assert()
        .code(2)
        .stderr(contains(".mc"));
    assert_eq!(fs::read_to_string(folder.path().join("old.cells")).unwrap(), "OO");
}

#[test]
fn text_from_notepad_reads_like_any_other() {
    let utf16: Vec<u8> = "\u{FEFF}#N Žofka\r\nx = 3, y = 1\r\n3o!"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    run_in(CASES, "-").write_stdin(utf16).assert().success().stdout(contains("Žofka"));
    assert_eq!(report("latin1-comment.rle --encoding latin1 -g 0")["population"], 5);
}

/// `--watch` stops at each generation that it shows, while `--stats` alone counts on the way.
#[test]
fn statistics_are_the_same_however_they_are_gathered() {
    let folder = tempfile::tempdir().unwrap();
    for run in [
        "r-pentomino -g 1500",
        "diehard",
        "pulsar -g 1001 --every 7",
        "gosper-gun -g 90 --engine hash",
        "--random 0.4 --seed 1 --size 70x37 --edges klein -g 99 --every 2",
        "--random 0.4 --seed 1 --rule B3/S2-i34q -g 50 --vector-bits 128",
    ] {
        let [counted, watched] = ["", " --watch"].map(|flag| {
            run_in(&folder, &format!("{run} --stats rows.csv{flag}")).assert().success();
            fs::read_to_string(folder.path().join("rows.csv")).unwrap()
        });
        assert!(counted.lines().count() > 50, "{run}");
        assert_eq!(counted, watched, "{run}");
    }
}

#[test]
fn pictures() {
    let folder = tempfile::tempdir().unwrap();
    report_in(&folder, "blinker --size 5x3 -o board.png");
    let picture = image::open(folder.path().join("board.png")).unwrap().into_luma8();
    let inked = |x: u32, y: u32| picture.get_pixel(24 * x + 12, 24 * y + 12).0[0] < 128;
    assert_eq!(
        (picture.dimensions(), inked(0, 1), inked(1, 1), inked(1, 0)),
        ((120, 72), false, true, false)
    );

    for (arguments, frames) in
        [("pentadecathlon", 15), ("diehard", 131), ("glider -g 40 --every 4", 11)]
    {
        report_in(&folder, &format!("{arguments} -o run.gif"));
        let decoder = gif::DecodeOptions::new()
            .read_info(fs::File::open(folder.path().join("run.gif")).unwrap());
        assert_eq!(decoder.unwrap().into_iter().map(Result::unwrap).count(), frames, "{arguments}");
    }
}

#[test]
fn a_seed_fixes_the_soup_whatever_the_threads() {
    let population = |more: &str| {
        report(&format!("--size 1100x900 --edges torus --random 35% -g 200 {more}"))["population"]
            .clone()
    };
    assert_eq!(population("--seed 1 --threads 1"), population("--seed 1 --threads 3"));
    assert_ne!(population("--seed 1"), population("--seed 2"));
}

#[test]
fn every_listed_pattern_runs_and_names_its_discoverer() {
    let listed = hravo(&["life", "list"]).assert().success();
    let listed = String::from_utf8_lossy(&listed.get_output().stdout);
    assert!(listed.lines().count() >= 30);
    for line in listed.lines() {
        let key = line.split(' ').next().unwrap();
        assert!(line.ends_with(')') && !line.ends_with("()"), "{line}");
        assert_ne!(report(&format!("{key} -g 100"))["population"], 0, "{key}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_at_a_whole_generation_and_saves() {
    use rustix::process::{Pid, Signal, kill_process};
    use std::{
        io::{BufRead, BufReader, Read, read_to_string},
        process::{Command, Stdio},
    };

    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_hravo"));
    command
        .current_dir(&folder)
        .args("life run gosper-gun -g 1e6 --watch --every 7 -o stopped.rle".split(' '));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut printed = BufReader::new(child.stdout.take().unwrap());
    printed
        .by_ref()
        .lines()
        .find(|line| line.as_ref().unwrap().starts_with("Generation 70:"))
        .unwrap()
        .unwrap();
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert!(read_to_string(printed).unwrap().contains("Population  "));
    assert_eq!(child.wait().unwrap().code(), Some(130));

    let saved = report_in(&folder, "stopped.rle -g 0");
    let straight = report(&format!("gosper-gun -g {}", saved["generation"]));
    assert!((70..1_000_000).contains(&saved["generation"].as_u64().unwrap()));
    assert_eq!(
        (&saved["population"], &saved["bounds"]),
        (&straight["population"], &straight["bounds"])
    );
}

#[test]
fn a_run_that_stops_before_recording_leaves_the_old_files() {
    let folder = tempfile::tempdir().unwrap();
    let files = ["old.csv", "old.gif"].map(|name| folder.path().join(name));
    files.iter().for_each(|file| fs::write(file, "old").unwrap());
    for length in ["", " -g 9999"] {
        let explosion = "--random 0.3 --seed 1 -r B2/S --engine direct --memory 1M";
        run_in(&folder, &format!("{explosion} --stats old.csv -o old.gif{length}"))
            .assert()
            .code(2)
            .stdout(contains("Population"))
            .stderr(contains("old.csv is not written"))
            .stderr(contains("old.gif is not written"));
        files.iter().for_each(|file| assert_eq!(fs::read_to_string(file).unwrap(), "old"));
    }
}

#[test]
fn statistics_never_take_the_place_of_a_pattern() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.rle"), "3o!").unwrap();
    for (arguments, cause) in [
        ("mine.rle --stats ./mine.rle", "would overwrite the pattern"),
        ("glider --stats ./mine.rle -o mine.rle", "the same file"),
        ("mine.rle --every 5 -o mine.rle", "--every needs"),
    ] {
        run_in(&folder, arguments).assert().code(2).stderr(contains(cause));
    }
    assert_eq!(fs::read_to_string(folder.path().join("mine.rle")).unwrap(), "3o!");
}

#[test]
fn files_are_saved_when_nobody_watches_any_more() {
    let folder = tempfile::tempdir().unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_hravo"));
    command.args("life run glider -g 40 --watch --stats rows.csv -o end.rle".split(' '));
    assert!(command.current_dir(&folder).stdout(writer).status().unwrap().success());
    assert_eq!(fs::read_to_string(folder.path().join("rows.csv")).unwrap().lines().count(), 42);
    assert_eq!(report_in(&folder, "end.rle -g 0")["generation"], 40);
}
