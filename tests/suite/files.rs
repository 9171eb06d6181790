//! Finding the records of each shape, however the file was saved.

use crate::support::{E4, E4_LEGAL, KINGS, START, gzip, pipe, utf16};

/// Each record as `line:column`, with `!` if it is not valid, and then the shape. `@` is a board of two kings.
fn found(flags: &str, file: &str) -> String {
    let ran = pipe(&format!("check --format json {flags}"), file.replace('@', KINGS));
    let records = ran
        .json()
        .into_iter()
        .map(|it| format!("{}:{}{} ", it["line"], it["column"], if it["valid"] == true { "" } else { "!" }));
    let shape = ran.err.split("read as ").nth(1).unwrap_or(&ran.err);
    records.collect::<String>() + shape.split([',', ')']).next().unwrap()
}

fn expect(cases: &[(&str, &str)]) {
    for (file, expected) in cases {
        assert_eq!(found("", file), *expected, "{file}");
    }
}

#[test]
fn lines_hide_no_fault() {
    expect(&[
        ("# a book\n\n@ w - - 0 1\n  @ b - - 0 1\n// done\n", "3:1 4:3 fen"),
        ("junk\n@ w - - 0 1\n@ w - - 0 1", "1:1! 2:1 3:1 fen"),
        ("@ w - - 0 1\n@ w - -\n@ w - - 0 1", "1:1 2:1! 3:1 fen"),
        ("@ w - - x 1\n", "1:1! fen"),
        ("4k3/8/8\n@ x - - 0 1\n@_w_-_-_0_1\n@,w,-,-,0,1\n", "1:1! 2:1! 3:1! 4:1! fen"),
        ("xxxx/xxxx/xx/x w - - 0 1\n", "1:1! fen"),
        ("\"@ w - - 0 1\"\n\"@ b - - 0 1\"\n", "1:2 2:2 fen"),
        ("@ w - - 0 1\n@ w - - 0 1\r@ w - - 0 1\n@ w\r - - 0 1\n", "1:1 2:1 3:1 4:1! fen"),
        ("@ w - -\n@ w - - bm e4; c0 \"a, b; hmvc x\";\n@ w - - hmvc x;\n", "1:1 2:1 3:1! epd"),
        ("@ w - - 0 1; D1 5\n@ w - - 0 1 [0.5]\n@ w - - 0 1 | 31 | 1.0\n@ w - - 0.5\n", "1:1 2:1 3:1 4:1! epd"),
        ("@ w - - 0 1 | 31 | 1.0\n@ w - - 0 1 | -5 | 0.5\n", "1:1 2:1 epd"),
        ("@ w - - 0 1\t0.5\n@ w - - 0 1\t1\n", "1:1 2:1 epd"),
        ("garbage; D1 5\n@ w - - 0 1; D1 5\n@ w - - 0 1; D1 5\n", "1:1! 2:1 3:1 epd"),
        ("@ w - - ٠ ١ bm e4;\n@ w - - c0 \"é\u{200b}–\";\n", "1:1! 2:1 epd"),
    ]);
    assert_eq!(found("--from fen", "@ w - - 0 1;\n"), "1:1! fen");
}

