//! The grammar of a record with its slips. Each rule is a method, which tries all its alternatives and goes on from each.
//!
//! ```text
//! record     = [ text-before ] board rest / no-board-first
//! rest       = check-counts rest / repeated rest / end / next-field / spare rest
//! next-field = separator field rest
//! field      = in-place / swapped / left-out
//! in-place   = word / other-cuts
//! ```
//!
//! The order of alternatives only decides between readings that are equal in all else, and where the search is cut short.

use super::board_ends::{Board, boards, text_before_board};
use super::fields::{Fit, caption, fit, is_a_side, is_well_formed};
use super::lookahead::{is_at_the_end, is_tail_allowed, is_within_a_word, next_word, well_formed_rest, word_at};
use super::reading::Reading;
use super::search::Search;
use super::separators::{Separator, check_counts, separators, up_to_foreign_separator};
use super::slip::{MISSPELLING, NUMBER_LEFT_OVER, SLIP, SlipKind, TOO_LONG};
use crate::fen::FieldName::{self, Castling, EnPassant, Fullmove, Halfmove, Placement, Side};
use crate::grammar::extent::{blanks_from, word_from};
use crate::grammar::form::Form;
use crate::text::Span;

/// The cheapest readings of `text`, which is not blank. There is at least one.
pub(super) fn cheapest_readings(text: &[u8], form: Form) -> Vec<Reading> {
    readings_of(&Grammar { text, form, takes_shortcut: true })
}

fn readings_of(grammar: &Grammar<'_>) -> Vec<Reading> {
    let text = grammar.text;
    let nothing_read = Reading::starting_at(blanks_from(text, 0).end);
    let before = text_before_board(text, nothing_read.end);
    let after_text = before.map(|before| nothing_read.with_slip(SlipKind::TextBefore, before, text));
    let mut with_boards = Vec::new();
    for so_far in [nothing_read].iter().chain(&after_text) {
        let boards = boards(text, blanks_from(text, so_far.end).end);
        with_boards.extend(boards.iter().map(|board| grammar.board(so_far, board)));
    }
    // The search is bounded, so the likeliest go first.
    with_boards.sort_by_key(|reading| reading.cost);
    Search::run(text, |search| {
        with_boards.iter().for_each(|so_far| grammar.rest(search, so_far));
        grammar.no_board_first(search, &nothing_read);
    })
}

/// The worst that a field may be, for a reading to be believed. A slip is no excuse to cut junk into more junk.
type Tolerance = Fit;

struct Grammar<'a> {
    text: &'a [u8],
    form: Form,
    /// Without [`well_formed_rest`], the search is that shortcut's plain twin.
    takes_shortcut: bool,
}

