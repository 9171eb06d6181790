//! One rank as text, without a branch on its men.
//!
//! Which squares are occupied settles the digits, and where each letter goes. A table holds that for all 256 cases.

use crate::chess::{Board, Color, Role};

/// The bytes that [`write`] may touch: 8 for the text, and spare ones that it scribbles on.
pub(super) const RANK_ROOM: usize = 16;
/// Where the letter of an empty square goes, which is beyond the text.
const SPARE: u8 = 8;

#[derive(Clone, Copy)]
struct Layout {
    /// The rank's text, with its digits and without its letters.
    digits: [u8; 8],
    /// For each file, where its letter goes.
    places: [u8; 8],
    length: u8,
}

/// The layout of a rank, by its set of occupied files.
static LAYOUTS: [Layout; 256] = {
    let mut table = [Layout { digits: [0; 8], places: [SPARE; 8], length: 0 }; 256];
    let mut occupied = 0;
    while occupied < 256 {
        let layout = &mut table[occupied];
        let mut file = 0;
        while file < 8 {
            let end = layout.length as usize;
            if occupied >> file & 1 == 1 {
                layout.places[file] = layout.length;
                layout.length += 1;
            } else if end > 0 && layout.digits[end - 1] != 0 {
                layout.digits[end - 1] += 1;
            } else {
                layout.digits[end] = b'1';
                layout.length += 1;
            }
            file += 1;
        }
        occupied += 1;
    }
    table
};

/// A set of files with each of its bits moved to a byte of its own.
static SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut files = 1;
    while files < 256 {
        table[files] = table[files >> 1] << 8 | (files & 1) as u64;
        files += 1;
    }
    table
};

/// The letter of each [`Board::code`]. It covers every byte, so that a look-up needs no check.
static LETTERS: [u8; 256] = {
    let mut table = [0; 256];
    let mut index = 0;
    while index < 12 {
        let piece = Role::ALL[index % 6].of(Color::ALL[index / 6]);
        table[Board::code(piece) as usize] = piece.letter() as u8;
        index += 1;
    }
    table
};

/// Writes the rank that has these bits of the board's [`planes`](Board::planes), and gives the length of its text.
#[inline(always)]
pub(super) fn write(planes: [u8; 4], out: &mut [u8; RANK_ROOM]) -> usize {
    let layout = &LAYOUTS[usize::from(planes[0] | planes[1] | planes[2])];
    let [one, two, four, eight] = planes.map(|files| SPREAD[usize::from(files)]);
    let codes = (one + 2 * two + 4 * four + 8 * eight).to_le_bytes();

    out[..8].copy_from_slice(&layout.digits);
    for (code, &place) in codes.into_iter().zip(&layout.places) {
        out[usize::from(place) % RANK_ROOM] = LETTERS[usize::from(code)];
    }
    usize::from(layout.length)
}
