//! `diff`: which record goes with which, what is said of a pair, and the totals.

use std::io::{self, Read};

use fenlint::records::{self, DiffSummary, Settings};
use fenlint::{By, Cause, FieldName, Relation, Sameness, check, strategy};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{E4, E4_LEGAL, Folder, KINGS, START, gzip, many, seeded, utf16};

const PAWN: &str = "4k3/8/8/8/8/8/4P3/4K3";
const BISHOP: &str = "4k3/8/8/8/8/8/4B3/4K3";
const BROKEN: &str = "4k3/8/8/8/8/8/4P4/4K3";
const TURNED: &str = "3K4/3P4/8/8/8/8/8/3k4";

/// Each pair that differs, as its two lines and its relation.
fn diff(a: &str, b: &str, settings: &Settings) -> (Vec<(u64, u64, Relation)>, DiffSummary) {
    let mut pairs = Vec::new();
    let summary = records::diff(("a", a.as_bytes()), ("b", b.as_bytes()), settings, |pair| {
        pairs.push((pair.a.line(), pair.b.line(), pair.relation()));
    });
    (pairs, summary.unwrap())
}

fn values(rows: &[Value], keys: &[&str]) -> Value {
    rows.iter().map(|row| keys.iter().map(|&key| row[key].clone()).collect::<Value>()).collect()
}

fn boards() -> Folder {
    let (truth, seen) = ([PAWN; 4].join("\n"), [PAWN, BISHOP, BROKEN, TURNED].join("\n"));
    Folder::of(&[("truth.txt", &truth), ("seen.txt", &seen)])
}

#[test]
fn a_convention_is_no_difference_and_a_counter_is_one_of_records() {
    let (a, b) = (format!("{E4}\n{START}\n"), format!("# ours\n{E4_LEGAL}\n{}\n", START.replace("0 1", "0 2")));
    let (pairs, summary) = diff(&a, &b, &Settings::new());
    assert_eq!(pairs, [(2, 3, Relation::SamePosition)]);
    assert_eq!((summary.totals.same, summary.totals.with_fault_in(FieldName::Fullmove)), (1, 1));
    assert_eq!(diff(&a, &b, &Settings::new().by(By::Position)).0, []);
}

#[test]
fn a_record_that_cannot_be_read_never_shifts_the_pairing() {
    for junk in ["junk", "null", "4k3/8 w - - 0 7", "4k3/8/8/8/8/8/8/4K3 x - - 0 7"] {
        let ours = many(12).replace(&format!("{KINGS} w - - 0 7\n"), &format!("{junk}\n"));
        let (pairs, summary) = diff(&many(12), &ours, &Settings::new());
        assert_eq!((pairs, summary.records), (vec![(7, 7, Relation::Unreadable)], [12, 12]), "{junk}");
    }
}

#[test]
fn the_totals_count_squares_causes_and_confusions() {
    let totals = &boards().run("diff --by board --totals --format json truth.txt seen.txt").json()[..];
    let keys = ["pairs", "same", "unreadable", "squares_wrong", "within_one_square"];
    assert_eq!(values(totals, &keys), json!([[4, 1, 1, 7, 2]]));
    assert_eq!(totals[0]["causes"][Cause::TurnedRound.name()], 1);
    let confusions = totals[0]["confusions"].as_array().unwrap();
    assert_eq!(confusions.iter().map(|it| it["count"].as_u64().unwrap()).sum::<u64>(), 7);
    assert!(confusions.contains(&json!({"a": "P", "b": "B", "count": 1})));
    assert!(confusions.contains(&json!({"a": null, "b": "K", "count": 1})));
}

#[test]
fn each_format_shows_the_pairs_that_differ() {
    let folder = boards();
    let show = |flags: &str| {
        let ran = folder.run(&format!("diff --by board {flags} truth.txt seen.txt"));
        assert_eq!(ran.code, 1);
        format!("$ {flags}\n{}{}\n", ran.out, ran.err)
    };
    let flags = ["--format pretty", "--format short", "--format csv", "--format github", "--totals", "--lang ar"];
    insta::assert_snapshot!(flags.map(show).concat());
    let pairs = folder.run("diff --by board --format json truth.txt seen.txt").json();
    assert_eq!(
        values(&pairs, &["line", "other_line", "relation", "cause"]),
        json!([[2, 2, "different", null], [3, 3, "unreadable", null], [4, 4, "different", "turned-round"]])
    );
}

#[test]
fn bare_boards_are_told_which_flag_compares_them() {
    let ran = boards().run("diff truth.txt truth.txt");
    assert!(ran.code == 1 && ran.err.contains("pass `--by board`"), "{ran:?}");
    let ran = boards().run("filter --not-in truth.txt seen.txt");
    assert!(ran.code == 2 && ran.err.contains("pass `--by board`"), "{ran:?}");
    assert_eq!(boards().run("diff --min-fields 1 truth.txt truth.txt").code, 0);
}

