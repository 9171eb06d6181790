//! Which columns or keys hold moves, and how those stand to the FENs. The sample's moves are played in each way.

use super::Sample;
use crate::check::{Fit, PlainMoves, Report};
use crate::game::{self, is_mostly_moves};
use crate::grammar::{Form, Lead, Moves};
use crate::records::Settings;
use crate::records::layout::{Column, Keys, Layout, MoveColumn, Reader, Table};
use crate::records::read::{self, Part, Row};

/// How many cells of a column are played.
const CELLS_TRIED: usize = 64;
/// Fewer cells than this may all be wrong by chance.
const FEWEST_TELLING: usize = 8;
/// Of more cells, one in this many must fit.
const CELLS_PER_FIT: usize = 10;
/// So many rows must hold moves that can only be alternatives, unless the column's name says so.
const FEWEST_WITH_CHOICES: usize = 3;
/// The moves are tried against this many columns of FENs.
const MOST_FEN_COLUMNS: usize = 4;

/// Gives `layout` the columns of moves among `candidates`.
pub(super) fn find(sample: &Sample<'_>, layout: &mut Layout, candidates: Vec<Column>, settings: &Settings) {
    if candidates.is_empty() {
        return;
    }
    let is_chosen = settings.moves_column.is_some();
    let has_fens = layout.shows_board;
    let lead = Some(if has_fens { Lead::FromPosition } else { Lead::ToPosition });
    let all =
        candidates.into_iter().map(|column| MoveColumn { column: Column { read: true, ..column }, lead, has_fens });
    let unsorted = Layout { move_columns: all.collect(), ..layout.clone() };
    let trials = each_main_column(unsorted).into_iter().map(|layout| (Evidence::gather(sample, &layout), layout));
    let fits = |evidence: &[Evidence]| evidence.iter().map(|it| it.fits).sum::<usize>();
    let Some((evidence, best)) = trials.reduce(|best, next| if fits(&next.0) > fits(&best.0) { next } else { best })
    else {
        return;
    };

    let judged = best.move_columns.into_iter().zip(evidence).filter_map(|(MoveColumn { column, .. }, evidence)| {
        let name = column.name.as_deref().unwrap_or_default().to_lowercase();
        let lead = match has_fens {
            _ if !is_chosen && !evidence.holds_moves(&name) => return None,
            false if is_chosen || evidence.opens_games() => Some(Lead::ToPosition),
            false => return None,
            true => (is_chosen || evidence.is_meant_for_the_fens(&name)).then(|| evidence.lead(&name)),
        };
        Some(MoveColumn { column: Column { read: false, ..column }, lead, has_fens })
    });
    layout.move_columns = judged.collect();
    if settings.plays_all_moves() && layout.move_columns.iter().any(|moves| moves.lead.is_some()) {
        layout.reader = best.reader;
    }
}

/// `layout`, and then the same with each other column or key of FENs for the main one.
fn each_main_column(layout: Layout) -> Vec<Layout> {
    let readers: Vec<Reader> = match &layout.reader {
        Reader::Table(table) => {
            let others = (0..table.columns.len()).filter(|&main| main != table.main).take(MOST_FEN_COLUMNS - 1);
            others.map(|main| Reader::Table(Table { main, ..table.clone() })).collect()
        }
        Reader::Json(keys) if keys.names.len() > 1 => {
            let with_main = |name: &Vec<u8>| Keys { main: Some(name.clone()), ..keys.clone() };
            keys.names.iter().take(MOST_FEN_COLUMNS).map(with_main).map(Reader::Json).collect()
        }
        _ => Vec::new(),
    };
    [layout.reader.clone()].into_iter().chain(readers).map(|reader| Layout { reader, ..layout.clone() }).collect()
}

/// What the first cells of one column show. Each number counts cells.
#[derive(Clone, Default)]
struct Evidence {
    filled: usize,
    with_moves: usize,
    /// Those that are more than one bare square.
    beyond_squares: usize,
    /// Those that open a game, with a number or with two moves.
    openings: usize,
    /// Those that were tried against a position, and those of them that fit it in some way.
    tried: usize,
    fits: usize,
    // Those that lead to their FEN, and those that are played from it, by their fit or by a guess.
    to_position: usize,
    from_position: usize,
    /// Those of several moves that fit one after another, and those that fit only each alone.
    lines: usize,
    choices: usize,
}

impl Evidence {
    fn gather(sample: &Sample<'_>, layout: &Layout) -> Vec<Evidence> {
        let (mut all, bytes) = (vec![Evidence::default(); layout.move_columns.len()], sample.bytes());
        let take_row = |Row { parts, .. }: Row<'_>| {
            for (index, owner) in
                parts.iter().enumerate().filter(|(_, part)| matches!(part, Part::Record(_) | Part::Game { .. }))
            {
                for (moves, column) in Part::moves_of(parts, index) {
                    if all[column].filled < CELLS_TRIED && all[column].take_text(moves, bytes) {
                        all[column].take_fit(&report_on(owner, sample, layout), moves, bytes);
                    }
                }
            }
        };
        match &layout.reader {
            Reader::Table(table) => read::table::rows(&sample.block, layout, table, take_row),
            Reader::Json(keys) => read::json::rows(&sample.block, layout, keys, take_row),
            _ => {}
        }
        all
    }

    /// Says whether the cell holds moves.
    fn take_text(&mut self, moves: Moves, bytes: &[u8]) -> bool {
        let plain = PlainMoves::of(moves, bytes);
        let text = plain.movetext().trim_ascii();
        let has_moves = is_mostly_moves(text);
        self.filled += usize::from(!text.is_empty());
        self.with_moves += usize::from(has_moves);
        self.beyond_squares += usize::from(has_moves && text.len() > "e4".len());
        self.openings += usize::from(game::opening(text).is_some());
        has_moves
    }

    fn take_fit(&mut self, owner: &Report<'_>, moves: Moves, bytes: &[u8]) {
        let Some(fen) = owner.fen() else { return };
        let Fit { lead, holds, is_lone_move } = Fit::of(&fen, owner.variant(), moves, bytes);
        self.tried += 1;
        self.fits += usize::from(holds);
        *if lead == Lead::ToPosition { &mut self.to_position } else { &mut self.from_position } += 1;
        self.lines += usize::from(holds && !is_lone_move && lead == Lead::FromPosition);
        self.choices += usize::from(lead == Lead::EachAlone);
    }

    /// A column that is empty so far is known by its `name`, which is in lower case.
    fn holds_moves(&self, name: &str) -> bool {
        if self.filled == 0 { name.contains("moves") } else { 2 * self.with_moves >= self.filled }
    }

    fn opens_games(&self) -> bool {
        self.openings > 0 && 2 * self.fits.max(self.openings) >= self.filled
    }

    /// Not if they are the moves that led to each FEN, or only squares.
    fn is_meant_for_the_fens(&self, name: &str) -> bool {
        let is_doubtful =
            name.contains("last") || name.contains("prev") || self.beyond_squares == 0 && !name.contains("move");
        let has_some_fit = self.tried < FEWEST_TELLING || CELLS_PER_FIT * self.fits >= self.tried;
        if is_doubtful { 2 * self.fits > self.tried } else { has_some_fit }
    }

    fn lead(&self, name: &str) -> Lead {
        let names_choices = ["legal", "best", "candidate"].iter().any(|word| name.contains(word));
        if self.to_position > self.from_position {
            Lead::ToPosition
        } else if self.choices > self.lines && (self.choices >= FEWEST_WITH_CHOICES || names_choices) {
            Lead::EachAlone
        } else {
            Lead::FromPosition
        }
    }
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
