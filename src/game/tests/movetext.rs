//! PGN as it is really saved.

use super::{after, ending, mutate, replay};
use crate::chess::Variant;
use crate::game::{MAX_HALF_MOVES, MAX_NESTING, MoveNotation, Reason, standard_start};
use crate::generate::{Dice, well_formed};

const ITALIAN: &[&[u8]] = &[
    b"1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O *",
    b"e4 e5 Nf3 Nc6 Bc4 Bc5 O-O",
    b"1.e4 1...e5 2.Nf3 2. ... Nc6 3 Bc4 3.. Bc5 4.0-0 1/2-1/2",
    b"1. e2-e4 e7e5 2. Ng1-f3 Nbc6 3. B1c4 f8c5 4. e1g1 1-0",
    b"1. Pe4, e5 2. g1f3 Nb8c6 3. Bc4 Bc5 4. e1h1 0-1",
    b"1. e4! e5?! 2. Nf3 $1 Nc6$14 3. Bc4 +- Bc5 -/+ 4. o-o+= --+ =",
    b"{start} 1. e4 {a (b ; c} e5 ; {d (e\n2. Nf3 {[%clk 0:01:00]}{} Nc6 3. Bc4 Bc5 4. O-O * {end}",
    b"1. e4 (1. d4 {)} d5 (1... Nf6 ; )\n% )\n2. c4 1-0) junk) e5(1...c5)2. Nf3 Nc6 3. Bc4 Bc5 4. O-O",
    b"% 1. d4\n1. e4 e5\r\n%2. d4\r\n2. Nf3 ; old Mac\rNc6\t3. Bc4 Bc5 4. O-O\n\x1a",
    b"1.\xa0e4 {Gr\xfcnfeld} 1\x85e5 2. Nf3 \xb1 Nc6 3. Bc4 Bc5 4. O-O \xbd-\xbd",
    "\u{feff}1.\u{a0}e4 1…e5 2. ♘f3 ± ♞c6 ⩲ 3. ♗c4□ ♗c5 ∞ 4. 0–0 +− ½–½".as_bytes(),
];

#[test]
fn every_spelling_of_a_game_gives_its_position() {
    for movetext in ITALIAN {
        let ending = ending(movetext);
        let shown = movetext.escape_ascii();
        assert_eq!((ending.bad_move, ending.null_move, ending.next_game), (None, None, None), "{shown}");
        let expected = "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 b kq - 5 4";
        assert_eq!((ending.played, ending.last.to_string().as_str()), (7, expected), "{shown}");
    }
}

#[test]
fn every_spelling_of_a_capture_en_passant() {
    let start = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9";
    for written in ["exd6", "exd6 e.p.", "exd6e.p.", "exd6ep", "exd6+ ep", "ed6", "e:d6", "e5×d6", "xd6", "e5d6"] {
        assert_eq!(after(start, Variant::Standard, written), "4k3/8/3P4/8/8/8/8/4K3 b - - 0 9", "{written}");
    }
}

#[test]
fn every_spelling_of_a_promotion() {
    let start = "7k/1P6/8/8/8/8/8/4K3 w - - 5 9";
    for written in ["b8=B", "b8B", "b8=b", "b7b8b", "b8(B)", "b8/B", "b8=♗", "b7-b8B+"] {
        assert_eq!(after(start, Variant::Standard, written), "1B5k/8/8/8/8/8/8/4K3 b - - 0 9", "{written}");
    }
}

#[test]
fn a_small_b_is_a_pawn_and_a_capital_a_bishop() {
    let start = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 9";
    assert_eq!(after(start, Variant::Standard, "bxc3"), "4k3/8/8/8/8/2P5/3B4/4K3 b - - 0 9");
    assert_eq!(after(start, Variant::Standard, "Bxc3"), "4k3/8/8/8/8/2B5/1P6/4K3 b - - 0 9");
}

#[test]
fn each_position_comes_with_its_move() {
    let movetext = b"1.e4 {x} e5!? (1... c5) 2. Ng1-f3+ *";
    let mut moves = Vec::new();
    replay(&standard_start(), Variant::Standard, MoveNotation::Pgn, movetext, |_, span| moves.push(span.of(movetext)));
    assert_eq!(moves, [&b"e4"[..], b"e5", b"Ng1-f3"]);
}

