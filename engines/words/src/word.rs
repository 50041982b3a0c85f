//! What a word is, and when two spellings are the same word.

use crate::Case;
use caseless::Caseless;
use finl_unicode::categories::CharacterCategories;
use std::{borrow::Cow, iter};
use unicode_normalization::UnicodeNormalization;

fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’')
}

/// A hint for the typesetter that no reader takes for the end of a word: the soft hyphen, the
/// zero-width non-joiner and joiner, and the word joiner.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200c}' | '\u{200d}' | '\u{2060}')
}

/// Whether `c` stays inside a word if it stands between two letters.
fn joins_letters(c: char) -> bool {
    is_apostrophe(c) || is_invisible(c)
}

/// A mark starts no word: it belongs to what precedes it, such as an emoji.
fn starts_word(c: char) -> bool {
    c.is_letter() || c.is_number_decimal()
}

/// Whether `c` is outside every word, whatever stands around it.
pub fn always_parts(c: char) -> bool {
    !(starts_word(c) || c.is_mark() || joins_letters(c))
}

/// The words of `text` with their byte offsets.
pub fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    iter::from_fn(move || {
        let start = end + text[end..].find(starts_word)?;
        end = start + word_length(&text[start..]);
        Some((start, &text[start..end]))
    })
}

fn word_length(text: &str) -> usize {
    let mut after_letter = false;
    for (at, c) in text.char_indices() {
        let before_letter = || text[at + c.len_utf8()..].starts_with(char::is_letter);
        if c.is_letter() {
            after_letter = true;
        } else if c.is_number_decimal() {
            after_letter = false;
        } else if !(c.is_mark() || joins_letters(c) && after_letter && before_letter()) {
            return at;
        }
    }
    text.len()
}

/// A form that is equal for all spellings of a word: decomposed, and folded if case is ignored.
pub fn identity(spelling: &str, case: Case) -> Cow<'_, str> {
    let fold = case == Case::Ignored;
    if spelling.is_ascii() {
        let changes = fold && spelling.bytes().any(|byte| byte.is_ascii_uppercase());
        return if changes { spelling.to_ascii_lowercase().into() } else { spelling.into() };
    }
    let mut identity = String::with_capacity(2 * spelling.len());
    // Folding keeps decomposed text decomposed, so it need not be normalised again.
    for c in spelling.nfd() {
        match c {
            '’' => identity.push('\''),
            _ if is_invisible(c) => {}
            _ if !fold => identity.push(c),
            _ if c.is_ascii() => identity.push(c.to_ascii_lowercase()),
            _ => identity.extend(iter::once(c).default_case_fold()),
        }
    }
    identity.into()
}
