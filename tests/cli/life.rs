//! Tests of the `life` command.
