//! The Robinson island-hopping game.
