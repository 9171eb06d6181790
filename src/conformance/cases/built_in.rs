//! The cases of every run: the rows of the table with their mirrors, and two families that are too regular to list.

use super::mirror::{with_colors_swapped, with_files_reversed};
use super::table::{CASTLING, CHESS960, COUNTERS, EN_PASSANT, MATERIAL, PROMOTIONS, Row, START};
use crate::chess::{Board, Color, Role, Square, Variant};
use crate::conformance::case::Case;
use crate::fen::{Castling, Fen};
use crate::game::Playable;
use crate::generate::uci_text;

pub(super) fn cases(variant: Variant) -> Vec<Case> {
    let from_rows =
        |rows: &[Row]| -> Vec<Case> { lines(rows).filter_map(|(fen, line)| read(fen, line, variant)).collect() };
    let mut cases = from_rows(&[CASTLING, EN_PASSANT, PROMOTIONS, COUNTERS, MATERIAL].concat());
    cases.extend(from_rows(EN_PASSANT).iter().filter_map(with_files_reversed));
    cases.extend(every_set_of_rights(variant));
    if variant == Variant::Chess960 {
        cases.extend(from_rows(CHESS960));
        cases.extend(every_chess960_castling());
    }
    let for_black: Vec<Case> = cases.iter().filter_map(with_colors_swapped).collect();
    [from_rows(&[START]), cases, for_black].concat()
}

/// Each line of moves, with its position.
fn lines(rows: &[Row]) -> impl Iterator<Item = Row> {
    rows.iter().flat_map(|&(fen, lines)| lines.split(',').map(move |line| (fen, line)))
}

fn read(fen: &str, line: &str, variant: Variant) -> Option<Case> {
    play(&fen.parse().ok()?, line, variant)
}

/// The case of the moves in `line`, where the king takes its rook to castle.
fn play(start: &Fen, line: &str, variant: Variant) -> Option<Case> {
    let mut position = Playable::new(start, variant);
    let mut moves = Vec::new();
    for written in line.split_whitespace() {
        let meant = position.legal_moves().find(|&legal| uci_text(legal, Variant::Chess960) == written)?;
        position.play(meant);
        moves.push(meant);
    }
    Case::new(start, &moves, variant)
}

/// A pawn's move, which must leave the rights as they are.
fn every_set_of_rights(variant: Variant) -> impl Iterator<Item = Case> {
    let sets = "- K Q k q KQ Kk Kq Qk Qq kq KQk KQq Kkq Qkq KQkq".split(' ');
    sets.filter_map(move |rights| read(&format!("r3k2r/8/8/3n4/8/8/4P3/R3K2R w {rights} - 3 20"), "e2e3", variant))
}

/// Castling with the king and the rook on each pair of files. A Chess960 king never starts in a corner.
fn every_chess960_castling() -> impl Iterator<Item = Case> {
    let on_first_rank = |file| Square::at(file, 0);
    let pairs = (1..7).flat_map(|king| (0..8).filter(move |&rook| rook != king).map(move |rook| [king, rook]));
    pairs.map(move |files| files.map(on_first_rank)).filter_map(|[king, rook]| {
        let other_king = Square::at(king.file(), 7);
        let board = Board::from_iter([
            (king, Role::King.of(Color::White)),
            (rook, Role::Rook.of(Color::White)),
            (other_king, Role::King.of(Color::Black)),
        ]);
        let start = Fen::new(board, Color::White).with_castling(Castling::from_rooks(&board, [rook]).ok()?);
        play(&start.with_counters(3, 20), &format!("{king}{rook}"), Variant::Chess960)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A row that is no case would be left out in silence.
    #[test]
    fn every_row_and_each_of_its_mirrors_is_a_case() {
        let standard = [CASTLING, EN_PASSANT, PROMOTIONS, COUNTERS, MATERIAL].concat();
        let chess960 = [&standard, CHESS960].concat();
        let mut lost = Vec::new();
        for (rows, variant) in [(standard, Variant::Standard), (chess960, Variant::Chess960)] {
            for (fen, line) in lines(&rows) {
                let case = read(fen, line, variant).filter(|case| with_colors_swapped(case).is_some());
                if case.is_none_or(|case| case.start.key() != fen.parse::<Fen>().unwrap().key()) {
                    lost.push((fen, line, variant));
                }
            }
        }
        assert_eq!(lost, []);
        assert!(lines(&[START]).all(|(fen, line)| read(fen, line, Variant::Standard).is_some()));
        for (fen, line) in lines(EN_PASSANT) {
            let reversed = read(fen, line, Variant::Standard).as_ref().and_then(with_files_reversed);
            assert!(reversed.as_ref().and_then(with_colors_swapped).is_some(), "{fen} {line}");
        }
    }

    #[test]
    fn the_families_are_whole() {
        assert_eq!(every_set_of_rights(Variant::Standard).count(), 16);
        assert_eq!(every_chess960_castling().count(), 6 * 7);
    }
}
