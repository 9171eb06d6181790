//! The double push, and the en-passant captures that answer it.

use super::bitboard::{beside, first, squares};
use super::{Bitboard, Board, Color, Role, Square};

/// What happens when an en-passant capture is played. The first that fits is the one given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// The king is not attacked afterwards.
    Legal,
    /// A piece that was giving check still does.
    InCheck,
    /// An attacker would reach the king even with the captured pawn left standing.
    Pinned,
    /// The attack needs the captured pawn gone, as when both pawns leave one rank.
    Discovered,
}

impl Outcome {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        ["legal", "in-check", "pinned", "discovered"][self as usize]
    }
}

/// One pawn's try at capturing en passant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    from: Square,
    outcome: Outcome,
    /// The attacker and the king that it reaches.
    attack: Option<(Square, Square)>,
}

impl Attempt {
    /// Where the capturing pawn stands.
    pub fn from(&self) -> Square {
        self.from
    }

    /// Whether the capture is legal and, if not, why.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The piece that makes the capture illegal.
    pub fn attacker(&self) -> Option<Square> {
        self.attack.map(|(attacker, _)| attacker)
    }

    /// The king that the attacker reaches.
    pub fn king(&self) -> Option<Square> {
        self.attack.map(|(_, king)| king)
    }
}

/// Why no pawn can just have passed over a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PushFault {
    WrongRank,
    NoPawn(Square),
    Occupied(Square),
}

/// A two-square pawn move that the board allows to have been the last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DoublePush {
    pub(crate) mover: Color,
    pub(crate) from: Square,
    pub(crate) over: Square,
    pub(crate) to: Square,
}

impl DoublePush {
    /// The push over `square` that would leave `turn` to move.
    pub(crate) fn over(board: &Board, turn: Color, square: Square) -> Result<DoublePush, PushFault> {
        let mover = !turn;
        let [from, over, to] = [1, 2, 3].map(|nth| Square::at(square.file(), mover.rank(nth)));
        if square != over {
            Err(PushFault::WrongRank)
        } else if board.men(mover, Role::Pawn) & to.bit() == 0 {
            Err(PushFault::NoPawn(to))
        } else if let Some(blocked) = first(board.occupied() & (from.bit() | over.bit())) {
            Err(PushFault::Occupied(blocked))
        } else {
            Ok(DoublePush { mover, from, over, to })
        }
    }

    /// Every push that the board allows.
    pub(crate) fn all(board: &Board, turn: Color) -> impl Iterator<Item = DoublePush> {
        let behind = turn.forward(board.men(!turn, Role::Pawn)) & turn.rank_mask(5);
        squares(behind).filter_map(move |square| DoublePush::over(board, turn, square).ok())
    }

    /// Whether the side now to move was in check before this push, which no game allows.
    pub(crate) fn follows_a_check(self, board: &Board) -> bool {
        let mut before = *board;
        before.clear(self.to.bit());
        before.put(self.from, Role::Pawn.of(self.mover));
        before.checkers(!self.mover) != 0
    }

    /// The enemy pawns beside the pushed one.
    pub(crate) fn neighbours(self, board: &Board) -> Bitboard {
        beside(self.to.bit()) & board.men(!self.mover, Role::Pawn)
    }

    pub(crate) fn attempts(self, board: &Board) -> impl Iterator<Item = Attempt> {
        squares(self.neighbours(board)).map(move |from| self.play(board, from))
    }

    pub(crate) fn can_be_captured(self, board: &Board) -> bool {
        self.attempts(board).any(|attempt| attempt.outcome == Outcome::Legal)
    }

    fn play(self, board: &Board, from: Square) -> Attempt {
        let mut after = *board;
        after.clear(from.bit() | self.to.bit());
        after.put(self.over, Role::Pawn.of(!self.mover));
        let failure = |outcome: Outcome| {
            squares(after.men(!self.mover, Role::King)).find_map(|king| {
                let culprits = match outcome {
                    Outcome::InCheck => board.attackers(king, self.mover),
                    Outcome::Pinned => after.attackers_through(king, self.mover, after.occupied() | self.to.bit()),
                    _ => !0,
                };
                let attacker = first(after.attackers(king, self.mover) & culprits)?;
                Some(Attempt { from, outcome, attack: Some((attacker, king)) })
            })
        };
        let failed = [Outcome::InCheck, Outcome::Pinned, Outcome::Discovered].into_iter().find_map(failure);
        failed.unwrap_or(Attempt { from, outcome: Outcome::Legal, attack: None })
    }
}
