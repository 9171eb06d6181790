use crate::chess::bitboard::{FILE_A, FILE_H, first, last};
use crate::chess::{Bitboard, Board, Color, Role, Square, Variant, Wing};

/// The castling field, as spelled: `KQkq` and `HAha` are different values. It displays as the field,
/// and parses from one.
///
/// These are rights, not moves: a king in check keeps them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Castling {
    /// The letters in the order written, then zeros.
    letters: [u8; 4],
}

/// For each of `KQkq`, the squares of its king and rook in standard chess.
static STANDARD_HOLDERS: [Bitboard; 128] = {
    let mut table = [0; 128];
    (table[b'K' as usize], table[b'Q' as usize]) = (0x90, 0x11);
    (table[b'k' as usize], table[b'q' as usize]) = (0x90 << 56, 0x11 << 56);
    table
};

impl Castling {
    /// No rights: the field `-`.
    pub const NONE: Castling = Castling { letters: [0; 4] };

    /// Whether the field is `-`.
    pub fn is_empty(self) -> bool {
        self == Castling::NONE
    }

    /// The squares of the rooks that the letters stand for on `board`, in the order written.
    ///
    /// `K` and `Q` mean the outermost rook on that side of the king, or the corner where there is none.
    pub fn rooks(self, board: &Board) -> impl Iterator<Item = Square> {
        self.rights().map(|right| right.rook_or_corner(board))
    }

    /// Whether `color` has the right to castle on `wing`.
    ///
    /// `board` tells on which side of the king a file letter lies. Where that king is off its first rank, the letter
    /// counts for its own half of the board.
    ///
    /// ```
    /// use fenlint::{Color, Fen, Wing};
    ///
    /// let fen: Fen = "4k3/8/8/8/8/8/8/RKR5 w C - 0 9".parse()?;
    /// assert!(fen.castling().has(Color::White, Wing::King, fen.board()));
    /// assert!(!fen.castling().has(Color::White, Wing::Queen, fen.board()));
    /// # Ok::<(), fenlint::ParseFenError>(())
    /// ```
    pub fn has(self, color: Color, wing: Wing, board: &Board) -> bool {
        let last_of_queenside = Square::at(3, color.rank(0));
        let divide = first(board.men(color, Role::King) & color.rank_mask(0)).unwrap_or(last_of_queenside);
        self.rights_of(color).any(|right| match right.file() {
            Some(file) => Wing::of(divide, Square::at(file, color.rank(0))) == wing,
            None => right.wing() == wing,
        })
    }

    /// The field whose [`rooks`](Castling::rooks) are these squares of the back ranks, whatever stands there. It is in
    /// X-FEN, with each colour's rights from the h-file down.
    pub(crate) fn naming(board: &Board, squares: Bitboard) -> Castling {
        let (mut letters, mut count) = ([0; 4], 0);
        for color in Color::ALL {
            let mut left = squares & color.rank_mask(0);
            while let Some(square) = last(left).filter(|_| count < letters.len()) {
                left ^= square.bit();
                let mut classic = [b'k', b'q'].into_iter().map(|letter| color.case(letter));
                let letter = classic.find(|&letter| Right(letter).rook_or_corner(board) == square);
                letters[count] = letter.unwrap_or(color.case(square.file_letter()));
                count += 1;
            }
        }
        Castling { letters }
    }

    /// The field of these letters, of which the grammar allows at most four.
    pub(crate) fn from_letters(letters: impl IntoIterator<Item = u8>) -> Castling {
        let packed = (0..4).zip(letters).fold(0, |packed, (at, letter)| packed | u32::from(letter) << (8 * at));
        Castling { letters: packed.to_le_bytes() }
    }

    /// The field of these letters, which zeros follow.
    pub(crate) const fn from_padded_letters(letters: [u8; 4]) -> Castling {
        Castling { letters }
    }

    pub(crate) fn letters(self) -> impl Iterator<Item = u8> {
        self.letters.into_iter().take_while(|&letter| letter != 0)
    }

    /// The letters, and then zeros.
    pub(super) fn padded_letters(self) -> [u8; 4] {
        self.letters
    }

    pub(crate) fn rights(self) -> impl Iterator<Item = Right> {
        self.letters().map(Right)
    }

    pub(crate) fn rights_of(self, color: Color) -> impl Iterator<Item = Right> {
        self.rights().filter(move |right| right.color() == color)
    }

    /// Whether a file letter is used, which only Chess960 does.
    pub(crate) fn names_a_file(self) -> bool {
        // In all four bytes at once: is the letter's place in the alphabet at least 1, and not at least 9?
        let places = u32::from_le_bytes(self.letters) & 0x1f1f_1f1f;
        (places + 0x7f7f_7f7f) & !(places + 0x7777_7777) & 0x8080_8080 != 0
    }

    /// The kings and rooks that hold these rights, unless a right is stale or two conflict.
    #[inline(always)]
    pub(crate) fn holders(self, board: &Board, variant: Variant) -> Option<Bitboard> {
        if variant == Variant::Standard {
            // The same answer as below, without a branch for each letter. A file letter would have selected Chess960.
            let needed = self.letters.iter().fold(0, |all, &letter| all | STANDARD_HOLDERS[usize::from(letter) % 128]);
            let own = Color::ALL.into_iter().fold(0, |set, color| set | board.color(color) & color.rank_mask(0));
            let present = own & (board.role(Role::King) & FILE_A << 4 | board.role(Role::Rook) & (FILE_A | FILE_H));
            return (needed & !present == 0).then_some(needed);
        }
        self.holders_in_chess960(board)
    }

