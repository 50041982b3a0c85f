use super::*;
use crate::{Cells, Point, Rect, twin};
use proptest::prelude::*;

fn load(text: &str) -> Pattern {
    read(text, Overrides::default()).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn written(format: Format, pattern: &Pattern) -> String {
    let mut bytes = Vec::new();
    format.write(pattern, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn every_spelling_of_a_glider() {
    let glider = Cells::from_picture(".O\n..O\nOOO");
    for (text, x, y) in [
        ("bo$2bo$3o!", 0, 0),
        ("Code: Select all\n[code]\nx = 3, y = 3\nbo$2bo$3o!\n[/code]", 0, 0),
        ("x = 3, y = 3, rule = Day & Night\nbo$2bo$3o!", 0, 0),
        ("x = 3, y = 3, rule = B36/S23History\nBA$2BC$3A!", 0, 0),
        ("!pasted\n  .O.\n  ..O\n  OOO", 0, 0),
        ("  X = 3, Y = 3, Rule = b3/s23\r\n bo $ bbo\r#C between\r$ooo", 0, 0),
        ("x = 3, y = 3, rule = B3/S23 bo$2bo$3o!", 0, 0),
        ("#P 5 5\nx=3,y=3\nbx$2by$3x!", 0, 0),
        ("#C first\n#CXRLE Pos=-7,5\nx = 3, y = 3\n.A$2.A$3A!", -7, 5),
        ("x = 3, y = 3, rule = LifeHistory\nBCD$2BE$3A!", 0, 0),
        ("x = 3, y = 3, rule = Life:T9,8\nbo$2bo$3o!", 3, 3),
        ("!Name: glider\n.O.  \n!between\n..O\nOOO\n\n", 0, 0),
        ("\n.*\n..*\n***", 0, 1),
        ("#Life 1.05\n#N\n#P -1 -1\n.*\n\n..*\n***", -1, -1),
        ("#Life 1.06\n0 -1\n 1 0\n-1 1\n0 1\n1 1\n1 1", -1, -1),
        ("[M2]\n.*$..*$***$", -4, -3),
        ("[M2]\n#R LifeHistory\n1 2 1 0 0\n1 0 0 3 0\n1 1 5 0 0\n1 1 0 0 4\n2 1 2 3 4", -2, -1),
    ] {
        assert_eq!(load(text).cells, glider.translated(Point::new(x, y)), "{text:?}");
    }
}

#[test]
fn faults_have_a_place_and_a_cause() {
    for (text, message) in [
        (" \n", "line 1, column 1: there is no pattern"),
        ("#C only a comment", "there is no pattern"),
        ("<html>", "line 1, column 1: '<' does not belong"),
        ("x = 3, y = 3\r\nbo$\r\n2bž!", "line 3, column 3: 'ž' does not belong"),
        ("x = 3\no!", "line 1, column 1: the header"),
        ("x = 3, y = 3, rul = B36/S23\no!", "column 15: the header"),
        ("x = 1, y = 1, rule = WireWorld\nA!", "column 22: cannot run the rule \"WireWorld\""),
        ("x = 1, y = 1\n2 3o!", "a count must"),
        ("x = 1, y = 1\n0o!", "a count must"),
        ("x = 1, y = 1\no3", "a count must"),
        ("x = 1, y = 1\npA!", "state 25"),
        ("x = 1, y = 1, rule = LifeHistory\nF!", "a wall"),
        ("x = 1, y = 1\n999999999999o!", "more than the limit"),
        ("x = 1, y = 1\n9999999999999999999999999999999999999999999bo!", "within 2^122"),
        ("x = 1, y = 1\n99999999o64$99999999o!", "more than the limit"),
        ("[M2]\n#R", "line 2, column 3: cannot run the rule"),
        ("[M2]\n#G", "line 2, column 3: the generation"),
        ("#Life 1.05\n#R\n*", "line 2, column 3: cannot run the rule"),
        ("#CXRLE Gen=-1\no!", "the generation"),
        ("#Life 1.06\n1 2 3", "line 2, column 1: two whole numbers"),
        ("[M2]\n*$\n5 1 0 0 0", "not one level below"),
        ("[M2]\n........*$", "a node is"),
    ] {
        let error = read(text, Overrides::default()).unwrap_err().to_string();
        assert!(error.contains(message), "{text:?}: {error}");
    }
}

#[test]
fn cells_at_the_ends_of_the_plane_read_back() {
    let corners = [-1, 1].map(|sign| Point::new(sign, sign).times(crate::MAX_COORD));
    let pattern = Pattern { cells: corners.into_iter().collect(), ..Pattern::default() };
    for format in [Format::Rle, Format::Macrocell] {
        assert_eq!(load(&written(format, &pattern)), pattern);
    }
}

#[test]
fn clipping_drops_even_cells_that_are_out_of_reach() {
    let overrides = Overrides { rule: None, grid: "T9".parse().ok(), clip: true };
    let clipped = read(&format!("#Life 1.06\n0 0\n{} 0", crate::MAX_COORD), overrides).unwrap();
    assert_eq!(Vec::from_iter(clipped.cells.points()), [Point::new(4, 4)]);
}

#[test]
fn a_long_run_reads_as_its_short_parts_do() {
    let cells = |run: &str| load(&format!("ob{run}3bo$70b{run}o2$9o!")).cells;
    assert_eq!(cells("17003o"), cells(&("1000o".repeat(17) + "3o")));
    assert_eq!(load("99999999o!").cells.population(), 99_999_999u32.into());
}

#[test]
fn nodes_are_counted_before_they_are_made() {
    let mut cells = crate::CellsBuilder::default();
    [0, 64 << 20].into_iter().for_each(|x| cells.add_rows(Point::new(x, 0), &[1]));
    // Two chains of 21 from the leaves up, the node that joins them, and the root.
    assert!(cells.has_more_nodes_than(43) && !cells.has_more_nodes_than(44));
}

#[test]
fn overrides_apply_before_placing() {
    let overrides = Overrides { rule: Some(Rule::life()), grid: "P9,9".parse().ok(), clip: false };
    for text in ["x = 12, y = 1, rule = Nonsense:T2,2\n3o!", "\n\n....OOO", "#CXRLE Pos=-1,0\n3o!"]
    {
        let bounds = read(text, overrides).unwrap().cells.bounds();
        assert_eq!(bounds, Some(Rect { x: 3, y: 4, width: 3, height: 1 }), "{text:?}");
    }
}

proptest! {
    #![proptest_config(twin::config(64))]

    #[test]
    fn what_is_written_reads_back(rule in twin::rules(), grid in twin::grids(200), generation: u64, (x, y, seed) in (-99..9i128, -99..9i128, any::<u64>())) {
        let cells = twin::soup(Rect { x, y, width: 170, height: 130 }, seed).inside(grid.extent());
        let notes = Notes { name: Some("Žofka".into()), author: Some("R".into()), comments: vec!["  a!".into(), String::new(), "x = 1".into()] };
        let pattern = Pattern { notes, rule, grid, generation: u128::from(generation) << 20, cells };
        for format in [Format::Rle, Format::Macrocell] {
            prop_assert_eq!(&load(&written(format, &pattern)), &pattern);
        }
        prop_assert!(written(Format::Rle, &pattern).lines().all(|line| line.len() <= 70 || line.starts_with('x')));
        let plain = load(&written(Format::Plaintext, &pattern));
        let corner = pattern.cells.bounds().unwrap_or_default().corner();
        prop_assert_eq!((plain.notes, plain.cells.translated(corner)), (pattern.notes, pattern.cells));
    }

    #[test]
    fn runs_read_the_same_at_every_level(items in prop::collection::vec((prop_oneof![9 => 1..10i128, 1 => 1..200i128], 0..20u8, 0..12usize), 0..400)) {
        let (mut text, mut pen, mut expected) = (String::from("x = 0, y = 0\n"), Point::ORIGIN, Vec::new());
        for (count, kind, gap) in items {
            let tag = if kind == 0 { '$' } else if kind % 2 == 0 { 'b' } else { 'o' };
            expected.extend(Rect::new(pen, count, 1).points().filter(|_| tag == 'o'));
            pen = if tag == '$' { Point::new(0, pen.y + count) } else { pen + Point::new(count, 0) };
            let count = if count == 1 && gap > 3 { String::new() } else { count.to_string() };
            text += &format!("{count}{tag}{}", ["\n", "\r\n", " "].get(gap).unwrap_or(&""));
        }
        let expected: Cells = expected.into_iter().collect();
        for level in twin::levels() {
            prop_assert_eq!(&read_with(level, &text, Overrides::default()).unwrap().cells, &expected);
        }
    }

    #[test]
    fn no_text_panics(text in "(x = 1, y = 1\n|\\[M2\\]\n|#Life 1.0[56]\n|)([0-9bo$!.*AO ž\n\r-]|#[PRGN] |#CXRLE Pos=| Gen=|rule=){0,40}") {
        if let Ok(pattern) = read(&text, Overrides::default()) {
            prop_assert_eq!(load(&written(Format::Macrocell, &pattern)).cells, pattern.cells);
        }
    }
}
