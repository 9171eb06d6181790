//! `fix` and `dedupe`. In these tables `@` is a board of two kings.

use crate::support::{E4, E4_LEGAL, KINGS, START, pipe, run};

fn expect(command: &str, input: &str, output: &str, code: i32) -> String {
    let ran = pipe(command, input.replace('@', KINGS));
    assert_eq!((ran.out, ran.code), (output.replace('@', KINGS), code), "{command}: {input}");
    ran.err
}

#[test]
fn fix_changes_only_the_fens_own_bytes() {
    expect("fix", "# x  y\n  @  W – - 00 0 \n", "# x  y\n  @ w - - 0 1 \n", 0);
    expect("fix", "@ W - - bm  e4; hmvc 007; fmvn 0;\n", "@ w - - bm  e4; hmvc 7; fmvn 5;\n", 0);
    expect("fix", "a;fen\n1;\"@ W - -\"\n", "a;fen\n1;\"@ w - -\"\n", 0);
    expect("fix", "[FEN \"@ w - - 0 1\r\"]\n", "[FEN \"@ w - - 0 1\"]\n", 0);
    expect(
        "fix",
        r#"{"f":"4k3\/44\/8\/8\/8\/8\/8\/4K3\/ W - - 0 1"}"#,
        r#"{"f":"4k3\/8\/8\/8\/8\/8\/8\/4K3 w - - 0 1"}"#,
        0,
    );
    expect("fix --from fen", "https://example.org/@_W_-_-?x\n", "https://example.org/@_w_-_-_0_1?x\n", 0);
    expect("fix --allow spelling", "@ w - - 0 01\n", "@ w - - 0 01\n", 0);
    assert_eq!(run(&["fix", &format!("{KINGS} white - -")]).out, format!("{KINGS} w - - 0 1\n"));
}

#[test]
fn a_record_that_cannot_be_read_passes_through_untouched_and_is_reported() {
    let said = expect("fix", "@ W - ? 0 1\n@ W - - 0 1\n", "@ W - ? 0 1\n@ w - - 0 1\n", 1);
    assert!(said.contains("<stdin>:1:25") && !said.contains("<stdin>:2:"), "{said}");
    expect("dedupe", "@ x - - 0 1\n@ x - - 0 1\n", "@ x - - 0 1\n@ x - - 0 1\n", 1);
}

#[test]
fn unsafe_fixes_need_their_flag() {
    let stale = "4k3/8/8/8/8/8/8/R3K3 w KQkq e6 0 9\n";
    expect("fix", stale, stale, 0);
    expect("fix --deny position", stale, stale, 1);
    expect("fix --en-passant legal", stale, stale, 0);
    expect("fix --unsafe-fixes --deny position", stale, "4k3/8/8/8/8/8/8/R3K3 w Q - 0 9\n", 0);
    expect("fix", "@ w KK - 0 1\n", "@ w KK - 0 1\n", 1);
    expect("fix --unsafe-fixes", "@ w KK - 0 1\n", "@ w - - 0 1\n", 0);
}

#[test]
fn respelling_the_en_passant_field() {
    let (pinned, open) = ("8/8/8/8/k2Pp2R/8/8/4K3 b - d3 0 40\n", "8/8/8/8/k2Pp2R/8/8/4K3 b - - 0 40\n");
    expect("fix --en-passant legal", &format!("{pinned}{E4}"), &format!("{open}{E4_LEGAL}"), 0);
    let said = expect("fix --en-passant xfen", &format!("{pinned}{open}{E4}"), &format!("{pinned}{open}{E4_LEGAL}"), 0);
    assert!(said.contains("1 record left as spelled"), "{said}");
}

