//! What is wrong within one rank.

use super::findings::Findings;
use super::near_miss::{only_one, transpositions, without};
use crate::chess::bitboard::rank as rank_mask;
use crate::grammar::extent::blanks_from;
use crate::grammar::productions::placement::rank as strict_rank;
use crate::grammar::productions::terminal::whole;
use crate::grammar::recovery::rank::{Rank, Symbol};
use crate::rules::Diagnostic;
use crate::rules::syntax::{AdjacentDigits, InvalidPiece, RankLength};
use crate::text::Span;

/// Eight men, and one character too many. No single slip makes a rank longer.
const LONGEST_WITH_ONE_SLIP: usize = 9;

/// `index` is the rank's, from 0 for rank 1, where that is known.
pub(super) fn wrong_length(rank: &Rank<'_>, index: Option<u8>, findings: &mut Findings<'_>) {
    let fault = RankLength::Length { rank: index.map(|index| u32::from(index) + 1), squares: rank.squares };
    let diagnostic = Diagnostic::new(fault, rank.span).marking(index.map_or(0, rank_mask));
    // In a board that lacks a rank, this one may be two, or cut off.
    findings.report_with_guess(diagnostic, index.and_then(|_| with_right_length(rank)));
}

/// The rank, if just one character that is doubled or lost makes it well formed.
fn with_right_length(rank: &Rank<'_>) -> Option<String> {
    let text = rank.text;
    if text.len() > LONGEST_WITH_ONE_SLIP {
        None
    } else if rank.squares > 8 {
        only_one((1..text.len()).filter(|&at| text[at] == text[at - 1]).map(|at| without(text, at)), is_rank)
    } else {
        let digit = lacking_digit(rank)?;
        only_one((0..=text.len()).map(|at| [&text[..at], &[digit], &text[at..]].concat()), is_rank)
    }
}

/// The digit that brings the rank to 8 squares. For one square there is none, since any man would do as well.
fn lacking_digit(rank: &Rank<'_>) -> Option<u8> {
    (rank.squares < 7).then(|| b'8' - rank.squares as u8)
}

fn is_rank(text: &[u8]) -> bool {
    whole(strict_rank, text).is_some()
}

/// What must stand in place of the character at `span`, if it is the rank's only mistake and just one thing fits.
fn in_place_of(span: Span, rank: &Rank<'_>) -> Option<String> {
    let digit = if rank.squares == 8 { None } else { Some(lacking_digit(rank)?) };
    let (before, after) = (&rank.text[..span.start - rank.span.start], &rank.text[span.end - rank.span.start..]);
    let fits = rank.text.len() <= LONGEST_WITH_ONE_SLIP && is_rank(&[before, digit.as_slice(), after].concat());
    fits.then(|| digit.map(char::from).into_iter().collect())
}

/// Reports each character that has no place in a rank.
pub(super) fn strays(rank: &Rank<'_>, findings: &mut Findings<'_>) {
    for (span, symbol) in rank.symbols() {
        let fault = match symbol {
            _ if findings.is_full() => return,
            Symbol::Stray(b'0' | b'9') => InvalidPiece::NotARun { found: findings.quote(span) },
            Symbol::Stray(_) => InvalidPiece::NotAPiece { found: findings.quote(span) },
            _ => continue,
        };
        findings.report_with_guess(Diagnostic::new(fault, span), in_place_of(span, rank));
    }
}

/// The `/` at `slash` stands in `rank` for some other character.
pub(super) fn slash_for_a_character(diagnostic: Diagnostic, rank: &Rank<'_>, findings: &mut Findings<'_>) {
    let guess = in_place_of(diagnostic.span, rank);
    findings.report_with_guess(diagnostic, guess);
}

/// Reports each run of whitespace that is not `is_reported` already.
pub(super) fn whitespace(rank: &Rank<'_>, is_reported: impl Fn(Span) -> bool, findings: &mut Findings<'_>) {
    let text = &findings.text.bytes()[..rank.span.end];
    let mut done = rank.span.start;
    for (first, _) in rank.symbols().filter(|&(_, symbol)| symbol == Symbol::Whitespace) {
        if first.start < done || findings.is_full() {
            continue;
        }
        let span = blanks_from(text, first.start);
        done = span.end;
        if is_reported(span) {
            continue;
        }
        let is_line_break = span.of(text).contains(&b'\n');
        let fault =
            if is_line_break { InvalidPiece::LineBreakInPlacement {} } else { InvalidPiece::SpaceInPlacement {} };
        let diagnostic = Diagnostic::new(fault, span);
        let is_between_digits =
            [text[..span.start].last(), text.get(span.end)].iter().all(|it| it.is_some_and(u8::is_ascii_digit));
        if rank.squares + rank.strays < 8 {
            // It may stand for what the rank lacks.
            findings.report_with_guess(diagnostic, in_place_of(span, rank));
        } else {
            findings.report(if is_between_digits { diagnostic } else { diagnostic.replaced_by("") });
        }
    }
}

/// Reports each group of digits. Their sum is a safe fix, unless a digit may have changed places with a man, as in `k43`.
pub(super) fn adjacent_digits(rank: &Rank<'_>, findings: &mut Findings<'_>) {
    let is_run = |byte: &u8| matches!(byte, b'1'..=b'8');
    let mut start = rank.span.start;
    for group in rank.text.chunk_by(|one, next| is_run(one) && is_run(next)) {
        let span = Span::sized(start, group.len());
        start = span.end;
        if group.len() < 2 || findings.is_full() {
            continue;
        }
        let squares: u32 = group.iter().map(|digit| u32::from(digit - b'0')).sum();
        let diagnostic = Diagnostic::new(AdjacentDigits::Digits { found: findings.quote(span), squares }, span);
        if rank.adds_up() {
            let is_safe =
                rank.text.len() > LONGEST_WITH_ONE_SLIP || !transpositions(rank.text).any(|other| is_rank(&other));
            findings.report(diagnostic.with_fix(span, squares.to_string(), is_safe));
        } else {
            findings.report(diagnostic);
        }
    }
}
