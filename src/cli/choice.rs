//! The values that flags choose among.

use clap::ValueEnum;

/// A value of a flag, from a list of names and library values.
macro_rules! one_of {
    ($($name:literal => $value:expr),* $(,)?) => {
        clap::builder::TypedValueParser::try_map(clap::builder::PossibleValuesParser::new([$($name),*]), |name: String| {
            [$(($name, $value)),*].into_iter().find(|(known, _)| *known == name).map(|(_, value)| value).ok_or("unknown value")
        })
    };
}

pub(super) use one_of;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    Pretty,
    Short,
    Json,
}
