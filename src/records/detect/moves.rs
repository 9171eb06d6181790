//! Which columns or keys hold moves, and how those stand to the FENs.

use super::Sample;
use super::move_evidence::Evidence;
use crate::grammar::Lead;
use crate::records::Settings;
use crate::records::layout::{Column, Keys, Layout, MoveColumn, Reader, Table};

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
    let all = candidates.into_iter().map(|column| MoveColumn {
        column: Column { read: true, ..column },
        lead,
        is_passed_over: false,
        has_fens,
    });
    let unsorted = Layout { move_columns: all.collect(), ..layout.clone() };
    let trials = each_main_column(unsorted).into_iter().map(|layout| (Evidence::gather(sample, &layout), layout));
    let fits = |evidence: &[Evidence]| evidence.iter().map(|it| it.fits).sum::<usize>();
    let Some((evidence, best)) = trials.reduce(|best, next| if fits(&next.0) > fits(&best.0) { next } else { best })
    else {
        return;
    };

    let judged = best.move_columns.into_iter().zip(evidence).filter_map(|(MoveColumn { column, .. }, evidence)| {
        let name = column.name.as_deref().unwrap_or_default().to_lowercase();
        let is_passed_over = has_fens && !is_chosen && evidence.holds_past_moves_or_squares(&name);
        let lead = match has_fens {
            _ if !is_chosen && !evidence.holds_moves(&name) => return None,
            false if is_chosen || evidence.opens_games() => Some(Lead::ToPosition),
            false => return None,
            true if is_passed_over => None,
            true => (is_chosen || evidence.is_meant_for_the_fens(&name)).then(|| evidence.lead(&name)),
        };
        Some(MoveColumn { column: Column { read: false, ..column }, lead, is_passed_over, has_fens })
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
