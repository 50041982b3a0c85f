//! Tests of the `robinson` command.
