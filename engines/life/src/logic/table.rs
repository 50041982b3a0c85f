//! Any rule at all, looked up in its table, which fits one vector.
//!
//! This beats a large circuit only where a single instruction shuffles 64 bytes.

use super::{Bits, Logic, Row, gate};
use crate::Rule;
use fearless_simd::{ExtractToken, Simd, prelude::*, u8x64};
use std::array;

/// For even and for odd generations: the byte for the rows above and below holds a bit for each
/// state of the cell's own row. A row's three cells are an index with the west one highest.
#[derive(Clone, Copy)]
pub(super) struct Table([[u8; 64]; 2]);

impl Table {
    pub fn new(rules: [Rule; 2]) -> Self {
        Self(rules.map(|rule| {
            array::from_fn(|index| {
                let (above, below) = (index & 7, index >> 3);
                (0..8).map(|own| u8::from(rule.next(above << 6 | own << 3 | below)) << own).sum()
            })
        }))
    }
}

/// `yes` where `mask` is set, and `no` elsewhere.
#[inline(always)]
fn blend<S: Simd>(mask: u8, yes: Bits<S>, no: Bits<S>) -> Bits<S> {
    let mask = Bits::splat(yes.token(), u64::from_ne_bytes([mask; 8]));
    gate!(mask, yes, no => mask & yes | !mask & no)
}

/// Entry `n` has the row's three cells for bit `n` of each byte in that byte's low half, and those
/// for bit `n + 4` in its high half. The top bit of a half is arbitrary.
#[inline(always)]
fn triples<S: Simd>([west, centre, east]: Row<S>) -> [Bits<S>; 4] {
    let (even, odd) = (blend(0x55, east, centre << 1), blend(0x55, east >> 1, centre));
    [
        blend(0x33, even, west << 2),
        blend(0x33, odd, west << 1),
        blend(0x33, even >> 2, west),
        blend(0x33, odd >> 2, west >> 1),
    ]
}

impl Logic for Table {
    #[inline(always)]
    fn row<S: Simd>(&self, west: Bits<S>, centre: Bits<S>, east: Bits<S>) -> Row<S> {
        [west, centre, east]
    }

    #[inline(always)]
    fn next<S: Simd, const N: usize>(&mut self, rows: &[Row<S>], odd: bool) -> [Bits<S>; N] {
        let simd = rows[0][0].token();
        let table = u8x64::load_array_ref(simd, &self.0[usize::from(odd)]);
        let single_bits =
            u8x64::load_array(simd, bytemuck::cast([[1u8, 2, 4, 8, 16, 32, 64, 128]; 8]));
        let (mut upper, mut middle) = (triples(rows[0]), triples(rows[1]));
        let mut next = [rows[0][0]; N];
        for (next, &row) in next.iter_mut().zip(&rows[2..N + 2]) {
            let (lower, mut cells) = (triples(row), u8x64::splat(simd, 0));
            for (bit, &own) in middle.iter().enumerate() {
                let (above, below) = (upper[bit], lower[bit]);
                let low = (blend(7, above, below << 3), own, 1 << bit);
                let high = (blend(7, above >> 4, below >> 1), own >> 4, 16 << bit);
                for (around, own, place) in [low, high] {
                    let states = table.swizzle_dyn(around.to_bytes() & 63);
                    let alive = (states & single_bits.swizzle_dyn(own.to_bytes() & 63)).simd_ne(0);
                    cells = alive.select(cells + place, cells);
                }
            }
            (*next, upper, middle) = (cells.bitcast(), middle, lower);
        }
        next
    }
}
