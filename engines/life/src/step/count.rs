//! Counting births and deaths on vectors.

use crate::logic::Bits;
use fearless_simd::{Simd, prelude::*};

pub(super) struct Count<S: Simd> {
    births: Bits<S>,
    deaths: Bits<S>,
}

impl<S: Simd> Count<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self { births: Bits::splat(simd, 0), deaths: Bits::splat(simd, 0) }
    }

    /// Counts what became of the cells that `mask` has.
    #[inline(always)]
    pub fn add(&mut self, old: Bits<S>, new: Bits<S>, mask: Bits<S>) {
        self.births += (new & !old & mask).count_ones();
        self.deaths += (old & !new & mask).count_ones();
    }

    /// The births and the deaths.
    #[inline(always)]
    pub fn totals(&self) -> [u64; 2] {
        [self.births.reduce_sum(), self.deaths.reduce_sum()]
    }
}
