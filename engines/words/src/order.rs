//! Sorting and shortening the list of words.

use crate::{Case, Entry, identity::Identities};
use finl_unicode::categories::CharacterCategories;
use std::{cmp::Reverse, mem};

/// An order of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// By first appearance.
    First,
    /// The most frequent first; equals by first appearance.
    Count,
    /// Alphabetical. Case and accents only break ties, but č, ř, š and ž are letters of their own.
    Word,
}

/// Sorts entries that are in order of first appearance.
pub fn sort(entries: &mut [Entry], order: Order) {
    match order {
        Order::First => {}
        Order::Count => entries.sort_by_key(|entry| Reverse(entry.count)),
        Order::Word => sort_alphabetically(entries),
    }
}

/// Keeps the `top` most frequent entries, in their order. Among equals the earlier ones stay.
pub fn keep_most_frequent(entries: &mut Vec<Entry>, top: usize) {
    if top >= entries.len() {
        return;
    }
    let rank = |place: usize, entry: &Entry| (Reverse(entry.count), place);
    let mut ranks: Vec<_> = entries.iter().enumerate().map(|(at, entry)| rank(at, entry)).collect();
    let first_dropped = *ranks.select_nth_unstable(top).1;
    let mut place = 0;
    entries.retain(|entry| {
        place += 1;
        rank(place - 1, entry) < first_dropped
    });
}

/// Sorts by the first letters, which fit in a number, and makes whole keys only where those tie.
fn sort_alphabetically(entries: &mut [Entry]) {
    let (mut identities, mut folded, mut key) =
        (Identities::new(Case::Ignored), String::new(), String::new());
    let start = |entry: &mut Entry| {
        folded.clear();
        key.clear();
        identities.append(&entry.word, &mut folded);
        append_letters(&folded, &mut key);
        let bytes = std::array::from_fn(|at| key.as_bytes().get(at).copied().unwrap_or(0));
        (u128::from_be_bytes(bytes), mem::take(entry))
    };
    let mut sorted = Vec::from_iter(entries.iter_mut().map(start));
    sorted.sort_unstable_by_key(|&(start, _)| start);
    for tied in sorted.chunk_by_mut(|a, b| a.0 == b.0) {
        tied.sort_by_cached_key(|(_, entry)| alphabetical_key(&entry.word, &mut identities));
    }
    entries.iter_mut().zip(sorted).for_each(|(place, (_, entry))| *place = entry);
}

/// The letters, then the letters with their accents, then the spelling, parted by zeros.
pub(crate) fn alphabetical_key(spelling: &str, identities: &mut Identities) -> String {
    let (mut folded, mut key) = (String::new(), String::new());
    identities.append(spelling, &mut folded);
    append_letters(&folded, &mut key);
    key.extend(["\0", &folded, "\0", spelling]);
    key
}

/// Leaves out the accents that only break ties.
fn append_letters(identity: &str, key: &mut String) {
    const CARON: char = '\u{30c}';
    for c in identity.chars() {
        match c {
            _ if c.is_ascii() => key.push(c),
            CARON if key.ends_with(['c', 'r', 's', 'z']) => key.push(c),
            // Unicode does not decompose these.
            'đ' => key.push('d'),
            'ı' => key.push('i'),
            'ł' => key.push('l'),
            'ø' => key.push('o'),
            'æ' => key.push_str("ae"),
            'œ' => key.push_str("oe"),
            _ if c.is_mark() => {}
            _ => key.push(c),
        }
    }
}
