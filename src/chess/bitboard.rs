//! Sets of squares, a bit each: a1 is the lowest, then b1, and h8 the highest.

use super::Square;

pub(crate) type Bitboard = u64;

pub(crate) const FILE_A: Bitboard = 0x0101_0101_0101_0101;
pub(crate) const FILE_H: Bitboard = FILE_A << 7;
pub(crate) const BACK_RANKS: Bitboard = rank(0) | rank(7);
pub(crate) const LIGHT: Bitboard = 0x55aa_55aa_55aa_55aa;

pub(crate) const fn rank(index: u8) -> Bitboard {
    0xff << (8 * index)
}

pub(crate) const fn first(set: Bitboard) -> Option<Square> {
    if set == 0 { None } else { Some(Square::from_index(set.trailing_zeros() as u8)) }
}

pub(crate) const fn last(set: Bitboard) -> Option<Square> {
    if set == 0 { None } else { Some(Square::from_index(set.ilog2() as u8)) }
}

pub(crate) const fn several(set: Bitboard) -> bool {
    set & set.wrapping_sub(1) != 0
}

pub(crate) fn squares(mut set: Bitboard) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let square = first(set)?;
        set &= set - 1;
        Some(square)
    })
}

/// The squares one file to the left or right.
pub(crate) const fn beside(set: Bitboard) -> Bitboard {
    (set & !FILE_H) << 1 | (set & !FILE_A) >> 1
}

/// The squares one rank up or down.
pub(crate) const fn vertical_step(set: Bitboard) -> Bitboard {
    set << 8 | set >> 8
}

pub(crate) const fn straight_step(set: Bitboard) -> Bitboard {
    beside(set) | vertical_step(set)
}

pub(crate) const fn diagonal_step(set: Bitboard) -> Bitboard {
    vertical_step(beside(set))
}

pub(crate) const fn any_step(set: Bitboard) -> Bitboard {
    straight_step(set) | diagonal_step(set)
}

pub(crate) const fn knight_step(set: Bitboard) -> Bitboard {
    let one = beside(set);
    let two = (set & !(FILE_H | FILE_H >> 1)) << 2 | (set & !(FILE_A | FILE_A << 1)) >> 2;
    one << 16 | one >> 16 | vertical_step(two)
}

/// Every square that has a square of `set` below it on its file.
pub(crate) const fn above(set: Bitboard) -> Bitboard {
    let set = set << 8;
    let set = set | set << 8;
    let set = set | set << 16;
    set | set << 32
}

/// The files that `set` touches, a bit each.
pub(crate) const fn files(set: Bitboard) -> u8 {
    let set = set | set >> 32;
    let set = set | set >> 16;
    (set | set >> 8) as u8
}

/// `start`, and all that repeated steps reach from it without leaving `open`.
pub(crate) fn flood(start: Bitboard, open: Bitboard, step: impl Fn(Bitboard) -> Bitboard) -> Bitboard {
    let mut region = start;
    loop {
        let grown = region | step(region) & open;
        if grown == region {
            return region;
        }
        region = grown;
    }
}

pub(crate) fn set_of(squares: impl IntoIterator<Item = Square>) -> Bitboard {
    squares.into_iter().fold(0, |set, square| set | square.bit())
}
