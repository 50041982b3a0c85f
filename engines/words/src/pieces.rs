//! Cutting a stream between words, so that any thread can count any piece.

use crate::{Error, MAX_WORD_BYTES, word};

pub struct Pieces<R> {
    read: R,
    /// What was read after the last cut.
    rest: String,
    offset: u64,
    more: bool,
}

impl<R, E> Pieces<R>
where
    R: FnMut(&mut String) -> Result<bool, E>,
    E: From<Error>,
{
    pub fn new(read: R) -> Self {
        Self { read, rest: String::new(), offset: 0, more: true }
    }

    /// Replaces `piece` with the next one and gives its offset in the text.
    pub fn next(&mut self, piece: &mut String) -> Result<Option<u64>, E> {
        if !self.more {
            return Ok(None);
        }
        self.fill(piece).inspect_err(|_| self.stop())?;
        let offset = self.offset;
        self.offset += piece.len() as u64;
        Ok(Some(offset))
    }

    /// Gives no more pieces, so that all threads end when one has failed.
    pub fn stop(&mut self) {
        self.more = false;
    }

    fn fill(&mut self, piece: &mut String) -> Result<(), E> {
        piece.clone_from(&self.rest);
        loop {
            let uncut = piece.len();
            self.more = (self.read)(piece)?;
            let new = &piece[uncut..];
            if uncut + new.find(word::always_parts).unwrap_or(new.len()) > MAX_WORD_BYTES {
                return Err(Error::WordTooLong.into());
            }
            if !self.more {
                return Ok(());
            }
            if let Some((at, parting)) = new.rmatch_indices(word::always_parts).next() {
                self.rest = piece.split_off(uncut + at + parting.len());
                return Ok(());
            }
        }
    }
}
