//! A square of 64 by 64 cells in eight vectors. Row `y` is in lane `y / 8` of vector `y % 8`, so
//! the rows above and below are whole vectors.

use crate::logic::{Bits, Logic};
use fearless_simd::{Simd, prelude::*, u8x64};

/// One generation. The square's outermost cells come out wrong.
#[inline(always)]
pub(crate) fn step<S: Simd>(
    logic: &mut impl Logic,
    cells: [Bits<S>; 8],
    odd: bool,
) -> [Bits<S>; 8] {
    let mut rows = [[cells[0]; 3]; 10];
    for (row, centre) in rows[1..].iter_mut().zip(cells) {
        *row = logic.row(centre << 1, centre, centre >> 1);
    }
    (rows[0], rows[9]) = (rows[8], rows[1]);
    for part in &mut rows[0] {
        *part = part.rotate_elements_right::<1>();
    }
    for part in &mut rows[9] {
        *part = part.rotate_elements_left::<1>();
    }
    logic.next(&rows, odd)
}

/// One bit for each byte that is not zero: for a square, its patches of 8 by 8 cells, row by row.
#[inline(always)]
pub(crate) fn occupied<S: Simd>(bits: Bits<S>) -> u64 {
    bits.bitcast::<u8x64<S>>().simd_ne(0).to_bitmask()
}
