//! Pieces that walls cut off from their start. Standard chess only, since it needs each piece's starting square.
//!
//! A wall is a man that has never moved, so nothing has ever stood on its square or passed over it. Castling crosses
//! no wall: the king and the rook cover only squares that they could have stepped over.

use super::back_rank::{self, Disorder, homes};
use super::census::Army;
use crate::chess::bitboard::{BACK_RANKS, any_step, diagonal_step, first, flood, straight_step, vertical_step};
use crate::chess::{Bitboard, Board, Color, Role, Square, attacks};

/// Why some pieces cannot stand where they do. `walls` are the men that prove it.
#[derive(Clone, Copy)]
pub(crate) enum Stranded {
    /// The piece can have come neither from its start nor from a promotion.
    WalledOff {
        color: Color,
        role: Role,
        square: Square,
        walls: Bitboard,
    },
    /// The pieces must have been pawns, which makes this army too large.
    NoSparePawn {
        color: Color,
        pieces: Bitboard,
        army: Army,
        walls: Bitboard,
    },
    OutOfOrder(Disorder),
}

type Step = fn(Bitboard) -> Bitboard;

/// Reports each stranded piece, and raises each army's count of promoted pieces to what the walls prove.
#[inline(always)]
pub(crate) fn analyse(board: &Board, holders: Bitboard, armies: &mut [Army; 2], report: &mut impl FnMut(Stranded)) {
    let unmoved = |color: Color| board.men(color, Role::Pawn) & color.rank_mask(1);
    let pawns = unmoved(Color::White) | unmoved(Color::Black);
    let pockets = BACK_RANKS & !diagonal_step(!pawns & !BACK_RANKS);
    let own_ranks = Color::ALL.into_iter().fold(0, |set, color| set | board.color(color) & color.rank_mask(0));
    let walls = pawns | holders | pockets & board.role(Role::Bishop) & homes(Role::Bishop) & own_ranks;

    // The back-rank squares that a rook cannot reach from the middle. Queens and kings reach at least what rooks do.
    let open = BACK_RANKS & !walls;
    let closed = BACK_RANKS & !along_back_ranks(open & !vertical_step(pawns), open);
    for color in Color::ALL {
        let astray = |role: Role| board.men(color, role) ^ homes(role) & color.rank_mask(0);
        let far_ranks = color.rank_mask(5) | color.rank_mask(6) | color.rank_mask(7);
        let behind_pawns = (board.men(color, Role::King) & far_ranks != 0) & (unmoved(!color) != 0);
        let shut =
            astray(Role::Bishop) & pockets | (astray(Role::Rook) | astray(Role::Queen) | astray(Role::King)) & closed;
        if shut != 0 || behind_pawns {
            let guarded = attacks::pawns(!color, unmoved(!color));
            Walled { board, color, walls }.examine(guarded, &mut armies[color as usize], report);
        }
    }
}

/// `start`, and the squares of `open` that it reaches sideways, in a fixed number of steps. Both lie on the back ranks.
#[inline(always)]
fn along_back_ranks(start: Bitboard, open: Bitboard) -> Bitboard {
    let (mut east, mut west) = ((start, open), (start, open));
    for step in [1, 2, 4] {
        east = (east.0 | east.1 & east.0 << step, east.1 & east.1 << step);
        west = (west.0 | west.1 & west.0 >> step, west.1 & west.1 >> step);
    }
    east.0 | west.0
}

struct Walled<'a> {
    board: &'a Board,
    color: Color,
    walls: Bitboard,
}

/// What the regions of one side's bishops, rooks and queens prove.
#[derive(Default)]
struct Promoted {
    count: u32,
    /// Those of them that the walls cut off from a start, and those walls.
    cut_off: Bitboard,
    walls: Bitboard,
    /// Whether one of them has no square to have promoted on either.
    is_impossible: bool,
}

impl Walled<'_> {
    /// `guarded` is what the enemy's unmoved pawns attack.
    #[cold]
    fn examine(&self, guarded: Bitboard, army: &mut Army, report: &mut impl FnMut(Stranded)) {
        let Walled { board, color, walls } = *self;
        let king = board.men(color, Role::King);
        let region = flood(king, !walls & !guarded, any_step);
        let is_king_cut_off = region & self.homes(Role::King) == 0;
        if is_king_cut_off {
            self.report_walled_off(Role::King, king, any_step(region) & walls, report);
        }

        let extra_knights = board.men(color, Role::Knight).count_ones().saturating_sub(2);
        let mut promoted = Promoted { count: extra_knights, ..Promoted::default() };
        self.count_promoted(Role::Bishop, diagonal_step, &mut promoted, report);
        self.count_promoted(Role::Rook, straight_step, &mut promoted, report);
        self.count_promoted(Role::Queen, any_step, &mut promoted, report);
        army.promoted = army.promoted.max(promoted.count);
        if promoted.is_impossible {
            return;
        }
        if army.is_too_large() {
            report(Stranded::NoSparePawn { color, pieces: promoted.cut_off, army: *army, walls: promoted.walls });
        } else if !is_king_cut_off && let Some(disorder) = back_rank::analyse(board, color, walls) {
            report(Stranded::OutOfOrder(disorder));
        }
    }

    /// Each region holds as many original pieces of `role` as it has starting squares. Any more were pawns.
    fn count_promoted(&self, role: Role, step: Step, promoted: &mut Promoted, report: &mut impl FnMut(Stranded)) {
        /// A region of fewer squares is best shown by its own border, and a larger one by the walls round the start.
        const SMALL_REGION: u32 = 16;
        let Walled { board, color, walls } = *self;
        let promotion_squares = color.rank_mask(7) & !walls & any_step(color.rank_mask(6) & !walls);
        let mut left = board.men(color, role) & !walls;
        while let Some(piece) = first(left) {
            let region = flood(piece.bit(), !walls, step);
            let (inside, starts) = (left & region, self.homes(role) & region);
            left &= !region;
            let extra = inside.count_ones().saturating_sub(starts.count_ones());
            if extra == 0 {
                continue;
            }
            promoted.count += extra;
            let border = step(region) & walls;
            if region & promotion_squares == 0 {
                promoted.is_impossible = true;
                self.report_walled_off(role, inside, border, report);
            }
            // The starting squares that this piece would reach on a bare board, but for the walls.
            let lost_starts = self.homes(role) & flood(piece.bit(), !0, step) & !region;
            if lost_starts != 0 {
                let is_shut_in = starts == 0 && region.count_ones() < SMALL_REGION;
                promoted.cut_off |= inside;
                promoted.walls |= if is_shut_in { border } else { any_step(lost_starts) & walls };
            }
        }
    }

    fn homes(&self, role: Role) -> Bitboard {
        homes(role) & self.color.rank_mask(0)
    }

    fn report_walled_off(&self, role: Role, men: Bitboard, walls: Bitboard, report: &mut impl FnMut(Stranded)) {
        if let Some(square) = first(men & !self.homes(role)) {
            report(Stranded::WalledOff { color: self.color, role, square, walls });
        }
    }
}
