//! An accelerator for clean input, and nothing more. To learn how the grammar works, read the productions.
//!
//! Nearly every record is well formed, and building a tree for each would take ten times as long. The code here reads
//! such a record from plain bytes, with no allocation. It explains nothing: at the first doubt it gives up, and the
//! tree takes over. The tests hold whatever it accepts equal to what the tree gives.

pub(super) mod fields;
mod operations;
mod record;
mod table;
#[cfg(test)]
mod tests;
mod usual;
#[cfg(target_arch = "x86_64")]
mod vector;
#[cfg(target_arch = "x86_64")]
mod window;

pub(super) use operations::counter_operations;
pub(crate) use record::leading_fen;
pub(super) use record::record;
