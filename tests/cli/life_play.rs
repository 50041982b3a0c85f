//! Tests of the `life_play` command.
