//! Another notation gets one report, with the repaired FEN. `⟦` and `⟧` enclose the span, and `@` is a board of two kings.

use fenlint::{Changes, Options, check, check_with, fix_with};

use crate::recovery::{PLAIN, expect};
use crate::support::{KINGS, START, rules};

const START_BOARD: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

fn fixed(text: &str, options: &Options, unsafe_fixes: bool) -> Option<String> {
    let fixed = fix_with(&text.replace('@', KINGS), options, Changes::new().unsafe_fixes(unsafe_fixes));
    fixed.ok().map(|text| text.replace(KINGS, "@"))
}

fn assert_safe_fix(text: &str, repaired: &str) {
    assert_eq!(fixed(text, &Options::new(), false).as_deref(), Some(repaired), "{text}");
}

fn assert_unsafe_fix(text: &str, repaired: &str) {
    assert_eq!([false, true].map(|it| fixed(text, &Options::new(), it)), [None, Some(repaired.to_owned())], "{text}");
}

#[test]
fn other_dividers_and_dots_have_a_safe_fix() {
    for marked in [
        "4k3⟦-⟧8-8-8-8-8-8-4K3 w - - 0 1",
        "4k3⟦\\⟧8\\8\\8\\8\\8\\8\\4K3 w - - 0 1",
        "⟦.⟧...k.../......../......../......../......../......../......../....K... w - - 0 1",
        "....k...⟦-⟧........-........-........-........-........-........-....K... w - - 0 1",
    ] {
        expect(marked, "invalid-piece", PLAIN);
        assert_safe_fix(&marked.replace(['⟦', '⟧'], ""), "@ w - - 0 1");
    }
    let like_a_host = "rnbq⟦.⟧bnr/ppppkppp/......../......../......../......../PPPPPPPP/RNBQKBNR w - - 0 9";
    expect(like_a_host, "invalid-piece", Some("rnbq1bnr/ppppkppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 9"));
}

#[test]
fn where_the_rest_does_not_parse_the_notation_is_still_one_report() {
    expect("4k3⟦-⟧8-8-⟦7⟧-8-8-8-4K3 w - - 0 1", "invalid-piece rank-length", None);
    expect("4k3/8/8/8/8/8/4⟦.⟧3/4K3 w - - 0 1", "invalid-piece", None);
    assert_eq!(fixed("4k3-8-8-7-8-8-8-4K3 w - - 0 1", &Options::new(), true), None);
}

#[test]
fn dashes_for_the_counters_and_a_lost_space() {
    expect("@ w - - ⟦- -⟧", "invalid-counter", PLAIN);
    assert_safe_fix("@ w - - - -", "@ w - - 0 1");
    assert_safe_fix("@ w - -0 12", "@ w - - 0 12");
    expect("@ w - -⟦⟧1 12", "invalid-separator", None);
    assert_unsafe_fix("@ w - -1 12", "@ w - - 1 12");
    assert_unsafe_fix("@ w - - 1,25", "@ w - - 1 25");
}

#[test]
fn each_languages_letters_are_named_and_have_an_unsafe_fix() {
    for (letters, name) in [
        ("PSBRQK", "chess problems"),
        ("BSLTDK", "German"),
        ("PCFTDR", "French"),
        ("PCATDR", "Spanish"),
        ("OPLTDK", "Dutch"),
    ] {
        let (english, foreign) = ("PNBRQKpnbrqk", letters.to_owned() + &letters.to_lowercase());
        let translated = |c: char| english.find(c).map_or(c, |at| char::from(foreign.as_bytes()[at]));
        let text = START_BOARD.chars().map(translated).collect::<String>() + " w KQkq - 0 1";
        let report = check(&text);
        assert_eq!((rules(&report), report.fen()), (vec!["invalid-piece"], None), "{text}");
        assert!(report.diagnostics()[0].message().contains(name), "{text}");
        assert_unsafe_fix(&text, START);
    }
}

#[test]
fn letters_that_fit_two_languages_are_translated_only_if_both_agree() {
    let rook = "4r3/8/8/8/8/8/4P3/T3R3 w - - 0 1";
    assert!(check(rook).diagnostics()[0].message().contains("French or Spanish"));
    assert_unsafe_fix(rook, "4k3/8/8/8/8/8/4P3/R3K3 w - - 0 1");

    // `B` is a bishop to a problemist and a pawn in German.
    expect("4k3/8/8/8/8/8/4B3/⟦S⟧3K2S w - - 0 1", "invalid-piece", None);
    assert_eq!(check("4k3/8/8/8/8/8/4B3/S3K2S w - - 0 1").diagnostics()[0].fix(), None);
    // A slip in an English FEN is not Dutch, in which these pawns would be knights.
    assert_eq!(check("4k3/8/8/8/8/8/PPP5/T3K3 w - - 0 1").diagnostics()[0].message(), "`T` is not a piece");
}

#[test]
fn pasted_epd_is_one_error_with_its_values_and_a_fix() {
    expect("@ w - -⟦⟧ bm Kd1; hmvc 5; fmvn 39;", "missing-field", Some("@ w - - 5 39"));
    expect("@ w - -⟦⟧ hmvc x;", "missing-field", None);
    expect("@ w - -⟦⟧;35;0", "missing-field", None);
    assert_unsafe_fix("@ w - - bm Kd1; hmvc 5; fmvn 39;", "@ w - - 5 39");
}

#[test]
fn the_fields_after_the_minimum_may_be_absent() {
    let fields = [KINGS, "b", "-", "-", "5", "39"];
    for (written, minimum) in (1..=6).flat_map(|written| (1..=6).map(move |minimum| (written, minimum))) {
        let text = fields[..written].join(" ");
        let report = check_with(&text, &Options::new().min_fields(minimum as u8));
        assert_eq!(rules(&report), if written < minimum { vec!["missing-field"] } else { vec![] }, "{text} {minimum}");
        let counters = report.fen().map(|fen| (fen.halfmove(), fen.fullmove()));
        assert_eq!(counters, [None, None, None, Some((0, 1)), Some((5, 3)), Some((5, 39))][written - 1], "{text}");
    }
}

#[test]
fn a_minimum_excuses_no_other_mistake() {
    let board_alone = Options::new().min_fields(1);
    assert_eq!(fixed("1111k111/8/8/8/8/8/8/1111K111", &board_alone, false).as_deref(), Some("@"));
    for (text, rule) in [
        ("@ x", "invalid-side"),
        ("@ w e6 0 1", "missing-field"),
        ("@ w - - 025", "missing-field"),
        ("@; a note", "trailing-text"),
        ("@ w - - bm e4;", "trailing-text"),
    ] {
        let text = text.replace('@', KINGS);
        assert_eq!(rules(&check_with(&text, &board_alone))[..1], [rule], "{text}");
    }
}

#[test]
fn an_arabic_indic_digit_is_called_one() {
    let report = fenlint::check("4k3/8/8/8/8/8/8/4K3 w - - \u{660} 1");
    assert_eq!(report.diagnostics()[0].message(), "U+0660 is the Arabic-Indic digit for `0`");
}
