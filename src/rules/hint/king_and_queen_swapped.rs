use super::trial::Trial;
use super::{Alteration, Cause, Hint};
use crate::chess::{Board, Color, Role, Square};

pub(super) fn hint(trial: &Trial<'_>) -> Option<Hint> {
    trial.warnings().next()?;
    let white = swapped_back(trial.board, Color::White);
    let black = swapped_back(trial.board, Color::Black);
    let both = white.and_then(|board| swapped_back(&board, Color::Black));
    // Who sets up one side so is likely to have set up both.
    let boards = [
        (both, Alteration::BothKingsAndQueensSwapped),
        (white, Alteration::KingAndQueenSwapped(Color::White)),
        (black, Alteration::KingAndQueenSwapped(Color::Black)),
    ];
    let mut candidates = boards.into_iter().filter_map(|(board, how)| Some((trial.with_board(board?), how)));
    let (candidate, how) = candidates.find(|(candidate, _)| candidate.warnings.is_empty())?;
    Some(Hint {
        cause: Cause::KingAndQueenSwapped,
        cleared: trial.cleared_by(&candidate),
        candidates: vec![(candidate.fen, how)],
    })
}

/// The board with the king and the queen of `color` at home, if each stands on the other's starting square.
fn swapped_back(board: &Board, color: Color) -> Option<Board> {
    let (d_file, e_file) = (Square::at(3, color.rank(0)), Square::at(4, color.rank(0)));
    let (king, queen) = (Role::King.of(color), Role::Queen.of(color));
    if board.piece_at(d_file) != Some(king) || board.piece_at(e_file) != Some(queen) {
        return None;
    }
    let mut swapped = *board;
    swapped.put(d_file, queen);
    swapped.put(e_file, king);
    Some(swapped)
}
