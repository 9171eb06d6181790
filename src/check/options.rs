use crate::chess::Variant;
use crate::rules::{Group, Rule, Severity};

/// Settings for [`check_with`](crate::check_with). Of `allow` and `deny` for one rule, the later holds.
///
/// ```
/// use fenlint::{Group, Options, Rule, Variant};
///
/// let history = Rule::all().filter(|rule| rule.group() == Group::History);
/// let options = history.fold(Options::new(), Options::allow).deny(Rule::MissingKing).variant(Variant::Chess960);
/// assert!(fenlint::check_with("8/8/8/8/8/8/8/8 w - - 0 1", &options).has_errors());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Options {
    pub(crate) variant: Option<Variant>,
    pub(crate) min_fields: u8,
    allowed: u64,
    denied: u64,
}

impl Default for Options {
    fn default() -> Options {
        Options { variant: None, min_fields: 6, allowed: 0, denied: 0 }
    }
}

impl Options {
    /// Standard chess, with every rule on.
    pub fn new() -> Options {
        Options::default()
    }

    /// Holds positions to `variant`. A file letter among the castling rights selects Chess960 in any case.
    pub fn variant(self, variant: Variant) -> Options {
        Options { variant: Some(variant), ..self }
    }

    /// Lets the fields after the first `count` be absent: 1 takes a board alone, and 4 a FEN without its counters.
    /// A count outside 1 to 6 is taken as the nearer of the two.
    pub fn min_fields(self, count: u8) -> Options {
        Options { min_fields: count.clamp(1, 6), ..self }
    }

    /// Drops the warnings of `rule`. A `syntax` rule cannot be allowed, and stays an error.
    pub fn allow(self, rule: Rule) -> Options {
        Options { allowed: self.allowed | rule.bit(), denied: self.denied & !rule.bit(), ..self }
    }

    /// Makes the warnings of `rule` errors.
    pub fn deny(self, rule: Rule) -> Options {
        Options { denied: self.denied | rule.bit(), ..self }
    }

    pub(super) fn severity(&self, rule: Rule) -> Option<Severity> {
        if rule.group() == Group::Syntax || self.denied & rule.bit() != 0 {
            Some(Severity::Error)
        } else {
            (self.allowed & rule.bit() == 0).then_some(Severity::Warning)
        }
    }
}
