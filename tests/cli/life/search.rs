//! `hravo life search`, `hravo life merge`, and the census of `hravo life run`.

use crate::{
    hravo,
    life::{report, run_in},
};
use predicates::str::contains;
use serde_json::{Value, json};
use std::{fs, path::Path};

/// `hravo life` in a folder, with arguments that are parted by spaces.
fn life(folder: impl AsRef<Path>, arguments: &str) -> assert_cmd::assert::Assert {
    hravo(&["life"]).current_dir(folder).args(arguments.split(' ')).assert()
}

fn json_of(folder: impl AsRef<Path>, arguments: &str) -> Value {
    let done = life(folder, &format!("{arguments} --json")).success();
    serde_json::from_slice(&done.get_output().stdout).unwrap()
}

#[test]
fn a_run_stops_where_it_settles_and_counts_its_objects() {
    let acorn = report("acorn --census");
    assert_eq!(acorn["outcome"], json!({ "kind": "settled", "since": 5206, "period": 4 }));
    assert_eq!([&acorn["generation"], &acorn["population"]], [5206, 633]);
    assert_eq!(acorn["census"]["xq4_153"], 13);
    assert_eq!(report("acorn --census -g 2^80")["census"], acorn["census"]);
    assert_eq!(report("diehard --census")["census"], json!({}));
    assert_eq!(report("gosper-gun --census -g 300")["census"]["unclassified"], 1);
    run_in(".", "r-pentomino --census").assert().success().stdout(contains("6  glider   xq4_153"));
}

#[test]
fn an_apgcode_is_a_pattern() {
    let ship = report("xq4_6frc --census --size 40x40 -g 8");
    assert_eq!(ship["name"], "lightweight spaceship");
    assert_eq!(ship["census"], json!({ "xq4_6frc": 1 }));
    run_in(".", "xs5_33").assert().code(2).stderr(contains("says 5 cells but holds 4"));
    run_in(".", "xq4_6frc --size 3").assert().code(2).stderr(contains("--clip"));
}

#[test]
fn the_soups_that_a_search_names_open_again() {
    let found = json_of(".", "search --soups 300 --seed 5 --rule HighLife");
    assert_eq!(found["soups"], 300);
    let (rarest, samples) = found["samples"].as_object().unwrap().iter().next_back().unwrap();
    let open =
        |soup: &Value| report(&format!("{} --rule HighLife --census", soup.as_str().unwrap()));
    assert!(open(&samples[0])["census"][rarest].is_u64());
    let longest = &found["longest_lived"][0];
    assert_eq!(open(&longest["soup"])["outcome"]["since"], longest["lifespan"]);
}

#[test]
fn threads_and_shards_change_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let whole = json_of(&folder, "search --soups 500 --seed 1 --threads 1");
    assert_eq!(json_of(&folder, "search --soups 500 --seed 1 --threads 3"), whole);
    for shard in 1..=3 {
        life(&folder, &format!("search --soups 500 --seed 1 --shard {shard}/3 -o {shard}.json"))
            .success();
    }
    let gap = "Still missing: soups 166 to 332 of seed 1.";
    life(&folder, "merge 3.json 1.json -o ends.json").success().stderr(contains(gap));
    assert_eq!(json_of(&folder, "merge 2.json ends.json"), whole);
}

#[test]
fn merging_refuses_what_does_not_belong_together() {
    let folder = tempfile::tempdir().unwrap();
    life(&folder, "search --soups 20 --seed 1 -o life.json").success();
    life(&folder, "search --soups 30 --seed 1 --shard 2/3 -o inside.json").success();
    life(&folder, "search --soups 20 --seed 2 -o other.json").success();
    life(&folder, "search --soups 20 --seed 3 --rule B36/S23 -o high.json").success();
    fs::write(folder.path().join("cut.json"), r#"{ "rule": "B3/S23", "ba"#).unwrap();
    assert_eq!(json_of(&folder, "merge life.json other.json")["soups"], 40);
    for (arguments, message) in [
        (
            "merge life.json inside.json",
            "inside.json: soups 10 to 19 of seed 1 would be counted twice",
        ),
        ("merge life.json high.json", "high.json: its rule is B36/S23, not B3/S23"),
        ("merge life.json cut.json", "cut.json is not what"),
        ("search --shard 1/2", "--seed"),
        ("search --seed 1 --shard 0/2", "counting from 1"),
        ("search --rule B3/S23:T20,20", "unbounded plane"),
        ("search --soups 1e15 -o missing/x.json", "missing"),
    ] {
        life(&folder, arguments).code(2).stdout("").stderr(contains(message));
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_reports_the_soups_done_so_far() {
    use crate::pty::{self, Pty};

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("part.json");
    let arguments = [
        "life",
        "search",
        "--soups",
        "1e12",
        "--seed",
        "1",
        "--threads",
        "2",
        "-o",
        file.to_str().unwrap(),
    ];
    let mut terminal = Pty::start(pty::command(env!("CARGO_BIN_EXE_hravo"), &arguments));
    terminal.wait_for("of 1,000,000,000,000 soups");
    terminal.press("\x03");
    terminal.wait_for("Interrupted after");
    let part: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
    let straight = json_of(".", &format!("search --soups {} --seed 1", part["soups"]));
    assert_eq!(part["census"], straight["census"]);
}
