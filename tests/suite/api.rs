//! What an embedder reaches for: building values, choosing rules, keys and the typed documents.

use fenlint::strategy::well_formed;
use fenlint::{
    Board, Castling, Color, Fact, Fen, FieldName, Options, Relation, Rule, SelectRulesError, Square, Status, Wing,
    check, check_bytes, check_with, wire,
};
use proptest::prelude::*;
use shakmaty::{CastlingMode, EnPassantMode};

use crate::games;
use crate::support::{E4, KINGS, START, seeded};

fn fen(text: &str) -> Fen {
    text.parse().unwrap()
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn status_is_the_worst_finding() {
    let empty = "8/8/8/8/8/8/8/8 w - - 0 1";
    assert_eq!([START, empty, "x"].map(|text| check(text).status()), [Status::Ok, Status::Warning, Status::Error]);
    assert_eq!(check_with(empty, &Options::new().deny(Rule::MissingKing)).status(), Status::Error);
    assert_eq!(check_with(empty, &Options::new().allow(Rule::MissingKing)).status(), Status::Ok);
}

#[test]
fn a_rule_overrides_its_group_a_group_overrides_warnings_and_deny_wins_a_tie() {
    let status = |allow: &[&str], deny: &[&str]| {
        let options = Options::new().select(allow.iter().copied(), deny.iter().copied()).unwrap();
        check_with("8/8/8/8/8/8/8/4K3 w - - 0 1", &options).status()
    };
    assert_eq!(status(&["missing-king"], &["position"]), Status::Ok);
    assert_eq!(status(&["position"], &["missing-king"]), Status::Error);
    assert_eq!(status(&["position"], &["warnings"]), Status::Ok);
    assert_eq!(status(&["position"], &["position"]), Status::Error);
    assert_eq!(status(&["history"], &["syntax"]), Status::Warning);
}

#[test]
fn a_bad_name_is_a_typed_error() {
    let unknown = Options::new().select([], ["missing_king"]).unwrap_err();
    assert!(matches!(unknown, SelectRulesError::Unknown { nearest: Some(Rule::MissingKing), .. }));
    assert_eq!(unknown.to_string(), "`missing_king` is no rule or group (the nearest is `missing-king`)");
    for name in ["syntax", "rank-count"] {
        assert!(matches!(Options::new().select([name], []), Err(SelectRulesError::CannotAllow { .. })));
    }
}

#[test]
fn a_part_that_is_refused_says_why() {
    let board: Board = KINGS.parse().unwrap();
    for (error, wanted) in [
        ("i9".parse::<Square>().unwrap_err(), "`i9` is not a square"),
        ("8/8".parse::<Board>().unwrap_err(), "2 ranks"),
        (START.parse::<Board>().unwrap_err(), "whitespace"),
        ("KK".parse::<Castling>().unwrap_err(), "`K` is repeated"),
        ("".parse::<Castling>().unwrap_err(), "it is empty"),
        (fen(START).with_en_passant(Some(square("e4"))).unwrap_err(), "rank 3 or 6"),
        (Castling::from_rooks(&board, [square("a2")]).unwrap_err(), "rank 1 or 8"),
        (Castling::from_rooks(&board, ["a1", "b1", "c1"].map(square)).unwrap_err(), "at most two"),
    ] {
        assert!(error.to_string().contains(wanted), "{error}");
    }
}

#[test]
fn castling_is_built_in_order_and_answers_for_each_wing() {
    let built =
        Castling::from_iter([(Color::Black, Wing::Queen), (Color::White, Wing::King), (Color::Black, Wing::Queen)]);
    assert_eq!(built.to_string(), "Kq");
    for text in ["r3k2r/8/8/8/8/8/8/R3K2R w Kq - 0 9", "5rkr/8/8/8/8/8/8/RKR5 w Cf - 0 9"] {
        let fen = fen(text);
        let has = |color| [Wing::King, Wing::Queen].map(|wing| fen.castling().has(color, wing, fen.board()));
        assert_eq!([Color::White, Color::Black].map(has), [[true, false], [false, true]], "{text}");
    }
}

#[test]
fn bytes_and_values_are_checked_as_text_is() {
    let latin = check_bytes(b"4k3/8/8/8/8/8/8/4K3 w \x96 - 0 1", &Options::new());
    assert_eq!((latin.diagnostics()[0].rule(), latin.diagnostics()[0].span()), (Rule::LookalikeCharacter, 22..23));

    let found = fen("4k3/8/8/8/8/8/8/P3K3 w - - 0 40").check(&Options::new());
    assert_eq!((found[0].case(), found[0].span()), ("pawn", 16..17));
    assert_eq!(found[0].facts(), [("color", Fact::Color(Color::White)), ("square", Fact::Square(square("a1")))]);
}

#[test]
fn two_reports_are_identical_only_if_their_text_is() {
    let lenient = Options::new().select(["warnings"], []).unwrap();
    for options in [Options::new(), lenient] {
        let compared = |other: &str| {
            let comparison = check_with(START, &options).compare(&check_with(other, &options)).unwrap();
            (comparison.relation(), comparison.differences().iter().map(|it| it.field()).collect::<Vec<_>>())
        };
        assert_eq!(compared(&format!("\"{START}\"")), (Relation::Identical, vec![]));
        assert_eq!(
            compared(&START.replace("KQkq - 0 1", "QKqk - 0 0")),
            (Relation::SameRecord, vec![FieldName::Castling, FieldName::Fullmove])
        );
        assert_eq!(compared(&START.replace(" w", "  w")), (Relation::SameRecord, vec![FieldName::Side]));
        assert_eq!(compared(&START.replace("0 1", "00 2")).0, Relation::SamePosition);
    }
    assert_eq!(check(START).compare(&check("x")), None);
}

/// People store these, so none may ever change. The legal ones are what python-chess's `epd()` prints.
#[test]
fn the_text_of_a_key_is_fixed() {
    for (position, key) in [
        ("4k3/8/8/8/4P3/8/8/4K3 b - e3", "b - -"),
        ("4k3/8/8/8/3pP3/8/8/4K3 b - e3", "b - e3"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "w - d6"),
        ("8/8/8/8/k2Pp2R/8/8/4K3 b - d3", "b - -"),
        ("r3k2r/8/8/8/8/8/8/R3K2R w AHah -", "w KQkq -"),
        ("rr2k1rr/8/8/8/8/8/8/RR2K1RR w BHga -", "w KBgq -"),
        ("1rkr4/8/8/8/8/8/8/1RKR4 w DBdb -", "w KQkq -"),
        // Stale and conflicting rights, and an impossible square.
        ("4k3/8/8/8/8/8/8/4K3 w KQkq e6", "w KQkq -"),
        ("4k3/8/8/8/8/8/8/4K3 w HBca -", "w KBcq -"),
        ("4k3/8/8/8/8/8/8/4K1R1 w GH -", "w HK -"),
        ("4k3/8/8/8/8/8/8/4K2R w KH -", "w K -"),
    ] {
        let placement = position.split(' ').next().unwrap();
        assert_eq!(fen(&format!("{position} 0 9")).key().to_string(), format!("{placement} {key}"));
    }
}

#[test]
fn the_text_of_a_legal_positions_key_is_its_epd() {
    for mode in [CastlingMode::Standard, CastlingMode::Chess960] {
        games::positions(11, mode, 20_000, |game, _| {
            let text = shakmaty::fen::Fen::from_position(game, EnPassantMode::Always).to_string();
            let epd = shakmaty::fen::Epd::from_position(game, EnPassantMode::Legal).to_string();
            assert_eq!((fen(&text).to_string(), fen(&text).key().to_string()), (text, epd));
        });
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// A key is read back from its text, so two keys with one text are equal.
    #[test]
    fn the_text_of_a_key_holds_all_of_it(
        original in well_formed(),
        back_ranks in "[KRkr1]{16}",
        rights in "(K?Q?|K?[A-H]|[A-D][E-HQ])(k?q?|k?[a-h]|[a-d][e-hq])",
    ) {
        let mut board = *original.board();
        for (index, letter) in (0..).zip(back_ranks.chars()) {
            board.set(Square::new(index % 8, index / 8 * 7).unwrap(), fenlint::Piece::from_letter(letter));
        }
        let crowded = original.clone().with_board(board).with_castling(rights.parse().unwrap_or(Castling::NONE));
        for key in [original.key(), crowded.key()] {
            prop_assert_eq!(fen(&format!("{key} 0 1")).key(), key);
        }
    }

    #[test]
    fn a_fen_is_built_from_its_parts(original in well_formed()) {
        let board: Board = original.board().pieces().collect();
        prop_assert_eq!(board.to_string().parse(), Ok(board));
        let built = Fen::new(board, original.side())
            .with_castling(original.castling().to_string().parse().unwrap())
            .with_en_passant(original.en_passant().map(|named| square(&named.to_string())))
            .unwrap()
            .with_counters(original.halfmove(), original.fullmove());
        prop_assert_eq!(&fen(&built.to_string()), &original);

        let by_rooks = Castling::from_rooks(&board, original.castling().rooks(&board)).unwrap();
        prop_assert_eq!(built.with_castling(by_rooks).key(), original.key());
    }
}

#[test]
fn the_longest_fen_is_written_whole() {
    let text = format!("{} w KQkq e6 4294967295 4294967295", ["rnbqkbnr"; 8].join("/"));
    assert_eq!(fen(&text).to_string(), text);
}

#[test]
fn a_front_end_places_a_record_and_words_its_advice() {
    let report = check("4k3/8/8/8/8/8/8/1R4K1 w Q - 0 40");
    let origin = wire::Origin::new("book", 7).column(11).wording_advice(|advice| format!("try {advice:?}"));
    let record = serde_json::to_value(wire::Record::at(origin, &report)).unwrap();
    assert_eq!((&record["status"], &record["key"]), (&"warning".into(), &"4k3/8/8/8/8/8/8/1R4K1 w Q -".into()));
    let found = &record["diagnostics"][0];
    assert_eq!((&record["line"], &found["column"]), (&7.into(), &35.into()));
    assert_eq!(found["advice"], serde_json::json!({"advice": "read-as-chess960"}));
    assert!(found["help"].as_str().unwrap().ends_with("; try ReadAsChess960"));
    assert!(!fenlint::report::json(&report).contains("--"));
}

#[test]
fn a_comparison_is_the_same_as_far_as_the_counters_are_ignored() {
    let later = E4.replace("0 1", "0 3");
    let same = |ignore| wire::Comparison::new(&check(E4), &check(&later), ignore).unwrap().same;
    assert_eq!([false, true].map(same), [false, true]);
}

#[test]
fn the_json_of_a_clean_record_allocates_only_its_list_of_fields() {
    let (report, mut line) = (check(E4), Vec::with_capacity(4096));
    let counted = allocation_counter::measure(|| wire::write_line(&wire::Record::new(&report), &mut line).unwrap());
    assert_eq!(counted.count_total, 1);
}
