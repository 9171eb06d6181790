//! `--lang`. The system's language changes nothing, so that a script gives the same output everywhere.

use crate::words::Language;

#[derive(clap::Args)]
pub(super) struct LanguageFlag {
    /// The language of reports, summaries and failures
    #[arg(long, global = true, env = "FENLINT_LANG", hide_env_values = true, default_value = "en")]
    lang: Code,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Code {
    // An empty variable counts as one that is not set.
    #[value(alias = "")]
    En,
    Ar,
}

impl LanguageFlag {
    pub(super) fn chosen(&self) -> Language {
        match self.lang {
            Code::En => Language::English,
            Code::Ar => Language::Arabic,
        }
    }
}
