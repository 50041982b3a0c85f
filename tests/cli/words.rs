//! Tests of the `words` command.
