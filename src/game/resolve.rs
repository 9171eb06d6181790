//! From a move as it is written to the one legal move that it means.
//!
//! No list of moves is made. The men that can reach a square are those that the same kind of man would attack from it.

use super::notation::{Step, Written};
use super::{Move, MoveKind, Playable, Reason};
use crate::chess::bitboard::{FILE_A, first, rank, set_of, several, squares};
use crate::chess::{Bitboard, Role, Square, Wing, attacks};
use crate::fen::Fen;

impl Playable {
    /// `None` for a null move.
    #[inline(always)]
    pub(super) fn resolve(&self, written: Written) -> Option<Result<Move, Reason>> {
        match written {
            Written::Step(step) => Some(self.resolve_step(step)),
            Written::Castling(wing) => Some(self.resolve_castling(wing)),
            Written::Null => None,
        }
    }

    fn resolve_castling(&self, wing: Wing) -> Result<Move, Reason> {
        self.castle(wing).map_err(|obstacle| Reason::CannotCastle { color: self.fen.side, wing, obstacle })
    }

    #[inline(always)]
    pub(super) fn resolve_step(&self, step: Step) -> Result<Move, Reason> {
        let mut role = step.role.unwrap_or(Role::Pawn);
        if let Some(from) = step.origin() {
            role = step.role.map_or_else(|| self.role_on(from), Ok)?;
            if let Some(wing) = self.castling_meant_by(step, role, from) {
                return self.resolve_castling(wing);
            }
        }

        let origins = self.origins(role, step);
        let Some(mut from) = first(origins) else { return Err(self.why_unreachable(role, step)) };
        let kind = self.kind_of(role, step)?;
        let move_from = |from| Move { role, from, to: step.to, kind };
        if several(origins) {
            // SAN does not tell two pieces apart when one of them is pinned.
            let legal = set_of(squares(origins).filter(|&from| self.is_legal(move_from(from))));
            if several(legal) {
                return Err(Reason::Ambiguous { piece: role.of(self.fen.side), origins: legal, to: step.to });
            }
            from = first(legal).unwrap_or(from);
        }
        match self.check_after(move_from(from)) {
            None => Ok(move_from(from)),
            Some(threat) => {
                let already = self.fen.board.checkers(self.fen.side) & threat.from.bit() != 0;
                Err(Reason::KingInCheck { threat, already })
            }
        }
    }

    /// The role of the mover's man on `from`.
    fn role_on(&self, from: Square) -> Result<Role, Reason> {
        let color = self.fen.side;
        let own = self.fen.board.piece_at(from).filter(|piece| piece.color == color);
        own.map(|piece| piece.role).ok_or(Reason::NoManThere { color, from })
    }

    fn castling_meant_by(&self, step: Step, role: Role, from: Square) -> Option<Wing> {
        let king_moves = role == Role::King && self.fen.board.men(self.fen.side, Role::King) & from.bit() != 0;
        if king_moves && step.promotion.is_none() { self.castling_written_as(from, step.to) } else { None }
    }

    /// The men that fit `step` and can reach its target, whatever that does to their king.
    #[inline(always)]
    fn origins(&self, role: Role, step: Step) -> Bitboard {
        let Fen { board, side, .. } = &self.fen;
        if board.color(*side) & step.to.bit() != 0 {
            return 0;
        }
        let in_reach = match role {
            Role::Pawn => self.pawn_origins(step),
            _ => attacks::of(role.of(*side), step.to, board.occupied()),
        };
        let named_file = step.from_file.map_or(Bitboard::MAX, |file| FILE_A << file);
        let named_rank = step.from_rank.map_or(Bitboard::MAX, rank);
        board.men(*side, role) & in_reach & named_file & named_rank
    }

    /// The squares from which a pawn could make `step`. Without a file, `d5` is only a push and `xd5` only a capture.
    #[inline(always)]
    fn pawn_origins(&self, step: Step) -> Bitboard {
        let Fen { board, side, .. } = &self.fen;
        let (to, vacant, enemy) = (step.to.bit(), !board.occupied(), !*side);
        let captures = attacks::pawns(enemy, to & self.pawn_prey());
        let one_back = enemy.forward(to & vacant);
        let two_back = enemy.forward(one_back & vacant) & side.rank_mask(1);
        match (step.from_file, step.captures) {
            (Some(_), _) => captures | one_back | two_back,
            (None, true) => captures,
            (None, false) => one_back | two_back,
        }
    }

    #[inline(always)]
    fn kind_of(&self, role: Role, step: Step) -> Result<MoveKind, Reason> {
        match (self.promotes(role, step.to), step.promotion) {
            (false, None) if self.takes_en_passant(role, step.to) => Ok(MoveKind::EnPassant),
            (false, None) => Ok(MoveKind::Plain),
            (false, Some(_)) => Err(Reason::NotAPromotion { piece: role.of(self.fen.side), to: step.to }),
            (true, None) => Err(Reason::PromotionMissing { to: step.to }),
            (true, Some(role @ (Role::Pawn | Role::King))) => Err(Reason::PromotionToWrongPiece { role }),
            (true, Some(role)) => Ok(MoveKind::Promotion(role)),
        }
    }

    #[cold]
    fn why_unreachable(&self, role: Role, step: Step) -> Reason {
        let Step { from_file, from_rank, to, .. } = step;
        match self.fen.board.piece_at(to) {
            Some(occupant) if occupant.color == self.fen.side => Reason::OwnManThere { occupant, to },
            _ => Reason::Unreachable { piece: role.of(self.fen.side), from_file, from_rank, to },
        }
    }
}
