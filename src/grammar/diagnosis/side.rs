use super::findings::Findings;
use crate::chess::Color;
use crate::grammar::tree::{Field, Side};
use crate::rules::Diagnostic;
use crate::rules::syntax::InvalidSide;

pub(super) fn side(field: &Field<Side>, findings: &mut Findings<'_>) -> Option<Color> {
    let mistake = || Diagnostic::new(InvalidSide::NotASide { found: findings.quote(field.span) }, field.span);
    match field.value {
        Side::Letter(color) => Some(color),
        Side::Misspelt(color) => {
            findings.report(mistake().replaced_by(if color == Color::White { "w" } else { "b" }));
            Some(color)
        }
        Side::Unknown => {
            findings.report(mistake());
            None
        }
    }
}
