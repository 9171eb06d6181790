//! Starts, impossible ones too, and what is said of a position.

use std::collections::HashSet;

use super::{after, fen, replay};
use crate::chess::Variant::{Chess960, Standard};
use crate::game::{
    History, MoveNotation, Playable, State, chess960_array, standard_start, start::STANDARD_ARRAY, start_from, state,
};
use crate::generate::{Dice, well_formed};

#[test]
fn the_chess960_arrays_have_their_numbers() {
    let white_pieces = |number| {
        let array = chess960_array(number);
        start_from(array, array).board.to_string().rsplit('/').next().unwrap().to_owned()
    };
    assert_eq!([0, 959].map(white_pieces), ["BBQNNRKR", "RKRNNQBB"]);
    assert_eq!(chess960_array(518), STANDARD_ARRAY);
    assert_eq!((0..960).map(white_pieces).collect::<HashSet<_>>().len(), 960);
}

#[test]
fn a_right_is_spelled_by_its_file_while_another_rook_stands_further_out() {
    let start = "4k3/8/8/8/8/8/7R/4K1R1 w G - 0 9";
    assert_eq!(after(start, Standard, "Rh3"), "4k3/8/8/8/8/7R/8/4K1R1 b K - 1 9");
    assert_eq!(after(start, Standard, "Rhh1"), "4k3/8/8/8/8/8/8/4K1RR b G - 1 9");
    assert_eq!(after(start, Standard, "Rhh1 Kd8 Rh2"), "3k4/8/8/8/8/8/7R/4K1R1 b K - 3 10");
}

#[test]
fn an_impossible_start_is_played_as_far_as_it_makes_sense() {
    for (start, movetext, expected) in [
        ("8/8/8/8/8/8/4P3/r7 w - - 0 9", "e4", "8/8/8/8/4P3/8/8/r7 b - e3 0 9"),
        ("k7/8/8/8/8/8/8/K3K2R w K - 0 9", "Kb1", "k7/8/8/8/8/8/8/1K2K2R b - - 1 9"),
        ("P3k3/8/8/8/8/8/8/P3K3 w - - 0 9", "a2", "P3k3/8/8/8/8/8/P7/4K3 b - - 0 9"),
        ("4k3/8/8/8/8/8/7R/R3K3 w KQkq - 0 9", "Rh1", "4k3/8/8/8/8/8/8/R3K2R b Q - 1 9"),
        ("4k3/8/8/8/8/8/8/4K1RR w HG - 0 9", "", "4k3/8/8/8/8/8/8/4K1RR w K - 0 9"),
        ("4k3/8/8/4P3/8/8/8/4K3 w - d6 0 9", "", "4k3/8/8/4P3/8/8/8/4K3 w - - 0 9"),
        ("r3k3/8/8/8/8/8/8/1K2R3 w q - 0 9", "Rxe8", "r3R3/8/8/8/8/8/8/1K6 b - - 0 9"),
        ("k7/8/8/8/8/8/8/K7 b - - 4294967295 4294967295", "Kb8", "1k6/8/8/8/8/8/8/K7 w - - 4294967295 4294967295"),
    ] {
        assert_eq!(after(start, Standard, movetext), expected);
    }
}

#[test]
fn any_start_leads_only_to_well_formed_positions_whose_rights_hold() {
    let (mut rng, mut dice) = (fastrand::Rng::with_seed(1), Dice::Seeded(1));
    for variant in [Standard, Chess960].into_iter().cycle().take(4_000) {
        let mut position = Playable::new(&well_formed(&mut dice), variant);
        for _ in 0..8 {
            let Some(chosen) = rng.choice(position.legal_moves().collect::<Vec<_>>()) else { break };
            position.play(chosen);
            let reached = position.fen();
            assert_eq!(&fen(&reached.to_string()), reached);
            assert_eq!(reached.board.checkers(!reached.side), 0, "{reached}");
            assert!(reached.castling.holders(&reached.board, position.variant).is_some(), "{reached}");
        }
    }
}

#[test]
fn check_checkmate_and_stalemate() {
    for (position, expected) in [
        ("4k3/8/8/8/8/8/4R3/4K3 b - -", Some(State::Check)),
        ("R3k3/8/4K3/8/8/8/8/8 b - -", Some(State::Checkmate)),
        ("k7/8/1Q6/8/8/8/8/4K3 b - -", Some(State::Stalemate)),
        ("4k3/8/8/8/8/8/4P3/4K3 w - -", None),
        // The pawn is pinned.
        ("k1K5/1p6/8/8/3BB3/8/8/8 b - -", Some(State::Stalemate)),
        // Only the capture en passant is left.
        ("k7/8/1Q6/8/6Pp/7P/8/4K3 b - g3", None),
        ("k7/8/1Q6/8/6Pp/7P/8/4K3 b - -", Some(State::Stalemate)),
        // The question has no answer.
        ("8/8/8/8/8/8/8/4K3 b - -", None),
        ("k3k3/8/8/8/8/8/4R3/4K3 b - -", None),
        ("4k3/8/8/8/8/8/4R3/r3K3 b - -", None),
    ] {
        assert_eq!(state(&fen(&format!("{position} 0 40")), Standard), expected, "{position}");
    }
}

#[test]
fn comparing_text_misses_the_occurrence_after_a_double_push() {
    for (movetext, expected) in [
        ("", (1, 1, None)),
        ("Nf3 Nf6 Ng1 Ng8", (2, 2, None)),
        ("e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1", (3, 2, Some(9))),
        ("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4", (1, 1, Some(8))),
        // The capture was legal, so that was another position.
        ("e4 a6 e5 d5 Nf3 Nf6 Ng1 Ng8", (1, 1, None)),
        // So was the one with both rights.
        ("Nf3 Nf6 Rg1 Ng8 Rh1 Nf6", (1, 1, None)),
    ] {
        let mut history = History::default();
        history.push(&standard_start());
        replay(&standard_start(), Standard, MoveNotation::Pgn, movetext.as_bytes(), |after, _| history.push(after));
        let counts = history.occurrences();
        assert_eq!((counts.as_position, counts.as_text, counts.first_threefold), expected, "{movetext}");
    }
}
