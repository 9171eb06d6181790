use std::fmt;

/// Another way of reading the input, under which a [`Diagnostic`](super::Diagnostic) would not arise.
///
/// It displays as a clause that names no flag or parameter. A front end that has one can word it with
/// [`Diagnostic::help_with`](super::Diagnostic::help_with).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Advice {
    /// Read it as EPD, in which the counters may be absent and text may follow the fields.
    ReadAsEpd,
    /// Read it as text, which is searched for FENs.
    ReadAsText,
    /// Hold the position to the rules of Chess960.
    ReadAsChess960,
    /// Let the fields after this many be absent, as [`Options::min_fields`](crate::Options::min_fields) does.
    AllowFewerFields(u8),
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Advice::ReadAsEpd => f.write_str("if this is EPD, read it as EPD"),
            Advice::ReadAsText => f.write_str("if the FEN stands in other text, search the text for it"),
            Advice::ReadAsChess960 => f.write_str("if this is Chess960, choose that variant"),
            Advice::AllowFewerFields(1) => f.write_str("to check a board alone, lower the minimum to 1 field"),
            Advice::AllowFewerFields(count) => write!(f, "to accept it as it is, lower the minimum to {count} fields"),
        }
    }
}
