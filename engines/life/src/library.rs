//! The built-in patterns.

use crate::{
    Pattern,
    format::{self, Overrides, ReadError},
};

/// A well-known pattern that needs no file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltIn {
    /// What it is called on the command line.
    pub key: &'static str,
    rle: &'static str,
}

macro_rules! built_ins {
    ($($key:literal)*) => {
        &[$(BuiltIn { key: $key, rle: include_str!(concat!("../patterns/", $key, ".rle")) }),*]
    };
}

impl BuiltIn {
    /// All of them: still lifes, oscillators, spaceships, long-lived seeds, and patterns that grow.
    pub const ALL: &[Self] = built_ins! {
        "block" "beehive" "loaf" "boat" "eater" "blinker" "toad" "beacon" "clock" "pulsar"
        "figure-eight" "galaxy" "tumbler" "pentadecathlon" "queen-bee-shuttle" "glider" "lwss"
        "mwss" "hwss" "loafer" "copperhead" "weekender" "r-pentomino" "pi-heptomino" "diehard"
        "acorn" "rabbits" "lidka" "gosper-gun" "simkin-gun" "puffer-train" "switch-engine"
        "replicator"
    };

    /// The one with this key, whatever its case, spaces and hyphens.
    pub fn find(key: &str) -> Option<Self> {
        let plain = |key: &str| key.replace(['-', '_', ' '], "").to_lowercase();
        Self::ALL.iter().copied().find(|known| plain(known.key) == plain(key))
    }

    /// The pattern, with its name, its discoverer and a comment. Only a board can make this fail.
    pub fn pattern(self, overrides: Overrides) -> Result<Pattern, ReadError> {
        format::read(self.rle, overrides)
    }
}
