//! What is wrong with a placement.

use super::findings::Findings;
use super::letters::foreign_letters;
use super::{rank, slashes};
use crate::chess::Board;
use crate::grammar::characters::alphabet::is_blank;
use crate::grammar::extent::blanks_from;
use crate::grammar::recovery::placement::{Divider, Placement};
use crate::grammar::recovery::rank::{Rank, Symbol};
use crate::grammar::recovery::reading::Reading;
use crate::grammar::recovery::slip::SlipKind;
use crate::grammar::recovery::square_map::board_of;
use crate::rules::syntax::InvalidPiece;
use crate::rules::{Diagnostic, Fix};
use crate::text::Span;

/// The board, if each mistake in it has a safe fix.
pub(super) fn board(placement: &Placement<'_>, reading: &Reading, findings: &mut Findings<'_>) -> Option<Board> {
    if let Some(diagnostic) = foreign_letters(placement) {
        findings.report(diagnostic);
        return None;
    }
    let reported_before = findings.diagnostics.len();
    slashes::report(placement, findings);
    let is_padded = is_padded(placement);
    for (row, rank) in placement.ranks.iter().enumerate() {
        let is_moved =
            |space: Span| reading.slips().iter().any(|it| it.kind == SlipKind::MovedSpace && it.span().overlaps(space));
        let is_padding = |space: Span| is_padded && (space.start == rank.span.start || space.end == rank.span.end);
        let is_notation = placement.notation.divider == Divider::Grid || is_padded;
        if rank.has_whitespace && placement.notation.divider != Divider::Grid {
            rank::whitespace(rank, |space| is_padding(space) || is_moved(space), findings);
        }
        if rank.strays > 0 {
            rank::strays(rank, findings);
        }
        let has_wrong_length = has_unexplained_length(placement, row, rank.has_whitespace && !is_notation);
        if has_wrong_length && !findings.is_full() {
            rank::wrong_length(rank, (placement.ranks.len() == 8).then(|| 7 - row as u8), findings);
        }
        // One slip, such as a doubled digit or a lost man, makes both a wrong length and one pair of digits.
        if rank.adjacent_digits > u32::from(has_wrong_length) {
            rank::adjacent_digits(rank, findings);
        }
    }
    let is_certain = findings.diagnostics[reported_before..].iter().all(|found| found.fix().is_some_and(Fix::is_safe));
    let board = (is_certain && placement.ranks.iter().all(Rank::adds_up)).then(|| board_of(placement));
    if let Some(diagnostic) = other_notation(placement, is_padded, findings) {
        findings.report(match board {
            Some(board) => diagnostic.with_fix(placement.span, board.to_string(), true),
            None => diagnostic,
        });
    }
    board
}

/// Whether the rank at `row` is not 8 squares, and no other report says why.
fn has_unexplained_length(placement: &Placement<'_>, row: usize, has_spare_whitespace: bool) -> bool {
    let (rank, count) = (&placement.ranks[row], placement.ranks.len());
    let has_a_stand_in = rank.strays > 0 || rank.text.contains(&b'/') || has_spare_whitespace && rank.squares < 8;
    let is_cut_off = count < 8 && row + 1 == count && rank.squares < 8;
    let is_part_of_the_miscount = count != 8 && rank.is_blank() || is_cut_off;
    rank.squares != 8 && !has_a_stand_in && !is_part_of_the_miscount
}

/// Whether whitespace stands beside each `/`, so that it has one report for the whole placement.
fn is_padded(placement: &Placement<'_>) -> bool {
    let edges = placement.ranks.iter().flat_map(|rank| [rank.text.first(), rank.text.last()]);
    edges.flatten().filter(|&&byte| is_blank(byte)).count() >= 7
}

/// One report for a grid, another divider, padded slashes or dots, at the first sign of it.
fn other_notation(placement: &Placement<'_>, is_padded: bool, findings: &Findings<'_>) -> Option<Diagnostic> {
    let first = |wanted: Symbol| placement.symbols().find(|&(_, symbol)| symbol == wanted).map(|(span, _)| span);
    let first_rank = placement.ranks.first()?.span;
    let divider = Span::new(first_rank.end, placement.ranks.get(1).map_or(first_rank.end, |second| second.span.start));
    let (fault, span) = match placement.notation.divider {
        Divider::Grid => (InvalidPiece::Diagram {}, first_rank),
        Divider::Whitespace => {
            (InvalidPiece::BlankDivider { line_breaks: findings.text.at(divider).contains(&b'\n') }, divider)
        }
        Divider::Other(_) => (InvalidPiece::OtherDivider { found: findings.quote(divider) }, divider),
        Divider::Slash if is_padded => {
            (InvalidPiece::PaddedSlashes {}, blanks_from(findings.text.bytes(), first(Symbol::Whitespace)?.start))
        }
        Divider::Slash if placement.notation.has_dots => (InvalidPiece::Dots {}, first(Symbol::Dot)?),
        Divider::Slash => return None,
    };
    Some(Diagnostic::new(fault, span))
}
