//! The English of every finding. A message states the fault; help states the change, or gives the proof.

use super::text::{code_point, count, list, printable};
use super::{Diagnostic, Earlier, Fault, Squares};
use crate::chess::bitboard::several;
use crate::chess::{Color, Role, Square};
use crate::fen::FieldName;

pub(super) struct Wording {
    pub(super) message: String,
    pub(super) label: String,
    pub(super) help: String,
}

macro_rules! say {
    ($message:expr, $label:expr, $help:expr $(,)?) => {
        Wording { message: format!($message), label: format!($label), help: format!($help) }
    };
}

pub(super) fn of(diagnostic: &Diagnostic) -> Wording {
    let replacement = diagnostic.fix.as_ref().map(|fix| fix.replacement.trim());
    let Wording { message, label, mut help } = phrase(&diagnostic.fault, replacement);
    if message.contains(char::REPLACEMENT_CHARACTER) {
        let message = printable(&message) + " (the input is not valid UTF-8)";
        return Wording { message, label, help: help + "; save the text as UTF-8" };
    }
    if diagnostic.fine_in_chess960 {
        help += "; if this is Chess960, pass `--variant chess960`";
    }
    Wording { message: printable(&message), label: printable(&label), help: printable(&help) }
}

fn phrase(fault: &Fault, replacement: Option<&str>) -> Wording {
    let write_or = |otherwise: &str| replacement.map_or(otherwise.to_owned(), |text| format!("write `{text}`"));
    match fault {
        Fault::Empty {} => say!(
            "the FEN is empty",
            "expected six fields",
            "a FEN looks like `rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1`",
        ),
        Fault::MissingFields { fields } => {
            let names = list(fields.iter().map(|field| field.words()), "and");
            let verb = if fields.len() > 1 || fields == &[FieldName::Castling] { "are" } else { "is" };
            let first = fields.first().map_or("rest", |field| field.words());
            let forms = list(fields.iter().filter_map(|&field| form(field)), "and then");
            let added = replacement.map_or(forms, |text| format!("`{text}`"));
            say!("the {names} {verb} missing", "expected the {first}", "add {added}")
        }
        Fault::MissingCastlingOrEnPassant {} => say!(
            "the castling rights or the en-passant square is missing",
            "one `-` for two fields",
            "write both fields, each as `-` if there is none",
        ),
        Fault::OperationsForCounters {} => say!(
            "the half-move clock and move number are missing: this is EPD",
            "expected the half-move clock",
            "pass `--from epd`, or write `0 1` in place of the rest",
        ),
        Fault::TrailingText { found } => say!(
            "`{found}` follows the last field",
            "a FEN ends before this",
            "remove it, or pass `--from epd` to allow text after the fields",
        ),
        Fault::WrongSeparator { found } => {
            say!("`{found}` stands between the fields", "expected a space", "put one space between the fields")
        }
        Fault::NoSeparator { before } => {
            let field = before.words();
            say!("there is no space before the {field}", "a new field starts here", "put one space between the fields")
        }
        Fault::RankCount { ranks } => {
            let (has, label) = (count(*ranks, "rank"), off_by(*ranks, "rank"));
            say!(
                "the placement has {has}, not 8",
                "{label}",
                "write ranks 8 to 1 with `/` between; an empty one is `8`"
            )
        }
        Fault::MissingSlash { ranks } => {
            let (has, label) = (count(*ranks, "rank"), off_by(*ranks, "rank"));
            say!("the placement has {has}, not 8", "{label}", "put a `/` after every 8 squares but the last")
        }
        Fault::ExtraSlash { ranks } => {
            let label = off_by(*ranks, "rank");
            say!("the placement has {ranks} ranks, not 8", "{label}", "remove the extra `/`")
        }
        Fault::RankLength { rank, squares } => {
            let name = rank.map_or("a rank".to_owned(), |rank| format!("rank {rank}"));
            let (covers, label) = (count(*squares, "square"), off_by(*squares, "square"));
            say!("{name} covers {covers}, not 8", "{label}", "make its letters and digits add up to 8")
        }
        Fault::NotAPiece { found } => say!(
            "`{found}` is not a piece",
            "not a piece",
            "use `PNBRQK` for White, `pnbrqk` for Black, 1 to 8 for empty squares, and `/` between ranks",
        ),
        Fault::NotARun { found } => {
            say!(
                "`{found}` is not a run of empty squares",
                "not 1 to 8",
                "count the empty squares with a digit from 1 to 8"
            )
        }
        Fault::SpaceInPlacement {} => {
            say!("there is a space inside the placement", "the placement goes on after this", "remove the space")
        }
        Fault::TextBeforeBoard { found } => {
            say!("`{found}` comes before the placement", "not part of a FEN", "remove it, or pass `--from text`")
        }
        Fault::NotAFen { found } => say!(
            "`{found}` is not a FEN",
            "expected a placement",
            "a FEN starts with 8 ranks, such as `4k3/8/8/8/8/8/8/4K3`; in a file, a comment starts with `#`",
        ),
        Fault::AdjacentDigits { found, squares } => {
            let help = write_or("write each run of empty squares as one digit");
            say!("`{found}` puts digits side by side", "{squares} empty squares", "{help}")
        }
        Fault::NotASide { found } => {
            let help = write_or("write `w` if White is to move and `b` if Black is");
            say!("`{found}` is not a side to move", "expected `w` or `b`", "{help}")
        }
        Fault::UnknownRight { found } => say!(
            "`{found}` is not a castling right",
            "not a castling letter",
            "use letters of `KQkq`, or a lone `-` for none; Chess960 may use the rooks' files",
        ),
        Fault::RepeatedRight { found } => {
            say!(
                "the castling right `{found}` is repeated",
                "second time",
                "remove it, or write the letter that was meant"
            )
        }
        Fault::ThirdRight { found, color } => {
            say!(
                "`{found}` is a third castling right for {color}",
                "one too many",
                "keep at most two letters for each colour"
            )
        }
        Fault::NotASquare { found } => {
            let help = write_or("write `-`, or the square on rank 3 or 6 that a pawn has just passed over");
            say!("`{found}` is not an en-passant square", "expected `-`, a3 to h3 or a6 to h6", "{help}")
        }
        Fault::PawnsOwnSquare { found, square } => say!(
            "`{found}` is the pawn's own square",
            "expected the square behind the pawn",
            "write `{square}`, the square that it passed over",
        ),
        Fault::NotANumber { field, found } => {
            let (name, least) = (field.words(), u8::from(*field == FieldName::Fullmove));
            say!(
                "the {name} `{found}` is not a whole number",
                "expected digits",
                "write a number from {least} up, with no sign"
            )
        }
        Fault::CounterTooLarge { field, found } => {
            let name = field.words();
            say!("the {name} `{found}` is too large", "does not fit 32 bits", "write a number up to 4294967295")
        }
        Fault::Lookalike { code_point: c, stands_for } => {
            let code = code_point(*c);
            let meant =
                if *stands_for == b' ' { "a space".to_owned() } else { format!("`{}`", char::from(*stands_for)) };
            say!("{code} only looks like {meant}", "not ASCII", "replace it with {meant}")
        }
        Fault::Invisible { code_point: c } => {
            let (code, kind) =
                (code_point(*c), if *c == '\r' { "a carriage return" } else { "an invisible character" });
            say!("{code} is {kind} inside the FEN", "invisible", "remove it")
        }
        Fault::Crazyhouse {} => say!(
            "this is a crazyhouse position",
            "a pocket of captured men",
            "use a tool for that variant; fenlint reads standard chess and Chess960",
        ),
        Fault::ThreeCheck {} => say!(
            "this is a three-check position",
            "a count of checks",
            "use a tool for that variant; fenlint reads standard chess and Chess960",
        ),
        Fault::TooLong { limit } => say!(
            "the text is over {limit} bytes, too long for a FEN",
            "starts here",
            "give one FEN a line, or pass `--from text` to search the text for FENs",
        ),
        Fault::WhitespaceBetween {} => {
            say!("the fields are not one space apart", "expected one space", "put one space between the fields")
        }
        Fault::WhitespaceAround {} => {
            say!("there is whitespace at the edge of the FEN", "a reader may not trim this", "remove it")
        }
        Fault::CastlingOrder { found, ordered } => {
            say!(
                "the castling rights `{found}` are out of order",
                "White's first, and `K` before `Q`",
                "write `{ordered}`"
            )
        }
        Fault::LeadingZero { field, value } => {
            let name = field.words();
            say!("the {name} has a leading zero", "starts with 0", "write `{value}`")
        }
        Fault::MissingKing { color } => {
            let letter = Role::King.of(*color).letter();
            say!("{color} has no king", "no `{letter}` here", "put a `{letter}` on the board")
        }
        Fault::ExtraKing { color, kings } => say!("{color} has {kings} kings", "one of {kings}", "keep one of them"),
        Fault::BackRankPawn { color, square } => {
            let (pawn, rank) = (Role::Pawn.of(*color), square.rank() + 1);
            let why = if square.rank() == color.rank(0) { "never moves back" } else { "promotes on the last rank" };
            say!("there is a {pawn} on {square}", "a pawn on rank {rank}", "move or replace it: a pawn {why}")
        }
        Fault::TooMuchMaterial { color, pawns, promoted } => {
            let (has, over) = (count(*pawns, "pawn"), count(pawns + promoted - 8, "man"));
            let and =
                if *promoted > 0 { format!(" and {}", count(*promoted, "promoted piece")) } else { String::new() };
            say!(
                "{color} has {has}{and}, but started with 8 pawns",
                "{over} too many",
                "remove {over}: a piece beyond a queen, two rooks, two knights and a bishop on each colour was a pawn",
            )
        }
        Fault::RightWithoutKing { color, letters, square } => {
            let rank = color.rank(0) + 1;
            let home = square.map_or(format!("one of b{rank} to g{rank}"), |square| square.to_string());
            say!(
                "{color} has the castling right `{letters}`, but no king on {home}",
                "needs the king on {home}",
                "remove `{letters}`: a king that has moved cannot castle",
            )
        }
        Fault::RightWithoutRook { color, letter, square } => {
            let letter = char::from(*letter);
            let home = square.map_or("that side of the king".to_owned(), |square| square.to_string());
            say!(
                "{color} has the castling right `{letter}`, but no rook on {home}",
                "needs a rook on {home}",
                "remove `{letter}`: the right went with the rook",
            )
        }
        Fault::RightsOnOneSide { color, letters } => say!(
            "{color}'s castling rights `{letters}` are on one side of the king",
            "both on one side",
            "keep one of them: the king starts between its rooks",
        ),
        Fault::RightsForOneRook { letters, square } => {
            say!("the castling rights `{letters}` both mean the rook on {square}", "one rook", "keep one of them")
        }
        Fault::OpponentInCheck { color, king, role, attacker } => {
            let other = !*color;
            say!(
                "{color} is in check from the {role} on {attacker}, but {other} is to move",
                "the king on {king} could be captured",
                "give {color} the move, or end the check",
            )
        }
        Fault::AdjacentKings { kings } => {
            say!("the kings on {kings} stand side by side", "next to the other king", "put a square between them")
        }
        Fault::PushOnWrongRank { square, side } => {
            let rank = side.rank(5) + 1;
            say!(
                "the en-passant square {square} is on the wrong rank with {side} to move",
                "expected rank {rank}",
                "write `-`, or correct the side to move",
            )
        }
        Fault::PushWithoutPawn { square, color, pawn } => {
            let color = color.adjective();
            say!(
                "the en-passant square {square} has no {color} pawn in front of it",
                "needs a {color} pawn on {pawn}",
                "write `-`: no pawn has just passed over {square}",
            )
        }
        Fault::PushThroughMan { square, occupied } => say!(
            "no pawn has just passed over {square}, since {occupied} is occupied",
            "needs {occupied} empty",
            "write `-`: a double push leaves both squares behind the pawn empty",
        ),
        Fault::CheckWithoutMove { color, checkers } => {
            let other = !*color;
            check(*color, *checkers, format!("whichever move of {other}'s is taken back, {color} is still in check"))
        }
        Fault::CheckNotFromPush { color, checkers, from, to } => {
            check(*color, *checkers, in_check_before(*color, from, to))
        }
        Fault::CheckNeedsSquare { color, checkers, square } => check(*color, *checkers, needs_square(square)),
        Fault::CheckFromImpossible { color, checkers, earlier } => check(*color, *checkers, from_impossible(earlier)),
        Fault::NoMove { color } => {
            let other = !*color;
            no_move(
                *color,
                format!(
                    "each of {color}'s men holds a castling right, has no square to have come from, or gave {other} check there"
                ),
            )
        }
        Fault::CheckBeforePush { color, checkers, from, to } => {
            let proof = format!("{}, from {checkers}", in_check_before(!*color, from, to));
            Wording { label: format!("gave check before {from}-{to}"), ..no_move(*color, proof) }
        }
        Fault::MoveNeedsSquare { color, square } => no_move(*color, needs_square(square)),
        Fault::MoveFromImpossible { color, earlier } => no_move(*color, from_impossible(earlier)),
        Fault::NoOrigin { color, pawns, files } => {
            let (many, few) = (pawns.0.count_ones(), count(files.0.count_ones(), "starting file"));
            say!(
                "{color}'s pawns on {pawns} cannot all have come from different files",
                "{many} pawns for {few}",
                "a pawn shifts at most one file for each rank that it advances, so these {many} all started on {files}",
            )
        }
        Fault::TooFewCaptures { color, pawns, captures, lost } => {
            let (other, needed) = (!*color, count(*captures, "capture"));
            let lost = men_or_nothing(*lost);
            say!(
                "{color}'s pawns on {pawns} need {needed}, and {other} has lost {lost}",
                "these pawns need {needed}",
                "each pawn started on a file of its own, and changes file only by capturing",
            )
        }
        Fault::OpenFiles { files, doubles, captures, lost } => {
            let (open, needed) = (count(files.0.count_ones(), "file"), count(*captures, "capture"));
            let lost = men_or_nothing(*lost);
            say!(
                "opening {open} ({files}) takes {needed}, and the board lacks {lost}",
                "no white pawn stands below a black one here",
                "each file starts with two pawns face to face; a capture opens one file, or two neighbours if a pawn \
                 takes a pawn, and the files and the pawns neither standing nor promoted allow {doubles} of those",
            )
        }
        Fault::WalledOff { color, role, square } => {
            let piece = role.of(*color);
            let why = match role {
                Role::King => {
                    "men that never moved, and the squares that unmoved pawns attack, cut it off from its start"
                }
                _ => "men that never moved cut it off from its start, and from every square where a pawn could promote",
            };
            say!("the {piece} cannot have reached {square}", "walled off", "{why}")
        }
        Fault::NoSparePawn { color, pieces, pawns, promoted } => {
            let (pawns, promoted) = (count(*pawns, "pawn"), count(*promoted, "promoted piece"));
            say!(
                "{color} has no pawn to spare for a promoted piece on {pieces}",
                "cut off from its start",
                "men that never moved wall it off from its start, so it was a pawn; that makes {promoted} beside \
                 {pawns}, from 8",
            )
        }
        Fault::Parity { side, light } => {
            let (other, moves) = (!*side, if light % 2 == 1 { "odd" } else { "even" });
            say!(
                "it cannot be {side}'s move: an {moves} number of half-moves has been played",
                "expected {other}",
                "only knights and rooks can have moved, each time to the other colour of square; 4 of them start on \
                 light squares, and the count is now {light}",
            )
        }
        Fault::FullmoveZero { smallest } => {
            say!("the move number is 0", "a game starts at move 1", "write `{smallest}`")
        }
        Fault::ClockAfterPush { clock, square } => say!(
            "the half-move clock is {clock}, but a pawn has just passed over {square}",
            "a pawn move resets this",
            "write `0`, or `-` for the en-passant square",
        ),
        Fault::ClockExceedsGame { clock, fullmove, played } => {
            let length = count(*played, "half-move");
            say!(
                "the half-move clock is {clock}, but at move {fullmove} the game has had {length}",
                "at most {played}",
                "lower the clock or raise the move number; the clock comes first",
            )
        }
    }
}

