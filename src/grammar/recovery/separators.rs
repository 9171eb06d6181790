//! What may stand between two fields.

use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::char;
use nom::combinator::eof;
use nom::sequence::terminated;

use super::fields::Fit;
use super::located::{byte, parse_alone, span_of};
use super::reading::Reading;
use super::slip::SlipKind;
use crate::fen::FieldName;
use crate::grammar::characters::alphabet::{closes_sentence, is_blank, is_digits};
use crate::grammar::characters::normalized::FOREIGN_COMMA;
use crate::grammar::extent::{blanks_from, words};
use crate::text::Span;

/// One way to read what stands before a field.
pub(super) struct Separator {
    /// `None` for one space.
    pub(super) slip: Option<SlipKind>,
    pub(super) span: Span,
    /// The worst that the field after it may be.
    pub(super) next: Fit,
}

/// `separator = " " / whitespace / foreign-separator / lost-space / stray-separator`, before the field `name`.
pub(super) fn separators(text: &[u8], so_far: &Reading, name: FieldName) -> impl Iterator<Item = Separator> + use<> {
    let at = so_far.end;
    let blanks = blanks_from(text, at);
    let whitespace = (!blanks.is_empty()).then(|| {
        let slip = (blanks.of(text) != b" ").then_some(SlipKind::Whitespace(name));
        Separator { slip, span: blanks, next: Fit::Unreadable }
    });
    let foreign = foreign_separator(text, at).map(|span| Separator {
        slip: Some(SlipKind::ForeignSeparator(name)),
        span,
        next: Fit::Unreadable,
    });
    let is_within_a_word = at < text.len() && whitespace.is_none() && foreign.is_none();
    let [lost, stray] = if is_within_a_word { within_a_word(text, so_far, name) } else { [None, None] };
    [whitespace, foreign, lost, stray].into_iter().flatten()
}

/// `lost-space / stray-separator`: nothing, or any one character. Each is believed only before a well-formed field.
fn within_a_word(text: &[u8], so_far: &Reading, name: FieldName) -> [Option<Separator>; 2] {
    let separator =
        |slip, length| Separator { slip: Some(slip), span: Span::sized(so_far.end, length), next: Fit::WellFormed };
    let lost = separator(SlipKind::LostSpace(name), 0);
    if name != FieldName::Fullmove || !text[so_far.end].is_ascii_digit() {
        return [Some(lost), Some(separator(SlipKind::StraySeparator(name), 1))];
    }
    // One number is cut in two only where no space at all is left. Elsewhere it is a lone counter.
    let has_a_space = text[..so_far.end].trim_ascii_start().iter().copied().any(is_blank);
    let has_lost_one = so_far.slips().iter().any(|slip| matches!(slip.kind, SlipKind::LostSpace(_)));
    [(has_lost_one && !has_a_space).then_some(lost), None]
}

/// The length of the mark that `text` starts with: what a web address or a table leaves between fields.
#[inline]
fn foreign_mark(text: &[u8]) -> Option<usize> {
    match text {
        [b'_' | b'+' | b',' | FOREIGN_COMMA, ..] => Some(1),
        [b'%', b'2', b'0', ..] => Some("%20".len()),
        _ => None,
    }
}

/// `foreign-separator = *blank 1*foreign-mark *" "`, from `start` on. A `+` that starts a word is a sign.
#[inline]
pub(super) fn foreign_separator(text: &[u8], start: usize) -> Option<Span> {
    let first = blanks_from(text, start).end;
    let mut end = first;
    while let Some(length) = foreign_mark(&text[end..]) {
        end += length;
    }
    if end == first || first > start && text[first] == b'+' {
        return None;
    }
    Some(Span::new(start, end + text[end..].iter().take_while(|&&byte| byte == b' ').count()))
}

/// The start of `word` before a foreign separator, if it has one after its first character.
pub(super) fn up_to_foreign_separator(text: &[u8], word: Span) -> Option<Span> {
    (word.start + 1..word.end).find(|&at| foreign_mark(&text[at..]).is_some()).map(|at| Span::new(word.start, at))
}

/// The counts of three-check, if `word` is those: `+1+0` for the checks given, or `2+3` for the checks left.
pub(super) fn check_counts(text: &[u8], word: Span, so_far: &Reading) -> Option<Span> {
    if !so_far.is_past(FieldName::EnPassant) || !matches!(word.of(text), [b'+', ..] | [_, b'+', ..]) {
        return None;
    }
    // `5+3` may be a time control or a lost `%20`, unless both counters follow it as they do in five-check.
    let after = &text[word.end..];
    let counters_follow = words(after).take(2).filter(|next| is_digits(next.of(after))).count() == 2;
    let most_left = if counters_follow && so_far.field(FieldName::Halfmove).is_none() { b'9' } else { b'3' };
    let digit_up_to = |most: u8| byte(move |digit| (b'0'..=most).contains(&digit).then_some(()));
    let given = span_of((char('+'), digit_up_to(b'9'), char('+'), digit_up_to(b'9')));
    let left = span_of((digit_up_to(most_left), char('+'), digit_up_to(most_left)));
    let counts = terminated(alt((given, left)), (take_while(closes_sentence), eof));
    parse_alone(counts, word.of(text)).map(|counts| counts.shifted(word.start))
}
