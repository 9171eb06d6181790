//! Reading one text under the settings of a call. Nothing here needs the interpreter.

use fenlint::embedding::{cell_key, check_cell, fix_cell};
use fenlint::{Changes, Options, PositionKey, Report, State, check_bytes};

#[derive(Clone, PartialEq)]
pub struct Reader {
    pub options: Options,
    pub changes: Changes,
    /// Whether a text is read as a table's cell is: four fields or six, and EPD operations.
    pub reads_cells: bool,
    pub plays_moves: bool,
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

    pub fn fixed(&self, text: &[u8]) -> Option<String> {
        String::from_utf8(fix_cell(text, &self.options, self.changes)?).ok()
    }

    /// The position as it is written, or the one after its moves if those are played.
    pub fn key_of(&self, text: &[u8]) -> Option<PositionKey> {
        if !self.plays_moves {
            return cell_key(text);
        }
        let report = self.check(text);
        if report.has_errors() {
            return None;
        }
        report.after_moves().map(|after| after.fen().key()).or_else(|| Some(report.fen()?.key()))
    }

    /// Check, mate or stalemate in the position that [`key_of`](Self::key_of) gives.
    pub fn state_of(&self, text: &[u8]) -> Option<&'static str> {
        let report = self.check(text);
        if report.has_errors() {
            return None;
        }
        report.after_moves().map_or_else(|| report.state(), |after| after.state()).map(State::name)
    }
}