impl Grammar<'_> {
    fn board(&self, so_far: &Reading, board: &Board) -> Reading {
        let mut reading = so_far.with_field(Placement, board.span).paying(board.cost);
        if let Some(space) = board.space_before_last_character {
            // The board's own cost has this space in it already.
            reading.cost -= SLIP;
            reading = reading.with_slip(SlipKind::SpaceInside(Placement), space, self.text);
        }
        reading
    }

    /// The text starts with another field, or with no word at all.
    fn no_board_first(&self, search: &mut Search<'_>, so_far: &Reading) {
        let word = word_from(self.text, so_far.end);
        self.swapped(search, so_far, word);
        if word.is_empty() {
            self.end(search, so_far, None);
        } else if is_a_side(word.of(self.text)) {
            self.left_out(search, so_far, word);
        }
    }

    /// All that can follow a field.
    fn rest(&self, search: &mut Search<'_>, so_far: &Reading) {
        if !search.follows(so_far) {
            return;
        }
        if self.takes_shortcut
            && let Some(whole) = well_formed_rest(self.text, so_far)
        {
            return search.offer(whole);
        }
        let next = next_word(self.text, so_far, self.form.bounds);
        if let Some(counts) = next.and_then(|word| check_counts(self.text, word, so_far)) {
            return self.rest(search, &so_far.with_slip(SlipKind::CheckCounts, counts, self.text));
        }
        let spare = next.filter(|_| search.can_afford(so_far, SLIP));
        if let Some(word) = spare {
            self.repeated(search, so_far, word);
        }
        if is_at_the_end(self.text, so_far, next, self.form.bounds) {
            self.end(search, so_far, next);
            // A `;` that seems to end the record early may be a slip for a space.
            if !so_far.is_past(EnPassant) && next.is_none() {
                self.next_field(search, so_far, Fit::WellFormed);
            }
        } else {
            self.next_field(search, so_far, Fit::Unreadable);
        }
        if let Some(word) = spare {
            self.spare(search, so_far, word);
        }
    }

    /// Pays for any fields that are still wanted and for the tail, whose first word is `next`, and offers the reading.
    fn end(&self, search: &mut Search<'_>, so_far: &Reading, next: Option<Span>) {
        if so_far.displaced.is_some() || is_within_a_word(self.text, so_far) {
            return;
        }
        let lacks_fields = so_far.places_passed < self.form.fields_required(so_far.places_passed);
        let reading = so_far.paying(if lacks_fields { SLIP } else { 0 });
        if !is_tail_allowed(self.text, so_far, self.form.bounds) {
            search.offer(reading.with_unexplained_mistake());
        } else if next.is_some_and(|word| is_well_formed(Fullmove, word.of(self.text))) {
            search.offer(reading.paying(NUMBER_LEFT_OVER));
        } else {
            search.offer(reading);
        }
    }

    /// `word` is the field before it once more.
    fn repeated(&self, search: &mut Search<'_>, so_far: &Reading, word: Span) {
        let Some((name, last)) = so_far.fields().max_by_key(|(_, span)| span.end) else { return };
        if word.of(self.text) == last.of(self.text) && word.of(self.text) != b"-" {
            self.rest(search, &so_far.with_slip(SlipKind::Repeated(name), word, self.text));
        }
    }

    /// `word` is no field. Any word but a dash is believed to be spare only before a well-formed field.
    fn spare(&self, search: &mut Search<'_>, so_far: &Reading, word: Span) {
        if word.of(self.text) == b"-" {
            return self.rest(search, &so_far.with_slip(SlipKind::SpareDash, word, self.text));
        }
        let reading = so_far.with_slip(SlipKind::SpareWord, word, self.text);
        let next = next_word(self.text, &reading, self.form.bounds);
        if search.follows(&reading) && !is_at_the_end(self.text, &reading, next, self.form.bounds) {
            self.next_field(search, &reading, Fit::WellFormed);
        }
    }

    /// `separator field rest`
    fn next_field(&self, search: &mut Search<'_>, so_far: &Reading, tolerance: Tolerance) {
        let Some(name) = so_far.next_place() else { return };
        for Separator { slip, span, next } in separators(self.text, so_far, name) {
            let word = word_at(self.text, so_far, span.end);
            match slip {
                _ if word.is_empty() => {}
                None => self.field(search, so_far, word, tolerance),
                Some(slip) => self.field(search, &so_far.with_slip(slip, span, self.text), word, next.min(tolerance)),
            }
        }
    }

    /// A field that starts where `word` does.
    fn field(&self, search: &mut Search<'_>, so_far: &Reading, word: Span, tolerance: Tolerance) {
        if !search.can_afford(so_far, 0) {
            return;
        }
        if let Some((name, _)) = so_far.displaced.filter(|&(_, other)| so_far.next_place() == Some(other)) {
            if is_unmistakably(name, word.of(self.text)) {
                self.rest(search, &so_far.with_field(name, word).awaiting(None));
            }
            return;
        }
        self.in_place(search, so_far, word, tolerance);
        if tolerance == Fit::Unreadable && so_far.displaced.is_none() && search.can_afford(so_far, SLIP) {
            self.swapped(search, so_far, word);
            self.left_out(search, so_far, word);
        }
    }

    /// `word` is a later field, and the one that belongs here stands in that one's place.
    fn swapped(&self, search: &mut Search<'_>, so_far: &Reading, word: Span) {
        let here = FieldName::ALL[so_far.places_passed];
        for later in FieldName::ALL.into_iter().filter(|&name| name > here && is_unmistakably(name, word.of(self.text)))
        {
            let reading = so_far.with_field(later, word).with_slip(SlipKind::Swapped(here, later), word, self.text);
            self.rest(search, &reading.awaiting(Some((here, later))));
        }
    }

    /// `word` does not fit here. It is a later field, and those before it are left out. A lone counter is the clock.
    fn left_out(&self, search: &mut Search<'_>, so_far: &Reading, word: Span) {
        if is_well_formed(FieldName::ALL[so_far.places_passed], word.of(self.text)) {
            return;
        }
        for name in (so_far.places_passed + 1..=Halfmove as usize).map(|place| FieldName::ALL[place]) {
            if fit(name, word.of(self.text)) != Fit::Unreadable {
                self.word(search, &so_far.skipping_to(name), word, Fit::Misspelt);
            }
        }
    }

    /// The field that belongs here: `word`, its start before a foreign separator, a caption, or another cut.
    fn in_place(&self, search: &mut Search<'_>, so_far: &Reading, word: Span, tolerance: Tolerance) {
        let part = up_to_foreign_separator(self.text, word);
        for word in part.into_iter().chain([word]) {
            self.word(search, so_far, word, tolerance);
        }
        if so_far.next_place() == Some(Side)
            && word.len() > 1
            && let Some(phrase) = caption(self.text, word.start)
        {
            self.word(search, so_far, phrase, tolerance);
        }
        // Any other cut is a slip, which is free only if it repeats an earlier one.
        if search.can_afford(so_far, SLIP) || !so_far.slips().is_empty() {
            self.other_cuts(search, so_far, part.unwrap_or(word));
        }
    }

    /// All of `word` is the next field, for better or worse.
    fn word(&self, search: &mut Search<'_>, so_far: &Reading, word: Span, tolerance: Tolerance) {
        let (name, written) = (FieldName::ALL[so_far.places_passed], word.of(self.text));
        // `- -` for the counters is one mistake.
        let is_second_dash =
            name == Fullmove && written == b"-" && so_far.field(Halfmove).is_some_and(|it| it.of(self.text) == b"-");
        match if is_second_dash { Fit::WellFormed } else { fit(name, written) } {
            fit if fit > tolerance => {}
            Fit::WellFormed => self.rest(search, &so_far.with_field(name, word)),
            Fit::Misspelt => self.rest(search, &so_far.with_field(name, word).paying(MISSPELLING)),
            Fit::Unreadable if !search.can_afford(so_far, SLIP) => {}
            Fit::Unreadable => {
                let length = if word.len() > longest_cut(name) + 1 { TOO_LONG } else { 0 };
                self.rest(search, &so_far.with_field(name, word).with_unexplained_mistake().paying(length));
            }
        }
    }

    /// A well-formed field that ends before `word` does, or goes on past spaces after it.
    fn other_cuts(&self, search: &mut Search<'_>, so_far: &Reading, word: Span) {
        let name = FieldName::ALL[so_far.places_passed];
        let (mut reading, mut characters, mut at) = (*so_far, [0; LONGEST_CUT], word.start);
        for length in 1..=longest_cut(name) {
            let spaces = blanks_from(self.text, at);
            if !spaces.is_empty() {
                reading = reading.with_slip(SlipKind::SpaceInside(name), spaces, self.text);
                if spaces.of(self.text).contains(&b'\t') || !search.can_afford(&reading, 0) {
                    return;
                }
            }
            let Some(&character) = self.text.get(spaces.end) else { return };
            (characters[length - 1], at) = (character, spaces.end + 1);
            if at != word.end && is_well_formed(name, &characters[..length]) {
                self.rest(search, &reading.with_field(name, Span::new(word.start, at)));
            }
        }
    }
}

