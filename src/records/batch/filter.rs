//! Which rows a filter keeps.

use super::Worker;
use crate::records::read::RowOutcome;
use crate::records::{Filter, PositionSet, Record};

/// What the records of a row have shown so far.
#[derive(Default)]
pub(super) struct RowVerdict {
    /// Whether one has an error, or a position that must not be there.
    is_barred: bool,
    /// Whether one has a position that must be there.
    is_wanted: bool,
}

impl Worker<'_> {
    #[inline]
    pub(super) fn weigh(&mut self, record: &Record<'_>, filter: &Filter<'_>) {
        let verdict = self.verdict.get_or_insert_default();
        let is_in = |set: &PositionSet| set.has_record(record);
        verdict.is_barred |= record.has_errors() || filter.not_in.is_some_and(is_in);
        verdict.is_wanted |= filter.only_in.is_none_or(is_in);
        let values = &record.report.parsed.values;
        let is_too_short = |set: &PositionSet| set.sameness.by.read(values).is_none() && record.report.is_valid();
        self.batch.summary.too_short += u64::from(filter.only_in.or(filter.not_in).is_some_and(is_too_short));
    }

    #[inline]
    pub(super) fn keep_or_reject(&mut self, row: &RowOutcome<'_>, filter: &Filter<'_>) {
        let passes = match self.verdict.take() {
            _ if row.is_marked => true,
            Some(verdict) => verdict.is_wanted && !verdict.is_barred,
            // With no position, it has none that must be there.
            None if row.is_data && filter.only_in.is_some() => false,
            None => return,
        };
        if passes || !row.unread.is_empty() {
            self.batch.summary.kept_rows += 1;
            self.batch.summary.kept_unread += u64::from(!passes);
        } else {
            self.batch.rejected.push(row.span);
        }
    }
}
