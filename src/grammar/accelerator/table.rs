//! `placement` by a table, for any processor.

use crate::chess::bitboard::FILE_A;
use crate::chess::{Board, Piece};

/// The low bits of a cell are a man's [`Board::code`]. These say what wrote it.
const SLASH: u8 = 0x10;
const DIGIT: u8 = 0x20;
const MAN: u8 = 0x40;

/// For each byte, the cell that it writes and how many cells it covers: none, if it is no part of a placement.
static SYMBOLS: [(u8, u8); 256] = {
    let mut table = [(0, 0); 256];
    let mut byte = 0u8;
    while byte < 128 {
        table[byte as usize] = match (byte, Piece::from_letter(byte as char)) {
            (b'/', _) => (SLASH, 1),
            (b'1'..=b'8', _) => (DIGIT, byte - b'0'),
            (_, Some(piece)) => (MAN | Board::code(piece), 1),
            _ => (0, 0),
        };
        byte += 1;
    }
    table
};

/// 8 ranks of 8 cells, and a cell for each `/`.
const CELLS: usize = 71;

/// `flags` in each cell of a row.
const fn each(flags: u8) -> u64 {
    FILE_A * flags as u64
}

/// The board that `input` starts with, and its length.
///
/// The field is taken as one run and laid out in rows of nine cells, with no branch on what each byte is. Every rank
/// covers 8 squares exactly when the slashes fill the ninth column and no other.
pub(super) fn placement(input: &[u8]) -> Option<(usize, Board)> {
    let mut cells = [0u8; 128];
    let (mut taken, mut covered) = (0, 0);
    for &byte in input.iter().take(CELLS + 1) {
        let (cell, width) = SYMBOLS[usize::from(byte)];
        if width == 0 {
            break;
        }
        cells[covered % cells.len()] = cell;
        covered += usize::from(width);
        taken += 1;
    }
    let rows: [u64; 8] =
        std::array::from_fn(|row| u64::from_le_bytes(std::array::from_fn(|file| cells[9 * row + file])));
    let ninth_column = (0..7).fold(SLASH, |all, row| all & cells[9 * row + 8]);
    // A digit starts its rank or follows a man. The shift brings each cell's `MAN` onto the next cell's `DIGIT`.
    let misplaced = rows.iter().fold(0, |any, row| any | row & !(row << 7 & each(DIGIT) | u64::from(DIGIT)));
    if covered != CELLS || ninth_column == 0 || misplaced & each(SLASH | DIGIT) != 0 {
        return None;
    }
    // The multiplication gathers one bit from each byte of a row into its top byte.
    let plane = |bit: usize| {
        rows.iter().fold(0, |set, row| set << 8 | (row >> bit & each(1)).wrapping_mul(0x0102_0408_1020_4080) >> 56)
    };
    Some((taken, Board::from_planes([plane(0), plane(1), plane(2), plane(3)])))
}
