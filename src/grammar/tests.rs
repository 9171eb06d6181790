//! What each kind of bounds, escapes and game makes of a record. `@` is a board of two kings.

use super::Bounds::{self, Enclosed, EpdLine, Fen, Open};
use super::{Ending, Escapes, Form, Game, Parsed, ending};
use crate::fen::Values;
use crate::text::Span;

const ALL_BOUNDS: [Bounds; 4] = [Fen, Enclosed, EpdLine, Open];

fn with_board(text: &str) -> String {
    text.replace('@', "4k3/8/8/8/8/8/8/4K3")
}

fn read(text: &str, form: Form) -> Parsed {
    let (text, mut parsed) = (with_board(text), Parsed::default());
    parsed.read(text.as_bytes(), Span::new(0, text.len()), form);
    parsed.sort_diagnostics();
    parsed
}

fn escaped(bounds: Bounds, escapes: Escapes) -> Form {
    Form { escapes, ..Form::new(bounds) }
}

/// The rules that fire, and then the counters if the record is certain.
fn outcome(text: &str, form: Form) -> String {
    let parsed = read(text, form);
    let rules = parsed.diagnostics.iter().map(|found| found.rule().name().to_owned());
    let counters =
        parsed.values.fen().filter(|_| parsed.is_certain()).map(|it| format!("{} {}", it.halfmove, it.fullmove));
    rules.chain(counters).collect::<Vec<_>>().join(", ")
}

fn expect(form: Form, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(outcome(text, form), *expected, "{text:?} as {form:?}");
    }
}

#[test]
fn all_of_an_enclosed_record_must_parse() {
    expect(
        Form::new(Enclosed),
        &[
            ("@ w - -", "0 1"),
            ("@ w - - 5 39", "5 39"),
            ("@ w - - bm e4; hmvc 4;", "4 3"),
            ("@ w - - 5 39 bm e4; id \"a; b\";", "5 39"),
            ("@ w - - 5 39; D1 20;", "5 39"),
            ("@ w - - dm 12 0 1", "trailing-text"),
            ("@ w - - bm e4; id \"open;", "trailing-text"),
            ("@ w - - bm e4; 35;", "trailing-text"),
            ("@ w - - 0 1 x", "trailing-text, 0 1"),
            ("@ w - - 0 1;", "trailing-text, 0 1"),
            ("@ w - - x 1", "invalid-counter"),
            ("@ w - - 5", "missing-field, 5 4"),
            ("@ w - - ", "extra-whitespace, 0 1"),
            ("@ w - -\t35\t0", "trailing-text"),
        ],
    );
}

#[test]
fn in_open_text_the_grammar_says_where_the_record_ends() {
    for (record, rest, expected) in [
        ("@ w - - 5 39", " and 40 more", "5 39"),
        ("@ w - - 5 39", "... Then", "5 39"),
        ("@ w - -", ". 12 moves", "0 1"),
        ("@ w - -. 5 39", "", "invalid-en-passant"),
        ("@ w - -", " - a draw", "0 1"),
        ("@ w - -", " 1/2-1/2", "0 1"),
        ("@ w - -", " None of them wins", "0 1"),
        ("@ w - -", "\t35\t0", "0 1"),
        ("@ w - - 5 39", "是和棋", "5 39"),
        ("@ W - - 5 039", " is drawn", "invalid-side, leading-zero, 5 39"),
        ("@ w - -0 9", " is drawn", "invalid-separator, 0 9"),
        ("@ w - - 7", "", "missing-field"),
        ("@ w - - 7", " ", "missing-field"),
        ("@ w - - 7", "\t40", "missing-field"),
        ("@_w_-_-_7", " or so", "invalid-separator, missing-field"),
        ("@", " is the board", "missing-field"),
        ("@ w - - 0 9 +1+0", ". Next", "unsupported-variant"),
    ] {
        let text = format!("{record}{rest}");
        let (parsed, end) = (read(&text, Form::new(Open)), with_board(record).len());
        assert_eq!(
            (outcome(&text, Form::new(Open)).as_str(), parsed.span.end, parsed.end),
            (expected, end, end),
            "{text}"
        );
        assert!(parsed.diagnostics.iter().filter_map(|found| found.fix()).all(|fix| fix.span().end <= end), "{text}");
    }
}

