//! Tests of the `turtle` command.
