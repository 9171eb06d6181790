//! `find`, `duplicates`, `filter`, directories and the flat formats. `@` is a board of two kings.

use fenlint::records::{self, Settings};

use crate::support::{E4, E4_LEGAL, Folder, KINGS, START, gzip, many, pipe};

#[test]
fn find_is_blind_to_spelling_and_counters_in_every_shape() {
    let shredder = E4_LEGAL.replace("KQkq - 0 1", "HAha - 3 9");
    let folder = Folder::of(&[
        ("a.csv", &format!("id,fen\n1,{START}\n2,{shredder}\n")),
        ("b.json", &format!("{{\"fen\":\"{E4_LEGAL}\"}}\n")),
        ("c.pgn", &format!("[Event \"x\"]\n[FEN \"{E4}\"]\n\n*\n")),
        ("d.md", &format!("# Openings\nSee `{E4}`.\n")),
    ]);
    let ran = folder.run_with(&["find", E4.strip_suffix(" 0 1").unwrap(), "."]);
    let wanted = format!(
        "a.csv:3:2,{shredder}\nb.json:1:{{\"fen\":\"{E4_LEGAL}\"}}\nc.pgn:2:[FEN \"{E4}\"]\nd.md:2:See `{E4}`.\n"
    );
    assert_eq!((ran.code, ran.out), (0, wanted));
    assert_eq!(folder.run(&format!("find --format json {E4} a.csv")).json()[0]["line"], 3);
}

#[test]
fn find_says_when_only_the_side_or_the_rights_differ() {
    let folder = Folder::of(&[("a", &format!("@ w - - 0 1\n{E4}\n"))]);
    for (sought, note) in [
        (E4_LEGAL.replace(" b ", " w "), "the same board is there with the other side to move, on line 2"),
        (E4.replace("KQkq", "KQ"), "the same board is there with other castling or en-passant rights, on line 2"),
    ] {
        let ran = folder.run_with(&["find", &sought, "a"]);
        assert!(ran.code == 1 && ran.out.is_empty() && ran.err.contains(note), "{ran:?}");
    }
    assert_eq!(folder.run_with(&["find", &E4.replace(" b ", " x "), "a"]).code, 2);
    assert_eq!(folder.run("find a a").code, 2);
}

#[test]
fn duplicates_names_both_places_and_both_spellings() {
    let folder = Folder::of(&[
        ("a", &format!("@ w - - 0 1\n{E4}\n")),
        ("empty", "@ x - - 0 1\n"),
        ("b", &format!("@ w - - 0 2\n{E4_LEGAL}\n@ w - - 0 2\n")),
    ]);
    let ran = folder.run("duplicates --format short a empty b");
    assert_eq!((ran.code, ran.out.as_str()), (1, "b:2: repeats a:2, with `-` for `e3`\nb:3: repeats b:1\n"));
    assert!(
        ran.err.contains("1 more record differs from an earlier one only in the counters; to take those"),
        "{}",
        ran.err
    );
    assert!(folder.run("duplicates a b").out.contains(&format!("  first  {E4}\n  again  {E4_LEGAL}\n")));
    assert_eq!(folder.run("duplicates --format short --each a b").out, "b:3: repeats b:1\n");
    let first = folder.run("duplicates --format json --ignore-counters a b").json().remove(0);
    assert_eq!(
        (&first["first_source"], &first["first_line"], &first["first_fen"]),
        (&"a".into(), &1.into(), &format!("{KINGS} w - - 0 1").into())
    );
    assert_eq!(folder.run("duplicates a").code, 0);
}

#[test]
fn the_library_finds_and_lists_too() {
    let (book, settings, mut lines) = (format!("{E4}\n{START}\n{E4_LEGAL}\n"), Settings::new(), Vec::new());
    records::find(book.as_bytes(), &E4.parse().unwrap(), &settings, |record| lines.push(record.line())).unwrap();
    records::duplicates(book.as_bytes(), &settings, |it| lines.extend([it.line, it.first_line])).unwrap();
    assert_eq!(lines, [1, 3, 3, 1]);
}

