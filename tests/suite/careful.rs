//! A write needs more certainty than a report, and a clean result names what it left out. `@` is a board of two kings.

use crate::support::{Folder, KINGS, Ran, START, pipe, run};

fn piped(command: &str, file: &str) -> Ran {
    pipe(command, file.replace('@', KINGS))
}

fn fixed(flags: &str, file: &str) -> String {
    piped(&format!("fix -q {flags}"), file).out.replace(KINGS, "@")
}

/// Each record as its line and its rules.
fn found(flags: &str, file: &str) -> String {
    let describe = |record: serde_json::Value| {
        let rules =
            record["diagnostics"].as_array().unwrap().iter().map(|it| format!(" {}", it["rule"].as_str().unwrap()));
        format!("{}{}", record["line"], rules.collect::<String>())
    };
    piped(&format!("check --format json {flags}"), file).json().into_iter().map(describe).collect::<Vec<_>>().join(", ")
}

#[test]
fn what_may_go_on_out_of_sight_is_left_alone() {
    for file in [
        "@ w - -\t35\t0\n@ b - -\t120\t1\n",
        "@ w - -|35|0\n@ b - -|7\n",
        "a = f\"@ w - - 0 {n}\"\n",
        "a = \"@ w - - 0 \" + str(n)\n",
        "a = \"@ w - - 0\" + rest\n",
        "a = \"@ w - - 0\" SPACE ONE;\n",
        "f(\"@ w - - 0\"\n  \" 1\");\n",
        "f(\"@ w - - 0\"\n\n  + tail);\n",
        "a = \"@ w - - 0 %d\" % n\n",
        "a = `@ w - - 0 ${n}`\n",
        "<p>@ w - - 0&nbsp;1</p>\n",
        "Intro\nWe reach @ w - - 7\n40 after the trade.\n",
        "Intro\nsee boards/@_w_-_-_0_1.png and \"@_w_-_-_0_1\"\n",
        "@ w - - 0 1\n//@ w - - 0 1\n@ w - - 0 2\n",
        "{\"fen\":\"@ w - - 0\n",
        "# Crazyhouse\n@/ w - - 0 1\n",
        "@/ w - - 0 1\n@/Pp w - - 0 3\n",
    ] {
        assert_eq!(fixed("", file), file);
    }
}

#[test]
fn a_literal_joined_across_two_blocks_is_left_alone_too() {
    let file = "f(\"@ w - - 0\"\n  \" 1\");\n".repeat(20_000);
    assert!(fixed("--threads 64", &file) == file);
}

#[test]
fn a_bounded_record_gets_its_counters() {
    for (file, wanted) in [
        ("f(\"@ w - - 0\");\n", "f(\"@ w - - 0 1\");\n"),
        ("a = '@ w - - 0'\nb = 1\n", "a = '@ w - - 0 1'\nb = 1\n"),
        ("{\"fen\":\"@ w - - 0\"}\n", "{\"fen\":\"@ w - - 0 1\"}\n"),
        ("id,fen\n1,@ w - - 0\n", "id,fen\n1,@ w - - 0 1\n"),
    ] {
        assert_eq!(fixed("", file), wanted);
    }
    let open = "pos @ w - -\nf(\"@ w - -\")\nf(\"@ w - - \" + n)\nat @ w - - we resign\n";
    assert_eq!(
        fixed("--to fen", open),
        "pos @ w - - 0 1\nf(\"@ w - - 0 1\")\nf(\"@ w - - \" + n)\nat @ w - - we resign\n"
    );
}

#[test]
fn counters_stay_where_their_reader_needs_them() {
    for packaged in
        ["[FEN \"@ w - - 0 1\"]", "position fen @ w - - 0 1 moves e1e2"].map(|text| text.replace('@', KINGS))
    {
        for flags in [&["--to", "epd"][..], &["--to", "epd", "--ignore-counters"]] {
            let ran = run(&[&["fix", "--fen", &packaged], flags].concat());
            assert!(ran.out.trim_end() == packaged && ran.err.contains("1 record left with the counters"), "{ran:?}");
        }
    }
    assert_eq!(fixed("--to epd --allow counters", "@ w - - 0 0\n"), "@ w - - hmvc 0; fmvn 0;\n");
}

#[test]
fn a_command_with_moves_loses_nothing() {
    let file = "position startpos moves e2e4\nposition startpos moves d2d4\n";
    for command in ["fix --to fen", "fix --to epd", "fix --castling shredder", "dedupe"] {
        assert_eq!(pipe(&format!("{command} --from fen"), file).out, file, "{command}");
    }
}

