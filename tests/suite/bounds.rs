//! Where a record ends, in each kind of container.
