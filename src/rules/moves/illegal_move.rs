use crate::chess::bitboard::squares;
use crate::chess::{Bitboard, Color, Role, Square, Wing};
use crate::game::{BadMove, CastlingObstacle, MAX_HALF_MOVES, MAX_NESTING, Reason, Threat, Unless};
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Diagnostic, Entry, Group, Squares};
use crate::text::{grouped, list, snippet};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "illegal-move",
    group: Group::Moves,
    summary: "a move that cannot be read or played",
    explanation: "Where moves are played, each must mean exactly one legal move. The first that does not ends its own \
                  line: the main line, a variation, or one best move of a test. The other lines are still played.",
    fix: "None.",
    bad: "position fen 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1 moves e2e5",
    good: "position fen 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1 moves e2e4",
};

cases! {
    IllegalMove {
        NotAMove "not-a-move" { found: String }
        NotAUciMove "not-a-uci-move" { found: String }
        NoManThere "no-man" { found: String, color: Color, from: Square }
        OwnManThere "own-man" { found: String, color: Color, role: Role, to: Square }
        Unreachable "unreachable" { found: String, color: Color, role: Role, origin: Option<String>, to: Square }
        Ambiguous "ambiguous" { found: String, color: Color, role: Role, origins: Squares, to: Square, spellings: Vec<String> }
        KingInCheck "king-in-check" { found: String, role: Role, attacker: Square, king: Square, already: bool }
        NoRight "no-castling-right" { found: String, color: Color, kingside: bool }
        CastlingBlocked "castling-blocked" { found: String, square: Square }
        CastlingOutOfCheck "castling-out-of-check" { found: String, role: Role, attacker: Square }
        CastlingOverAttack "castling-attacked" { found: String, role: Role, attacker: Square, square: Square }
        PromotionMissing "promotion-missing" { found: String, to: Square }
        UciPromotionMissing "uci-promotion-missing" { found: String, to: Square }
        WrongPromotion "promotion-piece" { found: String, role: Role }
        NotAPromotion "not-a-promotion" { found: String }
        Unclosed "unclosed" { found: String }
        NothingToClose "nothing-to-close" { found: String }
        NestedTooDeep "too-deep" { limit: u32 }
        GameTooLong "too-long" { limit: u32 }
    }
}

/// The finding for a game that stopped at `bad`, whose span is one of `text`.
#[cold]
pub(crate) fn diagnose(bad: BadMove, text: &[u8]) -> Diagnostic {
    let found = snippet(bad.span.of(text));
    let case = match bad.reason {
        Reason::NotAMove => IllegalMove::NotAMove { found },
        Reason::NotAUciMove => IllegalMove::NotAUciMove { found },
        Reason::NoManThere { color, from } => IllegalMove::NoManThere { found, color, from },
        Reason::OwnManThere { occupant, to } => {
            IllegalMove::OwnManThere { found, color: occupant.color, role: occupant.role, to }
        }
        Reason::Unreachable { piece, from_file, from_rank, to } => {
            let (file, rank) = (from_file.map(|file| b'a' + file), from_rank.map(|rank| b'1' + rank));
            let origin: String = file.into_iter().chain(rank).map(char::from).collect();
            IllegalMove::Unreachable {
                found,
                color: piece.color,
                role: piece.role,
                origin: Some(origin).filter(|it| !it.is_empty()),
                to,
            }
        }
        Reason::Ambiguous { piece, origins, to } => {
            let spellings = squares(origins).map(|from| spelling(&found, piece.role, from, origins, to)).collect();
            IllegalMove::Ambiguous {
                found,
                color: piece.color,
                role: piece.role,
                origins: Squares(origins),
                to,
                spellings,
            }
        }
        Reason::KingInCheck { threat: Threat { attacker, from, target }, already } => {
            IllegalMove::KingInCheck { found, role: attacker.role, attacker: from, king: target, already }
        }
        Reason::CannotCastle { color, wing, obstacle } => castling(found, color, wing, obstacle),
        Reason::PromotionMissing { to } => IllegalMove::PromotionMissing { found, to },
        Reason::UciPromotionMissing { to } => IllegalMove::UciPromotionMissing { found, to },
        Reason::PromotionToWrongPiece { role } => IllegalMove::WrongPromotion { found, role },
        Reason::NotAPromotion { .. } => IllegalMove::NotAPromotion { found },
        Reason::UnclosedComment | Reason::UnclosedVariation => IllegalMove::Unclosed { found },
        Reason::NothingToClose => IllegalMove::NothingToClose { found },
        Reason::NestedTooDeep => IllegalMove::NestedTooDeep { limit: MAX_NESTING as u32 },
        Reason::GameTooLong => IllegalMove::GameTooLong { limit: MAX_HALF_MOVES as u32 },
    };
    let mut found = Diagnostic::new(case, bad.span);
    match bad.unless {
        Some(Unless::ToMove(side)) => found.legal_for = Some(side),
        Some(Unless::Chess960) => found.fine_in_chess960 = true,
        None => {}
    }
    found.note_encoding(text);
    found
}

/// The move `written` in SAN, for the man on `from`. It names as little of that square as tells it from the other `origins`.
fn spelling(written: &str, role: Role, from: Square, origins: Bitboard, to: Square) -> String {
    let is_alone_by = |part: fn(Square) -> u8| squares(origins).filter(|&other| part(other) == part(from)).count() == 1;
    let square = from.to_string();
    let (file, rank) = square.split_at(1);
    let origin = if is_alone_by(Square::file) {
        file
    } else if is_alone_by(Square::rank) {
        rank
    } else {
        &square
    };
    let letter = if role == Role::Pawn { String::new() } else { role.of(Color::White).letter().to_string() };
    let capture = if written.contains(['x', ':', '×']) { "x" } else { "" };
    let promotion = written.rsplit_once(&to.to_string()).map_or("", |(_, after)| after);
    format!("{letter}{origin}{capture}{to}{promotion}")
}

