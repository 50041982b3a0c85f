//! Numbers as flags and text fields take them.

use anyhow::{Context, Result, ensure};
use dashu_int::{UBig, ops::BitTest};
use hravo_life::{Generation, MAX_COORD, MAX_GENERATION, Point};
use std::{fmt::Display, ops::RangeInclusive};

/// A whole number of any size: `1000`, `1_000`, `1e9`, `2.5e6` or `2^40`.
///
/// So that a short text cannot ask for endless work, a power stops growing once it is past
/// 2^`bits`.
pub fn parse_amount(text: &str, bits: usize) -> Result<UBig> {
    let text = text.strip_prefix('+').unwrap_or(text).replace(['_', ' '], "");
    let (factor, base, exponent) = match (text.split_once('^'), text.split_once(['e', 'E'])) {
        (Some((base, exponent)), _) => ("1", base, exponent),
        (_, Some((factor, exponent))) => (factor, "10", exponent),
        _ => (text.as_str(), "1", "0"),
    };
    let (whole, fraction) = factor.split_once('.').unwrap_or((factor, ""));
    let number = |part: &str| {
        part.bytes().all(|byte| byte.is_ascii_digit()).then(|| part.parse::<UBig>().ok())?
    };
    let value = || {
        let (factor, base) = (number(&format!("{whole}{fraction}"))?, number(base)?);
        let exponent = usize::try_from(number(exponent)?).unwrap_or(usize::MAX);
        let enough = bits / base.bit_len().saturating_sub(1).max(1) + 1;
        Some(factor * base.pow(exponent.checked_sub(fraction.len())?.min(enough)))
    };
    value().context("write a whole number of 0 or more, such as 1000, 1e9 or 2^40")
}

/// A reader of a number in `range`, written as for [`parse_amount`].
pub fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T> + Clone
where
    T: TryFrom<UBig> + PartialOrd + Display + Clone,
{
    move |text| {
        let number = parse_amount(text, u128::BITS as usize).ok();
        let number = number.and_then(|number| T::try_from(number).ok());
        number.filter(|number| range.contains(number)).with_context(|| {
            format!("write a whole number from {} to {}", range.start(), range.end())
        })
    }
}

/// A number of generations, written as for [`parse_amount`].
pub fn parse_count(text: &str) -> Result<Generation> {
    let count = Generation::try_from(parse_amount(text, Generation::BITS as usize)?).ok();
    count.filter(|&count| count <= MAX_GENERATION).context("the limit is 2^120")
}

/// As [`parse_count`], but not 0.
pub fn parse_positive_count(text: &str) -> Result<Generation> {
    Some(parse_count(text)?).filter(|&count| count > 0).context("write a whole number of 1 or more")
}

/// `X,Y`.
pub fn parse_point(text: &str) -> Result<Point> {
    let number = |text: &str| text.trim().parse::<i128>().ok();
    let point = text.split_once(',').and_then(|(x, y)| Some(Point::new(number(x)?, number(y)?)));
    let point = point.context("write a column and a row, such as 3,5")?;
    let reach = -MAX_COORD..=MAX_COORD;
    ensure!(
        reach.contains(&point.x) && reach.contains(&point.y),
        "a cell must lie within 2^122 of the origin"
    );
    Ok(point)
}

/// `WxH`, or one number for a square. A side past `u32` becomes its largest, which no board has.
pub fn parse_size(text: &str) -> Result<(u32, u32)> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |text: &str| {
        let side = parse_amount(text, u32::BITS as usize).ok().filter(|side| !side.is_zero())?;
        Some(side.try_into().unwrap_or(u32::MAX))
    };
    side(width).zip(side(height)).context("write a width and a height of 1 or more, such as 80x25")
}

/// `0.3` or `30%`.
pub fn parse_density(text: &str) -> Result<f64> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |number| (number, 100.0));
    let density = number.trim().replace(',', ".").parse::<f64>().ok().map(|number| number / whole);
    density
        .filter(|density| (0.0..=1.0).contains(density))
        .context("write a share from 0 to 1, or a percentage such as 30%")
}

/// `512M`, `1.5GiB` or a number of bytes. Units count in 1024s.
pub fn parse_bytes(text: &str) -> Result<u64> {
    let text = text.to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.trim_end_matches('B').trim_end_matches('I');
    let power = ["", "K", "M", "G", "T"].iter().position(|&known| known == unit);
    let bytes = number
        .trim()
        .parse::<f64>()
        .ok()
        .zip(power)
        .map(|(number, power)| number * 1024f64.powi(power as i32));
    bytes
        .filter(|&bytes| bytes >= 1048576.0)
        .map(|bytes| bytes as u64)
        .context("write a size of at least 1M, such as 512M or 8G")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_huge_power_is_cut_short_but_stays_past_the_bits() {
        assert_eq!(parse_amount("3^600", 1000).unwrap(), UBig::from(3u8).pow(600));
        for text in ["2^99999999999999999999", "0.001e99999999999", "255^9999999999"] {
            assert!((1001..3000).contains(&parse_amount(text, 1000).unwrap().bit_len()), "{text}");
        }
        assert_eq!(parse_amount("1^99999999999999999999", 1000).unwrap(), UBig::ONE);
    }

    #[test]
    fn counts() {
        for (text, value) in [
            ("0", 0),
            ("1_000", 1000),
            ("1e9", 1_000_000_000),
            ("2.5e3", 2500),
            ("2^120", 1 << 120),
        ] {
            assert_eq!(parse_count(text).unwrap(), value);
        }
        for text in
            ["", "-1", "1.5", "1.000", "1,000", "2^121", "1e99999999999", "1.25e1", "e3", "2^"]
        {
            assert!(parse_count(text).is_err(), "{text}");
        }
    }
}
