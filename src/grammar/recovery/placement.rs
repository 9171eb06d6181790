//! A placement, whatever is wrong with it: its notation, its ranks, and the slips of its slashes.

use nom::branch::alt;
use nom::bytes::complete::{is_a, tag};
use nom::character::complete::char;
use nom::combinator::{eof, opt};

use super::located::parse_alone;
use super::rank::{Rank, Symbol};
pub(in crate::grammar) use super::slashes::SlashSlip;
use super::slashes::regroup;
use super::slip::{Cost, SLIP};
use crate::chess::Role;
use crate::grammar::characters::alphabet::is_blank;
use crate::text::Span;

#[derive(Debug)]
pub(in crate::grammar) struct Placement<'a> {
    pub(in crate::grammar) span: Span,
    pub(in crate::grammar) notation: Notation,
    /// At least one. These are the ranks that were meant, once the `slips` are allowed for.
    pub(in crate::grammar) ranks: Vec<Rank<'a>>,
    pub(in crate::grammar) slips: Vec<SlashSlip>,
    /// How many ranks the dividers make as they are written.
    pub(in crate::grammar) written_ranks: usize,
    /// The men in hand of crazyhouse.
    pub(in crate::grammar) pocket: Option<Span>,
}

impl<'a> Placement<'a> {
    /// Reads all of `span` of `text` as a placement.
    pub(in crate::grammar) fn at(text: &'a [u8], span: Span) -> Placement<'a> {
        let in_brackets = pocket_in_brackets(text, span);
        let board = Span::new(span.start, in_brackets.map_or(span.end, |pocket| pocket.start));
        let notation = Notation::of(board.of(text));
        let mut ranks = notation.ranks(text, board);
        let pocket = in_brackets.or_else(|| take_ninth_rank_as_pocket(&mut ranks));
        let written_ranks = ranks.len();
        let is_plain = notation.divider == Divider::Slash && !notation.has_dots;
        let slips = if is_plain { regroup(text, &mut ranks) } else { Vec::new() };
        Placement { span, notation, ranks, slips, written_ranks, pocket }
    }

    pub(in crate::grammar) fn symbols(&self) -> impl Iterator<Item = (Span, Symbol)> {
        self.ranks.iter().flat_map(Rank::symbols)
    }

    /// What its mistakes cost, to weigh it against other texts that may be the placement.
    pub(super) fn cost(&self) -> Cost {
        /// A board that is far from 8 ranks is one mistake, but a poor reading.
        const MOST_FOR_THE_COUNT: usize = 3;
        let has_other_notation = self.notation.divider != Divider::Slash;
        let has_whitespace = !has_other_notation && self.ranks.iter().any(|rank| rank.has_whitespace);
        // Whitespace or a `/` in a short rank may stand for what it lacks.
        let is_explained = |rank: &Rank<'_>| rank.squares < 8 && (rank.has_whitespace || rank.text.contains(&b'/'));
        let mistakes_of =
            |rank: &Rank<'_>| (rank.strays as usize).max(usize::from(rank.squares != 8 && !is_explained(rank)));
        let in_ranks: usize = self.ranks.iter().map(mistakes_of).sum();
        let others = [has_other_notation, has_whitespace, !self.slips.is_empty(), self.pocket.is_some()];
        let miscount = self.ranks.len().abs_diff(8).min(MOST_FOR_THE_COUNT);
        SLIP * (in_ranks + miscount + others.into_iter().filter(|&is_there| is_there).count()) as Cost
    }
}

/// Whether `word` is 8 ranks of 8 squares, whatever divides them and whichever letters stand for the men.
pub(crate) fn is_a_board_in_any_notation(word: &[u8]) -> bool {
    let count = |wanted: u8| word.iter().filter(|&&byte| byte == wanted).count();
    // The count spares nearly every other word the parse.
    [b'/', b'-', b'\\'].map(count).contains(&7) && {
        let board = Placement::at(word, Span::new(0, word.len()));
        let has_men = board.symbols().any(|(_, symbol)| matches!(symbol, Symbol::Piece(_)));
        board.ranks.len() == 8 && board.ranks.iter().all(Rank::adds_up_with_strays) && has_men
    }
}

/// The men in hand at the end of the field: `[Qn]`, `[]` or `[-]`.
fn pocket_in_brackets(text: &[u8], field: Span) -> Option<Span> {
    let opening = field.start + memchr::memrchr(b'[', field.of(text))?;
    let pocket = (char('['), opt(alt((is_a("PNBRQpnbrq"), tag("-")))), char(']'), eof);
    parse_alone(pocket, &text[opening..field.end]).map(|_| Span::new(opening, field.end))
}

/// Lichess writes the men in hand as a ninth rank, which has no digit and no king.
fn take_ninth_rank_as_pocket(ranks: &mut Vec<Rank<'_>>) -> Option<Span> {
    let (board, [ninth]) = ranks.split_first_chunk::<8>()? else { return None };
    let is_in_hand = |(_, symbol): (Span, Symbol)| matches!(symbol, Symbol::Piece(man) if man.role != Role::King);
    if ninth.is_blank() || board.iter().any(|rank| rank.squares < 8) || !ninth.symbols().all(is_in_hand) {
        return None;
    }
    let pocket = Span::new(board[7].span.end, ninth.span.end);
    ranks.pop();
    Some(pocket)
}

/// The ways of writing a board that are read on purpose, so that each is one mistake and not one for each character.
#[derive(Clone, Copy, Debug)]
pub(in crate::grammar) struct Notation {
    pub(in crate::grammar) divider: Divider,
    /// Whether each empty square is a `.`.
    pub(in crate::grammar) has_dots: bool,
}

/// What stands between all the ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::grammar) enum Divider {
    Slash,
    Other(u8),
    Whitespace,
    /// Whitespace stands between all 64 squares, as in a diagram.
    Grid,
}

