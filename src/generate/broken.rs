//! Strings with one known mistake.

use std::ops::Range;

use super::Dice;
use crate::fen::Fen;
use crate::fen::FieldName::{self, Castling, EnPassant, Fullmove, Halfmove, Placement, Side};
use crate::rules::{Group, Rule};

/// A FEN with one mistake in its text, and the one `syntax` or `spelling` diagnostic that it must get.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Broken {
    /// The text.
    pub text: String,
    /// The rule that it breaks.
    pub rule: Rule,
    /// The rule's group, `syntax` or `spelling`. A parser may rightly accept either, such as a FEN of four fields.
    pub group: Group,
    /// The bytes of `text` at fault.
    pub span: Range<usize>,
}

/// Writes a FEN with one mistake, and gives the text and the span of the mistake.
type Mistake = fn(&Sites, &mut Dice) -> (String, Range<usize>);

/// The rules that are covered. What a seed gives depends on their number and order.
const MISTAKES: [(Rule, Mistake); 18] = [
    (Rule::MissingField, |fen, dice| fen.replace(fen.fields[dice.below(5)].end..fen.text.len(), "")),
    (Rule::TrailingText, |fen, dice| fen.append(dice.pick(&["x", "1-0", "bm e4;"]))),
    (Rule::InvalidSeparator, |fen, dice| fen.replace(fen.space.clone(), dice.pick(&["_", "%20", ","]))),
    (Rule::RankCount, |fen, dice| match dice.below(2) {
        0 => fen.replace(fen.field(Placement), &fen.text[fen.ranks[1].start..fen.field(Placement).end]),
        _ => fen.insert(fen.field(Placement).end, "/8"),
    }),
    (Rule::RankLength, |fen, dice| {
        fen.replace(fen.rank.clone(), &format!("{}{}", &fen.text[fen.rank.clone()], dice.pick(&["p", "N"])))
    }),
    (Rule::InvalidPiece, |fen, dice| fen.replace(fen.letter.clone(), dice.pick(&["x", "0", "9", "S", "?", "é"]))),
    (Rule::AdjacentDigits, |fen, dice| fen.replace(fen.rank.clone(), dice.pick(&["44", "17", "11111111"]))),
    (Rule::InvalidSide, |fen, dice| fen.replace(fen.field(Side), dice.pick(&["x", "W", "black", "wb"]))),
    (Rule::InvalidCastling, |fen, dice| {
        let (before, fault) = dice.pick(&[("", "x"), ("KQk", "k"), ("KQ", "A"), ("K", "-")]);
        fen.splice(fen.field(Castling), before, fault)
    }),
    (Rule::InvalidEnPassant, |fen, dice| {
        fen.replace(fen.field(EnPassant), dice.pick(&["x", "e9", "i3", "E6", "e", "e33"]))
    }),
    (Rule::InvalidCounter, |fen, dice| fen.replace(fen.counter.clone(), dice.pick(&["x", "-1", "1.5", "4294967296"]))),
    (Rule::LookalikeCharacter, |fen, dice| match dice.below(2) {
        0 => fen.replace(fen.space.clone(), "\u{a0}"),
        _ => fen.replace(fen.letter.clone(), &fullwidth(&fen.text[fen.letter.clone()])),
    }),
    (Rule::InvisibleCharacter, |fen, dice| {
        fen.insert(fen.letter.start, dice.pick(&["\u{200b}", "\u{2060}", "\u{ad}"]))
    }),
    (Rule::UnsupportedVariant, |fen, dice| match dice.below(2) {
        0 => fen.insert(fen.field(Placement).end, "[Qn]"),
        _ => fen.append("+0+0"),
    }),
    (Rule::RecordTooLong, |fen, _| (format!("{}{}", "8/".repeat(LONGEST_RECORD / 2), fen.text), 0..0)),
    (Rule::ExtraWhitespace, |fen, dice| fen.replace(fen.space.clone(), dice.pick(&["  ", "\t"]))),
    (Rule::CastlingOrder, |fen, dice| fen.replace(fen.field(Castling), dice.pick(&["QK", "kqKQ", "KkQq"]))),
    (Rule::LeadingZero, |fen, _| fen.replace(fen.counter.clone(), &format!("0{}", &fen.text[fen.counter.clone()]))),
];

/// The bytes past which a record is too long.
const LONGEST_RECORD: usize = 1024;

/// `fen` with one of the [`MISTAKES`].
pub(super) fn broken(fen: &Fen, dice: &mut Dice) -> Broken {
    let (rule, mistake) = dice.pick(&MISTAKES);
    let (text, span) = mistake(&Sites::choose(fen, dice), dice);
    Broken { text, rule, group: rule.group(), span }
}

/// A FEN's text, and one place of each kind at which a mistake can be made.
struct Sites {
    text: String,
    fields: Vec<Range<usize>>,
    ranks: Vec<Range<usize>>,
    rank: Range<usize>,
    /// A letter or digit of `rank`.
    letter: Range<usize>,
    space: Range<usize>,
    counter: Range<usize>,
}

impl Sites {
    fn choose(fen: &Fen, dice: &mut Dice) -> Sites {
        let text = fen.to_string();
        let fields = parts(&text, ' ');
        let ranks = parts(&text[fields[Placement as usize].clone()], '/');
        let rank = ranks[dice.below(ranks.len())].clone();
        let space = fields[dice.below(fields.len() - 1)].end;
        let counter = fields[dice.pick(&[Halfmove, Fullmove]) as usize].clone();
        let letter = rank.start + dice.below(rank.len());
        Sites { text, fields, ranks, rank, letter: letter..letter + 1, space: space..space + 1, counter }
    }

    fn field(&self, name: FieldName) -> Range<usize> {
        self.fields[name as usize].clone()
    }

    /// Writes `before` and `fault` in place of `old`, and points at `fault`.
    fn splice(&self, old: Range<usize>, before: &str, fault: &str) -> (String, Range<usize>) {
        let start = old.start + before.len();
        ([&self.text[..old.start], before, fault, &self.text[old.end..]].concat(), start..start + fault.len())
    }

    fn replace(&self, old: Range<usize>, fault: &str) -> (String, Range<usize>) {
        self.splice(old, "", fault)
    }

    fn insert(&self, at: usize, fault: &str) -> (String, Range<usize>) {
        self.splice(at..at, "", fault)
    }

    /// Adds `fault` as a seventh field.
    fn append(&self, fault: &str) -> (String, Range<usize>) {
        self.splice(self.text.len()..self.text.len(), " ", fault)
    }
}

/// `ascii` in the wide forms of East Asian keyboards.
fn fullwidth(ascii: &str) -> String {
    const SHIFT: u32 = '\u{ff21}' as u32 - 'A' as u32;
    ascii.bytes().filter_map(|byte| char::from_u32(u32::from(byte) + SHIFT)).collect()
}

fn parts(text: &str, separator: char) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    let mut start = 0;
    for part in text.split(separator) {
        parts.push(start..start + part.len());
        start += part.len() + 1;
    }
    parts
}
