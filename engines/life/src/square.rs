//! A square of 64 by 64 cells in eight vectors. Row `y` is in lane `y / 8` of vector `y % 8`, so
//! the rows above and below are whole vectors.

use crate::logic::{Bits, Lanes, Logic, Row, Vector, Words, starts_register, unrolled};
use fearless_simd::{ExtractToken, Simd, prelude::*, u8x64};

/// One generation, after which one more ring of cells at the rim is wrong.
#[inline(always)]
pub(crate) fn step<S: Simd>(logic: &impl Logic, cells: [Bits<S>; 8], odd: bool) -> [Bits<S>; 8] {
    let simd = cells[0].token();
    // Only the first and the last vector have neighbours in other lanes.
    let (first, last) = (digest(logic, cells[0]), digest(logic, cells[7]));
    let (mut above, mut below) = (last, first);
    for (above, below) in above.iter_mut().zip(&mut below) {
        (*above, *below) = (above.rotate_elements_right::<1>(), below.rotate_elements_left::<1>());
    }
    let mut next = [Words::default(); 8];
    unrolled!(for LANE in [0, 2, 4, 6] {
        if const { starts_register::<S>(LANE) } {
            let mut rows = [part(above, LANE); 4];
            rows[3] = part(first, LANE);
            unrolled!(for AT in [0, 2, 4, 6] {
                (rows[0], rows[1]) = (rows[2], rows[3]);
                if const { AT < 6 } {
                    rows[2] = digest(logic, lanes(cells[AT + 1], LANE));
                    rows[3] = digest(logic, lanes(cells[(AT + 2) % 8], LANE));
                } else {
                    (rows[2], rows[3]) = (part(last, LANE), part(below, LANE));
                }
                let [upper, lower] = logic.next::<S>(rows, odd);
                next[AT].set_lanes::<S>(LANE, upper);
                next[AT + 1].set_lanes::<S>(LANE, lower);
            });
        }
    });
    let mut cells = cells;
    for (row, next) in cells.iter_mut().zip(&next) {
        *row = next.load(simd);
    }
    cells
}

#[inline(always)]
fn digest<S: Simd, V: Vector<S>>(logic: &impl Logic, centre: V) -> [V; 3] {
    logic.row(centre << 1, centre, centre >> 1)
}

#[inline(always)]
fn lanes<S: Simd>(bits: Bits<S>, lane: usize) -> Lanes<S> {
    Words::from(bits).lanes(bits.token(), lane)
}

#[inline(always)]
fn part<S: Simd>([a, b, c]: [Bits<S>; 3], lane: usize) -> Row<S> {
    [lanes(a, lane), lanes(b, lane), lanes(c, lane)]
}

/// One bit for each byte that is not zero: for a square, its patches of 8 by 8 cells, row by row.
#[inline(always)]
pub(crate) fn occupied<S: Simd>(bits: Bits<S>) -> u64 {
    bits.bitcast::<u8x64<S>>().simd_ne(0).to_bitmask()
}
