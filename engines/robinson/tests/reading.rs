//! Map files, good and bad.

use hravo_robinson::{Fault, FieldSize, Map, Position, Terrain};
use proptest::{prelude::*, test_runner::RngSeed};

const PLAIN: &str = "2 3 4 5\n+ 1 1\n3 1 2\n* 1 3\n. 2 1\n! 2 3\n";

#[test]
fn rows_and_columns_count_from_one_and_unlisted_fields_have_even_odds() {
    let map: Map = PLAIN.parse().unwrap();
    assert_eq!((map.rows(), map.columns()), (2, 3));
    assert_eq!(map.field_size(), FieldSize { height: 4, width: 5 });
    assert_eq!(map.goal(), Position { row: 1, column: 2 });
    use Terrain::*;
    let terrain = Vec::from_iter(map.positions().map(|position| map.terrain(position)));
    assert_eq!(terrain, [Start, Shoal { tenths: 3 }, Firm, Deep, Shoal { tenths: 5 }, Goal]);
}

#[test]
fn every_way_to_write_a_map_reads_the_same() {
    let spellings = [
        PLAIN.replace(' ', ","),
        PLAIN.replace(' ', ";"),
        PLAIN.replace(' ', "\t"),
        PLAIN.replace(' ', "\n"),
        PLAIN.replace('\n', " "),
        PLAIN.replace('\n', "\r"),
        PLAIN.replace('\n', " \r\n\r\n") + "\x1a",
        format!("{PLAIN}+ 1 1"),
        "2 3 4 5 (+,1,1)(3,1,2), ('*', 1, 3)\n.2 1\n!2 3".into(),
        "2 3 4 5 + 1\n1 3 1 2 *\n1 3 . 2 1 ! 2 3".into(),
    ];
    for text in spellings {
        assert_eq!(text.parse(), Ok(PLAIN.parse::<Map>().unwrap()), "{text:?}");
    }
}

#[test]
fn a_bad_map_is_refused_with_its_line_column_and_cause() {
    use Fault::*;
    let cases = [
        ("", 1, 1, Header),
        ("2 3 1\n+ 1 1", 1, 1, Header),
        ("2 3 1\n5 1 2\n+ 1 1\n! 2 2", 1, 1, Header),
        ("Mapa\n2 3 1 1", 1, 1, Header),
        ("0 3 1 1", 1, 1, Size { name: "M", found: "0".into(), most: 500 }),
        ("2 501 1 1", 1, 3, Size { name: "N", found: "501".into(), most: 500 }),
        ("2 3 1 -1", 1, 7, Size { name: "SIR", found: "-1".into(), most: 100 }),
        ("2 3 1 1\r\n0 1 1", 2, 1, Symbol { found: "0".into() }),
        ("2 3 1 1\r31 2", 2, 1, Symbol { found: "31".into() }),
        ("2 3 1 1\n\x1bc 1 1", 2, 1, Symbol { found: "\\u{1b}c".into() }),
        ("2 3 1 1\n+ 1 ž", 2, 5, Number { found: "ž".into() }),
        ("2 3 1 1\n+ 1 1.5", 2, 5, Number { found: "1.5".into() }),
        ("2 3 1 1\n+ 1", 2, 1, Incomplete),
        ("2 3 1 1\n+ 1\n! 2 2", 2, 1, Incomplete),
        ("2 3 1 1\n+ 1\n2 1 3\n! 2 2", 2, 1, Incomplete),
        ("3 3 1 1\n+ 1 1\n2 3\n3 2 1\n1 2 2\n! 2 2", 3, 1, Incomplete),
        ("3 3 1 1 + 1\n1 ! 1 1", 2, 3, Conflict { earlier: 1 }),
        ("2 3 1 1\n+ 3 1", 2, 3, Row { found: "3".into(), most: 2 }),
        ("2 3 1 1\n+ 1 0", 2, 5, Column { found: "0".into(), most: 3 }),
        ("2 3 1 1\n+ 1 1\n! 1 1", 3, 1, Conflict { earlier: 2 }),
        ("2 3 1 1\n! 1 1\n\n! 1 2", 4, 1, Second { symbol: '!', earlier: 2 }),
        ("2 3 1 1\n! 1 1\n", 2, 5, NoStart),
        ("2 3 1 1\n+ 1 1\n", 2, 5, NoGoal),
        ("2 2 1 1\n+ 1 1\n! 2 2\n. 1 2\n. 2 1", 3, 1, NoRoute),
    ];
    for (text, line, column, fault) in cases {
        let error = text.parse::<Map>().unwrap_err();
        assert_eq!((error.line, error.column, error.fault), (line, column, fault), "{text:?}");
    }
}

#[test]
fn whichever_number_is_left_out_its_line_is_blamed() {
    let whole = "4 4 1 1\n+ 1 1\n2 1 2  3 2 1\n1 2 2\n4 3 3\n2 2 3  1 3 2  3 1 3\n2 3 1\n! 4 4\n";
    whole.parse::<Map>().unwrap();
    for (at, _) in whole.match_indices(char::is_numeric) {
        let text = format!("{}{}", &whole[..at], &whole[at + 1..]);
        let line = 1 + whole[..at].matches('\n').count();
        assert_eq!(text.parse::<Map>().unwrap_err().line, line, "{text:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_map_is_playable_or_refused_at_a_line_that_it_has(
        at in 0..PLAIN.len(),
        damage in "[-+!*. ,\n0-9žx]{0,4}",
    ) {
        let text = format!("{}{damage}{}", &PLAIN[..at], &PLAIN[at + 1..]);
        match text.parse::<Map>() {
            Ok(map) => {
                prop_assert_eq!(map.terrain(map.start()), Terrain::Start);
                prop_assert_eq!(map.terrain(map.goal()), Terrain::Goal);
            }
            Err(error) => prop_assert!((1..=text.lines().count()).contains(&error.line)),
        }
    }
}
