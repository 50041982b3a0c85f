//! Tests of the `ring` command.