    fn holders_in_chess960(self, board: &Board) -> Option<Bitboard> {
        self.rights().try_fold(0, |all, right| {
            let (king, rook) = right.holders(board, Variant::Chess960).ok()?;
            (all & Wing::of(king, rook).beyond(king) == 0).then_some(all | king.bit() | rook.bit())
        })
    }

    /// The rights of `rooks`, each of which has its king on its rank, White's first and the kingside first.
    pub(crate) fn spell(board: &Board, rooks: Bitboard, notation: Notation) -> Castling {
        let wings = Color::ALL.into_iter().flat_map(|color| Wing::ALL.map(|wing| (color, wing)));
        Castling::from_letters(wings.filter_map(|(color, wing)| {
            let king = first(board.men(color, Role::King) & color.rank_mask(0))?;
            let rook = first(rooks & wing.beyond(king))?;
            let classic = notation == Notation::Xfen && outermost(board, color, king, wing) == Some(rook);
            Some(color.case(if classic { b"kq"[wing as usize] } else { rook.file_letter() }))
        }))
    }
}

/// A way to spell castling rights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    /// `KQkq` for an outermost rook, a file letter for an inner one.
    Xfen,
    /// Always file letters.
    Shredder,
}

/// One letter of the castling field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Right(pub(crate) u8);

/// Why a right cannot hold. The square is where the man should be, if one square is meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RightFault {
    NoKing(Option<Square>),
    NoRook(Option<Square>),
}

impl Right {
    pub(crate) fn color(self) -> Color {
        Color::of_letter(self.0)
    }

    pub(crate) fn file(self) -> Option<u8> {
        Some((self.0 | 0x20).wrapping_sub(b'a')).filter(|&file| file < 8)
    }

    /// `kingside`, `queenside` or the letter of its file.
    pub(crate) fn name(self) -> &'static str {
        match self.file().map(usize::from) {
            Some(file) => &"abcdefgh"[file..=file],
            None => ["kingside", "queenside"][self.wing() as usize],
        }
    }

    /// The side that `K` or `Q` names.
    pub(crate) fn wing(self) -> Wing {
        if self.0 | 0x20 == b'k' { Wing::King } else { Wing::Queen }
    }

    /// The king and the rook that hold this right.
    pub(crate) fn holders(self, board: &Board, variant: Variant) -> Result<(Square, Square), RightFault> {
        let color = self.color();
        let kings = board.men(color, Role::King);
        let (king, rook) = if variant == Variant::Standard {
            let home = Square::at(4, color.rank(0));
            (first(kings & home.bit()).ok_or(RightFault::NoKing(Some(home)))?, self.wing().corner(color))
        } else {
            // A Chess960 king starts between its rooks, so never in a corner.
            let king = first(kings & color.rank_mask(0) & !(FILE_A | FILE_H)).ok_or(RightFault::NoKing(None))?;
            (king, self.rook(board, Some(king)).ok_or(RightFault::NoRook(None))?)
        };
        if board.men(color, Role::Rook) & rook.bit() == 0 {
            return Err(RightFault::NoRook(Some(rook)));
        }
        Ok((king, rook))
    }

    fn rook(self, board: &Board, king: Option<Square>) -> Option<Square> {
        match self.file() {
            Some(file) => Some(Square::at(file, self.color().rank(0))),
            None => outermost(board, self.color(), king?, self.wing()),
        }
    }

    fn rook_or_corner(self, board: &Board) -> Square {
        let king = first(board.men(self.color(), Role::King) & self.color().rank_mask(0));
        self.rook(board, king).unwrap_or(self.wing().corner(self.color()))
    }
}

fn outermost(board: &Board, color: Color, king: Square, wing: Wing) -> Option<Square> {
    let rooks: Bitboard = board.men(color, Role::Rook) & wing.beyond(king);
    if wing == Wing::King { last(rooks) } else { first(rooks) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_gives_the_holders_that_each_right_has_by_itself() {
        let start: Board = "r3k2r/8/8/8/8/8/8/R3K2R".parse().unwrap();
        let (mut rng, mut held) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..5_000 {
            let mut board = start;
            let square = Square::at(rng.choice([0, 4, 7]).unwrap(), rng.choice([0, 7]).unwrap());
            board.set(square, crate::Piece::from_letter(char::from(rng.choice(*b"KRQkrq.").unwrap())));
            let castling = Castling::from_letters(b"KQkq".iter().copied().filter(|_| rng.bool()));
            let one_by_one = castling.rights().try_fold(0, |all, right| {
                right.holders(&board, Variant::Standard).ok().map(|(king, rook)| all | king.bit() | rook.bit())
            });
            assert_eq!(castling.holders(&board, Variant::Standard), one_by_one, "{board} {castling}");
            held += u32::from(one_by_one.is_some());
        }
        assert!((1_000..4_000).contains(&held), "{held}");
    }
}
