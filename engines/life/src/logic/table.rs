//! Any rule at all, looked up in its table by byte shuffles, for one cell of each byte at a time.
//!
//! Two rows are stepped together. Their six cells pick a byte from each one's table, and the three
//! cells of the row beyond pick a bit of that byte.

use super::{Lanes, Logic, Row, Vector, gate, unrolled};
use crate::Rule;
use fearless_simd::{ExtractToken, Simd, prelude::*, u8x16};
use std::array;

type Lookup = [u8; 64];

/// For even and for odd generations, the tables of the upper and of the lower row. In an index, the
/// upper row's three cells are the low bits, and each row's west cell comes first.
#[derive(Clone, Copy)]
pub(super) struct Table([[Lookup; 2]; 2]);

/// The bit that three cells pick, whatever stands above them in the index.
const SINGLE_BITS: [[u8; 8]; 8] = [[1, 2, 4, 8, 16, 32, 64, 128]; 8];

impl Table {
    pub fn new(rules: [Rule; 2]) -> Self {
        let west_highest = |cells: usize| usize::from((cells as u8).reverse_bits() >> 5);
        Self(rules.map(|rule| {
            [0, 1].map(|own| {
                array::from_fn(|index| {
                    let bit = |beyond: usize| {
                        let rows = [beyond, index & 7, index >> 3, beyond].map(west_highest);
                        let cells = rows[own] << 6 | rows[own + 1] << 3 | rows[own + 2];
                        u8::from(rule.next(cells)) << beyond
                    };
                    (0..8).map(bit).sum()
                })
            })
        }))
    }
}

/// In each byte, from bit `place` on: the cell at bit `cell` with its west and east neighbours.
/// The other bits are arbitrary.
#[inline(always)]
fn triple<S: Simd>(row: &Row<S>, cell: usize, place: usize) -> Lanes<S> {
    // The row's three parts are the same cells, each one place further on.
    let part = cell.saturating_sub(place).min(2);
    row[part] << place.saturating_sub(cell) as u32 >> cell.saturating_sub(place + 2) as u32
}

/// The entries that the low `BITS` bits of each byte pick, where that is 3 or 6.
#[inline(always)]
fn look_up<S: Simd, const BITS: u32>(table: &Lookup, index: Lanes<S>) -> S::u8s {
    let (simd, index) = (index.token(), index.to_bytes());
    if const { S::u8s::LEN == 64 } {
        S::u8s::from_slice(simd, table).swizzle_dyn(index & 63)
    } else if const { BITS <= 4 } {
        look_up_quarter::<S>(table, 0, index)
    } else {
        let (odd, late) = (has_bit::<S>(index, 4), has_bit::<S>(index, 5));
        let mut halves = [index; 2];
        unrolled!(for HALF in [0, 1] {
            let first = look_up_quarter::<S>(table, 2 * HALF, index);
            halves[HALF] = odd.select(look_up_quarter::<S>(table, 2 * HALF + 1, index), first);
        });
        late.select(halves[1], halves[0])
    }
}

/// Narrower vectors shuffle 16 bytes at a time.
#[inline(always)]
fn look_up_quarter<S: Simd>(table: &Lookup, quarter: usize, index: S::u8s) -> S::u8s {
    let entries = u8x16::load_array_ref(index.token(), &table.as_chunks().0[quarter]);
    S::u8s::block_splat(entries).swizzle_dyn_within_blocks(index & 15)
}

/// By way of the sign, which is all that a choice between bytes looks at.
#[inline(always)]
fn has_bit<S: Simd>(bytes: S::u8s, bit: u32) -> S::mask8s {
    (bytes.bitcast::<Lanes<S>>() << (7 - bit)).bitcast::<S::i8s>().simd_lt(0)
}

impl Logic for Table {
    #[cfg(target_arch = "x86_64")]
    const SHUFFLES: bool = true;

    #[inline(always)]
    fn row<S: Simd, V: Vector<S>>(&self, west: V, centre: V, east: V) -> [V; 3] {
        [west, centre, east]
    }

    #[inline(always)]
    fn next<S: Simd>(&self, rows: [Row<S>; 4], odd: bool) -> [Lanes<S>; 2] {
        let tables = &self.0[usize::from(odd)];
        if const { Lanes::<S>::LEN == 8 } {
            step_pair::<S>(tables, &rows)
        } else {
            call_step_pair::<S>(tables, &rows)
        }
    }
}

/// On narrow vectors the work is too long to be copied to every place that needs it.
#[inline(never)]
fn call_step_pair<S: Simd>(tables: &[Lookup; 2], rows: &[Row<S>; 4]) -> [Lanes<S>; 2] {
    rows[0][0].token().vectorize(
        #[inline(always)]
        || step_pair::<S>(tables, rows),
    )
}

#[inline(always)]
fn step_pair<S: Simd>(
    tables: &[Lookup; 2],
    [above, upper, lower, below]: &[Row<S>; 4],
) -> [Lanes<S>; 2] {
    let simd = above[0].token();
    let low_bits = Lanes::<S>::splat(simd, u64::from_ne_bytes([7; 8]));
    let mut next = [S::u8s::splat(simd, 0); 2];
    unrolled!(for CELL in [0, 1, 2, 3, 4, 5, 6, 7] {
        let (low, high) = (triple::<S>(upper, CELL, 0), triple::<S>(lower, CELL, 3));
        let index = gate!(low_bits, low, high => low_bits & low | !low_bits & high);
        unrolled!(for AT in [0, 1] {
            let beyond = triple::<S>([above, below][AT], CELL, 0);
            let bit = look_up::<S, 3>(bytemuck::cast_ref(&SINGLE_BITS), beyond);
            let alive = (look_up::<S, 6>(&tables[AT], index) & bit).simd_ne(0);
            next[AT] = alive.select(next[AT] + (1 << CELL), next[AT]);
        });
    });
    [next[0].bitcast(), next[1].bitcast()]
}
