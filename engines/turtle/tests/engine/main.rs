//! Tests of the engine through its public interface.

mod errors;
mod language;
mod picture;
mod ring;
mod twin;

use hravo_turtle::{Drawing, Error, Point, Program, Run, Tongue};
use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

fn generator(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn start(source: &str) -> Result<Run<Xoshiro256PlusPlus>, Error> {
    Ok(Run::new(Program::compile(source, Tongue::Slovak)?, generator(1)))
}

fn draw(source: &str) -> Drawing {
    start(source).and_then(Run::finish).unwrap_or_else(|error| panic!("{error} in {source}"))
}

fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}

#[track_caller]
fn assert_near(actual: Point, expected: Point) {
    assert!(actual.distance(expected) < 1e-6, "{actual:?} is not {expected:?}");
}
