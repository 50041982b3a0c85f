//! What Life's three front ends share.

pub mod files;
pub mod player;
pub mod words;
