//! Tests of the `arithmetic` command.
