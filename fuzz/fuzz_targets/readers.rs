//! No file panics a reader of any shape, records come in order, and every task counts the same ones.
#![no_main]

use std::io::sink;

use fenlint::records::{self, Settings, Shape};
use fenlint::report::json;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, input)) = data.split_first() else { return };
    let forced = [Shape::Fen, Shape::Epd, Shape::Csv, Shape::Pgn, Shape::Text].get(usize::from(choice) % 10).copied();
    let settings = forced.map_or(Settings::new(), |shape| Settings::new().shape(shape));
    let mut places = Vec::new();
    let checked = records::check(input, &settings, |record| {
        places.push((record.line(), record.column()));
        assert!(record.report().is_valid() || json(record.report()).is_ascii());
    });
    assert!(places.is_sorted());
    let count = checked.ok().map(|summary| summary.records);
    assert_eq!(records::dedupe(input, sink(), &settings, |_| {}).ok().map(|summary| summary.records), count);
    assert_eq!(records::fix(input, sink(), &settings, |_| {}).ok().map(|summary| summary.records), count);
});