#[test]
fn fix_says_what_it_left_and_what_it_dropped() {
    let stale = "@ w KQkq - 0 9\n@ w K - 0 9\n@ w - - 0 9\n";
    assert!(piped("fix", stale).err.contains("2 records left as written, since the fix may change the position"));
    assert!(piped("fix --unsafe-fixes", stale).err.contains("5 castling rights dropped"));
}

#[test]
fn json_is_read_by_its_keys() {
    let rows = |values: &[&str]| values.iter().map(|value| format!("{{\"id\":1,{value}}}\n")).collect::<String>();
    let called_fen = rows(&["\"FEN\":null", "\"FEN\":\"\"", "\"FEN\":NaN", "\"FEN\":7", "\"FEN\":\"@ w - -\""]);
    assert_eq!(found("", &called_fen), "1 invalid-piece, 2 missing-field, 3 invalid-piece, 4 invalid-piece, 5");
    let mostly_fens = rows(&["\"pos\":\"@ w - -\"", "\"pos\":\"@ b - -\"", "\"pos\":\"nan\"", "\"note\":null"]);
    assert_eq!(found("", &mostly_fens), "1, 2, 3 invalid-piece");
    let document =
        "{\n \"fen\":\n  \"x\",\n \"line\": [\n  \"@ w - -\",\n  \"@ b - -\",\n  null\n ],\n \"n\": null\n}\n";
    assert_eq!(found("", document), "3 invalid-piece, 5, 6, 7 invalid-piece");
    assert_eq!(found("--column line", document), "5, 6, 7 invalid-piece");
    assert_eq!(found("", "{\"fen\":{\"type\":\"string\"},\"note\":\"after @ w - - 0 1, resign\"}"), "1");
}

#[test]
fn a_list_under_a_fen_key_is_read_across_blocks() {
    let file = format!("{{\"fen\": [\n{}null]}}\n", "\"@ w - - 0 1\",\n".repeat(20_000));
    assert!(piped("check --threads 50", &file).err.contains("checked 20,001 records: 1 with errors"));
}

#[test]
fn pgn_is_read_by_its_tokens() {
    for (file, wanted) in [
        ("[Event \"a\"]\n; [FEN \"x\"]\n%[FEN \"x\"]\n[FEN \"@ w - - 0 1\"]\n\n{\n[FEN \"x\"]\n} *\n", "4"),
        ("[Event \"a \\\"] [FEN \\\"x\\\"]\"]\n[White \"J \"Boy\" D\"]\n[Site \"C:\\\"]\n[FEN \"@ w - - 0 1\"]\n", "4"),
        ("[FEN\n  \"@ w - - 0 1\"\n]\n*\n[FEN \"@ w -\n- 0 1\"]\n", "2, 5 extra-whitespace"),
        ("[Event \"a\"]\n\n1. e4 {never closed\n\n[Event \"b\"]\n[FEN \"@ x - - 0 1\"]\n\n{c} *\n", "6 invalid-side"),
        (
            "[Variant \"Atomic\"]\n[FEN \"@ w - - 0 1\"]\n\n[SetUp \"1\"]\n[FEN \"@ w - - 0 1\"]\n",
            "2 unsupported-variant, 5",
        ),
        ("[FEN \"@ w - - 0 1\"]\n\n[Variant \"Horde\"]\n[FEN \"@ w - - 0 1\"]\n", "1, 4 unsupported-variant"),
        ("[Variant \"From Position\"]\n[FEN \"@ w - - 0 1\"]\n", "2"),
    ] {
        assert_eq!(found("", file), wanted, "{file}");
    }
}

const CHESS960: &str = "rkrbbnnq/pppppppp/8/8/8/8/PPPPPPPP/RKRBBNNQ w KQkq - 0 1";

#[test]
fn a_variant_tag_governs_its_own_game_wherever_it_stands() {
    for name in ["Chess960", "chess 960", "fischerandom", "FischerRandom"] {
        let (fen, variant) = (format!("[FEN \"{CHESS960}\"]\n"), format!("[Variant \"{name}\"]\n"));
        let games = format!("{fen}{variant}\n*\n\n{variant}{fen}\n*\n\n");
        assert_eq!(fixed("--unsafe-fixes --variant standard", &games), games);
        assert_eq!(found("", &(games + &fen)), "1, 7, 11 castling-without-king castling-without-king");
    }
}

