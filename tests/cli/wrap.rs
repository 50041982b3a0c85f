//! Tests of the `wrap` command.
