//! `impossible-pawns`, by John Tromp's count of the files on which the pawns no longer face each other.

use super::Finding;
use crate::chess::bitboard::{FILE_A, above, file_count, files};
use crate::chess::{Board, Color, Role};
use crate::rules::history::ImpossiblePawns;
use crate::rules::{Fault, Files};
use crate::semantic::census::{Army, surplus};

/// How many separate pairs of neighbours `files` holds.
fn pairs(files: u8) -> u32 {
    match files {
        0 => 0,
        _ if files & 3 == 3 => 1 + pairs(files >> 2),
        _ => pairs(files >> 1),
    }
}

#[inline(always)]
pub(super) fn check(board: &Board, [white, black]: [Army; 2]) -> Option<Finding> {
    let open = !files(above(board.men(Color::White, Role::Pawn)) & board.men(Color::Black, Role::Pawn));
    let lost = white.lost() + black.lost();
    if file_count(open) <= lost {
        return None;
    }
    let lost_pawns = 16u32.saturating_sub(white.pawns + black.pawns + white.promoted + black.promoted);
    // One capture opens two files only where a pawn takes a pawn, and then they are neighbours.
    let doubles = lost_pawns.min(pairs(open));
    let captures = file_count(open) - doubles;
    if captures <= lost {
        return None;
    }
    let pawns = board.role(Role::Pawn) & (FILE_A * u64::from(open));
    let men = if pawns != 0 { pawns } else { surplus(board, Color::White) | surplus(board, Color::Black) };
    Some(Finding {
        fault: Fault::from(ImpossiblePawns::OpenFiles { files: Files(open), doubles, captures, lost }),
        men,
        causes: 0,
    })
}
