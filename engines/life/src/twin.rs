//! For tests: the plainly right way to step, and random rules, boards and soups.

use crate::{Cells, Changes, Counts, Edges, Generation, Grid, Point, Rect, Rule, Sides};
pub use hravo_twins::levels;
use proptest::{prelude::*, test_runner::RngSeed};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use rustc_hash::FxHashSet;

/// The next stored cells, worked out from the true ones.
pub fn step(rule: Rule, grid: Grid, generation: Generation, cells: &Cells) -> Cells {
    let background =
        |generation: Generation| rule.next(0) && (rule.next(511) || generation % 2 == 1);
    let stored: FxHashSet<Point> = cells.points().collect();
    let around = |point| Rect::new(point, 1, 1).grown(1).points();
    let is_alive = |point| {
        grid.source(point).is_some_and(|seen| stored.contains(&seen)) != background(generation)
    };
    let near: FxHashSet<Point> = stored
        .iter()
        .flat_map(|&point| around(point))
        .filter_map(|point| grid.source(point))
        .collect();
    let next = |point| {
        rule.next(around(point).fold(0, |index, cell| 2 * index + usize::from(is_alive(cell))))
    };
    near.into_iter().filter(|&point| next(point) != background(generation + 1)).collect()
}

/// So many cases, the same in every run.
pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 64,
        ..ProptestConfig::default()
    }
}

pub fn soup(area: Rect, seed: u64) -> Cells {
    Cells::random(area, 0.4, &mut Xoshiro256PlusPlus::seed_from_u64(seed))
}

/// Rules of every kind of logic, with and without B0.
pub fn rules() -> impl Strategy<Value = Rule> {
    let named = prop::sample::select(
        &["Life", "HighLife", "Day & Night", "AntiLife", "tlife", "B2/S34H", "B013/S2V"][..],
    );
    prop_oneof![
        named.prop_map(|name| name.parse().unwrap()),
        (0..512u16, 0..512u16).prop_map(|(birth, survival)| Counts { birth, survival }.into()),
        any::<[u64; 8]>()
            .prop_map(|table| Rule::from_fn(|index| table[index / 64] >> (index % 64) & 1 == 1)),
    ]
}

/// Boards of every kind, with sides that are tiny, awkward for a stepper, or endless.
pub fn grids(longest: u32) -> impl Strategy<Value = Grid> {
    let side =
        || prop_oneof![0..10u32, 1..longest, prop::sample::select(&[48, 63, 64, 65, 128][..])];
    let sides = || prop_oneof![Just(Sides::TopAndBottom), Just(Sides::LeftAndRight)];
    let edges = prop_oneof![
        2 => Just(Edges::Dead),
        2 => Just(Edges::Torus),
        1 => (sides(), -20..20).prop_map(|(sides, by)| Edges::ShiftedTorus(sides, by)),
        1 => sides().prop_map(Edges::Klein),
        1 => sides().prop_map(Edges::ShiftedKlein),
        1 => Just(Edges::Cross),
        1 => Just(Edges::Sphere),
    ];
    (side(), side(), edges).prop_filter_map("no such board", |(width, height, edges)| {
        Grid::new(width, if edges == Edges::Sphere { width } else { height }, edges).ok()
    })
}

pub fn changes(before: &Cells, after: &Cells) -> Changes {
    Changes {
        births: after.without(before).population(),
        deaths: before.without(after).population(),
    }
}
