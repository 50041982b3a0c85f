//! Tests of the `ring` command.

use crate::hravo;
use predicates::str::contains;
use std::fs;

/// What `ring` prints, and the file that it saves.
fn ring(name: &str, flags: &[&str]) -> (String, Vec<u8>) {
    let folder = tempfile::tempdir().unwrap();
    let assert = hravo(&["ring", "--output", name]).args(flags).current_dir(&folder).assert();
    let printed = String::from_utf8(assert.success().get_output().stdout.clone()).unwrap();
    (printed, fs::read(folder.path().join(name)).unwrap())
}

#[test]
fn each_link_ends_where_the_next_begins() {
    let (_, svg) = ring("ring.svg", &["--turtles", "7", "--seed", "1"]);
    let svg = String::from_utf8(svg).unwrap();
    let ends = |path| str::split_once(path, '"')?.0.split_once('L');
    let links: Vec<_> = svg.split(" d=\"M").skip(1).take(7).filter_map(ends).collect();
    for index in 0..7 {
        assert_eq!(links[index].1, links[(index + 1) % 7].0);
    }
}

#[test]
fn a_seed_repeats_a_ring() {
    let seeded = |seed| ring("ring.svg", &["--seed", seed]);
    assert_eq!(seeded("5"), seeded("5"));
    assert_ne!(seeded("5"), seeded("6"));
}

#[test]
fn the_chase_draws_curves_into_the_middle() {
    let middle = |flags: &[&str]| {
        let square = ["--turtles", "4", "--regular", "--size", "101"];
        let (printed, png) = ring("ring.png", &[&square, flags].concat());
        assert_eq!(printed, "Turtles: 4, crossings: 0\n");
        image::load_from_memory(&png).unwrap().into_rgb8().get_pixel(50, 50).0
    };
    assert_eq!(middle(&[]), [255; 3]);
    assert_ne!(middle(&["--chase"]), [255; 3]);
}

#[test]
fn without_a_display_it_names_the_alternative() {
    hravo(&["ring"]).assert().code(2).stdout("").stderr(contains("--output"));
}

#[test]
fn the_number_of_turtles_is_limited() {
    for turtles in ["1", "1001"] {
        hravo(&["ring", "--turtles", turtles]).assert().code(2).stderr(contains("from 2 to 1000"));
    }
}
