//! Positions built around one en-passant capture, so that it has a given outcome.

use super::Dice;
use super::ray::ray;
use crate::chess::bitboard::{BACK_RANKS, FILE_A, FILE_H, first, set_of};
use crate::chess::{Bitboard, Board, Color, Outcome, Role, Square, attacks};
use crate::fen::{Castling, Fen};

/// A bishop here could be shut in behind the pushed pawn's start.
const CORNERS: Bitboard = BACK_RANKS & (FILE_A | FILE_H);
/// The most pieces that are added for variety, where they check no king and block no line.
const MOST_BYSTANDERS: usize = 6;

/// A position without a warning in which exactly one pawn can try the capture.
pub(super) fn en_passant(outcome: Outcome, dice: &mut Dice) -> Fen {
    let side = dice.pick(&Color::ALL);
    // A line through the pawns needs room on both sides of them.
    let edge = u8::from(outcome != Outcome::Legal);
    let left = edge + dice.below(usize::from(7 - 2 * edge)) as u8;
    let (file, toward): (u8, i8) = dice.pick(&[(left + 1, 1), (left, -1)]);
    let [pushed, over, origin] = [4, 5, 6].map(|nth| Square::at(file, side.rank(nth)));
    let capturer = Square::at(file.wrapping_add_signed(-toward), pushed.rank());
    let mut reserved = set_of([pushed, over, origin, capturer]);
    // The king was not in check from the pawn before it moved.
    let safe = !reserved & !attacks::pawns(!side, origin.bit());

    let mut board = Board::EMPTY;
    board.put(pushed, Role::Pawn.of(!side));
    board.put(capturer, Role::Pawn.of(side));
    let up: i8 = if side == Color::White { 1 } else { -1 };
    // The line that the king and the attacker share: a square on it, and its direction.
    let line = match outcome {
        Outcome::Legal => None,
        Outcome::InCheck => Some((origin, dice.pick(&[(1, 0), (1, 1), (1, -1)]))),
        Outcome::Pinned => Some((capturer, dice.pick(&[(0, 1), (-toward, up)]))),
        Outcome::Discovered => Some((capturer, (1, 0))),
    };
    let mut homes = safe;
    if let Some((pivot, (files, ranks))) = line {
        let mut rays = [ray(pivot, files, ranks), ray(pivot, -files, -ranks)].map(|ray| ray & !reserved);
        if rays[0] & safe == 0 || rays[1] & safe != 0 && dice.below(2) == 1 {
            rays.reverse();
        }
        let square = dice.square(rays[1]).unwrap_or(pivot);
        let slider = if files == 0 || ranks == 0 { Role::Rook } else { Role::Bishop };
        let role = if square.bit() & CORNERS == 0 { dice.pick(&[slider, Role::Queen]) } else { Role::Queen };
        board.put(square, role.of(!side));
        homes &= rays[0];
        reserved |= rays[0] | rays[1];
    }
    place(&mut board, Role::King, side, homes, dice);
    let exposed =
        board.pieces().filter(|(_, man)| man.color == side).fold(0, |all, (at, man)| all | attacks::of(man, at, 0));
    place(&mut board, Role::King, !side, !reserved & !exposed, dice);

    for color in Color::ALL.into_iter().cycle().take(dice.below(MOST_BYSTANDERS + 1)) {
        let threatening =
            first(board.men(!color, Role::King)).map_or(0, |king| attacks::lines(king) | attacks::knight(king));
        let role = dice.pick(&[Role::Knight, Role::Bishop, Role::Rook, Role::Queen]);
        place(&mut board, role, color, !reserved & !threatening & !CORNERS, dice);
    }
    Fen { board, side, castling: Castling::NONE, en_passant: Some(over), halfmove: 0, fullmove: 60 }
}

fn place(board: &mut Board, role: Role, color: Color, allowed: Bitboard, dice: &mut Dice) {
    if let Some(square) = dice.square(allowed & !board.occupied()) {
        board.put(square, role.of(color));
    }
}
