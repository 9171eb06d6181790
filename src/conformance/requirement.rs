//! The rule of chess or of FEN that a wrong answer breaks.

use super::case::{Case, Step, StepKind};
use super::judge::{Check, rooks};
use super::program::Answer;
use super::written::Written;
use crate::chess::bitboard::first;
use crate::chess::{Board, Color, Role, Square, Wing};
use crate::fen::Convention;
use crate::game::MoveKind;

/// What should have held. Where a right is meant, the square is its rook's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Requirement {
    AcceptsLegalInput,
    WritesAFen,
    KeepsRunning,
    AnswersInTime,
    FieldIsWellFormed,
    ReadsBack,

    PlaysTheMove,
    MovesOneMan { from: Square, to: Square },
    CastlingMovesBoth { king: Square, rook: Square },
    EnPassantRemovesPawn(Square),
    PromotionPlacesPiece { letter: char, to: Square },
    SidesAlternate,

    KingMoveEndsRights,
    RookMoveEndsRight(Square),
    CaptureEndsRight(Square),
    RightNeverReturns(Square),
    RightStays(Square),
    RightNamesItsRook(Square),

    SquareOnlyAfterDoublePush,
    SquareIsPassedOver(Square),
    LegalCaptureIsNamed(Square),
    FollowsConvention(Convention),

    PawnMoveResetsClock,
    CaptureResetsClock,
    OtherMoveRaisesClock,
    WhiteKeepsNumber,
    BlackRaisesNumber,
}

impl Requirement {
    /// The one that `answer` breaks in failing `check`. In a shrunk case, the last move is the cause.
    pub(super) fn broken_by(answer: &Answer, check: Check, case: &Case, convention: Convention) -> Requirement {
        let written = answer.text().and_then(Written::read);
        let explained = match (check, written, case.steps().last()) {
            (Check::Refused, ..) => Some(Requirement::AcceptsLegalInput),
            (Check::Crash, ..) => Some(Requirement::KeepsRunning),
            (Check::Hang, ..) => Some(Requirement::AnswersInTime),
            (Check::Unreadable, ..) | (_, None, _) => Some(Requirement::WritesAFen),
            (_, _, None) => Some(Requirement::ReadsBack),
            (Check::Placement, Some(written), Some(last)) => written.board.map(|board| of_men(board, &last)),
            (Check::Side, Some(written), _) => written.side.map(|_| Requirement::SidesAlternate),
            (Check::Castling, Some(written), Some(last)) => of_rights(&written, case, &last),
            (Check::EnPassant, Some(written), _) => written.en_passant.map(|named| of_square(named, case, convention)),
            (Check::Halfmove, Some(written), Some(last)) => written.halfmove.map(|_| of_clock(&last)),
            (Check::Fullmove, Some(written), Some(last)) => written.fullmove.map(|_| of_number(&last)),
        };
        // A field without a value is one that the grammar refuses.
        explained.unwrap_or(Requirement::FieldIsWellFormed)
    }
}

fn of_men(written: Board, Step { before, played }: &Step) -> Requirement {
    let (from, to) = (played.from, played.to);
    match played.kind {
        _ if written == before.board => Requirement::PlaysTheMove,
        MoveKind::Plain => Requirement::MovesOneMan { from, to },
        MoveKind::EnPassant => Requirement::EnPassantRemovesPawn(Square::at(to.file(), from.rank())),
        MoveKind::Promotion(role) => Requirement::PromotionPlacesPiece { letter: role.of(before.side).letter(), to },
        MoveKind::Castling => {
            let (king, rook) = Wing::of(from, to).castled(before.side);
            Requirement::CastlingMovesBoth { king, rook }
        }
    }
}

/// `None` if the field is not well formed.
fn of_rights(written: &Written, case: &Case, Step { before, played }: &Step) -> Option<Requirement> {
    let (claimed, held) = (rooks(written.castling?, case), case.end.castling_rooks());
    let wrongly_lost = first(held & !claimed);
    let Some(wrongly_held) = first(claimed & !held) else { return wrongly_lost.map(Requirement::RightStays) };
    // A right that has outlived its rook names some other square, so only its colour can be relied on.
    let owner = if wrongly_held.rank() == before.side.rank(0) { before.side } else { !before.side };
    let has_just_lost_one = before.castling_rooks() & !held & owner.rank_mask(0) != 0;
    Some(match (has_just_lost_one, wrongly_lost) {
        (true, _) if owner != before.side => Requirement::CaptureEndsRight(played.to),
        (true, _) if played.role == Role::King => Requirement::KingMoveEndsRights,
        (true, _) => Requirement::RookMoveEndsRight(played.from),
        (false, Some(rook)) => Requirement::RightNamesItsRook(rook),
        (false, None) => Requirement::RightNeverReturns(wrongly_held),
    })
}

fn of_square(named: Option<Square>, case: &Case, convention: Convention) -> Requirement {
    match (case.end.en_passant, named) {
        (None, _) => Requirement::SquareOnlyAfterDoublePush,
        (Some(over), Some(named)) if named != over => Requirement::SquareIsPassedOver(over),
        (Some(over), None) if case.end.capture_square().is_some() => Requirement::LegalCaptureIsNamed(over),
        (Some(_), _) => Requirement::FollowsConvention(convention),
    }
}

fn of_clock(last: &Step) -> Requirement {
    match (last.played.role, last.kind()) {
        (Role::Pawn, _) => Requirement::PawnMoveResetsClock,
        (_, StepKind::Capture) => Requirement::CaptureResetsClock,
        _ => Requirement::OtherMoveRaisesClock,
    }
}

fn of_number(last: &Step) -> Requirement {
    match last.before.side {
        Color::White => Requirement::WhiteKeepsNumber,
        Color::Black => Requirement::BlackRaisesNumber,
    }
}
