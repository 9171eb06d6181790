//! What is wrong in a settings file.

use crate::check::SelectRulesError;
use crate::text::Span;

pub(in crate::cli) struct Mistake {
    pub(in crate::cli) name: String,
    /// All of the file.
    pub(in crate::cli) text: Vec<u8>,
    pub(in crate::cli) span: Span,
    pub(in crate::cli) fault: Fault,
}

pub(in crate::cli) enum Fault {
    NotUtf8,
    /// The parser's own reason.
    NotToml(String),
    UnknownKey {
        key: String,
        known: Vec<&'static str>,
    },
    /// A key of the whole file stands below a `[[files]]`, and so within it.
    WithinSection(&'static str),
    Value {
        key: String,
        wanted: Wanted,
    },
    Rules(SelectRulesError),
    /// The matcher's own reason.
    NoPattern(String),
    PatternFromElsewhere,
    SectionWithoutMatch,
    ColumnWithoutTable,
}

/// What a key takes.
pub(in crate::cli) enum Wanted {
    Texts,
    OneOf(Vec<&'static str>),
    NumberOfFields,
    Column,
    TrueOrFalse,
    Sections,
}