impl Notation {
    /// Seven are wanted. This leaves room for a miscounted board, and none for a date or a hyphenated word.
    const FEWEST_DIVIDERS: usize = 5;
    /// A rank's worth. Fewer, or any beside digits, may be slips for men.
    const FEWEST_DOTS: usize = 8;

    fn of(field: &[u8]) -> Notation {
        let count = |wanted: u8| field.iter().filter(|&&byte| byte == wanted).count();
        let divides = |&divider: &u8| count(divider) >= Notation::FEWEST_DIVIDERS;
        let divider = match field.contains(&b'/') {
            true => Divider::Slash,
            false => match parts(field, Span::new(0, field.len()), is_blank).filter(|it| !it.is_empty()).count() {
                64 => Divider::Grid,
                words if words > Notation::FEWEST_DIVIDERS => Divider::Whitespace,
                _ => [b'-', b'\\'].into_iter().find(divides).map_or(Divider::Slash, Divider::Other),
            },
        };
        let has_dots = !field.iter().any(u8::is_ascii_digit) && count(b'.') >= Notation::FEWEST_DOTS;
        Notation { divider, has_dots: has_dots || divider == Divider::Grid }
    }

    fn ranks(self, text: &[u8], board: Span) -> Vec<Rank<'_>> {
        let rank = |span| Rank::at(text, span, self.has_dots);
        let words = || parts(text, board, is_blank).filter(|word| !word.is_empty());
        let mut ranks = Vec::with_capacity(8);
        match self.divider {
            Divider::Slash => ranks.extend(parts(text, board, |byte| byte == b'/').map(rank)),
            Divider::Other(divider) => ranks.extend(parts(text, board, |byte| byte == divider).map(rank)),
            Divider::Whitespace => ranks.extend(words().map(rank)),
            Divider::Grid => {
                let (first_squares, last_squares) = (words().step_by(8), words().skip(7).step_by(8));
                ranks.extend(
                    first_squares.zip(last_squares).map(|(first, last)| rank(Span::new(first.start, last.end))),
                );
            }
        }
        ranks
    }
}

/// The parts of `span` between the bytes that divide it.
fn parts(text: &[u8], span: Span, divides: impl Fn(u8) -> bool) -> impl Iterator<Item = Span> {
    let mut start = span.start;
    span.of(text).split(move |&byte| divides(byte)).map(move |part| {
        let span = Span::sized(start, part.len());
        start = span.end + 1;
        span
    })
}
