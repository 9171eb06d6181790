use super::Style;
use crate::check::Report;
use crate::chess::{Bitboard, Color, Piece, Square, bitboard};
use crate::rules::{Severity, Squares};
use crate::words::Caption;

const FILES: &str = "     a  b  c  d  e  f  g  h";

/// What stands on each square, if it could be read.
struct Cells([Option<Option<Piece>>; 64]);

impl Cells {
    fn of(report: &Report<'_>) -> Cells {
        let mut cells = [None; 64];
        report.squares().for_each(|(square, piece, _)| cells[square.index()] = Some(piece));
        Cells(cells)
    }

    /// One rank with its number. `faulty` squares are in brackets, and `passing` ones in parentheses.
    fn row(&self, rank: u8, faulty: Bitboard, passing: Bitboard, style: Style) -> String {
        let mut row = format!("  {} ", style.dim(rank + 1));
        for square in (0..8).map(|file| Square::at(file, rank)) {
            let (glyph, piece) = match self.0[square.index()] {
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
        row
    }
}

/// Two boards side by side, with `faulty` squares marked on both.
pub(crate) fn two_boards(reports: [&Report<'_>; 2], faulty: Bitboard, style: Style) -> String {
    let boards = reports.map(Cells::of);
    let row = |rank| {
        boards.each_ref().map(|cells| cells.row(rank, faulty, 0, style)).join("   ").trim_end().to_owned() + "\n"
    };
    (0..8).rev().map(row).collect::<String>() + &style.dim(format!("{FILES}    {FILES}")) + "\n"
}

/// The board with coordinates, as far as it can be read, or nothing if no square can.
pub(super) fn board(report: &Report<'_>, style: Style) -> String {
    let cells = Cells::of(report);
    if cells.0.iter().all(Option::is_none) {
        return String::new();
    }
    let faulty: Bitboard = report.diagnostics().iter().fold(0, |all, diagnostic| all | diagnostic.squares);
    let passing = en_passant_squares(report) & !faulty;

    let mut out = String::new();
    for rank in (0..8).rev() {
        let row = cells.row(rank, faulty, passing, style);
        let legend = match rank {
            7 => style.say(&Caption::UpperCaseIsWhite),
            6 if faulty != 0 => format!("[ ] {}", style.say(&Caption::NamedInAReport)),
            5 if passing != 0 => format!("( ) {}", style.say(&Caption::EnPassantSquares(Squares(passing)))),
            4 if cells.0.contains(&None) => format!(" ?  {}", style.say(&Caption::Unreadable)),
            _ => String::new(),
        };
        out += if legend.is_empty() { row.trim_end().to_owned() } else { format!("{row}   {}", style.dim(legend)) }
            .as_str();
        out.push('\n');
    }
    out + &style.dim(FILES) + "\n"
}

/// The named square and the men that decide whether a capture there is legal.
fn en_passant_squares(report: &Report<'_>) -> Bitboard {
    let Some(en_passant) = report.en_passant() else { return 0 };
    let attempts = en_passant.attempts().flat_map(|attempt| [Some(attempt.from()), attempt.attacker(), attempt.king()]);
    let pushed = en_passant.push().map(|push| push.to);
    bitboard::set_of(attempts.chain([en_passant.square(), pushed]).flatten())
}
