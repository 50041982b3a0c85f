//! Tests of the `brackets` command.
