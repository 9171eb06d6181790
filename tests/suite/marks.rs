//! `fenlint: allow` and `fenlint: allow-next-line`.

use fenlint::records::{self, PassedOver, Settings};

use crate::support::{Folder, KINGS, many};

/// The lines with a finding, and how many are marked.
fn found(text: &str) -> (Vec<u64>, u64) {
    let mut lines = Vec::new();
    let summary = records::check(text.replace('@', KINGS).as_bytes(), &Settings::new(), |record| {
        lines.extend(record.report().diagnostics().first().map(|_| record.line()));
    });
    let summary = summary.unwrap();
    assert!(!summary.is_partial(), "{text}");
    let marked = summary.account.passed_over().find(|&(why, _)| why == PassedOver::Marked);
    (lines, marked.map_or(0, |(_, tally)| tally.count()))
}

#[test]
fn a_mark_covers_one_line_in_every_shape() {
    for (text, typo) in [
        ("a = '@ x - - 0 9'  # fenlint: allow\nb = '@ x - - 0 9'\n", 2),
        ("<!-- fenlint: allow-next-line -->\n`@ x - - 0 9`\n`@ x - - 0 9`\n", 3),
        ("`@ x - - 0 9` <!--fenlint:allow-->\n`@ x - - 0 9`\n", 2),
        ("# fenlint: allow-next-line\r\n@ w K - 0 9\r\n@ w K - 0 9\r\n", 3),
        ("# fenlint: allow-next-line\r@ w K - 0 9\r@ w K - 0 9\r", 3),
        ("@ w - - bm Ke2; @ x - - ; fenlint: allow\n@ x - - bm Ke2;\n", 2),
        ("fen,note\n,fenlint: allow\n@ x - - 0 9,\n@ w - - 0 9,\n", 3),
        ("{\"fen\":null,\"why\":\"fenlint: allow\"}\n{\"fen\":\"@ x - - 0 9\"}\n", 2),
        ("[FEN \"@ x - - 0 9\"]\n\n{fenlint: allow} *\n\n[FEN \"@ x - - 0 9\"]\n\n*\n", 5),
        ("[FEN \"@ x - - 0 9\"]\n\n*\n\n% fenlint: allow-next-line\n[Event \"?\"]\n[FEN \"@ x - - 0 9\"]\n\n*\n", 1),
    ] {
        assert_eq!(found(text), (vec![typo], 1), "{text}");
    }
}

#[test]
fn only_the_mark_itself_in_its_own_place_counts() {
    for text in [
        "\n/* fenlint: allow */ a = '@ x - - 0 9'\n",
        "\na = '@ x - - 0 9'  # fenlint: allowed\n",
        "\na = '@ x - - 0 9'  # fenlint: allow-next-line\n",
        "# fenlint: allow\na = '@ x - - 0 9'\n",
    ] {
        assert_eq!(found(text), (vec![2], 0), "{text}");
    }
    assert_eq!(found("# fenlint: allow-next-line\n\na = '@ x - - 0 9'\n"), (vec![3], 0));
}

#[test]
fn no_block_boundary_parts_a_mark_from_its_line() {
    const LINES: usize = 12_000;
    // With each length of comment, the blocks end at other places.
    for padding in ["", " a", " and b"] {
        let text = format!("# fenlint: allow-next-line{padding}\n@ w K - 0 9\n").repeat(LINES) + "@ w K - 0 9\n";
        assert_eq!(found(&text), (vec![2 * LINES as u64 + 1], LINES as u64));
    }
}

#[test]
fn a_marked_row_is_never_changed_or_dropped() {
    let marked = "fen,note\n@ W - - 0 9,fenlint: allow\n@ w - - 0 9,fenlint: allow\n@ w - - 0 9,fenlint: allow\n";
    let text = format!("{marked}@ b - - 0 9,\n");
    let folder =
        Folder::of(&[("a.csv", &text), ("all.csv", marked), ("w.fen", "@ w - - 0 1"), ("b.fen", "@ b - - 0 1")]);
    for command in ["fix --unsafe-fixes", "dedupe", "filter", "filter --not-in w.fen", "filter --in b.fen"] {
        for (name, text) in [("a.csv", &text[..]), ("all.csv", marked)] {
            let ran = folder.run(&format!("{command} --deny warnings {name}"));
            assert_eq!((ran.code, &ran.out.replace(KINGS, "@")[..]), (0, text), "{command} {name}");
            assert_eq!(folder.run(&format!("{command} --in-place {name}")).code, 0, "{command} {name}");
        }
    }
}

#[test]
fn the_summary_counts_the_marked_lines_of_all_files() {
    let line = "a = '@ x - - 0 9'  # fenlint: allow\n";
    let folder = Folder::of(&[("a.py", line), ("b.py", &line.repeat(2)), ("c.fen", &many(1))]);
    for (input, said) in [("a.py", "1 line"), (".", "3 lines")] {
        let ran = folder.run(&format!("check {input}"));
        assert!(ran.code == 0 && ran.err.contains(&format!("{said} with the mark `fenlint: allow`")), "{ran:?}");
    }
}

#[test]
fn a_marked_game_is_not_played() {
    let folder = Folder::of(&[("a.pgn", "[Event \"?\"]\n\n1. e5 {fenlint: allow} *\n\n[Event \"?\"]\n\n1. e6 *\n")]);
    let reports = folder.run("check --moves --format short a.pgn").out;
    assert!(reports.starts_with("a.pgn:7:") && reports.lines().count() == 1, "{reports}");
}

#[test]
fn a_comparison_reads_marked_lines_too() {
    let folder = Folder::of(&[("a.fen", "# fenlint: allow-next-line\n@ w K - 0 9\n"), ("b.fen", "@ w K - 0 9\n")]);
    assert_eq!(["diff a.fen b.fen", "same a.fen b.fen"].map(|command| folder.run(command).code), [0, 0]);
    assert_eq!(folder.run("filter --not-in a.fen b.fen").out, "");
}
