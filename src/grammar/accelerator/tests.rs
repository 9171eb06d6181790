//! Whatever the accelerator accepts, the productions and recovery read the same.

use fastrand::Rng;

use super::{fields, table};
use crate::chess::Board;
use crate::grammar::characters::escapes::Escapes;
use crate::grammar::form::{Bounds, Form};
use crate::grammar::parsed::Parsed;
use crate::grammar::productions::placement::placement;
use crate::grammar::{diagnosis, productions};
use crate::text::Span;

/// A well-formed placement, from empty to nearly full.
fn random_placement(rng: &mut Rng) -> String {
    let men_in_eight = rng.u8(..8);
    let mut rank = || {
        let mut square =
            || if rng.u8(..8) < men_in_eight { char::from(rng.choice(*b"PNBRQKpnbrqk").unwrap()) } else { '1' };
        let squares: String = (0..8).map(|_| square()).collect();
        (2..=8).rev().fold(squares, |rank, run| rank.replace(&"1".repeat(run), &run.to_string()))
    };
    [(); 8].map(|()| rank()).join("/")
}

fn damage(text: &mut Vec<u8>, rng: &mut Rng) {
    let (at, likely) = (rng.usize(..text.len()), rng.choice(*b"//1278pK ").unwrap());
    match rng.u8(..5) {
        0 => text[at] = rng.u8(..),
        1 => text[at] = likely,
        2 => text.insert(at, likely),
        3 => text.swap(at, at.saturating_sub(1)),
        _ => text.truncate(at + 1),
    }
}

/// The well-formed placement that `text` starts with, and its length, by the productions.
fn by_the_production(text: &[u8]) -> Option<(usize, Board)> {
    placement(text).ok().map(|(rest, board)| (text.len() - rest.len(), board))
}

/// Holds `fast` to the production on placements of under `limit` bytes, and on near misses.
fn assert_reads_boards_as_the_production_does(fast: fn(&[u8]) -> Option<(usize, Board)>, limit: usize) {
    const ROUNDS: usize = 40_000;
    const AFTER_A_BOARD: [&str; 4] = [" w - -", " b KQkq e3 12 40", "", " 88888888888888888888888/8/K"];
    let (mut rng, mut accepted) = (Rng::with_seed(1), 0);
    for round in 0..ROUNDS {
        let mut text = (random_placement(&mut rng) + rng.choice(AFTER_A_BOARD).unwrap()).into_bytes();
        for _ in 0..round % 4 {
            damage(&mut text, &mut rng);
        }
        let expected = by_the_production(&text).filter(|&(length, _)| length < limit);
        assert_eq!(fast(&text), expected, "{}", text.escape_ascii());
        accepted += usize::from(expected.is_some());
    }
    assert!((ROUNDS / 5..ROUNDS / 2).contains(&accepted), "{accepted}");
}

#[test]
fn the_table_reads_a_board_as_the_production_does() {
    assert_reads_boards_as_the_production_does(table::placement, usize::MAX);
}

/// On an x86-64 processor without AVX2 this prints that it was skipped. On another architecture it is listed as ignored.
#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "the vector code is only built for x86-64")]
fn the_vector_code_reads_a_board_as_the_production_does() {
    #[cfg(target_arch = "x86_64")]
    if super::vector::can_run() {
        assert_reads_boards_as_the_production_does(super::vector::placement_however_slow, 64);
    } else {
        // Written directly, since the test runner hides what `eprintln!` prints in a test that passes.
        let notice = b"SKIPPED: this processor lacks AVX2 or BMI2, so the vector code was not tested\n";
        std::io::Write::write_all(&mut std::io::stderr(), notice).unwrap();
    }
}

#[rustfmt::skip]
const ENDINGS: [&str; 48] = [
    " 0 1", " 0 1", " 12 40", " 5", " 01", " ", "\t", "|", ";", ".", "!", "_", "+", ",", "\n", "\r", " x", " -", " - -",
    " bm e4;", " bm e4", " hmvc 4;", " fmvn +9;", " hmvc x;", " c0 \"a; b\";", " c0 \"\"a\"\";", " c0 \\\"a\\\";", " D1 20",
    " NaN", " none", " None of", " 2+3", " +1+0", " 1/2-1/2", " [0.5]", " é", "é", "\u{200b}", " \u{200b}7", "\u{a0}",
    " ٣", "%20", "\\t", "\\u0037", " fmvn 30;", " hmvc 4; fmvn 9;", " id \"; hmvc 7;\";", "\"",
];

fn random_record(rng: &mut Rng) -> String {
    let fields = [" w - -", " b KQkq e3", " w Hb -", " b q a6", " w -", ""];
    let mut text = random_placement(rng) + rng.choice(fields).unwrap();
    for _ in 0..rng.u8(..4) {
        text += rng.choice(ENDINGS).unwrap();
    }
    text
}

#[test]
fn a_record_that_the_accelerator_accepts_is_what_recovery_gives() {
    let mut rng = Rng::with_seed(2);
    for bounds in [Bounds::Fen, Bounds::Enclosed, Bounds::EpdLine, Bounds::Open] {
        let mut accepted = 0;
        for _ in 0..30_000 {
            let escapes = rng.choice([Escapes::None, Escapes::Json, Escapes::Csv, Escapes::Url]).unwrap();
            let form = Form { escapes, min_fields: rng.choice([6, 6, 5, 4, 2, 1]).unwrap(), ..Form::new(bounds) };
            let source = format!("> {}", random_record(&mut rng));
            let span = Span::new(2, source.len());
            let mut fast = Parsed::default();
            if fast.read_clean(source.as_bytes(), span, form) {
                assert_eq!(fast, diagnosis::read(source.as_bytes(), span, form), "{source:?}");
                accepted += 1;
            }
        }
        assert!(accepted > 2_000, "{bounds:?}: {accepted}");
    }
}

#[test]
fn the_shortcuts_give_what_their_productions_give() {
    let (mut rng, mut accepted) = (Rng::with_seed(3), 0);
    for round in 0..30_000 {
        let mut text = random_record(&mut rng).into_bytes();
        for _ in 0..round % 2 {
            damage(&mut text, &mut rng);
        }
        assert_eq!(fields::fen(&text), productions::record::fen(&text), "{}", text.escape_ascii());
        assert_eq!(fields::position(&text), productions::record::position(&text), "{}", text.escape_ascii());
        accepted += usize::from(fields::fen(&text).is_ok());
    }
    assert!(accepted > 500, "{accepted}");
}
