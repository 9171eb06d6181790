use super::Dice;
use crate::chess::{Board, Color, Role, Square};
use crate::fen::{Castling, Fen};

/// Any FEN that the grammar accepts. Most are impossible positions.
pub(crate) fn well_formed(dice: &mut Dice) -> Fen {
    let side = dice.pick(&Color::ALL);
    let castling = Castling::from_letters(Color::ALL.map(|color| rights(color, dice)).concat());
    let en_passant = dice.pick(&[None, Some(2), Some(5)]).map(|rank| Square::at(dice.below(8) as u8, rank));
    let [halfmove, fullmove] = [(); 2].map(|()| match dice.below(8) {
        0..6 => dice.below(120) as u32,
        6 => dice.any(),
        _ => u32::MAX,
    });
    let mut board = Board::EMPTY;
    let most = dice.pick(&[8, 32, 64]);
    for _ in 0..dice.below(most + 1) {
        if let Some(square) = dice.square(!board.occupied()) {
            board.put(square, dice.pick(&Role::ALL).of(dice.pick(&Color::ALL)));
        }
    }
    Fen { board, side, castling, en_passant, halfmove, fullmove }
}

fn rights(color: Color, dice: &mut Dice) -> Vec<u8> {
    let mut letters = dice.pick(&[&b"kq"[..], b"kq", b"kqabcdefgh"]).to_vec();
    let mut chosen: Vec<u8> = (0..dice.below(3)).map(|_| letters.remove(dice.below(letters.len()))).collect();
    if chosen == b"qk" {
        chosen.reverse();
    }
    chosen.into_iter().map(|letter| color.case(letter)).collect()
}
