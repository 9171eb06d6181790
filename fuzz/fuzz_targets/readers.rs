//! No file panics a reader of any shape, records come in order, and no task loses a byte. The first byte picks the shape.
#![no_main]

use std::io::sink;

use fenlint::records::{self, Filter, Settings, Shape};
use fenlint::report::json;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, input)) = data.split_first() else { return };
    // Half of the choices leave the shape to be detected.
    let shapes = [Shape::Fen, Shape::Epd, Shape::Csv, Shape::Pgn, Shape::Text, Shape::Json];
    let forced = shapes.get(usize::from(choice) % (2 * shapes.len())).copied();
    let settings = forced.into_iter().fold(Settings::new(), Settings::shape);
    let mut places = Vec::new();
    let checked = records::check(input, &settings, |record| {
        places.push((record.line(), record.column()));
        assert!(record.report().is_valid() || json(record.report()).is_ascii());
    });
    assert!(places.is_sorted());

    let mut copy = Vec::new();
    let fixed = records::fix(input, &mut copy, &settings, |_| {});
    assert_eq!(fixed.as_ref().ok().map(|it| it.records), checked.ok().map(|it| it.records));
    assert!(fixed.is_err() || fixed.is_ok_and(|it| it.has_changes()) || copy == input);

    _ = records::dedupe(input, sink(), &settings, |_| {});
    _ = records::dedupe(input, sink(), &settings.clone().whole(true).diff(true), |_| {});
    let (mut kept, mut rejects) = (Vec::new(), Vec::new());
    if records::filter(input, &mut kept, &mut rejects, Filter::new(), &settings).is_ok() {
        // Both have the header.
        let header = kept.iter().zip(&rejects).take_while(|(a, b)| a == b).count();
        assert!((input.len()..=input.len() + header).contains(&(kept.len() + rejects.len())));
    }
});
