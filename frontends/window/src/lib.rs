//! The desktop window of Hravo.
