//! The positions that one input spells both with an en-passant square and with `-`.

use crate::chess::Square;
use crate::records::batch::Entry;
use crate::records::key_map::KeyMap;
use crate::records::packed::{Index, little_endian};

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
pub(in crate::records) struct Spellings {
    /// Each with its place in `firsts`.
    positions: KeyMap,
    firsts: Vec<First>,
}

impl Spellings {
    pub(in crate::records) fn take(&mut self, entries: &[Entry], pairs: &mut Vec<BothSpellings>) {
        for Entry { identity, line, .. } in entries {
            let Some(identity) = identity else { continue };
            let (square, place) = (identity.fen.en_passant, Index::new(self.firsts.len() as u64));
            let found = self.positions.find_or_add(&identity.position, &place.0);
            if found.is_new {
                self.firsts.push(First { square, line: *line, paired: false });
            }
            let first = &mut self.firsts[little_endian(found.value) as usize];
            pairs.push(match (first.square, square) {
                _ if first.paired => continue,
                (Some(square), None) => BothSpellings { square, square_line: first.line, dash_line: *line },
                (None, Some(square)) => BothSpellings { square, square_line: *line, dash_line: first.line },
                _ => continue,
            });
            first.paired = true;
        }
    }
}
