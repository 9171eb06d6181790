//! The slips of a `/`. Each is believed only where it makes well-formed ranks, and brings their number nearer to 8.

use super::rank::Rank;
use crate::grammar::extent::blanks_from;
use crate::grammar::productions::placement::rank;
use crate::grammar::productions::terminal::whole;
use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::grammar) enum SlashSlip {
    /// `4k38`, `4k3 8` or `4k3x8`. The span is what stands in its place, if anything does.
    Lost(Span),
    /// `4k3//8` or `4k/3/8`.
    Spare(Span),
    /// `4/3/8`: the span is a `/` that stands for some other character.
    ForACharacter(Span),
    /// `4k/38`. The span is the `/` and the character that it has changed places with.
    Moved(Span),
}

/// Regroups `parts`, the texts between the slashes, into the ranks that were meant.
pub(super) fn regroup<'a>(text: &'a [u8], parts: &mut Vec<Rank<'a>>) -> Vec<SlashSlip> {
    match parts.len() {
        ..8 => lost(text, parts),
        8 => moved(text, parts).into_iter().collect(),
        _ => within_a_rank(text, parts).map_or_else(|| beside_no_rank(parts), |slip| vec![slip]),
    }
}

fn lost<'a>(text: &'a [u8], parts: &mut Vec<Rank<'a>>) -> Vec<SlashSlip> {
    let mut slips = Vec::new();
    for index in (0..parts.len()).rev() {
        let room = 8 - parts.len() + 1;
        if parts[index].squares > 8
            && let Some(ranks) = ranks_in_a_row(text, parts[index].span, room)
        {
            slips.splice(..0, ranks.windows(2).map(|pair| SlashSlip::Lost(Span::new(pair[0].end, pair[1].start))));
            parts.splice(index..=index, ranks.into_iter().map(|span| Rank::at(text, span, false)));
        }
    }
    slips
}

/// `rank *( [ any character / whitespace ] rank )`, if that is all of `part` and at most `most` ranks.
fn ranks_in_a_row(text: &[u8], part: Span, most: usize) -> Option<Vec<Span>> {
    let (rest, _) = rank(part.of(text)).ok().filter(|_| most > 0)?;
    let first = Span::new(part.start, part.end - rest.len());
    if rest.is_empty() {
        return Some(vec![first]);
    }
    let after_gap = blanks_from(&text[..part.end], first.end).end.max(first.end + 1);
    let from = |start| ranks_in_a_row(text, Span::new(start, part.end), most - 1);
    let mut ranks = from(first.end).or_else(|| from(after_gap))?;
    ranks.insert(0, first);
    Some(ranks)
}

fn moved<'a>(text: &'a [u8], parts: &mut [Rank<'a>]) -> Option<SlashSlip> {
    let is_rank = |characters: &[&[u8]]| whole(rank, &characters.concat()).is_some();
    let index = parts.windows(2).position(|pair| pair[0].squares != 8 && pair[0].squares + pair[1].squares == 16)?;
    let (left, right) = (parts[index], parts[index + 1]);
    let slash = left.span.end;
    let (divide, changed) = if left.squares < 8 {
        let (taken, kept) = right.text.split_at_checked(1)?;
        (is_rank(&[left.text, taken]) && is_rank(&[kept])).then_some((slash + 2, Span::sized(slash, 2)))?
    } else {
        let (kept, given) = left.text.split_at(left.text.len() - 1);
        (is_rank(&[kept]) && is_rank(&[given, right.text])).then_some((slash - 1, Span::sized(slash - 1, 2)))?
    };
    parts[index] = Rank::at(text, Span::new(left.span.start, divide), false);
    parts[index + 1] = Rank::at(text, Span::new(divide, right.span.end), false);
    Some(SlashSlip::Moved(changed))
}

/// Of nine parts, two that are both too short are one rank.
fn within_a_rank<'a>(text: &'a [u8], parts: &mut Vec<Rank<'a>>) -> Option<SlashSlip> {
    let are_halves =
        |pair: &[Rank<'_>]| pair[0].squares.max(pair[1].squares) < 8 && pair[0].squares + pair[1].squares <= 8;
    let index = parts.windows(2).position(are_halves).filter(|_| parts.len() == 9)?;
    let (left, right) = (parts[index], parts.remove(index + 1));
    parts[index] = Rank::at(text, Span::new(left.span.start, right.span.end), false);
    let slash = Span::sized(left.span.end, 1);
    Some(if parts[index].squares == 8 { SlashSlip::Spare(slash) } else { SlashSlip::ForACharacter(slash) })
}

/// A doubled, leading or trailing `/` leaves a blank part.
fn beside_no_rank(parts: &mut Vec<Rank<'_>>) -> Vec<SlashSlip> {
    let Some(first_rank) = parts.iter().position(|part| !part.is_blank()) else { return Vec::new() };
    if parts.iter().filter(|part| !part.is_blank()).count() != 8 {
        return Vec::new();
    }
    let with_its_slash = |(index, part): (usize, &Rank<'_>)| match index < first_rank {
        true => SlashSlip::Spare(Span::new(part.span.start, part.span.end + 1)),
        false => SlashSlip::Spare(Span::new(part.span.start - 1, part.span.end)),
    };
    let slips = parts.iter().enumerate().filter(|(_, part)| part.is_blank()).map(with_its_slash).collect();
    parts.retain(|part| !part.is_blank());
    slips
}
