//! Parse, lint, report: the one entry point.

mod comparison;
mod field;
mod from_str;
mod hints;
mod moves;
mod options;
mod selection;
mod status;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use field::Field;
pub(crate) use field::Reading;
pub use from_str::ParseFenError;
pub use moves::AfterMoves;
pub use options::Options;
pub use selection::SelectRulesError;
pub(crate) use selection::Selection;
pub use status::Status;

use crate::chess::{Piece, Square, Variant};
use crate::fen::{Castling, Fen, FieldName, Values};
use crate::grammar::{self, Bounds, Form, Game, Parsed};
use crate::packaging;
use crate::rules::counters::FullmoveZero;
use crate::rules::{self, Diagnostic, Fault, Group, Locate, Severity, Subject};
use crate::semantic::EnPassant;
use crate::text::{self, Span};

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
    // The shortcut for a bare FEN: its report is made last and in one piece, where the caller wants it. One that is
    // filled step by step, as by the plain twin `check_packaged`, has to be copied there.
    let mut values = Values::default();
    let Some(fields) = grammar::bare_fen(text, &mut values) else { return check_packaged(text, options) };
    let form = Form { min_fields: options.min_fields, ..Form::new(Bounds::Fen) };
    let variant = variant_of(&values, form, options);
    if !rules::passes_screen(&values, variant) {
        return check_packaged(text, options);
    }
    let mut parsed = Parsed::unread(Span::new(0, text.len()), form);
    (parsed.fields, parsed.values) = (fields, values);
    Report { source: text, parsed, options: options.clone(), variant, ..Report::blank() }
}

#[inline(never)]
fn check_packaged<'a>(text: &'a [u8], options: &Options) -> Report<'a> {
    let mut report = Report::blank();
    report.read_packaged(text, Span::new(0, text.len()), Form::new(Bounds::Fen), options);
    report
}

/// The variant that a record is held to.
#[inline]
fn variant_of(values: &Values, form: Form, options: &Options) -> Variant {
    match form.game {
        _ if values.castling.is_some_and(Castling::names_a_file) => Variant::Chess960,
        Some(Game::Chess(declared)) => declared,
        _ => options.variant.unwrap_or_default(),
    }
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
    valid: bool,
    failed: bool,
    /// Whether no rule fired, not even an allowed one.
    pub(crate) spotless: bool,
    after_moves: Option<Box<AfterMoves>>,
}

impl<'a> Report<'a> {
    /// A report to be filled. It is large, so one is filled again and again where it lies.
    pub(crate) fn blank() -> Report<'a> {
        let parsed = Parsed::default();
        Report {
            source: &[],
            parsed,
            options: Options::new(),
            variant: Variant::Standard,
            valid: true,
            failed: false,
            spotless: true,
            after_moves: None,
        }
    }

    /// Reads and examines the record in `span` of `source`.
    #[inline]
    pub(crate) fn read(&mut self, source: &'a [u8], span: Span, form: Form, options: &Options) {
        self.source = source;
        self.parsed.read(source, span, Form { min_fields: options.min_fields, ..form });
        self.examine(options);
    }

    /// The same, after removing any packaging.
    #[inline]
    pub(crate) fn read_packaged(&mut self, source: &'a [u8], span: Span, form: Form, options: &Options) {
        self.source = source;
        packaging::read(&mut self.parsed, source, span, Form { min_fields: options.min_fields, ..form });
        self.examine(options);
        if options.play_moves {
            self.play_moves();
        }
    }

    /// Holds a position that a legal move has led to, which has no text and is not examined.
    #[inline]
    pub(crate) fn hold(&mut self, fen: Fen, variant: Variant) {
        self.parsed.diagnostics.clear();
        (self.parsed.values, self.parsed.span, self.parsed.fields) = (fen.into(), Span::default(), Default::default());
        (self.source, self.variant, self.valid, self.failed) = (&[], variant, true, false);
    }

    /// Keeps only the diagnostics that a repair has left.
    pub(crate) fn keep_unrepaired(&mut self, is_left: impl FnMut(&Diagnostic) -> bool) {
        self.parsed.diagnostics.retain(is_left);
        self.valid = self.diagnostics().iter().all(|found| found.rule().group() != Group::Syntax);
        self.failed = self.diagnostics().iter().any(|found| found.severity == Severity::Error);
    }

    /// Lints the record that has been read.
    #[inline]
    fn examine(&mut self, options: &Options) {
        self.variant = variant_of(&self.parsed.values, self.parsed.form, options);
        (self.valid, self.failed) = (true, false);
        (self.options, self.after_moves) = (options.clone(), None);
        let passes = rules::passes_screen(&self.parsed.values, self.variant);
        self.spotless = passes && self.parsed.diagnostics.is_empty();
        if !passes {
            self.lint();
        } else if !self.spotless {
            self.settle();
        }
    }

    /// Adds the warnings of a record that has not passed the screen.
    #[cold]
    fn lint(&mut self) {
        let mut warnings = rules::lint(&Subject {
            values: &self.parsed.values,
            places: &self.parsed.places(self.source),
            variant: self.variant,
            min_fields: self.options.min_fields,
        });
        self.parsed.diagnostics.append(&mut warnings);
        self.spotless = self.parsed.diagnostics.is_empty();
        self.settle();
    }

    /// Applies the options to the diagnostics, and puts them in order.
    #[cold]
    fn settle(&mut self) {
        let (Parsed { diagnostics, values, .. }, options) = (&mut self.parsed, &self.options);
        // Before any rule is allowed, since what a record is does not depend on that.
        for diagnostic in diagnostics.iter() {
            if let Fault::FullmoveZero(FullmoveZero::Zero { smallest }) = diagnostic.fault {
                values.fullmove = Some(smallest);
            }
        }
        diagnostics.retain(|diagnostic| options.severity(diagnostic.rule()).is_some());
        for diagnostic in diagnostics {
            diagnostic.severity = options.severity(diagnostic.rule()).unwrap_or(diagnostic.severity);
            self.valid &= diagnostic.rule().group() != Group::Syntax;
            self.failed |= diagnostic.severity == Severity::Error;
        }
        self.defer_to_hints();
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

    /// The worst of the findings. This is the one to ask first.
    pub fn status(&self) -> Status {
        if self.failed {
            Status::Error
        } else if self.diagnostics().is_empty() {
            Status::Ok
        } else {
            Status::Warning
        }
    }

    /// Whether no `syntax` rule fired. That is true of an empty board too, so see [`status`](Self::status).
    pub fn is_valid(&self) -> bool {
        self.valid
    }

    /// Whether a `syntax` rule, a `moves` rule or a denied one fired.
    pub fn has_errors(&self) -> bool {
        self.failed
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

    /// Whether the en-passant field names a square that no pawn can just have passed over.
    pub(crate) fn names_an_impossible_square(&self) -> bool {
        !self.spotless && self.en_passant().is_some_and(|examined| examined.names_an_impossible_square())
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
