use crate::fen::FieldName;
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Advice, Entry, Group};
use crate::text::list;

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "missing-field",
    group: Group::Syntax,
    summary: "fewer than six fields",
    explanation: "A FEN is placement, side to move, castling rights, en-passant square, half-move clock and move number. \
                  In EPD, CSV, JSON and text files the first four are enough.",
    fix: "Safe, when only counters are absent: the clock is 0, and the move number the smallest that fits it. A lone \
          counter is left alone where the other may follow it. Unsafe, for one that may be both run together, or that \
          cannot be the clock since a pawn has just moved. Unsafe, for EPD where a FEN is wanted: writes the counters \
          in place of the operations.",
    bad: "4k3/8/8/8/8/8/4P3/4K3 w - -",
    good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
};

cases! {
    MissingField {
        Empty "empty" {}
        MissingFields "fields" { fields: Vec<FieldName> }
        MissingCastlingOrEnPassant "castling-or-en-passant" {}
        OperationsForCounters "epd" {}
        ColumnForCounters "column" {}
        NoFenTag "no-fen-tag" {}
        UnclosedTag "unclosed-tag" {}
        OneCounterOrTwo "one-counter-or-two" { found: String }
    }
}

impl MissingField {
    pub(in crate::rules) fn wording(&self, replacement: Option<&str>) -> Wording {
        match self {
            Self::Empty {} => say!(
                "the FEN is empty",
                "expected six fields",
                "a FEN looks like `rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1`",
            ),
            Self::MissingFields { fields } => {
                let names = list(fields.iter().map(|field| field.words()), "and");
                let verb = if fields.len() > 1 || fields == &[FieldName::Castling] { "are" } else { "is" };
                let first = fields.first().map_or("rest", |field| field.words());
                let forms = list(fields.iter().filter_map(|&field| form(field)), "and then");
                let added = match (replacement, &fields[..]) {
                    (Some(text), _) => format!("`{text}`"),
                    (None, [FieldName::Halfmove]) => "it, or `0` if it is not known".to_owned(),
                    (None, [FieldName::Fullmove]) => "it after the half-move clock and a space".to_owned(),
                    (None, _) => forms,
                };
                let wording = say!("the {names} {verb} missing", "expected the {first}", "add {added}");
                match fields[..] {
                    [FieldName::Side, FieldName::Castling, FieldName::EnPassant, ..] => {
                        wording.advising(Advice::AllowFewerFields(1))
                    }
                    [FieldName::Halfmove, FieldName::Fullmove] => wording.advising(Advice::AllowFewerFields(4)),
                    _ => wording,
                }
            }
            Self::MissingCastlingOrEnPassant {} => say!(
                "the castling rights or the en-passant square is missing",
                "one `-` for two fields",
                "write both fields, each as `-` if there is none",
            ),
            Self::OperationsForCounters {} => {
                let counters = replacement.unwrap_or("0 1");
                say!(
                    "the half-move clock and move number are missing: this is EPD",
                    "expected the half-move clock",
                    "to make it a FEN, write `{counters}` in place of the rest",
                )
                .advising(Advice::ReadAsEpd)
            }
            Self::ColumnForCounters {} => say!(
                "the half-move clock and move number are missing: another column starts here",
                "expected the half-move clock",
                "write the counters with a space before each, such as `0 1`, and nothing after them",
            )
            .advising(Advice::ReadAsEpd),
            Self::UnclosedTag {} => say!(
                "the `FEN` tag has no closing quote",
                "expected `\"`",
                "end the tag with `\"]`, and see that no part of the FEN is lost",
            ),
            Self::NoFenTag {} => say!(
                "this PGN has no `FEN` tag to say what the position is",
                "the PGN starts here",
                "copy the game again with all its tags, or give the FEN alone",
            ),
            Self::OneCounterOrTwo { found } => say!(
                "the move number is missing, unless `{found}` is both counters run together",
                "expected the move number",
                "write the half-move clock, a space and the move number",
            ),
        }
    }
}

/// How a missing field is written. The counters are named together.
fn form(field: FieldName) -> Option<&'static str> {
    match field {
        FieldName::Placement => Some("the 8 ranks"),
        FieldName::Side => Some("`w` or `b`"),
        FieldName::Castling => Some("letters of `KQkq` or `-`"),
        FieldName::EnPassant => Some("a square or `-`"),
        FieldName::Halfmove => None,
        FieldName::Fullmove => Some("the counters (such as `0 1`)"),
    }
}
