//! What is wrong with a placement.

use super::findings::Findings;
use super::letters::foreign_letters;
use super::rank_count::Shape;
use crate::chess::Board;
use crate::chess::bitboard::rank as rank_mask;
use crate::grammar::square_map::board_of;
use crate::grammar::tree::{Field, Node, Placement, Rank, Symbol};
use crate::rules::Diagnostic;
use crate::rules::syntax::{AdjacentDigits, InvalidPiece, RankLength};
use crate::text::Span;

/// The board, if each mistake in it has a safe fix.
pub(super) fn board(field: &Field<Placement>, findings: &mut Findings<'_>) -> Option<Board> {
    let placement = &field.value;
    if let Some(diagnostic) = foreign_letters(field) {
        findings.report(diagnostic);
        return None;
    }
    let reported_before = findings.diagnostics.len();
    let shape = Shape::of(&placement.ranks);
    shape.report(field, findings);
    let is_padded = padding(placement).count() >= 7;
    for (row, rank) in shape.counted(&placement.ranks).enumerate() {
        if rank.value.is_well_formed() {
            continue;
        }
        symbols(&rank.value, is_padded, findings);
        if rank.value.squares != 8 && rank.value.strays == 0 && !shape.explains_length(&placement.ranks, row) {
            findings.report(wrong_length(rank, shape.rank_of(row)));
        }
    }
    let is_certain = findings.diagnostics[reported_before..].iter().all(|diagnostic| diagnostic.fix.is_some());
    let board = is_certain.then(|| board_of(placement));
    if let Some(diagnostic) = other_notation(placement, is_padded, findings) {
        findings.report(match board {
            Some(board) => diagnostic.with_fix(field.span, board.to_string(), true),
            None => diagnostic,
        });
    }
    board
}

/// `index` is the rank's, from 0 for rank 1, where that is known.
fn wrong_length(rank: &Node<Rank>, index: Option<u8>) -> Diagnostic {
    let fault = RankLength::Length { rank: index.map(|index| u32::from(index) + 1), squares: rank.value.squares };
    Diagnostic::new(fault, rank.span).marking(index.map_or(0, rank_mask))
}

/// The whitespace at either end of each rank.
fn padding(placement: &Placement) -> impl Iterator<Item = Span> {
    let edges = placement.ranks.iter().flat_map(|rank| [rank.value.symbols.first(), rank.value.symbols.last()]);
    edges.flatten().filter(|symbol| symbol.value == Symbol::Whitespace).map(|symbol| symbol.span)
}

/// One report for a grid, another divider, padded slashes or dots, at the first sign of it.
fn other_notation(placement: &Placement, is_padded: bool, findings: &Findings<'_>) -> Option<Diagnostic> {
    let first_rank = placement.ranks.first()?.span;
    if placement.is_grid {
        return Some(Diagnostic::new(InvalidPiece::Diagram {}, first_rank));
    }
    if placement.divider != b'/' {
        let span = Span::new(first_rank.end, placement.ranks.get(1)?.span.start);
        let fault = match placement.divider {
            b' ' => InvalidPiece::BlankDivider { line_breaks: findings.text.at(span).contains(&b'\n') },
            _ => InvalidPiece::OtherDivider { found: findings.quote(span) },
        };
        return Some(Diagnostic::new(fault, span));
    }
    if is_padded {
        return Some(Diagnostic::new(InvalidPiece::PaddedSlashes {}, padding(placement).next()?));
    }
    if !placement.has_dots {
        return None;
    }
    let dot = placement.symbols().find(|symbol| symbol.value == Symbol::Dot)?;
    Some(Diagnostic::new(InvalidPiece::Dots {}, dot.span))
}

/// Reports each error token of a rank, and each group of digits. `is_padded` says that the whitespace at its ends has
/// one report for the whole placement.
fn symbols(rank: &Rank, is_padded: bool, findings: &mut Findings<'_>) {
    let is_at_an_end =
        |span: Span| [rank.symbols.first(), rank.symbols.last()].iter().flatten().any(|it| it.span == span);
    let both_runs = |a: &Node<Symbol>, b: &Node<Symbol>| matches!((a.value, b.value), (Symbol::Run(_), Symbol::Run(_)));
    for group in rank.symbols.chunk_by(both_runs) {
        let span = Span::new(group[0].span.start, group[group.len() - 1].span.end);
        let diagnostic = match group[0].value {
            Symbol::Run(_) if group.len() > 1 => {
                let squares = group.iter().map(|run| u32::from(run.value.squares())).sum();
                let diagnostic = Diagnostic::new(AdjacentDigits::Digits { found: findings.quote(span), squares }, span);
                let adds_up = rank.squares == 8 && rank.strays == 0;
                if adds_up { diagnostic.replaced_by(squares.to_string()) } else { diagnostic }
            }
            Symbol::Piece(_) | Symbol::Run(_) | Symbol::Dot => continue,
            Symbol::Whitespace if is_padded && is_at_an_end(span) => continue,
            Symbol::Whitespace => space(span, findings.text.bytes()),
            Symbol::Stray(b'0' | b'9') => Diagnostic::new(InvalidPiece::NotARun { found: findings.quote(span) }, span),
            Symbol::Stray(_) => Diagnostic::new(InvalidPiece::NotAPiece { found: findings.quote(span) }, span),
        };
        findings.report(diagnostic);
    }
}

/// Removing a space between two digits would join them, so that one has no fix.
fn space(span: Span, text: &[u8]) -> Diagnostic {
    let neighbours = [text[..span.start].last(), text.get(span.end)];
    let is_between_digits = neighbours.iter().all(|byte| byte.is_some_and(u8::is_ascii_digit));
    let is_line_break = span.of(text).contains(&b'\n');
    let fault = if is_line_break { InvalidPiece::LineBreakInPlacement {} } else { InvalidPiece::SpaceInPlacement {} };
    let diagnostic = Diagnostic::new(fault, span);
    if is_between_digits { diagnostic } else { diagnostic.replaced_by("") }
}
