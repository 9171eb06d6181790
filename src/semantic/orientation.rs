//! Whether a board looks upside down, and the boards that may have been meant. This is likely, and never a proof.

use crate::chess::bitboard::{FILE_A, first, squares};
use crate::chess::{Board, Color, Role, Square};

/// What a file counts for, in half-ranks, if a white pawn stands above a black one on it.
const CROSSED_FILE: i32 = 20;
/// The score above which a board looks upside down. Three in four final positions of real games pass it when turned.
const THRESHOLD: i32 = 28;

/// Whether each army stands on the other's side.
#[inline]
pub(crate) fn looks_upside_down(board: &Board) -> bool {
    let king_rank = |color: Color| first(board.men(color, Role::King)).map(|king| king.rank());
    // This settles most upright boards at once, and holds for hardly any that the sum would catch.
    if let (Some(white), Some(black)) = (king_rank(Color::White), king_rank(Color::Black))
        && white < black
    {
        return false;
    }
    // Kings and pieces go anywhere. Short of each king on the other's first rank, only pawns give a board a way up.
    let kings_changed_ends = Color::ALL.into_iter().all(|color| king_rank(color) == Some((!color).rank(0)));
    let has_pawns = board.role(Role::Pawn) != 0;
    score(board).is_some_and(|score| kings_changed_ends || has_pawns && score > THRESHOLD)
}

/// `None` if one army is at home, or if two pawns face each other as they do in a game.
fn score(board: &Board) -> Option<i32> {
    let [white, black] = Color::ALL.map(|color| advance(board, color));
    let mut crossed_files = 0;
    for file in 0..8 {
        let [white, black] = Color::ALL.map(|color| first(board.men(color, Role::Pawn) & FILE_A << file));
        match white.zip(black) {
            Some((white, black)) if white.rank() < black.rank() => return None,
            Some(_) => crossed_files += 1,
            None => {}
        }
    }
    (white > 0 && black > 0).then_some(white + black + CROSSED_FILE * crossed_files)
}

/// How far the king and the pawns of `color` are past the middle in all, in half-ranks. The pieces say little.
fn advance(board: &Board, color: Color) -> i32 {
    let men = board.men(color, Role::King) | board.men(color, Role::Pawn);
    squares(men).map(|square| 2 * i32::from(color.rank(square.rank())) - 7).sum()
}

/// The board that was meant, if it was written as Black sees it.
pub(crate) fn turned_round(board: &Board) -> Board {
    Board::from_planes(board.planes().map(u64::reverse_bits))
}

/// Where `square` is on the board that is [`turned_round`].
pub(crate) fn opposite(square: Square) -> Square {
    Square::at(7 - square.file(), 7 - square.rank())
}

/// The board that was meant, if it was written from rank 1.
pub(crate) fn read_from_rank_1(board: &Board) -> Board {
    Board::from_planes(board.planes().map(u64::swap_bytes))
}

/// The board that was meant, if upper case was taken for Black.
pub(crate) fn colors_swapped(board: &Board) -> Board {
    let [one, two, four, _] = board.planes();
    Board::from_planes([one, two, four, board.color(Color::White)])
}
