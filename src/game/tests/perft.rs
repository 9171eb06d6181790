//! The number of games of each length, against published counts.

use super::fen;
use crate::chess::Variant;
use crate::game::{Playable, standard_start};

fn perft(position: &Playable, depth: u32) -> usize {
    if depth == 1 {
        return position.legal_moves().count();
    }
    let count_after = |legal| {
        let mut next = position.clone();
        next.play(legal);
        perft(&next, depth - 1)
    };
    position.legal_moves().map(count_after).sum()
}

/// The six positions of the Chess Programming Wiki's "Perft Results".
#[test]
fn standard_chess_has_the_published_counts() {
    assert_eq!(perft(&Playable::new(&standard_start(), Variant::Standard), 4), 197_281);
    for (start, depth, games) in [
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5, 674_624),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3, 62_379),
        ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 3, 89_890),
    ] {
        assert_eq!(perft(&Playable::new(&fen(start), Variant::Standard), depth), games, "{start}");
    }
}

/// Four of the Chess Programming Wiki's "Chess960 Perft Results", and the five castling traps of python-chess's suite.
#[test]
fn chess960_has_the_published_counts() {
    for (start, games) in [
        ("bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9", 326_672),
        ("2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe - 1 9", 667_366),
        ("b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE - 1 9", 273_318),
        ("qbbnnrkr/2pp2pp/p7/1p2pp2/8/P3PP2/1PPP1KPP/QBBNNR1R w hf - 0 9", 382_958),
        ("r1k1r2q/p1ppp1pp/8/8/8/8/P1PPP1PP/R1K1R2Q w KQkq - 0 1", 285_754),
        ("r1k2r1q/p1ppp1pp/8/8/8/8/P1PPP1PP/R1K2R1Q w KQkq - 0 1", 541_480),
        ("8/8/8/4B2b/6nN/8/5P2/2R1K2k w Q - 0 1", 118_388),
        ("2r5/8/8/8/8/8/6PP/k2KR3 w K - 0 1", 57_700),
        ("4r3/3k4/8/8/8/8/6PP/qR1K1R2 w KQ - 0 1", 405_636),
    ] {
        assert_eq!(perft(&Playable::new(&fen(start), Variant::Chess960), 4), games, "{start}");
    }
}
