//! Each reason for which a game stops. `«` and `»` mark the span that it must have.

use super::{fen, replay, square};
use crate::chess::{Color, Piece, Role, Variant, Wing};
use crate::game::{CastlingObstacle, MoveNotation, Reason, Threat};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn reason(start: &str, marked: &str) -> Reason {
    let movetext = marked.replace(['«', '»'], "");
    let ending = replay(&fen(start), Variant::Standard, MoveNotation::Pgn, movetext.as_bytes(), |_, _| {});
    let bad = ending.bad_move.expect(marked);
    let (before, after) = (&movetext[..bad.span.start], &movetext[bad.span.end..]);
    assert_eq!(format!("{before}«{}»{after}", &movetext[bad.span.range()]), marked);
    bad.reason
}

fn piece(letter: char) -> Piece {
    Piece::from_letter(letter).unwrap()
}

fn threat(attacker: char, from: &str, target: &str) -> Threat {
    Threat { attacker: piece(attacker), from: square(from), target: square(target) }
}

#[test]
fn a_word_that_is_no_move() {
    for marked in
        ["1. e4 «e9» 2. d4", "1.«Sf3»{x}", "«N» f3", "«P@e4»", "«Nf3Nf6»", "e4 «[Event \"x\"]»", "e4 «%x»", "«é»"]
    {
        assert_eq!(reason(START, marked), Reason::NotAMove);
    }
}

#[test]
fn a_bracket_without_its_partner() {
    assert_eq!(reason(START, "1. e4 «{» e5 2. d4 *"), Reason::UnclosedComment);
    assert_eq!(reason(START, "1. e4 (1. d4 «{» x) e5"), Reason::UnclosedComment);
    assert_eq!(reason(START, "1. e4 * «{» 1. d4 *"), Reason::UnclosedComment);
    assert_eq!(reason(START, "1. e4 «(»1. d4 (1. c4) e5 *"), Reason::UnclosedVariation);
    assert_eq!(reason(START, "1. e4 «)» e5"), Reason::NothingToClose);
    assert_eq!(reason(START, "1. e4 {a {b} «}» e5"), Reason::NothingToClose);
}

#[test]
fn no_such_piece_can_get_there() {
    let unreachable = |letter, from_file, to| Reason::Unreachable {
        piece: piece(letter),
        from_file,
        from_rank: None,
        to: square(to),
    };
    assert_eq!(reason(START, "1. e4 e5 2. «Ke3» Ke6 *"), unreachable('K', None, "e3"));
    assert_eq!(reason(START, "1. «Nbf3»+"), unreachable('N', Some(1), "f3"));
    assert_eq!(reason(START, "1. e4 d5 2. «d5»"), unreachable('P', None, "d5"));
    assert_eq!(reason(START, "1. Nf3 a6 2. «f4»"), unreachable('P', None, "f4"));
    assert_eq!(reason(START, "1. e3 a6 2. «e5»"), unreachable('P', None, "e5"));
    assert_eq!(reason(START, "1. e4 d5 2. e5 a6 3. «exd6»"), unreachable('P', Some(4), "d6"));
    assert_eq!(reason(START, "1. «Nd2»"), Reason::OwnManThere { occupant: piece('P'), to: square("d2") });
    assert_eq!(reason(START, "1. «e7e5»"), Reason::NoManThere { color: Color::White, from: square("e7") });
}

#[test]
fn two_pieces_can_get_there_unless_one_is_pinned() {
    let origins = square("b1").bit() | square("f3").bit();
    let ambiguous = Reason::Ambiguous { piece: piece('N'), origins, to: square("d2") };
    assert_eq!(reason(START, "1. d4 d5 2. Nf3 e6 3. «Nd2»"), ambiguous);
    assert_eq!(super::ending("1. d4 e6 2. e3 Bb4+ 3. Nc3 a6 4. Ne2").played, 7);
}

#[test]
fn the_king_would_be_in_check() {
    let check = |threat, already| Reason::KingInCheck { threat, already };
    assert_eq!(reason(START, "1. d4 e6 2. Nc3 Bb4 3. «Ne4»"), check(threat('b', "b4", "e1"), false));
    assert_eq!(reason(START, "1. d4 e6 2. c4 Bb4+ 3. «a3»"), check(threat('b', "b4", "e1"), true));
    assert_eq!(reason("3rk3/8/8/8/8/8/8/4K3 w - - 0 9", "«Kd1»"), check(threat('r', "d8", "d1"), false));
    assert_eq!(reason("4k3/8/8/8/8/8/8/r3K3 w - - 0 9", "«Kf1»"), check(threat('r', "a1", "f1"), true));
    assert_eq!(reason("8/8/8/8/k2Pp2R/8/8/4K3 b - d3 0 9", "«exd3»"), check(threat('R', "h4", "a4"), false));
}

#[test]
fn castling_is_impossible() {
    let cannot = |wing, obstacle| Reason::CannotCastle { color: Color::White, wing, obstacle };
    assert_eq!(reason(START, "1. «O-O»"), cannot(Wing::King, CastlingObstacle::Blocked(square("f1"))));
    for marked in ["«O-O-O»", "«e1c1»", "«e1a1»"] {
        assert_eq!(reason("4k3/8/8/8/8/8/8/R3K2R w K - 0 9", marked), cannot(Wing::Queen, CastlingObstacle::NoRight));
    }
    for (black, obstacle) in [
        ("k3r3", CastlingObstacle::OutOfCheck(threat('r', "e8", "e1"))),
        ("k4r2", CastlingObstacle::ThroughCheck(threat('r', "f8", "f1"))),
        ("k5r1", CastlingObstacle::IntoCheck(threat('r', "g8", "g1"))),
    ] {
        assert_eq!(reason(&format!("{black}/8/8/8/8/8/8/4K2R w K - 0 9"), "«O-O»"), cannot(Wing::King, obstacle));
    }
    let unshielded = CastlingObstacle::IntoCheck(threat('r', "a1", "c1"));
    assert_eq!(reason("4k3/8/8/8/8/8/8/rRK5 w B - 0 9", "«O-O-O»"), cannot(Wing::Queen, unshielded));
}

#[test]
fn a_promotion_is_missing_or_wrong() {
    let start = "7k/P7/8/8/8/8/4P3/4K3 w - - 0 9";
    assert_eq!(reason(start, "«a8»"), Reason::PromotionMissing { to: square("a8") });
    assert_eq!(reason(start, "«a8=K»"), Reason::PromotionToWrongPiece { role: Role::King });
    assert_eq!(reason(start, "«a8=P»"), Reason::PromotionToWrongPiece { role: Role::Pawn });
    assert_eq!(reason(start, "«e4=Q»"), Reason::NotAPromotion { piece: piece('P'), to: square("e4") });
}
