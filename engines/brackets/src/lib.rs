//! Balanced bracket strings: listed, counted, ranked and drawn at random.
//!
//! Strings are in dictionary order with `(` first, and a string's rank is how many come before it.
//! The crate knows no file, terminal or window.
//!
//! ```
//! use hravo_brackets::{Brackets, UBig};
//!
//! let six = Brackets::new(6)?;
//! assert_eq!(six.count(), UBig::from(5u8));
//!
//! let mut lines = Vec::new();
//! six.starting_at(&UBig::from(3u8)).expect("there are five").write(None, &mut lines)?;
//! assert_eq!(lines, b"()(())\n()()()\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod count;
mod list;
mod rank;

pub use dashu_int::UBig;
pub use list::Listing;

use count::State;
use rand::{Rng, RngExt};

/// The most characters in a string.
pub const MAX_LENGTH: u32 = 1_000_000;

const OPEN: u8 = b'(';
const CLOSE: u8 = b')';

/// Why there are no strings of some length to work with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum LengthError {
    #[error("brackets come in pairs, so no balanced string has the odd length {0}")]
    Odd(u64),
    #[error("{0} brackets are more than the limit of {MAX_LENGTH}")]
    TooLong(u64),
}

/// The balanced strings of one length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brackets {
    pairs: u32,
}

impl Brackets {
    /// The strings of `length` characters.
    pub fn new(length: u64) -> Result<Self, LengthError> {
        if length % 2 == 1 {
            Err(LengthError::Odd(length))
        } else if length > MAX_LENGTH.into() {
            Err(LengthError::TooLong(length))
        } else {
            Ok(Self { pairs: length as u32 / 2 })
        }
    }

    /// How many there are: a Catalan number.
    pub fn count(self) -> UBig {
        State { opens_left: self.pairs.into(), depth: 0 }.completions()
    }

    /// The strings from the one of this rank on, if there is such a one.
    pub fn starting_at(self, rank: &UBig) -> Option<Listing> {
        rank::string_at(self.pairs.into(), rank).map(Listing::new)
    }

    /// One of the strings, each as likely as any other.
    pub fn random(self, random: &mut impl Rng) -> String {
        // Of the rotations of a shuffle with one closing bracket too many, exactly one is balanced
        // up to that last bracket: the one that starts after the first deepest dip.
        let length = 2 * self.pairs + 1;
        let mut shuffle = Vec::with_capacity(length as usize);
        let (mut opens_left, mut depth, mut dip) = (self.pairs, 0, (0, 0));
        for left in (1..=length).rev() {
            let opens = random.random_range(0..left) < opens_left;
            shuffle.push(if opens { OPEN } else { CLOSE });
            opens_left -= u32::from(opens);
            depth += if opens { 1 } else { -1 };
            dip = dip.min((depth, shuffle.len()));
        }
        shuffle.rotate_left(dip.1);
        shuffle.pop();
        String::from_utf8(shuffle).expect("brackets are ASCII")
    }
}
