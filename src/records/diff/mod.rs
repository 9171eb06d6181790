//! Pairing the records of two inputs, or of two columns, and comparing each pair.
//!
//! `stream` reads an input into `HeldRecords`, a block at a time. `pairing` takes those from one or two streams, and
//! shows each [`Pair`] that differs. So a few blocks are in memory at most, however long the inputs are.

mod held;
mod pair;
mod pairing;
mod stream;
#[cfg(feature = "cli")]
mod threads;
mod totals;

use std::io::{self, Read};
use std::{error, fmt};

pub use self::pair::{Pair, Side};
pub(crate) use self::pairing::Gap;
pub(crate) use self::stream::DiffInput;
#[cfg(feature = "cli")]
pub(crate) use self::threads::diff_on_threads;
pub use self::totals::{Confusion, Totals};

use self::pairing::Pairing;
use self::stream::Stream;
use super::{Blocks, Error, Failure, Settings, Summary};
use crate::semantic::By;

/// What [`diff`] or [`diff_columns`] came to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DiffSummary {
    /// Of all pairs.
    pub totals: Totals,
    /// How many records each side has. If those differ, the last of the longer side were not compared, and the pairs
    /// may be out of step.
    pub records: [u64; 2],
    /// How each input was read.
    pub inputs: Vec<Summary>,
    /// Where two inputs of unequal length may have gone out of step.
    pub(crate) gap: Option<Gap>,
}

impl DiffSummary {
    /// Whether one side has more [`records`](Self::records) than the other.
    pub fn is_uneven(&self) -> bool {
        self.records[0] != self.records[1]
    }
}

/// Why two inputs could not be compared.
#[derive(Debug)]
pub struct DiffError {
    pub(crate) input: usize,
    pub(crate) failure: Failure,
}

impl DiffError {
    /// The input at fault: 0 for the first, and 1 for the second.
    pub fn input(&self) -> usize {
        self.input
    }
}

impl From<DiffError> for Error {
    fn from(error: DiffError) -> Error {
        error.failure.into()
    }
}

impl fmt::Display for DiffError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} input: {}", ["first", "second"][self.input], self.failure)
    }
}

impl error::Error for DiffError {}

/// Pairs the records of two inputs in order, and shows each pair that is not [the same](Settings::by) to `each`. A
/// record that cannot be read makes such a pair. Each input comes with a name, whose extension may help to tell its shape.
///
/// ```
/// use fenlint::records::{self, Settings};
/// use fenlint::{By, Relation};
///
/// let truth = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\n4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\n";
/// let seen = "4k3/8/8/8/8/8/4P3/4K3\n4k3/8/8/8/8/8/4B3/4K3\n";
/// let (settings, mut found) = (Settings::new().by(By::Board), Vec::new());
/// let summary = records::diff(("truth", truth.as_bytes()), ("seen", seen.as_bytes()), &settings, |pair| {
///     found.push((pair.b.line(), pair.relation()));
/// })?;
/// assert_eq!(found, [(2, Relation::Different)]);
/// assert_eq!((summary.totals.same, summary.totals.squares_wrong), (1, 1));
/// # Ok::<(), records::DiffError>(())
/// ```
pub fn diff(
    a: (&str, impl Read),
    b: (&str, impl Read),
    settings: &Settings,
    each: impl FnMut(&Pair<'_>),
) -> Result<DiffSummary, DiffError> {
    let settings = &settings.clone().for_pairing();
    let inputs = vec![open(0, a.0, Box::new(a.1), settings)?, open(1, b.0, Box::new(b.1), settings)?];
    diff_inputs(inputs, &mut infallible(each))
}

/// The same for two columns of a table, or two keys of JSON, row by row. A row that has only one of them makes a pair
/// that cannot be read. `columns` are as [`Settings::column`] takes one.
pub fn diff_columns(
    (name, input): (&str, impl Read),
    columns: [&str; 2],
    settings: &Settings,
    each: impl FnMut(&Pair<'_>),
) -> Result<DiffSummary, DiffError> {
    let settings = settings.clone().pairing(columns).for_pairing();
    diff_inputs(vec![open(0, name, Box::new(input), &settings)?], &mut infallible(each))
}

fn open<'a>(
    index: usize,
    name: &'a str,
    input: Box<dyn Read + 'a>,
    settings: &'a Settings,
) -> Result<DiffInput<'a, Box<dyn Read + 'a>>, DiffError> {
    let blocks = Blocks::open(name, input, settings).map_err(|failure| DiffError { input: index, failure })?;
    Ok(DiffInput { name, blocks, settings })
}

/// Shows a pair. An error ends the work.
type Show<'a> = dyn FnMut(&Pair<'_>) -> io::Result<()> + 'a;

fn infallible(mut each: impl FnMut(&Pair<'_>)) -> impl FnMut(&Pair<'_>) -> io::Result<()> {
    move |pair| {
        each(pair);
        Ok(())
    }
}

/// Two inputs are paired in order, and one by its columns.
fn diff_inputs(inputs: Vec<DiffInput<'_, impl Read>>, show: &mut Show<'_>) -> Result<DiffSummary, DiffError> {
    let pairing = Pairing::new(inputs[0].settings.sameness(By::Record), show);
    pairing.run(inputs.into_iter().map(Stream::new).collect())
}
