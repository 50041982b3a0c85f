//! Far runs of `hravo life run`.
