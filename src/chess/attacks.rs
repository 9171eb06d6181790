//! The squares that a piece attacks, computed without a branch on the position.

use super::bitboard::{FILE_A, any_step, beside, knight_step, rank};
use super::{Bitboard, Color, Piece, Role, Square};

/// What is fixed about a square. The diagonals leave the square itself out.
#[derive(Clone, Copy)]
struct Geometry {
    diagonal: Bitboard,
    antidiagonal: Bitboard,
    knight: Bitboard,
    king: Bitboard,
}

static GEOMETRY: [Geometry; 64] = {
    let mut table = [Geometry { diagonal: 0, antidiagonal: 0, knight: 0, king: 0 }; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (from, to) = (Square::from_index((pair / 64) as u8), Square::from_index((pair % 64) as u8));
        let entry = &mut table[from.index()];
        if from.index() == to.index() {
            entry.knight = knight_step(from.bit());
            entry.king = any_step(from.bit());
        } else if from.file() + to.rank() == to.file() + from.rank() {
            entry.diagonal |= to.bit();
        } else if from.file() + from.rank() == to.file() + to.rank() {
            entry.antidiagonal |= to.bit();
        }
        pair += 1;
    }
    table
};

/// A rook's reach along its rank, by the occupancy of files b to g and then its own file.
static ALONG_RANK: [[u8; 8]; 64] = {
    let mut table = [[0; 8]; 64];
    let mut case = 0;
    while case < 64 * 8 {
        let (occupied, rook) = ((case / 8 * 2) as u8, 1u8 << (case % 8));
        let blockers = occupied & !rook;
        let leftward = blockers.reverse_bits().wrapping_sub(rook.reverse_bits()).reverse_bits();
        table[case / 8][case % 8] = blockers.wrapping_sub(rook) ^ leftward;
        case += 1;
    }
    table
};

/// The reach along a line with one square a rank. A subtraction borrows up to the first blocker, and the same on the
/// flipped board finds the blocker below.
#[inline(always)]
fn along(square: Square, line: Bitboard, occupied: Bitboard) -> Bitboard {
    let blockers = occupied & line;
    let upward = blockers.wrapping_sub(square.bit());
    let downward = blockers.swap_bytes().wrapping_sub(square.bit().swap_bytes()).swap_bytes();
    (upward ^ downward) & line
}

#[inline(always)]
pub(crate) fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    let geometry = &GEOMETRY[square.index()];
    along(square, geometry.diagonal, occupied) | along(square, geometry.antidiagonal, occupied)
}

#[inline(always)]
pub(crate) fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    let shift = 8 * square.rank();
    let sideways = ALONG_RANK[(occupied >> (shift + 1)) as usize & 63][usize::from(square.file())];
    Bitboard::from(sideways) << shift | along(square, FILE_A << square.file() ^ square.bit(), occupied)
}

pub(crate) fn knight(square: Square) -> Bitboard {
    GEOMETRY[square.index()].knight
}

pub(crate) fn king(square: Square) -> Bitboard {
    GEOMETRY[square.index()].king
}

pub(crate) fn pawns(color: Color, pawns: Bitboard) -> Bitboard {
    color.forward(beside(pawns))
}

pub(crate) fn of(piece: Piece, square: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawns(piece.color, square.bit()),
        Role::Knight => knight(square),
        Role::Bishop => bishop(square, occupied),
        Role::Rook => rook(square, occupied),
        Role::Queen => bishop(square, occupied) | rook(square, occupied),
        Role::King => king(square),
    }
}

/// The rank, file and diagonals through `square`.
pub(crate) fn lines(square: Square) -> Bitboard {
    let geometry = &GEOMETRY[square.index()];
    geometry.diagonal | geometry.antidiagonal | FILE_A << square.file() | rank(square.rank())
}

/// The squares of one rank from `a` to `b`, both included.
pub(crate) fn stretch(a: Square, b: Square) -> Bitboard {
    let (low, high) = (a.min(b).bit(), a.max(b).bit());
    high | (high - low)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn attacks_agree_with_shakmaty() {
        let mut rng = fastrand::Rng::with_seed(1);
        for index in (0..64u8).cycle().take(20_000) {
            let occupied = rng.u64(..) & rng.u64(..);
            for piece in "PNBRQKp".chars().filter_map(Piece::from_letter) {
                let theirs = shakmaty::attacks::attacks(
                    shakmaty::Square::new(index.into()),
                    shakmaty::Piece::from_char(piece.letter()).unwrap(),
                    shakmaty::Bitboard(occupied),
                );
                assert_eq!(of(piece, Square::from_index(index), occupied), theirs.0, "{piece} on {index}");
            }
        }
    }
}
