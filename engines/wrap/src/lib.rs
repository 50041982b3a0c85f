//! Streaming text wrapping by terminal columns.
