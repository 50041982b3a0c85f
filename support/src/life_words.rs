//! Life's outcomes and errors in the user's language.
