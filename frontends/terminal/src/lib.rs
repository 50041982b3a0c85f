//! The full-screen terminal views of Hravo.
