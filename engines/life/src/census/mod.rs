//! What a pattern leaves behind, object by object.
