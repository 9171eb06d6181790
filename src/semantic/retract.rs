//! The un-move generator: every move that can have led to a position, with the position before it.
//!
//! It may offer too much, and must never offer too little: a missing un-move would be a false alarm.

use std::ops::ControlFlow;

use crate::chess::bitboard::{BACK_RANKS, FILE_A, FILE_H, beside, first, squares};
use crate::chess::{Bitboard, Board, DoublePush, Position, Role, Square, Variant, Wing, attacks};

#[derive(Clone, Copy)]
pub(crate) struct Unmove {
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) before: Position,
    pub(crate) kind: Kind,
}

impl Unmove {
    /// The double push that this move answered, if it is an en-passant capture.
    pub(crate) fn answered_push(&self) -> Option<DoublePush> {
        if let Kind::EnPassant(push) = self.kind { Some(push) } else { None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A piece's move that captured nothing, so that the material and the pawns were as they are.
    Quiet,
    /// A pawn's move of two squares.
    Push(DoublePush),
    /// An en-passant capture, which answered this push.
    EnPassant(DoublePush),
    Other,
}

type Visit<'a> = &'a mut dyn FnMut(&Unmove) -> ControlFlow<()>;

const CAPTIVES: [Role; 5] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::Pawn];

/// Visits each un-move after which the side now to move is not in check, the likeliest first.
pub(crate) fn each(position: &Position, visit: Visit<'_>) -> ControlFlow<()> {
    let Position { board, turn, holders, .. } = position;
    let mut retractor = Retractor { position, visit };
    let movable = board.color(!*turn) & !holders;
    let checkers = board.checkers(*turn);
    for to in squares(movable & checkers).chain(squares(movable & !checkers)) {
        retractor.man(to)?;
    }
    Wing::ALL.into_iter().try_for_each(|wing| retractor.castling(wing))
}

/// The un-move of `push`, whether or not it leaves the side now to move in check.
pub(crate) fn double_push(position: &Position, push: DoublePush) -> Unmove {
    let mut board = position.board;
    board.clear(push.to.bit());
    board.put(push.from, Role::Pawn.of(push.mover));
    Unmove {
        from: push.from,
        to: push.to,
        before: Position { board, turn: push.mover, ..*position },
        kind: Kind::Push(push),
    }
}

struct Retractor<'a> {
    position: &'a Position,
    visit: Visit<'a>,
}

impl Retractor<'_> {
    fn offer(&mut self, from: Square, to: Square, board: Board, kind: Kind) -> ControlFlow<()> {
        let before = Position { board, turn: !self.position.turn, ..*self.position };
        self.offer_unmove(&Unmove { from, to, before, kind })
    }

    fn offer_unmove(&mut self, unmove: &Unmove) -> ControlFlow<()> {
        if unmove.before.board.checkers(self.position.turn) == 0 {
            (self.visit)(unmove)
        } else {
            ControlFlow::Continue(())
        }
    }

    /// The board with the man on `to` taken back to `from` as a `role`.
    fn stepped_back(&self, from: Square, to: Square, role: Role) -> Board {
        let mut board = self.position.board;
        board.clear(to.bit());
        board.put(from, role.of(!self.position.turn));
        board
    }

    fn captures(&mut self, origins: Bitboard, to: Square, role: Role) -> ControlFlow<()> {
        let victim = self.position.turn;
        let captives = &CAPTIVES[..if to.bit() & BACK_RANKS == 0 { 5 } else { 4 }];
        for from in squares(origins) {
            let mut board = self.stepped_back(from, to, role);
            for captive in captives {
                board.put(to, captive.of(victim));
                // Whatever stood there blocks the same lines.
                if board.checkers(victim) != 0 {
                    break;
                }
                self.offer(from, to, board, Kind::Other)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn man(&mut self, to: Square) -> ControlFlow<()> {
        let board = &self.position.board;
        let Some(piece) = board.piece_at(to) else { return ControlFlow::Continue(()) };
        if piece.role != Role::Pawn {
            let origins = attacks::of(piece, to, board.occupied()) & !board.occupied();
            for from in squares(origins) {
                self.offer(from, to, self.stepped_back(from, to, piece.role), Kind::Quiet)?;
            }
            self.captures(origins, to, piece.role)?;
        }
        let promoted = piece.role != Role::King && to.rank() == piece.color.rank(7);
        if piece.role == Role::Pawn || promoted { self.pawn(to) } else { ControlFlow::Continue(()) }
    }

    /// The moves of a pawn that now stands on `to`, or promoted there.
    fn pawn(&mut self, to: Square) -> ControlFlow<()> {
        let &Position { ref board, turn, .. } = self.position;
        let vacant = !board.occupied() & !BACK_RANKS;
        let behind = turn.forward(to.bit());
        if let Some(from) = first(behind & vacant) {
            self.offer(from, to, self.stepped_back(from, to, Role::Pawn), Kind::Other)?;
            if let Ok(push) = DoublePush::over(board, turn, from) {
                self.offer_unmove(&double_push(self.position, push))?;
            }
        }
        self.captures(beside(behind) & vacant, to, Role::Pawn)?;
        if let Some(captured) = first(behind & vacant & turn.rank_mask(3)) {
            for from in squares(beside(behind) & vacant) {
                let mut earlier = self.stepped_back(from, to, Role::Pawn);
                earlier.put(captured, Role::Pawn.of(turn));
                if let Ok(push) = DoublePush::over(&earlier, !turn, to) {
                    self.offer(from, to, earlier, Kind::EnPassant(push))?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn castling(&mut self, wing: Wing) -> ControlFlow<()> {
        let &Position { ref board, turn, holders, variant } = self.position;
        let mover = !turn;
        let (king, rook) = wing.castled(mover);
        let castled =
            board.men(mover, Role::King) & !holders == king.bit() && board.men(mover, Role::Rook) & rook.bit() != 0;
        if !castled {
            return ControlFlow::Continue(());
        }
        let vacant = !board.occupied() | king.bit() | rook.bit();
        let (king_starts, rook_starts) = match variant {
            Variant::Standard => (Square::at(4, king.rank()).bit(), wing.corner(mover).bit()),
            Variant::Chess960 => (mover.rank_mask(0) & !(FILE_A | FILE_H), !0),
        };
        for from in squares(king_starts & vacant) {
            for rook_from in squares(rook_starts & vacant & wing.beyond(from)) {
                let mut earlier = *board;
                earlier.clear(king.bit() | rook.bit());
                earlier.put(from, Role::King.of(mover));
                earlier.put(rook_from, Role::Rook.of(mover));
                if earlier.can_castle(mover, from, rook_from) {
                    let holders = holders | from.bit() | rook_from.bit();
                    let before = Position { board: earlier, turn: mover, holders, variant };
                    self.offer_unmove(&Unmove { from, to: king, before, kind: Kind::Other })?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}
