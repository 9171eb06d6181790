//! The order of pieces on a shut back rank, and the order of captures.

use fenlint::{Options, Variant, check, check_with};

fn cases_in(variant: Variant, board: &str) -> Vec<&'static str> {
    let text = format!("{board} w - - 0 200");
    check_with(&text, &Options::new().variant(variant)).diagnostics().iter().map(|found| found.case()).collect()
}

fn behind_pawns(back_rank: &str) -> Vec<&'static str> {
    cases_in(Variant::Standard, &format!("4k3/8/8/8/8/8/PPPPPPPP/{back_rank}"))
}

#[test]
fn shut_in_pieces_keep_their_order() {
    for impossible in ["2BKQB2", "3KQ3", "QRR1K3", "4K1RQ", "KRR4Q", "RRQK4", "KQR5", "KRQ5", "2BRK1Q1"] {
        assert!(!behind_pawns(impossible).is_empty(), "{impossible}");
    }
    assert_eq!(behind_pawns("2BKQB2"), ["order"]);
    assert_eq!(cases_in(Variant::Standard, "rnbkqbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR"), ["order"]);
}

#[test]
fn castling_lets_the_king_pass_one_rook() {
    for possible in ["RQKR4", "R2Q1RK1", "RRK5", "2KR3R", "2BQ1RK1", "K6R", "6QK", "QRK5"] {
        assert_eq!(behind_pawns(possible), [""; 0], "{possible}");
    }
    // Castling long needs the queen out of the way, and castling short needs the bishop gone.
    assert_eq!(behind_pawns("2KRQ3"), ["order"]);
    assert_eq!(behind_pawns("2BRKB2"), ["walled-off"]);
}

#[test]
fn one_pawn_move_or_chess960_frees_the_order() {
    assert_eq!(cases_in(Variant::Standard, "4k3/8/8/8/8/4P3/PPPP1PPP/2BKQB2"), [""; 0]);
    assert_eq!(cases_in(Variant::Chess960, "4k3/8/8/8/8/8/PPPPPPPP/2BKQB2"), [""; 0]);
}

#[test]
fn the_order_is_spelled_out() {
    let report = check("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w - - 0 1");
    let found = &report.diagnostics()[0];
    assert_eq!(found.message(), "White's pieces on d1 and e1 cannot have passed each other");
    assert!(found.help().contains("they started as queen and king, and now stand as king and queen"));
}

/// Black has lost one pawn, to axb or bxa. Then both of White's pawns promote on one file, and Black's on the other.
#[test]
fn a_capture_frees_only_the_pawns_that_it_can() {
    for variant in [Variant::Standard, Variant::Chess960] {
        let with =
            |fourth_rank: &str| cases_in(variant, &format!("rnbqkbnr/2pppppp/8/8/{fourth_rank}/8/2PPPPPP/RNBQKBNR"));
        assert_eq!(with("NN5n"), [""; 0]);
        // Two bishops on dark squares, as b8 is, and Black's on a dark square, as a1 is.
        assert_eq!(with("1B1B1b2"), [""; 0]);
        // Both of White's pawns promote on one square, so not on both colours.
        assert_eq!(with("BB5n"), ["capture-order"]);
    }
}

#[test]
fn the_search_gives_the_counts_that_it_worked_from() {
    let report = check("rnbqkbnr/2pppppp/8/8/BB5n/8/2PPPPPP/RNBQKBNR w - - 0 200");
    let found = &report.diagnostics()[0];
    assert_eq!(
        found.message(),
        "no order of captures gives these pawns and 3 promotions, when only 1 man has been captured"
    );
    let counts = "White has 6 pawns and 2 promoted pieces, and has lost no man. Black has 6 pawns and 1 promoted piece";
    assert!(found.help().contains(counts), "{}", found.help());
}
