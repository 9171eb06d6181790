use super::Style;
use crate::check::Report;
use crate::chess::{Bitboard, Color, Piece, Square, bitboard};
use crate::rules::{Severity, Squares};
use crate::words::Caption;

/// The board with coordinates, as far as it can be read, or nothing if no square can.
pub(super) fn board(report: &Report<'_>, style: Style) -> String {
    let mut cells: [Option<Option<Piece>>; 64] = [None; 64];
    report.squares().for_each(|(square, piece, _)| cells[square.index()] = Some(piece));
    if cells.iter().all(Option::is_none) {
        return String::new();
    }
    let faulty: Bitboard = report.diagnostics().iter().fold(0, |all, diagnostic| all | diagnostic.squares);
    let passing = en_passant_squares(report) & !faulty;

    let mut out = String::new();
    for rank in (0..8).rev() {
        let mut row = format!("  {} ", style.dim(rank + 1));
        for square in (0..8).map(|file| Square::at(file, rank)) {
            let (glyph, piece) = match cells[square.index()] {
                None => ('?', None),
                Some(None) => (if style.ascii { '.' } else { '·' }, None),
                Some(piece @ Some(man)) => (man.letter(), piece),
            };
            row += &match piece.map(|piece| piece.color) {
                _ if faulty & square.bit() != 0 => style.alarm(Severity::Warning, format!("[{glyph}]")),
                _ if passing & square.bit() != 0 => style.accent(format!("({glyph})")),
                Some(Color::White) => format!(" {} ", style.bold(glyph)),
                Some(Color::Black) => format!(" {glyph} "),
                None => format!(" {} ", style.dim(glyph)),
            };
        }
        let legend = match rank {
            7 => style.say(&Caption::UpperCaseIsWhite),
            6 if faulty != 0 => format!("[ ] {}", style.say(&Caption::NamedInAReport)),
            5 if passing != 0 => format!("( ) {}", style.say(&Caption::EnPassantSquares(Squares(passing)))),
            4 if cells.contains(&None) => format!(" ?  {}", style.say(&Caption::Unreadable)),
            _ => String::new(),
        };
        out += if legend.is_empty() { row.trim_end().to_owned() } else { format!("{row}   {}", style.dim(legend)) }
            .as_str();
        out.push('\n');
    }
    out + &style.dim("     a  b  c  d  e  f  g  h") + "\n"
}

/// The named square and the men that decide whether a capture there is legal.
fn en_passant_squares(report: &Report<'_>) -> Bitboard {
    let Some(en_passant) = report.en_passant() else { return 0 };
    let attempts = en_passant.attempts().flat_map(|attempt| [Some(attempt.from()), attempt.attacker(), attempt.king()]);
    let pushed = en_passant.push().map(|push| push.to);
    bitboard::set_of(attempts.chain([en_passant.square(), pushed]).flatten())
}
