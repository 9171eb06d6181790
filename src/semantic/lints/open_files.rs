//! `impossible-pawns`, by John Tromp's count of the files on which the pawns no longer face each other.

use super::Finding;
use crate::chess::bitboard::{FILE_A, above, files};
use crate::chess::{Board, Color, Role};
use crate::diagnostic::{Fault, Files};
use crate::semantic::census::{Army, surplus};

/// For each set of files, how many it has, and how many separate pairs of neighbours.
static FILES_AND_PAIRS: [(u8, u8); 256] = {
    let mut table = [(0, 0); 256];
    let mut set = 1;
    while set < 256 {
        let pairs = if set & 3 == 3 { table[set >> 2].1 + 1 } else { table[set >> 1].1 };
        table[set] = (set.count_ones() as u8, pairs);
        set += 1;
    }
    table
};

#[inline]
pub(super) fn check(board: &Board, [white, black]: [Army; 2]) -> Option<Finding> {
    let open = !files(above(board.men(Color::White, Role::Pawn)) & board.men(Color::Black, Role::Pawn));
    let (count, pairs) = FILES_AND_PAIRS[usize::from(open)];
    let lost_pawns = 16u32.saturating_sub(white.pawns + black.pawns + white.promoted + black.promoted);
    // One capture opens two files only where a pawn takes a pawn, and then they are neighbours.
    let doubles = lost_pawns.min(pairs.into());
    let (captures, lost) = (u32::from(count) - doubles, white.lost() + black.lost());
    if captures <= lost {
        return None;
    }
    let pawns = board.role(Role::Pawn) & (FILE_A * u64::from(open));
    let men = if pawns != 0 { pawns } else { surplus(board, Color::White) | surplus(board, Color::Black) };
    Some(Finding { fault: Fault::OpenFiles { files: Files(open), doubles, captures, lost }, men, causes: 0 })
}
