//! Turtle graphics, a school language for it, and the turtle ring.
