//! Advice names a flag or a parameter, so its words depend on the front end as well as on the language.

use super::Language;
use crate::rules::Advice;

/// Whose flags or parameters the advice in a report names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FrontEnd {
    /// Nobody's: the advice only says what to do.
    #[default]
    Library,
    /// The `fenlint` program's.
    CommandLine,
    /// The Python package's.
    Python,
    /// Those of the JavaScript package's functions on one text.
    JavaScript,
    /// Those of its functions on a file.
    JavaScriptFiles,
}

/// Some advice, for the user of a front end.
pub(crate) struct Advised {
    pub(crate) advice: Advice,
    pub(crate) front_end: FrontEnd,
}

impl Advised {
    /// What that user would write to follow it, if the front end has a way.
    pub(crate) fn setting(&self) -> Option<String> {
        use FrontEnd::{CommandLine, JavaScript, JavaScriptFiles, Library, Python};
        Some(match (self.advice, self.front_end) {
            (_, Library) | (Advice::ReadAsText, Python) => return None,

            (Advice::ReadAsEpd, CommandLine) => "--from epd".into(),
            (Advice::ReadAsEpd, Python) => "min_fields=None".into(),
            (Advice::ReadAsEpd, JavaScript) => "epd: true".into(),
            (Advice::ReadAsEpd, JavaScriptFiles) => r#"shape: "epd""#.into(),

            (Advice::ReadAsText, CommandLine) => "--from text".into(),
            (Advice::ReadAsText, JavaScript | JavaScriptFiles) => r#"shape: "text""#.into(),

            (Advice::ReadAsChess960, CommandLine) => "--variant chess960".into(),
            (Advice::ReadAsChess960, Python) => r#"variant="chess960""#.into(),
            (Advice::ReadAsChess960, JavaScript | JavaScriptFiles) => r#"variant: "chess960""#.into(),

            (Advice::AllowFewerFields(count), CommandLine) => format!("--min-fields {count}"),
            (Advice::AllowFewerFields(count), Python) => format!("min_fields={count}"),
            (Advice::AllowFewerFields(count), JavaScript | JavaScriptFiles) => format!("minFields: {count}"),
        })
    }

    /// The function that takes the [`setting`](Self::setting), where the one that was called may not.
    pub(crate) fn function(&self) -> Option<&'static str> {
        match (self.advice, self.front_end) {
            (Advice::ReadAsEpd | Advice::AllowFewerFields(_), FrontEnd::Python) => Some("check"),
            (Advice::ReadAsText, FrontEnd::JavaScript) => Some("checkFile"),
            _ => None,
        }
    }
}

/// Who reads a report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(unpredictable_function_pointer_comparisons, reason = "two that word advice alike may be unequal")]
pub(crate) struct Audience {
    pub(crate) language: Language,
    pub(crate) front_end: FrontEnd,
    /// A caller's own words for advice, which replace the front end's.
    pub(crate) own_advice: Option<fn(Advice) -> String>,
}

impl Audience {
    pub(crate) fn new(language: Language, front_end: FrontEnd) -> Audience {
        Audience { language, front_end, own_advice: None }
    }

    pub(crate) fn advise(self, advice: Advice) -> String {
        match self.own_advice {
            Some(word) => word(advice),
            None => self.language.word(&Advised { advice, front_end: self.front_end }),
        }
    }
}
