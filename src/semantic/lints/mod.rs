//! The `position`, `history` and `counters` rules. Each is a proof: no position of a legal game sets one off.

mod castling;
mod check;
mod counters;
mod en_passant;
mod last_move;
mod material;
mod open_files;
mod parity;
mod pawn_origins;
mod regions;

use super::census::Army;
use super::locator::Locator;
use crate::chess::{Bitboard, Board, Color, Position, Variant};
use crate::fen::FieldName;
use crate::fen::Values;
use crate::rules::Locate;
use crate::rules::position::{CastlingWithoutKing, CastlingWithoutRook};
use crate::rules::{Diagnostic, Fault, Group};

/// A fault of the board alone, and the men concerned.
struct Finding {
    fault: Fault,
    men: Bitboard,
    /// The men that explain it.
    causes: Bitboard,
}

/// Every warning about the fields of `values` that are certain.
#[inline]
pub(crate) fn lint(values: &Values, places: &dyn Locate, variant: Variant) -> Vec<Diagnostic> {
    let locator = Locator { values, places };
    let mut found = Vec::new();
    if let Some(board) = &values.board {
        examine(&locator, board, variant, &mut found);
        if variant == Variant::Standard && !found.is_empty() {
            note_chess960(&locator, board, &mut found);
        }
    }
    counters::check(&locator, &mut found);
    found
}

fn examine(locator: &Locator<'_>, board: &Board, variant: Variant, found: &mut Vec<Diagnostic>) {
    let values = locator.values;
    let armies = Army::both(board);
    material::check(locator, board, armies, found);
    let holders = values.castling.map_or(0, |rights| castling::check(locator, board, rights, variant, found));
    let push = values.side.and_then(|side| {
        check::check(locator, board, side, found);
        en_passant::check(locator, board, side, found)
    });
    if !found.is_empty() {
        return;
    }

    // Without the castling field the variant is unknown, and what holds in Chess960 holds in both.
    let variant = if values.castling.is_some() { variant } else { Variant::Chess960 };
    structure(board, holders, variant, armies, &mut |Finding { fault, men, causes }| {
        found.push(locator.labelling(locator.at_men(fault, men), causes));
    });
    let Some(turn) = values.side.filter(|_| found.is_empty()) else { return };
    let position = Position { board: *board, turn, holders, variant };
    match parity::check(&position) {
        Some((fault, men)) => found.push(locator.at_field(fault, FieldName::Side).marking(men)),
        None => found.extend(last_move::check(locator, &position, push)),
    }
}

/// The history rules that do not depend on the side to move. The material must be possible.
#[inline(always)]
fn structure(board: &Board, holders: Bitboard, variant: Variant, armies: [Army; 2], report: &mut impl FnMut(Finding)) {
    let mut armies = armies;
    let mut sound = true;
    let mut note = |finding: Finding| {
        sound = false;
        report(finding);
    };
    for color in Color::ALL {
        if let Some(finding) = pawn_origins::check(board, color, armies[!color as usize].lost()) {
            note(finding);
        }
    }
    if variant == Variant::Standard {
        regions::check(board, holders, &mut armies, &mut note);
    }
    if sound && let Some(finding) = open_files::check(board, armies) {
        report(finding);
    }
}

/// Marks the warnings that `--variant chess960` would clear.
#[cold]
fn note_chess960(locator: &Locator<'_>, board: &Board, found: &mut [Diagnostic]) {
    let depends = |diagnostic: &Diagnostic| {
        let castling = matches!(
            diagnostic.fault,
            Fault::CastlingWithoutKing(CastlingWithoutKing::RightWithoutKing { .. })
                | Fault::CastlingWithoutRook(CastlingWithoutRook::RightWithoutRook { .. })
        );
        castling || diagnostic.rule().group() == Group::History && !pawn_origins::owns(&diagnostic.fault)
    };
    if found.iter().any(depends) {
        let mut remaining = Vec::new();
        examine(locator, board, Variant::Chess960, &mut remaining);
        for diagnostic in found {
            let stays = remaining.iter().any(|other| other.span.overlaps(diagnostic.span));
            diagnostic.fine_in_chess960 = depends(diagnostic) && !stays;
        }
    }
}
