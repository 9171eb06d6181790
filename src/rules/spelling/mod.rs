//! The `spelling` rules, a file each.

pub(super) mod castling_order;
pub(super) mod extra_whitespace;
pub(super) mod leading_zero;

pub(crate) use castling_order::CastlingOrder;
pub(crate) use extra_whitespace::ExtraWhitespace;
pub(crate) use leading_zero::LeadingZero;
