//! The phrases that `impossible-check` and `no-last-move` share.

use crate::chess::bitboard::several;
use crate::chess::{Color, Square};
use crate::rules::fault::{Earlier, Squares};
use crate::rules::wording::{Wording, say};

pub(in crate::rules) fn check(color: Color, checkers: Squares, proof: String) -> Wording {
    let (other, checks) = (!color, if several(checkers.0) { "checks" } else { "check" });
    say!("no move by {other} can have given the {checks} from {checkers}", "gives check", "{proof}")
}

pub(in crate::rules) fn no_move(color: Color, proof: String) -> Wording {
    say!("{color} has no move that can have led here", "says that {color} has just moved", "{proof}")
}

pub(in crate::rules) fn in_check_before(color: Color, from: &Square, to: &Square) -> String {
    format!("the en-passant square makes {from}-{to} the last move, and {color} was in check before it")
}

pub(in crate::rules) fn needs_square(square: &Square) -> String {
    format!("write `{square}` for the en-passant square: only that double push fits, and it can be captured")
}

pub(in crate::rules) fn from_impossible(Earlier { from, to, fen, breaks }: &Earlier) -> String {
    format!("each move that fits comes from an impossible position: {from}-{to}, for one, from `{fen}` ({breaks})")
}
