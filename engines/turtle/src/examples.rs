//! The built-in programs.

use crate::Tongue;

/// A built-in program. It is written in each tongue, and draws the same in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    /// What the command line calls it.
    pub name: &'static str,
    sources: [&'static str; 3],
}

macro_rules! examples {
    ($($name:literal),*) => {
        &[$(Example {
            name: $name,
            sources: [
                include_str!(concat!("../programs/sk/", $name, ".txt")),
                include_str!(concat!("../programs/cs/", $name, ".txt")),
                include_str!(concat!("../programs/en/", $name, ".txt")),
            ],
        }),*]
    };
}

impl Example {
    /// All of them, from the simplest.
    pub const ALL: &[Self] =
        examples!["squares", "spiral", "flower", "tree", "snowflake", "hilbert", "dragon", "fern"];

    /// The example of this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|example| example.name == name)
    }

    /// The program's text.
    pub fn source(self, tongue: Tongue) -> &'static str {
        self.sources[tongue as usize]
    }

    /// What a menu calls it: the comment on its first line.
    pub fn title(self, tongue: Tongue) -> &'static str {
        self.source(tongue).lines().next().unwrap_or_default().trim_start_matches([';', ' '])
    }
}
