//! Where the pieces start, and the order of those that are shut in on their back rank. Standard chess only.
//!
//! A corridor is a stretch of the back rank that the walls leave no way out of, not even diagonally. So nothing has come
//! in either, and the king, queen and rooks in it started there. They move along one line, where only castling lets one
//! pass another.

use crate::chess::bitboard::{BACK_RANKS, FILE_A, any_step, first, flood, squares};
use crate::chess::{Bitboard, Board, Color, Role};

/// The starting squares of `role`, on both back ranks.
pub(super) const fn homes(role: Role) -> Bitboard {
    // A bit for each file, with the a-file on the right.
    let files: u8 = match role {
        Role::Pawn => 0,
        Role::Knight => 0b0100_0010,
        Role::Bishop => 0b0010_0100,
        Role::Rook => 0b1000_0001,
        Role::Queen => 0b0000_1000,
        Role::King => 0b0001_0000,
    };
    (FILE_A * files as u64) & BACK_RANKS
}

/// Pieces that stand in an order that they cannot have got into.
#[derive(Clone, Copy)]
pub(crate) struct Disorder {
    pub(crate) color: Color,
    pub(crate) pieces: Bitboard,
    /// The men that shut them in.
    pub(crate) walls: Bitboard,
    corridor: Bitboard,
}

/// A piece, by its role and the file that it starts on.
type Starter = (Role, u8);

const QUEENS_ROOK: Starter = (Role::Rook, 0);
const QUEEN: Starter = (Role::Queen, 3);
const KING: Starter = (Role::King, 4);
const KINGS_ROOK: Starter = (Role::Rook, 7);

const AT_THE_START: &[Starter] = &[QUEENS_ROOK, QUEEN, KING, KINGS_ROOK];
const AFTER_CASTLING_SHORT: &[Starter] = &[QUEENS_ROOK, QUEEN, KINGS_ROOK, KING];
/// A queen that is shut in cannot get from between the king and the rook, so she was captured first.
const AFTER_CASTLING_LONG: &[Starter] = &[KING, QUEENS_ROOK, KINGS_ROOK];

/// The first corridor of `color` whose pieces are out of order. `walls` are the men that have never moved.
pub(super) fn analyse(board: &Board, color: Color, walls: Bitboard) -> Option<Disorder> {
    let back_rank = color.rank_mask(0);
    let mut left = board.color(color) & (board.role(Role::King) | board.role(Role::Queen) | board.role(Role::Rook));
    left &= back_rank & !walls;
    while let Some(piece) = first(left) {
        let corridor = flood(piece.bit(), back_rank & !walls, any_step);
        let border = any_step(corridor) & !corridor;
        let found = Disorder { color, pieces: left & corridor, walls: border, corridor };
        let is_shut = border & !walls == 0;
        let orders = [AT_THE_START, AFTER_CASTLING_SHORT, AFTER_CASTLING_LONG];
        if is_shut && !orders.into_iter().any(|order| found.follows(board, order)) {
            return Some(found);
        }
        left &= !corridor;
    }
    None
}

impl Disorder {
    /// The pieces as they stand, from the a-file on.
    pub(crate) fn roles(self, board: &Board) -> impl Iterator<Item = Role> {
        squares(self.pieces).filter_map(|square| Some(board.piece_at(square)?.role))
    }

    /// The pieces that started in the corridor, from the a-file on.
    pub(crate) fn starting_roles(self) -> impl Iterator<Item = Role> {
        self.starters(AT_THE_START)
    }

    fn starters(self, order: &'static [Starter]) -> impl Iterator<Item = Role> {
        let started_here =
            move |&&(role, file): &&Starter| squares(homes(role) & self.corridor).any(|home| home.file() == file);
        order.iter().filter(started_here).map(|&(role, _)| role)
    }

    /// Whether the pieces stand as in `order`, of which some may have been captured.
    fn follows(self, board: &Board, order: &'static [Starter]) -> bool {
        let mut remaining = self.starters(order);
        for role in self.roles(board) {
            if !remaining.any(|starter| starter == role) {
                return false;
            }
        }
        true
    }
}
