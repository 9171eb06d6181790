//! One mistake, one report. In these tables `⟦` and `⟧` enclose each expected span, and `@` is a board of two kings.

use fenlint::check;

use crate::support::{KINGS, is_about_text};

pub fn expect(marked: &str, rules: &str, fen: Option<&str>) {
    let marked = marked.replace('@', KINGS);
    let input = marked.replace(['⟦', '⟧'], "");
    let report = check(&input);
    let found: Vec<_> = report.diagnostics().iter().filter(|found| is_about_text(found)).collect();
    let mut remarked = input.clone();
    for span in found.iter().rev().map(|found| found.span()) {
        remarked.insert(span.end, '⟧');
        remarked.insert(span.start, '⟦');
    }
    let names: Vec<_> = found.iter().map(|found| found.rule().name()).collect();
    assert_eq!((remarked, names.join(" ")), (marked, rules.to_owned()));
    assert_eq!(report.fen().map(|fen| fen.to_string()), fen.map(|fen| fen.replace('@', KINGS)), "{input}");
}

pub const PLAIN: Option<&str> = Some("@ w - - 0 1");

#[test]
fn packaging_is_no_mistake() {
    for input in [
        "'@ w - - 0 1'",
        "“@ w - - 0 1”",
        "```@ w - - 0 1```",
        "\u{a0}@ w - - 0 1\r\n",
        "Fen: @ w - - 0 1",
        "position fen @ w - - 0 1 moves e1e2 e8e7",
        "[fen \"@ w - - 0 1\"]",
        "lichess.org/editor/@_w_-_-_0_1?color=white",
        "\"https://lichess.org/analysis/standard/@%20w%20-%20-%200%201#0\"",
        "https://example.org/query/?@_w_-_-_0_1",
    ] {
        expect(input, "", PLAIN);
    }
    expect("https://lichess.org/analysis/@_⟦x⟧_-_-_0_1", "invalid-side", None);
    expect("https://example.org/?fen=@+w+⟦%E2%80%93⟧+-+0+1", "lookalike-character", PLAIN);
}

#[test]
fn nothing_is_trimmed_inside_a_tag() {
    expect("[FEN \"⟦ ⟧@ w - - 0 1⟦ ⟧\"]", "extra-whitespace extra-whitespace", PLAIN);
    expect("[FEN \"@ w - - 0 1⟦\r⟧\"]", "invisible-character", PLAIN);
}

#[test]
fn a_missing_field_spoils_no_other() {
    expect("@ ⟦⟧KQkq - 0 1", "missing-field", None);
    expect("@ w ⟦⟧e6 0 1", "missing-field", None);
    expect("@ w KQ ⟦⟧0 1", "missing-field", None);
    expect("@ w ⟦⟧0 1", "missing-field", None);
    expect("⟦⟧w - - 0 1", "missing-field", None);
    expect("@ w⟦⟧", "missing-field", None);
    expect("@ w - -⟦⟧ bm e4; id \"x\";", "missing-field", PLAIN);
    expect("@ ⟦x⟧ - -⟦⟧", "invalid-side missing-field", None);
}

#[test]
fn a_supplied_move_number_is_the_smallest_that_fits() {
    expect("@ w - - 5⟦⟧", "missing-field", Some("@ w - - 5 4"));
    expect("@ b - - 5⟦⟧", "missing-field", Some("@ b - - 5 3"));
    expect("@ w - - 6 0", "", Some("@ w - - 6 4"));
    expect("@ w - - 4294967295 0", "", Some("@ w - - 4294967295 2147483649"));
}