fn castling(found: String, color: Color, wing: Wing, obstacle: CastlingObstacle) -> IllegalMove {
    match obstacle {
        CastlingObstacle::NoRight => IllegalMove::NoRight { found, color, kingside: wing == Wing::King },
        CastlingObstacle::Blocked(square) => IllegalMove::CastlingBlocked { found, square },
        CastlingObstacle::OutOfCheck(threat) => {
            IllegalMove::CastlingOutOfCheck { found, role: threat.attacker.role, attacker: threat.from }
        }
        CastlingObstacle::ThroughCheck(threat) | CastlingObstacle::IntoCheck(threat) => {
            IllegalMove::CastlingOverAttack {
                found,
                role: threat.attacker.role,
                attacker: threat.from,
                square: threat.target,
            }
        }
    }
}

const EARLIER: &str = "check this move, those before it and the position: something may be missing or mistyped";

impl IllegalMove {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        let illegal =
            |found: &str, why: String, label: &str| say!("`{found}` cannot be played: {why}", "{label}", "{EARLIER}");
        match self {
            Self::NotAMove { found } => say!(
                "`{found}` is not a move",
                "expected a move",
                "PGN writes `e4`, `Nf3` or `O-O` with English piece letters, and comments in braces; UCI writes `e2e4`",
            ),
            Self::NotAUciMove { found } => say!(
                "`{found}` is not a move as UCI spells it",
                "expected two squares",
                "write the square that the piece leaves and the one it goes to, as in `e2e4`, `e1g1` for castling or \
                 `e7e8q` for a promotion",
            ),
            Self::NoManThere { found, color, from } => {
                illegal(found, format!("{color} is to move, and has nothing on {from}"), "nothing to move")
            }
            Self::OwnManThere { found, color, role, to } => {
                illegal(found, format!("{color}'s own {role} stands on {to}"), "the square is taken")
            }
            Self::Unreachable { found, color, role, origin, to } => {
                let man = role.of(*color);
                let why = match origin.as_deref().map(|name| (name, name.as_bytes())) {
                    Some((file, [b'a'..=b'h'])) => format!("no {man} on the {file}-file can get to {to}"),
                    Some((rank, [_])) => format!("no {man} on rank {rank} can get to {to}"),
                    Some((square, _)) => format!("no {man} can go from {square} to {to}"),
                    None => format!("no {man} can get to {to}"),
                };
                illegal(found, why, "out of reach")
            }
            Self::Ambiguous { found, color, role, origins, to, spellings } => {
                let (men, spellings) = (role.of(*color), list(spellings.iter().map(|it| format!("`{it}`")), "or"));
                say!(
                    "`{found}` is ambiguous: the {men}s on {origins} can each go to {to}",
                    "which one?",
                    "write {spellings}",
                )
            }
            Self::KingInCheck { found, role, attacker, king, already } => {
                let still = if *already { "still " } else { "" };
                illegal(
                    found,
                    format!("the king on {king} would {still}be in check from the {role} on {attacker}"),
                    "leaves the king in check",
                )
            }
            Self::NoRight { found, color, kingside } => {
                let wing = if *kingside { "kingside" } else { "queenside" };
                illegal(found, format!("{color} has no right to castle {wing}"), "the king or the rook has moved")
            }
            Self::CastlingBlocked { found, square } => {
                illegal(found, format!("a piece on {square} is in the way"), "blocked")
            }
            Self::CastlingOutOfCheck { found, role, attacker } => illegal(
                found,
                format!("the king is in check from the {role} on {attacker}"),
                "no castling out of check",
            ),
            Self::CastlingOverAttack { found, role, attacker, square } => illegal(
                found,
                format!("the {role} on {attacker} attacks {square}, on the king's way"),
                "no castling through or into check",
            ),
            Self::PromotionMissing { found, to } => {
                say!(
                    "`{found}` does not say what the pawn becomes on {to}",
                    "a promotion",
                    "add the piece, as in `e8=Q`"
                )
            }
            Self::UciPromotionMissing { found, to } => say!(
                "`{found}` does not say what the pawn becomes on {to}",
                "a promotion",
                "UCI adds `q`, `r`, `b` or `n`, as in `{found}q`",
            ),
            Self::WrongPromotion { found, role } => {
                say!(
                    "`{found}` promotes to a {role}",
                    "no such promotion",
                    "a pawn becomes a queen, a rook, a bishop or a knight"
                )
            }
            Self::NotAPromotion { found } => {
                say!(
                    "`{found}` names a promotion, but no pawn reaches the last rank",
                    "not a promotion",
                    "remove the last letter"
                )
            }
            Self::Unclosed { found } => {
                say!("this `{found}` is never closed", "opened here", "close it; the moves after it were not played")
            }
            Self::NothingToClose { found } => say!(
                "this `{found}` closes nothing",
                "no opening bracket",
                "remove it, or add the one that it should close"
            ),
            Self::NestedTooDeep { limit } => {
                let limit = grouped((*limit).into());
                say!(
                    "the variations lie more than {limit} deep",
                    "too deep",
                    "no real game needs that many; the rest was not read"
                )
            }
            Self::GameTooLong { limit } => {
                let limit = grouped((*limit).into());
                say!(
                    "the game has more than {limit} half-moves",
                    "one too many",
                    "no legal game is that long; the rest was not played"
                )
            }
        }
    }
}
