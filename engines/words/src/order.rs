//! Sorting and shortening the list of words.

use crate::{Case, Entry, word};
use finl_unicode::categories::CharacterCategories;
use std::cmp::Reverse;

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
        Order::Word => entries.sort_by_cached_key(|entry| alphabetical_key(&entry.word)),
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

/// The letters, then the letters with their accents, then the spelling, parted by zeros.
fn alphabetical_key(spelling: &str) -> String {
    const CARON: char = '\u{30c}';
    let folded = word::identity(spelling, Case::Ignored);
    let mut key = String::with_capacity(3 * folded.len() + 2);
    for c in folded.chars() {
        match c {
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
    key.extend(["\0", &folded, "\0", spelling]);
    key
}
