//! The commands that describe `hravo` to the system, from the same flags that it parses.

pub mod completions;
pub mod manpages;
