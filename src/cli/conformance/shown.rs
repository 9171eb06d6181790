//! A FEN among the other things that an engine prints.

use crate::conformance::is_board_like;

/// What may stand around a FEN, as in `Fen: ...`, `fen=...` and `[FEN "..."]`.
const PUNCTUATION: &str = ":=\"'`[](),;";
const FIELDS_BEFORE_THE_COUNTERS: usize = 4;

/// The words of a line, from its first board on.
pub(super) struct ShownFen {
    /// The word before the board, such as `Fen` or `Sfen`.
    label: Option<String>,
    words: Vec<String>,
}

impl ShownFen {
    pub(super) fn find(line: &str) -> Option<ShownFen> {
        let words = line.split(|c: char| c.is_whitespace() || PUNCTUATION.contains(c)).filter(|word| !word.is_empty());
        let mut before: Vec<String> = words.map(str::to_owned).collect();
        let words = before.split_off(before.iter().position(|word| is_board_like(word))?);
        Some(ShownFen { label: before.pop(), words })
    }

    pub(super) fn placement(&self) -> &str {
        self.words.first().map_or("", String::as_str)
    }

    /// How many fields are those of `fen`.
    pub(super) fn likeness_to(&self, fen: &str) -> usize {
        self.words.iter().zip(fen.split(' ')).filter(|(word, field)| word == field).count()
    }

    /// The FEN of another reply that is shown as this one is: under the same label, and with as many fields.
    pub(super) fn counterpart_in(&self, reply: &[ShownFen]) -> Option<String> {
        let counterpart = reply.iter().rfind(|shown| shown.label == self.label).or(reply.last())?;
        let fields: Vec<&str> = counterpart.words.iter().take(self.field_count()).map(String::as_str).collect();
        Some(fields.join(" "))
    }

    /// Other text may follow the fields, so only numbers are taken for counters.
    fn field_count(&self) -> usize {
        let counters = self.words.iter().skip(FIELDS_BEFORE_THE_COUNTERS).take(2);
        FIELDS_BEFORE_THE_COUNTERS + counters.take_while(|word| word.parse::<i64>().is_ok()).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fen_is_cut_out_of_its_line() {
        let (four, six) = ("4k3/8/8/8/8/8/8/4K3 w - -", "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
        for (line, fen) in [
            (format!("Fen: {six}\r\n"), six),
            (format!("[FEN \"{six}\"]"), six),
            (format!("info string fen={six} 77"), six),
            (format!("{four} Key: 12"), four),
        ] {
            let shown = ShownFen::find(&line).unwrap();
            assert_eq!(shown.counterpart_in(&[ShownFen::find(&line).unwrap()]).unwrap(), fen);
        }
        assert!(ShownFen::find("info string loaded /usr/local/share/engine/nets/big/1.nnue").is_none());
    }
}
