use super::{SelectRulesError, Selection};
use crate::chess::Variant;
use crate::rules::{Rule, Severity};
use crate::semantic::By;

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
    pub(crate) play_moves: bool,
    pub(crate) check_moves: bool,
    allowed: u64,
    denied: u64,
}

impl Default for Options {
    fn default() -> Options {
        Options { variant: None, min_fields: 6, play_moves: false, check_moves: false, allowed: 0, denied: 0 }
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

    /// Lets the fields be absent that a comparison `by` a board, or a board and a side, does not need.
    pub fn enough_for(self, by: By) -> Options {
        Options { min_fields: self.min_fields.min(by.fields().len() as u8), ..self }
    }

    /// Plays the moves of a UCI `position` command or of a pasted game, checks its variations, and says
    /// [where the main line leads](super::Report::after_moves).
    ///
    /// ```
    /// let options = fenlint::Options::new().play_moves(true);
    /// let report = fenlint::check_with("position startpos moves g1f3 g8f6 f3g1 f6g8", &options);
    /// assert_eq!(report.after_moves().unwrap().occurrences(), 2);
    /// ```
    pub fn play_moves(self, play_moves: bool) -> Options {
        Options { play_moves, ..self }
    }

    /// Checks every move that comes with a position: those of a command or a game, those of the EPD operations `bm`, `am`,
    /// `sm`, `pm`, `pv` and `sv`, and in a file those in the columns or keys beside it.
    ///
    /// ```
    /// use fenlint::{Options, Rule, embedding::check_cell};
    ///
    /// let report = check_cell(b"4k3/8/8/8/8/8/4P3/4K3 b - - bm e4;", &Options::new().check_moves(true));
    /// assert_eq!(report.diagnostics()[0].rule(), Rule::IllegalMove);
    /// assert_eq!(report.hints()[0].message(), "it may be White's move");
    /// ```
    pub fn check_moves(self, check_moves: bool) -> Options {
        Options { check_moves, ..self }
    }

    /// Drops the warnings of `rule`. A `syntax` or `moves` rule cannot be allowed, and stays an error.
    pub fn allow(self, rule: Rule) -> Options {
        Options { allowed: self.allowed | rule.bit(), denied: self.denied & !rule.bit(), ..self }
    }

    /// Makes the warnings of `rule` errors.
    pub fn deny(self, rule: Rule) -> Options {
        Options { denied: self.denied | rule.bit(), ..self }
    }

    /// Allows and denies rules by name. A name is that of a rule, that of a group, or `warnings` for all but the `syntax`
    /// rules.
    ///
    /// A rule overrides its group, and a group overrides `warnings`. Of two equals, `deny` holds.
    ///
    /// ```
    /// use fenlint::{Options, Status, check_with};
    ///
    /// let options = Options::new().select(["history"], ["warnings"])?;
    /// assert_eq!(check_with("4k3/8/8/8/8/8/1P6/B3K3 w - - 0 40", &options).status(), Status::Ok);
    /// assert_eq!(check_with("4k3/8/8/8/8/8/8/P3K3 w - - 0 40", &options).status(), Status::Error);
    /// # Ok::<(), fenlint::SelectRulesError>(())
    /// ```
    pub fn select<'n>(
        mut self,
        allow: impl IntoIterator<Item = &'n str>,
        deny: impl IntoIterator<Item = &'n str>,
    ) -> Result<Options, SelectRulesError> {
        type Apply = fn(Options, Rule) -> Options;
        let mut choices: Vec<(Selection, Apply)> = Vec::new();
        for name in allow {
            let selection = Selection::named(name)?;
            if selection.rules().any(|rule| rule.group().severity() == Severity::Error) {
                return Err(SelectRulesError::CannotAllow { name: name.to_owned() });
            }
            choices.push((selection, Options::allow));
        }
        for name in deny {
            choices.push((Selection::named(name)?, Options::deny));
        }
        // The later choice holds, and the sort is stable, so a denial stays after an equal allowance.
        choices.sort_by_key(|(selection, _)| selection.precedence());
        for (selection, apply) in choices {
            self = selection.rules().fold(self, apply);
        }
        Ok(self)
    }

    pub(super) fn severity(&self, rule: Rule) -> Option<Severity> {
        if rule.group().severity() == Severity::Error || self.denied & rule.bit() != 0 {
            Some(Severity::Error)
        } else {
            (self.allowed & rule.bit() == 0).then_some(Severity::Warning)
        }
    }
}
