//! Which moves are legal.
//!
//! A candidate obeys the way that its man moves, and is legal if it leaves no king of its side attacked. So a side
//! without a king may make any of its candidates.

use super::{Move, MoveKind, Playable, Threat};
use crate::chess::bitboard::{first, squares};
use crate::chess::{Bitboard, Role, Square, Wing, attacks};
use crate::fen::Fen;

const PROMOTIONS: [MoveKind; 4] = [
    MoveKind::Promotion(Role::Knight),
    MoveKind::Promotion(Role::Bishop),
    MoveKind::Promotion(Role::Rook),
    MoveKind::Promotion(Role::Queen),
];

impl Playable {
    pub(crate) fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.candidates().filter(|&candidate| self.is_legal(candidate))
    }

    /// The candidates by square of origin, then by target, and castling last. Seeded games depend on this order.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = Move> {
        let Fen { board, side, .. } = &self.fen;
        let men = squares(board.color(*side)).filter_map(|from| Some((board.piece_at(from)?.role, from)));
        let castlings = Wing::ALL.into_iter().filter_map(|wing| self.castle(wing).ok());
        men.flat_map(|(role, from)| self.candidates_of(role, from)).chain(castlings)
    }

    /// Whether one of the [`candidates`](Playable::candidates) is legal.
    pub(crate) fn is_legal(&self, candidate: Move) -> bool {
        candidate.kind == MoveKind::Castling || self.check_after(candidate).is_none()
    }

    fn candidates_of(&self, role: Role, from: Square) -> impl Iterator<Item = Move> {
        squares(self.targets(role, from)).flat_map(move |to| {
            let kinds: &[MoveKind] = if self.promotes(role, to) {
                &PROMOTIONS
            } else if self.takes_en_passant(role, to) {
                &[MoveKind::EnPassant]
            } else {
                &[MoveKind::Plain]
            };
            kinds.iter().map(move |&kind| Move { role, from, to, kind })
        })
    }

    fn targets(&self, role: Role, from: Square) -> Bitboard {
        let Fen { board, side, .. } = &self.fen;
        let attacked = attacks::of(role.of(*side), from, board.occupied());
        if role != Role::Pawn {
            return attacked & !board.color(*side);
        }
        let vacant = !board.occupied();
        let single_push = side.forward(from.bit()) & vacant;
        let double_push = side.forward(single_push) & vacant & side.rank_mask(3);
        attacked & self.pawn_prey() | single_push | double_push
    }

    /// The squares on which a pawn may capture.
    #[inline(always)]
    pub(super) fn pawn_prey(&self) -> Bitboard {
        self.fen.board.color(!self.fen.side) | self.fen.en_passant.map_or(0, Square::bit)
    }

    #[inline(always)]
    pub(super) fn promotes(&self, role: Role, to: Square) -> bool {
        (role == Role::Pawn) & (to.rank() == self.fen.side.rank(7))
    }

    #[inline(always)]
    pub(super) fn takes_en_passant(&self, role: Role, to: Square) -> bool {
        (role == Role::Pawn) & (self.fen.en_passant == Some(to))
    }

    /// The attack on the mover's king that would follow a candidate other than castling.
    #[inline(always)]
    pub(super) fn check_after(&self, candidate: Move) -> Option<Threat> {
        let Fen { board, side, .. } = &self.fen;
        let (from, to, captured) = (candidate.from.bit(), candidate.to.bit(), candidate.capture_square().bit());
        let occupied = board.occupied() & !from & !captured | to;
        let king_arrives = if candidate.role == Role::King { to } else { 0 };
        for king in squares(board.men(*side, Role::King) & !from | king_arrives) {
            let attackers = board.attackers_through(king, !*side, occupied) & !captured;
            if attackers != 0 {
                return self.threat(attackers, king);
            }
        }
        None
    }

    /// The attack on `target` by the first of `attackers`, if there is one.
    pub(super) fn threat(&self, attackers: Bitboard, target: Square) -> Option<Threat> {
        let from = first(attackers)?;
        Some(Threat { attacker: self.fen.board.piece_at(from)?, from, target })
    }
}
