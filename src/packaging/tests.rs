//! What packaging tells the rest of the crate, beyond the FEN.

use super::{read, unwrap};
use crate::game::MoveNotation;
use crate::grammar::{Bounds, Escapes, Form, Parsed};
use crate::text::Span;

const FEN: &str = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";

fn parsed(text: &str, form: Form) -> Parsed {
    let mut parsed = Parsed::default();
    read(&mut parsed, text.as_bytes(), Span::new(0, text.len()), form);
    parsed
}

#[test]
fn the_moves_after_a_position_are_located() {
    for (text, expected) in [
        ("position fen @ moves e2e4 e8e7 ", Some((MoveNotation::Uci, "e2e4 e8e7"))),
        ("'position startpos moves e2e4'", Some((MoveNotation::Uci, "e2e4"))),
        ("position startpos moves e2e4\ngo depth 9", Some((MoveNotation::Uci, "e2e4"))),
        ("[FEN \"@\"]\n\n1. e4 {a} *\n", Some((MoveNotation::Pgn, "1. e4 {a} *"))),
        ("1. e4 e5", Some((MoveNotation::Pgn, "1. e4 e5"))),
        ("position fen @ moves", None),
        ("position startpos", None),
        ("[FEN \"@\"] {a remark}", None),
    ] {
        let text = text.replace('@', FEN);
        let parsed = parsed(&text, Form::default());
        assert_eq!(parsed.moves.map(|moves| (moves.notation, &text[moves.span.range()])), expected, "{text}");
        assert!(parsed.is_certain() && parsed.diagnostics.is_empty(), "{text}");
    }
}

#[test]
fn a_cell_may_hold_a_tag_or_an_address_in_its_own_escapes_but_no_bare_game() {
    for (text, escapes, is_read) in [
        (r#"[FEN ""@""]"#, Escapes::Csv, true),
        (r#"[FEN \"@\"]"#, Escapes::Json, true),
        (r"https:\/\/example.org\/?fen\u003d@\u0026flip=true", Escapes::Json, true),
        ("1. e4 e5", Escapes::None, false),
    ] {
        let parsed = parsed(&text.replace('@', FEN), Form { escapes, ..Form::new(Bounds::Enclosed) });
        assert_eq!((parsed.diagnostics.is_empty(), parsed.is_certain()), (is_read, is_read), "{text}");
    }
}

#[test]
fn unwrapping_leaves_code_games_and_file_names_as_they_are() {
    for text in [&format!("\"{FEN}\","), &format!("[Event \"a\"] [FEN \"{FEN}\"]"), "books.old/a.fen"] {
        let all = Span::new(0, text.len());
        assert_eq!(unwrap(text.as_bytes(), all), (all, Escapes::None));
    }
}
