use super::diagnostic::Diagnostic;
use super::place::{Piece, Place, Shown};
use crate::check::{self, Reading, Status};
use crate::chess::{Color, Square, Variant};
use crate::fen::{Fen, FieldName, PositionKey};
use crate::game::State;
use crate::rules::{self, HintKind};
use crate::text::Span;
use crate::wire::{self, EnPassant, FieldArgs, Spellings};

documents! {
    /// One checked FEN. Its place is the FEN's own text, within any packaging.
    pub struct Report {
        /// The worst of the diagnostics. This is the one to ask first.
        status: Status,
        /// Whether no `syntax` rule fired. That is true of an empty board too.
        valid: bool,
        /// The variant that the position was held to.
        variant: Variant,
        /// Whether a warning is likely to mean only that this is Chess960.
        better_as_chess960: bool,
        /// The six fields after the safe fixes, if they are certain.
        fen: Option<Fen>,
        /// The position of `fen`, as text that never changes.
        key: Option<PositionKey>,
        #[serde(flatten)]
        place: Place,
        /// The fields that are written.
        fields: Vec<Field>,
        /// Each square that could be read. A broken placement gives as many as it can.
        squares: Vec<BoardSquare>,
        /// The findings from left to right, at most 32.
        diagnostics: Vec<Diagnostic>,
        /// The likely causes, those that explain a warning first.
        hints: Vec<Hint>,
        /// The en-passant verdict, if the board, the side and the square are certain.
        en_passant: Option<EnPassant>,
        /// The side to move, if it is certain.
        side: Option<Color>,
        /// Whether that side is in check, mated or stalemated.
        state: Option<State>,
        /// Where the moves of a UCI command or of a pasted game lead.
        after_moves: Option<AfterMoves>,
    }

    /// A field as it is written.
    pub(super) struct Field {
        name: FieldName,
        value: String,
        #[serde(flatten)]
        place: Place,
        /// What it says.
        meaning: String,
        /// The facts in its meaning, if it can be read with certainty.
        args: Option<FieldArgs>,
        /// Whether it names an en-passant square that no pawn can just have passed over.
        impossible: bool,
    }

    /// A square. Its place is its man's letter, or the digit that counts it.
    pub(super) struct BoardSquare {
        square: Square,
        piece: Option<Piece>,
        #[serde(flatten)]
        place: Place,
    }

    /// A likely cause, which proves nothing.
    pub(super) struct Hint {
        hint: HintKind,
        message: String,
        /// The FENs that may have been meant, those with fewest warnings first.
        candidates: Vec<Fen>,
        /// How each candidate was made from the text.
        descriptions: Vec<String>,
        /// The indices of the diagnostics that it would account for.
        explains: Vec<usize>,
    }

    /// The position after the last move that was played.
    pub(super) struct AfterMoves {
        /// In the standard convention.
        fen: Fen,
        spellings: Spellings,
        side: Color,
        state: Option<State>,
        /// How many half-moves were played. An illegal move stops the game.
        played: usize,
        /// How often the position has occurred in the game, this time included.
        occurrences: usize,
        /// What comparing the first four fields of the standard's FENs would count.
        occurrences_as_text: usize,
        /// Whether a null move or another game follows, which was not played.
        stopped_early: bool,
    }
}

impl Report {
    /// Its places index the text that was checked.
    pub fn new(report: &check::Report<'_>) -> Report {
        let shown = Shown::all_of(report.source);
        let squares = report.squares().map(|(square, piece, span)| BoardSquare {
            square,
            piece: piece.map(Piece::from),
            place: shown.place(Span::new(span.start, span.end)),
        });
        let fen = report.fen();
        Report {
            status: report.status(),
            valid: report.is_valid(),
            variant: report.variant(),
            better_as_chess960: report.diagnostics().iter().any(|found| found.suggests_chess960()),
            key: fen.as_ref().map(Fen::key),
            fen,
            place: shown.place(report.parsed.span),
            fields: report.fields().map(|field| Field::new(field, shown)).collect(),
            squares: squares.collect(),
            diagnostics: report.diagnostics().iter().map(|found| Diagnostic::new(found, report, shown)).collect(),
            hints: report.hints().iter().map(|hint| Hint::new(hint, report.diagnostics())).collect(),
            en_passant: report.en_passant().as_ref().map(EnPassant::new),
            side: report.parsed.values.side,
            state: report.state(),
            after_moves: report.after_moves().map(AfterMoves::new),
        }
    }
}

impl Field {
    fn new(field: check::Field<'_>, shown: Shown<'_>) -> Field {
        let reading = field.reading();
        Field {
            name: field.name(),
            value: field.value(),
            place: shown.place(Span::new(field.span().start, field.span().end)),
            meaning: wire::Meaning(reading).to_string(),
            args: reading.map(FieldArgs::new),
            impossible: matches!(reading, Some(Reading::ImpossibleSquare(_))),
        }
    }
}

impl Hint {
    fn new(hint: &rules::Hint, diagnostics: &[rules::Diagnostic]) -> Hint {
        let (candidates, descriptions) =
            hint.candidates.iter().map(|(fen, how)| (fen.clone(), how.to_string())).unzip();
        let explains = (0..diagnostics.len()).filter(|&index| hint.explains(&diagnostics[index])).collect();
        Hint { hint: hint.kind(), message: hint.message().to_owned(), candidates, descriptions, explains }
    }
}

impl AfterMoves {
    fn new(after: &check::AfterMoves) -> AfterMoves {
        let wire::AfterMoves { fen, spellings, played, occurrences, occurrences_as_text, state } =
            wire::AfterMoves::new(after);
        let (side, stopped_early) = (fen.side(), after.stopped_early);
        AfterMoves { fen, spellings, side, state, played, occurrences, occurrences_as_text, stopped_early }
    }
}
