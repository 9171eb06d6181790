//! The en-passant verdict in plain words, and the spellings side by side.

use super::Style;
use crate::fen::Convention;
use crate::semantic::EnPassant;
use crate::words::{Caption, EnPassantRemark};

/// A paragraph where there is something to say, and one line otherwise.
pub(super) fn verdict(en_passant: &EnPassant, style: Style) -> String {
    let heading = style.bold(style.say(&Caption::EnPassant) + ":");
    let title = format!("{heading} {}", style.accent(en_passant.verdict().name()));
    match &EnPassantRemark::on_field(en_passant)[..] {
        [brief @ (EnPassantRemark::Impossible(_) | EnPassantRemark::AlwaysDash)] => {
            format!("{title} ({})\n", style.say(brief))
        }
        remarks => {
            let reasons = style.indented(&style.audience.language.sentences(remarks));
            format!("{title}\n{reasons}{}", spellings(en_passant, style))
        }
    }
}

fn spellings(en_passant: &EnPassant, style: Style) -> String {
    const LEAD: &str = "  standard  ";
    let (Some(standard), Some(legal)) =
        (en_passant.spelling(Convention::Standard), en_passant.spelling(Convention::Legal))
    else {
        return String::new();
    };
    let mut out = format!("\n{LEAD}{standard}\n  legal     {legal}\n");
    if standard != legal {
        // The square is the last two characters of the four fields.
        let through_the_square = LEAD.len() + standard.four_fields().as_bytes().len();
        out += &format!("{}\n", style.accent(format!("{:>through_the_square$}", "^^")));
    }
    out
}
