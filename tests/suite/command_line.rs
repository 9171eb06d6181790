use std::io::Read;
use std::process::Stdio;

use crate::support::{E4, E4_LEGAL, KINGS, START, fenlint, pipe, run};

const PAWN_ON_A1: &str = "4k3/8/8/8/8/8/8/P3K3 w - - 0 0";

#[test]
fn a_fen_is_explained_with_or_without_quotes() {
    let quoted = run(&[START]);
    assert!(quoted.code == 0 && quoted.out.contains("White to move"));
    assert_eq!(run(&START.split(' ').collect::<Vec<_>>()), quoted);
    let command = format!("position fen {START} moves e2e4");
    assert_eq!(run(&command.split(' ').collect::<Vec<_>>()), run(&[&command]));
    let negative = run(&["check", "--format", "short", KINGS, "w", "-", "-", "-1", "1"]);
    assert_eq!(
        negative.out,
        "<argument>:1:27: error[invalid-counter]: the half-move clock `-1` is not a whole number\n"
    );
    assert_eq!(run(&["same", KINGS, "w", "-", "-", "0", "1", KINGS, "w", "-", "-", "0", "1"]).out, "identical\n");
}

#[test]
fn a_mistyped_path_is_no_bad_fen_and_the_other_inputs_go_on() {
    for path in ["book.epd", "books/k/b.fen", "data/2024/8/8", "hello", "my old chess book.txt"] {
        let ran = run(&["check", "--format", "json", path, START]);
        assert!(
            ran.code == 2 && ran.err.contains(&format!("{path}: no such file")) && ran.json().len() == 1,
            "{ran:?}"
        );
    }
    assert_eq!(run(&["--fen", "hello"]).code, 1);
}

#[test]
fn exit_codes_follow_errors_and_denied_warnings() {
    for (flags, code, reports) in [
        ("", 0, 2),
        ("--deny warnings", 1, 2),
        ("--deny history", 0, 2),
        ("--allow position", 0, 1),
        ("--allow position,counters --deny warnings", 0, 0),
        ("--deny back-rank-pawn --allow warnings", 1, 1),
        ("--deny warnings -q", 1, 0),
        ("--allow syntax", 2, 0),
        ("--allow rank-count", 2, 0),
        ("--deny nonsense", 2, 0),
    ] {
        let ran = pipe(&format!("check --format short {flags}"), PAWN_ON_A1);
        assert_eq!((ran.code, ran.out.lines().count()), (code, reports), "{flags}");
        assert_eq!(ran.err.is_empty(), flags.ends_with("-q"));
    }
}

