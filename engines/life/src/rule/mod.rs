//! Two-state rules. Every family becomes the same thing: a table of 512 entries.

mod hensel;
mod map;
mod names;
mod notation;
#[cfg(test)]
mod tests;

pub use names::NAMED_RULES;

use crate::{Generation, Grid, GridError};
use std::{fmt, str::FromStr};

/// The states of a cell and its neighbours as nine bits: NW N NE W C E SW S SE, with NW highest.
pub type Neighbourhood = usize;

/// The bit of the cell itself in a [`Neighbourhood`].
pub const CENTRE: Neighbourhood = 0b000_010_000;
const MOORE: Neighbourhood = 0b111_101_111;
const HEXAGONAL: Neighbourhood = 0b110_101_011;
const VON_NEUMANN: Neighbourhood = 0b010_101_010;
const ALL_ALIVE: Neighbourhood = 511;
/// Longer than any rule, even with every letter spelled out.
const MAX_RULE_BYTES: usize = 256;

/// Why a text is no rule that Hravo runs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum RuleError {
    #[error("it is no two-state rule; write birth and survival counts, as in B3/S23")]
    Unknown,
    #[error("{count} is not a neighbour count: a cell has {neighbours} neighbours")]
    Count { count: u32, neighbours: u32 },
    #[error("'{letter}' is no arrangement of {count} neighbours")]
    Letter { letter: char, count: u32 },
    #[error("letters cannot be combined with the V or H neighbourhood")]
    LettersNeedMoore,
    #[error("MAP must be followed by 86, 22 or 6 base64 characters")]
    Map,
    #[error("it has {0} states, and Hravo runs two-state rules")]
    States(u32),
    #[error("it is one-dimensional, and Hravo runs two-dimensional rules")]
    OneDimensional,
    #[error(transparent)]
    Grid(#[from] GridError),
}

/// The neighbour counts that give birth and that let a cell survive: bit n stands for n neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Counts {
    /// The counts at which a dead cell is born.
    pub birth: u16,
    /// The counts at which a live cell survives.
    pub survival: u16,
}

impl Counts {
    /// B3/S23.
    pub const LIFE: Self = Self { birth: 1 << 3, survival: 1 << 2 | 1 << 3 };

    /// The next state of a cell with this many live neighbours.
    pub const fn next(self, alive: bool, neighbours: u32) -> bool {
        (if alive { self.survival } else { self.birth }) >> neighbours & 1 == 1
    }
}

/// A rule: the next state for each [`Neighbourhood`]. It displays in its shortest notation.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rule([u64; 8]);

impl Rule {
    /// The rule that gives `next(neighbourhood)`.
    pub fn from_fn(next: impl Fn(Neighbourhood) -> bool) -> Self {
        let mut table = [0; 8];
        for index in 0..=ALL_ALIVE {
            table[index / 64] |= u64::from(next(index)) << (index % 64);
        }
        Self(table)
    }

    /// Conway's Life.
    pub fn life() -> Self {
        Counts::LIFE.into()
    }

    /// The next state of the cell at the centre.
    pub fn next(self, neighbourhood: Neighbourhood) -> bool {
        self.0[neighbourhood / 64] >> (neighbourhood % 64) & 1 == 1
    }

    /// The birth and survival counts among eight neighbours, if they are all that matters.
    pub fn counts(self) -> Option<Counts> {
        self.counts_among(MOORE)
    }

    /// The common name, if it has one.
    pub fn name(self) -> Option<&'static str> {
        names::name_of(self)
    }

    /// Whether the empty background is on in odd generations and off in even ones.
    pub fn strobes(self) -> bool {
        self.next(0) && !self.next(ALL_ALIVE)
    }

    /// The rule that takes the stored cells of `generation` to those of the next.
    ///
    /// Where the background turns on (B0), only cells that differ from it are stored, as in Golly.
    /// So the result always leaves empty space empty.
    pub fn stored(self, generation: Generation) -> Self {
        let flip = |index| index ^ ALL_ALIVE;
        match (self.next(0), self.strobes(), generation % 2) {
            (false, ..) => self,
            (true, false, _) => Self::from_fn(|index| !self.next(flip(index))),
            (true, true, 0) => Self::from_fn(|index| !self.next(index)),
            (true, true, _) => Self::from_fn(|index| self.next(flip(index))),
        }
    }

    fn from_counts_among(counts: Counts, neighbours: Neighbourhood) -> Self {
        Self::from_fn(|index| counts.next(index & CENTRE != 0, (index & neighbours).count_ones()))
    }

    fn counts_among(self, neighbours: Neighbourhood) -> Option<Counts> {
        let mut counts = Counts { birth: 0, survival: 0 };
        for index in (0..=ALL_ALIVE).filter(|&index| self.next(index)) {
            let list = if index & CENTRE == 0 { &mut counts.birth } else { &mut counts.survival };
            *list |= 1 << (index & neighbours).count_ones();
        }
        (Self::from_counts_among(counts, neighbours) == self).then_some(counts)
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::life()
    }
}

impl From<Counts> for Rule {
    fn from(counts: Counts) -> Self {
        Self::from_counts_among(counts, MOORE)
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let text = text.trim();
        if text.len() > MAX_RULE_BYTES {
            return Err(RuleError::Unknown);
        }
        match text.split_at_checked(3) {
            Some((prefix, table)) if prefix.eq_ignore_ascii_case("MAP") => map::parse(table),
            _ => notation::parse(names::notation_of(text).unwrap_or(text)),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&notation::write(*self).unwrap_or_else(|| map::write(*self)))
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

/// A rule string with its optional grid suffix: `B3/S23:T30,20`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleSpec {
    /// The part before the colon.
    pub rule: Rule,
    /// The part after it.
    pub grid: Option<Grid>,
}

impl FromStr for RuleSpec {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let (rule, grid) =
            text.split_once(':').map_or((text, None), |(rule, grid)| (rule, Some(grid)));
        Ok(Self { rule: rule.parse()?, grid: grid.map(|grid| grid.trim().parse()).transpose()? })
    }
}

impl fmt::Display for RuleSpec {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.grid {
            None | Some(Grid::PLANE) => write!(out, "{}", self.rule),
            Some(grid) => write!(out, "{}:{grid}", self.rule),
        }
    }
}
