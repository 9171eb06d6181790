use fenlint::embedding::check_row;
use fenlint::{Advice, Options, Rule, Severity, Variant, check, check_with};

use crate::support::{rules, run};

#[test]
fn each_rules_bad_example_fires_it_alone_and_its_good_one_nothing() {
    let catalogue = run(&["rules", "--format", "json"]).json();
    assert_eq!(catalogue.len(), Rule::all().count());
    let playing = Options::new().play_moves(true);
    for entry in catalogue {
        let fired = |example: &str| match (entry[example].as_str().unwrap(), &entry["rule"]) {
            (row, rule) if rule == "moves-disagree" => {
                let (fen, moves) = row.split_once(',').unwrap();
                rules(&check_row(&mut Vec::new(), fen.as_bytes(), moves.as_bytes(), None, &playing))
            }
            (text, _) => rules(&check_with(text, &playing)),
        };
        assert_eq!(fired("bad"), [entry["rule"].as_str().unwrap()]);
        assert_eq!(fired("good"), [""; 0], "{entry}");
    }
}

#[test]
fn each_proof_names_its_men_and_its_counts() {
    for (position, pointed, message) in [
        (
            "rnbqkbn1/pppppppp/8/P7/P7/P7/3PPPPP/RNBQKBNR w KQq -",
            "P",
            "White's pawns on a3, a4 and a5 need 3 captures to get there, but Black has lost only 1 man",
        ),
        (
            "4k3/6pp/7p/8/8/8/8/4K3 w - -",
            "p",
            "Black's pawns on h6, g7 and h7 cannot all have come from different files",
        ),
        (
            "rnbqkbnr/1ppppppp/8/P7/p7/8/1PPPPPPP/RNBQKBNR w KQkq -",
            "P",
            "the pawns no longer face each other on the a-file, which takes 1 capture, but no man has been captured",
        ),
        (
            "4k3/8/8/8/7R/8/PPPPPPPP/2B1KB2 w - -",
            "R",
            "the piece on h4 must be a promoted pawn, but White has no pawn to spare",
        ),
        (
            "4k3/8/8/8/2B5/8/PPPPPPPP/4K3 w - -",
            "B",
            "the piece on c4 must be a promoted pawn, but White has no pawn to spare",
        ),
        ("K3k3/pppppppp/8/8/8/8/8/8 w - -", "K", "White's king cannot have reached a8"),
        ("4k3/8/8/8/8/8/PPPP4/r1B1K3 w - -", "r", "Black's rook cannot have reached a1"),
        ("4k2r/8/8/8/8/8/8/4K3 w k -", "w", "no move by Black can have led to this position"),
    ] {
        let text = format!("{position} 0 90");
        let report = check(&text);
        let found: Vec<_> = report.diagnostics().iter().map(|found| (&text[found.span()], found.message())).collect();
        assert_eq!(found, [(pointed, message.to_owned())], "{text}");
    }
}

#[test]
fn one_capture_opens_two_files_only_if_they_are_neighbours() {
    assert_eq!(rules(&check("rnbqkbnr/2pppppp/1P6/8/8/p7/1PPPPPPP/RNBQKBNR w KQkq - 0 90")), [""; 0]);
    assert_eq!(rules(&check("rnbqkbnr/1p1ppppp/P7/p7/8/2P5/1P1PPPPP/RNBQKBNR w KQkq - 0 90")), ["impossible-pawns"]);
}

#[test]
fn the_position_before_the_last_move_must_be_possible_too() {
    // Before b2-b4 the bishop was shut in.
    let report = check("4k3/8/8/8/1P6/8/8/B3K3 b - b3 0 40");
    assert_eq!(rules(&report), ["no-last-move"]);
    assert!(
        report.diagnostics()[0]
            .help()
            .contains("`4k3/8/8/8/8/8/1P6/B3K3 w - - 0 1`, which has a piece that is walled off")
    );
    // Both rooks check only if a pawn has just promoted, and White has all eight.
    let report = check("3Rk3/8/8/8/PPPP1PPP/4R3/4P3/4K3 b - - 0 40");
    assert!(report.diagnostics()[0].help().ends_with("(too-much-material)"));
}

#[test]
fn a_dash_rules_out_a_double_push_that_can_be_captured() {
    // Only the pawn can have moved, and on d3 it would have given check.
    let with = |square: &str| format!("8/8/8/8/2pPk3/2n1n3/8/4K2R b K {square} 0 40");
    assert!(check(&with("-")).diagnostics()[0].help().starts_with("write `d3` for the en-passant square"));
    assert_eq!(rules(&check(&with("d3"))), [""; 0]);
    assert_eq!(rules(&check(&with("?"))), ["invalid-en-passant"]);
}

#[test]
fn un_castling_follows_the_variant() {
    // Only castling gives this check, and the knight stands where a standard rook starts.
    let text = "8/8/8/8/8/8/1PPP4/N1KR2k1 b - - 1 40";
    assert_eq!(rules(&check(text)), ["impossible-check"]);
    assert_eq!(check(text).diagnostics()[0].advice(), Some(Advice::ReadAsChess960));
    assert_eq!(rules(&check_with(text, &Options::new().variant(Variant::Chess960))), [""; 0]);
}

