//! Repairing and respelling one record. No byte outside the record changes.

mod changes;
mod counters;
mod edits;
mod left;
mod record;
mod repair;

use std::{error, fmt};

pub use changes::{CastlingNotation, Changes, Counters};
pub(crate) use edits::Edits;
pub(crate) use record::{Fixed, fix_record};

use crate::check::{Options, Report, check_with};
use crate::rules::{Diagnostic, Group};
use crate::text;

/// `text` with its safe fixes made. Its packaging stays, and so does whatever only earns a warning with no safe fix.
///
/// ```
/// assert_eq!(fenlint::fix("4k3/8/8/44/8/8/8/4K3 W - -")?, "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
/// assert!(fenlint::fix("4k3/8/8/8/8/8/8/4K3 x - - 0 1").is_err());
/// # Ok::<(), fenlint::FixError>(())
/// ```
pub fn fix(text: &str) -> Result<String, FixError> {
    fix_with(text, &Options::new(), Changes::new())
}

/// [`fix`](fix()), with further changes. A rule that `options` allows is not fixed.
///
/// ```
/// use fenlint::{Changes, Convention, Options};
///
/// let changes = Changes::new().unsafe_fixes(true).en_passant(Convention::Legal);
/// let fixed = fenlint::fix_with("4k3/8/8/8/4P3/8/8/4K3 b K e3 0 9", &Options::new(), changes)?;
/// assert_eq!(fixed, "4k3/8/8/8/4P3/8/8/4K3 b - - 0 9");
/// # Ok::<(), fenlint::FixError>(())
/// ```
pub fn fix_with(text: &str, options: &Options, changes: Changes) -> Result<String, FixError> {
    let (mut report, mut edits) = (check_with(text, options), Edits::default());
    fix_record(&mut report, 0, options, changes, &mut edits);
    if report.is_valid() {
        return Ok(text::decode(&edits.applied_to(text.as_bytes())));
    }
    let errors = report.diagnostics().iter().filter(|found| found.rule().group() == Group::Syntax);
    Err(FixError { diagnostics: errors.cloned().collect() })
}

/// The record's own text after its fixes. `None` if it has none, or if they leave it broken.
pub(crate) fn repaired(report: &Report<'_>, options: &Options, unsafe_fixes: bool) -> Option<Vec<u8>> {
    repair::repair(report, options, unsafe_fixes).map(|repair| repair.text)
}

/// A text that the fixes cannot make well formed. It displays as its first mistake that has no safe fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FixError {
    diagnostics: Vec<Diagnostic>,
}

impl FixError {
    /// The `syntax` errors in column order, at least one, with spans into the text that was given.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}

impl fmt::Display for FixError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("cannot fix the FEN")?;
        let obstacle = self.diagnostics.iter().find(|found| repair::usable(found, false).is_none());
        match obstacle.or(self.diagnostics.first()) {
            Some(found) => write!(f, " at byte {}: {found}", found.span().start),
            None => Ok(()),
        }
    }
}

impl error::Error for FixError {}
