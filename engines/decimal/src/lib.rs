//! Exact sums and products of very long decimal integers.
//!
//! An [`Integer`] stays in decimal from reading to writing, because converting to binary and back
//! would cost more than the arithmetic. The crate knows no file, terminal or window.
//!
//! ```
//! use hravo_decimal::Integer;
//!
//! let [a, b] = Integer::read_pair("1 000 000\n-007\n")?;
//! assert_eq!((&a + &b).to_string(), "999993");
//! assert_eq!((&a * &b).to_string(), "-7000000");
//! # Ok::<(), hravo_decimal::ReadError>(())
//! ```

mod digits;
mod fourier;
mod product;
mod read;
mod sum;

pub use read::{Fault, MAX_DIGITS, ReadError};

use std::{borrow::Cow, fmt, io, ops};

/// An integer of any length. Where it can, it borrows its digits from the text it was read from.
#[derive(Clone, Debug)]
pub struct Integer<'a> {
    negative: bool,
    /// ASCII digits, the most significant first.
    padded: Cow<'a, [u8]>,
    /// Skipping these is cheaper than moving all that follows them.
    leading_zeros: usize,
}

impl<'a> Integer<'a> {
    fn new(negative: bool, digits: impl Into<Cow<'a, [u8]>>) -> Self {
        let padded = digits.into();
        let leading_zeros = padded.iter().take_while(|&&digit| digit == b'0').count();
        Self { negative: negative && leading_zeros < padded.len(), padded, leading_zeros }
    }

    /// The significant digits; zero has none.
    fn digits(&self) -> &[u8] {
        &self.padded[self.leading_zeros..]
    }

    /// What stands before the significant digits.
    fn lead(&self) -> &'static str {
        match (self.negative, self.digits()) {
            (true, _) => "-",
            (false, []) => "0",
            (false, _) => "",
        }
    }

    /// Writes what [`Display`](fmt::Display) does, without a pass over the digits.
    pub fn write(&self, out: &mut impl io::Write) -> io::Result<()> {
        out.write_all(self.lead().as_bytes())?;
        out.write_all(self.digits())
    }
}

impl fmt::Display for Integer<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.lead(), String::from_utf8_lossy(self.digits()))
    }
}

impl PartialEq for Integer<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.negative, self.digits()) == (other.negative, other.digits())
    }
}

impl Eq for Integer<'_> {}

impl ops::Add for &Integer<'_> {
    type Output = Integer<'static>;

    fn add(self, other: Self) -> Self::Output {
        let mut terms = [self, other];
        terms.sort_by_key(|term| (term.digits().len(), term.digits()));
        let [smaller, larger] = terms;
        let mut digits = [b"0", larger.digits()].concat();
        if larger.negative == smaller.negative {
            sum::add(&mut digits, smaller.digits());
        } else {
            sum::subtract(&mut digits, smaller.digits());
        }
        Integer::new(larger.negative, digits)
    }
}

impl ops::Mul for &Integer<'_> {
    type Output = Integer<'static>;

    fn mul(self, other: Self) -> Self::Output {
        let digits = product::multiply(self.digits(), other.digits());
        Integer::new(self.negative != other.negative, digits)
    }
}
