//! Listing, counting, ranking and drawing against plain twins.

use hravo_brackets::{Brackets, LengthError, UBig};
use proptest::{prelude::*, test_runner::RngSeed};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use std::collections::BTreeMap;

fn is_balanced(string: &str) -> bool {
    let step = |depth: usize, bracket| match bracket {
        b'(' => Some(depth + 1),
        _ => depth.checked_sub(1),
    };
    string.bytes().try_fold(0, step) == Some(0)
}

fn all_by_filtering(length: u64) -> Vec<String> {
    let string = |bits: u32| (0..length).rev().map(move |at| ['(', ')'][bits as usize >> at & 1]);
    (0..1 << length)
        .map(|bits| string(bits).collect())
        .filter(|s: &String| is_balanced(s))
        .collect()
}

/// The rank of a string: at each closing bracket, all that open there come before it.
fn plain_rank(string: &str) -> UBig {
    // `ways[depth]` counts the endings, as long as what follows, that start at that depth.
    let mut ways = vec![UBig::ONE];
    let (mut rank, mut depth) = (UBig::ZERO, 0);
    for bracket in string.bytes().rev() {
        let at = |depth: usize| ways.get(depth).cloned().unwrap_or_default();
        depth = if bracket == b')' { depth + 1 } else { depth - 1 };
        if bracket == b')' {
            rank += at(depth + 1);
        }
        ways = (0..=ways.len()).map(|depth| at(depth + 1) + at(depth.wrapping_sub(1))).collect();
    }
    rank
}

fn list(length: u64, rank: &UBig, limit: Option<u64>) -> Vec<String> {
    let mut text = Vec::new();
    if let Some(listing) = Brackets::new(length).unwrap().starting_at(rank) {
        listing.write(limit, &mut text).unwrap();
    }
    String::from_utf8(text).unwrap().lines().map(String::from).collect()
}

fn draw(length: u64, seed: u64) -> String {
    Brackets::new(length).unwrap().random(&mut Xoshiro256PlusPlus::seed_from_u64(seed))
}

#[test]
fn the_listing_is_all_strings_filtered() {
    for length in (0..=18).step_by(2) {
        let all = all_by_filtering(length);
        assert_eq!(list(length, &UBig::ZERO, None), all);
        assert_eq!(Brackets::new(length).unwrap().count(), all.len().into());
        for rank in (0..all.len()).step_by(all.len() / 15 + 1).chain([all.len() - 1, all.len()]) {
            assert_eq!(list(length, &rank.into(), Some(3)), all[rank..all.len().min(rank + 3)]);
        }
    }
}

#[test]
fn counts_follow_the_catalan_recurrence() {
    let mut catalan = UBig::ONE;
    for pairs in 0..400u64 {
        assert_eq!(Brackets::new(2 * pairs).unwrap().count(), catalan);
        catalan = catalan * (4 * pairs + 2) / (pairs + 2);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_listing_from_anywhere_leaves_nothing_out(pairs in 10..45u64, seed: u64) {
        let first = draw(2 * pairs, seed);
        let rank = plain_rank(&first);
        let lines = list(2 * pairs, &rank, Some(4000));
        prop_assert_eq!(&lines[0], &first);
        prop_assert!(lines.is_sorted_by(|a, b| a < b));
        prop_assert!(lines.iter().all(|line| line.len() == first.len() && is_balanced(line)));
        let end = (&rank + 4000u32).min(Brackets::new(2 * pairs).unwrap().count());
        prop_assert_eq!(&rank + lines.len(), end.clone());
        prop_assert_eq!(plain_rank(lines.last().unwrap()) + 1u8, end);
    }
}

#[test]
fn huge_ranks_are_found_even_where_their_leading_bits_leave_doubt() {
    let nested = |pairs| "(".repeat(pairs) + &")".repeat(pairs);
    for string in [draw(2600, 1), draw(100, 2) + &nested(1250)] {
        let rank = plain_rank(&string);
        let before = list(2600, &(&rank - 1u8), Some(2));
        assert_eq!(before[1], string);
        assert_eq!(list(2600, &rank, Some(1)), [string]);
    }
    let count = Brackets::new(20_000).unwrap().count();
    assert_eq!(list(20_000, &(count - 1u8), None), ["()".repeat(10_000)]);
}

#[test]
fn ranks_whose_leading_bits_are_long_too_are_found() {
    let string = draw(18_000, 3);
    let (mut rank, mut endings) = (UBig::ZERO, Brackets::new(18_000).unwrap().count());
    let mut depth = 0;
    // Too long for `plain_rank`: the ballot theorem gives the share of the endings that open.
    for (bracket, left) in string.bytes().zip((1..=18_000u64).rev()) {
        let opening = &endings * ((left - depth) / 2 * (depth + 2)) / (left * (depth + 1));
        (rank, endings, depth) = match bracket {
            b'(' => (rank, opening, depth + 1),
            _ => (rank + &opening, endings - opening, depth - 1),
        };
    }
    assert!(list(18_000, &rank, Some(1)) == [string]);
}

#[test]
fn draws_are_uniform() {
    let mut tally = BTreeMap::new();
    (0..14_000).for_each(|seed| *tally.entry(draw(8, seed)).or_insert(0.0) += 1.0);
    assert!(tally.keys().eq(&all_by_filtering(8)));
    let chi_squared: f64 =
        tally.values().map(|seen| (seen - 1000.0) * (seen - 1000.0) / 1000.0).sum();
    assert!(chi_squared < 34.5, "with 13 degrees of freedom, once in a thousand: {chi_squared}");
}

#[test]
fn some_lengths_are_refused() {
    assert_eq!(Brackets::new(7), Err(LengthError::Odd(7)));
    assert_eq!(Brackets::new(1_000_002), Err(LengthError::TooLong(1_000_002)));
}
