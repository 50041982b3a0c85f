//! Who sits where, and who can jump.

use crate::MAX_FROGS;
use rand::{Rng, seq::SliceRandom};
use std::{fmt, str::FromStr};

const FREE: u8 = 0;
/// A frog jumps to the next stone, or over one frog.
const REACH: usize = 2;

/// The frogs 1 to N on N + 1 stones. It is written as `3 _ 2 4 5 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    stones: [u8; MAX_FROGS as usize + 1],
    frogs: u8,
}

impl Position {
    /// The goal: the frogs in ascending order and the last stone free. `frogs` is clamped to
    /// `1..=MAX_FROGS`.
    pub fn solved(frogs: u8) -> Self {
        let frogs = frogs.clamp(1, MAX_FROGS);
        let sitter = |stone| if stone < usize::from(frogs) { stone as u8 + 1 } else { FREE };
        Self { stones: std::array::from_fn(sitter), frogs }
    }

    /// Any position but the solved one, each as likely as the others.
    pub fn random(frogs: u8, random: &mut impl Rng) -> Self {
        let mut position = Self::solved(frogs);
        while position.is_solved() {
            position.stones[..=position.frogs.into()].shuffle(random);
        }
        position
    }

    /// How many frogs there are.
    pub fn frogs(self) -> u8 {
        self.frogs
    }

    /// The frog on each stone, from the left.
    pub fn stones(self) -> impl Iterator<Item = Option<u8>> {
        let stones = self.stones.into_iter().take(usize::from(self.frogs) + 1);
        stones.map(|frog| (frog != FREE).then_some(frog))
    }

    /// The stone that `frog` sits on, counted from 0.
    pub fn stone_of(self, frog: u8) -> Option<usize> {
        self.stones().position(|sitter| sitter == Some(frog))
    }

    /// The stone that no frog sits on, counted from 0.
    pub fn free_stone(self) -> usize {
        self.stones().take_while(Option::is_some).count()
    }

    /// Whether the game is won.
    pub fn is_solved(self) -> bool {
        self == Self::solved(self.frogs)
    }

    /// The position after `frog` has jumped to the free stone, if it reaches that far.
    pub fn after_jump(mut self, frog: u8) -> Option<Self> {
        let (from, to) = (self.stone_of(frog)?, self.free_stone());
        self.stones.swap(from, to);
        (from.abs_diff(to) <= REACH).then_some(self)
    }

    /// Each frog that can jump, with the position that follows.
    pub fn jumps(self) -> impl Iterator<Item = (u8, Self)> {
        (1..=self.frogs).filter_map(move |frog| Some((frog, self.after_jump(frog)?)))
    }
}

/// Why a text is no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// Something other than a digit, `_`, a space or a comma.
    #[error("{0:?} is no frog; write the frogs 1 to {MAX_FROGS}, and _ for the free stone")]
    Unknown(char),
    /// Not exactly one `_`.
    #[error("there must be exactly one free stone, written _, but there are {0}")]
    FreeStones(usize),
    /// A frog that is written more than once.
    #[error("frog {0} is there twice")]
    Twice(u8),
    /// A gap in the frogs' numbers.
    #[error("frog {0} is missing; the frogs are numbered from 1, with none left out")]
    Missing(u8),
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let mut sitters = Vec::new();
        for sign in text.chars().filter(|&sign| !sign.is_whitespace() && sign != ',') {
            sitters.push(match sign {
                '_' => FREE,
                '1'..='9' if sitters.contains(&(sign as u8 - b'0')) => {
                    return Err(PositionError::Twice(sign as u8 - b'0'));
                }
                '1'..='9' => sign as u8 - b'0',
                _ => return Err(PositionError::Unknown(sign)),
            });
        }
        let free = sitters.iter().filter(|&&sitter| sitter == FREE).count();
        if free != 1 {
            return Err(PositionError::FreeStones(free));
        }
        let mut position = Self::solved(sitters.len() as u8 - 1);
        if let Some(missing) = (1..=position.frogs).find(|frog| !sitters.contains(frog)) {
            return Err(PositionError::Missing(missing));
        }
        position.stones[..sitters.len()].copy_from_slice(&sitters);
        Ok(position)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let sign = |sitter: Option<u8>| sitter.map_or("_".into(), |frog| frog.to_string());
        out.write_str(&self.stones().map(sign).collect::<Vec<_>>().join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::{PositionError::*, *};
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    #[test]
    fn a_frog_reaches_the_next_stone_or_jumps_over_one_frog() {
        let start: Position = "6 5 4 _ 3 2 1".parse().unwrap();
        let after: Vec<_> = start.jumps().map(|(frog, next)| format!("{frog}: {next}")).collect();
        let expected =
            ["2: 6 5 4 2 3 _ 1", "3: 6 5 4 3 _ 2 1", "4: 6 5 _ 4 3 2 1", "5: 6 _ 4 5 3 2 1"];
        assert_eq!(after, expected);
        assert_eq!([0, 7].map(|stranger| start.after_jump(stranger)), [None, None]);
    }

    #[test]
    fn a_position_reads_as_people_type_it() {
        for text in ["2 _ 1", " 2,_,1 ", "2_1", "2, _, 1\n"] {
            assert_eq!(text.parse::<Position>().unwrap().to_string(), "2 _ 1");
        }
        let refusals = [
            ("", FreeStones(0)),
            ("_", Missing(1)),
            ("1 _ _", FreeStones(2)),
            ("1 1 _", Twice(1)),
            ("1 3 _", Missing(2)),
            ("1 2 3 4 5 6 7 8 9 0", Unknown('0')),
        ];
        for (text, error) in refusals {
            assert_eq!(text.parse::<Position>(), Err(error));
        }
    }

    #[test]
    fn a_start_is_never_solved() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let starts = (0..200).map(|_| Position::random(2, &mut random));
        let starts: std::collections::HashSet<_> = starts.collect();
        assert_eq!(starts.len(), 5);
        assert!(!starts.contains(&Position::solved(2)));
    }
}