/// How a missing field is written. The counters are named together.
fn form(field: FieldName) -> Option<&'static str> {
    match field {
        FieldName::Placement => Some("the 8 ranks"),
        FieldName::Side => Some("`w` or `b`"),
        FieldName::Castling => Some("letters of `KQkq` or `-`"),
        FieldName::EnPassant => Some("a square or `-`"),
        FieldName::Halfmove => None,
        FieldName::Fullmove => Some("the counters (such as `0 1`)"),
    }
}

fn men_or_nothing(men: u32) -> String {
    if men == 0 { "nothing".to_owned() } else { count(men, "man") }
}

fn off_by(found: u32, noun: &str) -> String {
    format!("{} {}", count(found.abs_diff(8), noun), if found < 8 { "short" } else { "too many" })
}

fn check(color: Color, checkers: Squares, proof: String) -> Wording {
    let (other, checks) = (!color, if several(checkers.0) { "checks" } else { "check" });
    say!("no move by {other} can have given the {checks} from {checkers}", "gives check", "{proof}")
}

fn no_move(color: Color, proof: String) -> Wording {
    say!("{color} has no move that can have led here", "says that {color} has just moved", "{proof}")
}

fn in_check_before(color: Color, from: &Square, to: &Square) -> String {
    format!("the en-passant square makes {from}-{to} the last move, and {color} was in check before it")
}

fn needs_square(square: &Square) -> String {
    format!("write `{square}` for the en-passant square: only that double push fits, and it can be captured")
}

fn from_impossible(Earlier { from, to, fen, breaks }: &Earlier) -> String {
    format!("each move that fits comes from an impossible position: {from}-{to}, for one, from `{fen}` ({breaks})")
}
