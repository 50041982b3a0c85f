//! Tests of the `turtle` command.

use crate::hravo;
use assert_cmd::assert::Assert;
use predicates::{prelude::*, str::contains};
use std::fs;

const SQUARES: &str = include_str!("../../examples/subor.txt");

fn turtle(program: impl Into<Vec<u8>>, flags: &[&str]) -> Assert {
    hravo(&["turtle", "-"]).args(flags).write_stdin(program).assert()
}

fn stdout(assert: Assert) -> String {
    String::from_utf8(assert.success().get_output().stdout.clone()).unwrap()
}

/// The file that `--output name` writes.
fn saved(program: &str, name: &str, flags: &[&str]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    turtle(program, &[&["--output", path.to_str().unwrap()], flags].concat()).success().stdout("");
    fs::read(path).unwrap()
}

#[test]
fn subor_txt_is_the_default_and_is_drawn_in_braille() {
    let folder = tempfile::tempdir().unwrap();
    let run = || hravo(&["turtle"]).current_dir(&folder).write_stdin("do 5").assert();
    run().code(2).stderr(contains("subor.txt").and(contains("--example")));
    fs::write(folder.path().join("subor.txt"), SQUARES).unwrap();
    let picture = stdout(run());
    assert!(picture.lines().count() > 30 && picture.contains("⠉⠉⠉⠉"), "{picture}");
    assert!(picture.chars().all(|c| matches!(c, '\u{2801}'..='\u{28ff}' | ' ' | '\n')));
}

#[test]
fn svg_is_fitted_to_the_drawing() {
    let svg = saved("hrubka 0 dopredu 14 vpravo 90 dopredu 28", "a.SVG", &["--size", "300"]);
    let svg = String::from_utf8(svg).unwrap();
    assert!(svg.contains(r#"viewBox="0 0 300 160""#), "{svg}");
    assert!(svg.contains(r#"d="M10 150L10 10L290 10""#), "{svg}");
}

#[test]
fn png_has_ink_where_the_turtle_went() {
    let program = "farba [255 0 0] hrubka 10 dopredu 130 vpravo 90 dopredu 270";
    let png = saved(program, "a.png", &["--size", "300"]);
    let picture = image::load_from_memory(&png).unwrap().into_rgb8();
    assert_eq!(picture.dimensions(), (300, 160));
    let pixels = [(15, 100), (200, 15), (200, 100)].map(|(x, y)| picture.get_pixel(x, y).0);
    assert_eq!(pixels, [[255, 0, 0], [255, 0, 0], [255, 255, 255]]);
}

#[test]
fn an_empty_drawing_is_blank_paper() {
    turtle("opakuj 0 dopredu 5 koniec", &[]).success().stdout("").stderr(contains("nothing"));
    let picture = image::load_from_memory(&saved("", "a.png", &["--size", "16"])).unwrap();
    assert_eq!(picture.into_rgb8().into_raw(), [255; 16 * 16 * 3]);
}

#[test]
fn an_error_shows_the_line_marks_the_word_and_suggests() {
    let expected = "\
hravo: neznámy príkaz „dopreud“
 --> standard input:2:10
  |
2 | vľavo 90 dopreud 10
  |          ^^^^^^^ nemá to byť „dopredu“?
";
    for line_end in ["\n", "\r\n", "\r"] {
        let program = ["dopredu 10", "vľavo 90 dopreud 10", "vzad 5"].join(line_end);
        turtle(program, &["--lang", "sk"]).code(2).stdout("").stderr(expected);
    }
}

#[test]
fn errors_follow_the_locale() {
    let mut command = hravo(&["turtle", "-"]);
    command.env("LC_ALL", "cs_CZ.UTF-8").write_stdin("do 1 / 0");
    command.assert().code(2).stderr(contains("dělení nulou"));
}

#[test]
fn a_program_cannot_send_escape_codes() {
    turtle("do 1 \x1b[2J", &[]).code(2).stderr(contains("\x1b").not());
}

#[test]
fn commands_after_the_end_are_reported_and_not_run() {
    let assert = turtle("dopredu 10\n\nkoniec\nvlavo 90 dopredu 10", &[]);
    let assert = assert.stderr(contains("on line 3 ends the program"));
    assert_eq!(stdout(assert), stdout(turtle("dopredu 10 koniec", &[]).stderr("")));
}

#[test]
fn a_failed_run_leaves_the_old_picture() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.svg");
    fs::write(&path, "old").unwrap();
    turtle("to f f end fd 1 f", &["--output", path.to_str().unwrap()])
        .code(2)
        .stderr(contains("limit of 1,000,000").and(contains("called from here")));
    assert_eq!(fs::read(&path).unwrap(), b"old");
}

#[test]
fn an_unknown_picture_format_is_refused() {
    turtle(SQUARES, &["--output", "a.jpg"]).code(2).stderr(contains(".svg or .png"));
}

#[test]
fn a_file_from_windows_reads_with_its_encoding() {
    let drawn = stdout(turtle(b"dop\xf8edu 10\r\n", &["--encoding", "windows-1250"]));
    assert_eq!(drawn, stdout(turtle("forward 10", &[])));
}

#[test]
fn a_seed_repeats_a_random_drawing() {
    let walk = |seed| saved("repeat 20 [fd 9 rt random 360]", "a.svg", &["--seed", seed]);
    assert_eq!(walk("1"), walk("1"));
    assert_ne!(walk("1"), walk("2"));
}

#[test]
fn an_example_can_be_printed_and_run() {
    let example = |flags: &[&str]| hravo(&["turtle", "--example", "squares"]).args(flags).assert();
    let czech = stdout(example(&["--print", "--lang", "cs"]));
    assert!(czech.contains("dopředu 100"));
    assert_eq!(stdout(turtle(czech, &[])), stdout(example(&[])));
    assert_eq!(stdout(turtle(SQUARES, &[])), stdout(example(&[])));
}