#[test]
fn dedupe_gives_each_files_counts_and_names_each() {
    let folder = Folder::with(&[("a", many(2).as_bytes()), ("b", many(3).as_bytes())]);
    let said = folder.run("dedupe a b").err;
    assert!(
        said.contains("skipped; kept 2, dropped 0\n")
            && said.contains("kept 1, dropped 2\n  2 duplicates went because of an earlier file; to treat every file"),
        "{said}"
    );
    assert_eq!(folder.run("dedupe --each a b").out, many(2) + &many(3));
    assert_eq!(folder.run("dedupe --in-place .").code, 2);
    assert_eq!(folder.run("dedupe --in-place --across .").code, 0);
    assert_eq!(folder.text("b"), "@ w - - 0 3\n");
}

#[test]
fn a_json_line_goes_only_when_each_of_its_fens_has_come_before() {
    let lines = ["[\"@ w - -\",\"@ b - -\"]\n", "[\"@ w - -\",\"@ w - - 0 2\"]\n", "[\"@ b - -\",\"@ w - - 0 2\"]\n"];
    let folder = Folder::of(&[
        ("a", &lines.concat()),
        ("document", "[\n\"@ w - -\",\n\"@ w - -\"\n]\n"),
        ("line", "[\"@ w - -\",\"@ x - -\"]"),
    ]);
    assert_eq!(folder.run("dedupe --whole --in-place a").code, 0);
    assert_eq!(folder.text("a"), lines[..2].concat());
    for command in ["dedupe --whole document", "filter document", "filter line"] {
        let ran = folder.run(command);
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains("one JSON document"), "{ran:?}");
    }
}

#[test]
fn filter_in_place_sets_rows_aside_and_touches_no_reference() {
    let folder = Folder::of(&[
        ("data/train.csv", "id,fen\n1,@ w - - 0 1\n2,@ x - - 0 1\n3,@ b - - 5 9\n4,8/8/8/8/8/8/8/K7 w - - 0 1\n"),
        ("data/test.epd", "@ b - -\n"),
    ]);
    let ran = folder.run("filter --deny position --not-in data/test.epd --rejects bad.csv --in-place data");
    assert_eq!((ran.code, folder.text("data/train.csv").as_str()), (0, "id,fen\n1,@ w - - 0 1\n"), "{ran:?}");
    assert_eq!((folder.text("bad.csv").lines().count(), folder.text("data/test.epd").as_str()), (4, "@ b - -\n"));
    for command in [
        "filter --in-place --not-in data/test.epd data/test.epd",
        "filter --rejects data/test.epd data/test.epd",
        "filter --rejects data/test.epd --in data/test.epd data/train.csv",
    ] {
        assert_eq!((folder.run(command).code, folder.text("data/test.epd").as_str()), (2, "@ b - -\n"), "{command}");
    }
}

#[test]
fn a_reference_that_cannot_be_read_whole_stops_the_run_before_any_output() {
    let folder =
        Folder::of(&[("train", "@ w - - 0 1\n"), ("broken", "@ b - - 0 1\n@ x - - 0 1\n"), ("words", "no position\n")]);
    let packed = gzip(many(9000).as_bytes());
    folder.write("cut", &packed[..packed.len() / 2]);
    for (reference, why) in [("broken", "line 2"), ("cut", "cut off"), ("words", "no FEN"), ("absent", "no such file")]
    {
        let ran = folder.run(&format!("filter --rejects bad --not-in {reference} train"));
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(why) && folder.len() == 4, "{ran:?}");
    }
}

#[test]
fn only_in_drops_a_row_with_no_position_at_all() {
    let folder = Folder::of(&[("a", "{\"fen\":\"@ w - -\"}\n{\"id\":2}\n\n"), ("set", "@ w - - 0 1\n")]);
    assert_eq!(folder.run("filter --in set a").out.replace(KINGS, "@"), "{\"fen\":\"@ w - -\"}\n\n");
    assert_eq!(folder.run("filter --not-in set a").out, "{\"id\":2}\n\n");
}

