//! Text as people paste it. `⟦` and `⟧` enclose each expected span, and `@` is a board of two kings.

use fenlint::{Variant, check};

use crate::recovery::{PLAIN, expect};
use crate::support::{KINGS, START, rules};

fn message(text: &str) -> String {
    let text = text.replace('@', KINGS);
    let report = check(&text);
    assert_eq!((report.diagnostics().len(), report.is_valid(), report.fen()), (1, false, None), "{text}");
    report.diagnostics()[0].message()
}

#[test]
fn a_fen_may_be_copied_out_of_code() {
    for text in [
        "\"@ w - - 0 1\",",
        "chess.load('@ w - - 0 1');",
        "board = chess.Board(\"@ w - - 0 1\", chess960=False)",
        "const fen = `@ w - - 0 1`;",
        "Fen::from_ascii(b\"@ w - - 0 1\").unwrap();",
        "{\"id\": \"a\", \"fen\": \"@ w - - 0 1\", \"depth\": 9}",
        "engine.send(\"position fen @ w - - 0 1\")",
        "setboard @ w - - 0 1",
    ] {
        expect(text, "", PLAIN);
    }
    expect("load('@ ⟦x⟧ - - 0 1');", "invalid-side", None);
}

#[test]
fn a_joined_string_and_a_row_of_a_table_are_not_packaging() {
    for text in ["\"@ w - - 0 1\" + digit", "load('@ w - - 0 1' + digit)", "7,\"@ w - - 0 1\"", "\"@ w - - 0 1\",35"] {
        assert!(!check(&text.replace('@', KINGS)).is_valid(), "{text}");
    }
}

#[test]
fn an_address_needs_no_scheme() {
    for host in ["syzygy-tables.info/?fen=", "a.io?fen=", "www.example.co.uk/b/", "localhost:8000/#", "10.0.0.1/?f="] {
        expect(&format!("{host}@_w_-_-_0_1"), "", PLAIN);
    }
}

#[test]
fn an_address_with_no_fen_says_so() {
    for text in ["https://www.chess.com/game/live/123456789", "lichess.org/q7ZvsdUF#12", "http://example.org"] {
        assert_eq!(message(text), "this web address holds no FEN");
    }
}

#[test]
fn an_address_or_a_tag_names_the_variant() {
    let board = "rbkrnnbq/pppppppp/8/8/8/8/PPPPPPPP/RBKRNNBQ";
    for text in [
        format!("https://lichess.org/analysis/chess960/{board}_w_KQkq_-_0_1"),
        format!("lichess.org/editor/{board}_w_KQkq_-_0_1?variant=chess960"),
        format!("[FEN \"{board} w KQkq - 0 1\"]\n[Variant \"Chess960\"]\n\n1. e4 *"),
    ] {
        let report = check(&text);
        assert_eq!((report.variant(), rules(&report)), (Variant::Chess960, vec![]), "{text}");
    }
    assert!(message("https://lichess.org/analysis/racingKings/@_w_-_-_0_1").contains("racing kings"));
    assert!(message("[Variant \"Atomic\"]\n[FEN \"@ w - - 0 1\"]").contains("atomic"));
    assert!(message("[Variant \"Atomic\"]\n\n1. e4 *").contains("atomic"));
}

#[test]
fn a_header_or_a_game_is_read_by_its_fen_tag() {
    let header = "[Event \"Casual\"]\r\n[Site \"https://example.org/a/b\"]\r\n[SetUp \"1\"]\r\n";
    expect(&format!("{header}[FEN \"@ w - - 0 1\"]"), "", PLAIN);
    expect(&format!("{header}[FEN \"@ w - - 0 1\"]\n\n1. Ke2 {{ @ b - - 1 1 }} 1/2-1/2 agreed"), "", PLAIN);
    expect(&format!("{header}[FEN \"@ ⟦x⟧ - - 0 1\"]\n{}", "1. Ke2 Ke7 ".repeat(200)), "invalid-side", None);
}

#[test]
fn startpos_and_a_game_with_no_fen_tag_are_the_start_position() {
    for text in ["position startpos", "position startpos moves e2e4", "[Event \"a\"]\n\n1. e4 e5 *", "1.Nf3 d5"] {
        expect(text, "", Some(START));
        assert_eq!(check(text).squares().filter(|(_, man, _)| man.is_some()).count(), 32);
    }
    for text in ["[Event \"a\"]", "[SetUp \"1\"]\n\n1. e4 *", "[Variant \"Chess960\"]\n\n1. e4 *"] {
        assert!(message(text).contains("no `FEN` tag"), "{text}");
    }
}

#[test]
fn several_fens_are_one_error_that_says_how_many() {
    expect("[FEN \"@ w - - 0 1\"]\n[FEN \"⟦@ x - - 0 1⟧\"]", "trailing-text", None);
    for (text, count) in [
        ("@ w - - 0 1\n@ b - - 0 1", 2),
        ("@ w - - 0 1 @ b - - 0 1", 2),
        ("4k3/8/8/8\u{2028}/8/8/8/4K3 w - - 0 1\n@ b - - 0 1", 2),
        ("[\"@ w - - 0 1\", \"@ b - - 0 1\", \"@ w - -\"]", 3),
        ("[FEN \"@ w - - 0 1\"][FEN \"@ b - - 0 1\"]", 2),
        ("[FEN \"@ w - - 0 1\"]\n@ b - - 0 1", 2),
        ("position fen @ w - - 0 1 moves e1e2\nposition startpos", 2),
        ("https://lichess.org/analysis/@_w_-_-_0_1\nhttps://lichess.org/analysis/@_b_-_-_0_1", 2),
        (&"@ w - - bm e4;\n".repeat(50), 50),
    ] {
        assert_eq!(message(text), format!("the text holds {count} FENs, not one"), "{text}");
    }
    assert_eq!(message("[Event \"a\"]\n1. e4 *\n[Event \"b\"]\n1. d4 *"), "the text holds 2 games, not one");
    expect("@ w - -⟦⟧ c0 \"@ b - -\";", "missing-field", PLAIN);
}
