//! The positions that one input spells both with an en-passant square and with `-`.

use crate::chess::Square;
use crate::fen::PositionKey;
use crate::records::batch::Entry;
use crate::records::key_map::KeyMap;

/// A position that comes both with an en-passant square and with `-`, by the first line of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BothSpellings {
    /// The square.
    pub square: Square,
    /// The first line that names it.
    pub square_line: u64,
    /// The first line that has `-`.
    pub dash_line: u64,
}

/// How a position was first spelled, and where.
struct First {
    square: Option<Square>,
    line: u64,
    paired: bool,
}

#[derive(Default)]
pub(in crate::records) struct Spellings(KeyMap<PositionKey, First>);

impl Spellings {
    pub(in crate::records) fn take(&mut self, entries: &[Entry], pairs: &mut Vec<BothSpellings>) {
        for Entry { identity, line, .. } in entries {
            let Some(identity) = identity else { continue };
            let square = identity.fen.en_passant;
            let lookup = self.0.find_or_add(&identity.position, First { square, line: *line, paired: false });
            let Some(first) = lookup.earlier.filter(|first| !first.paired) else { continue };
            pairs.push(match (first.square, square) {
                (Some(square), None) => BothSpellings { square, square_line: first.line, dash_line: *line },
                (None, Some(square)) => BothSpellings { square, square_line: *line, dash_line: first.line },
                _ => continue,
            });
            first.paired = true;
        }
    }
}
