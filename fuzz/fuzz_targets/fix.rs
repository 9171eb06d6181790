//! Fixing keeps every record's position, and fixing twice changes nothing more. The first byte picks the shape.
#![no_main]

use fenlint::records::{self, Record, Settings, Shape};
use fenlint::{Convention, PositionKey};

fn fixed(input: &[u8], settings: &Settings) -> Option<(Vec<u8>, Vec<Option<PositionKey>>)> {
    let (mut out, mut keys) = (Vec::new(), Vec::new());
    let note = |record: &Record<'_>| keys.push(record.report().fen().map(|fen| fen.key()));
    records::fix(input, &mut out, settings, note).ok()?;
    Some((out, keys))
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, input)) = data.split_first() else { return };
    let shape = [Shape::Fen, Shape::Epd, Shape::Pgn][usize::from(choice) % 3];
    let settings = Settings::new().shape(shape).en_passant(Convention::Legal);
    let Some((once, keys)) = fixed(input, &settings) else { return };
    // Fixing removes control characters, and so can change the guess at the encoding or the line ending.
    if !input.contains(&0) && !input.contains(&b'\r') {
        assert!(fixed(&once, &settings).is_none_or(|twice| twice == (once.clone(), keys)));
    }
});
