use std::borrow::Cow;

use serde::Serialize;

use super::{AfterMoves, Diagnostic, EnPassant, Field, Hint};
use crate::check::{Report, Status};
use crate::chess::Variant;
use crate::fen::{Fen, PositionKey};
use crate::game::State;
use crate::grammar::Parsed;
use crate::rules::Advice;
use crate::text::{self, Ruler};
use crate::words::{Audience, FrontEnd, Language};

/// Where a record comes from, and for whom it is worded.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Origin<'a> {
    pub(super) source: &'a str,
    pub(super) line: u64,
    column: Option<usize>,
    pub(super) audience: Audience,
}

impl<'a> Origin<'a> {
    /// A line of the input called `source`. Columns count from the start of the text that was checked.
    pub fn new(source: &'a str, line: u64) -> Origin<'a> {
        Origin { source, line, column: None, audience: Audience::default() }
    }

    /// Says at which column of the line the FEN's own text starts.
    pub fn column(self, column: usize) -> Origin<'a> {
        Origin { column: Some(column), ..self }
    }

    /// Words the advice at the end of each `help`, which otherwise names no flag or parameter.
    pub fn wording_advice(self, word_advice: fn(Advice) -> String) -> Origin<'a> {
        self.for_audience(Audience { own_advice: Some(word_advice), ..self.audience })
    }

    /// Words the record's sentences in `language`.
    pub fn language(self, language: Language) -> Origin<'a> {
        self.for_audience(Audience { language, ..self.audience })
    }

    /// Has advice name the flags or parameters of `front_end`.
    pub fn front_end(self, front_end: FrontEnd) -> Origin<'a> {
        self.for_audience(Audience { front_end, ..self.audience })
    }

    pub(crate) fn for_audience(self, audience: Audience) -> Origin<'a> {
        Origin { audience, ..self }
    }

    /// The columns of the text that `report` is about.
    pub(super) fn ruler<'r>(self, report: &Report<'r>) -> Ruler<'r> {
        let anchor_column = self.column.unwrap_or_else(|| report.column());
        Ruler { text: report.source, anchor: report.span().start, anchor_column }
    }
}

/// The bytes of a record's `input`.
pub(super) fn input_of<'a>(report: &Report<'a>) -> &'a [u8] {
    text::first_chars(&report.source[report.span()], Parsed::LONGEST)
}

/// One checked FEN. Columns count characters from 1, and an `end_column` is exclusive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Record<'a> {
    /// The name of the input.
    pub source: &'a str,
    /// The line on which the FEN's own text starts.
    pub line: u64,
    /// The column at which it starts.
    pub column: usize,
    /// That text, up to 1,024 characters.
    pub input: Cow<'a, str>,
    /// The worst of the diagnostics.
    pub status: Status,
    /// Whether no `syntax` rule fired.
    pub valid: bool,
    /// The variant that the position was held to.
    pub variant: Variant,
    /// The six fields after the safe fixes, if they are certain.
    pub fen: Option<Fen>,
    /// The position of `fen`.
    pub key: Option<PositionKey>,
    /// The fields that are written.
    pub fields: Vec<Field<'a>>,
    /// The findings in column order.
    pub diagnostics: Vec<Diagnostic<'a>>,
    /// The likely causes, those that explain a warning first.
    pub hints: Vec<Hint>,
    /// The en-passant verdict, if the board, the side and the square are certain.
    pub en_passant: Option<EnPassant>,
    /// Whether the side to move is in check, mated or stalemated.
    pub state: Option<State>,
    /// Where the moves that follow the position lead, if they were played.
    pub after_moves: Option<AfterMoves>,
}

impl<'a> Record<'a> {
    /// The record for line 1 of the source `<input>`.
    pub fn new(report: &'a Report<'_>) -> Record<'a> {
        Record::at(Origin::new("<input>", 1), report)
    }

    /// The record for a FEN that was found at `origin`.
    pub fn at(origin: Origin<'a>, report: &'a Report<'_>) -> Record<'a> {
        let (ruler, fen) = (origin.ruler(report), report.fen());
        let language = origin.audience.language;
        let mut fields = Vec::with_capacity(6);
        fields.extend(report.fields().map(|field| Field::new(field, ruler, language)));
        Record {
            source: origin.source,
            line: origin.line,
            column: ruler.anchor_column,
            input: text::decoded(input_of(report)),
            status: report.status(),
            valid: report.is_valid(),
            variant: report.variant(),
            key: fen.as_ref().map(Fen::key),
            fen,
            fields,
            diagnostics: report.diagnostics().iter().map(|found| Diagnostic::new(found, origin, ruler)).collect(),
            hints: report.hints().iter().map(|hint| Hint::new(hint, language)).collect(),
            en_passant: report.en_passant().as_ref().map(EnPassant::new),
            state: report.state(),
            after_moves: report.after_moves().map(AfterMoves::new),
        }
    }
}
