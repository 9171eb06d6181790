use super::{fen, replay};
use crate::chess::Variant;
use crate::game::{Command, Ending, MissingKeyword, MoveNotation, Reason, Start, commands};
use crate::text::Span;

fn command(text: &str) -> Option<Command> {
    commands(text.as_bytes(), Span::new(0, text.len())).next()
}

fn parts(text: &str) -> (Option<&str>, &str) {
    let Command { start, moves, .. } = command(text).expect(text);
    let fen = if let Start::Fen(fen) = start { Some(&text[fen.range()]) } else { None };
    (fen, moves.map_or("", |moves| &text[moves.range()]))
}

fn ending(start: &str, variant: Variant, moves: &str) -> Ending {
    replay(&fen(start), variant, MoveNotation::Uci, moves.as_bytes(), |_, _| {})
}

#[test]
fn a_command_is_split_into_its_fen_and_its_moves() {
    assert_eq!(parts("position startpos"), (None, ""));
    assert_eq!(parts("position startpos moves"), (None, ""));
    assert_eq!(parts(" position\tstartpos  moves e2e4  e7e5\r\n"), (None, "e2e4  e7e5"));
    assert_eq!(parts("position fen 8/8  w - - moves a1a2"), (Some("8/8  w - -"), "a1a2"));
    assert_eq!(parts("position fen moves a1a2"), (Some(""), "a1a2"));
}

#[test]
fn a_command_ends_where_no_move_follows() {
    for (text, moves) in [
        ("position startpos moves\te2e4\ne7e5\r\n g1f3\ngo depth 9\nb8c6", "e2e4\ne7e5\r\n g1f3"),
        ("position startpos\nmoves e2e4", "e2e4"),
        ("position startpos moves e2e4\ne7e9 x", "e2e4\ne7e9 x"),
        ("position startpos moves e2e4\ne7e5: 20", "e2e4"),
        ("position startpos moves e2e4; go", "e2e4; go"),
        ("12:01:07 >> position startpos moves e2e4\ne7e5", "e2e4\ne7e5"),
        ("send('position startpos moves e2e4', 'e7e5')", "e2e4"),
        (r#"printf "position startpos moves e2e4\ngo""#, "e2e4"),
        ("<b>position startpos moves e2e4</b>", "e2e4"),
        ("> position startpos moves e2e4, e7e5, and so on", "e2e4, e7e5"),
    ] {
        assert_eq!(parts(text), (None, moves), "{text}");
    }
}

#[test]
fn prose_about_a_position_is_no_command() {
    for text in [
        "positions startpos",
        "position start",
        "position",
        "the position fen is",
        "the position 8/8/8/8 w",
        "position fens",
    ] {
        assert_eq!(command(text), None, "{text}");
    }
}

#[test]
fn a_missing_keyword_is_located() {
    let missing = |text| command(text).unwrap().missing_keyword;
    assert_eq!(missing("position startpos e2e4"), Some(MissingKeyword::Moves(Span::new(18, 22))));
    assert_eq!(missing("position fen 8/8 w - - move e2e4"), Some(MissingKeyword::Moves(Span::new(23, 27))));
    assert_eq!(missing("position 8/8/8/8 w - -"), Some(MissingKeyword::Fen(Span::point(9))));
    assert_eq!(missing("position FEN 8/8 w - - 0 1 moves e2e4"), None);
}

#[test]
fn castling_has_two_spellings() {
    for variant in [Variant::Standard, Variant::Chess960] {
        for moves in ["e1g1 e8c8", "e1h1 e8a8"] {
            let last = ending("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 9", variant, moves).last;
            assert_eq!(last, fen("2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 10"));
        }
    }
}

#[test]
fn a_step_to_the_castled_square_is_no_castling() {
    let start = "4k3/8/8/8/8/8/8/5K1R w K - 0 9";
    assert_eq!(ending(start, Variant::Chess960, "f1g1").last, fen("4k3/8/8/8/8/8/8/6KR b - - 1 9"));
    assert_eq!(ending(start, Variant::Chess960, "f1h1").last, fen("4k3/8/8/8/8/8/8/5RK1 b - - 1 9"));
    let rook_moves = ending("k7/8/8/8/8/8/8/1K2R3 w - - 0 9", Variant::Standard, "e1g1");
    assert_eq!(rook_moves.last, fen("k7/8/8/8/8/8/8/1K4R1 b - - 1 9"));
}

#[test]
fn only_uci_moves_are_moves() {
    let start = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 9";
    for word in ["Kd8", "e8d8+", "e8-d8", "1-0"] {
        let bad = ending(start, Variant::Standard, &format!("e2e4 {word} e4e5")).bad_move.unwrap();
        assert_eq!((bad.reason, bad.span), (Reason::NotAUciMove, Span::sized(5, word.len())));
    }
    let passed = ending(start, Variant::Standard, "e2e4 0000 e4e5");
    assert_eq!((passed.played, passed.null_move, passed.bad_move), (1, Some(Span::new(5, 9)), None));
}
