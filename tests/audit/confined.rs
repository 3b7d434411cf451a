//! What a confined program cannot do.