#[test]
fn a_directory_is_walked_in_order_and_summed_up_once() {
    let folder = Folder::of(&[
        ("d/z.fen", "@ w - - 0 1\n"),
        ("d/a/b.epd", "@ x - -\n"),
        ("d/.gitignore", "out\n"),
        ("d/out/c.fen", "@ x - - 0 1\n"),
        ("d/README", &"words\n".repeat(20_000)),
        ("d/words.json", "{\"prompt\": \"Paste a FEN here\"}\n"),
    ]);
    folder.write("d/x.bin", [0; 99]);
    let ran = folder.run("check --format csv d");
    assert_eq!(
        ran.out.lines().map(|row| row.split(',').next().unwrap()).collect::<Vec<_>>(),
        ["source", "d/a/b.epd", "d/z.fen"]
    );
    assert!(ran.code == 1 && ran.err.starts_with("d/a/b.epd: 1 record") && !ran.err.contains("z.fen"), "{}", ran.err);
    assert!(
        ran.err.contains("checked 2 records in 2 files")
            && ran.err.contains("5 files: 2 with no FEN, 1 binary and 2 hidden or ignored"),
        "{}",
        ran.err
    );
    assert_eq!(folder.run("fix d").out.lines().count(), 2);
    assert_eq!([folder.run("check d/README").code, folder.run("check --allow-no-fen d/README d/x.bin").code], [2, 0]);
}

#[test]
fn a_name_stays_text_in_cells_and_annotations() {
    let name = "=a,\"b\"%0A::error::x";
    let folder = Folder::of(&[(name, "@ w - - 0 1\n@ %\u{1b} - - 0 1\n")]);
    let table = folder.run_with(&["check", "--format", "csv", name]).out;
    let wanted = format!("\"./=a,\"\"b\"\"%0A::error::x\",1,1,ok,,unknown,{KINGS} w - - 0 1,{KINGS} w - -");
    assert_eq!(table.lines().nth(1), Some(wanted.as_str()));
    let annotations = folder.run_with(&["check", "--format", "github", name]).out;
    let wanted =
        "::error file==a%2C\"b\"%250A%3A%3Aerror%3A%3Ax,line=2,col=21,endColumn=21,title=invalid-side::`%25` is not";
    assert!(annotations.starts_with(wanted) && !annotations.contains('\u{1b}'), "{annotations}");
}

#[test]
fn findings_leaves_clean_records_out() {
    let file = many(2) + "8/8/8/8/8/8/8/8 w - - 0 1\n";
    assert_eq!(pipe("check --findings --format json", &file).json().len(), 1);
    assert!(
        pipe("check --findings --format csv", &file).out.ends_with(
            "key\n<stdin>,3,1,warning,missing-king,unknown,8/8/8/8/8/8/8/8 w - - 0 1,8/8/8/8/8/8/8/8 w - -\n"
        )
    );
}

#[test]
fn a_files_summary_counts_the_hints() {
    let file = many(1) + "1K1R4/PPP3P1/8/8/8/8/ppp3p1/1k1r4 w - - 0 30\n";
    let ran = pipe("check --deny warnings", file);
    assert!(ran.code == 0 && ran.out.is_empty() && ran.err.contains("on line 2 (the hint `upside-down`)"), "{ran:?}");
}

#[test]
fn rejects_are_written_as_their_name_promises_or_not_at_all() {
    let (good, bad) = ("@ w - - 0 1\n", "@ x - - 0 1\n");
    for flag in ["-q", "--in-place"] {
        for (name, magic) in [("bad.fen.gz", &b"\x1f\x8b"[..]), ("bad.ZST", b"\x28\xb5\x2f\xfd"), ("bad.txt", b"4k3")] {
            let folder = Folder::of(&[("a.fen", &[good, bad].concat())]);
            assert_eq!(folder.run(&format!("filter {flag} --rejects {name} a.fen")).code, 0);
            assert!(folder.read(name).starts_with(magic), "{name}");
            assert_eq!(folder.run(&format!("fix {name}")).out.replace(KINGS, "@"), bad);
        }
        for ending in ["xz", "bz2", "zip", "parquet"] {
            let folder = Folder::of(&[("a.fen", &[good, bad].concat())]);
            let ran = folder.run(&format!("filter {flag} --rejects bad.{ending} a.fen"));
            assert!(ran.code == 2 && ran.err.contains(&format!("and no `.{ending}`")), "{ran:?}");
            assert_eq!((folder.len(), &ran.out[..], folder.text("a.fen")), (1, "", [good, bad].concat()));
        }
    }
}

