//! Checking, fixing and keying the cells of a table that another program holds, such as a data frame or a database.
//!
//! A cell is read as one of a CSV file is: four fields, six fields, or four and then EPD operations.

use crate::check::{Options, Report};
use crate::fen::PositionKey;
use crate::fix::{Changes, Edits, fix_record};
use crate::grammar::{Bounds, Form, Parsed};
use crate::packaging;
use crate::rules::Group;
use crate::text::Span;

/// [`check_bytes`](crate::check_bytes), for a cell.
///
/// ```
/// use fenlint::Options;
/// use fenlint::embedding::check_cell;
///
/// let is_valid = |cell: &str| check_cell(cell.as_bytes(), &Options::new()).is_valid();
/// assert!(is_valid("4k3/8/8/8/8/8/8/4K3 w - -"));
/// assert!(is_valid("4k3/8/8/8/8/8/8/4K3 w - - bm Kd1;"));
/// assert!(!is_valid("4k3/8/8/8/8/8/8/4K3 w - - 0"));
/// ```
pub fn check_cell<'a>(cell: &'a [u8], options: &Options) -> Report<'a> {
    let mut report = Report::empty();
    report.read_packaged(cell, Span::new(0, cell.len()), Form::new(Bounds::Enclosed), options);
    report
}

/// [`fix_with`](crate::fix_with), for a cell, so four fields stay four. `None` if the fixes leave it unreadable.
///
/// ```
/// use fenlint::embedding::fix_cell;
/// use fenlint::{Changes, Options};
///
/// let fix = |cell: &str| fix_cell(cell.as_bytes(), &Options::new(), Changes::new());
/// assert_eq!(fix("4k3/8/8/44/8/8/8/4K3 W - -").unwrap(), b"4k3/8/8/8/8/8/8/4K3 w - -");
/// assert_eq!(fix("4k3/8/8/8/8/8/8/4K3 x - -"), None);
/// ```
pub fn fix_cell(cell: &[u8], options: &Options, changes: Changes) -> Option<Vec<u8>> {
    let (mut report, mut edits) = (check_cell(cell, options), Edits::default());
    fix_record(&mut report, 0, options, changes, &mut edits);
    report.is_valid().then(|| edits.applied_to(cell))
}

/// The position by which `dedupe` knows a cell. A cell with a `syntax` error has none, even if a fix would mend it.
///
/// No warning changes a key, so this only parses, and is faster than [`check_cell`].
///
/// ```
/// use fenlint::embedding::cell_key;
///
/// assert_eq!(cell_key(b"4k3/8/8/8/4P3/8/8/4K3 b - e3 0 9").unwrap().to_string(), "4k3/8/8/8/4P3/8/8/4K3 b - -");
/// assert_eq!(cell_key(b"4k3/8/8/8/4P3/8/8/4K3 B - e3 0 9"), None);
/// ```
pub fn cell_key(cell: &[u8]) -> Option<PositionKey> {
    let mut parsed = Parsed::default();
    packaging::read(&mut parsed, cell, Span::new(0, cell.len()), Form::new(Bounds::Enclosed));
    let has_error = parsed.diagnostics.iter().any(|found| found.rule().group() == Group::Syntax);
    if has_error { None } else { Some(parsed.values.fen()?.key()) }
}
