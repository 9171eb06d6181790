//! A record's hints, which are worked out only when asked for.

use super::Report;
use crate::rules::hint::{self, Trial};
use crate::rules::{Group, Hint, HintKind, Rule, Subject};
use crate::semantic::orientation::looks_upside_down;

impl Report<'_> {
    /// The likely causes, those that explain a warning first. They prove nothing, and a clean record may have one.
    ///
    /// ```
    /// let report = fenlint::check("RNBQKBNR/PPPPPPPP/8/8/8/8/pppppppp/rnbqkbnr w KQkq - 0 1");
    /// let hint = &report.hints()[0];
    /// assert_eq!(hint.kind(), fenlint::HintKind::UpsideDown);
    /// assert!(hint.candidates().next().unwrap().to_string().starts_with("rnbqkbnr/pppppppp/"));
    /// ```
    #[inline]
    pub fn hints(&self) -> Vec<Hint> {
        // Only `upside-down` can arise without a finding.
        if self.diagnostics().is_empty()
            && self.play.is_none()
            && !self.parsed.values.board.as_ref().is_some_and(looks_upside_down)
        {
            return Vec::new();
        }
        self.with_trial(hint::hints).unwrap_or_default()
    }

    /// The kinds of its [`hints`](Self::hints). For most clean records this is one comparison of the kings' ranks.
    #[inline]
    pub(crate) fn hint_kinds(&self) -> impl Iterator<Item = HintKind> + use<> {
        self.hints().into_iter().map(|hint| hint.kind())
    }

    /// Tells each finding of a cause outside its own rule: the encoding, or a wrong setup.
    pub(super) fn note_causes(&mut self) {
        self.parsed.diagnostics.iter_mut().for_each(|found| found.note_encoding(self.source));
        self.defer_to_hints();
    }

    /// Stops a warning from advising a change of rights or men, where a wrong setup is the likelier cause.
    fn defer_to_hints(&mut self) {
        let advises_a_change = self.diagnostics().iter().any(|found| found.rule().group() == Group::Position);
        if advises_a_change && let Some(Some(hint)) = self.with_trial(hint::wrong_setup) {
            self.parsed.diagnostics.iter_mut().for_each(|diagnostic| diagnostic.defer_to(&hint));
        }
    }

    #[cold]
    fn with_trial<T>(&self, judge: fn(&Trial<'_>) -> T) -> Option<T> {
        let places = self.parsed.places(self.source);
        let is_allowed = |rule: Rule| self.options.severity(rule).is_none();
        let subject = Subject {
            values: &self.parsed.values,
            places: &places,
            variant: self.variant,
            min_fields: self.options.min_fields,
        };
        let mut trial = Trial::new(subject, self.diagnostics(), &is_allowed)?;
        trial.moves_fit_other_side = self.play.as_ref().is_some_and(|play| play.fits_other_side);
        Some(judge(&trial))
    }
}
