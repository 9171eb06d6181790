//! Reading one text under the settings of a call. Nothing here needs the interpreter.

use std::borrow::Cow;

use fenlint::embedding::{Lead, cell_key_by, check_cell, check_row, compare_cells, fix_cell};
use fenlint::{Changes, Comparison, Options, Report, Sameness, SamenessKey, State, check_bytes};

#[derive(Clone, PartialEq)]
pub struct Reader {
    pub options: Options,
    pub changes: Changes,
    /// Whether a text is read as a table's cell is: four fields or six, and EPD operations.
    pub reads_cells: bool,
    pub plays_moves: bool,
    pub sameness: Sameness,
    /// How the moves beside a FEN stand to it, if the caller has said.
    pub lead: Option<Lead>,
}

impl Reader {
    pub fn check<'a>(&self, text: &'a [u8]) -> Report<'a> {
        if !self.reads_cells {
            return check_bytes(text, &self.options);
        }
        let cell = check_cell(text, &self.options);
        if self.plays_moves && !cell.is_valid() {
            // A game from the usual start holds no FEN, and so is an error as a cell.
            let game = check_bytes(text, &self.options);
            if game.is_valid() && game.fields().next().is_none() {
                return game;
            }
        }
        cell
    }

    /// The report's spans are those of `row`, which gets the FEN, a comma and the moves.
    pub fn check_with_moves<'a>(&self, row: &'a mut Vec<u8>, fen: &'a [u8], moves: &[u8]) -> Report<'a> {
        // `check_row` reads a cell, and so takes four fields where the caller may have demanded six.
        let refusal = (!self.reads_cells).then(|| self.check(fen)).filter(|report| !report.is_valid());
        refusal.unwrap_or_else(|| check_row(row, fen, moves, self.lead, &self.options))
    }

    pub fn fixed(&self, text: &[u8]) -> Option<String> {
        String::from_utf8(fix_cell(text, &self.options, self.changes)?).ok()
    }

    /// The position as it is written, or the one after its moves if those are played.
    pub fn key_of(&self, text: &[u8]) -> Option<SamenessKey> {
        if self.plays_moves {
            let report = self.check(text);
            if !report.is_valid() || has_bad_main_line(&report) {
                return None;
            } else if let Some(fen) = report.reached() {
                return Some(self.sameness.key(&fen));
            }
        }
        cell_key_by(text, self.sameness)
    }

    pub fn compare(&self, a: &[u8], b: &[u8]) -> Option<Comparison> {
        compare_cells(&self.position_in(a)?, &self.position_in(b)?, &self.options, self.sameness)
    }

    /// The text of the position that `text` stands for, unless a move to it cannot be played.
    pub fn position_in<'a>(&self, text: &'a [u8]) -> Option<Cow<'a, [u8]>> {
        if self.plays_moves {
            let report = self.check(text);
            if has_bad_main_line(&report) {
                return None;
            } else if report.after_moves().is_some() || report.fields().next().is_none() {
                return Some(report.reached()?.to_string().into_bytes().into());
            }
        }
        Some(text.into())
    }

    /// Check, mate or stalemate in the position that [`key_of`](Self::key_of) gives.
    pub fn state_of(&self, text: &[u8]) -> Option<&'static str> {
        let report = self.check(text);
        if !report.is_valid() || has_bad_main_line(&report) {
            return None;
        }
        report.after_moves().map_or_else(|| report.state(), |after| after.state()).map(State::name)
    }
}

/// A bad move in a variation leaves the game's end as it is.
pub fn has_bad_main_line(report: &Report<'_>) -> bool {
    report.fen().is_some() && report.reached().is_none()
}
