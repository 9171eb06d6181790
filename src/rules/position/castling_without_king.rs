use super::stale_rights::{dropping, letters_of};
use crate::chess::{Board, Color, Role, Square};
use crate::fen::{Castling, Right, RightFault};
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Diagnostic, Entry, Group, Subject};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "castling-without-king",
    group: Group::Position,
    summary: "a castling right whose king has moved",
    explanation: "A king that moves loses both rights for good. So it stands on e1 or e8, or in Chess960 on files b to g \
                  of its first rank. `KQkq` is read as Chess960 only where that variant is declared, because a stale right is \
                  the commoner cause.",
    fix: "Unsafe: drops the right, unless it fits Chess960 and the position would still be impossible without it. On a \
          Chess960 file that was not declared, this can destroy good data.",
    bad: "4k3/8/8/8/8/8/8/R4K2 w Q - 0 40",
    good: "4k3/8/8/8/8/8/8/R3K3 w Q - 0 40",
};

cases! {
    CastlingWithoutKing {
        RightWithoutKing "king" { color: Color, letters: String, square: Option<Square> }
    }
}

#[cold]
pub(in crate::rules) fn check(
    subject: &Subject<'_>,
    board: &Board,
    castling: Castling,
    color: Color,
    found: &mut Vec<Diagnostic>,
) {
    // Both rights need the same king, so the first speaks for both.
    let Some(right) = castling.rights_of(color).next() else { return };
    if let Err(RightFault::NoKing(square)) = right.holders(board, subject.variant) {
        let fault = CastlingWithoutKing::RightWithoutKing { color, letters: letters_of(castling, color), square };
        let rights: Vec<Right> = castling.rights_of(color).collect();
        let squares = square.map_or(0, Square::bit) | board.men(color, Role::King);
        found.push(dropping(subject, fault, castling, &rights, squares));
    }
}

impl CastlingWithoutKing {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::RightWithoutKing { color, letters, square } => {
                let rank = color.rank(0) + 1;
                let home = square.map_or(format!("one of b{rank} to g{rank}"), |square| square.to_string());
                say!(
                    "{color} has the castling right `{letters}`, but no king on {home}",
                    "needs the king on {home}",
                    "remove `{letters}`: a king that has moved cannot castle",
                )
            }
        }
    }
}
