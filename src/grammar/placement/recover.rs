//! What is wrong with a placement that the production refuses.

use super::{is_symbol, placement};
use crate::chess::bitboard::rank as rank_mask;
use crate::chess::{Board, Piece};
use crate::grammar::clean::Clean;
use crate::grammar::square_map::SquareMap;
use crate::grammar::whole;
use crate::grammar::words::is_space;
use crate::rules::syntax::{AdjacentDigits, InvalidPiece, RankCount, RankLength};
use crate::rules::{Diagnostic, Fault, Note};
use crate::text::Span;

/// The text between two slashes.
#[derive(Clone, Copy)]
pub(in crate::grammar) struct Rank {
    pub(in crate::grammar) span: Span,
    pub(in crate::grammar) squares: u32,
    /// How many of its characters have no place in a placement.
    pub(in crate::grammar) invalid: u32,
}

impl Rank {
    fn is_blank(&self) -> bool {
        self.squares + self.invalid == 0
    }

    /// How many ranks this seems to be, counting those whose slash is lost.
    fn implied(&self) -> u32 {
        if self.squares > 8 && self.squares.is_multiple_of(8) { self.squares / 8 } else { 1 }
    }
}

fn run(byte: u8) -> Option<u32> {
    matches!(byte, b'1'..=b'8').then(|| u32::from(byte - b'0'))
}

fn split(text: &[u8], field: Span) -> Vec<Rank> {
    let mut start = field.start;
    let mut ranks = Vec::with_capacity(9);
    for bytes in field.of(text).split(|&byte| byte == b'/') {
        let mut rank = Rank { span: Span::sized(start, bytes.len()), squares: 0, invalid: 0 };
        for &byte in bytes {
            rank.squares += run(byte).unwrap_or(u32::from(is_symbol(byte)));
            rank.invalid += u32::from(!is_symbol(byte) && !is_space(byte));
        }
        start = rank.span.end + 1;
        ranks.push(rank);
    }
    ranks
}

/// The ranks of `field`, less blank ones where exactly 8 others remain.
pub(in crate::grammar) fn ranks(text: &[u8], field: Span) -> Vec<Rank> {
    let mut ranks = split(text, field);
    if ranks.iter().filter(|rank| !rank.is_blank()).count() == 8 {
        ranks.retain(|rank| !rank.is_blank());
    }
    ranks
}

/// A crazyhouse pocket at the end of `field`: in brackets, or a ninth rank of letters with no king.
pub(in crate::grammar) fn pocket(text: &[u8], field: Span) -> Option<Span> {
    let bytes = field.of(text);
    let bracketed = bytes.strip_suffix(b"]");
    let start = memchr::memrchr(if bracketed.is_some() { b'[' } else { b'/' }, bytes)?;
    let men = &bracketed.unwrap_or(bytes)[start + 1..];
    let in_hand = men.iter().all(|byte| b"PNBRQpnbrq".contains(byte)) || bracketed.is_some() && men == b"-";
    let ninth = || !men.is_empty() && split(text, field).iter().map(Rank::is_blank).eq([false; 9]);
    (in_hand && start > 0 && (bracketed.is_some() || ninth())).then_some(Span::new(field.start + start, field.end))
}

pub(in crate::grammar) fn recover(clean: &Clean<'_>, field: Span, found: &mut Vec<Diagnostic>) -> Option<Board> {
    if let Some(board) = whole(placement, clean.at(field)) {
        return Some(board);
    }
    let before = found.len();
    let ranks = split(clean.text(), field);
    let shape = Shape::of(&ranks);
    found.extend(count_fault(clean, field, &ranks, shape));
    let counted = ranks.iter().filter(|rank| shape != Shape::BlankRanks || !rank.is_blank());
    for (row, rank) in counted.enumerate() {
        let whole_rank = rank.squares == 8 && rank.invalid == 0;
        character_faults(clean, rank.span, whole_rank, found);
        let explained = match shape {
            Shape::LostSlash => rank.implied() > 1,
            Shape::SplitRank(at) => row == at || row == at + 1,
            Shape::Miscounted => rank.is_blank() || ranks.len() < 8 && row + 1 == ranks.len() && rank.squares < 8,
            Shape::Eight | Shape::BlankRanks => false,
        };
        if rank.squares != 8 && rank.invalid == 0 && !explained {
            let number = matches!(shape, Shape::Eight | Shape::BlankRanks).then(|| 7 - row as u8);
            let fault = Fault::from(RankLength::Length {
                rank: number.map(|index| u32::from(index) + 1),
                squares: rank.squares,
            });
            found.push(Diagnostic::new(fault, rank.span).marking(number.map_or(0, rank_mask)));
        }
    }
    let certain = found[before..].iter().all(|diagnostic| diagnostic.fix.is_some());
    certain.then(|| SquareMap::board(clean.text(), field))
}

