//! Why two FENs that should match do not.

use super::cause::Cause;
use super::contrast::{ChangedSquare, Contrast};
use super::sameness::{By, Sameness};
use super::spelling::named_push;
use crate::chess::{Square, Squares, bitboard};
use crate::fen::{Fen, FieldName};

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
    /// The board and the side to move are the same, and nothing else was compared.
    SameBoardAndSide,
    /// The board is the same, and nothing else was compared.
    SameBoard,
    /// Each is the other's colour mirror, and [mirrors](Sameness::mirrors) were asked for.
    Mirrored,
    /// The positions differ.
    Different,
    /// One of them cannot be read with certainty, so there is no [`Comparison`].
    Unreadable,
}

impl Relation {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Relation::Identical => "identical",
            Relation::SameRecord => "same-record",
            Relation::SamePosition => "same-position",
            Relation::SameBoardAndSide => "same-board-and-side",
            Relation::SameBoard => "same-board",
            Relation::Mirrored => "mirrored",
            Relation::Different => "different",
            Relation::Unreadable => "unreadable",
        }
    }
}

/// A field that two FENs spell differently.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    field: FieldName,
    relation: Relation,
    pub(crate) contrast: Contrast,
    explanation: String,
}

impl Difference {
    fn new(field: FieldName, relation: Relation, contrast: Contrast) -> Difference {
        Difference { field, relation, explanation: contrast.to_string(), contrast }
    }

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
        bitboard::squares(match &self.contrast {
            Contrast::Men(changes) => bitboard::set_of(changes.iter().map(|change| change.square)),
            Contrast::OtherRooks { rooks: squares, .. } | Contrast::Capture { squares, .. } => squares.0,
            _ => 0,
        })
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
    pub(crate) by: By,
    is_mirrored: bool,
    cause: Option<Cause>,
    /// Whether the text around two FENs differs, as in its spaces or quotes.
    pub(crate) differs_in_packaging: bool,
}

impl Comparison {
    /// Compares the fields that `sameness` asks for.
    pub(crate) fn of(a: &Fen, b: &Fen, sameness: Sameness) -> Comparison {
        let by = sameness.by;
        let is_mirrored = sameness.takes_for_mirrors(a, b);
        let is_told = |found: &Difference| match found.relation {
            _ if !by.fields().contains(&found.field) => false,
            Relation::SamePosition => true,
            _ => !is_mirrored,
        };
        let differences = differences(a, b).filter(is_told).collect();
        let cause = Cause::of(&a.board, &b.board).filter(|_| !is_mirrored);
        Comparison { differences, by, is_mirrored, cause, differs_in_packaging: false }
    }

    /// How alike the two are.
    pub fn relation(&self) -> Relation {
        let at_best = match self.by {
            _ if self.is_mirrored => Relation::Mirrored,
            By::Record | By::Position => Relation::Identical,
            By::BoardAndSide => Relation::SameBoardAndSide,
            By::Board => Relation::SameBoard,
        };
        self.differences.iter().map(Difference::relation).fold(at_best, Relation::max)
    }

    /// Whether they count as the same. That is as records, unless another [`Sameness`] was asked for.
    pub fn is_same(&self) -> bool {
        self.faults().next().is_none()
    }

    /// The differences that keep them from being the same.
    pub fn faults(&self) -> impl Iterator<Item = &Difference> {
        let least_alike = if self.by == By::Record { Relation::SameRecord } else { Relation::SamePosition };
        self.differences.iter().filter(move |difference| difference.relation > least_alike)
    }

    /// The fields that differ, in order. Of two mirrors, those can only be the counters.
    pub fn differences(&self) -> &[Difference] {
        &self.differences
    }

    /// What alone would make the two boards equal, if they differ.
    pub fn cause(&self) -> Option<Cause> {
        self.cause
    }

    /// Notes a difference that only the text shows, unless `field` already differs.
    pub(crate) fn add_spelling(&mut self, field: FieldName, contrast: Contrast) {
        if let Err(place) = self.differences.binary_search_by_key(&field, Difference::field) {
            self.differences.insert(place, Difference::new(field, Relation::SameRecord, contrast));
        }
    }

    /// Describes a difference in `field` anew, with what the text shows of it.
    pub(crate) fn redescribe(&mut self, field: FieldName, contrast: Contrast) {
        match self.differences.iter_mut().find(|difference| difference.field == field) {
            Some(difference) => *difference = Difference::new(field, difference.relation, contrast),
            None => self.add_spelling(field, contrast),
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
    Comparison::of(a, b, Sameness::default())
}

fn differences(a: &Fen, b: &Fen) -> impl Iterator<Item = Difference> {
    let counter = |field: FieldName, a: u32, b: u32| {
        (a != b).then(|| {
            Difference::new(field, Relation::SamePosition, Contrast::Counter { field, a: Some(a), b: Some(b) })
        })
    };
    let differences = [
        in_placement(a, b),
        (a.side != b.side)
            .then(|| Difference::new(FieldName::Side, Relation::Different, Contrast::Side { a: a.side, b: b.side })),
        in_castling(a, b),
        in_en_passant(a, b),
        counter(FieldName::Halfmove, a.halfmove, b.halfmove),
        counter(FieldName::Fullmove, a.fullmove, b.fullmove),
    ];
    differences.into_iter().flatten()
}

fn in_placement(a: &Fen, b: &Fen) -> Option<Difference> {
    let men = a.board.differences(&b.board);
    let change = |square| ChangedSquare { square, a: a.board.piece_at(square), b: b.board.piece_at(square) };
    let changes = Contrast::Men(bitboard::squares(men).map(change).collect());
    (men != 0).then(|| Difference::new(FieldName::Placement, Relation::Different, changes))
}

fn in_castling(a: &Fen, b: &Fen) -> Option<Difference> {
    let rooks = Squares(a.castling_rooks() ^ b.castling_rooks());
    let (a, b) = (a.castling, b.castling);
    let (relation, contrast) = match rooks {
        Squares(0) if a == b => return None,
        Squares(0) => (Relation::SameRecord, Contrast::SameRooks { a, b }),
        _ => (Relation::Different, Contrast::OtherRooks { a, b, rooks }),
    };
    Some(Difference::new(FieldName::Castling, relation, contrast))
}

fn in_en_passant(first: &Fen, second: &Fen) -> Option<Difference> {
    let captures = first.capture_square().map_or(0, Square::bit) ^ second.capture_square().map_or(0, Square::bit);
    let [a, b] = [first, second].map(|fen| fen.en_passant.map_or("-", Square::name));
    if captures != 0 {
        let contrast = Contrast::Capture { a, b, squares: Squares(captures) };
        return Some(Difference::new(FieldName::EnPassant, Relation::Different, contrast));
    }
    let allows = |fen: &Fen, square| named_push(&fen.board, fen.side, square).is_some();
    let is_mistaken = |fen: &Fen| fen.en_passant.is_some_and(|square| !allows(fen, square));
    let contrast = match (first.en_passant, second.en_passant) {
        _ if a == b => return None,
        _ if is_mistaken(first) || is_mistaken(second) => Contrast::ImpossibleSquare { a, b },
        (Some(square), None) if allows(second, square) => Contrast::Convention { a, b },
        (None, Some(square)) if allows(first, square) => Contrast::Convention { a, b },
        _ => Contrast::LastMove { a, b },
    };
    Some(Difference::new(FieldName::EnPassant, Relation::SameRecord, contrast))
}
