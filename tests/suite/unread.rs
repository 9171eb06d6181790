//! The account of what was not read, and what follows from it.

use fenlint::records::{self, PassedOver, Settings, Summary, Unread};

use crate::support::{E4, E4_LEGAL, Folder, KINGS, START, many, pipe, run, utf16};

const CHESS960: &str = "bbrknnrq/pppppppp/8/8/8/8/PPPPPPPP/BBRKNNRQ w KQkq - 0 1";

/// `@` stands for a board of two kings.
fn checked(text: &str) -> Summary {
    records::check(text.replace('@', KINGS).as_bytes(), &Settings::new(), |_| {}).expect(text)
}

/// The status and the variant of each record.
fn statuses(text: &str) -> Vec<String> {
    let records = pipe("check --format json", text.replace('@', KINGS)).json();
    records.iter().map(|it| format!("{} {}", it["status"].as_str().unwrap(), it["variant"].as_str().unwrap())).collect()
}

#[test]
fn unread_text_is_named_with_its_reason_and_its_line() {
    for (text, reason, line) in [
        ("@ w - - bm Ke2;\n@ b - - bm Ke7; @ w - -\n", Unread::Board, 2),
        ("@ w - - bm Ke2;\n@ b - - c0 \"open @ w - -\n", Unread::Board, 2),
        ("From @ w - -,\nid,fen\n1,@ w - -\n2,@ b - -\n3,@ b - -\n", Unread::Board, 1),
        ("[FEN \"@ w - - 0 1\"]\n[Final \"@ b - - 0 1\"]\n\n*\n", Unread::Board, 2),
        ("Notes\n\n```\n{\"fen\": \"@ w - -\"}\n{\"fen\": null}\n```\nand more\n", Unread::DeclaredFen, 5),
    ] {
        let unread: Vec<_> = checked(text).account.unread().map(|(why, tally)| (why, tally.first_line())).collect();
        assert_eq!(unread, [(reason, Some(line))], "{text}");
        let codes = ["", "--deny unread", "--deny warnings", "--deny warnings --allow unread"];
        assert_eq!(
            codes.map(|flags| pipe(&format!("check {flags}"), text.replace('@', KINGS)).code),
            [0, 1, 1, 0],
            "{text}"
        );
    }
}

#[test]
fn a_board_that_a_rule_passes_over_is_counted_and_fails_nothing() {
    for (text, reason) in [
        ("@ w - - 0 1\n# @ x - - 0 1\n", PassedOver::Comment),
        ("[FEN \"@ w - - 0 1\"]\n\n{@ x - -} *\n", PassedOver::Comment),
        ("@ w - - bm Ke2; c0 \"from @ x - -\";\n", PassedOver::QuotedOperand),
        ("[FEN \"@ w - - 0 1\"]\n[CurrentPosition \"@ w - -\"]\n\n*\n", PassedOver::CurrentPosition),
        ("Fen: @ w - - 0 1\nSfen: @ b - 2\n", PassedOver::Sfen),
        ("a = '@ w - - 0 1'\nb = black + '/pppppppp/8/8/8/8/PPPPPPPP/' + white\n", PassedOver::Fragment),
        ("a = '@ w - - 0 1'\nb = f'{black}/pppppppp/8/8/8/8/PPPPPPPP/{white} w KQkq - 0 1'\n", PassedOver::Fragment),
    ] {
        let summary = checked(text);
        assert_eq!((summary.records, summary.with_errors, summary.is_partial()), (1, 0, false), "{text}");
        assert!(summary.account.passed_over().any(|(why, tally)| why == reason && tally.count() == 1), "{text}");
    }
}

#[test]
fn an_address_is_read_only_where_it_holds_a_board() {
    let text = "see https://chat.example/channels/280713822073913354/352976626558042122/1012345678901234567\n\
                and https://example.org/fen/@%20w%20-%20-%200%201/draw\n";
    assert_eq!(statuses(text), ["ok standard"]);
    assert_eq!(run(&["check", &format!("https://example.org/fen/{KINGS}_w_-_-_0_1/draw")]).code, 0);
}

#[test]
fn a_lost_line_break_is_an_error_at_the_second_board() {
    for first in ["@ w - - bm Ke2;", "@ w - - 0 1", "@ w - -", "@ w - - id \"a\""] {
        let first = first.replace('@', KINGS);
        let found = &pipe("check --from epd --format json", format!("{first}{KINGS} b - -\n")).json()[0]["diagnostics"];
        assert_eq!(
            (&found[0]["args"]["case"], &found[0]["column"]),
            (&"lost-line-break".into(), &(first.len() + 1).into()),
            "{first}"
        );
    }
}