/// `KQkq`
const LONGEST_CUT: usize = 4;

/// How many characters the field `name` is believed to have, where no spaces mark it off.
fn longest_cut(name: FieldName) -> usize {
    match name {
        Placement | Side => "w".len(),
        EnPassant => "e3".len(),
        Halfmove | Fullmove => "999".len(),
        Castling => LONGEST_CUT,
    }
}

/// Whether `word` is the field `name` even out of its place. One file letter is more likely half of a square.
fn is_unmistakably(name: FieldName, word: &[u8]) -> bool {
    is_well_formed(name, word) && !(name == Castling && matches!(word, [b'a'..=b'h']))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Generator;
    use crate::grammar::form::Bounds;

    #[test]
    fn a_well_formed_rest_is_read_as_the_search_reads_it() {
        let (mut generator, mut rng) = (Generator::from_seed(1), fastrand::Rng::with_seed(1));
        for round in 0..2_000 {
            let mut text = generator.broken().text.into_bytes();
            if round % 2 == 1 {
                text.insert(rng.usize(..=text.len()), *rng.choice(b" -_/1wKe;").unwrap());
            }
            for bounds in [Bounds::Fen, Bounds::Enclosed, Bounds::EpdLine, Bounds::Open] {
                let form = Form::new(bounds);
                let [quick, plain] = [true, false]
                    .map(|takes_shortcut| format!("{:?}", readings_of(&Grammar { text: &text, form, takes_shortcut })));
                assert_eq!(quick, plain, "{}", text.escape_ascii());
            }
        }
    }
}
