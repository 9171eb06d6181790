//! One rank as text, without a branch on its men. The text is held in a `u64`, with its first character lowest.
//!
//! Each letter starts in the byte of its file, and then slides left as runs of empty squares shrink to one digit. Which
//! squares are occupied settles both the digits and the slides, so a table holds those for all 256 cases.

use crate::chess::{Board, Color, Role, Square, bitboard};

/// A letter slides by at most 7 bytes, which is a sum of these.
const SLIDES: [usize; 3] = [1, 2, 4];

#[derive(Clone, Copy)]
struct Layout {
    /// The rank's text, with its digits and without its letters.
    digits: u64,
    /// For each of the [`SLIDES`] in turn, the bytes that make it.
    sliding: [u64; 3],
    length: usize,
}

impl Layout {
    const fn new(occupied: usize) -> Layout {
        let (mut digits, mut sliding, mut length) = ([0; 8], [0; 3], 0);
        let mut file = 0;
        while file < 8 {
            if occupied >> file & 1 == 1 {
                let (distance, mut at, mut step) = (file - length, file, 0);
                while step < SLIDES.len() {
                    if distance & SLIDES[step] != 0 {
                        sliding[step] |= 0xff << (8 * at);
                        at -= SLIDES[step];
                    }
                    step += 1;
                }
                length += 1;
            } else if length > 0 && digits[length - 1] != 0 {
                digits[length - 1] += 1;
            } else {
                digits[length] = b'1';
                length += 1;
            }
            file += 1;
        }
        Layout { digits: u64::from_le_bytes(digits), sliding, length }
    }
}

/// The layout of a rank, by its set of occupied files.
static LAYOUTS: [Layout; 256] = {
    let mut table = [Layout::new(0); 256];
    let mut occupied = 0;
    while occupied < 256 {
        table[occupied] = Layout::new(occupied);
        occupied += 1;
    }
    table
};

/// For each role and set of files, White's letter in the byte of each file.
static LETTERS: [[u64; 256]; 6] = {
    let mut tables = [[0; 256]; 6];
    let mut role = 0;
    while role < 6 {
        tables[role] = in_each_file(Role::ALL[role].of(Color::White).letter() as u8);
        role += 1;
    }
    tables
};

/// For each set of files, what turns the letters there into Black's.
static LOWER_CASE: [u64; 256] = in_each_file(b'a' - b'A');

const fn in_each_file(byte: u8) -> [u64; 256] {
    let mut table = [0; 256];
    let mut files = 1;
    while files < 256 {
        table[files] = table[files >> 1] << 8 | ((files & 1) as u64 * byte as u64);
        files += 1;
    }
    table
}

/// A board cut into ranks: each of its sets of squares as eight sets of files.
pub(super) struct Ranks {
    by_role: [[u8; 8]; 6],
    black: [u8; 8],
    occupied: [u8; 8],
}

impl Ranks {
    #[inline(always)]
    pub(super) fn of(board: &Board) -> Ranks {
        let mut by_role = [[0; 8]; 6];
        for role in Role::ALL {
            by_role[role as usize] = board.role(role).to_le_bytes();
        }
        Ranks { by_role, black: board.color(Color::Black).to_le_bytes(), occupied: board.occupied().to_le_bytes() }
    }

    /// The text of `rank`, padded with zeros, and its length.
    #[inline(always)]
    pub(super) fn text(&self, rank: usize) -> ([u8; 8], usize) {
        let mut letters = LOWER_CASE[usize::from(self.black[rank])];
        for (table, files) in LETTERS.iter().zip(&self.by_role) {
            letters |= table[usize::from(files[rank])];
        }
        let layout = &LAYOUTS[usize::from(self.occupied[rank])];
        for (bytes, slide) in layout.sliding.into_iter().zip(SLIDES) {
            let sliding = letters & bytes;
            letters = letters ^ sliding | sliding >> (8 * slide);
        }
        ((letters | layout.digits).to_le_bytes(), layout.length)
    }
}

/// A board with the text of each rank. It is the shortcut for the boards of a game, since a move changes two ranks at most.
pub(crate) struct BoardText {
    board: Board,
    ranks: [([u8; 8], usize); 8],
}

impl Default for BoardText {
    fn default() -> BoardText {
        BoardText { board: Board::EMPTY, ranks: [Ranks::of(&Board::EMPTY).text(0); 8] }
    }
}

impl BoardText {
    #[inline(always)]
    pub(super) fn change_to(&mut self, board: &Board) {
        let (ranks, mut changed) = (Ranks::of(board), self.board.differences(board));
        while let Some(rank) = bitboard::first(changed).map(Square::rank) {
            self.ranks[usize::from(rank)] = ranks.text(rank.into());
            changed &= !bitboard::rank(rank);
        }
        self.board = *board;
    }

    #[inline(always)]
    pub(super) fn rank(&self, rank: usize) -> ([u8; 8], usize) {
        self.ranks[rank]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Generator;

    #[test]
    fn a_board_is_written_after_another_as_it_is_alone() {
        let (mut generator, mut last) = (Generator::from_seed(1), BoardText::default());
        for round in 0..1_000 {
            let mut fen = generator.well_formed();
            for square in [round, round / 3, round / 7].map(|index: u32| Square::from_index(index as u8)) {
                let mut written = Vec::new();
                fen.write_after(&mut last, &mut written);
                assert_eq!(written, fen.to_string().as_bytes());
                fen.board.set(square, fen.board.piece_at(square.flipped()));
            }
        }
    }
}
