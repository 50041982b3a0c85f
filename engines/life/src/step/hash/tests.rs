//! HashLife and the automatic choice, against the twin and against direct stepping.

use super::Hash;
use crate::{
    Cells, Engine, Generation, Grid, MAX_COORD, MAX_GENERATION, Pattern, Point, Rect, Rule, Run,
    Settings, Simulation, StepError, UBig, format,
    step::{Stepper, World},
    twin,
};
use proptest::prelude::*;
use std::sync::Arc;

const GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
const PLENTY: u64 = 1 << 30;

fn read(text: &str) -> Pattern {
    format::read(text, format::Overrides::default()).unwrap()
}

fn soup(side: i128, seed: u64) -> Pattern {
    Pattern { cells: twin::soup(Rect::new(Point::ORIGIN, side, side), seed), ..Pattern::default() }
}

fn start(pattern: &Pattern, engine: Engine, memory: u64) -> Simulation {
    Simulation::new(pattern, Settings { engine, memory, ..Settings::default() })
}

fn small_world() -> Arc<World> {
    World::new(Rule::life(), Grid::PLANE, Settings { memory: 1 << 20, ..Settings::default() })
}

fn at(simulation: &mut Simulation, generation: Generation) -> Cells {
    simulation.advance_to(generation, &mut |_| true).unwrap();
    simulation.cells().clone()
}

/// Compares the cells after each leg, and then the changes of one more step.
fn agrees_with_direct(pattern: &Pattern, engine: Engine, memory: u64, legs: &[Generation]) {
    let (mut ours, mut direct) =
        (start(pattern, engine, memory), start(pattern, Engine::Direct, PLENTY));
    for leg in legs {
        let target = ours.generation() + leg;
        assert_eq!(at(&mut ours, target), at(&mut direct, target), "generation {target}");
        assert_eq!(ours.step(), direct.step());
    }
}

proptest! {
    #![proptest_config(twin::config(24))]

    #[test]
    fn it_follows_the_rule_at_every_vector_level(
        rule in twin::rules(), (x, y) in (-70..70i128, -70..70i128), seed: u64, first in 0..2u128, length in 1..40u128,
    ) {
        let cells = twin::soup(Rect { x, y, width: 20, height: 9 }, seed);
        let expected = (first..first + length).fold(cells.clone(), |cells, now| twin::step(rule, Grid::PLANE, now, &cells));
        let pattern = Pattern { rule, cells, generation: first, ..Pattern::default() };
        for level in twin::levels() {
            let settings = Settings { engine: Engine::Hash, level, ..Settings::default() };
            prop_assert_eq!(&at(&mut Simulation::new(&pattern, settings), first + length), &expected);
        }
    }

    #[test]
    fn it_agrees_with_direct_stepping(rule in twin::rules(), seed: u64, legs in prop::collection::vec(0..120u128, 1..4)) {
        agrees_with_direct(&Pattern { rule, ..soup(70, seed) }, Engine::Hash, PLENTY, &legs);
    }

    #[test]
    fn a_tiny_memory_changes_nothing(seed: u64, memory in 80_000..600_000u64, legs in prop::collection::vec(0..900u128, 1..3)) {
        agrees_with_direct(&soup(90, seed), Engine::Hash, memory, &legs);
    }
}

#[test]
fn the_store_stays_within_its_memory() {
    let world = small_world();
    let (mut hash, mut now) = (Hash::new(&world, &soup(200, 1).cells).unwrap(), 0);
    let mut sizes = Vec::new();
    while now < 3000 {
        now += hash.advance(now, 20).unwrap().generations;
        sizes.push(hash.bytes());
    }
    assert!(sizes.iter().all(|&size| size <= world.settings.memory));
    assert!(!sizes.is_sorted(), "nothing was ever collected");
}

