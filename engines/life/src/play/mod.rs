//! The editing model that the terminal and the window drive.