#[test]
fn an_output_of_two_shapes_or_two_headers_is_pointed_out() {
    let folder = Folder::of(&[
        ("a.epd", "@ w - - bm Ke2;\n"),
        ("a.fen", "@ w - - 0 2\n"),
        ("a.csv", "id,fen\n1,@ w - - 0 3\n"),
        ("b.csv", "fen,cp\n@ w - - 0 4,0\n"),
        ("a.jsonl", "{\"fen\":\"@ w - - 0 5\"}\n"),
    ]);
    for (args, said) in [
        ("dedupe a.epd a.csv", Some("this is a table after EPD")),
        ("filter a.jsonl a.fen", Some("this is FEN lines after JSON")),
        ("filter --in-place --rejects bad a.epd a.csv", Some("this is a table after EPD")),
        ("fix a.csv b.csv", Some("this has another header")),
        ("dedupe a.epd a.fen a.jsonl", None),
        ("fix a.csv a.csv", None),
        ("fix --diff a.epd a.csv", None),
        ("fix --in-place a.epd a.csv", None),
    ] {
        let ran = folder.run(args);
        let note = ran.err.split_once("in the output, ").map(|(_, note)| note);
        assert!(
            note.is_some() == said.is_some() && note.unwrap_or("").starts_with(said.unwrap_or("")),
            "{args}: {ran:?}"
        );
    }
    assert_eq!(folder.run("dedupe a.csv a.epd").code, 2);
}

#[test]
fn a_json_document_shows_its_repeats_though_no_line_of_it_can_go() {
    let entries = format!(r#"{{"fen":"{E4}"}},{{"fen":"{START}"}},{{"fen":"{E4_LEGAL}"}}"#);
    for book in [format!("[{entries}]"), format!("{{\"book\":[{entries}]}}\n"), format!("[\n{entries}\n]\n")] {
        let shown = pipe("duplicates --whole", &book);
        assert!(shown.code == 1 && shown.err.contains("compared 3 records: 1 duplicate"), "{book}: {shown:?}");
        assert_eq!(pipe("dedupe --whole", &book).code, 2, "{book}");
    }
}

#[test]
fn what_was_not_compared_is_not_counted_as_compared() {
    let slip = E4.replace(" b ", " B ");
    let ran = pipe("duplicates", format!("{slip}\n{slip}\n{START}\n{START} moves e2e4\n"));
    assert!(ran.err.contains("compared 1 of 4 records") && ran.err.contains("3 records were not compared"), "{ran:?}");
    let ran =
        pipe("duplicates --whole --from text", format!("From {START} to {E4}.\nSee {E4} and {KINGS} w - - 0 1.\n"));
    assert!(ran.err.contains("1 repeat shares a row with a new position"), "{ran:?}");
}

#[test]
fn no_line_is_dropped_from_a_book_that_has_moves_under_its_positions() {
    for entry in ["pos FEN\ne7e5 31\nc7c5 12\n", "FEN\n1... e5 2. Nf3\n", "A title\nFEN\nDevelop a knight.\n\n"] {
        let book = [E4, E4_LEGAL, E4].map(|fen| entry.replace("FEN", fen)).concat();
        for command in ["dedupe --whole", "filter"] {
            let ran = pipe(command, &book);
            assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains("belong to it"), "{book}: {ran:?}");
        }
        assert!(pipe("duplicates --whole", &book).err.contains("2 duplicates"), "{book}");
    }
    let log = [E4, E4].map(|fen| format!("position fen {fen}\nbestmove e7e5\n")).concat();
    assert_eq!(pipe("dedupe --whole", log).code, 0);
}
