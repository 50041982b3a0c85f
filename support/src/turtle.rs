//! Exporting turtle drawings and wording their errors.