#[test]
fn a_pattern_that_outgrows_the_memory_stays_at_a_whole_generation() {
    let seeds = Pattern { rule: "B2/S".parse().unwrap(), ..soup(20, 1) };
    for engine in [Engine::Hash, Engine::Auto] {
        let mut simulation = start(&seeds, engine, 200_000);
        let halt = simulation.advance_to(1 << 30, &mut |_| true);
        assert_eq!(halt, Err(StepError::Memory { allowed: 200_000 }.into()));
        assert!(simulation.generation() > 50);
        let expected = at(&mut start(&seeds, Engine::Direct, PLENTY), simulation.generation());
        assert_eq!(simulation.cells(), &expected);
    }
}

#[test]
fn a_step_can_be_left_unfinished() {
    let pattern = soup(700, 2);
    let mut simulation = start(&pattern, Engine::Hash, PLENTY);
    let mut before = None;
    while before.replace(simulation.generation()) != Some(simulation.generation()) {
        simulation.advance_towards(1 << 20).unwrap();
    }
    let mut direct = start(&pattern, Engine::Direct, PLENTY);
    for target in [33, 300].map(|more| simulation.generation() + more) {
        assert_eq!(at(&mut simulation, target), at(&mut direct, target));
    }
}

#[test]
fn a_gun_is_exact_to_the_last_generation() {
    // Each period adds a glider of five cells.
    let (early, periods) = (MAX_GENERATION % 30 + 30, MAX_GENERATION / 30 - 1);
    let gun = read(GUN);
    let expected =
        at(&mut start(&gun, Engine::Direct, PLENTY), early).population() + UBig::from(5 * periods);
    for engine in [Engine::Hash, Engine::Auto] {
        let mut run = Run::new(&gun, Settings { engine, ..Settings::default() });
        let changes = run.step_to(MAX_GENERATION, &mut |_| true).unwrap();
        assert_eq!(run.simulation().cells().population(), expected);
        assert!(
            changes.births > UBig::from(2 * periods - 10)
                && changes.births < UBig::from(2 * periods + 99)
        );
    }
}

#[test]
fn gliders_at_the_ends_of_the_plane_fly_on() {
    let glider = Cells::from_picture(".O\n..O\nOOO");
    let far = Point::new(MAX_COORD - 3, MAX_COORD - 3);
    let cells = glider.translated(far).with(&glider.translated(-far));
    let mut simulation =
        start(&Pattern { cells: cells.clone(), ..Pattern::default() }, Engine::Hash, PLENTY);
    assert_eq!(
        at(&mut simulation, MAX_GENERATION),
        cells.translated(Point::new(1 << 118, 1 << 118))
    );
}

#[test]
fn auto_leaps_with_a_gun_and_not_with_a_soup() {
    let mut gun = start(&read(GUN), Engine::Auto, PLENTY);
    at(&mut gun, 1 << 20);
    assert!(gun.is_leaping());
    let mut soup = start(&soup(500, 1), Engine::Auto, PLENTY);
    at(&mut soup, 1000);
    assert!(!soup.is_leaping());
}

#[test]
fn auto_gives_up_on_chaos_and_loses_no_cell() {
    let pattern = Pattern { rule: "B34/S34".parse().unwrap(), ..soup(100, 1) };
    let mut auto = start(&pattern, Engine::Auto, PLENTY);
    // A far goal lets HashLife take over unproved, and a near one leaves it little to lose.
    for (leaping, goal) in [(true, 1 << 30), (false, 9000)] {
        while auto.is_leaping() != leaping {
            assert!(auto.generation() < 9000, "it never came to leaping: {leaping}");
            auto.advance_towards(goal).unwrap();
        }
    }
    assert_eq!(auto.cells(), &at(&mut start(&pattern, Engine::Direct, PLENTY), auto.generation()));
}

#[test]
fn a_mark_outlasts_collections() {
    let (soup, world) = (soup(200, 3).cells, small_world());
    let mut hash = Hash::new(&world, &soup).unwrap();
    hash.mark();
    let mut now = 0;
    while now < 2000 {
        now += hash.advance(now, 2000 - now).unwrap().generations;
    }
    hash.rewind();
    assert_eq!(hash.cells(), soup);
    let reached = hash.advance(0, 50).unwrap().generations;
    let pattern = Pattern { cells: soup, ..Pattern::default() };
    assert_eq!(hash.cells(), at(&mut start(&pattern, Engine::Direct, PLENTY), reached));
}
