//! The values that flags choose among.

use clap::ValueEnum;

use super::problem::Usage;
use super::status::Stop;

/// A value of a flag, from a list of names and library values.
macro_rules! one_of {
    ($($name:literal => $value:expr),* $(,)?) => {
        clap::builder::TypedValueParser::try_map(clap::builder::PossibleValuesParser::new([$($name),*]), |name: String| {
            [$(($name, $value)),*].into_iter().find(|(known, _)| *known == name).map(|(_, value)| value).ok_or("unknown value")
        })
    };
}

pub(super) use one_of;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Pretty,
    Short,
    Json,
}

/// The values of `--format`. The last two are for the commands that work through records.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum RecordFormat {
    Pretty,
    Short,
    Json,
    Csv,
    Github,
}

impl RecordFormat {
    pub(super) fn for_other_commands(self) -> Result<Format, Stop> {
        match self {
            RecordFormat::Pretty => Ok(Format::Pretty),
            RecordFormat::Short => Ok(Format::Short),
            RecordFormat::Json => Ok(Format::Json),
            RecordFormat::Csv | RecordFormat::Github => Err(Stop::because(Usage::FormatOfRecords)),
        }
    }
}
