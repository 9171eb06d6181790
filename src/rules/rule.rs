use std::fmt;

pub use super::catalogue::Rule;

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// The FEN cannot be read, a move cannot be played, or the rule was denied.
    Error,
    /// The FEN can be read, but is impossible or oddly spelled.
    Warning,
}

impl Severity {
    /// Its name in reports and in JSON.
    pub const fn name(self) -> &'static str {
        ["error", "warning"][self as usize]
    }
}

/// A family of rules. `Syntax` and `Moves` rules give errors, and the others warnings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Group {
    /// The text is not a FEN.
    Syntax,
    /// Most readers accept it, and the standard does not.
    Spelling,
    /// The position makes engines crash or refuse.
    Position,
    /// The position is playable, but no game reaches it.
    History,
    /// The counters contradict the rest.
    Counters,
    /// A move of a game cannot be played.
    Moves,
}

impl Group {
    /// Its name on the command line and in JSON.
    pub const fn name(self) -> &'static str {
        ["syntax", "spelling", "position", "history", "counters", "moves"][self as usize]
    }

    /// How much the findings of its rules matter, unless they are denied.
    pub(crate) const fn severity(self) -> Severity {
        if matches!(self, Group::Syntax | Group::Moves) { Severity::Error } else { Severity::Warning }
    }
}

impl Rule {
    /// Every rule. A later release adds its rules at the end.
    pub fn all() -> impl Iterator<Item = Rule> {
        Rule::ALL.iter().copied()
    }

    /// The rule called `name`.
    ///
    /// ```
    /// use fenlint::{Group, Rule};
    ///
    /// assert_eq!(Rule::from_name("back-rank-pawn").map(Rule::group), Some(Group::Position));
    /// ```
    pub fn from_name(name: &str) -> Option<Rule> {
        Rule::all().find(|rule| rule.name() == name)
    }

    /// Its name on the command line and in JSON.
    pub const fn name(self) -> &'static str {
        self.entry().name
    }

    /// Its family.
    pub const fn group(self) -> Group {
        self.entry().group
    }

    /// What it fires on, in a line.
    pub const fn summary(self) -> &'static str {
        self.entry().summary
    }

    /// Why that is a fault, in a paragraph. For a warning, this is the proof.
    pub const fn explanation(self) -> &'static str {
        self.entry().explanation
    }

    /// This rule in a set of rules.
    pub(crate) const fn bit(self) -> u64 {
        1 << self as u32
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