#[test]
fn unequal_lengths_end_with_both_counts() {
    let lost = many(17).replace(&format!("{KINGS} w - - 0 5\n"), "\n");
    let folder = Folder::of(&[("a.fen", &many(17)), ("b.fen", &many(12)), ("lost.fen", &lost)]);
    for (inputs, said) in [
        ("a.fen b.fen", "`a.fen` has 17 records and `b.fen` has 12"),
        ("b.fen a.fen", "`b.fen` has 12 records and `a.fen` has 17"),
        ("a.fen lost.fen", "line 5 of `lost.fen` holds no record"),
    ] {
        let ran = folder.run(&format!("diff -q {inputs}"));
        assert!(ran.code == 2 && ran.err.contains(said), "{ran:?}");
    }
}

#[test]
fn two_columns_or_keys_are_paired_within_their_row() {
    let table = format!("seen,id,truth\n{PAWN},1,{PAWN}\n,2,{PAWN}\n{BISHOP},3,{PAWN}\n");
    let rows = [
        json!({"truth": PAWN, "seen": PAWN}),
        json!({"truth": PAWN, "seen": PAWN}),
        json!({"truth": PAWN}),
        json!({"truth": PAWN, "seen": BISHOP}),
    ]
    .map(|row| row.to_string());
    let (lines, document) = (rows.join("\n"), format!("[{}]", rows.join(",\n")));
    let folder = Folder::of(&[("a.csv", &table), ("a.jsonl", &lines), ("a.json", &document)]);
    for name in ["a.csv", "a.jsonl", "a.json"] {
        let pairs = folder.run(&format!("diff --by board --format json --columns truth,seen {name}")).json();
        let expected = json!([[3, "unreadable", PAWN, null], [4, "different", PAWN, BISHOP]]);
        assert_eq!(values(&pairs, &["line", "relation", "a", "b"]), expected, "{name}");
    }
    let across = folder.run("diff --by board --totals --format json --columns truth,seen a.csv a.csv").json();
    assert_eq!(values(&across, &["pairs", "same"]), json!([[3, 1]]));
}

#[test]
fn a_line_of_json_without_its_fen_keeps_its_place() {
    let (pawn, bishop) = (json!({"fen": PAWN, "seen": PAWN}), json!({"fen": BISHOP, "seen": BISHOP}));
    let failed = json!({"error": "out of memory"});
    let [a, b] = [format!("{pawn}\n{bishop}\n{failed}\n"), format!("{pawn}\n{failed}\n{bishop}\n")];
    let folder = Folder::of(&[("a.jsonl", &a), ("b.jsonl", &b)]);
    for (inputs, expected) in [
        ("--column fen a.jsonl b.jsonl", json!([[3, 1, 2]])),
        ("--columns fen,seen a.jsonl b.jsonl", json!([[3, 1, 2]])),
        ("--columns fen,seen b.jsonl", json!([[3, 2, 1]])),
    ] {
        let totals = folder.run(&format!("diff --by board --totals --format json {inputs}")).json();
        assert_eq!(values(&totals, &["pairs", "same", "unreadable"]), expected, "{inputs}");
    }
}

#[test]
fn lines_that_drift_apart_and_mistakes_that_were_mended_are_named() {
    let folder = Folder::of(&[
        ("a.txt", "a.png @ w - -\nb.png @ b - -\nc.png none\n"),
        ("b.txt", "a.png @ w - -\nb.png none\nc.png @ b - -\n"),
        ("a.fen", "@ w - - 0 9\n"),
        ("b.fen", "# ours\n@ W - h6 0 9\n"),
    ]);
    assert!(folder.run("diff a.txt b.txt").err.contains("line 2 was paired with line 3"));
    let said = folder.run("diff a.fen b.fen").err;
    assert!(said.contains("1  invalid-side") && said.contains("1  impossible-en-passant"), "{said}");
    assert!(!said.contains("out of step"), "{said}");
}

#[test]
fn games_are_compared_by_their_main_lines() {
    let game = |moves: &str| format!("[Event \"?\"]\n\n{moves} *\n");
    let [plain, annotated, illegal] = ["1. e4 e5", "1. e4 (1. e5 d5) e5", "1. e4 e4"].map(game);
    let folder = Folder::of(&[("plain.pgn", &plain), ("annotated.pgn", &annotated), ("illegal.pgn", &illegal)]);
    folder.write("fenlint.toml", "moves = true");
    for (replay, pairs) in [("final", 1), ("all", 2)] {
        let totals = |other: &str| {
            let ran = folder.run(&format!("diff --replay {replay} --totals --format json plain.pgn {other}"));
            values(&ran.json(), &["pairs", "same", "unreadable"])
        };
        assert_eq!(totals("annotated.pgn"), json!([[pairs, pairs, 0]]));
        assert_eq!(totals("illegal.pgn"), json!([[pairs, pairs - 1, 1]]));
    }
}

