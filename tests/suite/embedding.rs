use fenlint::grammar::{self, TokenKind};
use fenlint::nom::bytes::complete::tag;
use fenlint::nom::sequence::preceded;
use fenlint::nom::{self, IResult, Input, Parser};
use fenlint::nom_locate::LocatedSpan;
use fenlint::{Color, Fen, FieldName, Piece, Rule};

use crate::support::{E4, E4_LEGAL, KINGS};

#[test]
fn the_grammar_leaves_the_rest_of_the_input_alone() {
    let command = format!("position fen {E4} moves é");
    let parsed: IResult<&str, Fen> = preceded(tag("position fen "), grammar::fen).parse(&command);
    assert_eq!(parsed, Ok((" moves é", E4.parse().unwrap())));
    assert_eq!(grammar::placement("8/8/8/8/8/8/8/7K|").unwrap().0, "|");
    assert_eq!(grammar::side("bé"), Ok(("é", Color::Black)));
    assert_eq!(grammar::castling("Kq -").unwrap().1.to_string(), "Kq");
    assert_eq!(grammar::en_passant("-1"), Ok(("1", None)));
    assert_eq!((grammar::halfmove("0;"), grammar::fullmove(&b"12\xff"[..])), (Ok((";", 0)), Ok((&b"\xff"[..], 12))));
}

#[test]
fn the_four_field_parser_stops_before_counters_and_operations() {
    for rest in ["", " 5 39", " bm e4;"] {
        let text = format!("{KINGS} b - -{rest}");
        let (left, fen) = grammar::position(text.as_str()).unwrap();
        assert_eq!((left, fen.to_string()), (rest, format!("{KINGS} b - - 0 1")));
    }
    let cut_off = format!("{KINGS} b - x");
    assert!(matches!(grammar::position(cut_off.as_str()), Err(nom::Err::Error(error)) if error.input == "x"));
}

#[test]
fn no_parser_panics_on_a_byte_outside_ascii_or_at_the_end() {
    for text in ["", "\u{212a}", "é", "eé", "😀"] {
        assert!(
            grammar::side(text).is_err()
                && grammar::en_passant(text).is_err()
                && grammar::fen(text.as_bytes()).is_err()
        );
    }
    assert!((0..E4.len() - 1).all(|cut| matches!(grammar::fen(&E4[..cut]), Err(nom::Err::Error(_)))));
}

#[test]
fn located_input_keeps_the_hosts_offsets() {
    let document = format!("é\n> {KINGS} w  ? 0 1");
    let input = LocatedSpan::new(document.as_str()).take_from(5);
    let Err(nom::Err::Error(error)) = grammar::fen(input) else { panic!("accepted") };
    assert_eq!((error.input.location_line(), *error.input.fragment()), (2, " ? 0 1"));

    let document = format!("é\n> {KINGS} w - ? 0 1");
    let read = grammar::recover(LocatedSpan::new(document.as_str()).take_from(5));
    assert_eq!((read.diagnostics()[0].rule(), &document[read.diagnostics()[0].span()]), (Rule::InvalidEnPassant, "?"));
    let tokens: Vec<_> = read.tokens().iter().map(|token| (token.kind(), &document[token.span()])).collect();
    let king = TokenKind::Piece(Piece::from_letter('k').unwrap());
    assert_eq!(
        tokens[..4],
        [(TokenKind::Empty(4), "4"), (king, "k"), (TokenKind::Empty(3), "3"), (TokenKind::Slash, "/")]
    );
    assert_eq!(tokens[23..25], [(TokenKind::Space, " "), (TokenKind::Field(FieldName::EnPassant), "?")]);
}

#[test]
fn equality_sees_the_spelling_and_the_key_does_not() {
    let [standard, legal, shredder] =
        [E4, E4_LEGAL, &E4.replace("KQkq", "AHah")].map(|text| text.parse::<Fen>().unwrap());
    assert!(standard != legal && standard != shredder);
    assert!(standard.key() == legal.key() && standard.key() == shredder.key());
    assert_eq!(size_of::<fenlint::PositionKey>(), 35);
}

#[test]
fn an_impossible_position_parses_and_an_error_carries_its_spans() {
    assert_eq!("8/8/8/8/8/8/8/8 w K e3 9 0".parse::<Fen>().unwrap().fullmove(), 0);
    let error = format!("{KINGS} x - - 0 y").parse::<Fen>().unwrap_err();
    assert_eq!(error.diagnostics().iter().map(|found| found.span()).collect::<Vec<_>>(), [20..21, 28..29]);
    assert_eq!(error.to_string(), "invalid FEN at byte 20: `x` is not a side to move (and 1 more)");
}

#[test]
fn a_cell_with_a_loose_tail_is_not_told_to_be_read_as_it_was() {
    for tail in [";", "; D1 20; D2 400"] {
        let cell = format!("4k3/8/8/8/8/8/8/4K3 w - - 0 1{tail}");
        let report = fenlint::embedding::check_cell(cell.as_bytes(), &fenlint::Options::new());
        let found: Vec<_> = report.diagnostics().iter().map(|found| (found.case(), found.advice())).collect();
        assert_eq!(found, [("operation", None)]);
    }
}
