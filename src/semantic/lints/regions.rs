//! `stranded-piece`. Standard chess only, since it needs each piece's starting square.
//!
//! A wall is a man that has never moved, so nothing has ever stood on its square or passed over it. Castling crosses
//! no wall: the king and the rook cover only squares that they could have stepped over.

use super::Finding;
use crate::chess::bitboard::{BACK_RANKS, FILE_A, any_step, diagonal_step, first, flood, straight_step, vertical_step};
use crate::chess::{Bitboard, Board, Color, Role, attacks};
use crate::rules::history::StrandedPiece;
use crate::rules::{Fault, Squares};
use crate::semantic::census::Army;

type Step = fn(Bitboard) -> Bitboard;

/// The starting squares of `role`, on both back ranks.
const fn homes(role: Role) -> Bitboard {
    let files: u8 = [0, 0x42, 0x24, 0x81, 0x08, 0x10][role as usize];
    (FILE_A * files as u64) & BACK_RANKS
}

/// Reports each stranded piece, and raises each army's count of promoted pieces to what the walls prove.
#[inline]
pub(super) fn check(board: &Board, holders: Bitboard, armies: &mut [Army; 2], report: &mut impl FnMut(Finding)) {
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
#[inline]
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

impl Walled<'_> {
    #[cold]
    fn examine(&self, guarded: Bitboard, army: &mut Army, report: &mut impl FnMut(Finding)) {
        let Walled { board, color, walls } = *self;
        let king = board.men(color, Role::King);
        let region = flood(king, !walls & !guarded, any_step);
        if region & self.homes(Role::King) == 0 {
            self.walled_off(Role::King, king, any_step(region) & walls).into_iter().for_each(&mut *report);
        }

        let promotion_squares = color.rank_mask(7) & !walls & any_step(color.rank_mask(6) & !walls);
        let mut promoted = board.men(color, Role::Knight).count_ones().saturating_sub(2);
        let (mut cut_off, mut causes, mut possible) = (0, 0, true);
        let movers: [(Role, Step); 3] =
            [(Role::Bishop, diagonal_step), (Role::Rook, straight_step), (Role::Queen, any_step)];
        for (role, step) in movers {
            let mut left = board.men(color, role) & !walls;
            while let Some(piece) = first(left) {
                let region = flood(piece.bit(), !walls, step);
                let (inside, starts) = (left & region, self.homes(role) & region);
                left &= !region;
                let extra = inside.count_ones().saturating_sub(starts.count_ones());
                if extra == 0 {
                    continue;
                }
                let border = step(region) & walls;
                if region & promotion_squares == 0 {
                    possible = false;
                    self.walled_off(role, inside, border).into_iter().for_each(&mut *report);
                }
                promoted += extra;
                // The starting squares that this piece would reach on a bare board, but for the walls.
                let lost_starts = self.homes(role) & flood(piece.bit(), !0, step) & !region;
                if lost_starts != 0 {
                    cut_off |= inside;
                    causes |=
                        if starts == 0 && region.count_ones() < 16 { border } else { any_step(lost_starts) & walls };
                }
            }
        }
        army.promoted = army.promoted.max(promoted);
        if possible && army.is_too_large() {
            let fault = Fault::from(StrandedPiece::NoSparePawn {
                color,
                pieces: Squares(cut_off),
                pawns: army.pawns,
                promoted,
            });
            report(Finding { fault, men: cut_off, causes });
        }
    }

    fn homes(&self, role: Role) -> Bitboard {
        homes(role) & self.color.rank_mask(0)
    }

    fn walled_off(&self, role: Role, men: Bitboard, causes: Bitboard) -> Option<Finding> {
        let square = first(men & !self.homes(role))?;
        Some(Finding {
            fault: Fault::from(StrandedPiece::WalledOff { color: self.color, role, square }),
            men: square.bit(),
            causes,
        })
    }
}
