//! When two spellings are the same word.

use crate::{Case, word::is_invisible};
use caseless::Caseless;
use compact_str::CompactString;
use finl_unicode::categories::CharacterCategories;
use foldhash::HashMap;
use std::iter;
use unicode_normalization::UnicodeNormalization;

/// Gives spellings a form that is equal for all of one word: decomposed, and folded if case is
/// ignored.
pub struct Identities {
    case: Case,
    /// That of each letter met so far, since Unicode's tables are slow and alphabets are small.
    letters: HashMap<char, CompactString>,
}

impl Identities {
    pub fn new(case: Case) -> Self {
        Self { case, letters: HashMap::default() }
    }

    /// Appends the identity of `spelling` to `text`.
    pub fn append(&mut self, spelling: &str, text: &mut String) {
        let (case, start) = (self.case, text.len());
        for c in spelling.chars() {
            if c.is_ascii() {
                text.push(if case == Case::Ignored { c.to_ascii_lowercase() } else { c });
            } else if c.is_mark() {
                // Marks may change places with those before them.
                text.truncate(start);
                return text.push_str(&look_up(spelling.chars(), case));
            } else {
                *text += self.letters.entry(c).or_insert_with(|| look_up(iter::once(c), case));
            }
        }
    }
}

fn look_up(spelling: impl Iterator<Item = char>, case: Case) -> CompactString {
    let mut identity = CompactString::default();
    // Folding keeps decomposed text decomposed, so it need not be normalised again.
    for c in spelling.nfd() {
        match c {
            '’' => identity.push('\''),
            _ if is_invisible(c) => {}
            _ if case == Case::Sensitive => identity.push(c),
            _ if c.is_ascii() => identity.push(c.to_ascii_lowercase()),
            _ => identity.extend(iter::once(c).default_case_fold()),
        }
    }
    identity
}
