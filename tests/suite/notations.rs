//! Other notations, each named in one report.
