use super::compared::{Compared, Given};
use super::place::{Piece, Place};
use crate::chess::{Color, Square};
use crate::fen::FieldName;
use crate::semantic::{self, Relation};
use crate::text::{printable, snippet};

documents! {
    /// How two FENs differ.
    pub struct Comparison {
        /// `identical` only if the text within any packaging is.
        relation: Relation,
        /// Whether they count as one record: `identical` or `same-record`.
        same: bool,
        /// In the order of the fields.
        differences: Vec<Difference>,
    }

    /// A field that two FENs spell differently.
    pub(super) struct Difference {
        field: FieldName,
        /// What the two would be if only this field differed.
        relation: Relation,
        message: String,
        /// The squares that differ: in their men, in a rook's right to castle, or in a legal capture.
        squares: Vec<Square>,
        /// Where the first text has the field.
        a: Place,
        /// Where the second has it.
        b: Place,
        /// What the message is worded from.
        args: DifferenceArgs,
    }

    /// A square on which two boards differ.
    pub(super) struct ChangedSquare {
        square: Square,
        a: Option<Piece>,
        b: Option<Piece>,
    }
}

choices! {
    /// The way in which a field differs. `a` is the first FEN's value, and `b` the second's.
    #[serde(tag = "case")]
    pub(super) enum DifferenceArgs {
        Men { changes: Vec<ChangedSquare> },
        Side { a: Color, b: Color },
        OtherRooks { a: String, b: String },
        SameRooks { a: String, b: String },
        Capture { a: String, b: String },
        Convention { a: String, b: String },
        ImpossibleSquare { a: String, b: String },
        /// A counter that is not written is `null`.
        Counter { a: Option<u32>, b: Option<u32> },
        /// The same value, written in two ways. A field that is not written is empty.
        Spelling { a: String, b: String },
        /// The text between the fields.
        Separator,
        /// The EPD operations after the fields.
        Operations,
    }
}

impl Comparison {
    /// What [`Report::compare`](crate::Report::compare) finds in two FENs, EPD lines or games, and any difference in
    /// their operations. Its places index the two texts.
    pub fn new(a: &str, b: &str) -> Option<Comparison> {
        let (a, b) = (Given::read(a)?, Given::read(b)?);
        let (a, b) = (a.compared()?, b.compared()?);
        let found = a.report.compare(&b.report)?;
        let of_values = semantic::compare(&a.fen, &b.fen);
        let describe = |difference: &semantic::Difference| {
            let is_of_values = of_values.differences().contains(difference);
            Difference::new(difference, DifferenceArgs::new(difference, is_of_values, &a, &b), &a, &b)
        };
        let mut differences: Vec<Difference> = found.differences().iter().map(describe).collect();
        if differences.is_empty() && a.text(a.tail()) != b.text(b.tail()) {
            differences.push(Difference::of_operations(&a, &b));
        }
        let relation = differences.iter().map(|difference| difference.relation).max().unwrap_or(Relation::Identical);
        Some(Comparison { relation, same: relation <= Relation::SameRecord, differences })
    }
}

impl Difference {
    fn new(found: &semantic::Difference, args: DifferenceArgs, a: &Compared<'_>, b: &Compared<'_>) -> Difference {
        let (field, name) = (found.field(), found.field().words());
        let message = match args {
            DifferenceArgs::Counter { a: None, b: Some(value) } => {
                format!("the first has no {name}, and in the second it is {value}")
            }
            DifferenceArgs::Counter { a: Some(value), b: None } => {
                format!("the {name} is {value} in the first, and the second has none")
            }
            _ => found.explanation().to_owned(),
        };
        let (a, b) = (a.place(a.span(field)), b.place(b.span(field)));
        Difference { field, relation: found.relation(), message, squares: found.squares().collect(), a, b, args }
    }

    fn of_operations(a: &Compared<'_>, b: &Compared<'_>) -> Difference {
        Difference {
            field: a.report.fields().last().map_or(FieldName::Fullmove, |field| field.name()),
            relation: Relation::SameRecord,
            message: "the EPD operations after the fields differ".to_owned(),
            squares: Vec::new(),
            a: a.place(a.tail()),
            b: b.place(b.tail()),
            args: DifferenceArgs::Operations,
        }
    }
}

impl DifferenceArgs {
    /// `is_of_values` is false where only the text shows the difference.
    fn new(found: &semantic::Difference, is_of_values: bool, a: &Compared<'_>, b: &Compared<'_>) -> DifferenceArgs {
        let (field, matters) = (found.field(), found.relation() == Relation::Different);
        let is_counter = matches!(field, FieldName::Halfmove | FieldName::Fullmove);
        if is_counter && (is_of_values || a.span(field).is_empty() != b.span(field).is_empty()) {
            return DifferenceArgs::Counter { a: a.counter(field), b: b.counter(field) };
        }
        match field {
            _ if !is_of_values && a.text(a.span(field)) == b.text(b.span(field)) => DifferenceArgs::Separator,
            FieldName::Placement if is_of_values => {
                let piece = |it: &Compared<'_>, square| it.fen.board.piece_at(square).map(Piece::from);
                let change = |square| ChangedSquare { square, a: piece(a, square), b: piece(b, square) };
                DifferenceArgs::Men { changes: found.squares().map(change).collect() }
            }
            FieldName::Side if is_of_values => DifferenceArgs::Side { a: a.fen.side, b: b.fen.side },
            FieldName::Castling if is_of_values => {
                let (a, b) = (a.fen.castling.to_string(), b.fen.castling.to_string());
                if matters { DifferenceArgs::OtherRooks { a, b } } else { DifferenceArgs::SameRooks { a, b } }
            }
            FieldName::EnPassant if is_of_values => {
                let is_mistake = [a, b].iter().any(|it| it.fen.en_passant.is_some() && it.fen.double_push().is_none());
                let [a, b] = [a, b].map(|it| it.fen.en_passant.map_or("-", Square::name).to_owned());
                match (matters, is_mistake) {
                    (true, _) => DifferenceArgs::Capture { a, b },
                    (false, true) => DifferenceArgs::ImpossibleSquare { a, b },
                    (false, false) => DifferenceArgs::Convention { a, b },
                }
            }
            _ => {
                let [a, b] = [a, b].map(|it| printable(&snippet(it.text(it.span(field)))));
                DifferenceArgs::Spelling { a, b }
            }
        }
    }
}
