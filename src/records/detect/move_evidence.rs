//! What the sample shows of one column of moves. Its cells are played in each way that they may be meant.

use super::Sample;
use crate::check::{Fit, PlainMoves, Report};
use crate::fen::Fen;
use crate::game::{self, is_mostly_moves};
use crate::grammar::{Form, Lead, Moves};
use crate::records::layout::{Layout, Reader};
use crate::records::read::{self, Part, Row};

/// How many cells of a column are played.
const CELLS_TRIED: usize = 64;
/// Fewer cells than this may all be wrong by chance.
const FEWEST_TELLING: usize = 8;
/// Of more cells, one in this many must fit.
const CELLS_PER_FIT: usize = 10;
/// So many rows must hold moves that can only be alternatives, unless the column's name says so.
const FEWEST_WITH_CHOICES: usize = 3;

/// Whether a column of this name is meant to hold moves, however badly they are written.
pub(super) fn promises_moves(name: &[u8]) -> bool {
    let name = String::from_utf8_lossy(name).to_lowercase();
    ["moves", "solution", "bestmove", "best_move", "best move", "نقلات", "الحل"].iter().any(|word| name.contains(word))
}

/// Each number counts cells.
#[derive(Clone, Default)]
pub(super) struct Evidence {
    filled: usize,
    with_moves: usize,
    /// Those that name a square, as moves do in any language and with most slips.
    with_squares: usize,
    /// Those that are more than one bare square.
    beyond_squares: usize,
    /// Those that open a game, with a number or with two moves.
    openings: usize,
    /// Those that were tried against a position, and those of them that fit it in some way.
    tried: usize,
    pub(super) fits: usize,
    /// Those that fit in no way, and may be the moves that have just been played.
    past: usize,
    // Those that lead to their FEN, and those that are played from it, by their fit or by a guess.
    to_position: usize,
    from_position: usize,
    /// Those of several moves that fit one after another, and those that fit only each alone.
    lines: usize,
    choices: usize,
    /// Of those that follow other moves of their record: those that fit only after them, and only without them.
    going_on: usize,
    starting_anew: usize,
}

