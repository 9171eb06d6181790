//! `impossible-pawns`, by John Tromp's count of the files on which the pawns no longer face each other.

use super::Finding;
use crate::chess::bitboard::{FILE_A, above, files};
use crate::chess::{Board, Color, Role};
use crate::diagnostic::{Fault, Files};
use crate::semantic::census::{Army, kinds};

#[inline]
pub(super) fn check(board: &Board, [white, black]: [Army; 2]) -> Option<Finding> {
    let open = !files(above(board.men(Color::White, Role::Pawn)) & board.men(Color::Black, Role::Pawn));
    let lost = white.lost() + black.lost();
    let lost_pawns = 16u32.saturating_sub(white.pawns + black.pawns + white.promoted + black.promoted);
    if open.count_ones() <= lost + lost_pawns {
        return None;
    }
    let pawns = board.role(Role::Pawn) & (FILE_A * u64::from(open));
    let surplus =
        Color::ALL.into_iter().flat_map(|color| kinds(board, color)).filter(|(set, start)| set.count_ones() > *start);
    let men = if pawns != 0 { pawns } else { surplus.fold(0, |men, (set, _)| men | set) };
    Some(Finding { fault: Fault::OpenFiles { files: Files(open), lost, lost_pawns }, men, causes: 0 })
}
