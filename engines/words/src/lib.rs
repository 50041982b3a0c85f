//! Word frequency for any Unicode text.
