use crate::chess::bitboard::several;
use crate::chess::{Bitboard, Board, Color, Role, Square, Squares};
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Diagnostic, Entry, Group, Subject};
use crate::semantic::census::Army;
use crate::semantic::regions::{self, Stranded};
use crate::text::{count, list};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "stranded-piece",
    group: Group::History,
    summary: "a piece that is walled off from where it started",
    explanation: "A pawn on its second rank, a bishop shut in at home by such pawns, and a king or rook that holds a right \
                  have never moved, so nothing has ever passed through them. A bishop, rook or queen that they cut off \
                  from its starting square was a pawn: that needs a pawn to spare, and a square in its region on which a \
                  pawn can promote. A king must connect to its own start, and never stood where an unmoved pawn attacks. \
                  A king, queen and rooks that are shut in on their back rank keep their order, except by castling. \
                  The rule is off in Chess960, where the starting squares are unknown.",
    fix: "None.",
    bad: "4k3/8/8/8/8/8/1P6/B3K3 w - - 0 40",
    good: "4k3/8/8/8/8/1P6/8/B3K3 w - - 0 40",
};

cases! {
    StrandedPiece {
        WalledOff "walled-off" { color: Color, role: Role, square: Square }
        NoSparePawn "no-spare-pawn" { color: Color, pieces: Squares, pawns: u32, promoted: u32 }
        OutOfOrder "order" { color: Color, pieces: Squares, start: Vec<Role>, now: Vec<Role> }
    }
}

/// Also raises each army's count of promoted pieces to what the walls prove.
pub(in crate::rules) fn check(
    subject: &Subject<'_>,
    board: &Board,
    holders: Bitboard,
    armies: &mut [Army; 2],
    found: &mut Vec<Diagnostic>,
) {
    regions::analyse(board, holders, armies, &mut |stranded| found.push(report(subject, board, stranded)));
}

#[cold]
fn report(subject: &Subject<'_>, board: &Board, stranded: Stranded) -> Diagnostic {
    let (fault, men, walls) = match stranded {
        Stranded::WalledOff { color, role, square, walls } => {
            (StrandedPiece::WalledOff { color, role, square }, square.bit(), walls)
        }
        Stranded::NoSparePawn { color, pieces, army: Army { pawns, promoted, .. }, walls } => {
            (StrandedPiece::NoSparePawn { color, pieces: Squares(pieces), pawns, promoted }, pieces, walls)
        }
        Stranded::OutOfOrder(disorder) => {
            let fault = StrandedPiece::OutOfOrder {
                color: disorder.color,
                pieces: Squares(disorder.pieces),
                start: disorder.starting_roles().collect(),
                now: disorder.roles(board).collect(),
            };
            (fault, disorder.pieces, disorder.walls)
        }
    };
    subject.labelling(subject.at_men(fault, men), walls)
}

impl StrandedPiece {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::WalledOff { color, role: Role::King, square } => say!(
                "{color}'s king cannot have reached {square}",
                "walled off",
                "every way from its starting square is closed by a man that has never moved, or attacked by a pawn that \
                 has never moved",
            ),
            Self::WalledOff { color, role, square } => say!(
                "{color}'s {role} cannot have reached {square}",
                "walled off",
                "men that have never moved cut it off from its starting square, and from every square on which a pawn \
                 could have promoted to it",
            ),
            Self::NoSparePawn { color, pieces, pawns, promoted } => {
                let which = if several(pieces.0) { "one of the pieces" } else { "the piece" };
                let total = pawns + promoted;
                let (pawns, promoted) = (count(*pawns, "pawn"), count(*promoted, "promoted piece"));
                say!(
                    "{which} on {pieces} must be a promoted pawn, but {color} has no pawn to spare",
                    "cut off from its start",
                    "men that have never moved cut it off from its starting square; with {promoted} and {pawns} on the \
                     board, {color} would have started with {total} pawns",
                )
            }
            Self::OutOfOrder { color, pieces, start, now } => {
                let (start, now) = (list(start, "and"), list(now, "and"));
                say!(
                    "{color}'s pieces on {pieces} cannot have passed each other",
                    "out of order",
                    "men that have never moved shut them in on the back rank, where only castling changes their order; \
                     from the a-file on, they started as {start}, and now stand as {now}",
                )
            }
        }
    }
}
