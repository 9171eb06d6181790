use crate::chess::bitboard::{first, squares};
use crate::chess::{Bitboard, Board, Color, Role, Square, Squares, attacks};
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Diagnostic, Entry, Group, Subject};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "opponent-in-check",
    group: Group::Position,
    summary: "the side that just moved is in check",
    explanation: "No legal move leaves its own king attacked, by the other king or by anything else. A board \
                  alone is at fault if both sides are in check.",
    fix: "None. Often the side to move is wrong.",
    bad: "4k3/8/8/8/8/8/4R3/4K3 w - - 0 40",
    good: "4k3/8/8/8/8/8/4R3/4K3 b - - 0 40",
};

cases! {
    OpponentInCheck {
        Check "check" { color: Color, king: Square, role: Role, attacker: Square }
        AdjacentKings "kings" { kings: Squares }
        Both "both" { checkers: Squares }
    }
}

pub(in crate::rules) fn check(subject: &Subject<'_>, board: &Board, side: Color, found: &mut Vec<Diagnostic>) {
    let color = !side;
    for king in squares(board.men(color, Role::King)) {
        let attackers = board.attackers(king, side);
        if attackers != 0 {
            return found.extend(report(subject, board, color, king, attackers));
        }
    }
}

#[cold]
fn report(subject: &Subject<'_>, board: &Board, color: Color, king: Square, attackers: Bitboard) -> Option<Diagnostic> {
    let attacker = first(attackers & board.role(Role::King)).or(first(attackers))?;
    let fault = match board.piece_at(attacker)?.role {
        Role::King => OpponentInCheck::AdjacentKings { kings: Squares(king.bit() | attacker.bit()) },
        role => OpponentInCheck::Check { color, king, role, attacker },
    };
    Some(subject.labelling(subject.at_men(fault, king.bit()), attackers))
}

/// For a board alone, which is at fault only if both sides are in check.
pub(in crate::rules) fn check_both_sides(subject: &Subject<'_>, board: &Board, found: &mut Vec<Diagnostic>) {
    let [on_white, on_black] = Color::ALL.map(|color| board.checkers(color));
    if on_white == 0 || on_black == 0 {
        return;
    }
    let black_kings = board.men(Color::Black, Role::King);
    let touching = squares(board.men(Color::White, Role::King))
        .find_map(|white| Some(white.bit() | first(attacks::king(white) & black_kings)?.bit()));
    found.push(match touching {
        Some(kings) => subject.at_men(OpponentInCheck::AdjacentKings { kings: Squares(kings) }, kings),
        None => {
            let checkers = on_white | on_black;
            let fault = OpponentInCheck::Both { checkers: Squares(checkers) };
            subject.labelling(subject.at_men(fault, board.role(Role::King)), checkers)
        }
    });
}

impl OpponentInCheck {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::Check { color, king, role, attacker } => {
                let other = !*color;
                say!(
                    "{color} is in check from the {role} on {attacker}, but {other} is to move",
                    "the king on {king} could be captured",
                    "give {color} the move, or end the check",
                )
            }
            Self::AdjacentKings { kings } => {
                say!("the kings on {kings} stand side by side", "next to the other king", "put a square between them")
            }
            Self::Both { checkers } => say!(
                "both sides are in check, from {checkers}",
                "in check",
                "end one of the checks: whoever has just moved cannot be in check",
            ),
        }
    }
}
