//! What `impossible-check` and `no-last-move` share.

use crate::chess::{Color, Role, Square, Variant};
use crate::fen::{Castling, Fen, Notation};
use crate::rules::{Earlier, Rule};
use crate::semantic::last_move::{Flaw, Unmove};

/// The position before `unmove` as a fact, with the rule that its `flaw` breaks.
pub(super) fn earlier(unmove: &Unmove, flaw: Flaw) -> Box<Earlier> {
    let before = &unmove.before;
    let notation = if before.variant == Variant::Standard { Notation::Xfen } else { Notation::Shredder };
    let fen = Fen {
        castling: Castling::spell(&before.board, before.holders & before.board.role(Role::Rook), notation),
        en_passant: unmove.answered_push().map(|push| push.over),
        ..Fen::new(before.board, before.turn)
    };
    let breaks = match flaw {
        Flaw::Material => Rule::TooMuchMaterial,
        Flaw::Pawns => Rule::ImpossiblePawns,
        Flaw::StrandedPiece => Rule::StrandedPiece,
        Flaw::Check => Rule::ImpossibleCheck,
        Flaw::NoLastMove => Rule::NoLastMove,
    };
    Box::new(Earlier { from: unmove.from, to: unmove.to, fen, breaks })
}

pub(super) fn in_check_before(color: Color, from: Square, to: Square) -> String {
    format!("the en-passant square says that the last move was {from}-{to}, but {color} was already in check before it")
}

pub(super) fn needs_square(square: Square) -> String {
    format!(
        "write `{square}` for the en-passant square: the last move can only have been a pawn's two squares over \
         {square}, and since a pawn can capture there, every program names it"
    )
}

pub(super) fn from_impossible(Earlier { from, to, fen, breaks }: &Earlier) -> String {
    let reason = if *breaks == Rule::NoLastMove { "no possible last move" } else { breaks.summary() };
    format!(
        "every move that could have come last starts from a position that is impossible itself; for example, \
         {from}-{to} starts from `{fen}`, which has {reason} ({breaks})"
    )
}
