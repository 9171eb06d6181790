//! Castling, by the rules of Chess960, which include those of standard chess.

use super::{CastlingObstacle, Move, MoveKind, Playable};
use crate::chess::bitboard::{first, squares};
use crate::chess::{Role, Square, Variant, Wing, attacks};
use crate::fen::Fen;

/// The file of the king in standard chess.
const FILE_E: u8 = 4;

impl Playable {
    /// The legal move that castles on `wing`, or the first thing that prevents it.
    pub(super) fn castle(&self, wing: Wing) -> Result<Move, CastlingObstacle> {
        let Fen { board, side, .. } = &self.fen;
        let king = first(board.men(*side, Role::King) & side.rank_mask(0)).ok_or(CastlingObstacle::NoRight)?;
        let rook = first(self.castling_rooks & wing.beyond(king)).ok_or(CastlingObstacle::NoRight)?;
        let (king_to, rook_to) = wing.castled(*side);

        let king_path = attacks::stretch(king, king_to);
        let others = board.occupied() & !king.bit() & !rook.bit();
        if let Some(square) = first(others & (king_path | attacks::stretch(rook, rook_to))) {
            return Err(CastlingObstacle::Blocked(square));
        }

        let threat_on = |square| self.threat(board.attackers(square, !*side), square);
        if let Some(threat) = threat_on(king) {
            return Err(CastlingObstacle::OutOfCheck(threat));
        }
        if let Some(threat) = squares(king_path & !king.bit() & !king_to.bit()).find_map(threat_on) {
            return Err(CastlingObstacle::ThroughCheck(threat));
        }
        // In Chess960 the rook may have been shielding the king's new square.
        if let Some(threat) = self.threat(board.attackers_through(king_to, !*side, others | rook_to.bit()), king_to) {
            return Err(CastlingObstacle::IntoCheck(threat));
        }
        Ok(Move { role: Role::King, from: king, to: rook, kind: MoveKind::Castling })
    }

    /// The wing, if the king's move between these squares is a way to write castling: onto its own rook as in `e1h1`,
    /// or as in `e1g1` to its castled square, from too far away for a plain move.
    pub(super) fn castling_written_as(&self, from: Square, to: Square) -> Option<Wing> {
        let Fen { board, side, .. } = &self.fen;
        let along_home_rank = from.rank() == side.rank(0) && to.rank() == side.rank(0);
        let could_be_home = self.variant == Variant::Chess960 || from.file() == FILE_E;
        let wing = Wing::of(from, to);
        let onto_castling_rook = self.castling_rooks & to.bit() != 0;
        // Without the right it is still an attempt to castle, and is refused as one.
        let onto_moved_rook =
            board.men(*side, Role::Rook) & to.bit() != 0 && self.castling_rooks & wing.beyond(from) == 0;
        let to_castled_square = to == wing.castled(*side).0 && from.file().abs_diff(to.file()) > 1;
        let castles = onto_castling_rook || onto_moved_rook || to_castled_square;
        (along_home_rank && could_be_home && castles).then_some(wing)
    }
}
