//! Balanced bracket strings: listed, counted, ranked and drawn at random.
