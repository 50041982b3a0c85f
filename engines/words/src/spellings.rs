//! How often each exact spelling occurs, and where first.

use crate::{Error, MAX_SPELLINGS};
use foldhash::{HashMap, fast::RandomState};
use std::{hash::BuildHasher, mem};

const KEY_BYTES: usize = 16;
/// How many keys are looked up together.
pub const GROUP: usize = 64;

/// A short spelling, padded with zeros, so that it is compared in one step and stored in its slot.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Key([u8; KEY_BYTES]);

impl Key {
    const NOT_TEXT: Self = Self([0xff; KEY_BYTES]);

    /// The key of the `length` bytes at `start`, if a whole key can be loaded from there.
    #[inline(always)]
    pub fn at(bytes: &[u8], start: usize, length: usize) -> Option<Self> {
        const MASKS: [u128; KEY_BYTES + 1] = {
            let mut masks = [0; KEY_BYTES + 1];
            let mut length = 1;
            while length <= KEY_BYTES {
                masks[length] = masks[length - 1] << 8 | 0xff;
                length += 1;
            }
            masks
        };
        let loaded = bytes.get(start..start + KEY_BYTES)?.first_chunk()?;
        Some(Self((u128::from_le_bytes(*loaded) & MASKS.get(length)?).to_le_bytes()))
    }

    fn of(spelling: &str) -> Option<Self> {
        let mut key = Self::default();
        key.0.get_mut(..spelling.len())?.copy_from_slice(spelling.as_bytes());
        Some(key)
    }

    fn spelling(&self) -> &str {
        let padding = u128::from_le_bytes(self.0).leading_zeros() as usize / 8;
        str::from_utf8(&self.0[..KEY_BYTES - padding]).expect("keys are made of text")
    }
}

#[derive(Clone, Copy, Default)]
pub struct Seen {
    pub count: u64,
    /// The byte offset of the first occurrence.
    pub first: u64,
}

impl Seen {
    fn add(&mut self, other: Self) {
        self.first = if self.count == 0 { other.first } else { self.first.min(other.first) };
        self.count += other.count;
    }
}

/// Aligned so that a look-up touches one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Slot {
    key: Key,
    seen: Seen,
}

impl Slot {
    fn is_free(&self) -> bool {
        self.seen.count == 0
    }
}

pub struct Spellings {
    /// A table with linear probing, whose length is a power of two.
    slots: Vec<Slot>,
    taken: usize,
    hasher: RandomState,
    long: HashMap<Box<str>, Seen>,
}

impl Spellings {
    pub fn new() -> Self {
        let slots = vec![Slot::default(); 256];
        Self { slots, taken: 0, hasher: RandomState::default(), long: HashMap::default() }
    }

    /// Counts each of up to [`GROUP`] keys that is in the first slot tried, and gives a bit for each
    /// of the others. With no branch on what the table holds, the look-ups wait for memory together.
    #[inline(always)]
    pub fn count_at_home(&mut self, keys: impl Iterator<Item = Option<Key>>) -> u64 {
        let mut sought = [(0, Key::NOT_TEXT); GROUP];
        let mut length = 0;
        for (key, sought) in keys.zip(&mut sought) {
            let key = key.unwrap_or(Key::NOT_TEXT);
            *sought = (self.home(key), key);
            length += 1;
        }
        let mut missed = 0;
        for (place, &(home, key)) in sought[..length].iter().enumerate() {
            let slot = &mut self.slots[home];
            let found = slot.key == key;
            slot.seen.count += u64::from(found);
            missed |= u64::from(!found) << place;
        }
        missed
    }

    /// Counts an occurrence if the spelling is known, and tells whether it was.
    pub fn count_again(&mut self, key: Key) -> bool {
        let slot = self.slot(key);
        let known = slot.key == key;
        if known {
            slot.seen.count += 1;
        }
        known
    }

    /// The same for a spelling that is too long for a key.
    pub fn count_long_again(&mut self, spelling: &str) -> bool {
        spelling.len() > KEY_BYTES
            && self.long.get_mut(spelling).map(|seen| seen.count += 1).is_some()
    }

    /// Counts an occurrence at `offset`.
    pub fn add(&mut self, spelling: &str, offset: u64) {
        self.add_seen(spelling, Seen { count: 1, first: offset });
    }

    pub fn absorb(&mut self, other: &Self) {
        other.iter().for_each(|(spelling, seen)| self.add_seen(spelling, seen));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, Seen)> {
        let short = self.slots.iter().filter(|slot| !slot.is_free());
        let long = self.long.iter().map(|(spelling, &seen)| (&**spelling, seen));
        short.map(|slot| (slot.key.spelling(), slot.seen)).chain(long)
    }

    pub fn check_size(&self) -> Result<(), Error> {
        if self.taken + self.long.len() > MAX_SPELLINGS { Err(Error::TooManyWords) } else { Ok(()) }
    }

    fn add_seen(&mut self, spelling: &str, seen: Seen) {
        let Some(key) = Key::of(spelling) else {
            return match self.long.get_mut(spelling) {
                Some(known) => known.add(seen),
                None => _ = self.long.insert(spelling.into(), seen),
            };
        };
        let slot = self.slot(key);
        let new = slot.is_free();
        slot.key = key;
        slot.seen.add(seen);
        self.taken += usize::from(new);
        // A word that is not at home is slow to count, so a table is kept sparse while that is cheap.
        let sparseness = if self.slots.len() < 1 << 17 { 4 } else { 2 };
        if self.taken * sparseness > self.slots.len() {
            self.grow();
        }
    }

    /// The slot that holds `key`, or the free one where it belongs.
    #[inline(always)]
    fn slot(&mut self, key: Key) -> &mut Slot {
        let last = self.slots.len() - 1;
        let mut index = self.home(key);
        while self.slots[index].key != key && !self.slots[index].is_free() {
            index = (index + 1) & last;
        }
        &mut self.slots[index]
    }

    #[inline(always)]
    fn home(&self, key: Key) -> usize {
        self.hasher.hash_one(u128::from_le_bytes(key.0)) as usize & (self.slots.len() - 1)
    }

    fn grow(&mut self) {
        let doubled = vec![Slot::default(); 2 * self.slots.len()];
        for old in mem::replace(&mut self.slots, doubled) {
            if !old.is_free() {
                *self.slot(old.key) = old;
            }
        }
    }
}
