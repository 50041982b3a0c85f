//! A growing hash table with open addressing that is asked many keys at a time.

use super::pages::{HUGE_PAGE, Pages, prefetch};
use bytemuck::{Pod, Zeroable};
use fearless_simd::{Level, Simd, dispatch, prelude::*, u64x4};
use std::{hint::select_unpredictable, mem};

/// So many bits of each part of a key count, which lets an entry fit in 16 bytes.
pub(super) const PART_BITS: u32 = 25;
pub(super) const PART_MASK: u32 = (1 << PART_BITS) - 1;
/// A value has three bits more than a part. It is 0 until it is set.
const VALUE_BITS: u32 = PART_BITS + 3;

/// Four nodes, or the digest of a leaf.
pub(super) type Key = [u32; 4];

/// How many keys' buckets are fetched together. They fit in the nearest cache.
const BURST: usize = 128;
/// Buckets are at most three quarters full, so that few overflow into the next.
const KEYS_PER_BUCKET: usize = 3;

/// One cache line with four places, which fill from the front. Each has a key in its `low` word
/// and at the top of its `high` one, with the value below. A place with no value is free.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Bucket {
    low: [u64; 4],
    high: [u64; 4],
}

/// What one place holds.
#[derive(Clone, Copy)]
struct Entry {
    low: u64,
    high: u64,
}

pub(super) struct Table {
    vectors: Level,
    buckets: Pages<Bucket>,
    length: usize,
    /// How many keys it takes before it grows.
    capacity: usize,
}

impl Table {
    pub fn new(vectors: Level) -> Self {
        Self { vectors, buckets: Pages::default(), length: 0, capacity: 0 }
    }

