//! Fixing the records of a block. No two keys of a JSON object are given the same text, since a reader would lose one.

use std::collections::BTreeSet;

use super::Worker;
use crate::check::Report;
use crate::fix::{Edits, Fixed, fix_record};
use crate::grammar::{Escapes, NormalizedText};
use crate::records::Record;
use crate::records::read::{Part, Slot};
use crate::text::{self, Span};

/// The keys of a row that hold FENs, each with the object that it stands in.
pub(super) struct ObjectKeys(BTreeSet<(u64, Vec<u8>)>);

impl ObjectKeys {
    fn of(parts: &[Part], bytes: &[u8]) -> ObjectKeys {
        let key_of = |part: &Part| match part {
            Part::Record(text) => match text.slot {
                Slot::Key { key, object } => Some((object?, unescaped(key.of(bytes)))),
                _ => None,
            },
            _ => None,
        };
        ObjectKeys(parts.iter().filter_map(key_of).collect())
    }
}

fn unescaped(key: &[u8]) -> Vec<u8> {
    let has_escapes = key.contains(&b'\\') && text::columns(key) == key.len();
    if has_escapes {
        NormalizedText::new(key, Span::new(0, key.len()), Escapes::Json).bytes().to_vec()
    } else {
        key.to_vec()
    }
}

impl Worker<'_> {
    #[inline]
    pub(super) fn fix(&mut self, record: &mut Record<'_>, parts: &[Part]) {
        let (settings, edits_before) = (&self.plan.settings, self.batch.edits.len());
        let fixed = match record.slot {
            _ if !record.may_be_rewritten => Fixed::default(),
            Slot::Key { key, object } => self.fix_key(record, key, object, parts),
            _ => fix_record(
                &mut record.report,
                record.source_offset,
                &settings.options,
                settings.changes,
                &mut self.batch.edits,
            ),
        };
        let summary = &mut self.batch.summary;
        summary.changed += u64::from(self.batch.edits.len() > edits_before);
        summary.unreadable += u64::from(!record.report.is_valid());
        summary.count_fixed(fixed);
    }

    /// Fixes a copy of the record, and takes that only if its object has no such key yet.
    fn fix_key(&mut self, record: &mut Record<'_>, key: Span, object: Option<u64>, parts: &[Part]) -> Fixed {
        let (mut report, mut edits, settings): (Report<'_>, _, _) =
            (record.report.clone(), Edits::default(), &self.plan.settings);
        let fixed = fix_record(&mut report, record.source_offset, &settings.options, settings.changes, &mut edits);
        if edits.len() > 0 {
            let mut new_key = Vec::new();
            edits.apply(&self.bytes[..key.end], key.start, &mut new_key);
            let ObjectKeys(taken) = self.keys.get_or_insert_with(|| ObjectKeys::of(parts, self.bytes));
            if !object.is_some_and(|object| taken.insert((object, unescaped(&new_key)))) {
                self.batch.summary.left_keys.add(record.line());
                return Fixed::default();
            }
            edits.iter().for_each(|(span, replacement)| self.batch.edits.put(span, replacement));
        }
        record.report = report;
        fixed
    }
}
