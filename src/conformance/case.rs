//! One position, and the moves to play in it.

use std::fmt;

use crate::check::Options;
use crate::chess::Variant;
use crate::fen::{Castling, Convention, Fen, Notation};
use crate::game::{Move, MoveKind, Playable, respell};
use crate::generate::uci_text;

/// A position without a warning, and legal moves from it. It displays as `FEN` or `FEN moves e2e4 ...`.
#[derive(Clone, PartialEq, Eq)]
pub struct Case {
    pub(crate) start: Fen,
    pub(crate) moves: Vec<Move>,
    pub(super) variant: Variant,
    /// It names the square of every double push, and has its rights in X-FEN.
    pub(super) end: Fen,
}

impl Case {
    /// `None` if the position gets a warning or a move is illegal. Rights and a square that cannot hold are dropped.
    pub(super) fn new(start: &Fen, moves: &[Move], variant: Variant) -> Option<Case> {
        let mut position = Playable::new(start, variant);
        // File letters leave no doubt which rook is meant, nor that the game is Chess960.
        let notation = if variant == Variant::Chess960 { Notation::Shredder } else { Notation::Xfen };
        let start = with_rights_in(notation, position.fen());
        if !start.check(&Options::new().variant(variant)).is_empty() {
            return None;
        }
        for &wanted in moves {
            let legal = position.legal_moves().find(|&legal| legal == wanted)?;
            position.play(legal);
        }
        Some(Case { start, moves: moves.to_vec(), variant, end: position.fen().clone() })
    }

    /// The position before the moves. In Chess960 its rights are file letters.
    pub fn start(&self) -> &Fen {
        &self.start
    }

    /// The moves as UCI writes them: castling is `e1g1` in standard chess, and the king takes its rook in Chess960.
    pub fn moves(&self) -> impl Iterator<Item = String> {
        self.moves.iter().map(|&played| uci_text(played, self.variant))
    }

    /// The position after the moves, as a writer of `convention` spells it.
    pub fn expected(&self, convention: Convention) -> Fen {
        respell(&self.end, convention)
    }

    /// Each move, with the position in which it is played.
    pub(super) fn steps(&self) -> impl Iterator<Item = Step> {
        self.moves.iter().scan(Playable::new(&self.start, self.variant), |position, &played| {
            let before = position.fen().clone();
            position.play(played);
            Some(Step { before, played })
        })
    }

    /// Orders cases by how much there is to read. One move is the best, since it shows a rule at work.
    pub(super) fn size(&self) -> impl Ord + use<> {
        let Fen { board, castling, en_passant, halfmove, fullmove, .. } = self.start;
        let moves = (self.moves.len().max(1), self.moves.is_empty());
        (moves, board.pieces().count(), castling.rights().count(), en_passant.is_some(), fullmove, halfmove)
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.start)?;
        if !self.moves.is_empty() {
            f.write_str(" moves")?;
        }
        self.moves().try_for_each(|played| write!(f, " {played}"))
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Case({self})")
    }
}

/// A move, and the position in which it is played.
pub(super) struct Step {
    pub(super) before: Fen,
    pub(super) played: Move,
}

/// The kinds of move that a program is likely to have separate code for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum StepKind {
    Quiet,
    Capture,
    DoublePush,
    EnPassant,
    Castling,
    Promotion,
}

impl Step {
    pub(super) fn kind(&self) -> StepKind {
        match self.played.kind {
            MoveKind::Castling => StepKind::Castling,
            MoveKind::EnPassant => StepKind::EnPassant,
            MoveKind::Promotion(_) => StepKind::Promotion,
            MoveKind::Plain if self.played.is_double_push() => StepKind::DoublePush,
            MoveKind::Plain if self.before.board.piece_at(self.played.to).is_some() => StepKind::Capture,
            MoveKind::Plain => StepKind::Quiet,
        }
    }
}

pub(super) fn with_rights_in(notation: Notation, fen: &Fen) -> Fen {
    fen.clone().with_castling(Castling::spell(&fen.board, fen.castling_rooks(), notation))
}
