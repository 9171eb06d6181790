//! Each pawn needs a starting file of its own, and a capture for each file that it has shifted.

use crate::chess::bitboard::{FILE_A, above, files, set_of, squares};
use crate::chess::{Bitboard, Board, Color, Files, Role, Square};

/// Why one side's pawns cannot have got where they are.
#[derive(Clone, Copy)]
pub(crate) enum Shortage {
    /// These pawns must all have started on these fewer files.
    Files { pawns: Bitboard, files: Files },
    /// They need this many captures, which is more than were made.
    Captures(u32),
}

/// `lost` is how many men the opponent lacks. There are at most 8 pawns, and none on a back rank.
#[inline(always)]
pub(crate) fn analyse(board: &Board, color: Color, lost: u32) -> Option<Shortage> {
    let pawns = oriented(board.men(color, Role::Pawn), color);
    if each_came_from_next_door(pawns, lost) { None } else { examine(pawns, color, lost) }
}

/// The pawns of `color` that account for its [`Shortage::Captures`].
pub(crate) fn capturers(board: &Board, color: Color, captures: u32) -> Bitboard {
    oriented(essential(oriented(board.men(color, Role::Pawn), color), captures), color)
}

/// Turns Black's pawns round and back again. Below, all pawns move up the board.
fn oriented(set: Bitboard, color: Color) -> Bitboard {
    if color == Color::White { set } else { set.swap_bytes() }
}

#[inline(never)]
fn examine(pawns: Bitboard, color: Color, lost: u32) -> Option<Shortage> {
    if greedy(pawns).is_some_and(|captures| captures <= lost) {
        return None;
    }
    match cheapest(pawns) {
        Some(captures) => (captures > lost).then_some(Shortage::Captures(captures)),
        None => {
            let (crowd, origins) = crowded(pawns)?;
            Some(Shortage::Files { pawns: oriented(crowd, color), files: Files(origins) })
        }
    }
}

/// The files that the pawn on `square` can have started on.
fn reach(square: Square) -> u8 {
    let advance = square.rank().saturating_sub(1);
    let fan = (1u32 << (2 * advance + 1)) - 1;
    // Centred on the pawn's file. What falls off either edge of the board is lost.
    (fan << square.file() >> advance) as u8
}

/// The cheap exit, without a branch: no file has three pawns, and each doubled one has a free neighbour and a capture.
#[inline(always)]
fn each_came_from_next_door(pawns: Bitboard, lost: u32) -> bool {
    let second = pawns & above(pawns);
    // No pawn is on the last rank, so that rank of `above` shows the files.
    let (doubled, free) = ((above(second) >> 56) as u8, !(above(pawns) >> 56) as u8);
    let from_left = doubled & free << 1;
    let from_right = doubled & (free & !(from_left >> 1)) >> 1;
    (second & above(second) == 0) & (from_left | from_right == doubled) & (doubled.count_ones() <= lost)
}

/// The cost of one assignment, which settles most other positions: the rearmost pawn of a file started there, and each
/// other one on the nearest free file.
#[inline]
fn greedy(pawns: Bitboard) -> Option<u32> {
    let (mut free, mut captures) = (!files(pawns), 0);
    for pawn in squares(pawns & above(pawns)) {
        let options = u32::from(free & reach(pawn));
        if options == 0 {
            return None;
        }
        // How far the nearest option is on each side.
        let right = (options >> pawn.file()).trailing_zeros();
        let left = (options << (31 - pawn.file())).leading_zeros();
        free ^= 1 << if left <= right { u32::from(pawn.file()) - left } else { u32::from(pawn.file()) + right };
        captures += left.min(right);
    }
    Some(captures)
}

/// The fewest captures of any assignment: a search over the sets of files in use, so at most 256 x 8 steps.
#[cold]
fn cheapest(pawns: Bitboard) -> Option<u32> {
    const NEVER: u8 = u8::MAX;
    let mut cost = [NEVER; 256];
    cost[0] = 0;
    // The sets met so far. Those from `layer` on give a file to each pawn placed so far.
    let (mut sets, mut layer, mut count) = ([0u8; 256], 0, 1);
    for pawn in squares(pawns) {
        let previous = std::mem::replace(&mut layer, count)..count;
        for at in previous {
            let used = sets[at];
            for origin in squares(Bitboard::from(reach(pawn) & !used)) {
                let next = used | 1 << origin.file();
                if cost[usize::from(next)] == NEVER {
                    sets[count] = next;
                    count += 1;
                }
                let total = cost[usize::from(used)] + origin.file().abs_diff(pawn.file());
                cost[usize::from(next)] = total.min(cost[usize::from(next)]);
            }
        }
    }
    sets[layer..count].iter().map(|&used| u32::from(cost[usize::from(used)])).min()
}

/// `pawns` without those that add nothing to the count of `captures`.
fn essential(pawns: Bitboard, captures: u32) -> Bitboard {
    let doubled = FILE_A * u64::from(files(pawns & above(pawns)));
    let spare = |kept: Bitboard, pawn: Square| cheapest(kept ^ pawn.bit()) == Some(captures);
    squares(pawns & !doubled).fold(pawns, |kept, pawn| if spare(kept, pawn) { kept ^ pawn.bit() } else { kept })
}

/// The narrowest run of files on which more pawns must have started than it has files. By Hall's theorem there is one
/// whenever no assignment exists.
fn crowded(pawns: Bitboard) -> Option<(Bitboard, u8)> {
    let runs = (1..=8u32).flat_map(|width| (0..=8 - width).map(move |start| (((1u32 << width) - 1) << start) as u8));
    runs.map(|run| (set_of(squares(pawns).filter(|&pawn| reach(pawn) & !run == 0)), run))
        .find(|(crowd, run): &(Bitboard, u8)| crowd.count_ones() > run.count_ones())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cheap_exit_is_taken_only_where_the_search_finds_an_assignment() {
        let (mut rng, mut next_door, mut greedily) = (fastrand::Rng::with_seed(1), 0, 0);
        for _ in 0..20_000 {
            let pawns = set_of((0..rng.u8(..=8)).map(|_| Square::from_index(rng.u8(8..56))));
            let (lost, fewest) = (rng.u32(..5), cheapest(pawns));
            if each_came_from_next_door(pawns, lost) {
                assert!(fewest.is_some_and(|captures| captures <= lost), "{pawns:#x} {lost}");
                next_door += 1;
            } else if let Some(cost) = greedy(pawns) {
                assert!(fewest.is_some_and(|captures| captures <= cost), "{pawns:#x}");
                greedily += 1;
            }
        }
        assert!(next_door > 1_000 && greedily > 1_000, "{next_door} {greedily}");
    }
}