#[test]
fn chess960_is_advised_only_where_it_would_help_and_only_the_program_names_a_flag() {
    let help = |text: &str| check(text).diagnostics()[0].help();
    let text = "4k3/8/8/8/8/8/8/1R4K1 w Q - 0 40";
    assert!(help(text).ends_with("; if this is Chess960, choose that variant"));
    assert!(run(&["check", "--fen", text]).out.contains("`--variant chess960`"));
    assert!(!help("4k3/8/8/8/8/8/8/6K1 w Q - 0 40").contains("Chess960"));
}

#[test]
fn no_right_is_dropped_where_what_is_left_could_be_read_as_the_side() {
    assert!(check("1r2k3/8/8/8/8/8/8/4K3 Kb - 0 40").diagnostics().iter().all(|found| found.fix().is_none()));
}

#[test]
fn chess960_castling() {
    assert_eq!(check("4k3/8/8/8/8/8/8/1R4K1 w B - 0 40").variant(), Variant::Chess960);
    assert_eq!(rules(&check("4k3/8/8/8/8/8/8/4K2R w KH - 0 40")), ["castling-conflict"]);
    assert_eq!(rules(&check("4k3/8/8/8/8/8/8/1R5K w B - 0 40")), ["castling-without-king"]);
    assert_eq!(rules(&check("4k3/8/8/8/8/8/8/RR2K2R w KB - 0 40")), [""; 0]);
}

#[test]
fn nothing_is_concluded_from_a_field_that_is_not_certain() {
    assert_eq!(rules(&check("4k3/8/8/8/8/8/8/4X3 w KQ e6 0 40")), ["invalid-piece"]);
    assert_eq!(rules(&check("4k3/8/8/8/8/8/4R3/4K3 x - - 0 40")), ["invalid-side"]);
    // The castling field may have said Chess960.
    assert_eq!(rules(&check("4k3/8/8/8/8/8/1P6/B3K3 w x - 0 40")), ["invalid-castling"]);
    assert_eq!(rules(&check("4k3/8/8/8/8/8/8/P3K3 x - - 0 0")), ["back-rank-pawn", "invalid-side", "fullmove-zero"]);
}

#[test]
fn history_waits_for_position_rules_even_if_they_are_allowed() {
    let options = Options::new().allow(Rule::MissingKing);
    assert_eq!(rules(&check_with("8/8/8/8/8/P7/PP6/4K3 w - - 0 40", &options)), [""; 0]);
}

#[test]
fn a_denied_warning_is_an_error_of_a_valid_record_and_syntax_cannot_be_allowed() {
    let options = Options::new().deny(Rule::MissingKing).allow(Rule::InvalidSide);
    let report = check_with("8/8/8/8/8/8/8/4K3 w - - 0 40", &options);
    assert_eq!(
        (report.diagnostics()[0].severity(), report.is_valid(), report.has_errors()),
        (Severity::Error, true, true)
    );
    assert!(!check_with("4k3/8/8/8/8/8/8/4K3 x - - 0 40", &options).is_valid());
}

#[test]
fn hostile_boards_get_their_warnings() {
    let queens = format!("{} w KQkq e6 0 1", ["QQQQQQQQ"; 8].join("/"));
    assert!(rules(&check(&queens)).contains(&"too-much-material"));
    let pawns = format!("4k3/{}/4K3 w - - 0 1", ["PpPpPpPp"; 6].join("/"));
    assert_eq!(rules(&check(&pawns)).iter().filter(|rule| **rule == "too-much-material").count(), 2);
}

#[test]
fn the_one_other_castling_field_that_fits_is_offered_before_removal() {
    let offered = |position: &str| {
        let help = check(&format!("{position} - 0 40")).diagnostics()[0].help();
        help.strip_prefix("write `").map(|rest| rest.split('`').next().unwrap().to_owned())
    };
    assert_eq!(offered("rkrnnbbq/pppppppp/8/8/8/8/PPPPPPPP/RKRNNBBQ w HEhe").as_deref(), Some("CAca"));
    assert_eq!(offered("rkrnnbbq/pppppppp/8/8/8/8/PPPPPPPP/RKRNNBBQ w CAha").as_deref(), Some("CAca"));
    assert_eq!(offered("r3k2r/8/8/8/8/8/8/R3K3 w Kkq").as_deref(), Some("Qkq"));
    // Too few rooks, and two that would do.
    assert_eq!(offered("4k3/8/8/8/8/8/8/R3K3 w KQ"), None);
    assert_eq!(offered("4k3/8/8/8/8/8/8/RKR5 w H"), None);
}

#[test]
fn a_board_alone_is_at_fault_only_if_neither_side_can_be_to_move() {
    let found = |board: &str| {
        let report = check_with(board, &Options::new().min_fields(1));
        report.diagnostics().iter().map(|found| (found.rule().name(), found.case())).collect::<Vec<_>>()
    };
    assert_eq!(found("4k3/8/8/8/8/8/4R3/4K3"), []);
    assert_eq!(found("rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R"), []);
    assert_eq!(found("4k3/8/8/8/8/8/4R3/r3K3"), [("opponent-in-check", "both")]);
    assert_eq!(found("8/8/8/3kK3/8/8/8/8"), [("opponent-in-check", "kings")]);
    assert_eq!(found("8/8/N7/2k5/N7/8/8/3K4"), [("impossible-check", "no-move")]);
    assert_eq!(found("3k4/8/8/n7/2K5/n7/8/8"), [("impossible-check", "no-move")]);
    assert_eq!(found("4k3/8/8/8/8/8/1P6/B3K3"), [("stranded-piece", "walled-off")]);
}
