//! Apgcodes: the names that Catagolue gives to objects, such as `xq4_153` for the glider.
//!
//! After the prefix come strips of five rows, parted by `z`. Each column of a strip is one digit
//! in base 32; `w`, `x` and `y` with a digit stand for runs of empty columns.

use super::shape::Shape;
use crate::{Cells, Coord, Point, geometry::set_bits};

const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";
const STRIP: Coord = 5;

/// The part of an apgcode after the prefix, for these cells as they lie.
pub(super) fn encode(shape: &Shape) -> String {
    let corner = shape.bounds.corner();
    let place = |point: Point| {
        let (x, y) = ((point.x - corner.x) as u32, (point.y - corner.y) as u32);
        (y / STRIP as u32, x, 1 << (y % STRIP as u32))
    };
    let mut cells: Vec<(u32, u32, usize)> = shape.points().map(place).collect();
    cells.sort_unstable();
    let (mut code, mut strip, mut column) = (String::new(), 0, 0);
    for cells in cells.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
        for _ in strip..cells[0].0 {
            code.push('z');
            column = 0;
        }
        let mut blank = (cells[0].1 - column) as usize;
        while blank > 3 {
            let run = blank.min(3 + DIGITS.len());
            code.extend(['y', DIGITS[run - 4].into()]);
            blank -= run;
        }
        code.push_str(["", "0", "w", "x"][blank]);
        code.push(DIGITS[cells.iter().map(|cell| cell.2).sum::<usize>()].into());
        (strip, column) = (cells[0].0, cells[0].1 + 1);
    }
    code
}

/// Why a text that starts like an apgcode is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ApgcodeError {
    #[error("{0:?} does not belong in an apgcode, which has digits and small letters")]
    Character(char),
    #[error("the apgcode is cut short")]
    CutShort,
    #[error("the apgcode says {stated} cells but holds {found}")]
    Population { stated: u64, found: u64 },
}

/// The cells of an apgcode, with their corner at the origin. `None` if `text` does not start like
/// one: with `xs`, `xp` or `xq`, a number and `_`.
pub fn decode_apgcode(text: &str) -> Option<Result<Cells, ApgcodeError>> {
    let (prefix, body) = text.split_once('_')?;
    let (kind, number) = prefix.split_at_checked(2)?;
    let stated = number.parse().ok().filter(|_| ["xs", "xp", "xq"].contains(&kind))?;
    Some(decode(body).and_then(|points| match points.len() as u64 {
        found if kind == "xs" && found != stated => Err(ApgcodeError::Population { stated, found }),
        _ => Ok(points.into_iter().collect()),
    }))
}

fn decode(body: &str) -> Result<Vec<Point>, ApgcodeError> {
    let mut digits = body.chars().map(|c| c.to_digit(36).ok_or(ApgcodeError::Character(c)));
    let (mut points, mut at) = (Vec::new(), Point::ORIGIN);
    while let Some(digit) = digits.next() {
        match digit? {
            column @ 0..32 => {
                points.extend(set_bits(column.into()).map(|y| at + Point::new(0, y as Coord)));
                at.x += 1;
            }
            32 => at.x += 2,
            33 => at.x += 3,
            34 => at.x += 4 + Coord::from(digits.next().ok_or(ApgcodeError::CutShort)??),
            _ => at = Point::new(0, at.y + STRIP),
        }
    }
    if body.is_empty() { Err(ApgcodeError::CutShort) } else { Ok(points) }
}