    /// Leaves it empty.
    pub fn take(&mut self) -> Self {
        mem::replace(self, Self::new(self.vectors))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.buckets)
    }

    /// The bytes that it would allocate to take `more` keys.
    #[inline]
    pub fn growth(&self, more: usize) -> usize {
        if self.length + more <= self.capacity {
            return 0;
        }
        let needed = (self.length + more).div_ceil(KEYS_PER_BUCKET) * size_of::<Bucket>();
        match self.bytes() {
            ..HUGE_PAGE => needed.next_power_of_two().max(512),
            bytes => needed.max(bytes + bytes / 2).next_multiple_of(HUGE_PAGE),
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = (Key, u32)> {
        let entries = self.buckets.iter().flat_map(Bucket::entries);
        entries.filter(|entry| entry.value() != 0).map(|entry| (entry.key(), entry.value()))
    }

    pub fn extend(&mut self, mut entries: impl Iterator<Item = (Key, u32)>) {
        loop {
            let (keys, values): (Vec<_>, Vec<_>) = entries.by_ref().take(256).unzip();
            if keys.is_empty() {
                break;
            }
            self.update(&keys, |position, _| values[position]);
        }
    }

    /// Sets the value of each key in turn, given its position in `keys` and its value so far.
    #[inline(always)]
    pub fn update(&mut self, keys: &[Key], value: impl FnMut(usize, u32) -> u32) {
        if let bytes @ 1.. = self.growth(keys.len()) {
            self.grow(bytes);
        }
        self.update_in_place(keys, value);
    }

    /// The same for keys that it has, or has room for. No branch depends on whether a key is
    /// there, as none could foresee that.
    #[inline(always)]
    pub fn update_in_place(&mut self, keys: &[Key], mut value: impl FnMut(usize, u32) -> u32) {
        let buckets = &mut *self.buckets;
        self.length += dispatch!(self.vectors, simd => {
            let mut added = 0;
            for (first, keys) in (0..).step_by(BURST).zip(keys.chunks(BURST)) {
                added += update_burst(simd, buckets, keys, &mut value, first);
            }
            added
        });
    }

    /// Keys keep their order, so both tables are gone through from one end to the other.
    #[inline(never)]
    fn grow(&mut self, bytes: usize) {
        let old = mem::replace(&mut self.buckets, Pages::zeroed(bytes / size_of::<Bucket>()));
        let buckets = &mut *self.buckets;
        let (mut used, mut entries) =
            (vec![0u8; buckets.len()], [Entry { low: 0, high: 0 }; BURST]);
        for chunk in old.chunks(BURST / 4) {
            let mut count = 0;
            for entry in chunk.iter().flat_map(Bucket::entries) {
                entries[count] = entry;
                count += usize::from(entry.value() != 0);
            }
            for entry in &entries[..count] {
                let mut at = entry.home(buckets.len()) as usize;
                while used[at] == 4 {
                    at = after(at, buckets.len());
                }
                let place = usize::from(used[at]);
                (buckets[at].low[place], buckets[at].high[place]) = (entry.low, entry.high);
                used[at] += 1;
            }
        }
        self.capacity = buckets.len() * KEYS_PER_BUCKET;
    }
}

/// Returns how many of the keys, which start at position `first`, were added.
#[inline(always)]
fn update_burst<S: Simd>(
    simd: S,
    buckets: &mut [Bucket],
    keys: &[Key],
    value: &mut impl FnMut(usize, u32) -> u32,
    first: usize,
) -> usize {
    let (mut lows, mut highs, mut homes) = ([0; BURST], [0; BURST], [0; BURST]);
    for (at, key) in keys.iter().enumerate().take(BURST) {
        let entry = Entry::new(key);
        (lows[at], highs[at], homes[at]) = (entry.low, entry.high, entry.home(buckets.len()));
    }
    let homes = &homes[..keys.len()];
    // Only a loop this short keeps many misses under way at once.
    for &home in homes {
        prefetch(buckets, home as usize);
    }
    for &home in homes {
        let is_full = buckets[home as usize].high[3] != 0;
        prefetch(buckets, home as usize + usize::from(is_full));
    }
    let (mut added, mut nowhere) = (0, Bucket::zeroed());
    for (position, &home) in homes.iter().enumerate() {
        let (low, high, mut at) = (lows[position], highs[position], home as usize);
        let place = loop {
            let lows = u64x4::load_array_ref(simd, &buckets[at].low);
            let highs = u64x4::load_array_ref(simd, &buckets[at].high);
            let same = ((lows ^ low) | (highs ^ high) >> VALUE_BITS).simd_eq(0);
            let places = (same | (highs << (64 - VALUE_BITS)).simd_eq(0)).to_bitmask();
            if places != 0 {
                break places.trailing_zeros() as usize % 4;
            }
            at = after(at, buckets.len());
        };
        let old = Entry { low, high: buckets[at].high[place] }.value();
        let new = value(first + position, old);
        // A line that is left alone need not be written back, and is quicker to read again.
        let bucket = select_unpredictable(new == old, &mut nowhere, &mut buckets[at]);
        (bucket.low[place], bucket.high[place]) = (low, high | u64::from(new));
        added += usize::from((old == 0) & (new != 0));
    }
    added
}

#[inline(always)]
fn after(at: usize, buckets: usize) -> usize {
    if at + 1 == buckets { 0 } else { at + 1 }
}

impl Bucket {
    #[inline(always)]
    fn entries(&self) -> [Entry; 4] {
        [0, 1, 2, 3].map(|place| Entry { low: self.low[place], high: self.high[place] })
    }
}

impl Entry {
    /// The third part is split between the two words.
    const SPLIT: u32 = 64 - 2 * PART_BITS;

    #[inline(always)]
    fn new(key: &Key) -> Self {
        let [a, b, c, d] = key.map(u64::from);
        let rest = c >> Self::SPLIT | d << (PART_BITS - Self::SPLIT);
        Self { low: a | b << PART_BITS | c << (2 * PART_BITS), high: rest << VALUE_BITS }
    }

    fn key(self) -> Key {
        let bits = u128::from(self.low) | u128::from(self.high >> VALUE_BITS) << 64;
        [0, 1, 2, 3].map(|part| (bits >> (part * PART_BITS)) as u32 & PART_MASK)
    }

    #[inline(always)]
    fn value(self) -> u32 {
        self.high as u32 & ((1 << VALUE_BITS) - 1)
    }

    #[inline(always)]
    fn home(self, buckets: usize) -> u32 {
        let hash =
            self.low.wrapping_add((self.high >> VALUE_BITS).wrapping_mul(0xD1B5_4A32_D192_ED03));
        let hash = (hash ^ hash >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (((hash >> 32) * u64::from(buckets as u32)) >> 32) as u32
    }
}
