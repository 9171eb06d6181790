//! Choosing rules by name: one rule, a group, or `warnings`.

use std::error::Error;
use std::fmt;

use crate::rules::{Group, Rule, Severity};
use crate::text::printable;

/// The rules that one name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Selection {
    /// Every rule that gives warnings.
    Warnings,
    Group(Group),
    Rule(Rule),
}

impl Selection {
    pub(crate) fn named(name: &str) -> Result<Selection, SelectRulesError> {
        if let Some(rule) = Rule::from_name(name) {
            Ok(Selection::Rule(rule))
        } else if let Some(group) = Rule::all().map(Rule::group).find(|group| group.name() == name) {
            Ok(Selection::Group(group))
        } else if name == "warnings" {
            Ok(Selection::Warnings)
        } else {
            Err(SelectRulesError::Unknown { name: name.to_owned(), nearest: nearest_rule(name) })
        }
    }

    pub(crate) fn rules(self) -> impl Iterator<Item = Rule> {
        Rule::all().filter(move |&rule| match self {
            Selection::Warnings => rule.group().severity() == Severity::Warning,
            Selection::Group(group) => rule.group() == group,
            Selection::Rule(one) => rule == one,
        })
    }

    /// Of two selections that cover a rule, the one with the higher precedence decides it.
    pub(super) fn precedence(self) -> u8 {
        match self {
            Selection::Warnings => 0,
            Selection::Group(_) => 1,
            Selection::Rule(_) => 2,
        }
    }
}

/// The rule whose name shares most words with `name`. Of several, the first in the catalogue.
fn nearest_rule(name: &str) -> Option<Rule> {
    /// Shorter words, such as `in` and `to`, are part of too many names.
    const SHORTEST_WORD: usize = 3;
    let words = || name.split(['-', '_']).filter(|word| word.len() >= SHORTEST_WORD);
    let (mut nearest, mut most) = (None, 0);
    for rule in Rule::all() {
        let shared = words().filter(|word| rule.name().contains(word)).count();
        if shared > most {
            (nearest, most) = (Some(rule), shared);
        }
    }
    nearest
}

/// Why [`Options::select`](super::Options::select) refused a name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SelectRulesError {
    /// It is no rule, no group and not `warnings`.
    #[non_exhaustive]
    Unknown {
        /// The name that was given.
        name: String,
        /// The rule whose name is most like it.
        nearest: Option<Rule>,
    },
    /// It names rules that give errors, which cannot be allowed.
    #[non_exhaustive]
    CannotAllow {
        /// The name that was given.
        name: String,
    },
}

impl fmt::Display for SelectRulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SelectRulesError::Unknown { name, nearest } => {
                write!(f, "`{}` is no rule or group", printable(name))?;
                nearest.map_or(Ok(()), |rule| write!(f, " (the nearest is `{rule}`)"))
            }
            SelectRulesError::CannotAllow { name } => {
                write!(
                    f,
                    "`{name}` cannot be allowed: such an error means that a FEN cannot be read or a move cannot be played"
                )
            }
        }
    }
}

impl Error for SelectRulesError {}
