use fenlint::report::{Style, annotate, explain};
use fenlint::{Rule, check};

use crate::support::{KINGS, fenlint, finish, pipe, run};

#[test]
fn the_five_examples() {
    for name in ["e4", "start", "capture", "pinned", "errors"] {
        insta::assert_snapshot!(format!("example_{name}"), run(&["explain", "--example", name]).out);
        assert!(run(&["explain", "--help"]).out.contains(&format!("- {name}:")));
    }
}

#[test]
fn each_rule_with_its_report() {
    insta::assert_snapshot!(
        Rule::all()
            .map(|rule| run(&["rules", rule.name()]).out)
            .map(|page| { page[page.find("Bad\n").unwrap() + 4..page.rfind("\nGood").unwrap()].to_owned() })
            .collect::<String>()
    );
}

#[test]
fn a_repair_in_ascii() {
    insta::assert_snapshot!(run(&["--ascii", "4k3/8/8/8/8/8/8/P3\u{41a}3 W \u{1b}\u{2013} -"]).out);
}

#[test]
fn a_far_line_and_a_far_column() {
    let line =
        format!("{{\"note\":\"{}\",\"fen\":\"{KINGS} w - - 0 x\",\"more\":\"{}\"}}", "é".repeat(500), "y".repeat(500));
    insta::assert_snapshot!(pipe("check", "\n".repeat(211) + &line).out);
}

#[test]
fn json_of_a_record_with_everything() {
    let records = run(&["check", "--format", "json", "--fen", "\"8/8/8/8/k2Pp2R/8/8/P3K3 b K d3 0\""]).json();
    insta::assert_snapshot!(serde_json::to_string_pretty(&records[0]).unwrap());
}

#[test]
fn the_caret_stands_under_the_exact_character() {
    for (text, under) in [
        (format!("{KINGS} w \u{2014} - 0 x"), "x"),
        (format!("{KINGS} w - \u{200b}- 0 x"), "x"),
        (format!("\u{202e}{KINGS} w - - 0 1"), "<U+202E>4k3"),
        (format!("{KINGS}\tw - - 0 1"), "<TAB>w"),
        ("4k3/8/8/8/8/8/8/┬3K3 w - - 0 1".to_owned(), "<U+252C>3K3"),
        ("4k3/8/8/8/8/8/8/2P1K3 w - - 0 1".to_owned(), "P1K3"),
        (format!("{KINGS} w - -"), ""),
    ] {
        for style in [Style::default(), Style::default().ascii(true)] {
            let drawn = annotate("test", &text, check(&text).diagnostics().last().unwrap(), style);
            let rows: Vec<&str> = drawn.lines().collect();
            let column = rows[3].chars().position(|c| c == '^').unwrap();
            let above: String = rows[2].chars().skip(column).collect();
            assert!(above.starts_with(under) && (!under.is_empty() || rows[2].chars().count() == column), "{drawn}");
        }
    }
}

#[test]
fn an_ordinary_fens_table_and_board_fit_80_columns() {
    let text =
        explain(&check("r1bq1rk1/1p2b1pp/p1np1n2/2p1pp2/2P1P3/2NP1NP1/PP1B1PBP/R2Q1RK1 w - - 10 12"), Style::default());
    assert!(text.lines().all(|row| row.chars().count() <= 80), "{text}");
}

#[test]
fn colour_follows_the_terminal_no_color_and_the_flag() {
    let coloured = |flags: &[&str], variables: &[&str]| {
        let mut command = fenlint();
        command.args(["explain", "--example", "errors"]).args(flags).envs(variables.iter().map(|name| (name, "1")));
        finish(&mut command, "").out.contains('\u{1b}')
    };
    assert!(!coloured(&[], &[]));
    assert!(coloured(&[], &["CLICOLOR_FORCE"]));
    assert!(!coloured(&[], &["CLICOLOR_FORCE", "NO_COLOR"]));
    assert!(coloured(&["--color", "always"], &["NO_COLOR"]));
    assert!(!coloured(&["--color", "never"], &["CLICOLOR_FORCE"]));
}

/// What `explain` says, with its rows joined.
fn explained(text: &str) -> String {
    explain(&check(text), Style::default()).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn explain_gives_the_answer_first() {
    for (rest, answer) in [
        ("w - - 0 1", "No problems found."),
        ("x K - 0 1", "This is not a valid FEN. `x` is not a side to move."),
        ("w K - 0 1", "The FEN is well formed, but no legal game reaches this position. White has the castling right"),
        ("w - - 9 1", "The FEN is well formed, but its counters cannot be right"),
        ("w - - 00 1", "The FEN can be read, but is not spelled as the standard says"),
    ] {
        let text = explained(&format!("{KINGS} {rest}"));
        assert!(text.starts_with(answer), "{text}");
    }
}

#[test]
fn explain_shows_the_corrected_fen_and_marks_an_unsafe_one() {
    let text = explained(&format!("{KINGS} W K - 0 1"));
    let guess = "Corrected by a guess (unsafe, since it may change the position):";
    assert!(
        text.contains(&format!("Corrected, and still not right: {KINGS} w K - 0 1 {guess} {KINGS} w - - 0 1")),
        "{text}"
    );
    assert!(!explained(&format!("{KINGS} W - - 0 1")).contains("unsafe"));
    let chess960 = "rkrnnbbq/pppppppp/8/8/8/8/PPPPPPPP/RKRNNBBQ w";
    assert!(explained(&format!("{chess960} HEhe - 0 1")).contains("write `CAca` for the castling rights"));
}

#[test]
fn explain_shows_the_fen_and_the_spellings_of_pasted_epd() {
    let text = explained("4k3/8/8/8/4P3/8/8/4K3 b - e3 bm Kd7; id \"x\";");
    assert!(text.contains(": 4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1"), "{text}");
    assert!(text.contains("legal 4k3/8/8/8/4P3/8/8/4K3 b - - 0 1"), "{text}");
}

#[test]
fn explain_says_of_en_passant_only_what_there_is_to_say() {
    assert!(
        explained(&format!("{KINGS} w - - 0 1")).ends_with("En passant: unknown (every convention writes `-` here)")
    );
    assert!(explained("8/8/8/8/k2Pp2R/8/8/4K3 b - - 0 40").contains("the rook on h4 would attack the king on a4"));
    for impossible in ["4k3/8/8/8/8/8/4P3/4K3 b - e3 0 40", "4k3/8/8/7Q/4P3/8/8/4K3 b - e3 0 40"] {
        let text = explained(impossible);
        assert!(!text.contains("a pawn has just passed over e3"), "{text}");
        assert!(text.contains("names e3, which no pawn can just have passed over"), "{text}");
    }
}
