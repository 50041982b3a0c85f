use super::*;
use crate::{BuiltIn, Cells, Grid, OutcomeKind::*, Point, Rect, format::Overrides, twin};
use proptest::prelude::*;

fn built_in(key: &str) -> Run {
    Run::new(
        &BuiltIn::find(key).unwrap().pattern(Overrides::default()).unwrap(),
        Settings::default(),
    )
}

#[test]
fn the_built_in_patterns_do_what_is_published() {
    let stills =
        ["block", "beehive", "loaf", "boat", "eater"].map(|key| (key, Still, 0, 1, (0, 0)));
    let oscillators = [
        ("blinker", 2),
        ("toad", 2),
        ("beacon", 2),
        ("clock", 2),
        ("pulsar", 3),
        ("figure-eight", 8),
        ("galaxy", 8),
        ("tumbler", 14),
        ("pentadecathlon", 15),
        ("queen-bee-shuttle", 30),
    ]
    .map(|(key, period)| (key, Oscillator, 0, period, (0, 0)));
    let ships = [
        ("glider", 4, (1, 1)),
        ("lwss", 4, (-2, 0)),
        ("mwss", 4, (-2, 0)),
        ("hwss", 4, (-2, 0)),
        ("loafer", 7, (-1, 0)),
        ("copperhead", 10, (0, -1)),
        ("weekender", 7, (0, -2)),
    ]
    .map(|(key, period, shift)| (key, Spaceship, 0, period, shift));
    let seeds =
        [("diehard", Extinct, 130, 1, (0, 0)), ("pi-heptomino", Oscillator, 173, 2, (0, 0))];
    for (key, kind, since, period, (x, y)) in [&stills[..], &oscillators, &ships, &seeds].concat() {
        let outcome = Outcome { kind, since, period, shift: Point::new(x, y) };
        assert_eq!(built_in(key).search(&mut |_| true), Ok(Search::Found(outcome)), "{key}");
    }
    for (key, generation, population) in [("gosper-gun", 300, 86u32), ("replicator", 12, 24)] {
        let mut run = built_in(key);
        run.go_to(generation, &mut |_| true).unwrap();
        assert_eq!(run.simulation().cells().population(), population.into(), "{key}");
    }
}

#[test]
fn methuselahs_settle_when_it_is_published() {
    for (key, since, population) in [
        ("r-pentomino", 1103, 116u32),
        ("acorn", 5206, 633),
        ("rabbits", 17_331, 1744),
        ("lidka", 29_055, 1625),
    ] {
        let mut run = built_in(key);
        run.search(&mut |_| true).unwrap();
        assert_eq!(run.outcome().map(|end| (end.kind, end.since)), Some((Settled, since)), "{key}");
        run.go_to(since, &mut |_| true).unwrap();
        assert_eq!(run.simulation().cells().population(), population.into(), "{key}");
    }
}

#[test]
fn a_run_that_is_followed_learns_of_its_end_soon() {
    let mut run = built_in("rabbits");
    (0..26_000).step_by(200).for_each(|generation| run.go_to(generation, &mut |_| true).unwrap());
    assert_eq!(run.outcome().map(|end| end.since), Some(17_331));
}

#[test]
fn a_collection_of_oscillators_has_the_period_of_all() {
    let keys = ["figure-eight", "tumbler", "pentadecathlon"];
    let parts = keys.map(|key| built_in(key).simulation().cells().clone()).into_iter();
    let worker_bee = crate::census::decode_apgcode("xp9_32acxca23zy0cuczggkcxckggz1y51");
    let parts = parts.chain(worker_bee.and_then(Result::ok)).zip(0..);
    let cells = parts.fold(Cells::default(), |all, (part, at)| {
        all.with(&part.translated(Point::new(50 * at, 0)))
    });
    let mut run =
        Run::new(&Pattern { cells: cells.clone(), ..Pattern::default() }, Settings::default());
    let outcome = Outcome { kind: Oscillator, since: 0, period: 2520, shift: Point::ORIGIN };
    assert_eq!(run.search(&mut |_| true), Ok(Search::Found(outcome)));
    run.go_to(2520 << 70, &mut |_| true).unwrap();
    assert_eq!(run.simulation().cells(), &cells);
}

