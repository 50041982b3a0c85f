//! Tests of the `frogs` command.
