//! The one mistake that best explains a wrong number of ranks, so that the ranks it spoils are not reported too.

use super::findings::Findings;
use crate::grammar::tree::{Field, Node, Placement, Rank};
use crate::rules::syntax::RankCount;
use crate::rules::{Diagnostic, Note};
use crate::text::Span;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Eight,
    /// Eight, but for a doubled, leading or trailing slash.
    BlankRanks,
    /// Eight, but for a slash after the rank of this index, which cuts one rank in two.
    SplitRank(usize),
    /// Eight, but for slashes that are absent or mistyped.
    LostSlash,
    Miscounted,
}

/// How many ranks this seems to be, counting those whose slash is lost.
fn implied_ranks(rank: &Rank) -> u32 {
    if rank.squares > 8 && rank.squares.is_multiple_of(8) { rank.squares / 8 } else { 1 }
}

impl Shape {
    pub(super) fn of(ranks: &[Node<Rank>]) -> Shape {
        let halves = || ranks.windows(2).position(|pair| pair[0].value.squares + pair[1].value.squares == 8);
        if ranks.len() == 8 {
            Shape::Eight
        } else if ranks.iter().filter(|rank| !rank.value.is_blank()).count() == 8 {
            Shape::BlankRanks
        } else if ranks.iter().map(|rank| implied_ranks(&rank.value)).sum::<u32>() == 8 {
            Shape::LostSlash
        } else {
            halves().filter(|_| ranks.len() == 9).map_or(Shape::Miscounted, Shape::SplitRank)
        }
    }

    /// The ranks, without those that only an extra slash makes.
    pub(super) fn counted(self, ranks: &[Node<Rank>]) -> impl Iterator<Item = &Node<Rank>> {
        ranks.iter().filter(move |rank| self != Shape::BlankRanks || !rank.value.is_blank())
    }

    /// Which rank of the board the counted one at `row` is, from 0 for rank 1, if that can be told.
    pub(super) fn rank_of(self, row: usize) -> Option<u8> {
        matches!(self, Shape::Eight | Shape::BlankRanks).then(|| 7 - row as u8)
    }

    /// Whether this mistake is also why the rank at `row` is not 8 squares.
    pub(super) fn explains_length(self, ranks: &[Node<Rank>], row: usize) -> bool {
        let rank = &ranks[row].value;
        let is_cut_off = ranks.len() < 8 && row + 1 == ranks.len() && rank.squares < 8;
        match self {
            Shape::Eight | Shape::BlankRanks => false,
            Shape::SplitRank(first_half) => row == first_half || row == first_half + 1,
            Shape::LostSlash => implied_ranks(rank) > 1,
            Shape::Miscounted => rank.is_blank() || is_cut_off,
        }
    }

    pub(super) fn report(self, field: &Field<Placement>, findings: &mut Findings<'_>) {
        let ranks = &field.value.ranks;
        let diagnostic = match self {
            Shape::Eight => None,
            Shape::Miscounted => Some(Diagnostic::new(RankCount::Count { ranks: ranks.len() as u32 }, surplus(field))),
            Shape::SplitRank(first_half) => Some(extra_slash(field, first_half)),
            Shape::BlankRanks => blank_ranks(field, findings),
            Shape::LostSlash => lost_slash(field),
        };
        findings.diagnostics.extend(diagnostic);
    }
}

/// All that follows the eighth rank, or the whole field if it has fewer.
fn surplus(field: &Field<Placement>) -> Span {
    field.value.ranks.get(7).map_or(field.span, |eighth| Span::new(eighth.span.end, field.span.end))
}

/// Points at the slash after the rank of index `row`.
fn extra_slash(field: &Field<Placement>, row: usize) -> Diagnostic {
    let ranks = &field.value.ranks;
    let diagnostic = Diagnostic::new(RankCount::ExtraSlash { ranks: ranks.len() as u32 }, surplus(field));
    let slash = Span::sized(ranks[row].span.end, 1);
    if slash == diagnostic.span { diagnostic } else { diagnostic.with_label(slash, Note::ExtraSlash) }
}

fn blank_ranks(field: &Field<Placement>, findings: &Findings<'_>) -> Option<Diagnostic> {
    let (ranks, text) = (&field.value.ranks, findings.text);
    let blank = ranks.iter().position(|rank| rank.value.is_blank())?;
    let kept: Vec<String> = Shape::BlankRanks.counted(ranks).map(|rank| text.original(rank.span)).collect();
    let slash_as_spelled = text.original(Span::sized(ranks[0].span.end, 1));
    Some(extra_slash(field, blank.saturating_sub(1)).with_fix(field.span, kept.join(&slash_as_spelled), true))
}

fn lost_slash(field: &Field<Placement>) -> Option<Diagnostic> {
    let ranks = &field.value.ranks;
    // Where stray characters stand for all the lost slashes, they are the mistake, and are reported as such.
    let long = ranks.iter().find(|rank| rank.value.strays + 1 < implied_ranks(&rank.value))?;
    let diagnostic = Diagnostic::new(RankCount::MissingSlash { ranks: ranks.len() as u32 }, field.span);
    Some(if ranks.len() > 1 { diagnostic.with_label(long.span, Note::LostSlash) } else { diagnostic })
}