#[test]
fn chess960_is_recognised_from_ten_records_and_a_majority() {
    let warned = |flags: &str, odd: usize, plain: usize| {
        let file = format!("{CHESS960}\n").repeat(odd) + &format!("{START}\n").repeat(plain) + "@ w - - 0 1\n";
        let ran = piped(&format!("check --deny warnings {flags}"), &file);
        assert_eq!(ran.err.contains("to turn this off, pass `--variant standard`"), ran.code == 0, "{ran:?}");
        ran.code == 1
    };
    assert_eq!([warned("", 10, 9), warned("", 9, 0), warned("", 10, 10)], [false, true, true]);
    assert!(warned("--variant standard", 10, 0));
}

#[test]
fn what_is_not_read_is_counted_with_its_line() {
    for (file, note) in [
        (
            "[Event \"a\"]\n[FEN \"@ w - - 0 1\"]\n\n*\n@ x - - 0 1\n",
            "1 line with a board where this shape has none, on line 5",
        ),
        ("{\"fen\":\"@ w - -\"}\n{\"fen\":\"@ b - -\"}\n@ x - - 0 1\n", "on line 3"),
        ("fen,note\n@ w - -,a\n@ w - -,b\n@ b - -,@ x - -\n", "on line 4"),
        ("fen,note\n@ w - -,a\n@ w - -,\"\n@ x - -,b\n@ b - -,\"\n", "the rows inside 1 quoted cell, on line 3"),
    ] {
        let ran = piped("check", file);
        assert!(ran.err.contains(note) && ran.err.contains("not everything was read"), "{file}: {}", ran.err);
    }
    let both = "a,b\n@ w - -,@ b - -\n";
    assert!(piped("check", both).err.contains("columns 1 `a` and 2 `b`"));
    assert!(piped("convention", both).err.contains("not read: the FENs in column 2 `b`"));
}

#[test]
fn a_broken_second_column_is_found_without_a_header() {
    for delimiter in [",", "\t", "|", ";"] {
        assert_eq!(found("", &format!("@ w - - 0 1{delimiter}@ x - - 0 1\n")), "1, 1 invalid-side");
    }
}

#[test]
fn no_row_is_dropped_where_stray_quotes_swallow_rows() {
    let file = "fen\tsrc\n@ w - - 0 1\tbook\n@ w - - 0 1\t\"\n@ w - - 0 5\tz\n@ x - - 0 9\t\"\n@ x - - 0 9\tz\n";
    for command in ["dedupe", "filter"] {
        let ran = piped(command, file);
        assert!(
            ran.code == 2 && ran.out == file.replace('@', KINGS) && ran.err.contains("stray `\"` on line 3"),
            "{ran:?}"
        );
    }
}

#[test]
fn the_summary_names_a_reading_that_would_do_better() {
    assert!(piped("check", &"@ w - - 0 1\ne1e2 e1d1\n".repeat(3)).err.contains("pass `--from text`"));
    assert!(piped("check --from fen", &"@ w - - bm Ke2;\n".repeat(3)).err.contains("pass `--from epd`"));
    assert!(!piped("check", &"@ w - - 0 1\n@ x - - 0 1\n".repeat(3)).err.contains("would read better"));
}

#[test]
fn what_proves_a_convention_depends_on_no_repair_and_no_flag() {
    let verdict =
        |flags: &str, fen: &str| pipe(&format!("convention --format json {flags}"), fen).json()[0]["verdict"].clone();
    assert_eq!(verdict("", "4k3/8/8/8/4P3/8/8/4K3 b - e4 0 1"), "unknown");
    assert_eq!(verdict("--allow counters", "4k3/8/8/8/4P3/8/8/4K3 b - e3 7 9"), "unknown");
    assert_eq!(verdict("--deny warnings", "4k3/8/8/8/4P3/8/8/4K3 b - e3 0  9"), "standard");
    for flags in ["", "--allow counters", "--deny counters"] {
        assert_eq!(piped(&format!("dedupe -q {flags}"), "@ w - - 0 0\n@ w - - 0 1\n").out.lines().count(), 1);
    }
}

