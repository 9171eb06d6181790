//! Likely causes, which prove nothing.

use fenlint::report::{Style, explain};
use fenlint::{Options, Rule, Status, check, check_with};

use crate::support::{START, run};

const FROM_RANK_1: &str = "RNBQKBNR/PPPPPPPP/8/8/8/8/pppppppp/rnbqkbnr w KQkq - 0 1";

fn hints_with(text: &str, options: &Options) -> Vec<(&'static str, Vec<String>)> {
    let hints = check_with(text, options).hints();
    hints.iter().map(|hint| (hint.kind().name(), hint.candidates().map(|fen| fen.to_string()).collect())).collect()
}

fn hints(text: &str) -> Vec<(&'static str, Vec<String>)> {
    hints_with(text, &Options::new())
}

#[test]
fn the_candidate_with_fewest_warnings_comes_first_and_none_comes_twice() {
    let turned = "rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w KQkq - 0 1";
    assert_eq!(hints(FROM_RANK_1), [("upside-down", vec![START.to_owned(), turned.to_owned()])]);
    assert_eq!(hints("RNBKQBNR/PPPPPPPP/8/8/8/8/pppppppp/rnbkqbnr w KQkq - 0 1")[0].1[0], START);
}

#[test]
fn a_hint_changes_no_status() {
    let ending = "1K1R4/PPP3P1/8/8/8/8/ppp3p1/1k1r4 w - - 0 30";
    assert_eq!(check(ending).status(), Status::Ok);
    assert_eq!(hints(ending)[0].1[0], "4r1k1/1p3ppp/8/8/8/8/1P3PPP/4R1K1 w - - 0 30");
    assert_eq!(run(&["check", "-q", "--deny", "warnings", "--fen", ending]).code, 0);
}

#[test]
fn a_field_that_fits_only_the_board_as_written_rules_out_upside_down() {
    let with = |square: &str| format!("1K1R4/PPP3P1/8/8/3pP3/8/ppp3p1/1k1r4 b - {square} 0 30");
    assert_eq!(hints(&with("-"))[0].0, "upside-down");
    assert_eq!(hints(&with("e3")), []);
}

#[test]
fn a_turned_board_takes_its_en_passant_square_with_it() {
    let meant = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1";
    for square in ["d6", "e3"] {
        assert_eq!(hints(&format!("RNBKQBNR/PPP1PPPP/8/3P4/8/8/pppppppp/rnbkqbnr b KQkq {square} 0 1"))[0].1[0], meant);
    }
}

#[test]
fn a_board_has_no_way_up_without_pawns_and_is_upright_where_two_face_each_other() {
    assert_eq!(hints("4K3/5R2/8/8/8/8/4k3/8 w - - 0 60"), []);
    assert_eq!(hints("2K2r2/4P3/8/8/8/8/8/3k4 w - - 0 60")[0].0, "upside-down");
    assert_eq!(hints("1K6/PPP5/8/7p/7P/8/ppp5/1k6 w - - 0 60"), []);
    assert_eq!(hints("1K6/PPP5/8/7P/7p/8/ppp5/1k6 w - - 0 60")[0].0, "upside-down");
}

#[test]
fn a_warning_that_a_wrong_setup_explains_advises_no_removal() {
    for text in [FROM_RANK_1, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w KQkq - 0 1"] {
        let report = check(text);
        assert_eq!(report.status(), Status::Warning);
        for found in report.diagnostics() {
            assert!(report.hints()[0].explains(found) && found.fix().is_none());
            assert!(found.help().starts_with("see the hint"), "{}", found.help());
        }
        let page = explain(&report, Style::default());
        assert!(page.find("Hint:").unwrap() < page.find("Warning:").unwrap() && !page.contains("remove"), "{page}");
    }
}

#[test]
fn a_king_and_queen_are_swapped_back_for_either_side_or_both() {
    for (black, white) in [("rnbkqbnr", "RNBQKBNR"), ("rnbqkbnr", "RNBKQBNR"), ("rnbkqbnr", "RNBKQBNR")] {
        let text = format!("{black}/pppppppp/8/8/8/8/PPPPPPPP/{white} w KQkq - 0 1");
        assert_eq!(hints(&text), [("king-and-queen-swapped", vec![START.to_owned()])], "{text}");
    }
    // They can have changed places, and nothing warns.
    assert_eq!(hints("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBKQBNR w kq - 9 9"), []);
}

#[test]
fn the_other_side_is_offered_only_if_that_clears_every_warning() {
    let flipped = |text: &str| vec![("other-side-to-move", vec![text.to_owned()])];
    assert_eq!(hints("4k3/8/8/8/8/8/4R3/4K3 w - - 0 40"), flipped("4k3/8/8/8/8/8/4R3/4K3 b - - 0 40"));
    assert_eq!(hints("4k3/8/8/8/4P3/8/8/4K3 w - e3 0 40"), flipped("4k3/8/8/8/4P3/8/8/4K3 b - e3 0 40"));
    assert_eq!(hints(&START.replace(" w ", " b ")), flipped(START));
    assert_eq!(hints("4k3/8/8/8/8/8/4R3/r3K3 w - - 0 40"), []);

    let also_stale = "4k3/8/8/8/8/8/4R3/4K3 w K - 0 40";
    assert_eq!(hints(also_stale), []);
    assert_eq!(hints_with(also_stale, &Options::new().allow(Rule::CastlingWithoutRook)).len(), 1);
}

#[test]
fn a_board_alone_gets_whole_fens_and_an_unreadable_field_gets_no_hint() {
    let alone = hints_with("rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBKQB1R", &Options::new().min_fields(1));
    assert_eq!(alone[0].1, ["rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b - - 0 1"]);
    assert_eq!(hints(&FROM_RANK_1.replace(" w ", " x ")), []);
}

#[test]
fn json_has_the_hints() {
    let record = &run(&["check", "--format", "json", "--fen", FROM_RANK_1]).json()[0];
    assert_eq!(record["hints"][0]["hint"], "upside-down");
    assert_eq!(record["hints"][0]["candidates"][0], START);
}

#[test]
fn the_start_with_black_to_move_is_not_taken_for_chess960() {
    let text = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1";
    assert_eq!(fenlint::check(text).diagnostics()[0].advice(), None);
    assert!(!crate::support::run(&[text]).out.contains("Chess960"));
}
