//! Word frequency for any Unicode text.
//!
//! A word is a run of letters and digits, each with its combining marks; an apostrophe between
//! two letters stays inside. Text is taken in pieces, so memory follows the vocabulary.
//!
//! ```
//! use hravo_words::{Case, count};
//!
//! let words = count("Kůň, kůň a it’s it's", Case::Ignored)?;
//! let counts: Vec<_> = words.iter().map(|entry| (entry.word.as_str(), entry.count)).collect();
//! assert_eq!(counts, [("Kůň", 2), ("a", 1), ("it’s", 2)]);
//! # Ok::<(), hravo_words::Error>(())
//! ```
//!
//! The crate knows no file, encoding or terminal.

mod identity;
mod order;
mod pieces;
mod scan;
mod spellings;
#[cfg(test)]
mod tests;
mod word;

pub use order::{Order, keep_most_frequent, sort};

use compact_str::CompactString;
use fearless_simd::Level;
use foldhash::{HashMap, HashMapExt};
use identity::Identities;
use pieces::Pieces;
use spellings::{Seen, Spellings};
use std::{num::NonZeroUsize, sync::Mutex, thread};

/// The longest word, in bytes.
pub const MAX_WORD_BYTES: usize = 16 << 20;
/// The most different spellings that a text may hold.
pub const MAX_SPELLINGS: usize = 10_000_000;

/// Reading is serial, so more threads would only add more tables.
const MAX_THREADS: usize = 6;
/// A shorter text is counted before threads would pay for themselves.
const BYTES_BEFORE_THREADS: u64 = 1 << 20;

/// Whether `Kůň` and `kůň` are one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// They are, by Unicode case folding.
    Ignored,
    /// They are two.
    Sensitive,
}

/// A word and how often it occurs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// Its first spelling in the text.
    pub word: CompactString,
    /// Its occurrences, in all spellings.
    pub count: u64,
}

/// A limit that the text passed.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// See [`MAX_WORD_BYTES`].
    #[error("a word is longer than the limit of {} MiB", MAX_WORD_BYTES >> 20)]
    WordTooLong,
    /// See [`MAX_SPELLINGS`].
    #[error("there are more different words than the limit of {MAX_SPELLINGS}")]
    TooManyWords,
}

/// The words of `text`, in order of first appearance.
pub fn count(text: &str, case: Case) -> Result<Vec<Entry>, Error> {
    let mut rest = text;
    count_stream(case, |buffer| {
        let piece;
        (piece, rest) = rest.split_at(rest.floor_char_boundary(128 << 10));
        buffer.push_str(piece);
        Ok(!rest.is_empty())
    })
}

/// The words of a text of any length, in order of first appearance.
///
/// `read` appends the next piece, which may end anywhere and is best about 100 KB long, and tells
/// whether to call again.
pub fn count_stream<E: From<Error> + Send>(
    case: Case,
    read: impl FnMut(&mut String) -> Result<bool, E> + Send,
) -> Result<Vec<Entry>, E> {
    let pieces = Mutex::new(Pieces::new(read));
    let mut spellings = Spellings::new();
    if work(&pieces, &mut spellings, BYTES_BEFORE_THREADS)? {
        let threads = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        spellings = work_together(&pieces, spellings, threads.min(MAX_THREADS))?;
    }
    Ok(entries(&spellings, case))
}

/// Counts pieces until one starts at the offset `until` or later; false if the text ended first.
fn work<E: From<Error>>(
    pieces: &Mutex<Pieces<impl FnMut(&mut String) -> Result<bool, E>>>,
    spellings: &mut Spellings,
    until: u64,
) -> Result<bool, E> {
    let lock = || pieces.lock().expect("no reader panics");
    let mut piece = String::new();
    loop {
        let Some(offset) = lock().next(&mut piece)? else { return Ok(false) };
        scan::add_words(Level::new(), &piece, offset, spellings);
        spellings.check_size().inspect_err(|_| lock().stop())?;
        if offset >= until {
            return Ok(true);
        }
    }
}

/// Counts the remaining pieces into a table for each thread, and adds the tables up.
fn work_together<E: From<Error> + Send>(
    pieces: &Mutex<Pieces<impl FnMut(&mut String) -> Result<bool, E> + Send>>,
    mut total: Spellings,
    threads: usize,
) -> Result<Spellings, E> {
    thread::scope(|scope| {
        let help = || {
            let mut own = Spellings::new();
            work(pieces, &mut own, u64::MAX).map(|_| own)
        };
        // A thread that cannot be started leaves its share to the others.
        let helpers: Vec<_> =
            (1..threads).flat_map(|_| thread::Builder::new().spawn_scoped(scope, help)).collect();
        work(pieces, &mut total, u64::MAX)?;
        for helper in helpers {
            total.absorb(&helper.join().expect("counting does not panic")?);
            total.check_size()?;
        }
        Ok(total)
    })
}

/// Joins the spellings of each word. Case and accents are thus resolved once a spelling, not once
/// an occurrence.
fn entries(spellings: &Spellings, case: Case) -> Vec<Entry> {
    let mut spellings: Vec<_> = spellings.iter().collect();
    // They come as a sorted run from each thread, which the stable sort merges.
    spellings.sort_by_key(|(_, seen)| seen.first);
    // All identities share one text, and a loop of its own looks them up, so that the waits for
    // memory overlap.
    let (mut identities, mut text, mut ends) = (Identities::new(case), String::new(), vec![0]);
    for (spelling, _) in &spellings {
        identities.append(spelling, &mut text);
        ends.push(text.len());
    }
    let mut places = HashMap::with_capacity(spellings.len());
    let mut entries = Vec::<Entry>::with_capacity(spellings.len());
    for ((spelling, Seen { count, .. }), &[start, end]) in
        spellings.into_iter().zip(ends.array_windows())
    {
        let place = *places.entry(&text[start..end]).or_insert(entries.len());
        match entries.get_mut(place) {
            Some(entry) => entry.count += count,
            None => entries.push(Entry { word: spelling.into(), count }),
        }
    }
    entries
}
