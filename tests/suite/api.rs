//! What embedders call.
