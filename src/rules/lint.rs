//! The order in which the `position`, `history` and `counters` rules run. Each is a proof: no position of a legal game
//! sets one off. A record that [passes the screen](super::passes_screen) does not come here.

use super::counters::{clock_after_double_push, clock_exceeds_game, fullmove_zero};
use super::history::{
    ImpossiblePawns, impossible_check, impossible_pawns, no_last_move, stranded_piece, wrong_side_to_move,
};
use super::position::{
    back_rank_pawn, castling_conflict, castling_without_king, castling_without_rook, extra_king, impossible_en_passant,
    missing_king, opponent_in_check, too_much_material,
};
use super::{Diagnostic, Fault, Group, Subject};
use crate::chess::{Bitboard, Board, Color, DoublePush, Position, Variant};
use crate::fen::{Castling, FieldName};
use crate::semantic::census::{self, Army};
use crate::semantic::last_move::{self, Last};

/// Every warning about the fields that are certain.
pub(crate) fn lint(subject: &Subject<'_>) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    if let Some(board) = &subject.values.board {
        lint_board(subject, board, &mut found);
        if subject.variant == Variant::Standard && !found.is_empty() {
            note_chess960(subject, board, &mut found);
        }
    }
    fullmove_zero::check(subject, &mut found);
    clock_after_double_push::check(subject, &mut found);
    clock_exceeds_game::check(subject, &mut found);
    found
}

/// The `position` rules and then, if they find nothing, the `history` rules. `found` starts empty.
pub(super) fn lint_board(subject: &Subject<'_>, board: &Board, found: &mut Vec<Diagnostic>) {
    let values = subject.values;
    let is_board_alone = values.side.is_none() && subject.may_omit(FieldName::Side);
    let mut armies = Army::both(board);
    if !census::is_possible(board, armies) {
        lint_material(subject, board, armies, found);
    }
    let holders = lint_castling(subject, board, values.castling.unwrap_or(Castling::NONE), found);
    let mut push = None;
    if let Some(side) = values.side {
        opponent_in_check::check(subject, board, side, found);
        push = impossible_en_passant::check(subject, board, side, found);
    } else if is_board_alone {
        opponent_in_check::check_both_sides(subject, board, found);
    }
    if !found.is_empty() {
        return;
    }

    // A castling field that cannot be read may have said Chess960, and what holds in Chess960 holds in both.
    let is_variant_known = values.castling.is_some() || subject.may_omit(FieldName::Castling);
    let variant = if is_variant_known { subject.variant } else { Variant::Chess960 };
    impossible_pawns::check_origins(subject, board, armies, found);
    if variant == Variant::Standard {
        stranded_piece::check(subject, board, holders, &mut armies, found);
    }
    if found.is_empty() {
        impossible_pawns::check_captures(subject, board, armies, found);
    }
    if !found.is_empty() {
        return;
    }

    let with_turn = |turn: Color| Position { board: *board, turn, holders, variant };
    if let Some(side) = values.side {
        lint_turn(subject, &with_turn(side), push, found);
    } else if is_board_alone {
        lint_either_turn(subject, Color::ALL.map(with_turn), found);
    }
}

#[cold]
fn lint_material(subject: &Subject<'_>, board: &Board, armies: [Army; 2], found: &mut Vec<Diagnostic>) {
    for (color, army) in Color::ALL.into_iter().zip(armies) {
        missing_king::check(subject, board, color, found);
        extra_king::check(subject, board, color, found);
        back_rank_pawn::check(subject, board, color, found);
        too_much_material::check(subject, board, color, army, found);
    }
}

/// Gives the kings and rooks that hold a right.
fn lint_castling(subject: &Subject<'_>, board: &Board, castling: Castling, found: &mut Vec<Diagnostic>) -> Bitboard {
    if let Some(holders) = castling.holders(board, subject.variant) {
        return holders;
    }
    lint_stale_rights(subject, board, castling, found);
    0
}

#[cold]
fn lint_stale_rights(subject: &Subject<'_>, board: &Board, castling: Castling, found: &mut Vec<Diagnostic>) {
    for color in Color::ALL {
        castling_without_king::check(subject, board, castling, color, found);
        castling_without_rook::check(subject, board, castling, color, found);
        castling_conflict::check(subject, board, castling, color, found);
    }
}

/// The `history` rules that depend on the side to move. They give one finding at most.
fn lint_turn(subject: &Subject<'_>, position: &Position, push: Option<DoublePush>, found: &mut Vec<Diagnostic>) {
    if wrong_side_to_move::check(subject, position, found) {
        return;
    }
    let last = match (push, subject.values.en_passant) {
        (Some(push), _) => Last::Push(push),
        (None, Some(_)) => Last::Dash,
        (None, None) => Last::Unknown,
    };
    if let Some(obstacle) = last_move::obstacle(position, last) {
        let is_in_check = position.board.checkers(position.turn) != 0;
        let report = if is_in_check { impossible_check::report } else { no_last_move::report };
        found.push(report(subject, position, obstacle));
    }
}

/// Tries a board with each side to move, and reports one fault if neither will do.
fn lint_either_turn(subject: &Subject<'_>, positions: [Position; 2], found: &mut Vec<Diagnostic>) {
    // A side that gives check cannot be the one to move.
    for position in positions.iter().filter(|position| position.board.checkers(!position.turn) == 0) {
        let before = found.len();
        lint_turn(subject, position, None, found);
        if found.len() == before {
            return found.clear();
        }
    }
    found.truncate(1);
    found.iter_mut().for_each(|diagnostic| diagnostic.holds_for_either_side = true);
}

/// Marks the warnings that Chess960 would clear.
#[cold]
fn note_chess960(subject: &Subject<'_>, board: &Board, found: &mut [Diagnostic]) {
    if !found.iter().any(depends_on_the_variant) {
        return;
    }
    let mut remaining = Vec::new();
    lint_board(&Subject { variant: Variant::Chess960, ..*subject }, board, &mut remaining);
    for diagnostic in found {
        let stays = remaining.iter().any(|other| other.span.overlaps(diagnostic.span));
        diagnostic.fine_in_chess960 = depends_on_the_variant(diagnostic) && !stays;
    }
}

fn depends_on_the_variant(diagnostic: &Diagnostic) -> bool {
    match diagnostic.fault {
        Fault::CastlingWithoutKing(_) | Fault::CastlingWithoutRook(_) => true,
        Fault::ImpossiblePawns(ImpossiblePawns::NoOrigin { .. } | ImpossiblePawns::TooFewCaptures { .. }) => false,
        Fault::ImpossiblePawns(ImpossiblePawns::NoOrder { cut_off, .. }) => cut_off > 0,
        _ => diagnostic.rule().group() == Group::History,
    }
}
