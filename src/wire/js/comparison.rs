use super::compared::{Compared, Given};
use super::place::{Piece, Place};
use crate::check::Options;
use crate::chess::{Color, Square};
use crate::fen::FieldName;
use crate::semantic::{self, Cause, Contrast, Relation, Sameness};
use crate::words::{Language, capitalized};

documents! {
    /// How two FENs differ.
    pub struct Comparison {
        /// The fields of the first that were compared, after its safe fixes and any moves.
        a: String,
        /// Those of the second.
        b: String,
        /// `identical` only if the text within any packaging is.
        relation: Relation,
        /// The `relation`, in words. It says "identical" only if all of the text is.
        title: String,
        /// Whether they count as the same, by what was compared.
        same: bool,
        /// What alone would make the two boards equal.
        cause: Option<Cause>,
        /// The `cause`, in words.
        cause_message: Option<String>,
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
        LastMove { a: String, b: String },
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
        Comparison::in_language(a, b, Language::English)
    }

    /// The same, with its sentences in `language`.
    pub fn in_language(a: &str, b: &str, language: Language) -> Option<Comparison> {
        Comparison::by(a, b, &Options::new(), Sameness::default(), language)
    }

    /// The same under any [`Sameness`]. `options` give the variant, and say whether a bare board will do.
    pub fn by(a: &str, b: &str, options: &Options, sameness: Sameness, language: Language) -> Option<Comparison> {
        let (first, second) = (Given::read(a, options, sameness.by)?, Given::read(b, options, sameness.by)?);
        let (first, second) = (first.compared(), second.compared());
        let mut found = first.report.compare_by(&second.report, sameness)?;
        found.differs_in_packaging = a != b;
        if found.relation() == Relation::Identical && first.text(first.tail()) != second.text(second.tail()) {
            let last_field = first.report.fields().last().map_or(FieldName::Fullmove, |field| field.name());
            found.add_spelling(last_field, Contrast::Operations);
        }
        let records = [&first, &second];
        let text = |record: &Compared<'_>| record.report.compared(sameness.by).map(|(fen, by)| by.text(&fen));
        Some(Comparison {
            a: text(&first)?,
            b: text(&second)?,
            relation: found.relation(),
            title: capitalized(&language.word(&found)),
            same: found.is_same(),
            cause: found.cause(),
            cause_message: found.cause().map(|cause| language.word(&cause)),
            differences: found.differences().iter().map(|it| Difference::new(it, records, language)).collect(),
        })
    }
}

impl Difference {
    fn new(found: &semantic::Difference, records: [&Compared<'_>; 2], language: Language) -> Difference {
        let (field, contrast) = (found.field(), &found.contrast);
        let [a, b] =
            records.map(|it| it.place(if *contrast == Contrast::Operations { it.tail() } else { it.span(field) }));
        let (message, args) = (language.word(contrast), DifferenceArgs::new(contrast.clone()));
        Difference { field, relation: found.relation(), message, squares: found.squares().collect(), a, b, args }
    }
}

impl DifferenceArgs {
    fn new(contrast: Contrast) -> DifferenceArgs {
        let change = |semantic::ChangedSquare { square, a, b }| ChangedSquare {
            square,
            a: a.map(Piece::from),
            b: b.map(Piece::from),
        };
        match contrast {
            Contrast::Men(changes) => Self::Men { changes: changes.into_iter().map(change).collect() },
            Contrast::Side { a, b } => Self::Side { a, b },
            Contrast::OtherRooks { a, b, .. } => Self::OtherRooks { a: a.to_string(), b: b.to_string() },
            Contrast::SameRooks { a, b } => Self::SameRooks { a: a.to_string(), b: b.to_string() },
            Contrast::Capture { a, b, .. } => Self::Capture { a: a.into(), b: b.into() },
            Contrast::Convention { a, b } => Self::Convention { a: a.into(), b: b.into() },
            Contrast::LastMove { a, b } => Self::LastMove { a: a.into(), b: b.into() },
            Contrast::ImpossibleSquare { a, b } => Self::ImpossibleSquare { a: a.into(), b: b.into() },
            Contrast::Counter { a, b, .. } => Self::Counter { a, b },
            Contrast::Spelling { a, b, .. } => Self::Spelling { a, b },
            Contrast::Separator(_) => Self::Separator,
            Contrast::Operations => Self::Operations,
        }
    }
}
