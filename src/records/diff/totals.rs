//! The counts of all pairs.

use std::cmp::Reverse;

use super::Pair;
use crate::chess::{Board, Piece, bitboard};
use crate::fen::FieldName;
use crate::semantic::{By, Cause};

/// All that a square can hold, by its FEN letter.
const CONTENTS: &str = ".PNBRQKpnbrqk";

/// What the pairs of a [`diff`](super::diff) came to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// How many there are.
    pub pairs: u64,
    /// Those that count as the same.
    pub same: u64,
    /// Those with a record that cannot be read. The counts below leave them out.
    pub unreadable: u64,
    /// The squares on which two boards differ, over all pairs.
    pub squares_wrong: u64,
    /// The pairs whose boards differ on one square at most.
    pub within_one_square: u64,
    /// The loosest that any pair was compared by.
    pub(crate) by: By,
    /// The pairs that differ only in their counters.
    pub(crate) only_counters: u64,
    /// The `unreadable` pairs with a board that lacks other fields.
    pub(crate) too_short: u64,
    /// The lines of the first pair that stands on different ones, where the inputs seem to go line by line.
    pub(crate) out_of_step: Option<[u64; 2]>,
    fields: [u64; FieldName::ALL.len()],
    causes: [u64; Cause::ALL.len()],
    /// By the [code](Board::code) of what each board has.
    confusions: [[u64; 16]; 16],
}

/// How often the second board has `b` on a square where the first has `a`. `None` is an empty square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Confusion {
    /// What the first has.
    pub a: Option<Piece>,
    /// What the second has.
    pub b: Option<Piece>,
    /// On how many squares.
    pub count: u64,
}

impl Totals {
    pub(super) fn new(by: By) -> Totals {
        Totals { by, ..Totals::default() }
    }

    /// The pairs that can be read and are not the same.
    pub fn different(&self) -> u64 {
        self.pairs - self.same - self.unreadable
    }

    /// In how many pairs `field` is at fault.
    pub fn with_fault_in(&self, field: FieldName) -> u64 {
        self.fields[field as usize]
    }

    /// How many pairs of boards have this cause.
    pub fn with_cause(&self, cause: Cause) -> u64 {
        self.causes[cause as usize]
    }

    /// The wrong squares by what they hold, the commonest first.
    pub fn confusions(&self) -> Vec<Confusion> {
        let contents = || CONTENTS.chars().map(Piece::from_letter);
        let code = |piece: Option<Piece>| usize::from(piece.map_or(0, Board::code));
        let all = contents()
            .flat_map(|a| contents().map(move |b| Confusion { a, b, count: self.confusions[code(a)][code(b)] }));
        let mut met: Vec<Confusion> = all.filter(|confusion| confusion.count > 0).collect();
        met.sort_by_key(|confusion| Reverse(confusion.count));
        met
    }

    /// Counts `pair`, and says whether its records are the same.
    #[inline]
    pub(super) fn count(&mut self, pair: &Pair<'_>) -> bool {
        self.pairs += 1;
        let Some(((a, by_a), (b, by_b))) = pair.a.compared().zip(pair.b.compared()) else {
            self.unreadable += 1;
            self.too_short += u64::from(pair.a.is_too_short() || pair.b.is_too_short());
            return false;
        };
        let sameness = pair.sameness.at_most(*by_a).at_most(*by_b);
        self.by = self.by.max(sameness.by);
        if sameness.holds(a, b) {
            self.same += 1;
            self.within_one_square += 1;
            return true;
        }
        let count_field = |field: &FieldName| self.fields[*field as usize] += 1;
        match sameness.faulty_fields(a, b).inspect(count_field).min() {
            Some(FieldName::Placement) => self.count_squares(&a.board, &b.board),
            first => {
                self.within_one_square += 1;
                self.only_counters += u64::from(first >= Some(FieldName::Halfmove));
            }
        }
        false
    }

    fn count_squares(&mut self, a: &Board, b: &Board) {
        let wrong = a.differences(b);
        self.squares_wrong += u64::from(wrong.count_ones());
        self.within_one_square += u64::from(wrong.count_ones() == 1);
        Cause::of(a, b).into_iter().for_each(|cause| self.causes[cause as usize] += 1);
        let planes = [a, b].map(Board::planes);
        for square in bitboard::squares(wrong) {
            let [a, b] = planes
                .map(|bits| bits.iter().rfold(0, |code, plane| code << 1 | usize::from(plane & square.bit() != 0)));
            self.confusions[a][b] += 1;
        }
    }
}
