//! The `history` rules, a file each.

pub(super) mod impossible_check;
pub(super) mod impossible_pawns;
mod last_move;
pub(super) mod no_last_move;
pub(super) mod stranded_piece;
pub(super) mod wrong_side_to_move;

pub(crate) use impossible_check::ImpossibleCheck;
pub(crate) use impossible_pawns::ImpossiblePawns;
pub(crate) use no_last_move::NoLastMove;
pub(crate) use stranded_piece::StrandedPiece;
pub(crate) use wrong_side_to_move::WrongSideToMove;
