//! Sums and products against an independent big-integer crate, and reading by example.

use dashu_int::IBig;
use hravo_decimal::{Fault, Integer, MAX_DIGITS, ReadError};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::ops::Range;

/// A signed number: random digits, or those that make the longest carries or the largest limbs.
fn number(lengths: Range<usize>) -> impl Strategy<Value = String> {
    let patterns = select(&["", "", "", "9", "0", "5", "4999", "49999", "499999", "50000"]);
    (select(&["", "-"]), 0..10u8, patterns, lengths, any::<u64>()).prop_map(
        |(sign, first, pattern, length, seed)| {
            let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
            let noise = std::iter::repeat_with(|| char::from(random.random_range(b'0'..=b'9')));
            let rest: String = pattern.chars().cycle().chain(noise).take(length - 1).collect();
            format!("{sign}{first}{rest}")
        },
    )
}

fn check(a: &str, b: &str) {
    let [x, y] = [a, b].map(|text| Integer::read(text).unwrap());
    let [p, q] = [a, b].map(|text| text.parse::<IBig>().unwrap());
    assert!((&x + &y).to_string() == (&p + &q).to_string(), "the sums differ");
    assert!((&x * &y).to_string() == (&p * &q).to_string(), "the products differ");
}

fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 100,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn short_numbers(a in number(1..50), b in number(1..50)) {
        check(&a, &b);
    }

    #[test]
    fn nearly_opposite_numbers(shared in "[0-9]{1,40}", a in "[0-9]{3}", b in "[0-9]{3}") {
        check(&format!("{shared}{a}"), &format!("-{shared}{b}"));
    }

    #[test]
    fn any_text_is_read_or_refused(text in "[-+−0-9 \u{a0}\\\\,ž\t\r\n]{0,12}") {
        if let Ok(pair) = Integer::read_pair(&text) {
            let nonzero = |text: &str| text.replace(|c| !('1'..='9').contains(&c), "");
            prop_assert_eq!(nonzero(&format!("{}{}", pair[0], pair[1])), nonzero(&text));
        }
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn where_long_multiplication_ends(a in number(4090..4104), b in number(4090..8001)) {
        check(&a, &b);
    }

    #[test]
    fn where_the_limbs_shrink(a in number(4100..16_000), b in number(4100..16_000)) {
        check(&a, &b);
    }
}

proptest! {
    #![proptest_config(cases(4))]

    #[test]
    fn a_long_factor_in_pieces(
        a in prop_oneof![number(1..20), number(1790..5000)],
        b in number(131_073..140_000),
    ) {
        check(&a, &b);
    }
}

#[test]
fn a_long_run_of_nines_times_any_number_is_a_shift_and_a_difference() {
    for (nines, other) in [(900_000, "4999".repeat(200_000)), (1_500_000, "87".repeat(20))] {
        let texts = ["9".repeat(nines), other.clone() + &"0".repeat(nines), format!("-{other}")];
        let [nines, shifted, negated] = texts.each_ref().map(|text| Integer::read(text).unwrap());
        assert!(&nines * &Integer::read(&other).unwrap() == &shifted + &negated);
    }
}

#[test]
fn numbers_are_read_as_people_write_them() {
    for (text, expected) in [
        ("+7\n007", ["7", "7"]),
        ("−5\r\n-0\r\n", ["-5", "0"]),
        ("\n 1 000 000 \r\r12\u{a0}345\u{202f}678\n\n", ["1000000", "12345678"]),
        ("–5\r\n\u{feff}3\r\n", ["-5", "3"]),
        ("123 456\n", ["123", "456"]),
        ("1 000\t-2 000", ["1000", "-2000"]),
        ("1\u{a0}000  5", ["1000", "5"]),
        ("-12\\\n34\\ \r\n56\n7\\\r8", ["-123456", "78"]),
    ] {
        assert_eq!(Integer::read_pair(text).unwrap().map(|n| n.to_string()), expected, "{text:?}");
    }
}

#[test]
fn errors_name_the_place_and_the_cause() {
    for (text, line, column, fault) in [
        ("1,000", 1, 2, Fault::AmbiguousMark(',')),
        ("5\r\n−1.000", 2, 3, Fault::AmbiguousMark('.')),
        ("12\\\n3a\n4", 2, 2, Fault::NotADigit('a')),
        ("--1\n2", 1, 2, Fault::NotADigit('-')),
        ("-\n2", 1, 1, Fault::LoneSign),
        ("12 + 13", 1, 4, Fault::LoneSign),
        ("1\n2\\\n", 2, 3, Fault::MissingDigit),
        ("1\\\n\n2\n3", 1, 3, Fault::MissingDigit),
        ("1 00\n2", 1, 2, Fault::UnevenGroups),
        ("1000 000\n2", 1, 5, Fault::UnevenGroups),
        ("12 345 678", 1, 8, Fault::CrowdedLine),
        ("1\n2\n3", 3, 1, Fault::ExtraNumber),
        ("15\n", 1, 3, Fault::MissingNumber),
        ("", 1, 1, Fault::MissingNumber),
    ] {
        assert_eq!(Integer::read_pair(text), Err(ReadError { line, column, fault }), "{text:?}");
    }
}

#[test]
fn the_length_has_a_limit() {
    let digits = "7".repeat(MAX_DIGITS + 1);
    assert!(Integer::read(&digits[1..]).is_ok());
    assert_eq!(Integer::read(&digits).err().map(|error| error.fault), Some(Fault::TooLong));
}