/// The one mistake that best explains the number of ranks.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Eight,
    /// Eight, but for a doubled, leading or trailing slash.
    BlankRanks,
    /// Eight, but for a slash within the rank of this index.
    SplitRank(usize),
    /// Eight, but for slashes that are absent or mistyped.
    LostSlash,
    Miscounted,
}

impl Shape {
    fn of(ranks: &[Rank]) -> Shape {
        let halves = || ranks.windows(2).position(|pair| pair[0].squares + pair[1].squares == 8);
        if ranks.len() == 8 {
            Shape::Eight
        } else if ranks.iter().filter(|rank| !rank.is_blank()).count() == 8 {
            Shape::BlankRanks
        } else if ranks.iter().map(Rank::implied).sum::<u32>() == 8 {
            Shape::LostSlash
        } else {
            halves().filter(|_| ranks.len() == 9).map_or(Shape::Miscounted, Shape::SplitRank)
        }
    }
}

fn count_fault(clean: &Clean<'_>, field: Span, ranks: &[Rank], shape: Shape) -> Option<Diagnostic> {
    let count = ranks.len() as u32;
    let span = ranks.get(8).map_or(field, |ninth| Span::new(ninth.span.start - 1, field.end));
    let pointing = |diagnostic: Diagnostic, slash: usize| match Span::sized(slash, 1) {
        extra if extra == span => diagnostic,
        extra => diagnostic.with_label(extra, Note::Text("the extra `/`")),
    };
    let extra_slash = || Diagnostic::new(Fault::from(RankCount::ExtraSlash { ranks: count }), span);
    match shape {
        Shape::Eight => None,
        Shape::Miscounted => Some(Diagnostic::new(Fault::from(RankCount::Count { ranks: count }), span)),
        Shape::SplitRank(at) => Some(pointing(extra_slash(), ranks[at].span.end)),
        Shape::BlankRanks => {
            let blank = ranks.iter().find(|rank| rank.is_blank())?.span;
            let kept = ranks.iter().filter(|rank| !rank.is_blank()).map(|rank| clean.original(rank.span));
            let repaired = kept.collect::<Vec<_>>().join(clean.original(Span::sized(ranks[0].span.end, 1)).as_str());
            let slash = if blank.start == field.start { blank.end } else { blank.start - 1 };
            Some(pointing(extra_slash(), slash).with_fix(field, repaired, true))
        }
        // Where other characters stand for the slashes, they are the mistake, and are reported as such.
        Shape::LostSlash => ranks.iter().find(|rank| rank.invalid + 1 < rank.implied()).map(|long| {
            let diagnostic = Diagnostic::new(Fault::from(RankCount::MissingSlash { ranks: count }), field);
            if count > 1 {
                diagnostic.with_label(long.span, Note::Text("a `/` is missing in here"))
            } else {
                diagnostic
            }
        }),
    }
}

fn character_faults(clean: &Clean<'_>, rank: Span, whole_rank: bool, found: &mut Vec<Diagnostic>) {
    let mut start = rank.start;
    let alike = |&a: &u8, &b: &u8| run(a).and(run(b)).is_some() || is_space(a) && is_space(b);
    for chunk in clean.at(rank).chunk_by(alike) {
        let span = Span::sized(start, chunk.len());
        start = span.end;
        found.push(match chunk[0] {
            b'1'..=b'8' if chunk.len() == 1 => continue,
            letter if Piece::from_letter(char::from(letter)).is_some() => continue,
            b'1'..=b'8' => {
                let squares = chunk.iter().filter_map(|&digit| run(digit)).sum();
                let diagnostic =
                    Diagnostic::new(Fault::from(AdjacentDigits::Digits { found: clean.quote(span), squares }), span);
                if whole_rank { diagnostic.replaced_by(squares.to_string()) } else { diagnostic }
            }
            b'0' | b'9' => Diagnostic::new(Fault::from(InvalidPiece::NotARun { found: clean.quote(span) }), span),
            byte if is_space(byte) => space_fault(clean.text(), span),
            _ => Diagnostic::new(Fault::from(InvalidPiece::NotAPiece { found: clean.quote(span) }), span),
        });
    }
}

/// Removing a space between two digits would join them, so that one has no fix.
fn space_fault(text: &[u8], span: Span) -> Diagnostic {
    let digit = |at: Option<usize>| at.and_then(|at| text.get(at)).is_some_and(u8::is_ascii_digit);
    let diagnostic = Diagnostic::new(Fault::from(InvalidPiece::SpaceInPlacement {}), span);
    if digit(span.start.checked_sub(1)) && digit(Some(span.end)) { diagnostic } else { diagnostic.replaced_by("") }
}
