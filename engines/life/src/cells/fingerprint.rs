//! A hash that can be moved with the cells: the sum of X^x Y^y over them, modulo a prime.
//!
//! Equal cells have equal fingerprints however their tree is cut. The converse is only likely,
//! so a match is a reason to compare the cells and never a verdict.

use super::Block;
use crate::{Point, geometry::set_bits};

/// Small enough that 64 rows times 64 powers add up without overflow.
const PRIME: u64 = (1 << 57) - 13;
/// With 2 as the base, a row's bits are their own sum.
const X: u64 = 2;
const Y: u64 = 0x00C7_3A91_5E2B_F46D;

/// `value` modulo the prime, in which 2^57 is 13. Dividing 128 bits would be a slow call.
const fn reduced(value: u128) -> u64 {
    const fn folded(value: u128) -> u128 {
        (value >> 57) * 13 + value % (1 << 57)
    }
    folded(folded(value)) as u64 % PRIME
}

const fn product(a: u64, b: u64) -> u64 {
    reduced(a as u128 * b as u128)
}

/// `base` to the powers 1, 2, 4, 8 and so on.
const fn squares(base: u64) -> [u64; 128] {
    let mut powers = [base; 128];
    let mut index = 1;
    while index < 128 {
        powers[index] = product(powers[index - 1], powers[index - 1]);
        index += 1;
    }
    powers
}

/// By Fermat's little theorem.
const fn inverse(base: u64) -> u64 {
    let (powers, mut result, mut bit) = (squares(base), 1, 0);
    while bit < 64 {
        if (PRIME - 2) >> bit & 1 == 1 {
            result = product(result, powers[bit]);
        }
        bit += 1;
    }
    result
}

static X_SQUARES: [[u64; 128]; 2] = [squares(X), squares(inverse(X))];
static Y_SQUARES: [[u64; 128]; 2] = [squares(Y), squares(inverse(Y))];
static ROW_FACTORS: [u64; 64] = {
    let (mut factors, mut row) = ([1; 64], 1);
    while row < 64 {
        factors[row] = product(factors[row - 1], Y);
        row += 1;
    }
    factors
};

pub(super) fn of_block(block: &Block) -> u64 {
    let terms = block.iter().zip(&ROW_FACTORS);
    let sum: u128 = terms.map(|(&row, &factor)| u128::from(row) * u128::from(factor)).sum();
    reduced(sum)
}

/// The fingerprint of two sets of cells that do not overlap.
pub(super) fn joined(a: u64, b: u64) -> u64 {
    (a + b) % PRIME
}

pub(super) fn moved(mut fingerprint: u64, by: Point) -> u64 {
    for (distance, squares) in [(by.x, &X_SQUARES), (by.y, &Y_SQUARES)] {
        let (squares, distance) = (&squares[usize::from(distance < 0)], distance.unsigned_abs());
        let high = set_bits((distance >> 64) as u64).map(|bit| bit + 64);
        for bit in set_bits(distance as u64).chain(high) {
            fingerprint = product(fingerprint, squares[bit]);
        }
    }
    fingerprint
}