#[test]
fn a_null_move_ends_the_main_line_and_is_no_fault() {
    for null in ["--", "Z0", "0000"] {
        let movetext = format!("1. e4 {null} 2. d4 what Ke3 *");
        let ending = ending(&movetext);
        assert_eq!((ending.played, ending.bad_move), (1, None));
        assert_eq!(&movetext[ending.null_move.unwrap().range()], null);
    }
    assert_eq!(ending("1. e4 -- 2. d4 { *").bad_move.unwrap().reason, Reason::UnclosedComment);
}

#[test]
fn the_next_game_is_left_to_the_caller() {
    for (movetext, played, next_game) in [
        ("1. e4 1-0 1. d4 *", 1, Some("1. d4 *")),
        ("1. e4 * {so} * e5", 1, Some("e5")),
        ("1. e4 0-1 White resigns", 1, Some("White resigns")),
        ("1. Ke2 e5 (1-0) 2. x 1-0\n\n1. d4", 0, Some("1. d4")),
        ("1. e4 -- 2. d4 * 1. c4", 1, Some("1. c4")),
        ("1. e4\n1. ... e5\n2. d4", 3, None),
        ("1. e4 1-0 {resigned} $1 ; bye\n", 1, None),
        ("", 0, None),
    ] {
        let ending = ending(movetext);
        assert_eq!((ending.played, ending.next_game.map(|at| &movetext[at..])), (played, next_game), "{movetext}");
    }
}

#[test]
fn variations_nest_up_to_the_limit() {
    let nested = |depth| ending(format!("e4 {}{} e5", "(".repeat(depth), ")".repeat(depth)));
    assert_eq!((nested(MAX_NESTING).played, nested(MAX_NESTING).bad_move), (2, None));
    let refusal = nested(1_000_000).bad_move.unwrap();
    assert_eq!((refusal.reason, refusal.span.start), (Reason::NestedTooDeep, "e4 ".len() + MAX_NESTING));
}

#[test]
fn a_game_is_played_up_to_the_limit() {
    let longest = "Nf3 Nf6 Ng1 Ng8 ".repeat(MAX_HALF_MOVES / 4);
    assert_eq!(ending(&longest).bad_move, None);
    let too_long = ending(format!("{longest}e4 e5"));
    let refusal = too_long.bad_move.unwrap();
    assert_eq!(too_long.played, MAX_HALF_MOVES);
    assert_eq!((refusal.reason, refusal.span.start), (Reason::GameTooLong, longest.len()));
}

#[test]
fn replaying_allocates_nothing() {
    let start = standard_start();
    let allocations = allocation_counter::measure(|| {
        for movetext in ITALIAN {
            replay(&start, Variant::Standard, MoveNotation::Pgn, movetext, |_, _| {});
        }
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn damaged_movetext_gives_spans_in_order_and_no_panic() {
    let (mut rng, mut dice) = (fastrand::Rng::with_seed(1), Dice::Seeded(1));
    for round in 0..50_000 {
        let mut text = ITALIAN[rng.usize(..ITALIAN.len())].to_vec();
        for _ in 0..rng.u8(1..6) {
            mutate(&mut text, b"(){};%$\n .-=/x01278abeghKQNO\xe2\x99\xc2", &mut rng);
        }
        let text = if round % 3 == 0 { &text[..rng.usize(..=text.len())] } else { &text };
        let start = if round % 4 == 0 { well_formed(&mut dice) } else { standard_start() };
        for notation in [MoveNotation::Pgn, MoveNotation::Uci] {
            let mut spans = Vec::new();
            let ending = replay(&start, Variant::Chess960, notation, text, |_, span| spans.push(span));
            assert_eq!(spans.len(), ending.played);
            spans.extend(ending.null_move.into_iter().chain(ending.bad_move.map(|bad| bad.span)));
            assert!(spans.iter().all(|span| span.start < span.end && span.end <= text.len()));
            assert!(spans.is_sorted_by(|a, b| a.end <= b.start), "{}", text.escape_ascii());
            assert!(ending.next_game.is_none_or(|at| 0 < at && at < text.len()));
        }
    }
}
