//! A change for each `position` rule.

use super::Draft;
use crate::chess::bitboard::{BACK_RANKS, FILE_A, FILE_H, first};
use crate::chess::{Bitboard, Color, DoublePush, Role, Square, Variant, Wing, attacks};
use crate::fen::Castling;

pub(super) fn remove_a_king(draft: &mut Draft<'_>) -> Option<()> {
    let king = draft.dice.square(draft.fen.board.role(Role::King))?;
    draft.remove(king.bit());
    Some(())
}

pub(super) fn add_a_king(draft: &mut Draft<'_>) -> Option<()> {
    let square = draft.vacant_square(Bitboard::MAX)?;
    draft.fen.board.put(square, Role::King.of(draft.dice.pick(&Color::ALL)));
    Some(())
}

pub(super) fn put_a_pawn_on_a_back_rank(draft: &mut Draft<'_>) -> Option<()> {
    draft.relocate(draft.fen.board.role(Role::Pawn), BACK_RANKS)?;
    Some(())
}

/// Gives a side a ninth pawn, or eight pawns and a piece that only a promotion could give.
pub(super) fn add_too_many_men(draft: &mut Draft<'_>) -> Option<()> {
    let color = draft.dice.pick(&Color::ALL);
    let one_too_many = draft.dice.pick(&[(Role::Pawn, 9), (Role::Queen, 2), (Role::Rook, 3), (Role::Knight, 3)]);
    for (role, wanted) in [(Role::Pawn, 8), one_too_many] {
        while draft.fen.board.men(color, role).count_ones() < wanted {
            let square = draft.vacant_square(!BACK_RANKS)?;
            draft.fen.board.put(square, role.of(color));
        }
    }
    Some(())
}

pub(super) fn give_a_moved_king_a_right(draft: &mut Draft<'_>) -> Option<()> {
    let color = draft.dice.pick(&Color::ALL);
    let homes = match draft.variant {
        Variant::Standard => Square::at(4, color.rank(0)).bit(),
        Variant::Chess960 => color.rank_mask(0) & !FILE_A & !FILE_H,
    };
    if draft.fen.board.men(color, Role::King) & homes != 0 {
        return None;
    }
    let letters = draft.dice.pick(&[&b"kq"[..], b"k", b"q"]);
    set_rights(draft, color, letters);
    Some(())
}

/// Leaves the right, and no rook on its wing.
pub(super) fn remove_a_castling_rook(draft: &mut Draft<'_>) -> Option<()> {
    let (color, _, wing) = pick_a_right(draft)?;
    draft.fen.board.clear(draft.fen.board.men(color, Role::Rook) & wing);
    Some(())
}

/// Brings a second rook to a castling rook's wing, and names both by their files. That selects Chess960 in any case.
pub(super) fn give_one_wing_two_rights(draft: &mut Draft<'_>) -> Option<()> {
    let (color, rook, wing) = pick_a_right(draft)?;
    let second_rook = draft.relocate(draft.fen.board.men(color, Role::Rook) & !rook.bit(), wing)?;
    set_rights(draft, color, &[rook.file_letter(), second_rook.file_letter()]);
    Some(())
}

pub(super) fn attack_the_waiting_king(draft: &mut Draft<'_>) -> Option<()> {
    let (board, side) = (draft.fen.board, draft.fen.side);
    let king = first(board.men(!side, Role::King))?;
    let role = draft.dice.pick(&Role::ALL);
    let checking_squares = attacks::of(role.of(!side), king, board.occupied());
    draft.relocate(board.men(side, role), checking_squares)?;
    Some(())
}

pub(super) fn name_a_square_without_a_push(draft: &mut Draft<'_>) -> Option<()> {
    let square = draft.dice.square(Color::White.rank_mask(2) | Color::Black.rank_mask(2))?;
    draft.fen.en_passant = Some(square);
    draft.fen.halfmove = 0;
    DoublePush::over(&draft.fen.board, draft.fen.side, square).is_err().then_some(())
}

/// The colour and the rook of one castling right, and the squares on that side of its king.
fn pick_a_right(draft: &mut Draft<'_>) -> Option<(Color, Square, Bitboard)> {
    let rook = draft.dice.square(draft.fen.castling_rooks())?;
    let color = draft.fen.board.piece_at(rook)?.color;
    let king = first(draft.fen.board.men(color, Role::King))?;
    Some((color, rook, Wing::of(king, rook).beyond(king)))
}

/// Writes `letters` in place of the rights of `color`.
fn set_rights(draft: &mut Draft<'_>, color: Color, letters: &[u8]) {
    let kept = draft.fen.castling.letters().filter(|&letter| Color::of_letter(letter) != color);
    let mut all: Vec<u8> = kept.chain(letters.iter().map(|&letter| color.case(letter))).collect();
    // White's letters come first.
    all.sort_by_key(u8::is_ascii_lowercase);
    draft.fen.castling = Castling::from_letters(all);
}
