//! The `position` rules, a file each.

pub(super) mod back_rank_pawn;
pub(super) mod castling_conflict;
pub(super) mod castling_without_king;
pub(super) mod castling_without_rook;
pub(super) mod extra_king;
pub(super) mod impossible_en_passant;
pub(super) mod missing_king;
pub(super) mod opponent_in_check;
mod stale_rights;
pub(super) mod too_much_material;

pub(crate) use back_rank_pawn::BackRankPawn;
pub(crate) use castling_conflict::CastlingConflict;
pub(crate) use castling_without_king::CastlingWithoutKing;
pub(crate) use castling_without_rook::CastlingWithoutRook;
pub(crate) use extra_king::ExtraKing;
pub(crate) use impossible_en_passant::ImpossibleEnPassant;
pub(crate) use missing_king::MissingKing;
pub(crate) use opponent_in_check::OpponentInCheck;
pub(crate) use too_much_material::TooMuchMaterial;