#[test]
fn a_tab_or_a_bar_after_four_fields_starts_another_column() {
    expect(
        Form::new(EpdLine),
        &[
            ("@ w - -\t35\t0", "0 1"),
            ("@ w - - \t35 7", "0 1"),
            ("@ w - -|35|0", "0 1"),
            ("@ W - - | 35 | 0", "invalid-side, 0 1"),
            ("@_w_-_-\t35\t0", "invalid-separator, 0 1"),
            ("@ w - - 5 39|e2e4=10", "5 39"),
            ("@ w - - 5\t39", "missing-field"),
            ("@ w - - 5|39", "missing-field"),
            ("@ w - - 5;39", "missing-field"),
            ("@ w - - 5; bm e4;", "missing-field, 5 4"),
            ("@ w -\t-\t5\t39", "extra-whitespace, extra-whitespace, extra-whitespace, 5 39"),
        ],
    );
    expect(Form::new(Fen), &[("@ w - -\t35\t0", "missing-field"), ("@ w - - 35\t1", "extra-whitespace")]);
}

#[test]
fn no_safe_fix_builds_counters_from_a_doubtful_token() {
    let tokens = [" 025", " 00", " 12\u{200b}40", " 1,25", " 1, 25", " 4+5", " 1_500", ",35,0", "1 12", " - - 5 39"];
    for (bounds, token) in ALL_BOUNDS.into_iter().flat_map(|bounds| tokens.map(|token| (bounds, token))) {
        let parsed = read(&format!("@ w - -{token}"), Form::new(bounds));
        // In running text, a dash after the fields is punctuation.
        if bounds == Open && token.starts_with(" -") {
            continue;
        }
        assert!(!parsed.is_certain() && !parsed.diagnostics.is_empty(), "{token:?} {bounds:?}");
        assert!(parsed.diagnostics.iter().filter_map(|it| it.fix()).all(|fix| !fix.is_safe()), "{token:?} {bounds:?}");
    }
    expect(Form::new(Fen), &[("@,w,-,-,1,25", "invalid-separator, 1 25")]);
}

#[test]
fn a_programs_placeholder_is_a_broken_counter() {
    for bounds in ALL_BOUNDS {
        for word in ["NaN", "nan", "null", "NULL", "None", "undefined"] {
            assert_eq!(
                outcome(&format!("@ w - - {word} {word}"), Form::new(bounds)),
                "invalid-counter, invalid-counter"
            );
            assert_eq!(outcome(&format!("@ w - - {word} 1"), Form::new(bounds)), "invalid-counter");
            assert_eq!(outcome(&format!("@ w - - 0 {word}"), Form::new(bounds)), "invalid-counter");
            assert_eq!(outcome(word, Form::new(bounds)), "invalid-piece");
        }
        expect(Form::new(bounds), &[("", "missing-field"), ("N/A", "invalid-piece"), ("42", "invalid-piece")]);
    }
}

#[test]
fn words_in_the_shape_of_counters_are_no_tail() {
    for bounds in ALL_BOUNDS {
        for words in
            ["nil nil", "%d %d", "%s 1", "{} {}", "{clock} {n}", "$a $b", "NA NA", "? ?", "x 1", "e3 0 1", "c6 0 9"]
        {
            let parsed = read(&format!("@ w - - {words}"), Form::new(bounds));
            assert!(!parsed.diagnostics.is_empty(), "{words} {bounds:?}");
        }
    }
    for tail in ["bm e4", "acd 12", "D1 20", "c3 0 1;", "# 1", "[0.5] 3", "{a comment}", "a quiet move", "% of games"] {
        assert_eq!(outcome(&format!("@ w - - {tail}"), Form::new(EpdLine)), "0 1", "{tail}");
    }
}

#[test]
fn another_game_is_one_report_with_no_fix_and_no_value() {
    let written = [
        "@ w - - 2+3",
        "@ W - - 3+3 0 01",
        "@ w - - 5+5 0 1",
        "@ w - - 0 9 +1+0",
        "@ w - - 0 9 1+2",
        "@ w - - +0+0",
        "@[Qn] w - - 0 9",
        "@[] W - -",
        "@/Pp w - - 0 9",
        "Q~3k3/8/8/8/8/8/8/4K3 w - - 0 9",
    ];
    let declared = ["@ w - - 0 1", "@/ w - - 0 1", "@[Qn] x", ""];
    for bounds in ALL_BOUNDS {
        let horde = Form { game: Some(Game::Other("horde")), ..Form::new(bounds) };
        for (text, form) in
            written.map(|text| (text, Form::new(bounds))).into_iter().chain(declared.map(|text| (text, horde)))
        {
            let parsed = read(text, form);
            assert_eq!(
                (outcome(text, form).as_str(), parsed.values),
                ("unsupported-variant", Values::default()),
                "{text}"
            );
            assert_eq!(parsed.diagnostics[0].fix(), None);
            assert_eq!(parsed.diagnostics[0].message().contains("horde"), form == horde);
        }
    }
}

