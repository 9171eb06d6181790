//! Choosing among readings that cost the same.

use crate::chess::Variant;
use crate::fen::{Castling, Values};
use crate::grammar::form::Game;
use crate::grammar::parsed::Parsed;
use crate::grammar::recovery::reading::Reading;
use crate::rules::{self, Diagnostic, Group, Subject};

/// What one reading gives.
pub(super) struct Outcome {
    pub(super) parsed: Parsed,
    /// The fields' values if the reading is right, which `parsed` has only where that is certain.
    pub(super) supposed: Values,
}

/// Of `tied`, which is not empty, the reading with the fewest warnings, and of those the first that explains the most.
///
/// Its repair is safe only if no other reading gives another record. It has none if another reading is as good, and has
/// the same kind of slip in another place, as with the two spaces of `1 2 40`.
pub(super) fn best<'a>(
    source: &[u8],
    tied: &'a [Reading],
    diagnose: impl Fn(&Reading) -> Outcome,
) -> (Parsed, &'a Reading) {
    if let [only] = tied {
        return (diagnose(only).parsed, only);
    }
    let judged = tied.iter().map(|reading| {
        let outcome = diagnose(reading);
        ((warnings(source, &outcome), reading.unexplained), outcome.parsed, reading)
    });
    let mut ranked: Vec<_> = judged.collect();
    ranked.sort_by_key(|(demerit, ..)| *demerit);
    let (least, mut winner, reading) = ranked.remove(0);
    for (demerit, rival, _) in &ranked {
        let is_as_good = *demerit == least && cases(rival).eq(cases(&winner));
        doubt(&mut winner, rival, is_as_good);
    }
    (winner, reading)
}

/// Those of the `history` rules do not count: they run only where there is no other, so they would favour a worse reading.
fn warnings(source: &[u8], Outcome { parsed, supposed }: &Outcome) -> usize {
    let variant = match parsed.form.game {
        _ if supposed.castling.is_some_and(Castling::names_a_file) => Variant::Chess960,
        Some(Game::Chess(declared)) => declared,
        _ => Variant::Standard,
    };
    let places = &parsed.places(source);
    let found = rules::lint(&Subject { values: supposed, places, variant, min_fields: parsed.form.min_fields });
    found.iter().filter(|found| found.rule().group() != Group::History).count()
}

fn cases(parsed: &Parsed) -> impl Iterator<Item = &'static str> {
    parsed.diagnostics.iter().map(Diagnostic::case)
}

/// Makes each fix of `winner` that `rival` does not share unsafe, or drops it, and forgets the values that rest on it.
fn doubt(winner: &mut Parsed, rival: &Parsed, drops_fixes: bool) {
    let mut has_own_repair = false;
    for found in winner.diagnostics.iter_mut().filter(|found| !rival.diagnostics.contains(found)) {
        let Some(fix) = found.fix.take() else { continue };
        has_own_repair = true;
        if !drops_fixes {
            *found = found.clone().with_fix(fix.span, fix.replacement, false);
        }
    }
    if has_own_repair {
        winner.values = agreed(winner.values, rival.values);
    }
}

fn agreed(one: Values, other: Values) -> Values {
    fn if_equal<T: PartialEq>(one: Option<T>, other: Option<T>) -> Option<T> {
        if one == other { one } else { None }
    }
    Values {
        board: if_equal(one.board, other.board),
        side: if_equal(one.side, other.side),
        castling: if_equal(one.castling, other.castling),
        en_passant: if_equal(one.en_passant, other.en_passant),
        halfmove: if_equal(one.halfmove, other.halfmove),
        fullmove: if_equal(one.fullmove, other.fullmove),
    }
}
