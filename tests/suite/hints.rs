//! Likely causes.
