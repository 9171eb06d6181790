//! Why two FENs that should match do not.

use crate::chess::{Bitboard, Square, Squares, bitboard};
use crate::fen::{Fen, FieldName};
use crate::text::list;

/// How alike two FENs are, from most to least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Relation {
    /// Every field is spelled the same.
    Identical,
    /// Only the spelling differs, such as the en-passant convention or the castling notation.
    SameRecord,
    /// The position is the same, and the counters are not.
    SamePosition,
    /// The positions differ.
    Different,
}

impl Relation {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        ["identical", "same-record", "same-position", "different"][self as usize]
    }
}

/// A field that two FENs spell differently.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    field: FieldName,
    relation: Relation,
    squares: Bitboard,
    explanation: String,
}

impl Difference {
    /// The field.
    pub fn field(&self) -> FieldName {
        self.field
    }

    /// What the two would be if only this field differed.
    pub fn relation(&self) -> Relation {
        self.relation
    }

    /// The squares that differ: in their men, in a rook's right to castle, or in a legal capture.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        bitboard::squares(self.squares)
    }

    /// The difference in English.
    pub fn explanation(&self) -> &str {
        &self.explanation
    }
}

/// What [`compare`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    differences: Vec<Difference>,
}

impl Comparison {
    /// How alike the two are.
    pub fn relation(&self) -> Relation {
        self.differences.iter().map(Difference::relation).max().unwrap_or(Relation::Identical)
    }

    /// The fields that differ, in order.
    pub fn differences(&self) -> &[Difference] {
        &self.differences
    }

    /// Notes that `field` is spelled in two ways, unless it already differs.
    pub(crate) fn add_spelling(&mut self, field: FieldName, explanation: String) {
        if let Err(place) = self.differences.binary_search_by_key(&field, Difference::field) {
            self.differences
                .insert(place, Difference { field, relation: Relation::SameRecord, squares: 0, explanation });
        }
    }
}

/// Says how two FENs differ, and whether that matters.
///
/// ```
/// let a = "4k3/8/8/8/4P3/8/8/4K2R b K e3 0 9".parse()?;
/// let b = "4k3/8/8/8/4P3/8/8/4K2R b H - 0 9".parse()?;
/// assert_eq!(fenlint::compare(&a, &b).relation(), fenlint::Relation::SameRecord);
/// # Ok::<(), fenlint::ParseFenError>(())
/// ```
pub fn compare(a: &Fen, b: &Fen) -> Comparison {
    let mut differences = Vec::new();
    let mut add = |field: FieldName, relation: Relation, squares: Bitboard, explanation: String| {
        differences.push(Difference { field, relation, squares, explanation });
    };
    let matters = |squares: Bitboard| if squares == 0 { Relation::SameRecord } else { Relation::Different };

    let men = a.board.planes().into_iter().zip(b.board.planes()).fold(0, |all, (x, y)| all | (x ^ y));
    if men != 0 {
        add(FieldName::Placement, Relation::Different, men, boards(a, b, men));
    }
    if a.side != b.side {
        add(
            FieldName::Side,
            Relation::Different,
            0,
            format!("{} is to move in the first, {} in the second", a.side, b.side),
        );
    }
    let rooks = a.castling_rooks() ^ b.castling_rooks();
    if a.castling != b.castling || rooks != 0 {
        let why = match rooks {
            0 => "name the same rooks".to_owned(),
            _ => format!("differ in the right to castle with {}", Squares(rooks)),
        };
        add(FieldName::Castling, matters(rooks), rooks, format!("`{}` and `{}` {why}", a.castling, b.castling));
    }
    let captures = a.capture_square().map_or(0, Square::bit) ^ b.capture_square().map_or(0, Square::bit);
    if a.en_passant != b.en_passant || captures != 0 {
        let [x, y] = [a, b].map(|fen| fen.en_passant.map_or("-".to_owned(), |square| square.to_string()));
        let why = match captures {
            0 if [a, b].iter().any(|fen| fen.en_passant.is_some() && fen.double_push().is_none()) => {
                "allow no capture; a square that no pawn has just passed is a mistake".to_owned()
            }
            0 => "allow no legal capture, so they differ only by convention".to_owned(),
            _ => format!("differ in a legal capture on {}", Squares(captures)),
        };
        add(FieldName::EnPassant, matters(captures), captures, format!("`{x}` and `{y}` {why}"));
    }
    for (field, x, y) in [(FieldName::Halfmove, a.halfmove, b.halfmove), (FieldName::Fullmove, a.fullmove, b.fullmove)]
    {
        if x != y {
            add(
                field,
                Relation::SamePosition,
                0,
                format!("the {} is {x} in the first, {y} in the second", field.words()),
            );
        }
    }
    Comparison { differences }
}

fn boards(a: &Fen, b: &Fen, men: Bitboard) -> String {
    if men.count_ones() > 4 {
        return format!("the boards differ on {} squares: {}", men.count_ones(), Squares(men));
    }
    let changes = bitboard::squares(men).map(|square| {
        let [x, y] = [a, b].map(|fen| fen.board.piece_at(square).map_or("empty".to_owned(), |piece| piece.to_string()));
        format!("{square} ({x} against {y})")
    });
    format!("the boards differ on {}", list(changes, "and"))
}
