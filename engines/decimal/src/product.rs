//! Multiplying runs of digits by the method that suits their lengths.

use crate::{digits, fourier, sum};
use rayon::prelude::*;

/// Up to this many digits in the shorter factor, long multiplication is the quickest...
const LONGHAND_DIGITS: usize = 4096;
/// ...or up to this many, if the other is long enough to pay for setting a transform up.
const LOPSIDED_LONGHAND_DIGITS: usize = 1800;
/// A factor this many times longer than the other is cut into pieces...
const LOPSIDED: usize = 8;
/// ...of at least this many digits, which keeps the work in the cache and the memory small.
const LEAST_PIECE: usize = 1 << 17;

/// The digits of the product, perhaps after some zeros.
pub fn multiply(a: &[u8], b: &[u8]) -> Vec<u8> {
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    let piece = LEAST_PIECE.max(LOPSIDED * short.len());
    if long.len() > piece {
        by_pieces(short, long, piece)
    } else if short.len() <= LOPSIDED_LONGHAND_DIGITS
        || short.len() <= LONGHAND_DIGITS && long.len() <= LOPSIDED * LONGHAND_DIGITS
    {
        longhand(short, long)
    } else {
        verified(short, long, fourier::safe_limb_digits(short.len(), long.len()))
    }
}

fn by_pieces(short: &[u8], long: &[u8], piece: usize) -> Vec<u8> {
    let mut total = vec![b'0'; short.len() + long.len()];
    let mut end = total.len();
    for batch in long.rchunks(piece * 2 * rayon::current_num_threads()) {
        let parts: Vec<_> = batch.par_rchunks(piece).map(|part| multiply(short, part)).collect();
        for part in parts {
            sum::add(&mut total[..end], &part[part.len().saturating_sub(end)..]);
            end = end.saturating_sub(piece);
        }
    }
    total
}

fn longhand(short: &[u8], long: &[u8]) -> Vec<u8> {
    // A column sums one product below 10^16 for each limb of the shorter factor.
    const _: () = assert!(LONGHAND_DIGITS as i64 / 8 < i64::MAX / 10i64.pow(16));
    let limbs = |number: &[u8]| -> Vec<u32> {
        number.rchunks(8).map(|limb| digits::value(digits::last(limb)) as u32).collect()
    };
    let (short, long) = (limbs(short), limbs(long));
    let mut columns = vec![0u64; short.len() + long.len()];
    for (shift, &factor) in short.iter().enumerate() {
        for (column, &limb) in columns[shift..].iter_mut().zip(&long) {
            *column += u64::from(factor) * u64::from(limb);
        }
    }
    let mut product = vec![[0; 8]; columns.len()];
    let limbs = columns.iter().zip(product.iter_mut().rev());
    limbs.fold(0, |carry, (&column, limb)| digits::put(column as i64 + carry, limb));
    product.into_flattened()
}

/// A floating-point product that is checked modulo a prime, and redone with smaller limbs until
/// it holds.
fn verified(a: &[u8], b: &[u8], limb_digits: usize) -> Vec<u8> {
    let attempts = (1..=limb_digits).rev().map(|limb_digits| fourier::multiply(a, b, limb_digits));
    let holds = |product: &Vec<u8>| {
        let expected = || reduce(u128::from(residue(a)) * u128::from(residue(b))) % PRIME;
        let (expected, found) = rayon::join(expected, || residue(product));
        expected == found
    };
    { attempts }
        .find(holds)
        .expect("sums of products of single digits are far from rounding wrongly")
}

const PRIME: u64 = (1 << 61) - 1;

/// A smaller number with the same residue, for a `value` below 2^124.
fn reduce(value: u128) -> u64 {
    (value as u64 & PRIME) + (value >> 61) as u64
}

fn residue(number: &[u8]) -> u64 {
    let append = |residue: u64, &limb: &[u8; 16]| {
        let [high, low] = [&limb[..8], &limb[8..]].map(|half| digits::value(digits::last(half)));
        reduce(u128::from(residue) * 10u128.pow(16)) + high * 10u64.pow(8) + low
    };
    let (head, limbs) = number.as_rchunks();
    limbs.iter().fold(append(0, &digits::last(head)), append) % PRIME
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Integer;
    use dashu_int::UBig;

    fn square(number: &str) -> Integer<'static> {
        Integer::new(false, number.parse::<UBig>().unwrap().sqr().to_string().into_bytes())
    }

    /// Digits whose balanced limbs are all as large as can be, and of one sign.
    fn worst_case(limb_digits: usize, limbs: usize) -> String {
        format!("4{}", "9".repeat(limb_digits - 1)).repeat(limbs)
    }

    #[test]
    fn a_product_that_rounds_wrongly_is_redone() {
        let number = worst_case(6, 20_000);
        let (digits, right) = (number.as_bytes(), square(&number));
        assert!(Integer::new(false, fourier::multiply(digits, digits, 6)) != right);
        assert!(Integer::new(false, verified(digits, digits, 6)) == right);
    }

    #[test]
    fn the_error_bound_holds_where_it_is_tightest() {
        let safe = |limbs: usize| fourier::safe_limb_digits(6 * limbs, 6 * limbs) == 6;
        let number = worst_case(6, (1..).take_while(|&limbs| safe(limbs)).last().unwrap());
        let product = fourier::multiply(number.as_bytes(), number.as_bytes(), 6);
        assert!(Integer::new(false, product) == square(&number));
    }

    #[test]
    fn every_limb_size_gives_the_product() {
        for limb_digits in 1..=6 {
            for number in [worst_case(limb_digits, 777), "9".repeat(3072), "50".repeat(999)] {
                let product = fourier::multiply(number.as_bytes(), number.as_bytes(), limb_digits);
                assert!(Integer::new(false, product) == square(&number), "{limb_digits}");
            }
        }
    }
}
