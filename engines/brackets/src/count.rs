//! Counting the ways to finish a string.

use crate::OPEN;
use dashu_int::UBig;

/// All that matters about the part of a string that is already written.
#[derive(Clone, Copy, Debug)]
pub struct State {
    pub opens_left: u64,
    /// Brackets that are open.
    pub depth: u64,
}

impl State {
    /// Characters still to come.
    pub fn left(self) -> u64 {
        2 * self.opens_left + self.depth
    }

    /// The state after one more character.
    pub fn after(self, bracket: u8) -> Self {
        match bracket {
            OPEN => Self { opens_left: self.opens_left - 1, depth: self.depth + 1 },
            _ => Self { depth: self.depth - 1, ..self },
        }
    }

    /// The number of balanced endings, by the ballot theorem.
    pub fn completions(self) -> UBig {
        let closes_left = self.opens_left + self.depth;
        binomial(self.left(), self.opens_left) * (self.depth + 1) / (closes_left + 1)
    }

    /// How many of its `completions` start with an opening bracket.
    pub fn opening(self, completions: &UBig) -> UBig {
        completions * (self.opens_left * (self.depth + 2)) / (self.left() * (self.depth + 1))
    }
}

/// Built from its prime factors, so that no number is larger than the result.
fn binomial(n: u64, k: u64) -> UBig {
    let powers = primes_up_to(n).filter_map(|prime| {
        let (mut power, mut divisor) = (1, prime);
        while divisor <= n {
            if n % divisor < k % divisor {
                power *= prime;
            }
            divisor *= prime;
        }
        (power > 1).then_some(power)
    });
    product(&powers.collect::<Vec<_>>())
}

fn primes_up_to(n: u64) -> impl Iterator<Item = u64> {
    let mut composite = vec![false; n as usize + 1];
    (2..=n).filter(move |&number| {
        let prime = !composite[number as usize];
        if prime && number * number <= n {
            let multiples = composite[(number * number) as usize..].iter_mut();
            multiples.step_by(number as usize).for_each(|multiple| *multiple = true);
        }
        prime
    })
}

/// Multiplies halves, since big numbers multiply fastest when they are alike in size.
fn product(factors: &[u64]) -> UBig {
    if factors.len() <= 16 {
        return factors.iter().fold(UBig::ONE, |product, factor| product * factor);
    }
    let (left, right) = factors.split_at(factors.len() / 2);
    product(left) * product(right)
}
