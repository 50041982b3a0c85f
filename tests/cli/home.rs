//! Tests of the `home` command.
