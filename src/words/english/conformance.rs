//! The English of `fenlint conformance`.

use std::io::ErrorKind;

use crate::conformance::{Caption, Check, Note, Observed, Reaction, Requirement, Silence, Stage, Unusable};
use crate::fen::Convention;
use crate::text::{count, grouped, list, snippet};
use crate::words::English;

impl English for Requirement {
    fn english(&self) -> String {
        match *self {
            Self::AcceptsLegalInput => {
                "The position is well formed and each move is legal, so it must be accepted.".into()
            }
            Self::WritesAFen => "An answer is the six fields of a FEN, or always the first four.".into(),
            Self::KeepsRunning => "The program ended without an answer, also when it was given only this case.".into(),
            Self::AnswersInTime => {
                "No answer came within `--timeout`, also when the program was given only this case.".into()
            }
            Self::FieldIsWellFormed => {
                "FEN does not allow the field to be written so; `fenlint explain` says why.".into()
            }
            Self::ReadsBack => "With no move to play, the position is written as it was read.".into(),

            Self::PlaysTheMove => "The move is legal, and must be played.".into(),
            Self::MovesOneMan { from, to } => format!("The man on {from} goes to {to}, and no other square changes."),
            Self::CastlingMovesBoth { king, rook } => {
                format!("Castling puts the king on {king} and the rook on {rook}.")
            }
            Self::EnPassantRemovesPawn(square) => format!("An en-passant capture removes the pawn on {square}."),
            Self::PromotionPlacesPiece { letter, to } => {
                format!("The pawn is replaced by the piece that the move names: `{letter}` on {to}.")
            }
            Self::SidesAlternate => "After a move, it is the other side's turn.".into(),

            Self::KingMoveEndsRights => "When a king moves or castles, its side loses both castling rights.".into(),
            Self::RookMoveEndsRight(rook) => format!("When the rook leaves {rook}, its castling right is lost."),
            Self::CaptureEndsRight(rook) => format!("When the rook on {rook} is captured, its castling right is lost."),
            Self::RightNeverReturns(rook) => {
                format!("No castling right is ever gained or regained, and {rook} has none.")
            }
            Self::RightStays(rook) => {
                format!("The rook on {rook} keeps its castling right until it moves or is captured, or its king moves.")
            }
            Self::RightNamesItsRook(rook) => {
                format!("The right is that of the rook on {rook}, and `K` and `Q` name only the outermost rooks.")
            }

            Self::SquareOnlyAfterDoublePush => {
                "A square is named only right after a pawn has moved two squares.".into()
            }
            Self::SquareIsPassedOver(square) => {
                format!("The square to name is the one that the pawn passed over, {square}.")
            }
            Self::LegalCaptureIsNamed(square) => {
                format!("A pawn can capture on {square}, so every convention names that square.")
            }
            Self::FollowsConvention(convention) => {
                format!("Under `{}`, the square is named {}.", convention.name(), when_named(convention))
            }

            Self::PawnMoveResetsClock => "A pawn's move resets the half-move clock to 0.".into(),
            Self::CaptureResetsClock => "A capture resets the half-move clock to 0.".into(),
            Self::OtherMoveRaisesClock => {
                "A move that is no capture and no pawn's move adds 1 to the half-move clock.".into()
            }
            Self::WhiteKeepsNumber => "The move number stays as it is after White's move.".into(),
            Self::BlackRaisesNumber => "The move number rises by 1 after Black's move.".into(),
        }
    }
}

fn when_named(convention: Convention) -> &'static str {
    match convention {
        Convention::Standard => "after every double push",
        Convention::Xfen => "exactly when an enemy pawn stands beside the pushed one",
        Convention::Legal => "exactly when the capture is a legal move",
    }
}

impl English for Observed {
    fn english(&self) -> String {
        let meaning = match *self {
            Observed::Follows(convention) => format!("The en-passant square is named {}", when_named(convention)),
            Observed::Mixed => "No one convention explains when the en-passant square is named".into(),
            Observed::Unknown => "Too few double pushes were answered to tell".into(),
        };
        format!("Convention: {}. {meaning}.", self.name())
    }
}

