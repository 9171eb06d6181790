//! The command against shell scripts, which play their moves with `fenlint positions` and then misbehave.

use serde_json::{Value, json};

use crate::support::{Folder, Ran};

/// Long enough for any answer on a busy machine.
const PATIENT: &str = "--timeout 60";

/// `play LINE` writes the right answer, and fails for a malformed FEN.
const PLAY: &str =
    r#"play() { "$FENLINT" positions -q --final --en-passant xfen --fen "position fen $1" </dev/null; }"#;

/// A program of the line protocol that runs `hook` before it answers each `$line`.
fn player(hook: &str) -> String {
    format!("while IFS= read -r line; do\n{hook}\nfen=$(play \"$line\") || fen=error\necho \"$fen\"\ndone")
}

/// An engine that runs `hook` on each command `$line`, and shows its `$fen` on `print`, between other things.
fn engine(hook: &str) -> String {
    format!(
        r#"while IFS= read -r line; do
        {hook}
        case $line in
            uci) printf 'id name Mock\r\nuciok\r\n';;
            isready) echo readyok;;
            "position fen "*) echo "info string $line"; before=$asked; asked=${{line#position fen }};;
            print) fen=$(play "$asked") || fen=$before
                echo "Sfen: ${{fen%% *}} b - 1"; echo "Fen: $fen Key: 0";;
        esac
        done"#
    )
}