#[test]
fn junk_gets_a_short_clear_error() {
    let mut rng = fastrand::Rng::with_seed(1);
    let noise: Vec<u8> = (0..1 << 20).map(|_| rng.u8(..)).collect();
    for (flags, input, code, phrase) in [
        ("check", &b""[..], 2, "no FEN found"),
        ("check", &[b'x'; 1 << 20], 2, "no FEN found"),
        ("check --from fen", &[b'x'; 1 << 20], 1, "record-too-long"),
        ("check", &noise, 2, "binary data"),
        ("check", b"PK\x03\x04\x14\0", 2, "unzip"),
        ("check", b"\x1f\x8b\x08\0\0\0", 2, "cannot read"),
        ("check", b"\xff\xfe4\0k\0\0\xd8", 2, "UTF-16"),
        ("check", b"[Event \"x\"]\n\n1. e4 *\n", 2, "no `FEN` tag"),
        ("check", b"4k3/8/8/8/8/8/8/4\xff3 w - - 0 1", 1, "not valid UTF-8"),
        ("--fen=", b"", 1, "the FEN is empty"),
        ("fix --en-passant standard", E4.as_bytes(), 2, "no last move"),
    ] {
        let ran = pipe(flags, input);
        let said = format!("{}{}", ran.out, ran.err);
        assert!(ran.code == code && said.contains(phrase) && said.len() < 1000, "{flags}: {said}");
    }
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_utf8_is_refused() {
    let text = <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(b"4k3/8/8/8/8/8/8/4\xff3 w - - 0 1");
    let ran = crate::support::finish(fenlint().arg(text), "");
    assert!(ran.code == 2 && ran.err.contains("not valid UTF-8 at byte 18"), "{ran:?}");
}

#[test]
fn no_message_echoes_a_control_character() {
    for args in [&["no\u{1b}[2Jfile"][..], &["--format", "\u{1b}[2J"], &["rules", "\u{1b}[2J"]] {
        let ran = run(args);
        assert!(ran.code == 2 && ran.err.contains("<U+001B>") && !ran.err.contains('\u{1b}'), "{ran:?}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let book = folder.path().join("book");
    std::fs::write(&book, format!("{E4}\n").repeat(30_000)).unwrap();
    let book = book.to_str().unwrap();
    for args in [
        &["check", "--format", "json", book][..],
        &["fix", book],
        &["explain", book],
        &["generate", "--count", "999999"],
    ] {
        let mut child = fenlint().args(args).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 1]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{args:?}");
    }
}

#[test]
fn pretty_reports_stop_after_a_few_of_each_rule_and_the_others_never() {
    let file = format!("{PAWN_ON_A1}\n").repeat(1200);
    let pretty = pipe("check", &file);
    assert_eq!(pretty.out.matches("[back-rank-pawn]").count(), 5);
    assert!(
        pretty.err.contains("  1,200  back-rank-pawn\n") && pretty.err.contains("--format short"),
        "{}",
        pretty.err
    );
    assert_eq!(pipe("check --format short", &file).out.lines().count(), 2400);
    assert_eq!(pipe("check --format json", &file).json().len(), 1200);
}

#[test]
fn same_says_why() {
    let capture = "rnbqkbnr/ppp1p1pp/8/3pPp2/8/8/PPPP1PPP/RNBQKBNR w KQkq f6 0 3";
    for (a, b, code, relation, why) in [
        (E4, E4, 0, "identical", "identical"),
        (E4, E4_LEGAL, 0, "same-record", "allow no legal capture, so they differ only by convention"),
        (E4, &E4.replace("KQkq", "HAha"), 0, "same-record", "name the same rooks"),
        (E4, &E4.replace("0 1", "0 3"), 1, "same-position", "the move number is 1 in the first, 3 in the second"),
        (E4, &E4.replace("KQkq", "KQk"), 1, "different", "castle with a8"),
        (capture, &capture.replace("f6", "-"), 1, "different", "a legal capture on f6"),
        (E4, START, 1, "different", "e2 (empty against white pawn)"),
    ] {
        let ran = run(&["same", a, b]);
        assert!(ran.code == code && ran.out.replace("\n    ", " ").contains(why), "{ran:?}");
        assert_eq!(run(&["same", "--format", "json", a, b]).json()[0]["relation"], relation);
    }
    assert_eq!(run(&["same", "--ignore-counters", E4, &E4.replace("0 1", "0 3")]).code, 0);
    assert!(run(&["same", E4, &E4.replace('e', "x")]).err.contains("invalid-en-passant"));
    assert_eq!(run(&["same", E4]).code, 2);
}

#[test]
fn convention_gives_a_files_verdict() {
    let pinned = "8/8/8/8/k2Pp2R/8/8/4K3 b - d3 0 40";
    let verdict = |lines: &[&str]| pipe("convention --format json", lines.join("\n")).json().remove(0);
    let mixed = verdict(&[E4_LEGAL, pinned, E4, E4]);
    assert_eq!(
        (&mixed["verdict"], &mixed["witness"]["line"], &mixed["counts"]["standard"]),
        (&"standard".into(), &3.into(), &3.into())
    );
    assert_eq!(mixed["both_spellings"], serde_json::json!([{"square": "e3", "square_line": 3, "dash_line": 1}]));
    assert_eq!(verdict(&[START, pinned])["verdict"], "standard-or-xfen");
    // A record with a warning proves nothing.
    let unproved = verdict(&[E4_LEGAL, &E4.replace("0 1", "7 9")]);
    assert_eq!((&unproved["verdict"], &unproved["unknown_with_candidates"]), (&"unknown".into(), &1.into()));
}

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(run(&["completions", shell]).out.contains("dedupe"));
    }
}
