//! Parse, lint, report: the one entry point.

mod comparison;
mod field;
mod fill;
mod from_str;
mod hints;
mod moves;
mod options;
mod selection;

use std::fmt;
use std::ops::Range;

pub use field::Field;
pub(crate) use field::Reading;
pub use from_str::ParseFenError;
pub use moves::AfterMoves;
pub(crate) use moves::{Fit, PlainMoves, PlayVerdict};
pub use options::Options;
pub use selection::SelectRulesError;
pub(crate) use selection::Selection;

use crate::chess::{Piece, Square, Variant};
use crate::fen::{Castling, Fen, FieldName};
use crate::grammar::Parsed;
use crate::rules::{Diagnostic, Group, Locate, Severity};
use crate::semantic::EnPassant;
use crate::text;

/// Checks one FEN with every rule. It never fails or panics, and allocates nothing for a clean record.
///
/// Packaging is removed first: whitespace, quotes, a `[FEN "..."]` tag, a UCI `position fen` command, a web address.
///
/// ```
/// use fenlint::Rule;
///
/// let text = "4k3/8/8/8/8/8/8/P3K3 W - - 0 40";
/// let report = fenlint::check(text);
/// let found: Vec<_> = report.diagnostics().iter().map(|d| (d.rule(), &text[d.span()])).collect();
/// assert_eq!(found, [(Rule::BackRankPawn, "P"), (Rule::InvalidSide, "W")]);
/// assert_eq!(report.fen().unwrap().to_string(), "4k3/8/8/8/8/8/8/P3K3 w - - 0 40");
/// ```
pub fn check(text: &str) -> Report<'_> {
    check_with(text, &Options::new())
}

/// [`check`], for a given variant and with rules allowed or denied.
pub fn check_with<'a>(text: &'a str, options: &Options) -> Report<'a> {
    check_bytes(text.as_bytes(), options)
}

/// [`check_with`], for text that may not be UTF-8. A byte that is not counts as one character.
pub fn check_bytes<'a>(text: &'a [u8], options: &Options) -> Report<'a> {
    Report::of(text, options)
}

impl Fen {
    /// The findings about this record. Their spans are ranges of the text that it displays as.
    ///
    /// ```
    /// use fenlint::{Board, Color, Fen, Options, Rule};
    ///
    /// let found = Fen::new(Board::EMPTY, Color::White).check(&Options::new());
    /// assert_eq!(found[0].rule(), Rule::MissingKing);
    /// ```
    pub fn check(&self, options: &Options) -> Vec<Diagnostic> {
        check_bytes(self.text().as_bytes(), options).parsed.diagnostics
    }
}

/// What [`check`] found. A warning proves that no game reaches the position; having none proves nothing.
#[derive(Clone, Debug)]
pub struct Report<'a> {
    /// The text that every span is an offset into.
    pub(crate) source: &'a [u8],
    pub(crate) parsed: Parsed,
    /// The options that it was checked with.
    pub(crate) options: Options,
    variant: Variant,
    /// Whether no rule fired, not even an allowed one.
    pub(crate) no_rule_fired: bool,
    play: Option<Box<moves::PlaySummary>>,
}

impl<'a> Report<'a> {
    /// The column at which the FEN's own text starts, counted from the start of the source.
    pub(crate) fn column(&self) -> usize {
        1 + text::columns(&self.source[..self.parsed.span.start])
    }

    /// This report on another copy of its source, so that the two can be kept together.
    pub(crate) fn with_source<'b>(&self, source: &'b [u8]) -> Report<'b> {
        let Report { parsed, options, variant, no_rule_fired, play, .. } = self.clone();
        Report { source, parsed, options, variant, no_rule_fired, play }
    }

    /// The findings in column order, at most 32.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.parsed.diagnostics
    }

    /// The worst of the findings. This is the one to ask first.
    #[inline]
    pub fn status(&self) -> Status {
        if self.has_errors() {
            Status::Error
        } else if self.diagnostics().is_empty() {
            Status::Ok
        } else {
            Status::Warning
        }
    }

    /// Whether no `syntax` rule fired. That is true of an empty board too, so see [`status`](Self::status).
    #[inline]
    pub fn is_valid(&self) -> bool {
        // A bad move that stands where a position should have come is all that its report holds.
        let is_all_there_is =
            |found: &Diagnostic| found.rule().group() == Group::Moves && found.span == self.parsed.span;
        !self.diagnostics().iter().any(|found| found.rule().group() == Group::Syntax || is_all_there_is(found))
    }

    /// Whether a `syntax` rule, a `moves` rule or a denied one fired.
    #[inline]
    pub fn has_errors(&self) -> bool {
        self.diagnostics().iter().any(|found| found.severity == Severity::Error)
    }

    /// The record after the safe fixes, if all six fields can be read with certainty.
    pub fn fen(&self) -> Option<Fen> {
        self.parsed.values.fen()
    }

    /// The variant that the position was held to: the one asked for, or Chess960 if a castling right is a file letter.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Where the FEN's own text is, within its packaging.
    pub fn span(&self) -> Range<usize> {
        self.parsed.span.range()
    }

    /// The fields that are written, well formed or not.
    pub fn fields(&self) -> impl Iterator<Item = Field<'_>> {
        FieldName::ALL.into_iter().filter(|&name| self.parsed.has(name)).map(|name| Field { report: self, name })
    }

    /// Each square that could be read, with its man and the character that covers it. A broken placement gives as
    /// many as it can, which is good for drawing and proves nothing.
    pub fn squares(&self) -> impl Iterator<Item = (Square, Option<Piece>, Range<usize>)> + use<'a> {
        let places = self.parsed.places(self.source);
        let cells = (0..64).map(Square::from_index).filter_map(|square| {
            let (span, piece) = places.square(square)?;
            Some((square, piece, span.range()))
        });
        cells.collect::<Vec<_>>().into_iter()
    }

    /// The en-passant verdict, if the board, the side and the square can be read with certainty.
    pub fn en_passant(&self) -> Option<EnPassant> {
        let parsed = &self.parsed;
        let halfmove = parsed.values.halfmove.unwrap_or(0);
        Some(EnPassant {
            board: parsed.values.board?,
            side: parsed.values.side?,
            square: parsed.values.en_passant?,
            halfmove,
            castling: parsed.values.castling.unwrap_or(Castling::NONE),
            variant: if parsed.values.castling.is_some() { self.variant } else { Variant::Chess960 },
            fen: parsed.values.fen(),
        })
    }
}

/// The worst that a [`Report`] holds. They are ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Status {
    /// No rule fired.
    Ok,
    /// The FEN can be read, but is impossible or oddly spelled.
    Warning,
    /// The FEN cannot be read, or a denied rule fired.
    Error,
}

impl Status {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Status::Ok => "ok",
            Status::Warning => "warning",
            Status::Error => "error",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