#[test]
fn tables() {
    expect(&[
        (
            "PuzzleId,FEN,Moves,GameUrl\n00sHx,@ w - - 0 1,e1e2,https://example.org/a/b#3\n00sJ9,@ x - - 0 1,e1e2,\"a, \"\"b\"\"\"\n",
            "2:7 3:7! csv",
        ),
        ("My puzzles\nexported 1/2/2024\n\nid;Fen;note\n1;\"@ w - -\";x\n;;\n2;;y\n", "5:4 7:3! csv"),
        ("id\tnote\tepd\n1\t\"unclosed\t@ w - -\n2\tit's \"x\"\t@ w - - bm e4;\n", "2:13 3:12 csv"),
        ("note,fen\n\"two\nlines\",@ w - - 0 1\nx,@ w - - 0 1 junk\nshort\n", "3:8 4:3! 5:6! csv"),
        ("1,garbage,3\n2,@ w - - 0 1,4\n3,@ w - - 0 1,5\n", "1:3! 2:3 3:3 csv"),
        ("@ w - - 0 1,0.5\n@ w - - 0 1,1\n", "1:1 2:1 csv"),
        ("id,fen\n1,@ w - - 0 1\n2,\n3,n/a\n", "2:3 3:3! 4:3! csv"),
        ("import {a, fen, b};\nf(1, 2, \"@ w - - 0 1\");\n", "2:10 text"),
        ("FEN\n===\nIt looks like @ w - - 0 1 on a line.\n", "3:15 text"),
        ("@ w - - 0 1|31|1.0\n@ w - - 0 1|-5|0.5\n", "1:1 2:1 epd"),
        ("id,fen\n1,garbage\n2,more\n", "2:3! 3:3! csv"),
        ("fen\n@ w - - 0 1\n@ w - -\n", "2:1 3:1 csv"),
        ("start;score\n@ w - - 0 1;3\n", "2:1 csv"),
        ("#,fen\n#1,@ w - - 0 1\n# a comment\n#,fen\n2,@ w - - 0 1\n", "2:4 5:3 csv"),
        ("before,fen\n@ w - - 0 1,@ b - - 0 1\n", "2:1 2:31 csv"),
    ]);
    let two = "before,after\n@ w - - 0 1,@ x - - 0 1\n";
    assert_eq!(
        [found("", two), found("--column After", two), found("--column 2", two)],
        ["2:1 2:31! csv", "2:31! csv", "2:31! csv"]
    );
    assert!(found("--column nope", two).contains("no column is called `nope`"));
}

#[test]
fn tags_and_text() {
    expect(&[
        (
            "[Event \"x\"]\n[FEN \"@ w - - 0 1\"]\n\n1. Ke2 {@ b - -} 1/2-1/2\n[FEN \"@ w - -\"][FEN \"\"]\n",
            "2:7 5:7! 5:40! pgn",
        ),
        ("[FEN \"@ w - - 0 1\r\"]", "1:7! pgn"),
        ("{\"é\":[\"@ w - - 0 1\",\"@ w - - x 1\",\"@ b - -\"],\"url\":\"a/b/c/d/e/f/g/h\"}", "1:8 1:40! 1:72 json"),
        (
            "{\"fen\":\"4k3\\/8\\/8\\/8\\/8\\/8\\/8\\/4K3 w \\u2013 - 0 1\"}\n{\"fen\":\"rnbqkbnr/pppp\"}",
            "1:9! 2:9! json",
        ),
        ("[\n  \"@ w - - 0 1\",\n  \"4k3/8/8/8/8/8/8/4X3 w - - 0 1\"\n]", "2:4 3:4! json"),
        ("8/8/2024 10:00 ok\n8/8/2024 10:01 position fen @ w - - 0 1 moves e1e2\n", "2:29 text"),
        ("Try `@ w - - 0 1`, or @ b - -. In 1/2 of /usr/bin/b/k cases, “@ w - - 0 9”!\n", "1:6 1:41 1:99 text"),
        ("| name | fen |\n| --- | --- |\n| a | @ w - - 0 1 |\n| b | `@ b - -` |\n", "3:7 4:8 text"),
        ("let all = \"@ w - - 0 1\\n@ w - - 0\\n\";\nf(x);\n", "1:12 1:43! text"),
        ("const A: [&str; 2] = [\n    \"@ w - - 0 1\", // one\n    \"@ b - - 0 1\", // two\n];\n", "2:6 3:6 text"),
        (
            "see https://lichess.org/analysis/@_w_-_-_0_1?color=white.\nand https://example.org/?fen=4k3%2F8%2F8%2F8%2F8%2F8%2F8%2F4K3+x+-+-+0+1&a=b",
            "1:34 2:30! text",
        ),
    ]);
}

