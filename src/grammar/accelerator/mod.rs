//! An accelerator for clean input, and nothing more. To learn how the grammar works, read the productions.
//!
//! Nearly every record is well formed. The code here reads such a record from plain bytes, with no allocation, several
//! times as fast as the productions. It explains nothing: at the first doubt it gives up, and recovery takes over. The
//! tests hold whatever it accepts equal to what the productions and recovery give.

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
