//! A change for each `history` rule.

use super::Draft;
use crate::chess::bitboard::{LIGHT, diagonal_step, first, set_of, squares};
use crate::chess::{Color, Role, Square, Variant, attacks};
use crate::game::{Move, Playable, standard_start};
use crate::generate::ray::ray;

/// A knight or a pawn can only give check by moving, and one move moves one of them.
pub(super) fn check_with_two_short_range_men(draft: &mut Draft<'_>) -> Option<()> {
    let side = draft.fen.side;
    let king = first(draft.fen.board.men(side, Role::King))?;
    for role in [Role::Knight, draft.dice.pick(&[Role::Knight, Role::Pawn])] {
        let checking_squares = attacks::of(role.of(side), king, 0);
        draft.relocate(draft.fen.board.men(!side, role) & !checking_squares, checking_squares)?;
    }
    Some(())
}

/// Names a double push whose pawn shields the enemy king from a piece. So that king was in check on the pawn's turn.
pub(super) fn push_a_pawn_into_a_check(draft: &mut Draft<'_>) -> Option<()> {
    let mover = draft.fen.side;
    let mut position = Playable::new(&draft.fen, draft.variant);
    let push = pick_move(draft, &position, Move::is_double_push)?;
    position.play(push);
    draft.fen = position.fen().clone();

    let (files, ranks, slider) = draft.dice.pick(&[(1, 0, Role::Rook), (1, 1, Role::Bishop), (1, -1, Role::Bishop)]);
    let sign = draft.dice.pick(&[1, -1]);
    let board = draft.fen.board;
    let in_sight = attacks::of(slider.of(mover), push.to, board.occupied());
    let sliders = board.men(mover, slider) | board.men(mover, Role::Queen);
    draft.relocate(board.men(!mover, Role::King), in_sight & ray(push.to, sign * files, sign * ranks))?;
    draft.relocate(sliders, in_sight & ray(push.to, -sign * files, -sign * ranks))?;
    Some(())
}

/// Puts a pawn on its third rank, where each pawn that could have got there is still at home: `a3` with `a2` and `b2`.
pub(super) fn crowd_the_pawns(draft: &mut Draft<'_>) -> Option<()> {
    let color = draft.dice.pick(&Color::ALL);
    let pawns = draft.fen.board.men(color, Role::Pawn);
    let origins = |square: Square| (!color).forward(square.bit()) | attacks::pawns(!color, square.bit());
    let unreachable = set_of(squares(color.rank_mask(2)).filter(|&square| origins(square) & !pawns == 0));
    let target = draft.vacant_square(unreachable)?;
    draft.relocate(pawns & !origins(target), target.bit())?;
    Some(())
}

/// Puts a bishop on its first rank behind pawns that never moved, on a square where no bishop starts.
pub(super) fn shut_in_a_bishop(draft: &mut Draft<'_>) -> Option<()> {
    let color = draft.dice.pick(&Color::ALL);
    let board = draft.fen.board;
    let ways_in = color.rank_mask(1) & !board.men(color, Role::Pawn);
    let pockets = color.rank_mask(0) & !diagonal_step(ways_in) & !standard_start().board.role(Role::Bishop);
    let shade = draft.dice.pick(&[LIGHT, !LIGHT]);
    draft.relocate(board.men(color, Role::Bishop) & shade, pockets & shade)?;
    Some(())
}

/// Starts again, moves only knights, and then passes the turn. A knight cannot lose a tempo.
pub(super) fn lose_a_tempo_with_knights(draft: &mut Draft<'_>) -> Option<()> {
    const MOST_HALF_MOVES: usize = 12;
    let mut position = Playable::new(&standard_start(), Variant::Standard);
    for _ in 0..draft.dice.below(MOST_HALF_MOVES + 1) {
        let occupied = position.fen().board.occupied();
        let hop = pick_move(draft, &position, |legal| legal.role == Role::Knight && occupied & legal.to.bit() == 0)?;
        position.play(hop);
    }
    draft.fen = position.fen().clone();
    draft.fen.fullmove += u32::from(draft.fen.side == Color::Black);
    draft.fen.side = !draft.fen.side;
    Some(())
}

fn pick_move(draft: &mut Draft<'_>, position: &Playable, wanted: impl Fn(Move) -> bool) -> Option<Move> {
    let moves: Vec<Move> = position.legal_moves().filter(|&legal| wanted(legal)).collect();
    moves.get(draft.dice.below(moves.len())).copied()
}
