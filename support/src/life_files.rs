//! Opening and saving Life patterns.