#[test]
fn what_still_grows_or_will_collide_has_not_settled() {
    for key in ["gosper-gun", "puffer-train"] {
        let mut run = built_in(key);
        run.go_to(3000, &mut |_| true).unwrap();
        run.try_common_periods(&mut |_| true).unwrap();
        assert_eq!(run.outcome(), None, "{key}");
    }
    let glider = Cells::from_picture(".O\n..O\nOOO");
    let oncoming = glider.oriented(crate::Orientation::TurnedHalf);
    for (distance, aside, outcome) in
        [(1 << 20, 3, None), (1 << 70, 0, None), (1 << 70, 30, Some((Settled, 0)))]
    {
        let cells = glider.with(&oncoming.translated(Point::new(distance + aside, distance)));
        let mut run = Run::new(&Pattern { cells, ..Pattern::default() }, Settings::default());
        run.go_to(3000, &mut |_| true).unwrap();
        run.try_common_periods(&mut |_| true).unwrap();
        assert_eq!(run.outcome().map(|end| (end.kind, end.since)), outcome);
    }
}

#[test]
fn a_glider_returns_on_a_torus_and_crashes_between_walls() {
    let outcome = |grid: &str| {
        let overrides = Overrides { grid: grid.parse().ok(), ..Overrides::default() };
        let mut run = Run::new(
            &BuiltIn::find("glider").unwrap().pattern(overrides).unwrap(),
            Settings::default(),
        );
        run.search(&mut |_| true).unwrap();
        run.outcome().map(|outcome| (outcome.kind, outcome.period))
    };
    assert_eq!(outcome("T31,20"), Some((Oscillator, 4 * 31 * 20)));
    assert_eq!(outcome("T0,9"), Some((Spaceship, 36)));
    assert_eq!(outcome("P500,500"), Some((Still, 1)));
}

proptest! {
    #![proptest_config(twin::config(64))]

    #[test]
    fn outcomes_and_skips_match_remembering_every_generation(rule in twin::rules(), grid in twin::grids(9), seed: u64, far in 0..1u128 << 100) {
        let side = |side: Option<u32>| side.unwrap_or(4).min(5);
        let grid = Grid::new(side(grid.width()), side(grid.height()), grid.edges()).unwrap();
        let cells = twin::soup(Rect::new(Point::ORIGIN, 5, 5), seed).inside(grid.extent());
        let phase = |generation: usize, cells: &Cells| rule.strobes() && !cells.is_empty() && generation % 2 == 1;
        let mut past = vec![cells.clone()];
        let since = loop {
            let (now, next) = (past.len(), twin::step(rule, grid, past.len() as u128 - 1, &past[past.len() - 1]));
            let same = |(then, old): (usize, &Cells)| *old == next && phase(then, old) == phase(now, &next);
            match past.iter().enumerate().position(same) {
                Some(since) => break since as u128,
                None => past.push(next),
            }
            prop_assume!(past.len() < 400);
        };
        let period = past.len() as u128 - since;

        let mut run = Run::new(&Pattern { rule, grid, cells, ..Pattern::default() }, Settings::default());
        run.go_to(far + since, &mut |_| true).unwrap();
        prop_assert_eq!(run.outcome().map(|outcome| (outcome.since, outcome.period)), Some((since, period)));
        prop_assert_eq!(run.simulation().cells(), &past[(since + far % period) as usize]);
        run.go_to(since / 2, &mut |_| true).unwrap();
        prop_assert_eq!(run.simulation().cells(), &past[since as usize / 2]);
    }

    #[test]
    fn a_settled_run_is_its_objects_from_since_on_and_not_before(seed: u64) {
        let soup = Pattern { cells: twin::soup(Rect::new(Point::ORIGIN, 12, 12), seed), ..Pattern::default() };
        let mut run = Run::new(&soup, Settings::default());
        run.search(&mut |_| true).unwrap();
        let Some(Outcome { kind: Settled, since, .. }) = run.outcome() else { return Ok(()) };
        let mut plain = Simulation::new(&soup, Settings::default());
        for generation in (since.saturating_sub(1)..since + 40).chain([since + 9001]) {
            plain.advance_to(generation, &mut |_| true).unwrap();
            prop_assert_eq!(run.watch.settled_cells(generation).as_ref() == Some(plain.cells()), generation >= since);
        }
        run.go_to(since + 9001, &mut |_| true).unwrap();
        prop_assert_eq!(run.simulation().cells(), plain.cells());
    }
}
