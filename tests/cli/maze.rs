//! Tests of the `maze` command.
