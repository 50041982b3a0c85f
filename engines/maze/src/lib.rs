//! Shortest paths through text mazes, and a maze generator.
