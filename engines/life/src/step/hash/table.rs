//! A growing hash table with open addressing that is asked many keys at a time.

use super::pages::{Pages, prefetch};
use bytemuck::{Pod, Zeroable};
use std::mem;

/// Four nodes, or the digest of a leaf. The key of zeros is in every table, with the value 0.
pub(super) type Key = [u32; 4];

/// How many keys ahead of the one being looked up are on their way from memory.
const AHEAD: usize = 32;

/// One cache line. Free places hold zeros, and so answer for the key of zeros.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Bucket {
    keys: [Key; 3],
    values: [u32; 3],
    used: u32,
}

#[derive(Default)]
pub(super) struct Table {
    buckets: Pages<Bucket>,
    /// How many keys it has, and how many it takes before it grows.
    length: usize,
    capacity: usize,
}

/// Buckets are at most two thirds full, so that few overflow into the next.
const KEYS_PER_BUCKET: usize = 2;

impl Table {
    pub fn bytes(&self) -> usize {
        Self::bytes_for(self.capacity)
    }

    fn bytes_for(capacity: usize) -> usize {
        capacity / KEYS_PER_BUCKET * size_of::<Bucket>()
    }

    fn capacity_for(&self, more: usize) -> Option<usize> {
        let needed = self.length + more;
        (needed > self.capacity).then(|| needed.next_power_of_two().max(16))
    }

    /// The bytes that it would allocate to take `more` keys.
    pub fn growth(&self, more: usize) -> usize {
        self.capacity_for(more).map_or(0, Self::bytes_for)
    }

    pub fn entries(&self) -> impl Iterator<Item = (Key, u32)> {
        let used =
            |bucket: &Bucket| bucket.keys.into_iter().zip(bucket.values).take(bucket.used as usize);
        self.buckets.iter().flat_map(used)
    }

    /// Sets the value of each key in turn, given its position in `keys` and its value so far.
    #[inline(always)]
    pub fn update(&mut self, keys: &[Key], mut value: impl FnMut(usize, Option<u32>) -> u32) {
        if let Some(capacity) = self.capacity_for(keys.len()) {
            self.grow(capacity);
        }
        self.update_in_place(keys, &mut value);
    }

    /// The same for keys that it has, or has room for.
    #[inline(always)]
    pub fn update_in_place(
        &mut self,
        keys: &[Key],
        mut value: impl FnMut(usize, Option<u32>) -> u32,
    ) {
        let buckets = &mut *self.buckets;
        let mut homes = [0; AHEAD];
        for (home, key) in homes.iter_mut().zip(keys) {
            *home = home_of(key, buckets.len());
            prefetch(&buckets[*home]);
        }
        for (position, key) in keys.iter().enumerate() {
            let mut at = homes[position % AHEAD];
            if let Some(later) = keys.get(position + AHEAD) {
                let home = home_of(later, buckets.len());
                prefetch(&buckets[home]);
                homes[position % AHEAD] = home;
            }
            loop {
                let bucket = &mut buckets[at];
                if let Some(found) = bucket.find(key) {
                    *found = value(position, Some(*found));
                    break;
                } else if bucket.used < 3 {
                    bucket.push(*key, value(position, None));
                    self.length += 1;
                    break;
                }
                at = (at + 1) & (buckets.len() - 1);
            }
        }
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

    /// Keys keep their order, so both tables are gone through from one end to the other.
    #[cold]
    fn grow(&mut self, capacity: usize) {
        let old = mem::replace(&mut self.buckets, Pages::zeroed(capacity / KEYS_PER_BUCKET));
        let buckets = &mut *self.buckets;
        for bucket in old.iter() {
            for (key, value) in bucket.keys.iter().zip(bucket.values).take(bucket.used as usize) {
                let mut at = home_of(key, buckets.len());
                while buckets[at].used == 3 {
                    at = (at + 1) & (buckets.len() - 1);
                }
                buckets[at].push(*key, value);
            }
        }
        self.capacity = capacity;
    }
}

impl Bucket {
    /// Compares all places at once, as no branch could foresee which one it is.
    #[inline(always)]
    fn find(&mut self, key: &Key) -> Option<&mut u32> {
        let is_at = |place: usize| u32::from(self.keys[place] == *key) << place;
        let place = (is_at(0) | is_at(1) | is_at(2) | 8).trailing_zeros();
        self.values.get_mut(place as usize)
    }

    #[inline(always)]
    fn push(&mut self, key: Key, value: u32) {
        let place = self.used as usize;
        (self.keys[place], self.values[place]) = (key, value);
        self.used += 1;
    }
}

#[inline(always)]
fn home_of(key: &Key, buckets: usize) -> usize {
    let [north, south]: [u64; 2] = bytemuck::cast(*key);
    let product =
        u128::from(north ^ 0x9E37_79B9_7F4A_7C15) * u128::from(south ^ 0xD1B5_4A32_D192_ED03);
    let hash = (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xA076_1D64_78BD_642F);
    ((u128::from(hash) * buckets as u128) >> 64) as usize
}
