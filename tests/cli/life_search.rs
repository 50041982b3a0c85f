//! Tests of the `life_search` command.
