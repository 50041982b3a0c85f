//! What this computer has to offer.
