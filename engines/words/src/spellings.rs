//! How often each exact spelling occurs, and where first.

use crate::{Error, MAX_SPELLINGS};
use compact_str::CompactString;
use foldhash::{HashMap, fast::RandomState};
use std::{hash::BuildHasher, mem};

const KEY_BYTES: usize = 16;
/// How many keys are looked up together.
pub const GROUP: usize = 64;

/// A short spelling, padded with zeros, so that it is compared in one step and needs no allocation.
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
    /// The place of the first occurrence.
    pub first: u64,
}

impl Seen {
    fn add(&mut self, other: Self) {
        *self = Self { count: self.count + other.count, first: self.first.min(other.first) };
    }
}

/// Aligned so that a look-up touches one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Record {
    key: Key,
    seen: Seen,
}

/// What a free slot points to: a record whose key is no spelling.
const FREE: u32 = 0;
/// A slot's low bits are a place in the records. The others are from its key's hash, so a search
/// passes most slots without waiting for their records.
const PLACE: u32 = (1 << 26) - 1;
const _: () = assert!(4 * MAX_SPELLINGS < PLACE as usize, "sizes are checked only now and then");

pub struct Spellings {
    /// In order of arrival, so the frequent words lie together and stay in the cache.
    records: Vec<Record>,
    /// A table of places in `records` with linear probing. Its length is a power of two.
    slots: Vec<u32>,
    hasher: RandomState,
    long: HashMap<CompactString, Seen>,
}

impl Spellings {
    pub fn new() -> Self {
        let (records, slots) = (vec![Record::default()], vec![FREE; 1024]);
        Self { records, slots, hasher: RandomState::default(), long: HashMap::default() }
    }

    /// Counts each of up to [`GROUP`] keys that is in the first slot tried, and gives a bit for each
    /// of the others. With no branch on what the table holds, the look-ups wait for memory together.
    #[inline(always)]
    pub fn count_at_home(&mut self, keys: impl Iterator<Item = Option<Key>>) -> u64 {
        let mut sought = [(FREE, Key::NOT_TEXT); GROUP];
        let mut length = 0;
        for (key, sought) in keys.zip(&mut sought) {
            let key = key.unwrap_or(Key::NOT_TEXT);
            *sought = (self.slots[self.home(key).0] & PLACE, key);
            length += 1;
        }
        let mut missed = 0;
        for (bit, &(place, key)) in sought[..length].iter().enumerate() {
            let record = &mut self.records[place as usize];
            let found = record.key == key;
            record.seen.count += u64::from(found);
            missed |= u64::from(!found) << bit;
        }
        missed
    }

    /// Counts an occurrence if the spelling is known, and tells whether it was.
    pub fn count_again(&mut self, key: Key) -> bool {
        let place = self.slots[self.slot(key).0] & PLACE;
        self.records[place as usize].seen.count += u64::from(place != FREE);
        place != FREE
    }

    /// The same for a spelling that is too long for a key.
    pub fn count_long_again(&mut self, spelling: &str) -> bool {
        spelling.len() > KEY_BYTES
            && self.long.get_mut(spelling).map(|seen| seen.count += 1).is_some()
    }

    /// Adds occurrences of a spelling.
    pub fn add(&mut self, spelling: &str, seen: Seen) {
        let Some(key) = Key::of(spelling) else {
            match self.long.get_mut(spelling) {
                Some(known) => known.add(seen),
                None => _ = self.long.insert(spelling.into(), seen),
            }
            return;
        };
        let (slot, tag) = self.slot(key);
        if self.slots[slot] != FREE {
            return self.records[(self.slots[slot] & PLACE) as usize].seen.add(seen);
        }
        self.slots[slot] = tag | self.records.len() as u32;
        self.records.push(Record { key, seen });
        // A word that is not at home is slow to count, so the table is kept sparse while that is cheap.
        let sparseness = if self.slots.len() < 1 << 20 { 4 } else { 2 };
        if sparseness * self.records.len() > self.slots.len() {
            self.grow();
        }
    }

    pub fn absorb(&mut self, other: &Self) {
        other.iter().for_each(|(spelling, seen)| self.add(spelling, seen));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, Seen)> {
        let short = self.records[1..].iter().map(|record| (record.key.spelling(), record.seen));
        short.chain(self.long.iter().map(|(spelling, &seen)| (&**spelling, seen)))
    }

    pub fn check_size(&self) -> Result<(), Error> {
        let spellings = self.records.len() - 1 + self.long.len();
        if spellings > MAX_SPELLINGS { Err(Error::TooManyWords) } else { Ok(()) }
    }

    /// The slot that points to `key`, or the free one where it belongs, and the key's tag.
    #[inline(always)]
    fn slot(&self, key: Key) -> (usize, u32) {
        let (mut slot, tag) = self.home(key);
        let is_key =
            |held: u32| held & !PLACE == tag && self.records[(held & PLACE) as usize].key == key;
        while self.slots[slot] != FREE && !is_key(self.slots[slot]) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        (slot, tag)
    }

    /// The first slot to try for `key`, and its tag.
    #[inline(always)]
    fn home(&self, key: Key) -> (usize, u32) {
        let hash = self.hasher.hash_one(u128::from_le_bytes(key.0));
        (hash as usize & (self.slots.len() - 1), (hash >> 32) as u32 & !PLACE)
    }

    fn grow(&mut self) {
        let length = 2 * mem::take(&mut self.slots).len();
        self.slots = vec![FREE; length];
        for place in 1..self.records.len() {
            let (slot, tag) = self.slot(self.records[place].key);
            self.slots[slot] = tag | place as u32;
        }
    }
}