#[test]
fn a_string_holds_no_operation() {
    expect(
        Form::new(EpdLine),
        &[
            ("@ w - - hmvc +5; fmvn 39;", "5 39"),
            ("@ w - - hmvc -5;", "invalid-counter"),
            (r#"@ w - - c0 "5\" board"; hmvc 5;"#, "5 4"),
            (r#"@ w - - c0 "a\"; hmvc 7; b"; hmvc 5;"#, "5 4"),
            (r#"@ w - - c0 "C:\games\"; hmvc 5;"#, "5 4"),
            (r#"@ w - - c0 "C:\games\"; hmvc 5; id "x";"#, "5 4"),
            (r#"@ w - - c0 "C:\\"; hmvc 5; id ";";"#, "5 4"),
            (r#"@ w - - c0 "never closed; hmvc 5;"#, "0 1"),
        ],
    );
    expect(escaped(Enclosed, Escapes::Csv), &[(r#"@ w - - c0 ""a; hmvc 7; b""; fmvn 9;"#, "0 9")]);
    expect(
        escaped(Enclosed, Escapes::Json),
        &[
            (r#"@ w - - c0 \"a; hmvc 7; b\"; fmvn 9;"#, "0 9"),
            (r#"@ w - - c0 \"5\\\" board\";\thmvc\t5\t;"#, "5 4"),
            (r"@ w - - c0 \u0022a; hmvc 7; \ud83d\ude00\u0022;", "0 1"),
        ],
    );
}

#[test]
fn json_escapes_stand_for_their_characters() {
    expect(
        escaped(Enclosed, Escapes::Json),
        &[
            (r"@\tw - - 0 1", "extra-whitespace, 0 1"),
            (r"@ w - - 0 1\r\n", "extra-whitespace, 0 1"),
            (r"4k3\\8\\8\\8\\8\\8\\8\\4K3 w - - 0 1", "invalid-piece, 0 1"),
            (r"@ w - - \ud835\udfd3 39", "lookalike-character, 5 39"),
            (r"@ w - - \ud835 39", "invalid-counter"),
        ],
    );
}

#[test]
fn certainty_covers_each_field_that_is_written_or_required() {
    for (text, min_fields, expected) in [
        ("4k3/44/8/8/8/8/8/4K3", 1, true),
        ("@", 2, false),
        ("@ W", 2, true),
        ("@ x", 1, false),
        ("@ w e6 0 1", 1, false),
        ("@ w - - 025", 4, false),
        ("@ w - - x 1", 4, false),
    ] {
        assert_eq!(read(text, Form { min_fields, ..Form::default() }).is_certain(), expected, "{text}");
    }
    expect(
        Form { min_fields: 1, ..Form::new(Open) },
        &[("@ is the board", ""), ("@ b and then", ""), ("@ x - -", "invalid-side")],
    );
}

#[test]
fn how_a_line_ends() {
    for (text, expected) in [
        ("@ w - - 0 1", Ending::Six),
        ("@ w - - x 1", Ending::Six),
        ("@ w - - NaN NaN", Ending::Six),
        ("@ w - - ", Ending::Four),
        ("@ w - - dm 3", Ending::Operations),
        ("@ w - - 0 1; D1 20;", Ending::Operations),
        ("@ w - - D1 20", Ending::Other),
        ("@ w - -\t35\t0", Ending::Other),
        ("@ w - - 35\t0", Ending::Other),
        ("@ w - - 0 1|x", Ending::Other),
        ("@ w - - 0", Ending::CutOff),
        ("@ w", Ending::CutOff),
    ] {
        assert_eq!(ending(with_board(text).as_bytes(), Escapes::None), expected, "{text}");
    }
}

#[test]
fn a_clean_record_allocates_nothing_in_any_bounds() {
    for (text, form) in [
        ("@ w - - 0 1", Form::new(Fen)),
        ("@", Form { min_fields: 1, ..Form::new(Fen) }),
        ("@ w - - bm e4; c0 \"é\"; hmvc 4; fmvn 9;", Form::new(EpdLine)),
        ("@ w - -\t35\t0", Form::new(EpdLine)),
        ("@ w - - id \"\"a\"\"; hmvc 4;", escaped(Enclosed, Escapes::Csv)),
        ("@ w - - 0 1", escaped(Enclosed, Escapes::Json)),
        ("@ w - - 0 1. Then", Form::new(Open)),
        ("@ w - - is drawn", Form::new(Open)),
    ] {
        let (text, mut parsed) = (with_board(text), Parsed::default());
        let counted = allocation_counter::measure(|| parsed.read(text.as_bytes(), Span::new(0, text.len()), form));
        assert_eq!((counted.count_total, parsed.diagnostics.len(), parsed.is_certain()), (0, 0, true), "{text}");
    }
}