#[test]
fn a_row_that_was_not_read_whole_is_neither_changed_nor_dropped() {
    let book = format!("{E4} bm e5;\n{E4} bm c5; {START}\n");
    assert_eq!(pipe("dedupe", &book).out, book);
    assert_eq!(pipe("fix --en-passant legal", &book).out, book.replacen(E4, E4_LEGAL, 1));
    let folder = Folder::of(&[("book", &book), ("test", E4)]);
    let ran = folder.run("filter --not-in test book");
    assert!(
        ran.code == 1 && ran.out == format!("{E4} bm c5; {START}\n") && ran.err.contains("kept 1 row that"),
        "{ran:?}"
    );
}

#[test]
fn every_column_of_fens_has_a_say_in_its_row() {
    let table = format!("fen,after\n@ w - -,{E4}\n@ w - -,{START}\n@ w - -,{E4}\n{E4},@ w - -\n");
    let folder = Folder::of(&[("a.csv", &table), ("test", START)]);
    let rows = |args| folder.run(args).out.lines().count() - 1;
    assert_eq!(["dedupe a.csv", "dedupe --column fen a.csv", "filter --not-in test a.csv"].map(rows), [3, 2, 3]);
}

#[test]
fn a_reference_is_read_whole_or_the_run_stops() {
    let utf32: Vec<u8> = many(1).chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
    let mixed = format!("[FEN \"{START}\"]\n\n*\n\n[Event \"b\"]\n\n1. e4 *\n");
    for (name, bytes, code) in [
        ("b.xz", &b"\xfd7zXZ\0\0\0"[..], 2),
        ("b", &utf32, 2),
        ("b.pgn", b"1. e4 *\n", 2),
        ("b.pgn", mixed.as_bytes(), 2),
        ("b.png", b"\x89PNG\r\n\x1a\n", 0),
        ("README", b"The test set.\n", 0),
    ] {
        let folder = Folder::of(&[("ref/a.fen", E4), ("train", "@ w - - 0 1\n")]);
        folder.write(&format!("ref/{name}"), bytes);
        let ran = folder.run("filter --not-in ref train");
        assert_eq!(
            (ran.code, ran.out.is_empty(), ran.err.contains(&format!("ref/{name}"))),
            (code, code == 2, code == 2),
            "{ran:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_reference_has_its_hidden_ignored_and_linked_files() {
    let train = format!("{E4}\n{START}\n@ w - - 0 1\n@ b - - 0 1\n");
    let files = [("ref/.ignore", "b\n"), ("ref/.a", E4), ("ref/b", START), ("far", "@ w - - 0 1\n"), ("train", &train)];
    let ran = Folder::of(&files).shell("ln -s ../far ref/c && $0 filter --not-in ref train");
    assert_eq!(ran.out, format!("{KINGS} b - - 0 1\n"));
}

#[test]
fn a_misread_book_is_not_emptied_and_its_rows_are_not_rejected() {
    let files = [("d/a.csv", "fen,n\n@ w - - 2+3 0 1,1\n"), ("d/b.csv", "fen,n\n@ x - -,2\n@ w - -,3\n")];
    let folder = Folder::of(&files);
    assert_eq!(folder.run("filter --in-place --rejects bad d").code, 2);
    assert_eq!(
        ["d/a.csv", "d/b.csv", "bad"].map(|name| folder.text(name)),
        [files[0].1, "fen,n\n@ w - -,3\n", "fen,n\n@ x - -,2\n"]
    );
}

#[test]
fn rejects_are_replaced_by_a_run_that_succeeds_and_packed_as_their_name_says() {
    let folder = Folder::of(&[("old", "kept\n"), ("a", "@ x - - 0 1\n@ w - - 0 1\n")]);
    assert_eq!((folder.run("filter --rejects old a missing").code, folder.text("old").as_str()), (2, "kept\n"));
    assert_eq!((folder.run("filter --rejects old a").code, folder.text("old").as_str()), (0, "@ x - - 0 1\n"));
    for (name, magic) in [("new.gz", 0x1f), ("new.zst", 0x28)] {
        folder.run(&format!("filter --rejects {name} a"));
        assert_eq!((folder.read(name)[0], folder.run(&format!("fix {name}")).bytes), (magic, folder.read("old")));
    }
}

#[test]
fn files_are_listed_with_their_shape_or_why_they_are_not_read() {
    let files = [
        ("d/.ignore", "b\n"),
        ("d/a", "@ w - - 0 1\n"),
        ("d/b", "@ x - - 0 1\n"),
        ("d/c", "{\"fen\":null}\n"),
        ("d/e", "words\n"),
    ];
    let folder = Folder::of(&files);
    folder.write("d/f", b"PAR1");
    let listed = folder.run("check --show-files d").out;
    let starts = [
        "d/a\tfen",
        "d/c\tjson",
        "d/e\tpassed over: with no FEN",
        "d/f\tnot read: this is a Parquet",
        "d/.ignore\tpassed",
        "d/b\tpassed",
    ];
    assert!(
        listed.lines().count() == starts.len()
            && listed.lines().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{listed}"
    );
    assert_eq!(
        ["check --format short d", "check --format short --no-ignore d"].map(|args| folder
            .run(args)
            .out
            .lines()
            .count()),
        [1, 2]
    );
}

#[test]
fn an_array_that_is_mostly_fens_makes_a_record_of_each_item() {
    let [good, bad] = ["ok standard", "error standard"];
    assert_eq!(statuses("[null, \"@ w - -\", \"@ b - -\"]"), [bad, good, good]);
    assert_eq!(
        statuses("{\"a\": {\"list\": [\"@ w - -\", 7,\n\"@ b - -\"]},\n\"b\": {\"list\": [1, 2, 3, 4]}}"),
        [good, bad, good]
    );
    assert_eq!(statuses("[[\"@ w - -\", 0.5], [\"@ b - -\", 0.2]]"), [good, good]);
}

#[test]
fn a_variant_governs_its_object_wherever_a_block_ends() {
    for declaration in
        ["\"variant\": \"chess960\"", "\"variant\": {\n\"key\": \"chess960\"\n}", "\"rules\": \"chess960\""]
    {
        let pair = format!("{{\n\"fen\": \"{CHESS960}\",\n{declaration}\n}}, {{\n\"fen\": \"@ w K - 0 1\"\n}}");
        let found = statuses(&format!("[{}]", [pair.as_str(); 4_000].join(", ")));
        assert!(
            found.len() == 8_000 && found.chunks(2).all(|it| it == ["ok chess960", "warning standard"]),
            "{declaration}"
        );
    }
    let export = "{\"games\": [{\"initial_setup\": \"\"}, {\"initial_setup\": \"@ w - - 0 1\"}, {\"initial_setup\": \"@ b - - 0 1\"}]}";
    assert_eq!(statuses(export), ["ok standard"; 2]);
}

#[test]
fn fix_gives_no_object_one_key_twice_however_far_apart_they_are() {
    let others: String = (2..20_000).map(|number| format!(" \"{KINGS} w - - 0 {number}\": 0,\n")).collect();
    let escaped = E4_LEGAL.replace('/', "\\/");
    let book = format!("{{\n \"{E4}\": 1,\n{others} \"{escaped}\": 2,\n \"next\": {{\"{E4}\": 3}}\n}}\n");
    let ran = pipe("fix --en-passant legal", &book);
    assert!(ran.out == book.replace(&format!("{E4}\": 3"), &format!("{E4_LEGAL}\": 3")));
    assert!(ran.code == 1 && ran.err.contains("left 1 key as written, on line 2"), "{}", ran.err);
}

#[test]
fn a_counter_that_the_program_goes_on_with_is_not_judged() {
    for code in [
        "`@ w - - 0 ${n}`",
        "\"@ w - - 0 \" + n",
        "\"@ w - - %d %d\" % (a, b)",
        "f\"@ w - - 0 0{n}\"",
        "`@ w - - 0 0${n}`",
        "\"@ w - - 0 0\" + n",
        "f\"@ w - - 50 1{n}\"",
    ] {
        let line = format!("fen = {}\n", code.replace('@', KINGS));
        assert_eq!(
            (pipe("fix --unsafe-fixes", &line).out, statuses(&line)),
            (line.clone(), vec!["ok standard".to_owned()])
        );
    }
}

#[test]
fn joined_inputs_are_decoded_as_they_are_said_to_be() {
    let folder = Folder::of(&[("b", "@ b - - c0 \"é\";\n")]);
    folder.write("a", [KINGS.as_bytes(), b" w - - c0 \"\xcc\xe8\xf0\";\n"].concat());
    let (guessed, named) = (folder.run("dedupe a b"), folder.run("dedupe --encoding cp1251 a b"));
    assert!(guessed.out.contains("Ìèð") && guessed.err.contains("took 1 line for Windows-1252"), "{guessed:?}");
    assert!(named.out.contains("Мир") && named.out.contains('é') && !named.err.contains("1252"), "{named:?}");
    assert_eq!(
        ["utf-8", "utf-16", "klingon"].map(|label| folder.run(&format!("dedupe --encoding {label} a b")).code),
        [2; 3]
    );
}

#[test]
fn replaying_says_when_it_has_played_nothing() {
    let said = pipe("check --replay all", format!("fen,rating\n{START},1500\n")).err;
    assert!(said.contains("no moves were played"), "{said}");
    let said = pipe("check --replay all --from text", format!("{START}\n1. e4 e4\n")).err;
    assert!(said.contains("not read: the moves of 1 game within other text, on line 2"), "{said}");
}

#[test]
fn a_record_knows_its_offset_in_the_file() {
    let text = format!("\u{feff}name,fen\n{}", format!("é𝄞,{START}\n").repeat(5_000));
    for (bytes, start) in
        [(text.clone().into_bytes(), START.as_bytes().to_vec()), (utf16(&text, true), utf16(START, true))]
    {
        let mut offsets = Vec::new();
        records::check(&bytes[..], &Settings::new(), |record| offsets.push(record.offset() as usize)).unwrap();
        assert!(offsets.len() == 5_000 && offsets.is_sorted_by(|a, b| a < b));
        assert!(offsets.iter().all(|&offset| bytes[offset..].starts_with(&start)));
    }
}

#[test]
fn dashes_with_no_pawn_beside_do_not_tell_xfen_from_legal_only() {
    let said = |fen: &str| pipe("convention", fen).out.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(said(E4_LEGAL).contains("cannot tell those two apart"));
    assert!(said("8/8/8/8/k2Pp2R/8/8/4K3 b - - 0 40").contains("In 1 of them a pawn stands beside"));
    assert_eq!([START, E4].map(|fen| pipe("check", fen).err.contains("en passant")), [false, true]);
}

#[test]
fn a_position_whose_fields_the_program_fills_in_is_passed_over() {
    let summary = checked("a = f\"@ {side} - - 0 1\"\nb = \"@ w - - 0 1\"\n");
    let passed_over: Vec<_> = summary.account.passed_over().map(|(why, _)| why).collect();
    assert_eq!((summary.records, summary.with_errors, passed_over), (1, 0, vec![PassedOver::Fragment]));
}

#[test]
fn a_link_is_passed_over_only_if_it_repeats_its_rows_fen() {
    let row = |link: &str| format!("{KINGS} w - - 0 1,https://lichess.org/analysis/{KINGS}{link}\n");
    for (link, rows_kept) in
        [("_w_-_-_0_1", 1), ("%20w%20-%20-%200%201?color=white", 1), ("_b_-_-_0_1", 2), ("_w_-_-_0_1x", 2)]
    {
        let ran = pipe("dedupe", format!("fen,link\n{}", row(link).repeat(2)));
        assert_eq!(ran.out, format!("fen,link\n{}", row(link).repeat(rows_kept)), "{ran:?}");
    }
}

#[test]
fn the_games_of_a_reference_are_played_or_stop_the_run() {
    for games in [
        r#"{"pgn":"[Event \"x\"]\n\n1. e4 {[%clk 0:03:00]} 1... e5 *"}"#,
        r#"{"moves":"e4 e5 Nf3"}"#,
        "id,moves\n1,e2e4 e7e5\n",
        &format!("position fen {KINGS} b - - 0 1\nposition startpos moves e2e4\n"),
    ] {
        let folder = Folder::of(&[("test/a.fen", START), ("test/games", games), ("train.fen", E4)]);
        let played = folder.run("filter --not-in test train.fen --replay all");
        assert!(played.code == 0 && played.err.contains("kept 0, dropped 1"), "{games}: {played:?}");
        let ran = folder.run("filter --not-in test train.fen");
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains("games"), "{games}: {ran:?}");
    }
}

#[test]
fn a_replayed_reference_holds_the_fen_that_a_game_starts_from() {
    let puzzle = format!("{KINGS} w - - 0 1");
    let folder = Folder::of(&[("test.pgn", &format!("[FEN \"{puzzle}\"]\n\n1. Kd1 *\n")), ("train.fen", &puzzle)]);
    let ran = folder.run("filter --replay all --not-in test.pgn train.fen");
    assert!(ran.code == 0 && ran.out.is_empty() && !ran.err.contains("no moves were played"), "{ran:?}");
}

#[test]
fn what_a_reference_passes_over_is_named() {
    let folder =
        Folder::of(&[("test/a.fen", &format!("{START}\n# {E4}\n")), ("test/notes", "words\n"), ("train.fen", E4)]);
    let ran = folder.run("filter --not-in test train.fen");
    assert!(ran.err.contains("a board in a comment") && ran.err.contains("passed over 1 file"), "{ran:?}");
}
