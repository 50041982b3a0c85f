//! Driving the binary in a pseudo-terminal.
