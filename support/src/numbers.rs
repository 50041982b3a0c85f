//! Numbers as Life's flags and text fields take them.

use anyhow::{Context, Result, ensure};
use hravo_life::{Generation, MAX_COORD, MAX_GENERATION, Point};

/// `1000`, `1_000`, `1e9`, `2.5e6` or `2^40`.
pub fn parse_count(text: &str) -> Result<Generation> {
    let text = text.replace(['_', ' '], "");
    let (factor, base, exponent) = match (text.split_once('^'), text.split_once(['e', 'E'])) {
        (Some((base, exponent)), _) => ("1", base, exponent),
        (_, Some((factor, exponent))) => (factor, "10", exponent),
        _ => (text.as_str(), "1", "0"),
    };
    let (whole, fraction) = factor.split_once('.').unwrap_or((factor, ""));
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let factor = format!("{whole}{fraction}");
    let whole_number =
        exponent.parse::<usize>().map_or(true, |exponent| exponent >= fraction.len());
    ensure!(
        [&factor, base, exponent].into_iter().all(is_number) && whole_number,
        "write a whole number of 0 or more, such as 1000, 1e9 or 2^40"
    );
    let value = || {
        let power = base
            .parse::<u128>()
            .ok()?
            .checked_pow(exponent.parse::<u32>().ok()? - fraction.len() as u32)?;
        factor.parse::<u128>().ok()?.checked_mul(power).filter(|&value| value <= MAX_GENERATION)
    };
    value().context("the limit is 2^120")
}

/// As [`parse_count`], but not 0.
pub fn parse_positive_count(text: &str) -> Result<Generation> {
    Some(parse_count(text)?).filter(|&count| count > 0).context("it must be at least 1")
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

/// `WxH`, or one number for a square.
pub fn parse_size(text: &str) -> Result<(u32, u32)> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |text: &str| {
        Some(
            u32::try_from(text.trim().parse::<u128>().ok().filter(|&side| side > 0)?)
                .unwrap_or(u32::MAX),
        )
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

#[cfg(test)]
mod tests {
    use super::*;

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
