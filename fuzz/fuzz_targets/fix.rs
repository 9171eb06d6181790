//! Fixing keeps every record's position, and fixing twice changes nothing more. The first byte picks the shape.
#![no_main]

use fenlint::records::{self, Error, Record, Settings, Shape};
use fenlint::{Convention, PositionKey};

fn fixed(input: &[u8], settings: &Settings) -> Result<(Vec<u8>, Vec<Option<PositionKey>>), Error> {
    let (mut out, mut keys) = (Vec::new(), Vec::new());
    let note = |record: &Record<'_>| keys.push(record.report().fen().map(|fen| fen.key()));
    records::fix(input, &mut out, settings, note)?;
    Ok((out, keys))
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, input)) = data.split_first() else { return };
    let shapes = [Shape::Fen, Shape::Epd, Shape::Pgn, Shape::Json, Shape::Text];
    let settings = Settings::new().shape(shapes[usize::from(choice) % shapes.len()]).en_passant(Convention::Legal);
    let Ok(once) = fixed(input, &settings) else { return };
    // Fixing removes control characters, and so can change the guess at the encoding or the line ending.
    if !input.iter().any(|byte| byte.is_ascii_control() && !b"\t\n".contains(byte)) {
        assert_eq!(fixed(&once.0, &settings).expect("what was read once can be read again"), once);
    }
});
