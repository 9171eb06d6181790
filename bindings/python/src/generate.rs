//! fenlint's generators, on a tape of bytes that Hypothesis draws.

use fenlint::Variant;
use fenlint::generate::Generator;
use pyo3::prelude::*;

use crate::names;

/// Each method reads the tape from its start, so the same tape always gives the same value.
#[pyclass(frozen, module = "fenlint._native")]
pub struct Tape(Generator);

#[pymethods]
impl Tape {
    /// Every four bytes are one choice. They are big-endian, so that bytes which sort earlier are a plainer choice.
    #[new]
    fn new(bytes: &[u8], variant: Option<&str>) -> PyResult<Tape> {
        let variant = variant.map_or(Ok(Variant::Standard), names::variant)?;
        let (choices, _) = bytes.as_chunks();
        let choices: Vec<u32> = choices.iter().copied().map(u32::from_be_bytes).collect();
        Ok(Tape(Generator::from_tape(choices).variant(variant)))
    }

    /// The moves, and the positions from the start to the end.
    fn game(&self) -> (Vec<String>, Vec<String>) {
        let game = self.0.clone().game();
        let positions = std::iter::once(game.start().clone()).chain(game.positions());
        (game.uci_moves().collect(), positions.map(|fen| fen.to_string()).collect())
    }

    fn reachable(&self) -> String {
        self.0.clone().reachable().to_string()
    }

    /// `kept` has a byte for each man in turn, and a zero takes that man off.
    fn well_formed(&self, kept: &[u8]) -> String {
        let fen = self.0.clone().well_formed();
        let men = fen.board().pieces().zip(kept).filter(|&(_, &byte)| byte != 0);
        let board = men.map(|(man, _)| man).collect();
        fen.with_board(board).to_string()
    }

    fn en_passant(&self, outcome: Option<&str>) -> PyResult<String> {
        let mut generator = self.0.clone();
        let outcome = outcome.map_or_else(|| Ok(generator.outcome()), names::outcome)?;
        Ok(generator.en_passant(outcome).to_string())
    }

    /// The text, the rule, its group, and the characters at which the mistake starts and ends.
    fn broken(&self) -> (String, &'static str, &'static str, usize, usize) {
        let broken = self.0.clone().broken();
        let [start, end] = [broken.span.start, broken.span.end].map(|byte| broken.text[..byte].chars().count());
        (broken.text, broken.rule.name(), broken.group.name(), start, end)
    }

    /// The FEN, the rule and its group.
    fn impossible(&self) -> (String, &'static str, &'static str) {
        let impossible = self.0.clone().impossible();
        (impossible.fen.to_string(), impossible.rule.name(), impossible.group.name())
    }
}
