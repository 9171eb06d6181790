//! Checking, fixing, keying and comparing the cells of a table that another program holds, such as a data frame or a database.
//!
//! A cell is read as one of a CSV file is: four fields, six fields, or four and then EPD operations.

use crate::check::{Fit, Options, Report};
use crate::fen::{Fen, PositionKey, earliest_fullmove};
use crate::fix::{Changes, Edits, fix_record};
pub use crate::grammar::moves::Lead;
use crate::grammar::{Bounds, Escapes, Form, Moves, Parsed};
use crate::packaging;
use crate::rules::Group;
use crate::semantic::{By, Comparison, Sameness, SamenessKey};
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
    report.play_own_moves();
    report
}

/// [`check_cell`], which also checks the cell of `moves` beside it. They may be in SAN or UCI, as a game or as a list.
///
/// With no `lead`, moves that can be played from the FEN or that lead to it are both right. `row` is filled with the FEN,
/// a comma and the moves, and every span is one of that.
///
/// ```
/// use fenlint::embedding::{Lead, check_row};
/// use fenlint::{Options, Rule};
///
/// let (mut row, fen) = (Vec::new(), b"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -");
/// assert!(!check_row(&mut row, fen, b"c7c5 g1f3", None, &Options::new()).has_errors());
/// let report = check_row(&mut row, fen, b"1. e3", Some(Lead::ToPosition), &Options::new());
/// assert_eq!(report.diagnostics()[0].rule(), Rule::MovesDisagree);
/// ```
pub fn check_row<'a>(
    row: &'a mut Vec<u8>,
    fen: &[u8],
    moves: &[u8],
    lead: Option<Lead>,
    options: &Options,
) -> Report<'a> {
    row.clear();
    [fen, b",", moves].into_iter().for_each(|part| row.extend_from_slice(part));
    let (row, mut report) = (&row[..], Report::empty());
    report.read_packaged(row, Span::new(0, fen.len()), Form::new(Bounds::Enclosed), &options.clone().check_moves(true));
    let beside = Moves::in_cell(Span::new(row.len() - moves.len(), row.len()), Lead::FromPosition, Escapes::None);
    let likeliest = || report.fen().map(|fen| Fit::of(&fen, report.variant(), beside, row).lead);
    let lead = lead.or_else(|| likeliest().filter(|&lead| lead != Lead::EachAlone)).unwrap_or(Lead::FromPosition);
    report.play_own_moves_and(Some(Moves { lead, ..beside }));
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
    Some(parse_cell(cell, By::Position)?.key())
}

/// [`cell_key`], under any [`Sameness`]. The fields that it does not compare may be absent.
///
/// ```
/// use fenlint::By;
/// use fenlint::embedding::cell_key_by;
///
/// assert_eq!(cell_key_by(b"4k3/8/8/8/4P3/8/8/4K3 b - e3 0 9", By::Board), cell_key_by(b"4k3/8/8/8/4P3/8/8/4K3", By::Board));
/// ```
pub fn cell_key_by(cell: &[u8], sameness: impl Into<Sameness>) -> Option<SamenessKey> {
    let sameness: Sameness = sameness.into();
    Some(sameness.key(&parse_cell(cell, sameness.by)?))
}

/// [`Report::compare_by`], for two cells. `None` is what `diff` calls [`Unreadable`](crate::Relation::Unreadable).
///
/// ```
/// use fenlint::embedding::compare_cells;
/// use fenlint::{By, Options};
///
/// let found = compare_cells(b"4k3/8/8/8/8/8/8/4K3 w - -", b"4k3/8/8/8/8/8/8/4K3", &Options::new(), By::Board);
/// assert!(found.unwrap().is_same());
/// ```
pub fn compare_cells(a: &[u8], b: &[u8], options: &Options, sameness: impl Into<Sameness>) -> Option<Comparison> {
    let sameness: Sameness = sameness.into();
    let options = options.clone().enough_for(sameness.by);
    check_cell(a, &options).compare_by(&check_cell(b, &options), sameness)
}

#[inline]
fn parse_cell(cell: &[u8], by: By) -> Option<Fen> {
    let (mut parsed, min_fields) = (Parsed::default(), by.fields().len() as u8);
    packaging::read(&mut parsed, cell, Span::new(0, cell.len()), Form { min_fields, ..Form::new(Bounds::Enclosed) });
    let has_error = parsed.diagnostics.iter().any(|found| found.rule().group() == Group::Syntax);
    let mut fen = by.read(&parsed.values).filter(|_| !has_error)?;
    // As the safe fix of `fullmove-zero` has it.
    if fen.fullmove == 0 {
        fen.fullmove = earliest_fullmove(fen.halfmove, fen.side);
    }
    Some(fen)
}
