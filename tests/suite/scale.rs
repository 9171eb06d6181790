//! Inputs of many blocks, on several threads.

use std::io::{self, Read};

use fenlint::records::{self, Error, Settings};

use crate::support::{KINGS, pipe, run, utf16};

#[test]
fn any_number_of_threads_gives_the_output_of_one() {
    let mut lines = run(&["generate", "--kind", "en-passant", "--count", "9000"]).out;
    lines += &run(&["generate", "--kind", "broken", "--count", "300"]).out;
    let file = lines.repeat(3);
    for command in
        ["check", "check --format short", "check --format json", "fix --en-passant legal", "dedupe", "convention"]
    {
        let alone = pipe(&format!("{command} --threads 1"), &file);
        assert!(alone.code == 1 && !alone.out.is_empty());
        for threads in [2, 37] {
            assert!(pipe(&format!("{command} --threads {threads}"), &file) == alone, "{command} on {threads}");
        }
    }
}

#[test]
fn no_block_boundary_splits_a_row_a_line_ending_or_a_character() {
    let rows: String =
        (1..=20_000).map(|number| format!("\"😀\n\"\"{number}\n\",{KINGS} w - - 0 {number}\n")).collect();
    let table = format!("note,fen\n{rows}");
    for saved in [
        table.clone().into(),
        table.replace('\n', "\r\n").into(),
        table.replace('\n', "\r").into(),
        utf16(&table, false),
    ] {
        let mut expected = 1..;
        let summary = records::check(&saved[..], &Settings::new(), |record| {
            let number = expected.next().unwrap();
            assert_eq!((record.line(), record.column()), (3 * u64::from(number) + 1, 3));
            assert_eq!(record.report().fen().unwrap().fullmove(), number);
        });
        assert_eq!(summary.unwrap().records, 20_000);
        assert!(pipe("dedupe --threads 50", &saved).bytes == saved);
    }
}

#[test]
fn one_long_line_of_json_gives_true_columns() {
    let item = format!("\"é\",\"{KINGS} w - - 0 1\",");
    let mut columns = Vec::new();
    records::check(format!("[{}0]", item.repeat(40_000)).as_bytes(), &Settings::new(), |record| {
        columns.push(record.column())
    })
    .unwrap();
    assert!(columns.into_iter().eq((0..40_000).map(|number| 7 + number * item.chars().count())));
}

#[test]
fn a_line_past_64_mib_is_refused_without_being_read_to_its_end() {
    let first = format!("{KINGS} w - - 0 1\n");
    let mut records = 0;
    let result = records::check(first.as_bytes().chain(io::repeat(b'x')), &Settings::new(), |_| records += 1);
    assert!(matches!(result, Err(Error::LineTooLong(2))) && records == 1, "{result:?}");

    let tail = io::repeat(b'x').take((64 << 20) - 27);
    let longest = format!("{KINGS} w - - ;");
    assert_eq!(
        records::check(longest.as_bytes().chain(tail).chain(&b"\n"[..]), &Settings::new(), |_| {}).unwrap().records,
        1
    );
}
