//! What fixing does to one record: first the repair, then the respelling.

use super::counters::{self, NoRoom, Room};
use super::left::keep_what_is_left;
use super::repair::{own_span, recheck, repair};
use super::{Changes, Edits};
use crate::check::{Options, Report};
use crate::fen::{Castling, Convention, Fen, FieldName};
use crate::text::Span;

/// What was done to a record, and what was asked and could not be done.
#[derive(Clone, Copy, Default)]
pub(crate) struct Fixed {
    pub(crate) repaired: bool,
    pub(crate) dropped_rights: usize,
    /// An unsafe fix would mend something that is left.
    pub(crate) left_unsafe: bool,
    /// The FEN cannot settle its en-passant field under the convention.
    pub(crate) left_en_passant: bool,
    /// A castling right is stale, so it has no other spelling.
    pub(crate) left_castling: bool,
    /// The text around the record has no room for the counters' new form.
    pub(crate) left_counters: bool,
}

/// Adds the record's edits, with spans that are `offset` past those of its source. The report then has the diagnostics
/// of the fixed record.
#[inline]
pub(crate) fn fix_record(
    report: &mut Report<'_>,
    offset: usize,
    options: &Options,
    changes: Changes,
    edits: &mut Edits,
) -> Fixed {
    let mut fixer = Fixer { changes, room: changes.counters.map(|_| Room::around(report)), fixed: Fixed::default() };
    if !report.diagnostics().is_empty() {
        fixer.repair(report, offset, options, edits);
    }
    if !fixer.fixed.repaired && report.is_valid() {
        fixer.respell(report, offset, edits);
    }
    fixer.fixed
}

struct Fixer {
    changes: Changes,
    /// Known only where the counters are to move.
    room: Option<Room>,
    fixed: Fixed,
}

impl Fixer {
    #[cold]
    fn repair(&mut self, report: &mut Report<'_>, offset: usize, options: &Options, edits: &mut Edits) {
        let unsafe_fixes = self.changes.unsafe_fixes;
        let has_unsafe_fix = report.diagnostics().iter().filter_map(|found| found.fix()).any(|fix| !fix.is_safe());
        self.fixed.left_unsafe = !unsafe_fixes && has_unsafe_fix && repair(report, options, true).is_some();
        let Some(repaired) = repair(report, options, unsafe_fixes) else { return };

        let after = recheck(&repaired.text, report, options);
        let mut respelling = Edits::default();
        self.respell(&after, 0, &mut respelling);
        edits.put(own_span(report).shifted(offset), &respelling.applied_to(&repaired.text));
        (self.fixed.repaired, self.fixed.dropped_rights) = (true, repaired.dropped_rights);
        keep_what_is_left(report, &after);
    }

    #[inline]
    fn respell(&mut self, report: &Report<'_>, offset: usize, edits: &mut Edits) {
        let Changes { en_passant, castling, counters, .. } = self.changes;
        let parsed = &report.parsed;
        // The common case: a dash is the legal spelling of itself.
        let en_passant = en_passant.filter(|&to| to != Convention::Legal || parsed.values.en_passant != Some(None));
        if en_passant.is_none() && castling.is_none() && counters.is_none() {
            return;
        }
        // `position startpos` has a position, and no field to respell.
        let Some(fen) = report.fen().filter(|_| parsed.has(FieldName::EnPassant)) else { return };
        if let Some(notation) = castling {
            self.fixed.left_castling = fen.castling.holders(&fen.board, report.variant()).is_none();
            let spelled = Castling::spell(&fen.board, fen.castling_rooks(), notation.into());
            if !self.fixed.left_castling && spelled != fen.castling {
                edits.write(parsed.field(FieldName::Castling).shifted(offset), spelled);
            }
        }
        if let Some(convention) = en_passant {
            match fen.spelling(convention).map(|spelled| spelled.en_passant) {
                None => self.fixed.left_en_passant = true,
                Some(square) if square == fen.en_passant => {}
                // A respelling can only take a square away.
                Some(_) => edits.put(parsed.field(FieldName::EnPassant).shifted(offset), b"-"),
            }
        }
        self.move_counters(report, &fen, offset, edits);
    }

    fn move_counters(&mut self, report: &Report<'_>, fen: &Fen, offset: usize, edits: &mut Edits) {
        let Some((to, room)) = self.changes.counters.zip(self.room) else { return };
        let old = Span::new(report.parsed.field(FieldName::EnPassant).end, report.parsed.end);
        match counters::moved(report, fen, to, room) {
            Ok(Some(new)) if new != old.of(report.source) => edits.put(old.shifted(offset), &new),
            Ok(_) => {}
            Err(NoRoom) => self.fixed.left_counters = true,
        }
    }
}
