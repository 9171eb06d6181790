//! What is said of two records that were compared.

use super::Language;
use crate::semantic::{Cause, Comparison};

impl Comparison {
    /// How alike the two are, as a clause. Unlike the relation, it calls them identical only if all of their text is.
    pub fn title_in(&self, language: Language) -> String {
        language.plain(self)
    }
}

impl Cause {
    /// The cause as a clause.
    pub fn message_in(self, language: Language) -> String {
        language.plain(&self)
    }
}
