//! Filling a report: read the record, screen it, and only if it fails that, run the rules one by one.

#[cfg(test)]
mod tests;

use super::{Options, Report};
use crate::chess::Variant;
use crate::fen::{Castling, Fen, Values};
use crate::grammar::{self, Bounds, Form, Game, Parsed};
use crate::packaging;
use crate::rules::counters::FullmoveZero;
use crate::rules::{self, Fault, Subject};
use crate::text::Span;

impl<'a> Report<'a> {
    /// The report on all of `text`.
    ///
    /// For a clean and possible FEN, the report is built by the last expression, so returning it copies nothing. The plain
    /// twin [`of_any`](Self::of_any) fills one step by step, and then has to copy it out.
    #[inline(always)]
    pub(super) fn of(text: &'a [u8], options: &Options) -> Report<'a> {
        let (mut values, mut fields) = Default::default();
        if grammar::leading_fen(text, &mut values, &mut fields) != Some(text.len()) {
            return Report::of_any(text, options);
        }
        let form = Form { min_fields: options.min_fields, ..Form::new(Bounds::Fen) };
        let variant = variant_of(&values, form, options);
        if !rules::passes_screen(&values, variant) {
            return Report::of_any(text, options);
        }
        let mut parsed = Parsed::unread(Span::new(0, text.len()), form);
        (parsed.fields, parsed.values) = (fields, values);
        Report { source: text, parsed, options: options.clone(), variant, ..Report::empty() }
    }

    #[inline(never)]
    fn of_any(text: &'a [u8], options: &Options) -> Report<'a> {
        let mut report = Report::empty();
        report.read_packaged(text, Span::new(0, text.len()), Form::new(Bounds::Fen), options);
        report.play_own_moves();
        report
    }

    /// A report to be filled. It is large, so one is filled again and again where it lies.
    pub(crate) fn empty() -> Report<'a> {
        let parsed = Parsed::default();
        Report {
            source: &[],
            parsed,
            options: Options::new(),
            variant: Variant::Standard,
            no_rule_fired: true,
            play: None,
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
    }

    /// Reads and examines the first line of `text`, if that is six clean fields and nothing else, and gives its length
    /// with its ending. `ending` gives the length of the line ending that some bytes start with.
    #[inline(always)]
    pub(crate) fn read_clean_line(
        &mut self,
        text: &'a [u8],
        ending: impl FnOnce(&[u8]) -> Option<usize>,
        form: Form,
        options: &Options,
    ) -> Option<usize> {
        let length = grammar::leading_fen(text, &mut self.parsed.values, &mut self.parsed.fields)?;
        let with_ending = length + ending(&text[length..])?;
        self.parsed.finish_clean(Span::new(0, length), length, Form { min_fields: options.min_fields, ..form });
        self.source = &text[..length];
        self.examine(options);
        Some(with_ending)
    }

    /// Holds a position that a legal move has led to, which has no text and is not examined.
    #[inline]
    pub(crate) fn set_played_position(&mut self, fen: Fen, variant: Variant) {
        self.parsed.diagnostics.clear();
        (self.parsed.values, self.parsed.span, self.parsed.fields) = (fen.into(), Span::default(), Default::default());
        (self.source, self.variant, self.play) = (&[], variant, None);
    }

    /// Runs the rules on the record that has been read, and applies the options to all that was found.
    #[inline]
    fn examine(&mut self, options: &Options) {
        self.variant = variant_of(&self.parsed.values, self.parsed.form, options);
        (self.options, self.play) = (options.clone(), None);
        if !rules::passes_screen(&self.parsed.values, self.variant) {
            self.add_warnings();
        }
        self.no_rule_fired = self.parsed.diagnostics.is_empty();
        if !self.no_rule_fired {
            self.apply_options();
        }
    }

    #[cold]
    fn add_warnings(&mut self) {
        let mut warnings = rules::lint(&Subject {
            values: &self.parsed.values,
            places: &self.parsed.places(self.source),
            variant: self.variant,
            min_fields: self.options.min_fields,
        });
        self.parsed.diagnostics.append(&mut warnings);
    }

    /// Drops the findings of allowed rules, makes errors of those of denied ones, and puts them in order.
    #[cold]
    fn apply_options(&mut self) {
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
        }
        self.note_causes();
        self.parsed.sort_diagnostics();
    }
}

/// The variant that a record is held to.
#[inline]
pub(super) fn variant_of(values: &Values, form: Form, options: &Options) -> Variant {
    match form.game {
        _ if values.castling.is_some_and(Castling::names_a_file) => Variant::Chess960,
        Some(Game::Chess(declared)) => declared,
        _ => options.variant.unwrap_or_default(),
    }
}
