//! John Tromp's count of the files on which the pawns no longer face each other.

use super::census::Army;
use crate::chess::bitboard::{above, files};
use crate::chess::{Board, Color, Files, Role};

/// More files are open than the captures can account for.
pub(crate) struct TooManyOpen {
    pub(crate) files: Files,
    /// The most captures that can each have opened two of them.
    pub(crate) doubles: u32,
    /// The fewest captures that open them all.
    pub(crate) captures: u32,
    pub(crate) lost: u32,
}

#[inline(always)]
pub(crate) fn analyse(board: &Board, [white, black]: [Army; 2]) -> Option<TooManyOpen> {
    let open = !files(above(board.men(Color::White, Role::Pawn)) & board.men(Color::Black, Role::Pawn));
    let lost = white.lost() + black.lost();
    if open.count_ones() <= lost {
        return None;
    }
    // One capture opens two files only where a pawn takes a pawn, and then they are neighbours.
    let doubles = (white.spare_pawns() + black.spare_pawns()).min(pairs(open));
    let captures = open.count_ones() - doubles;
    (captures > lost).then_some(TooManyOpen { files: Files(open), doubles, captures, lost })
}

/// How many separate pairs of neighbours `files` holds.
fn pairs(files: u8) -> u32 {
    match files {
        0 => 0,
        _ if files & 0b11 == 0b11 => 1 + pairs(files >> 2),
        _ => pairs(files >> 1),
    }
}
