use super::findings::Findings;
use super::near_miss;
use crate::chess::Color;
use crate::fen::FieldName;
use crate::grammar::recovery::fields::{Side, is_well_formed};
use crate::rules::Diagnostic;
use crate::rules::syntax::InvalidSide;
use crate::text::Span;

pub(super) fn side(span: Span, findings: &mut Findings<'_>) -> Option<Color> {
    let word = findings.text.at(span);
    let mistake = || Diagnostic::new(InvalidSide::NotASide { found: findings.quote(span) }, span);
    match Side::of(word) {
        Side::Letter(color) => Some(color),
        Side::Misspelt(color) => {
            findings.report(mistake().replaced_by(if color == Color::White { "w" } else { "b" }));
            Some(color)
        }
        Side::Unknown => {
            let guess = near_miss::of_short_word(word, |letter| is_well_formed(FieldName::Side, letter));
            findings.report_with_guess(mistake(), guess);
            None
        }
    }
}
