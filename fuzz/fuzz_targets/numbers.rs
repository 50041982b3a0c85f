//! The operands of add and mul, and the numbers that flags take.

#![no_main]

// Taken by its path, so that the rest of `hravo-support` need not be built for it.
#[path = "../../support/src/numbers.rs"]
#[expect(dead_code, reason = "the other readers only narrow these")]
mod numbers;

use dashu_int::{IBig, UBig, ops::BitTest};
use hravo_decimal::{Fault, Integer};
use hravo_fuzz::text_at;
use hravo_life::{MAX_COORD, MAX_GENERATION};
use numbers::{parse_amount, parse_bytes, parse_count, parse_density, parse_point, parse_size};

libfuzzer_sys::fuzz_target!(|text: &str| {
    check_operands(text);
    check_flags(text);
});

fn check_operands(text: &str) {
    let value = |number: &Integer| number.to_string().parse::<IBig>().unwrap();
    let (one, two) = (Integer::read(text), Integer::read_pair(text));
    if let Ok(number) = &one {
        let digits = text.replace(|c: char| !c.is_ascii_digit(), "").parse::<IBig>().unwrap();
        assert_eq!(value(number), if text.contains(['-', '−', '–']) { -digits } else { digits });
        assert_eq!(Integer::read(&number.to_string()).as_ref(), Ok(number));
    }
    if let Ok([a, b]) = &two {
        assert_eq!((a + b).to_string(), (value(a) + value(b)).to_string());
        assert_eq!((a * b).to_string(), (value(a) * value(b)).to_string());
    }
    for error in one.err().into_iter().chain(two.err()) {
        let rest = text_at(text, error.line, error.column);
        if let Fault::NotADigit(found) | Fault::AmbiguousMark(found) = error.fault {
            assert!(rest.starts_with(found));
        }
    }
}

fn check_flags(text: &str) {
    // Where a power is cut short changes nothing below that point.
    let amount = parse_amount(text, 2000).ok();
    let small = |amount: Option<UBig>| amount.map(|it| (it.bit_len() <= 200).then_some(it));
    assert_eq!(small(parse_amount(text, 200).ok()), small(amount.clone()));
    if let Ok(plain) = text.parse::<u128>() {
        assert_eq!(amount, Some(plain.into()));
    }
    let count = amount.filter(|amount| *amount <= MAX_GENERATION.into());
    assert_eq!(parse_count(text).ok().map(UBig::from), count);

    if let Ok(size @ (width, height)) = parse_size(text) {
        assert_eq!(parse_size(&format!("{width}x{height}")).unwrap(), size);
    }
    if let Ok(point) = parse_point(text) {
        assert!(point.x.abs().max(point.y.abs()) <= MAX_COORD);
        assert_eq!(parse_point(&format!("{},{}", point.x, point.y)).unwrap(), point);
    }
    if let Ok(density) = parse_density(text) {
        assert!((0.0..=1.0).contains(&density));
    }
    if let Ok(bytes) = parse_bytes(text) {
        assert!(bytes >= 1 << 20);
    }
}
