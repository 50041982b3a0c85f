//! The one random generator, so that a seed means the same on every platform.

use rand::SeedableRng;

/// A portable generator: its output for a seed never changes.
pub type Generator = rand::rngs::Xoshiro256PlusPlus;

/// A generator that starts from `seed`, or from the system's entropy when there is none.
pub fn generator(seed: Option<u64>) -> Generator {
    seed.map_or_else(rand::make_rng, Generator::seed_from_u64)
}
