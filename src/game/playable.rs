//! A position in which moves are played, and what a move does to it.

use crate::chess::bitboard::{BACK_RANKS, several};
use crate::chess::{Bitboard, Color, Role, Square, Variant, Wing};
use crate::fen::{Castling, Fen, Notation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) role: Role,
    pub(crate) from: Square,
    /// For castling, the rook's square: in Chess960 the king may not move at all.
    pub(crate) to: Square,
    pub(crate) kind: MoveKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    Plain,
    EnPassant,
    Castling,
    Promotion(Role),
}

impl Move {
    pub(crate) fn is_double_push(self) -> bool {
        (self.role == Role::Pawn) & (self.from.rank().abs_diff(self.to.rank()) == 2)
    }

    /// The square of the man that this move takes, if it takes one.
    pub(super) fn capture_square(self) -> Square {
        if self.kind == MoveKind::EnPassant { Square::at(self.to.file(), self.from.rank()) } else { self.to }
    }
}

/// A position whose castling rights and en-passant square agree with its board. The board itself may be impossible.
#[derive(Clone, Debug)]
pub(crate) struct Playable {
    pub(super) fen: Fen,
    pub(super) variant: Variant,
    /// The rooks that may still castle. Each has its side's only king on its rank.
    pub(super) castling_rooks: Bitboard,
}

impl Playable {
    /// Drops each right that cannot hold, and an impossible en-passant square. A file letter among the rights selects
    /// Chess960, as it does when a FEN is checked.
    pub(crate) fn new(start: &Fen, variant: Variant) -> Playable {
        let variant = if start.castling.names_a_file() { Variant::Chess960 } else { variant };
        let mut castling_rooks = 0;
        for right in start.castling.rights() {
            let Ok((king, rook)) = right.holders(&start.board, variant) else { continue };
            let wing_has_a_right = castling_rooks & Wing::of(king, rook).beyond(king) != 0;
            if !wing_has_a_right && !several(start.board.men(right.color(), Role::King)) {
                castling_rooks |= rook.bit();
            }
        }
        let fen = Fen {
            castling: Castling::spell(&start.board, castling_rooks, Notation::Xfen),
            en_passant: start.double_push().map(|push| push.over),
            ..start.clone()
        };
        Playable { fen, variant, castling_rooks }
    }

    /// The position, with castling in X-FEN. After a move it names the square of every double push.
    pub(crate) fn fen(&self) -> &Fen {
        &self.fen
    }

    /// Plays a legal move. The counters stop at their largest value.
    #[inline(always)]
    pub(crate) fn play(&mut self, played: Move) {
        let Fen { board, side, .. } = &self.fen;
        let side = *side;
        let captures = board.color(!side) & played.to.bit() != 0;
        let touched = played.from.bit() | played.to.bit();
        let may_change_rights = self.squares_that_bear_on_rights() & touched != 0;
        if may_change_rights {
            self.drop_rights(touched);
        }
        self.move_men(played);

        let fen = &mut self.fen;
        if may_change_rights {
            fen.castling = Castling::spell(&fen.board, self.castling_rooks, Notation::Xfen);
        }
        fen.en_passant = played.is_double_push().then_some(Square::at(played.to.file(), side.rank(2)));
        fen.halfmove = if captures | (played.role == Role::Pawn) { 0 } else { fen.halfmove.saturating_add(1) };
        fen.fullmove = fen.fullmove.saturating_add(u32::from(side == Color::Black));
        fen.side = !side;
    }

    /// The squares that a move must leave or reach to change the castling field.
    #[inline(always)]
    fn squares_that_bear_on_rights(&self) -> Bitboard {
        if self.castling_rooks == 0 {
            return 0;
        }
        match self.variant {
            Variant::Standard => self.castling_rooks | self.fen.board.role(Role::King),
            // X-FEN spells a right by its file while another rook stands further out.
            Variant::Chess960 => BACK_RANKS,
        }
    }

    /// Ends the rights of the kings and rooks on `touched`, which are about to move or be captured.
    fn drop_rights(&mut self, touched: Bitboard) {
        self.castling_rooks &= !touched;
        for color in Color::ALL {
            if self.fen.board.men(color, Role::King) & touched != 0 {
                self.castling_rooks &= !color.rank_mask(0);
            }
        }
    }

    #[inline(always)]
    fn move_men(&mut self, played: Move) {
        let Fen { board, side, .. } = &mut self.fen;
        board.clear(played.from.bit() | played.capture_square().bit());
        match played.kind {
            MoveKind::Plain | MoveKind::EnPassant => board.put(played.to, played.role.of(*side)),
            MoveKind::Promotion(role) => board.put(played.to, role.of(*side)),
            MoveKind::Castling => {
                let (king, rook) = Wing::of(played.from, played.to).castled(*side);
                board.put(king, Role::King.of(*side));
                board.put(rook, Role::Rook.of(*side));
            }
        }
    }
}