fn clean_files() -> [String; 4] {
    let broken = START.replace(" w ", " x ");
    let four = |fen: &str| fen.strip_suffix(" 0 1").unwrap().to_owned();
    [
        format!("{E4}\n{broken}\n{E4_LEGAL}\n"),
        format!("{} bm e5; id \"é\";\n{} id \"b\";\n{}\n", four(E4), four(&broken), four(E4_LEGAL)),
        format!("id,fen,note\n1,{E4},\"a/b, é\"\n2,{broken},\n3,{E4_LEGAL},c\n"),
        format!("[\n{{\"é\": 1, \"a\": \"{E4}\"}},\n{{\"b\": \"{broken}\"}},\n{{\"c\": \"{E4_LEGAL}\"}}\n]\n"),
    ]
}

type Saving = fn(&str) -> Vec<u8>;

/// Ways to save a file that keep its lines and columns, and that `fix` writes back.
const SAVINGS: [(&str, Saving); 10] = [
    ("CRLF", |text| text.replace('\n', "\r\n").into()),
    ("CR", |text| text.replace('\n', "\r").into()),
    ("CR CR LF", |text| text.replace('\n', "\r\r\n").into()),
    ("BOM", |text| format!("\u{feff}{text}").into()),
    ("PowerShell", |text| utf16(&format!("\u{feff}{}", text.replace('\n', "\r\n")), false)),
    ("UTF-16 BE", |text| utf16(&format!("\u{feff}{text}"), true)),
    ("UTF-16 without BOM", |text| utf16(text, false)),
    ("Latin-1", |text| text.chars().map(|c| c as u8).collect()),
    ("NULs", |text| text.replace('\n', "\0\n").into()),
    ("no final newline", |text| text.trim_end().into()),
];

#[test]
fn every_saving_gives_the_clean_files_result_and_is_written_back() {
    for clean in clean_files() {
        let checked = pipe("check --format json", &clean);
        assert_eq!(checked.json().iter().map(|it| it["valid"] == true).collect::<Vec<_>>(), [true, false, true]);
        for (name, save) in SAVINGS {
            assert_eq!(pipe("check --format json", save(&clean)), checked, "{name}: {clean}");
            assert_eq!(
                pipe("fix --en-passant legal", save(&clean)).bytes,
                save(&clean.replace(" e3", " -")),
                "{name}: {clean}"
            );
            assert!(pipe("dedupe", save(&clean)).err.contains("kept 2 of 3"), "{name}: {clean}");
        }
        let (head, tail) = clean.as_bytes().split_at(40);
        for packed in [[gzip(head), gzip(tail)].concat(), zstd::encode_all(clean.as_bytes(), 1).unwrap()] {
            assert_eq!(pipe("check --format json", packed), checked);
        }
    }
}

#[test]
fn comments_titles_and_other_headers_change_only_the_places() {
    let results = |file: &str| {
        pipe("check --format json", file)
            .json()
            .into_iter()
            .map(|it| (it["fen"].clone(), it["valid"].clone()))
            .collect::<Vec<_>>()
    };
    for clean in clean_files() {
        assert_eq!(
            results(&format!("# made by hand, fen by fen\n\n{}", clean.replace('\n', "\n \n# note\n"))),
            results(&clean),
            "{clean}"
        );
    }
    let table = &clean_files()[2];
    for saved in [
        format!("Openings, by FEN\n,,\n{table}"),
        format!("sep=;\n{}", table.replace(',', ";")),
        table.replace(',', "\t"),
        table.replace("id,fen,note", "\"ID\", \"FEN\" ,Note"),
    ] {
        assert_eq!(results(&saved), results(table), "{saved}");
    }
}

#[test]
fn a_column_whose_name_is_not_utf8_is_told_by_its_number() {
    let ran = pipe("check", [b"id,\xc7\xe1\xe6\xd6\xda\n1,", KINGS.as_bytes(), b" w - - 0 1\n"].concat());
    assert!(ran.err.contains("(read as csv, column 2)"), "{ran:?}");
}
