//! Undo and redo for any editable state, kept as whole snapshots.
//!
//! This crate depends on nothing, so that every engine can use it.
//!
//! ```
//! let mut text = hravo_history::History::new("a");
//! text.commit("ab");
//! text.undo();
//! assert_eq!(*text.current(), "a");
//! text.redo();
//! assert_eq!(*text.current(), "ab");
//! ```

use std::{collections::VecDeque, mem};

/// A state, with the states before it and those that were undone.
#[derive(Clone, Debug, Default)]
pub struct History<T> {
    past: VecDeque<T>,
    current: T,
    undone: Vec<T>,
}

impl<T> History<T> {
    /// Starts at `current`, with nothing to undo.
    pub fn new(current: T) -> Self {
        Self { past: VecDeque::new(), current, undone: Vec::new() }
    }

    /// The present state.
    pub fn current(&self) -> &T {
        &self.current
    }

    /// The present state, for a change that is no undo step of its own.
    pub fn current_mut(&mut self) -> &mut T {
        &mut self.current
    }

    /// Moves on to `next`. What was undone can no longer be redone.
    pub fn commit(&mut self, next: T) {
        self.past.push_back(mem::replace(&mut self.current, next));
        self.undone.clear();
    }

    /// Goes back one state, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(previous) = self.past.pop_back() else { return false };
        self.undone.push(mem::replace(&mut self.current, previous));
        true
    }

    /// Takes back the last undo, and tells whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(next) = self.undone.pop() else { return false };
        self.past.push_back(mem::replace(&mut self.current, next));
        true
    }

    /// How many times `undo` would succeed.
    pub fn undo_steps(&self) -> usize {
        self.past.len()
    }

    /// How many times `redo` would succeed.
    pub fn redo_steps(&self) -> usize {
        self.undone.len()
    }

    /// Forgets the oldest states until the rest of the past weighs at most `budget`.
    pub fn trim(&mut self, budget: usize, weight: impl Fn(&T) -> usize) {
        let mut total = 0usize;
        let newest_first = self.past.iter().rev();
        let kept = newest_first
            .take_while(|state| {
                total = total.saturating_add(weight(state));
                total <= budget
            })
            .count();
        self.past.drain(..self.past.len() - kept);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_commit_ends_what_could_be_redone() {
        let mut history = History::new(1);
        history.commit(2);
        assert!(history.undo());
        history.commit(3);
        assert!(!history.redo());
        assert!(history.undo());
        assert!(!history.undo());
        assert_eq!(*history.current(), 1);
    }

    #[test]
    fn trimming_keeps_the_newest_states() {
        let mut history = History::new(5);
        [4, 3, 2].into_iter().for_each(|state| history.commit(state));
        history.trim(7, |&state| state);
        assert_eq!(history.undo_steps(), 2);
        while history.undo() {}
        assert_eq!(*history.current(), 4);
    }
}
