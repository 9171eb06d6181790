//! A finding's words, put together from those of its rule, its causes and its advice.

use super::{Audience, Caption, Language};
use crate::check::{Field, SelectRulesError};
use crate::rules::{Diagnostic, Hint, Related, Rule, Wording};
use crate::semantic::Difference;

impl Audience {
    /// The help of `wording`, and then its advice.
    pub(crate) fn help(self, wording: &Wording) -> String {
        let semicolon = self.language.word(&Caption::Semicolon);
        match wording.advice {
            Some(advice) => format!("{}{semicolon} {}", wording.help, self.advise(advice)),
            None => wording.help.clone(),
        }
    }
}

impl Diagnostic {
    /// The [`message`](Self::message) in `language`.
    ///
    /// In Arabic, here and in every other report, Unicode's directional isolates stand around each piece of code.
    pub fn message_in(&self, language: Language) -> String {
        language.isolate_code(language.word(self).message)
    }

    /// The [`help`](Self::help) in `language`.
    pub fn help_in(&self, language: Language) -> String {
        language.isolate_code(Audience { language, ..Audience::default() }.help(&language.word(self)))
    }

    /// The [`label`](Self::label) in `language`.
    pub fn label_in(&self, language: Language) -> String {
        language.isolate_code(language.word(self).label)
    }
}

impl Related {
    /// The [`message`](Self::message) in `language`.
    pub fn message_in(&self, language: Language) -> String {
        language.plain(self)
    }
}

impl Hint {
    /// The [`message`](Self::message) in `language`.
    pub fn message_in(&self, language: Language) -> String {
        language.plain(&self.cause)
    }
}

impl Rule {
    /// The [`summary`](Self::summary) in `language`.
    pub fn summary_in(self, language: Language) -> String {
        language.isolate_code(language.word(&self).summary.to_owned())
    }
}

impl Field<'_> {
    /// The [`meaning`](Self::meaning) in `language`.
    pub fn meaning_in(&self, language: Language) -> Option<String> {
        self.reading().map(|reading| language.plain(&reading))
    }
}

impl Difference {
    /// The [`explanation`](Self::explanation) in `language`.
    pub fn explanation_in(&self, language: Language) -> String {
        language.plain(&self.contrast)
    }
}

impl SelectRulesError {
    /// What it displays as, in `language`.
    pub fn message_in(&self, language: Language) -> String {
        language.plain(self)
    }
}