#[test]
fn separators() {
    expect("@⟦,⟧ w, -, -, 0, 1", "invalid-separator", PLAIN);
    expect("@ w - - 0⟦%20⟧1", "invalid-separator", PLAIN);
    expect("@⟦_⟧⟦x⟧_-_-_0_1", "invalid-separator invalid-side", None);
    expect("@⟦_⟧w_-_-_0_⟦1_x⟧", "invalid-separator invalid-counter", None);
    expect("@⟦⟧w - - 0 1", "invalid-separator", PLAIN);
    expect("@ w -⟦⟧- 0 1", "invalid-separator", PLAIN);
    expect("@⟦\r\n⟧w - - 0 1", "extra-whitespace", PLAIN);
    expect("@⟦_⟧⟦⟧", "invalid-piece missing-field", None);
    expect("@ w ⟦_⟧ - 0 1", "invalid-castling", None);
    expect("@ w - - ⟦+5⟧ ⟦1,000⟧", "invalid-counter invalid-counter", None);
    expect("4k3/8/8/3⟦_⟧4/8/8/8/4K3 w - - 0 1", "invalid-piece", None);
    expect("@ w - - 0 1⟦; D1 5⟧", "trailing-text", PLAIN);
}

#[test]
fn slashes() {
    expect("4k3/8/8/8/8/8/8⟦\\⟧4K3 w - - 0 1", "invalid-piece", PLAIN);
    expect("4k3⟦/⟧/8/8/8/8/8/8/4K3 w - - 0 1", "rank-count", PLAIN);
    expect("4k3/8/8/⟦⟧/8/8/8/4K3 w - - 0 1", "rank-length", None);
    expect("4k3/8/8/8/⟦ ⟧8/8/8/4K3 w - - 0 1", "invalid-piece", PLAIN);
    expect("4k3/8/8/8/8/8/8/⟦4K2⟧ b - - 0 1", "rank-length", None);
    expect("4k3/8/8/8/8/8/8/⟦4K1⟧ b Q - 0 1", "rank-length", None);
    expect("4k3/8/8/⟦ ⟧8/8/8/7⟦x⟧/4K⟦ ⟧3 w - - 0 1", "invalid-piece invalid-piece invalid-piece", None);
    expect("4k3/8/8/8/8/8/8/⟦2K⟧⟦_⟧b Kkq - 0 1", "rank-length invalid-separator", None);
    expect("4k3/8/8/8/8/8/8/⟦4K2⟧ ⟦/⟧ - - 0 1", "rank-length invalid-side", None);
    expect("⟦rnbqkbnr/ppp⟧⟦⟧", "rank-count missing-field", None);
}

#[test]
fn castling_letters() {
    expect("@ w KQ⟦A⟧ - 0 1", "invalid-castling", None);
    expect("@ w ⟦none⟧ - 0 1", "invalid-castling", None);
    expect("@ w -⟦-⟧ - 0 1", "invalid-castling", None);
    expect("@ w ⟦QK⟧ - 0 1", "castling-order", Some("@ w KQ - 0 1"));
    expect("@ w ⟦hAaH⟧ - 0 1", "castling-order", Some("@ w AHha - 0 1"));
    expect("@ w QGbk - 0 1", "", Some("@ w QGbk - 0 1"));
}

#[test]
fn a_pawns_own_square_is_corrected_only_where_the_pawn_stands() {
    expect("@ w - ⟦e5⟧ 0 1", "invalid-en-passant", None);
    expect("4k3/8/8/8/4P3/8/8/4K3 b - ⟦E4⟧ 0 1", "invalid-en-passant", Some("4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1"));
}

#[test]
fn other_games_and_other_things() {
    expect("@⟦/Qnp⟧ w - - 0 1", "unsupported-variant", None);
    expect("Q~3k3/8/8/8/8/8/8/4K3⟦[pp]⟧ w - - 0 1", "unsupported-variant", None);
    expect("@ w - - ⟦2+3⟧ 0 1", "unsupported-variant", None);
    expect("⟦hello there, world⟧", "invalid-piece", None);
    expect("⟦12.⟧ @ w - - 0 1", "invalid-piece", PLAIN);
    expect(&format!("⟦⟧{}", "8/".repeat(513)), "record-too-long", None);
    expect(
        "4⟦\u{212a}⟧3/8/8/8/8/8/8/4⟦♚⟧3 w - - 0 1",
        "lookalike-character lookalike-character",
        Some("4K3/8/8/8/8/8/8/4k3 w - - 0 1"),
    );
}

#[test]
fn a_record_has_at_most_32_diagnostics() {
    let text = format!("{} w - - 0 1", ["xxxxxxxx"; 8].join("/"));
    assert_eq!(check(&text).diagnostics().len(), 32);
}
