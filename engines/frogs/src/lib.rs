//! The Frogs puzzle and its optimal solver.