impl Evidence {
    pub(super) fn gather(sample: &Sample<'_>, layout: &Layout) -> Vec<Evidence> {
        let (mut all, bytes) = (vec![Evidence::default(); layout.move_columns.len()], sample.bytes());
        let take_row = |Row { parts, .. }: Row<'_>| {
            for (index, owner) in
                parts.iter().enumerate().filter(|(_, part)| matches!(part, Part::Record(_) | Part::Game { .. }))
            {
                let mut so_far = None;
                for (moves, column) in Part::chains_of(parts, index) {
                    if all[column].filled < CELLS_TRIED && all[column].take_text(moves, bytes) {
                        so_far = all[column].take_fit(&report_on(owner, sample, layout), so_far.take(), moves, bytes);
                    }
                }
            }
        };
        match &layout.reader {
            Reader::Table(table) => read::table::rows(&sample.block, layout, table, take_row),
            Reader::Json(keys) => read::json::rows(&sample.block, layout, keys, sample.settings, take_row),
            _ => {}
        }
        all
    }

    /// Says whether the cell holds moves.
    fn take_text(&mut self, moves: Moves, bytes: &[u8]) -> bool {
        let plain = PlainMoves::of(moves, bytes);
        let text = plain.movetext().trim_ascii();
        let has_moves = is_mostly_moves(text) || has_foreign_moves(text);
        let has_square = text.windows(2).any(|pair| matches!(pair, [b'a'..=b'h', b'0'..=b'9']));
        self.filled += usize::from(!text.is_empty());
        self.with_moves += usize::from(has_moves);
        self.with_squares += usize::from(has_moves || has_square && !text.contains(&b'/'));
        self.beyond_squares += usize::from(has_moves && text.len() > "e4".len());
        self.openings += usize::from(game::opening(text).is_some());
        has_moves
    }

    /// `so_far` is where the record's earlier moves have led. This gives where these lead.
    fn take_fit(&mut self, owner: &Report<'_>, so_far: Option<Fen>, moves: Moves, bytes: &[u8]) -> Option<Fen> {
        let (fen, variant) = (owner.fen()?, owner.variant());
        let Fit { lead, holds, is_lone_move } = Fit::of(&fen, variant, moves, bytes);
        let anew = Fit::end(&fen, variant, moves, bytes);
        let onward = so_far.as_ref().and_then(|so_far| Fit::end(so_far, variant, moves, bytes));
        let may_be_past = || game::may_have_led_to(PlainMoves::of(moves, bytes).movetext(), &fen);
        self.tried += 1;
        self.fits += usize::from(holds || onward.is_some());
        self.past += usize::from(!holds && onward.is_none() && lead == Lead::FromPosition && may_be_past());
        *if lead == Lead::ToPosition { &mut self.to_position } else { &mut self.from_position } += 1;
        self.lines += usize::from(holds && !is_lone_move && lead == Lead::FromPosition);
        self.choices += usize::from(lead == Lead::EachAlone);
        self.going_on += usize::from(onward.is_some() && anew.is_none());
        self.starting_anew += usize::from(so_far.is_some() && onward.is_none() && anew.is_some());
        onward.or(anew)
    }

    /// A column that is empty so far, or full of slips, is known by its `name`. Each name here is in lower case.
    pub(super) fn holds_moves(&self, name: &str) -> bool {
        match self.filled {
            0 => name.contains("moves"),
            _ if promises_moves(name.as_bytes()) => 2 * self.with_squares >= self.filled,
            _ => 2 * self.with_moves >= self.filled,
        }
    }

    pub(super) fn opens_games(&self) -> bool {
        self.openings > 0 && 2 * self.fits.max(self.openings) >= self.filled
    }

    /// Whether they are the moves that led to each FEN, or only squares.
    pub(super) fn holds_past_moves_or_squares(&self, name: &str) -> bool {
        let is_promised = promises_moves(name.as_bytes());
        let are_squares = self.beyond_squares == 0 && !name.contains("move") && !is_promised;
        let is_doubtful = name.contains("last") || name.contains("prev") || are_squares;
        // One wrong capture in a solution may look like the move before.
        let fewest_past = if is_promised { 2 } else { 1 };
        let is_past = self.past >= fewest_past && 2 * self.past >= self.tried;
        is_past || is_doubtful && 2 * self.fits <= self.tried
    }

    /// Not if they fit hardly any, as a whole game beside one of its positions does. A solution is played however wrong.
    pub(super) fn is_meant_for_the_fens(&self, name: &str) -> bool {
        let is_solution = promises_moves(name.as_bytes()) && self.lead(name) != Lead::ToPosition;
        is_solution || self.tried < FEWEST_TELLING || CELLS_PER_FIT * self.fits >= self.tried
    }

    pub(super) fn lead(&self, name: &str) -> Lead {
        let names_choices = ["legal", "best", "candidate"].iter().any(|word| name.contains(word));
        if self.to_position > self.from_position {
            Lead::ToPosition
        } else if self.going_on > self.starting_anew {
            Lead::AfterOthers
        } else if self.choices > self.lines && (self.choices >= FEWEST_WITH_CHOICES || names_choices) {
            Lead::EachAlone
        } else {
            Lead::FromPosition
        }
    }
}

/// Whether several words, and most that have a letter, are short and end with a square, as in `1. Dg6 Lf5`.
fn has_foreign_moves(text: &[u8]) -> bool {
    /// As `Sbxd7`, with a piece letter of two bytes.
    const LONGEST: usize = 6;
    let words = || text.split(|byte| b" +#".contains(byte)).filter(|word| word.iter().any(u8::is_ascii_alphabetic));
    let moves = words().filter(|word| word.len() <= LONGEST && matches!(word, [.., b'a'..=b'h', b'1'..=b'8'])).count();
    moves > 1 && 2 * moves > words().count()
}

/// The position of a record, or the start of a game.
fn report_on<'a>(owner: &Part, sample: &'a Sample<'_>, layout: &Layout) -> Report<'a> {
    let (mut report, options) = (Report::empty(), &sample.settings.options);
    match *owner {
        Part::Record(text) => {
            let form = Form { game: text.form.game.or(layout.detected_game()), ..text.form };
            report.read_packaged(sample.bytes(), text.span, form, options);
        }
        _ => report.set_usual_start(&[], Default::default(), None, options),
    }
    report
}
