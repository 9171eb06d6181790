//! What is said of two files or columns that were compared.

use super::Language;
use crate::fen::FieldName;
use crate::records::{Confusion, DiffSummary, Gap, Totals};
use crate::semantic::Cause;

/// A clause of the totals.
#[derive(Clone, Copy)]
pub(crate) enum Total<'a> {
    Pairs(&'a Totals),
    /// It is at fault in so many pairs.
    Field(FieldName, u64),
    Squares(&'a Totals),
    Cause(Cause, u64),
    Confusion(Confusion),
    /// So many rarer kinds of confusion are not listed.
    MoreConfusions(u64),
}

impl Totals {
    pub(crate) fn clauses(&self) -> Vec<Total<'_>> {
        const CONFUSIONS_LISTED: usize = 10;
        let mut clauses = vec![Total::Pairs(self)];
        let fields = FieldName::ALL.into_iter().map(|field| (field, self.with_fault_in(field)));
        clauses.extend(fields.filter(|&(_, pairs)| pairs > 0).map(|(field, pairs)| Total::Field(field, pairs)));
        clauses.extend((self.squares_wrong > 0).then_some(Total::Squares(self)));
        let causes = Cause::ALL.iter().map(|&cause| (cause, self.with_cause(cause)));
        clauses.extend(causes.filter(|&(_, pairs)| pairs > 0).map(|(cause, pairs)| Total::Cause(cause, pairs)));
        let mut confusions = self.confusions().into_iter();
        clauses.extend(confusions.by_ref().take(CONFUSIONS_LISTED).map(Total::Confusion));
        clauses.extend((confusions.len() > 0).then_some(Total::MoreConfusions(confusions.len() as u64)));
        clauses
    }

    /// The totals in words, a clause for each line.
    pub fn lines_in(&self, language: Language) -> Vec<String> {
        self.clauses().iter().map(|clause| language.plain(clause)).collect()
    }
}

/// Two inputs of unequal length, by their names.
pub(crate) struct Uneven {
    pub(crate) names: [String; 2],
    pub(crate) records: [u64; 2],
    pub(crate) gap: Option<Gap>,
}

impl DiffSummary {
    pub(crate) fn uneven(&self, names: [&str; 2]) -> Option<Uneven> {
        self.is_uneven().then(|| Uneven { names: names.map(str::to_owned), records: self.records, gap: self.gap })
    }

    /// If the inputs of these `names` are of unequal length, a clause that says so.
    pub fn uneven_in(&self, names: [&str; 2], language: Language) -> Option<String> {
        self.uneven(names).map(|uneven| language.plain(&uneven))
    }
}

/// A row lacks one of the two columns or keys.
pub(crate) struct MissingValue;
