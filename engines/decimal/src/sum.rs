//! Adding and subtracting ASCII digits in place, eight to a word.
//!
//! With 246 added to it, a byte overflows just when its decimal place does, so the processor's
//! own carry runs through the word. A byte that borrows likewise ends up 246 too high.

use crate::digits::{each_byte, last};

const EXCESS: u8 = 246;

/// Adds `term` to `total`, which must have room for the result.
pub fn add(total: &mut [u8], term: &[u8]) {
    combine(total, term, |a, b, carry| (a + each_byte(EXCESS)).carrying_add(b, carry));
}

/// Takes `term` from `total`, which must be no less.
pub fn subtract(total: &mut [u8], term: &[u8]) {
    combine(total, term, u64::borrowing_sub);
}

fn combine(total: &mut [u8], term: &[u8], operation: impl Fn(u64, u64, bool) -> (u64, bool)) {
    let step = |a: [u8; 8], b: [u8; 8], carry: &mut bool| {
        let [a, b] = [a, b].map(|digits| u64::from_be_bytes(digits) & each_byte(0x0f));
        let raw;
        (raw, *carry) = operation(a, b, *carry);
        let excess = (raw >> 7 & each_byte(1)) * u64::from(EXCESS);
        ((raw - excess) | each_byte(b'0')).to_be_bytes()
    };

    let (term_head, term_words) = term.as_rchunks();
    let (upper, lower) = total.split_at_mut(total.len() - term_words.as_flattened().len());
    let mut carry = false;
    for (word, &term) in lower.as_chunks_mut().0.iter_mut().zip(term_words).rev() {
        *word = step(*word, term, &mut carry);
    }
    let mut term = last(term_head);
    for word in upper.rchunks_mut(8) {
        word.copy_from_slice(&step(last(word), term, &mut carry)[8 - word.len()..]);
        term = [b'0'; 8];
        if !carry {
            break;
        }
    }
}