#[test]
fn respelling_castling_rights() {
    let with = |rights: &str| format!("r3k2r/8/8/8/8/8/8/RR2K2R w {rights} - 0 40\n");
    expect("fix --castling shredder", &with("KQkq"), &with("HAha"), 0);
    expect("fix --castling xfen", &with("BHah"), &with("KBkq"), 0);
    let undeclared = "4k3/8/8/8/8/8/8/1R4K1 w Q - 0 40\n";
    assert!(
        expect("fix --castling shredder --allow position", undeclared, undeclared, 0)
            .contains("1 record left with the castling")
    );
    expect("fix --castling shredder --variant chess960", undeclared, &undeclared.replace('Q', "B"), 0);
}

#[test]
fn moving_the_counters_keeps_them_and_the_tail() {
    for tail in ["", " bm e4;", "; D1 20", " [0.5]", " 0.5"] {
        let (fen, epd) = (format!("@ w - - 5 39{tail}\r\n"), format!("@ w - - hmvc 5; fmvn 39;{tail}\r\n"));
        expect("fix --to epd", &fen, &epd, 0);
        expect("fix --to fen", &epd, &fen, 0);
    }
    expect("fix --to fen", "@ w - - bm e4; hmvc 4;id \"hmvc 9;\";\n", "@ w - - 4 3 bm e4;id \"hmvc 9;\";\n", 0);
    expect(
        "fix --to epd --ignore-counters",
        "@ w - - 5 39 0.5\n@ w - - hmvc 4; bm e4;\n",
        "@ w - -; 0.5\n@ w - - bm e4;\n",
        0,
    );
    expect("fix --to fen", "id,fen\n1,@ w - -\n", "id,fen\n1,@ w - - 0 1\n", 0);
    expect("fix --to epd", "id;fen\n1;@ w - - 0 1\n", "", 2);
    expect("fix --to epd --ignore-counters", "[FEN \"@ w - - 0 1\"]\n", "", 2);
}

#[test]
fn dedupe_is_blind_to_spelling_and_to_nothing_else() {
    let shredder = E4.replace("KQkq", "HAha");
    let said = expect(
        "dedupe",
        &format!("# a\n{E4}\n{START}\n{E4_LEGAL}\n{shredder}\n{E4_LEGAL}"),
        &format!("# a\n{E4}\n{START}\n"),
        0,
    );
    assert!(said.contains("dropped 3 duplicates, 1 hidden only by the en-passant convention"), "{said}");

    let distinct =
        "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9\n4k3/8/8/3pP3/8/8/8/4K3 w - - 0 9\n@ w - - 0 9\n@ b - - 0 9\n@ w K - 0 9\n";
    expect("dedupe", distinct, distinct, 0);
    let counted = "@ w - - 0 1 id \"a\";\n@ w - - id \"b\";\n@ w - - fmvn 2;\n";
    expect("dedupe", counted, "@ w - - 0 1 id \"a\";\n@ w - - fmvn 2;\n", 0);
    expect("dedupe --ignore-counters", counted, "@ w - - 0 1 id \"a\";\n", 0);
}

#[test]
fn dedupe_keeps_whole_rows_or_lists_the_fens() {
    expect("dedupe", "n,fen\n\"a\nb\",@ w - - 0 1\n\"c\nd\",@ w - - 0 1\n", "n,fen\n\"a\nb\",@ w - - 0 1\n", 0);
    expect("dedupe", "[\"@ w - -\",\"@ x - -\",\"@ w - - 0 1\",\"@ b - -\"]", "@ w - - 0 1\n@ x - -\n@ b - - 0 1\n", 1);
}

#[test]
fn several_files_become_one_with_one_header() {
    let folder = tempfile::tempdir().unwrap();
    let [a, b] = ["a", "b"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    std::fs::write(&a, format!("id,fen\n1,{E4}")).unwrap();
    std::fs::write(&b, crate::support::utf16(&format!("\u{feff}id,fen\n2,{E4_LEGAL}\n3,{START}\n"), false)).unwrap();
    assert_eq!(run(&["dedupe", &a, &b]).out, format!("id,fen\n1,{E4}\n3,{START}\n"));
}
