use super::{path::Law, shape::Shape, *};
use crate::{BuiltIn, Grid, Orientation, Pattern, Rule, Run, Settings, format, twin};
use proptest::prelude::*;

fn census_of(pattern: &Pattern) -> Census {
    Census::take(&Simulation::new(pattern, Settings::default()), &mut |_| true).unwrap()
}

/// As `2 xs4_33, 1 xp2_7`.
fn summary(census: &Census) -> String {
    let entries =
        census.entries.iter().map(|entry| format!("{} {}", entry.places.len(), entry.code));
    entries.collect::<Vec<_>>().join(", ")
}

fn in_life(cells: Cells) -> Pattern {
    Pattern { cells, ..Pattern::default() }
}

fn built_in(key: &str) -> Pattern {
    BuiltIn::find(key).unwrap().pattern(format::Overrides::default()).unwrap()
}

#[test]
fn an_object_has_one_code_in_every_phase_and_orientation() {
    for (key, code) in [
        ("eater", "xs7_178c"),
        ("beacon", "xp2_318c"),
        ("pulsar", "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401"),
        ("pentadecathlon", "xp15_4r4z4r4"),
        ("figure-eight", "xp8_gk2gb3z11"),
        ("glider", "xq4_153"),
        ("hwss", "xq4_27deee6"),
    ] {
        let mut pattern = built_in(key);
        for (generation, orientation) in (0..16).zip(Orientation::ALL.iter().cycle()) {
            let turned = in_life(pattern.cells.oriented(*orientation));
            assert_eq!(summary(&census_of(&turned)), format!("1 {code}"), "{key} {generation}");
            pattern.cells = twin::step(pattern.rule, pattern.grid, generation, &pattern.cells);
        }
    }
}

#[test]
fn neighbours_count_apart_unless_they_need_each_other() {
    for (picture, expected) in [
        ("OO.OO\nOO.OO", "2 xs4_33"),
        ("..OOO..\n\nO.....O\nO.....O\nO.....O\n\n..OOO..", "4 xp2_7"),
        ("..OO\n..OO\n\nOOOO\nO..O", "1 xs10_32qr"),
        ("OO.OO\n.O.O.\n.O.O.\nOO.OO", "1 xs12_raar"),
        (".O....O\n..O....O\nOOO..OOO", "2 xq4_153"),
        ("OO........OO\nOO.......OO\n..........O", "1 xs4_33, 1 unclassified"),
    ] {
        assert_eq!(summary(&census_of(&in_life(Cells::from_picture(picture)))), expected);
    }
    // Neither block ever touches the other, and the bee is seldom near one.
    let shuttle = census_of(&built_in("queen-bee-shuttle"));
    assert_eq!(shuttle.entries.iter().map(|entry| entry.period).collect::<Vec<_>>(), [30]);
}

#[test]
fn an_object_across_joined_edges_is_whole() {
    for grid in ["T20,16", "T20+3,16", "K20*,16", "K20,16*", "C20,16", "S16", "T0,16"] {
        let overrides = format::Overrides { grid: grid.parse().ok(), ..Default::default() };
        let glider = BuiltIn::find("glider").unwrap().pattern(overrides).unwrap();
        let cells = glider.cells.translated(Point::new(-5, 2));
        let mut simulation = Simulation::new(&Pattern { cells, ..glider }, Settings::default());
        for _ in 0..40 {
            simulation.step().unwrap();
            let census = Census::take(&simulation, &mut |_| true).unwrap();
            assert_eq!(summary(&census), "1 xq4_153", "{grid} {:?}", simulation.cells());
        }
    }
}

#[test]
fn each_name_stands_beside_a_canonical_code() {
    for line in names::NAMES.lines() {
        let (code, name) = line.split_once(' ').unwrap();
        let census = census_of(&in_life(decode_apgcode(code).unwrap().unwrap()));
        assert_eq!((summary(&census), census.entries[0].name), (format!("1 {code}"), Some(name)));
    }
}

#[test]
fn a_faulty_apgcode_is_told_from_other_text() {
    assert_eq!(decode_apgcode("my_file"), None);
    assert_eq!(decode_apgcode("xp2_7!"), Some(Err(ApgcodeError::Character('!'))));
    assert_eq!(decode_apgcode("xp2_7y"), Some(Err(ApgcodeError::CutShort)));
    assert_eq!(
        decode_apgcode("xs5_33"),
        Some(Err(ApgcodeError::Population { stated: 5, found: 4 }))
    );
}

#[test]
fn the_ash_of_the_r_pentomino_is_as_published() {
    let mut run = Run::new(&built_in("r-pentomino"), Settings::default());
    for generation in [1103, 1 << 100] {
        run.go_to(generation, &mut |_| true).unwrap();
        assert_eq!(
            summary(&Census::take(run.simulation(), &mut |_| true).unwrap()),
            "8 xs4_33, 6 xq4_153, 4 xp2_7, 4 xs6_696, 1 xs5_253, 1 xs6_356, 1 xs7_2596"
        );
    }
}

proptest! {
    #![proptest_config(twin::config(48))]

    #[test]
    fn shapes_step_as_the_twin_does(rule in twin::rules(), seed: u64, generation in 0..2u128) {
        let cells = twin::soup(Rect::new(Point::new(-5, -70), 12, 9), seed);
        let next = Shape::from_iter(cells.points()).next(Law::new(rule, generation).at(0));
        prop_assert_eq!(Cells::from_iter(next.points()), twin::step(rule, Grid::PLANE, generation, &cells));
    }

    #[test]
    fn any_cells_come_back_from_their_code(points in prop::collection::vec((0..200i128, 0..30i128), 1..20)) {
        let cells: Cells = points.into_iter().map(|(x, y)| Point::new(x, y)).collect();
        let code = format!("xp1_{}", apgcode::encode(&cells.points().collect()));
        prop_assert_eq!(decode_apgcode(&code), Some(Ok(cornered(&cells))));
    }

    #[test]
    fn every_object_of_an_ash_repeats_by_itself(
        rule in prop::sample::select(&["Life", "HighLife", "Day & Night", "tlife", "B2/S34H", "B0123478/S0124", "B3/S2-i34q"][..]),
        seed: u64,
    ) {
        let rule: Rule = rule.parse().unwrap();
        let cells = twin::soup(Rect::new(Point::ORIGIN, 10, 10), seed);
        let mut run = Run::new(&Pattern { rule, cells, ..Pattern::default() }, Settings::default());
        run.go_to(600, &mut |_| true).unwrap();
        run.glance(&mut |_| true).unwrap();
        prop_assume!(run.outcome().is_some());
        for entry in Census::take(run.simulation(), &mut |_| true).unwrap().entries {
            let cells = decode_apgcode(&entry.code).unwrap().unwrap();
            let later = (0..entry.period).fold(cells.clone(), |cells, now| twin::step(rule, Grid::PLANE, now, &cells));
            prop_assert_eq!(cornered(&later), cells);
        }
    }
}
