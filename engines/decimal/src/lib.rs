//! Exact sums and products of very long decimal integers.
