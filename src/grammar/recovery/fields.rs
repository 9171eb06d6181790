//! What a word holds, taken for one of the five fields after the placement.
//!
//! The first alternative of each is the strict production. The others are the misspellings whose meaning is plain.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_a, tag, tag_no_case, take_while1};
use nom::character::complete::{char, digit1};
use nom::combinator::{all_consuming, opt, value};
use nom::sequence::delimited;

use super::located::{Located, Parse, byte, parse_alone, span_of};
use crate::chess::{Color, Square};
use crate::fen::FieldName;
use crate::grammar::accelerator::fields as fast;
use crate::grammar::characters::alphabet::{decimal, ends_word, is_blank, is_castling_letter, is_digits};
use crate::grammar::productions::terminal::whole;
use crate::grammar::productions::{counter, en_passant, side};
use crate::text::Span;

/// How well a word fits a field, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    WellFormed,
    Misspelt,
    Unreadable,
}

pub(super) fn fit(name: FieldName, word: &[u8]) -> Fit {
    if is_well_formed(name, word) {
        Fit::WellFormed
    } else if looks_like(name, word) {
        Fit::Misspelt
    } else {
        Fit::Unreadable
    }
}

/// Whether the strict grammar takes all of `word` for the field `name`.
pub(in crate::grammar) fn is_well_formed(name: FieldName, word: &[u8]) -> bool {
    match name {
        FieldName::Placement => whole(fast::placement, word).is_some(),
        FieldName::Side => whole(side::side, word).is_some(),
        FieldName::Castling => whole(fast::castling, word).is_some(),
        FieldName::EnPassant => whole(en_passant::en_passant, word).is_some(),
        FieldName::Halfmove | FieldName::Fullmove => whole(counter::counter, word).is_some(),
    }
}

/// Whether `word` looks like the field `name`, well formed or not.
pub(crate) fn looks_like(name: FieldName, word: &[u8]) -> bool {
    match name {
        FieldName::Placement => !is_a_side(word),
        FieldName::Side => is_a_side(word),
        FieldName::Castling => {
            word == b"-" || (1..=4).contains(&word.len()) && word.iter().copied().all(is_castling_letter)
        }
        FieldName::EnPassant => EnPassant::of(word) != EnPassant::Unknown,
        FieldName::Halfmove | FieldName::Fullmove => is_digits(word),
    }
}

/// Whether `word` plainly means a side to move.
pub(super) fn is_a_side(word: &[u8]) -> bool {
    Side::of(word) != Side::Unknown
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::grammar) enum Side {
    Letter(Color),
    /// A capital, a whole word or a caption.
    Misspelt(Color),
    Unknown,
}

impl Side {
    pub(in crate::grammar) fn of(word: &[u8]) -> Side {
        let capital = alt((value(Color::White, tag("W")), value(Color::Black, tag("B"))));
        let misspelt = all_consuming(alt((side_to_move, color, capital)));
        let letter = whole(side::side, word).map(Side::Letter);
        letter.or_else(|| parse_alone(misspelt, word).map(Side::Misspelt)).unwrap_or(Side::Unknown)
    }
}

/// The caption that starts at `start` and ends a word, if one does.
pub(super) fn caption(text: &[u8], start: usize) -> Option<Span> {
    let span = parse_alone(span_of(side_to_move), &text[start..])?.shifted(start);
    text.get(span.end).is_none_or(|&byte| ends_word(byte)).then_some(span)
}

/// What a book prints under a diagram: `White to move` or `(Black to play).`
fn side_to_move(words: Located<'_>) -> Parse<'_, Color> {
    let verb = alt((tag_no_case("move"), tag_no_case("play")));
    let to_move = (take_while1(is_blank), tag_no_case("to"), take_while1(is_blank), verb);
    delimited(opt(char('(')), color, (to_move, opt(char(')')), opt(char('.')))).parse(words)
}

fn color(word: Located<'_>) -> Parse<'_, Color> {
    alt((value(Color::White, tag_no_case("white")), value(Color::Black, tag_no_case("black")))).parse(word)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::grammar) enum EnPassant {
    /// A square or, as `None`, a dash.
    WellFormed(Option<Square>),
    /// A square with a capital, or on a rank other than 3 and 6.
    OtherSquare(Square),
    Unknown,
}

impl EnPassant {
    pub(in crate::grammar) fn of(word: &[u8]) -> EnPassant {
        let file =
            byte(|letter| matches!(letter, b'a'..=b'h' | b'A'..=b'H').then(|| letter.to_ascii_lowercase() - b'a'));
        let rank = byte(|digit| matches!(digit, b'1'..=b'8').then(|| digit - b'1'));
        let other = all_consuming((file, rank)).map(|(file, rank)| EnPassant::OtherSquare(Square::at(file, rank)));
        let well_formed = whole(en_passant::en_passant, word).map(EnPassant::WellFormed);
        well_formed.or_else(|| parse_alone(other, word)).unwrap_or(EnPassant::Unknown)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::grammar) enum Counter {
    Number(u32),
    LeadingZero(u32),
    /// A number, and then so many of the marks `.`, `!` and `?` that end a sentence.
    BeforeFullStop {
        number: u32,
        marks: usize,
    },
    /// Digits that do not fit 32 bits.
    TooLarge,
    Dash,
    Unknown,
}

impl Counter {
    pub(in crate::grammar) fn of(word: &[u8]) -> Counter {
        let digits = digit1.map(|digits: Located<'_>| decimal(&digits).map_or(Counter::TooLarge, Counter::LeadingZero));
        let in_sentence = (digit1, is_a(".!?")).map_opt(|(digits, marks): (Located<'_>, Located<'_>)| {
            Some(Counter::BeforeFullStop { number: decimal(&digits)?, marks: marks.len() })
        });
        let misspelt = all_consuming(alt((in_sentence, digits, value(Counter::Dash, char('-')))));
        let number = whole(counter::counter, word).map(Counter::Number);
        number.or_else(|| parse_alone(misspelt, word)).unwrap_or(Counter::Unknown)
    }
}