#[test]
fn what_cannot_be_compared_is_refused_with_its_cause() {
    let folder = Folder::of(&[("a.csv", "x,y\n@ w - -,@ w - -\n"), ("dir/a.fen", &many(1)), ("empty.fen", "")]);
    folder.write("cut.fen.gz", &gzip(many(5_000).as_bytes())[..2_000]);
    folder.write("all.fen", many(5_000));
    folder.write("nested.jsonl", json!({"x": {"fen": START}, "y": {"fen": START}}).to_string());
    for (args, said) in [
        ("a.csv", "was given 1"),
        ("- -", "was given 1"),
        ("--columns x,z a.csv", "no column is called `z`"),
        ("--columns x,1 a.csv", "both names are of one column"),
        ("--columns x,y nested.jsonl", "a key to pair holds an object"),
        ("dir dir/a.fen", "dir: `diff` compares single files"),
        ("dir/a.fen empty.fen", "empty.fen: no FEN found"),
        ("dir/a.fen none.fen", "none.fen: no such file"),
        ("all.fen cut.fen.gz", "cut.fen.gz: cannot read: the compressed data is cut off"),
    ] {
        let ran = folder.run(&format!("diff {args}"));
        assert!(ran.code == 2 && ran.err.contains(said), "{args}: {ran:?}");
    }
}

#[test]
fn the_result_depends_on_no_shape_encoding_or_number_of_threads() {
    const RECORDS: usize = 12_000;
    let ours = many(RECORDS).replace("000\n", "001\n");
    let table: String = ours.lines().map(|fen| format!("a longer row than the other's,{fen}\n")).collect();
    let folder = Folder::with(&[("a.gz", &gzip(many(RECORDS).as_bytes())), ("b.csv", &utf16(&table, false))]);
    let expected: Value = (1_000..=RECORDS).step_by(1_000).map(|line| json!([line, line])).collect();
    for threads in [1, 2, 5] {
        let pairs = folder.run(&format!("diff --format json --threads {threads} a.gz b.csv")).json();
        assert_eq!(values(&pairs, &["line", "other_line"]), expected);
    }
}

#[test]
fn memory_does_not_grow_with_the_inputs() {
    let (a, b) = (many(4_000), many(4_000).replace("0\n", "1\n"));
    let peak = |times: usize| {
        fn repeated(text: &str, times: usize) -> Box<dyn Read + '_> {
            (0..times).fold(Box::new(io::empty()), |all, _| Box::new(all.chain(text.as_bytes())))
        }
        let measured = allocation_counter::measure(|| {
            let summary =
                records::diff(("a", repeated(&a, times)), ("b", repeated(&b, times)), &Settings::new(), |_| {});
            assert_eq!(summary.unwrap().totals.different(), 400 * times as u64);
        });
        measured.bytes_max
    };
    let (short, long) = (peak(3), peak(12));
    assert!(long < short + short / 4, "{short} and {long}");
}

proptest! {
    #![proptest_config(seeded(200))]

    /// The totals are counted without the comparison that a pair is shown with.
    #[test]
    fn the_totals_agree_with_the_comparison_of_a_pair(
        [a, other] in prop::array::uniform2(strategy::reachable()),
        swapped in prop::array::uniform6(prop::bool::weighted(0.3)),
        by in prop::sample::select(By::ALL),
        mirrors: bool,
    ) {
        let (a, other) = (a.to_string(), other.to_string());
        let fields = a.split(' ').zip(other.split(' ')).zip(swapped);
        let b = fields.map(|((own, other), swaps)| if swaps { other } else { own }).collect::<Vec<_>>().join(" ");
        let comparison = check(&a).compare_by(&check(&b), Sameness::by(by).mirrors(mirrors)).unwrap();
        let (pairs, DiffSummary { totals, .. }) = diff(&a, &b, &Settings::new().by(by).mirrors(mirrors));
        prop_assert_eq!(pairs.is_empty(), comparison.is_same());
        for field in FieldName::ALL {
            let faults = comparison.faults().filter(|fault| fault.field() == field);
            prop_assert_eq!(totals.with_fault_in(field), faults.count() as u64, "{:?} of {} and {}", field, a, b);
        }
        let squares = comparison.faults().filter(|fault| fault.field() == FieldName::Placement);
        prop_assert_eq!(totals.squares_wrong, squares.flat_map(|fault| fault.squares()).count() as u64);
    }
}
