use super::{Record, Settings, Summary, Target};
use crate::fen::Notation;
use crate::fix::{CastlingNotation, Changes, Counters, Edits, Fixed, fix_record};

pub(super) fn rewrite(record: &mut Record<'_>, settings: &Settings, edits: &mut Edits, summary: &mut Summary) {
    let changes = Changes {
        unsafe_fixes: settings.unsafe_fixes,
        en_passant: settings.en_passant,
        castling: settings
            .castling
            .map(|it| if it == Notation::Xfen { CastlingNotation::Xfen } else { CastlingNotation::Shredder }),
        counters: settings.target.map(|target| match target {
            Target::Fen => Counters::Fields,
            Target::Epd if settings.ignore_counters => Counters::Dropped,
            Target::Epd => Counters::Operations,
        }),
    };
    let before = edits.len();
    let fixed: Fixed = fix_record(&mut record.report, record.offset, &settings.options, changes, edits);
    summary.repaired += u64::from(fixed.repaired);
    summary.left_open += u64::from(fixed.left_en_passant);
    summary.left_castling += u64::from(fixed.left_castling);
    summary.changed += u64::from(edits.len() > before);
    summary.unreadable += u64::from(!record.report.is_valid());
}
