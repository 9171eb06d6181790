//! A record as a line of JSON. The format itself is in [`wire`].

use serde::Serialize;

use super::Place;
use crate::check::Report;
use crate::words::Audience;
use crate::{text, wire};

/// One line of JSON for the source `<input>`: a [`wire::Record`], serialised.
///
/// ```
/// let line = fenlint::report::json(&fenlint::check("4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1"));
/// assert!(line.contains(r#""verdict":"standard""#));
/// ```
pub fn json(report: &Report<'_>) -> String {
    let mut line = Vec::new();
    write_record(&Place::alone(report), report, Audience::default(), &mut line);
    text::decode(line.trim_ascii_end())
}

/// Appends the record and a line feed.
pub(crate) fn write_record(place: &Place<'_>, report: &Report<'_>, audience: Audience, out: &mut Vec<u8>) {
    let origin = wire::Origin::new(place.name, place.line).column(place.ruler.anchor_column);
    wire::append_record(origin.for_audience(audience), report, out);
}

pub(crate) fn json_line(document: &impl Serialize) -> String {
    let mut out = Vec::new();
    // The documents have string keys, and writing to a `Vec` cannot fail.
    _ = wire::write_line(document, &mut out);
    text::decode(&out)
}
