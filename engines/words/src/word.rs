//! What a word is.

use finl_unicode::categories::CharacterCategories;
use std::iter;

fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’')
}

/// A hint for the typesetter that no reader takes for the end of a word: the soft hyphen, the
/// zero-width non-joiner and joiner, and the word joiner.
pub fn is_invisible(c: char) -> bool {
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