impl English for Note {
    fn english(&self) -> String {
        match *self {
            Note::Progress { stage, answers } => progress(stage, answers),
            Note::Failed { check, cases } => format!("{} in {}", fault(check), count(cases as u64, "case")),
            Note::PassesAlone => "This case passes alone, so the program's answer depends on earlier input.".into(),
            Note::FourFields => "The program writes four fields, so the counters were not judged.".into(),
            Note::Unconfirmed(times) => format!(
                "On {}, the program stopped, stalled or did not write one line for each input. \
                 Those inputs were asked again, and none did so alone.",
                count(times as u64, "occasion")
            ),
            Note::Skipped(inputs) => format!("Left out after crashes or hangs: {}.", count(inputs as u64, "input")),
            Note::OutOfTime { skipped, limit } => format!(
                "Left out when the run reached its limit of {} s: {}. A longer `--timeout` raises the limit.",
                limit.as_secs(),
                count(skipped as u64, "input")
            ),
            Note::MalformedRefused => "Every malformed FEN was refused.".into(),
            Note::MalformedMishandled { strict: true } => {
                "Malformed FENs that were not refused, which fails `--strict`:".into()
            }
            Note::MalformedMishandled { strict: false } => {
                "Malformed FENs that were not refused, which fails only with `--strict`:".into()
            }
            Note::Totals { cases, skipped, failed_checks } => {
                totals(cases as u64, skipped as u64, failed_checks as u64)
            }
        }
    }
}

fn totals(cases: u64, skipped: u64, failed_checks: u64) -> String {
    let asked = if skipped == 0 {
        count(cases, "case")
    } else {
        format!("{} of {}", grouped(cases), count(cases + skipped, "case"))
    };
    match failed_checks {
        0 => format!("{asked}, each answered correctly"),
        _ => format!("{asked}, {} failed", count(failed_checks, "check")),
    }
}

fn progress(stage: Stage, answers: usize) -> String {
    match stage {
        Stage::Starting => "waiting for the program to show a position".into(),
        Stage::Cases { total } => {
            format!("testing: {} of {}", grouped(answers.min(total) as u64), count(total as u64, "case"))
        }
        Stage::Shrinking => format!("shrinking the failures: {} tried", count(answers as u64, "case")),
        Stage::Malformed => format!("trying malformed FENs: {} answered", grouped(answers as u64)),
    }
}

fn fault(check: Check) -> &'static str {
    match check {
        Check::Placement => "Wrong placement",
        Check::Side => "Wrong side to move",
        Check::Castling => "Wrong castling rights",
        Check::EnPassant => "Wrong en-passant field",
        Check::Halfmove => "Wrong half-move clock",
        Check::Fullmove => "Wrong move number",
        Check::Refused => "Legal input refused",
        Check::Unreadable => "No FEN for an answer",
        Check::Crash => "A crash",
        Check::Hang => "A hang",
    }
}

impl English for Caption {
    fn english(&self) -> String {
        match self {
            Caption::Position => "position",
            Caption::Moves => "moves",
            Caption::Expected => "expected",
            Caption::Got => "got",
        }
        .into()
    }
}

impl English for Reaction {
    fn english(&self) -> String {
        self.name().into()
    }
}

impl English for Unusable {
    fn english(&self) -> String {
        match self {
            Unusable::CannotStart { program, error } if error.kind() == ErrorKind::NotFound => {
                format!("cannot start `{program}`: it was not found")
            }
            Unusable::CannotStart { program, error } => format!("cannot start `{program}`: {error}"),
            Unusable::NoUciReply { command, reply, silence } => {
                format!("the engine did not answer `{command}` with `{reply}`: {}", silence.english())
            }
            Unusable::ShowsNoPosition { tried } => format!(
                "the engine shows no FEN on {}; if it has a command for that, name it with `--show`",
                list(tried.iter().map(|command| format!("`{command}`")), "or")
            ),
            Unusable::NoAnswer(silence) => format!("the program did not answer a FEN: {}", silence.english()),
            Unusable::AnswersNoFen { first_line } => format!(
                "the program answered a FEN with `{}`, which is no FEN; a UCI engine needs `--uci`",
                snippet(first_line.as_bytes())
            ),
        }
    }
}

impl English for Silence {
    fn english(&self) -> String {
        match self {
            Silence::Ended => "it ended".into(),
            Silence::TimedOut(timeout) => format!("the `--timeout` of {} s ran out", timeout.as_secs_f64()),
        }
    }
}
