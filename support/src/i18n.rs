//! Messages in English, Czech and Slovak.