#[test]
fn joined_tables_keep_each_row_under_its_own_header_in_utf8() {
    let folder = Folder::of(&[
        ("a", "fen,w,b\n@ w - - 0 1,A,B"),
        ("b", "fen,b,w\n@ w - - 0 2,C,D\n"),
        ("bare", "@ w - - 0 4\n"),
    ]);
    folder.write("c", [format!("fen,w,b\n{KINGS} w - - 0 3,").as_bytes(), b"R\xe9ti,\x93X\x94\n"].concat());
    let joined = String::from_utf8(folder.run("dedupe a b c").bytes).unwrap().replace(KINGS, "@");
    assert_eq!(joined, "fen,w,b\n@ w - - 0 1,A,B\nfen,b,w\n@ w - - 0 2,C,D\nfen,w,b\n@ w - - 0 3,Réti,“X”\n");
    let ran = folder.run("dedupe a bare");
    assert!(ran.code == 2 && ran.err.contains("bare: this has no header") && !ran.out.contains(" 0 4"), "{ran:?}");
}

#[test]
fn a_row_may_name_its_own_game() {
    let array = "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq - 0 1";
    let rows = [("Najdorf", START), ("chess960", array), ("atomic", START)];
    let table = rows.iter().fold("Variant,fen\n".to_owned(), |all, (game, fen)| format!("{all}{game},{fen}\n"));
    let json = rows
        .iter()
        .fold("\n".to_owned(), |all, (game, fen)| format!(r#"{all}{{"fen":"{fen}","variant":"{game}"}}"#) + "\n");
    for file in [table, json] {
        assert_eq!(found("", &file), "2, 3, 4 unsupported-variant");
        assert_eq!(fixed("--unsafe-fixes", &file), file);
        assert_eq!(piped("dedupe -q --whole", &file).out, file);
    }
}

#[test]
fn a_table_of_one_column_or_with_short_rows_keeps_its_header() {
    for name in ["position", "board", "fen_before"] {
        let file = format!("{name}\n@ w - - 0 1\n@ b - - 0 1\n");
        assert_eq!(piped("filter -q", &file).out.replace(KINGS, "@"), file);
    }
    assert!(found("", "My FEN list\n@ w - - 0 1\n@ b - - 0 1\n").starts_with("1 "));
    assert_eq!(found("", "id,fen,s\n1,@ w - - 0 1,1\n2,NULL\n3,@ w - - 0 2\n"), "2, 3 invalid-piece, 4");
}

#[test]
fn what_was_not_read_is_said_and_fails_where_warnings_are_denied() {
    for (file, note) in [
        ("{\"fen\":\"@ w - - 0 1\"}\n{\"fen\":\"@ w - -", "the lost end of 1 cut-off line of JSON, on line 2"),
        ("{\"fen\":\"@ w - - 0 1\"}\n{\"fe", "the lost end of 1 cut-off line of JSON, on line 2"),
        (
            "id\tname\tfen\n1\t\"A\t@ w - - 0 1\n2\tb\t@ x - - 0 1\n3\tc\"\t@ w - - 0 2\n",
            "the rows inside 1 quoted cell",
        ),
    ] {
        let ran = piped("check", file);
        assert!(ran.code == 0 && ran.err.contains(note) && ran.err.contains("not everything was read"), "{ran:?}");
        assert_eq!(piped("check -q --deny warnings", file).code, 1);
    }
}

#[test]
fn a_directory_names_the_books_that_it_cannot_read() {
    let folder = Folder::of(&[("a.fen", "@ w - - 0 1\n"), ("b.epd", ""), ("c.pgn", "1. e4 *\n"), ("notes", "words\n")]);
    folder.write("e.fen", "undefined\n");
    folder.write("d.epd.xz", b"\xfd7zXZ\0\0\0");
    let said = folder.run("check .").err;
    assert!(
        said.contains("e.fen: not read: no FEN found") && said.contains("d.epd.xz: not read: this is xz"),
        "{said}"
    );
    assert!(said.contains("2 with no FEN and 1 with only moves (`--replay` plays them)"), "{said}");
    assert!(!said.contains("notes"));
}

#[test]
fn the_only_copy_of_rejected_rows_is_not_overwritten() {
    let folder = Folder::of(&[("a.csv", "fen,s\n@ x - - 0 1,1\n@ w - - 0 1,2\n")]);
    let codes = [(); 2].map(|()| folder.run("filter -q --in-place --rejects bad.csv a.csv").code);
    assert_eq!((codes, folder.text("bad.csv").as_str()), ([0, 2], "fen,s\n@ x - - 0 1,1\n"));
}
