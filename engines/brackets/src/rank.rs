//! Finding the string of a given rank.
//!
//! The next character opens if the rank is less than the number of endings that open. Taking
//! that step on huge numbers for every character would be quadratic, so long stretches are read
//! off the leading bits, and the exact numbers are brought up to date once a stretch. The leading
//! bits are still long, so they are read in the same way.

use crate::{CLOSE, OPEN, count::State};
use dashu_int::{UBig, ops::BitTest};

/// Numbers of fewer bits are used as they are.
const LEAST_ESTIMATED_BITS: usize = 512;
/// Numbers of this many bits are worth a second thread.
const LEAST_SHARED_BITS: usize = 1 << 14;
/// A stretch has one character for this many bits of the exact numbers.
const BITS_TO_A_CHARACTER: usize = 16;
/// In an estimate, the count is off by at most one a step and the rank by the sum of those errors,
/// which is less than this many bits hold.
const UNSURE_BITS: usize = 48;

/// A rank among the endings of a state.
struct Position {
    state: State,
    rank: UBig,
    completions: UBig,
}

pub fn string_at(pairs: u64, rank: &UBig) -> Option<Vec<u8>> {
    // A low rank starts with a run of opening brackets, which needs no arithmetic.
    let mut state = State { opens_left: 0, depth: pairs };
    let mut completions = UBig::ONE;
    while completions <= *rank {
        if state.depth == 0 {
            return None;
        }
        let opens_left = pairs.min(2 * state.opens_left + 1);
        state = State { opens_left, depth: pairs - opens_left };
        completions = state.completions();
    }
    let mut string = vec![OPEN; state.depth as usize];
    let mut position = Position { state, rank: rank.clone(), completions };
    string.extend(position.read(usize::MAX, None));
    string.resize(2 * pairs as usize, CLOSE);
    Some(string)
}

impl Position {
    /// Moves past about `most` characters. An estimate stops where the rank comes within `margin`
    /// of a choice.
    fn read(&mut self, most: usize, margin: Option<&UBig>) -> Vec<u8> {
        let mut string = Vec::new();
        while string.len() < most && self.state.opens_left > 0 {
            let opening = self.state.opening(&self.completions);
            let distance = || (&opening).max(&self.rank) - (&opening).min(&self.rank);
            if self.state.depth > 0 && margin.is_some_and(|margin| distance() <= *margin) {
                break;
            }
            string.push(self.step(opening));
            if self.completions.bit_len() >= LEAST_ESTIMATED_BITS {
                let stretch = self.foresee();
                self.leap(&stretch);
                string.extend(stretch);
            }
        }
        string
    }

    /// Moves past one character, given how many endings open.
    fn step(&mut self, opening: UBig) -> u8 {
        let bracket = if self.state.depth == 0 || self.rank < opening {
            self.completions = opening;
            OPEN
        } else {
            self.rank -= &opening;
            self.completions -= opening;
            CLOSE
        };
        self.state = self.state.after(bracket);
        bracket
    }

    /// The next characters, as far as the leading bits leave no doubt.
    fn foresee(&self) -> Vec<u8> {
        let bits = self.completions.bit_len();
        let most = bits / BITS_TO_A_CHARACTER;
        let dropped = bits - most - 2 * UNSURE_BITS;
        let (rank, completions) = (&self.rank >> dropped, &self.completions >> dropped);
        let mut estimate = Self { state: self.state, rank, completions };
        estimate.read(most, Some(&(UBig::ONE << UNSURE_BITS)))
    }

    /// Moves past all of `stretch`.
    fn leap(&mut self, stretch: &[u8]) {
        let before = self.state.depth + 1;
        let Shares { passed, kept, whole } = Shares::of(stretch, &mut self.state);
        let whole = whole * before;
        let share = |part: UBig| &self.completions * part / &whole;
        let (passed, kept) = (|| share(passed), || share(kept * (self.state.depth + 1)));
        let is_long = self.completions.bit_len() >= LEAST_SHARED_BITS;
        let (passed, kept) = if is_long { rayon::join(passed, kept) } else { (passed(), kept()) };
        self.rank -= passed;
        self.completions = kept;
    }
}

/// What a stretch does to the endings, in units of `completions / (depth + 1)`: `passed / whole`
/// units sort before it, and the unit shrinks to `kept / whole`.
struct Shares {
    passed: UBig,
    kept: UBig,
    whole: UBig,
}

impl Shares {
    /// Also moves `state` past the stretch.
    fn of(stretch: &[u8], state: &mut State) -> Self {
        let State { opens_left, depth } = *state;
        let (passed, kept, whole) = match stretch {
            [] => (0, 1, 1),
            [OPEN] => (0, opens_left, state.left()),
            [_] => (opens_left * (depth + 2), opens_left + depth + 1, state.left()),
            _ => {
                let (first, second) = stretch.split_at(stretch.len() / 2);
                let (first, second) = (Self::of(first, state), Self::of(second, state));
                return Self {
                    passed: first.passed * &second.whole + &first.kept * second.passed,
                    kept: first.kept * second.kept,
                    whole: first.whole * second.whole,
                };
            }
        };
        *state = stretch.iter().copied().fold(*state, State::after);
        Self { passed: passed.into(), kept: kept.into(), whole: whole.into() }
    }
}
