//! `hravo maze`

use crate::hravo;
use predicates::str::contains;

const EXAMPLE: &str = include_str!("../../examples/maze.txt");

fn solve(arguments: &[&str], maze: impl Into<Vec<u8>>) -> assert_cmd::assert::Assert {
    hravo(&["maze"]).args(arguments).write_stdin(maze).assert()
}

fn printed(run: assert_cmd::assert::Assert) -> String {
    String::from_utf8(run.success().get_output().stdout.clone()).unwrap()
}

#[test]
fn the_exams_maze_takes_16_steps_or_26_along_the_axes() {
    for (arguments, steps, rule) in
        [(&[][..], 16, "--moves 8"), (&["--moves", "4"], 26, "--moves 4")]
    {
        let run = hravo(&["maze", "examples/maze.txt"]).args(arguments).assert();
        let solved = printed(run.stderr(contains(format!("{steps} steps"))).stderr(contains(rule)));
        assert_eq!(solved.matches('.').count(), steps - 1);
        assert_eq!(solved.replace('.', " "), EXAMPLE);
    }
}

#[test]
fn the_smallest_mazes() {
    solve(&[], "S   C").success().stdout("S...C\n");
    solve(&["-"], "SXC").code(1).stdout("").stderr(contains("no solution"));
    solve(&[], "SX\nXC").code(1);
    solve(&[], "S").code(2).stderr(contains("no goal"));
}

#[test]
fn a_maze_from_notepad_or_already_solved_gives_the_same_path() {
    let solved = printed(solve(&[], EXAMPLE));
    let windows = format!("\u{feff}{}\r\n", EXAMPLE.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let dotted = printed(solve(&["--moves", "4"], EXAMPLE));
    for maze in [utf16, windows.into(), dotted.into(), EXAMPLE.to_lowercase().into()] {
        assert_eq!(printed(solve(&[], maze)), solved);
    }
    assert_eq!(printed(solve(&[], EXAMPLE.replace('X', "#"))), solved.replace('X', "#"));
}

#[test]
fn bad_input_is_named() {
    solve(&[], "  C").code(2).stderr(contains("line 1, column 4")).stderr(contains("no start"));
    solve(&[], "SC\n C").code(2).stderr(contains("line 2, column 2: a second goal"));
    solve(&[], "S\tC").code(2).stderr(contains(r"line 1, column 2: unknown character '\t'"));
    solve(&["absent.txt"], "").code(2).stderr(contains("absent.txt"));
    solve(&["--output", "maze.doc"], "").code(2).stderr(contains(".png"));
    solve(&["--generate", "2x2"], "").code(2).stderr(contains("no room"));
    solve(&["--generate", "99999x99999"], "").code(2).stderr(contains("limit"));
}

#[test]
fn json_lists_the_path_or_null() {
    let path = "{\"steps\":2,\"moves\":8,\"path\":[[0,0],[1,0],[2,0]]}\n";
    solve(&["--json"], "S C").success().stdout(path);
    solve(&["--json"], "SXC").code(1).stdout("{\"steps\":null,\"moves\":8,\"path\":null}\n");
}

#[test]
fn a_seed_gives_the_same_solvable_maze_everywhere() {
    let maze = printed(solve(&["--generate", "11x5", "--seed", "1"], ""));
    assert_eq!(maze, "XXXXXXXXXXX\nXSX     X X\nX XXX X X X\nX     X  CX\nXXXXXXXXXXX\n");
    solve(&[], maze).success();
}

#[test]
fn a_picture_tells_the_five_kinds_of_cell_apart() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("maze.png");
    solve(&["--output", file.to_str().unwrap()], "X S C").success().stdout("");
    let picture = image::open(file).unwrap().into_rgb8();
    let cell = picture.height();
    assert_eq!(picture.width(), 5 * cell);
    let centres = (0..5).map(|x| picture.get_pixel(x * cell + cell / 2, cell / 2));
    assert_eq!(centres.collect::<std::collections::HashSet<_>>().len(), 5);
}
