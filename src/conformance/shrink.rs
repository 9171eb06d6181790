//! Making a failing case smaller for as long as it fails the same check.

use super::case::Case;
use super::dialect::Dialect;
use super::judge::{Check, failed_checks};
use super::program::{Answer, Program};
use crate::chess::bitboard::set_of;
use crate::chess::{Role, Square};
use crate::fen::{Castling, Fen, earliest_fullmove};

/// Enough to take every man off the board, one at a time.
const MOST_STEPS: usize = 40;
/// Each step towards a smaller hang costs a timeout.
const MOST_STEPS_OF_A_HANG: usize = 2;

/// The smallest case that is found to fail `check`, with its answer.
pub(super) fn shrink(
    program: &mut impl Program,
    mut smallest: (Case, Answer),
    check: Check,
    dialect: Dialect,
) -> (Case, Answer) {
    let most_steps = if check == Check::Hang { MOST_STEPS_OF_A_HANG } else { MOST_STEPS };
    for _ in 0..most_steps {
        let Some(smaller) = first_to_fail(program, &smaller_cases(&smallest.0), check, dialect) else { break };
        smallest = smaller;
    }
    smallest
}

fn first_to_fail(
    program: &mut impl Program,
    mut candidates: &[Case],
    check: Check,
    dialect: Dialect,
) -> Option<(Case, Answer)> {
    // A hang among others would be waited for twice: there, and again alone.
    let at_once = if check == Check::Hang { 1 } else { candidates.len() };
    while !candidates.is_empty() {
        let inputs: Vec<String> = candidates.iter().take(at_once).map(Case::to_string).collect();
        let answers = program.answer(&inputs);
        let mut answered = candidates.iter().zip(&answers);
        if let Some((case, answer)) =
            answered.find(|(case, answer)| failed_checks(case, answer, dialect).contains(&check))
        {
            return Some((case.clone(), answer.clone()));
        }
        if matches!(answers.last(), None | Some(Answer::Hang)) {
            break;
        }
        candidates = &candidates[answers.len()..];
    }
    None
}

/// The smallest first.
fn smaller_cases(case: &Case) -> Vec<Case> {
    let starts = with_fewer_men(case).into_iter().chain(with_plainer_fields(&case.start));
    let mut smaller = with_fewer_moves(case);
    smaller.extend(starts.filter_map(|start| Case::new(&start, &case.moves, case.variant)));
    smaller.retain(|candidate| candidate.size() < case.size());
    smaller.sort_by_key(Case::size);
    smaller.dedup();
    smaller
}

/// Each move alone, and the line with a stretch cut from either end.
fn with_fewer_moves(case: &Case) -> Vec<Case> {
    let starts: Vec<Fen> = case.steps().map(|step| step.before).collect();
    let length = starts.len();
    let single = (0..length).map(|at| at..at + 1);
    let cut = halvings(length / 2).flat_map(|cut| [cut..length, 0..length - cut]);
    single.chain(cut).filter_map(|kept| Case::new(&starts[kept.start], &case.moves[kept], case.variant)).collect()
}

/// The start without some of the men that take no part in a move: all of them, each half, and so on down to each one.
fn with_fewer_men(case: &Case) -> Vec<Fen> {
    let board = case.start.board;
    let needed = board.role(Role::King) | set_of(case.moves.iter().map(|played| played.from));
    let spare: Vec<Square> = board.pieces().map(|(square, _)| square).filter(|at| at.bit() & needed == 0).collect();
    let without = |group: &[Square]| {
        let kept = board.pieces().filter(|(square, _)| !group.contains(square));
        case.start.clone().with_board(kept.collect())
    };
    halvings(spare.len()).flat_map(|size| spare.chunks(size)).map(without).collect()
}

fn with_plainer_fields(start: &Fen) -> Vec<Fen> {
    let without_right = |dropped| Castling::from_letters(start.castling.letters().filter(|&letter| letter != dropped));
    let mut plainer = vec![
        Fen { castling: Castling::NONE, ..*start },
        Fen { en_passant: None, ..*start },
        Fen { halfmove: 0, fullmove: 1, ..*start },
        Fen { halfmove: 0, ..*start },
        Fen { fullmove: earliest_fullmove(start.halfmove, start.side), ..*start },
    ];
    plainer.extend(start.castling.letters().map(|letter| Fen { castling: without_right(letter), ..*start }));
    plainer
}

/// `from`, its half, and so on down to 1.
fn halvings(from: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(from), |size| Some(size / 2)).take_while(|&size| size > 0)
}
