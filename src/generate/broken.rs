//! Strings with one known mistake.

use std::ops::Range;

use super::Dice;
use crate::fen::Fen;
use crate::rules::{Group, Rule};

/// A FEN with one mistake in its text, and the one `syntax` or `spelling` diagnostic that it must get.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Broken {
    /// The text.
    pub text: String,
    /// The rule that it breaks.
    pub rule: Rule,
    /// The bytes of `text` at fault.
    pub span: Range<usize>,
}

/// `fen` with a mistake of a random `syntax` or `spelling` rule.
pub(crate) fn broken(fen: &Fen, dice: &mut Dice) -> Broken {
    let rules: Vec<Rule> = Rule::all().filter(|rule| matches!(rule.group(), Group::Syntax | Group::Spelling)).collect();
    let (rule, text) = (dice.pick(&rules), fen.to_string());
    let (fields, end) = (parts(&text, ' '), text.len());
    let ranks = parts(&text[fields[0].clone()], '/');
    let (rank, gap) = (ranks[dice.below(8)].clone(), fields[dice.below(5)].end);
    let counter = fields[4 + dice.below(2)].clone();
    let within = rank.start + dice.below(rank.len());

    // Replaces `old` by `before`, `fault` and `after`, and points at `fault`.
    let splice = |old: Range<usize>, before: &str, fault: &str, after: &str| {
        let start = old.start + before.len();
        let text = [&text[..old.start], before, fault, after, &text[old.end..]].concat();
        Broken { text, rule, span: start..start + fault.len() }
    };
    let replace = |old: Range<usize>, fault: &str| splice(old, "", fault, "");
    match rule {
        Rule::MissingField => replace(fields[dice.below(5)].end..end, ""),
        Rule::TrailingText => splice(end..end, " ", dice.pick(&["x", "1-0", "bm e4;"]), ""),
        Rule::InvalidSeparator => replace(gap..gap + 1, dice.pick(&["_", "%20", ","])),
        Rule::RankCount if dice.below(2) == 0 => replace(fields[0].clone(), &text[ranks[1].start..fields[0].end]),
        Rule::RankCount => replace(fields[0].end..fields[0].end, "/8"),
        Rule::RankLength => replace(rank.clone(), &format!("{}{}", &text[rank], dice.pick(&["p", "N"]))),
        Rule::InvalidPiece => replace(within..within + 1, dice.pick(&["x", "0", "9", "S", "?", "é"])),
        Rule::AdjacentDigits => replace(rank, dice.pick(&["44", "17", "11111111"])),
        Rule::InvalidSide => replace(fields[1].clone(), dice.pick(&["x", "W", "black", "wb"])),
        Rule::InvalidCastling => {
            let (before, fault) = dice.pick(&[("", "x"), ("KQk", "k"), ("KQ", "A"), ("K", "-")]);
            splice(fields[2].clone(), before, fault, "")
        }
        Rule::InvalidEnPassant => replace(fields[3].clone(), dice.pick(&["x", "e9", "i3", "E6", "e", "e33"])),
        Rule::InvalidCounter => replace(counter, dice.pick(&["x", "-1", "1.5", "4294967296"])),
        Rule::LookalikeCharacter if dice.below(2) == 0 => replace(gap..gap + 1, "\u{a0}"),
        Rule::LookalikeCharacter => {
            let fullwidth = char::from_u32(u32::from(text.as_bytes()[within]) + 0xfee0);
            replace(within..within + 1, &String::from_iter(fullwidth))
        }
        Rule::InvisibleCharacter => replace(within..within, dice.pick(&["\u{200b}", "\u{2060}", "\u{ad}"])),
        Rule::UnsupportedVariant if dice.below(2) == 0 => replace(fields[0].end..fields[0].end, "[Qn]"),
        Rule::UnsupportedVariant => splice(end..end, " ", "+0+0", ""),
        Rule::RecordTooLong => splice(0..0, "", "", &"8/".repeat(512)),
        Rule::ExtraWhitespace => replace(gap..gap + 1, dice.pick(&["  ", "\t"])),
        Rule::CastlingOrder => replace(fields[2].clone(), dice.pick(&["QK", "kqKQ", "KkQq"])),
        _ => replace(counter.clone(), &format!("0{}", &text[counter])),
    }
}

fn parts(text: &str, separator: char) -> Vec<Range<usize>> {
    let ends = text.match_indices(separator).map(|(at, _)| at).chain([text.len()]);
    ends.scan(0, |start, end| Some(std::mem::replace(start, end + 1)..end)).collect()
}