/// Runs `fenlint conformance FLAGS -- ./program`, or with `--uci` if the flags end in that.
fn test_in(folder: &Folder, script: &str, flags: &str) -> Ran {
    folder.write("program", format!("{PLAY}\n{script}\n"));
    let program = if flags.ends_with("--uci") { "sh -- program" } else { "-- sh program" };
    folder.shell(&format!(r#"FENLINT=$0 exec "$0" conformance --count 0 {flags} {program}"#))
}

fn test(script: &str, flags: &str) -> Ran {
    test_in(&Folder::with(&[]), script, flags)
}

fn report(script: &str, flags: &str) -> Value {
    test(script, &format!("--format json {PATIENT} {flags}")).json().remove(0)
}

fn checks(report: &Value) -> Vec<&str> {
    report["failures"].as_array().unwrap().iter().map(|failure| failure["check"].as_str().unwrap()).collect()
}

#[test]
fn a_failure_is_drawn_with_its_board_its_caret_and_its_rule_in_each_language() {
    let faulty =
        format!("{} | awk '$3 == \"Kk\" {{ $3 = \"KQk\" }} NF == 6 && $2 == \"b\" {{ $6 += 1 }} 1'", player(""));
    let ran = test(&faulty, PATIENT);
    assert_eq!(ran.code, 1);
    insta::assert_snapshot!("english", ran.out);
    insta::assert_snapshot!("arabic", test(&faulty, &format!("{PATIENT} --lang ar")).out);
}

#[test]
fn a_crash_behind_a_buffer_is_traced_to_its_case_despite_a_greeting_and_a_child_that_holds_the_pipe() {
    let dying = player(r#"case $line in *" moves h7h8n") exit 3;; esac"#);
    let script = format!("sleep 600 &\necho Hello\nanswers=$({dying}) || exit\necho \"$answers\"");
    let report = report(&script, "");
    assert_eq!((checks(&report), &report["convention"]), (vec!["crash"], &json!("xfen")));
    assert_eq!(report["failures"][0]["input"], "8/7P/8/4k3/8/8/8/4K3 w - - 0 1 moves h7h8n");
    assert_eq!(report["failures"][0]["got"], Value::Null);
}

#[test]
fn a_stray_line_does_not_shift_the_answers_and_is_not_printed_raw() {
    let ran = test(&player(r#"case $line in *" moves h7h8n") printf '\033[2Jdebug\n';; esac"#), PATIENT);
    let failed: Vec<&str> = ran.out.lines().filter(|line| line.starts_with('[')).collect();
    assert_eq!(failed, ["[unreadable] No FEN for an answer in 1 case"]);
    assert!(ran.out.contains("<U+001B>[2Jdebug") && !ran.out.contains('\u{1b}'), "{}", ran.out);
}

#[test]
fn a_missing_line_does_not_shift_the_answers() {
    let report = report(&player(r#"case $line in *" moves a7a8b") continue;; esac"#), "");
    assert_eq!((checks(&report), &report["failures"][0]["count"]), (vec!["crash"], &json!(1)));
}

#[test]
fn what_happens_only_after_other_cases_is_said_to() {
    let dies_once = report(&player("[ $((n += 1)) = 300 ] && exit 3"), "");
    assert_eq!((checks(&dies_once), &dies_once["unconfirmed"]), (vec![], &json!(1)));

    let leaks = report(&format!("{} | awk 'NR > 1 && NF == 6 {{ $5 += 1 }} 1'", player("")), "");
    assert_eq!((checks(&leaks), &leaks["failures"][0]["passes_alone"]), (vec!["halfmove"], &json!(true)));
}

#[test]
fn an_engine_is_read_among_its_other_output_and_refuses_by_keeping_its_position() {
    let correct = report(&engine(""), "--uci");
    assert_eq!((checks(&correct), &correct["convention"], &correct["malformed"]), (vec![], &json!("xfen"), &json!([])));

    let hook = r#"case $line in *" moves e1c1") continue;; *" moves h7h8n") exit;; esac"#;
    assert_eq!(checks(&report(&engine(hook), "--uci")), ["refused", "crash"]);
}

#[test]
fn an_engine_gets_the_command_and_the_variant_that_are_asked_for() {
    let hook = r#"case $line in print) continue;; board) line=print;; *UCI_Chess960*true) touch told;; esac"#;
    let folder = Folder::with(&[]);
    let unshown = test_in(&folder, &engine(hook), &format!("{PATIENT} --uci"));
    assert_eq!((unshown.code, folder.len()), (2, 1));
    assert!(unshown.err.contains("shows no FEN on `d` or `print`"), "{}", unshown.err);

    let shown = test_in(&folder, &engine(hook), &format!("{PATIENT} --show board --variant chess960 --strict --uci"));
    assert_eq!((shown.code, folder.len()), (0, 2), "{}", shown.out);
}

#[test]
fn a_program_that_shows_no_position_is_exit_2_with_the_reason() {
    let flood = "yes $(printf '\\033[31m') | head -n 1000000 >&2";
    for (script, flags, reason) in [
        ("sleep 600", "--timeout 0.2", "did not answer a FEN: the `--timeout` of 0.2 s ran out"),
        ("yes", "--timeout 0.2 --uci", "did not answer `uci` with `uciok`"),
        ("yes", PATIENT, "answered a FEN with `y`, which is no FEN"),
        ("yes | tr -d '\\n'", PATIENT, "answered a FEN with `yyyyyyyyyyyyyyyyyyyyyyyy...`"),
        (&format!("{flood}; echo no module >&2"), PATIENT, "  | <U+001B>[31m\n  | no module\n"),
    ] {
        let ran = test(script, flags);
        assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{script}");
        assert!(ran.err.contains(reason) && ran.err.len() < 2000, "{}", ran.err);
    }
    let missing = Folder::with(&[]).run("conformance -- ./missing");
    assert_eq!((missing.code, missing.err.as_str()), (2, "fenlint: cannot start `./missing`: it was not found\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_outlives_a_run_or_an_interrupt() {
    let children = "echo $$ >>ids; sleep 600 & echo $! >>ids; setsid sleep 600 & echo $! >>ids";
    for (ending, code) in [("echo no", 2), ("kill -TERM $PPID; sleep 600", -1)] {
        let folder = Folder::with(&[]);
        let ran = test_in(&folder, &format!("trap '' TERM INT\n{children}\n{ending}\nyes"), PATIENT);
        let is_running = |id: &str| std::path::Path::new("/proc").join(id).exists();
        let running: Vec<bool> = folder.text("ids").lines().map(is_running).collect();
        assert_eq!((ran.code, running), (code, vec![false; 3]), "{ending}");
    }
}
