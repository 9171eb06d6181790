//! Parse, lint, report: the one entry point.

mod field;
mod from_str;
mod options;

use std::ops::Range;

pub use field::Field;
pub use from_str::ParseFenError;
pub use options::Options;

use crate::chess::{Piece, Square, Variant};
use crate::diagnostic::{Diagnostic, Fault, Group, Severity, Span, text};
use crate::fen::{Castling, Fen, FieldName};
use crate::grammar::{Parsed, SquareMap, Tail};
use crate::semantic::{self, EnPassant};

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
    let mut report = Report::blank(text.as_bytes());
    report.parsed.read_packaged(report.source, Span::new(0, text.len()), Tail::Forbidden);
    report.examine(options);
    report
}

/// What [`check`] found. A warning proves that no game reaches the position; having none proves nothing.
#[derive(Clone, Debug)]
pub struct Report<'a> {
    /// The text that every span is an offset into.
    pub(crate) source: &'a [u8],
    pub(crate) parsed: Parsed,
    variant: Variant,
    pub(crate) valid: bool,
    pub(crate) failed: bool,
}

impl<'a> Report<'a> {
    /// A report on `source` whose record is yet to be read and examined.
    pub(crate) fn blank(source: &'a [u8]) -> Report<'a> {
        Report { source, parsed: Parsed::default(), variant: Variant::Standard, valid: true, failed: false }
    }

    /// Lints the record that has been read.
    #[inline]
    pub(crate) fn examine(&mut self, options: &Options) {
        self.variant =
            if self.parsed.castling.is_some_and(Castling::names_a_file) { Variant::Chess960 } else { options.variant };
        (self.valid, self.failed) = (true, false);
        let warnings = semantic::lint(self.source, &self.parsed, self.variant);
        if !(warnings.is_empty() && self.parsed.diagnostics.is_empty()) {
            self.settle(warnings, options);
        }
    }

    #[cold]
    fn settle(&mut self, mut warnings: Vec<Diagnostic>, options: &Options) {
        let Parsed { diagnostics, fullmove, .. } = &mut self.parsed;
        diagnostics.append(&mut warnings);
        diagnostics.retain_mut(|diagnostic| {
            options.severity(diagnostic.rule()).map(|severity| diagnostic.severity = severity).is_some()
        });
        for diagnostic in diagnostics {
            self.valid &= diagnostic.rule().group() != Group::Syntax;
            self.failed |= diagnostic.severity == Severity::Error;
            if let Fault::FullmoveZero { smallest } = diagnostic.fault {
                *fullmove = Some(smallest);
            }
        }
        self.parsed.sort_diagnostics();
    }

    /// The column at which the FEN's own text starts, counted from the start of the source.
    pub(crate) fn column(&self) -> usize {
        1 + text::columns(&self.source[..self.parsed.span.start])
    }

    /// The findings in column order, at most 32.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.parsed.diagnostics
    }

    /// Whether no `syntax` rule fired. A valid FEN may still describe an impossible position.
    pub fn is_valid(&self) -> bool {
        self.valid
    }

    /// Whether a `syntax` rule or a denied one fired.
    pub fn has_errors(&self) -> bool {
        self.failed
    }

    /// The record after the safe fixes, if all six fields can be read with certainty.
    pub fn fen(&self) -> Option<Fen> {
        self.parsed.fen()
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
        let map = SquareMap::new(self.source, &self.parsed);
        (0..64).map(Square::from_index).filter_map(move |square| {
            let (span, piece) = map.get(square)?;
            Some((square, piece, span.range()))
        })
    }

    /// The en-passant verdict, if the board, the side and the square can be read with certainty.
    pub fn en_passant(&self) -> Option<EnPassant> {
        let parsed = &self.parsed;
        let halfmove = parsed.halfmove.unwrap_or(0);
        Some(EnPassant {
            board: parsed.board?,
            side: parsed.side?,
            square: parsed.en_passant?,
            halfmove,
            fen: parsed.fen(),
        })
    }
}
