//! What there is to say of an en-passant field.

use crate::chess::{Attempt, Board, Color, DoublePush, Outcome, Role, Square};
use crate::fen::{Convention, Fen};
use crate::semantic::{EnPassant, Verdict};

/// One point about the field. It is worded as a clause.
pub(crate) enum EnPassantRemark {
    /// No pawn can just have passed over this square.
    Impossible(Square),
    /// No double push can have been the last move.
    AlwaysDash,
    CanCapture {
        from: Square,
        over: Square,
    },
    CannotCapture {
        from: Square,
        over: Square,
        obstacle: CaptureObstacle,
    },
    /// A capture is legal, so every convention names the square.
    AlwaysNamed,
    /// No pawn of this colour stands beside the pushed one, so only the standard names the square.
    NoPawnBeside(Color, DoublePush),
    /// A pawn stands beside, and cannot capture: the standard and X-FEN name the square.
    NamedAllTheSame,
    /// The `-` may hide one of these pushes.
    MayHide(Vec<DoublePush>),
    /// The next remarks are about this one of several pushes.
    Supposing(DoublePush),
    /// The last move is known to be this push, after which no capture is legal.
    ConventionsDiffer {
        push: DoublePush,
        has_pawn_beside: bool,
    },
}

/// What would attack the king after an en-passant capture.
pub(crate) struct CaptureObstacle {
    pub(crate) exposure: Exposure,
    pub(crate) role: Role,
    pub(crate) attacker: Square,
    pub(crate) king: Square,
}

pub(crate) enum Exposure {
    AlreadyInCheck,
    Pinned,
    BothPawnsLeaveTheRank,
    /// The pawn that is captured on this square shields the king.
    CapturedPawnGone(Square),
}

impl EnPassantRemark {
    /// The reasons for the verdict on a FEN.
    pub(crate) fn on_field(examined: &EnPassant) -> Vec<EnPassantRemark> {
        let board = &examined.board;
        match (examined.square(), examined.push()) {
            (None, _) => on_dash(board, examined.hidden_pushes().collect()),
            (Some(square), None) => vec![EnPassantRemark::Impossible(square)],
            (Some(_), Some(push)) => {
                let mut remarks = captures(board, push);
                remarks.push(match examined.verdict() {
                    Verdict::Either => EnPassantRemark::AlwaysNamed,
                    _ if remarks.is_empty() => EnPassantRemark::NoPawnBeside(examined.side, push),
                    _ => EnPassantRemark::NamedAllTheSame,
                });
                remarks
            }
        }
    }

    /// Why the conventions spell the end of a game differently, if they do. `last` is in the standard convention.
    pub(crate) fn on_last_move(last: &Fen) -> Vec<EnPassantRemark> {
        let Some(push) = last.double_push().filter(|&push| !Convention::Legal.names(push, &last.board)) else {
            return Vec::new();
        };
        let mut remarks = captures(&last.board, push);
        remarks.push(EnPassantRemark::ConventionsDiffer { push, has_pawn_beside: !remarks.is_empty() });
        remarks
    }
}

fn on_dash(board: &Board, hidden: Vec<DoublePush>) -> Vec<EnPassantRemark> {
    if hidden.is_empty() {
        return vec![EnPassantRemark::AlwaysDash];
    }
    let mut remarks = vec![EnPassantRemark::MayHide(hidden.clone())];
    for &push in &hidden {
        let blocked = captures(board, push);
        if !blocked.is_empty() && hidden.len() > 1 {
            remarks.push(EnPassantRemark::Supposing(push));
        }
        remarks.extend(blocked);
    }
    remarks
}

/// A remark for each pawn that stands beside the pushed one.
fn captures(board: &Board, push: DoublePush) -> Vec<EnPassantRemark> {
    push.attempts(board).map(|attempt| capture(board, push, attempt)).collect()
}

fn capture(board: &Board, push: DoublePush, attempt: Attempt) -> EnPassantRemark {
    let (from, over) = (attempt.from(), push.over);
    let (Some(attacker), Some(king)) = (attempt.attacker(), attempt.king()) else {
        return EnPassantRemark::CanCapture { from, over };
    };
    let exposure = match attempt.outcome() {
        Outcome::InCheck => Exposure::AlreadyInCheck,
        Outcome::Pinned => Exposure::Pinned,
        _ if king.rank() == from.rank() => Exposure::BothPawnsLeaveTheRank,
        _ => Exposure::CapturedPawnGone(push.to),
    };
    let role = board.piece_at(attacker).map_or(Role::Pawn, |piece| piece.role);
    EnPassantRemark::CannotCapture { from, over, obstacle: CaptureObstacle { exposure, role, attacker, king } }
}
