//! Repairing and respelling one record.
