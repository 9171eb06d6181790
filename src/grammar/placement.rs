mod recover;

use nom::error::{Error, ErrorKind};

pub(super) use recover::{pocket, ranks, recover};

use super::Step;
use crate::chess::bitboard::FILE_A;
use crate::chess::{Board, Piece};

/// The low bits of a cell are a man's [`Board::code`]. These two say what else wrote it.
const SLASH: u8 = 0x10;
const DIGIT: u8 = 0x20;

/// For each byte, the cell that it writes and how many cells it covers: none, if it is no part of a placement.
static SYMBOLS: [(u8, u8); 256] = {
    let mut table = [(0, 0); 256];
    let mut byte = 0u8;
    while byte < 128 {
        table[byte as usize] = match (byte, Piece::from_letter(byte as char)) {
            (b'/', _) => (SLASH, 1),
            (b'1'..=b'8', _) => (DIGIT, byte - b'0'),
            (_, Some(piece)) => (Board::code(piece), 1),
            _ => (0, 0),
        };
        byte += 1;
    }
    table
};

/// 8 ranks of 8 cells, and a cell for each `/`.
const CELLS: usize = 71;

pub(super) fn is_symbol(byte: u8) -> bool {
    SYMBOLS[usize::from(byte)].1 != 0
}

/// `placement = rank 7( "/" rank )`, with `rank = squares-8`.
///
/// The field is taken as one run and laid out in rows of nine cells, with no branch on what each byte is. Every rank
/// covers 8 squares exactly when the slashes fill the ninth column and no other.
#[inline]
pub(super) fn placement(input: &[u8]) -> Step<'_, Board> {
    let mut cells = [0u8; 256];
    let (mut taken, mut covered, mut previous, mut twice) = (0, 0, 0, 0);
    for &byte in &input[..input.len().min(CELLS + 1)] {
        let (cell, width) = SYMBOLS[usize::from(byte)];
        if width == 0 {
            break;
        }
        cells[covered % cells.len()] = cell;
        covered += usize::from(width);
        twice |= previous & cell;
        previous = cell;
        taken += 1;
    }
    let rows: [u64; 8] =
        std::array::from_fn(|row| u64::from_le_bytes(std::array::from_fn(|file| cells[9 * row + file])));
    let ninth_column = (0..7).fold(SLASH, |all, row| all & cells[9 * row + 8]);
    let stray_slash = rows.iter().fold(0, |any, row| any | row) & (FILE_A * u64::from(SLASH));
    if covered != CELLS || ninth_column == 0 || stray_slash != 0 || twice & DIGIT != 0 {
        return Err(nom::Err::Error(Error::new(input, ErrorKind::Verify)));
    }
    // The multiplication gathers one bit from each byte of a row into its top byte.
    let plane = |bit: usize| {
        rows.iter().fold(0, |set, row| set << 8 | (row >> bit & FILE_A).wrapping_mul(0x0102_0408_1020_4080) >> 56)
    };
    Ok((&input[taken..], Board::from_planes(std::array::from_fn(plane))))
}
