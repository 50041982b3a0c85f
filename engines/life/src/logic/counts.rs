//! Rules that only count neighbours: add up the nine cells, then look the total up.

use super::{Lanes, Logic, Row, Vector, gate};
use crate::Counts;
use fearless_simd::{ExtractToken, Simd, SimdBase};

/// The low and the high bit of the sum.
#[inline(always)]
fn add<S: Simd, V: Vector<S>>(a: V, b: V, c: V) -> (V, V) {
    (gate!(a, b, c => a ^ b ^ c), gate!(a, b, c => a & b | (a ^ b) & c))
}

/// A cell, and the number of live ones among it and its neighbours: one + 2 (two + carry) + 4 four.
#[derive(Clone, Copy)]
pub(super) struct Total<S: Simd> {
    alive: Lanes<S>,
    one: Lanes<S>,
    two: Lanes<S>,
    carry: Lanes<S>,
    four: Lanes<S>,
}

impl<S: Simd> Total<S> {
    /// Without three-input gates, two totals whose first two `rows` are the same share some work.
    #[inline(always)]
    fn of(rows: [Row<S>; 3], own: Row<S>) -> Self {
        let (one, carry) = add(rows[0][0], rows[1][0], rows[2][0]);
        let (two, four) = add(rows[0][1], rows[1][1], rows[2][1]);
        Self { alive: own[2], one, two, carry, four }
    }
}

/// The last stage of a counting rule.
pub(super) trait Lookup {
    fn decide<S: Simd>(&self, total: Total<S>, odd: bool) -> Lanes<S>;
}

impl<L: Lookup> Logic for L {
    #[inline(always)]
    fn row<S: Simd, V: Vector<S>>(&self, west: V, centre: V, east: V) -> [V; 3] {
        let (low, high) = add(west, east, centre);
        [low, high, centre]
    }

    #[inline(always)]
    fn next<S: Simd>(&self, [above, upper, lower, below]: [Row<S>; 4], odd: bool) -> [Lanes<S>; 2] {
        let totals: [Total<S>; 2] =
            [Total::of([upper, lower, above], upper), Total::of([upper, lower, below], lower)];
        [self.decide(totals[0], odd), self.decide(totals[1], odd)]
    }
}

/// B3/S23 in three gates, which an exhaustive search found. With the sums, that makes nine.
pub(super) struct Life;

impl Lookup for Life {
    #[inline(always)]
    fn decide<S: Simd>(&self, total: Total<S>, _: bool) -> Lanes<S> {
        let Total { alive, one, two, carry, four } = total;
        // The total is 2, 3, 6, 7, 8 or 9.
        let upper = gate!(two, carry, four => two ^ carry | carry & four);
        // It is 3, 7 or 9, or the cell is alive and it is 4.
        let likely = gate!(one, alive, upper => (one | alive) & !(one ^ upper));
        gate!(likely, one, four => likely & !(one & four))
    }
}

/// For each pair of totals 2n and 2n + 1, the next state as the terms of a sum modulo 2:
/// constant, `one`, `alive`, and both. A term that is present has all its bits set.
type Terms = [[u64; 4]; 5];

const fn terms(counts: Counts) -> Terms {
    const fn next(counts: Counts, alive: bool, total: u32) -> u64 {
        // A live cell with total 0 and a dead one with total 9 do not occur.
        let neighbours = total.saturating_sub(alive as u32);
        if counts.next(alive, neighbours) { u64::MAX } else { 0 }
    }
    let (mut terms, mut pair) = ([[0; 4]; 5], 0);
    while pair < 5 {
        let (even, odd) = (next(counts, false, 2 * pair), next(counts, false, 2 * pair + 1));
        let (live_even, live_odd) =
            (next(counts, true, 2 * pair), next(counts, true, 2 * pair + 1));
        let both = even ^ odd ^ live_even ^ live_odd;
        terms[pair as usize] = [even, even ^ odd, even ^ live_even, both];
        pair += 1;
    }
    terms
}

#[inline(always)]
fn look_up<S: Simd, const FIXED: bool>(terms: &Terms, total: Total<S>) -> Lanes<S> {
    // Constants fold through plain operators, but not through a gate.
    macro_rules! foldable {
        ($a:ident = $first:expr, $b:ident = $second:expr, $c:ident = $third:expr => $function:expr) => {{
            let ($a, $b, $c) = ($first, $second, $third);
            if FIXED { $function } else { gate!($a, $b, $c => $function) }
        }};
    }
    let Total { alive, one, two, carry, four } = total;
    let simd = one.token();
    // No loop, which the compiler would leave rolled up, with the pairs in memory.
    macro_rules! pair {
        ($number:literal) => {{
            let [constant, by_one, by_alive, by_both] = terms[$number];
            let (constant, by_one) = (Lanes::<S>::splat(simd, constant), Lanes::<S>::splat(simd, by_one));
            let (by_alive, by_both) = (Lanes::<S>::splat(simd, by_alive), Lanes::<S>::splat(simd, by_both));
            let dead = foldable!(a = constant, b = one, c = by_one => a ^ b & c);
            let change = foldable!(a = by_alive, b = one, c = by_both => a ^ b & c);
            foldable!(a = dead, b = alive, c = change => a ^ b & c)
        }};
    }
    let pairs = [pair!(0), pair!(1), pair!(2), pair!(3), pair!(4)];
    macro_rules! choose {
        ($condition:expr, $yes:expr, $no:expr) => {
            foldable!(yes = $yes, no = $no, condition = $condition => condition & yes | !condition & no)
        };
    }
    // The pair's number is two + carry + 2 four.
    let even_pair =
        choose!(two, choose!(four, pairs[4], pairs[2]), choose!(four, pairs[2], pairs[0]));
    choose!(two ^ carry, choose!(four, pairs[3], pairs[1]), even_pair)
}

/// Counts that are known when compiling, so that most of the lookup folds away.
pub(super) struct FixedCounts<const BIRTH: u16, const SURVIVAL: u16> {}

impl<const BIRTH: u16, const SURVIVAL: u16> Lookup for FixedCounts<BIRTH, SURVIVAL> {
    #[inline(always)]
    fn decide<S: Simd>(&self, total: Total<S>, _: bool) -> Lanes<S> {
        look_up::<S, true>(&const { terms(Counts { birth: BIRTH, survival: SURVIVAL }) }, total)
    }
}

/// Any counts, for even and for odd generations.
pub(super) struct AnyCounts([Terms; 2]);

impl AnyCounts {
    pub fn new(counts: [Counts; 2]) -> Self {
        Self(counts.map(terms))
    }
}

impl Lookup for AnyCounts {
    #[inline(always)]
    fn decide<S: Simd>(&self, total: Total<S>, odd: bool) -> Lanes<S> {
        look_up::<S, false>(&self.0[usize::from(odd)], total)
    }
}
