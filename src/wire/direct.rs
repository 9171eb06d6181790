//! The direct writer: the line that [`write_line`](super::write_line) gives for a [`Record`](super::Record), straight
//! from the report and several times as fast.
//!
//! serde_json looks up each byte of each key and string to see whether it needs an escape, and a record is over a
//! thousand such bytes. Here the keys are copied with their punctuation, the input is tested all at once, the board, which
//! a record holds up to five times, is written once at most, and what a field means is worded once for all records. What few
//! records hold is left to serde_json.

use std::cell::RefCell;

use hashbrown::HashMap;
use serde::Serialize;

use super::line::{DELETE, write_line, write_value};
use super::record::input_of;
use super::{AfterMoves, Attempt, Diagnostic, FieldArgs, Hint, Meaning, Origin, Record};
use crate::check::{Field, Reading, Report};
use crate::fen::{Convention, Fen};
use crate::grammar::{Escapes, Parsed};
use crate::semantic::EnPassant;
use crate::text::{Ruler, Span};
use crate::words::Language;

/// How the object of a field ends, from its `meaning` on, by what the field says.
type FieldEnds = HashMap<Option<Reading>, Vec<u8>>;

/// Real games have fewer than half as many: some hundred counts of men, and as many values of each counter.
const MOST_FIELD_ENDS: usize = 2_048;

thread_local! {
    static FIELD_ENDS: RefCell<FieldEnds> = RefCell::default();
}

/// Appends the record of `report` and a line feed.
pub(crate) fn append_record(origin: Origin<'_>, report: &Report<'_>, out: &mut Vec<u8>) {
    // Another language's sentences need escapes, and so does some text, whose columns are not its bytes either.
    if origin.audience.language != Language::English || needs_an_escape(through_last_field(report)) {
        _ = write_line(&Record::at(origin, report), out);
        return;
    }
    let (ruler, fen) = (origin.ruler(report), report.fen());
    let mut json = Json { out, own_fen: None };
    json.raw(r#"{"source":"#).string(origin.source);
    json.raw(r#","line":"#).value(&origin.line);
    json.raw(r#","column":"#).value(&ruler.anchor_column);
    json.raw(r#","input":""#).raw(input_of(report));
    json.raw(r#"","status":""#).raw(report.status().name());
    json.raw(r#"","valid":"#).value(&report.is_valid());
    json.raw(r#","variant":""#).raw(report.variant().name());
    match &fen {
        Some(fen) => json.fen_and_key(fen, report),
        None => _ = json.raw(r#"","fen":null,"key":null"#),
    }
    FIELD_ENDS.with_borrow_mut(|ends| {
        json.raw(r#","fields":"#).list(report.fields(), |json, field| json.field(field, ruler, ends));
    });
    json.raw(r#","diagnostics":"#)
        .list(report.diagnostics(), |json, found| json.value(&Diagnostic::new(found, origin, ruler)));
    json.raw(r#","hints":"#).list(&report.hints(), |json, hint| json.value(&Hint::new(hint, Language::English)));
    json.raw(r#","en_passant":"#).or_null(&report.en_passant(), Json::en_passant);
    json.raw(r#","state":"#).value(&report.state());
    json.raw(r#","after_moves":"#).value(&report.after_moves().map(AfterMoves::new));
    json.raw("}\n");
}

/// The record's own text, and on to any counters that stand among its operations.
fn through_last_field<'a>(report: &Report<'a>) -> &'a [u8] {
    let Parsed { span, fields, .. } = &report.parsed;
    &report.source[span.start..fields.iter().fold(span.end, |end, field| end.max(field.end))]
}

/// Whether the record's text is just what its FEN displays as: six fields and five spaces, with nothing to object to.
fn is_its_own_fen(report: &Report<'_>) -> bool {
    let Parsed { span, fields, form, .. } = &report.parsed;
    let is_spaced = |pair: &[Span]| pair[0].end + 1 == pair[1].start;
    let fills_span = fields[0].start == span.start && fields[5].end == span.end && fields.windows(2).all(is_spaced);
    report.no_rule_fired && form.escapes == Escapes::None && fills_span
}

/// A line that is being written. Writing to a `Vec` cannot fail, and the documents have string keys.
struct Json<'a> {
    out: &'a mut Vec<u8>,
    /// The record's `fen`, and where that stands in `out`.
    own_fen: Option<(&'a Fen, Span)>,
}

// The parts of a record.
impl<'a> Json<'a> {
    fn fen_and_key(&mut self, fen: &'a Fen, report: &Report<'_>) {
        let start = self.raw(r#"","fen":""#).out.len();
        if is_its_own_fen(report) {
            _ = self.raw(input_of(report))
        } else {
            fen.write_to(self.out)
        }
        let written = Span::new(start, self.out.len());
        let board = Span::sized(start, memchr::memchr(b' ', written.of(self.out)).unwrap_or_default());
        self.raw(r#"","key":""#).out.extend_from_within(board.range());
        fen.key().fen().write_three_fields_to(self.out);
        self.raw("\"").own_fen = Some((fen, written));
    }

    /// The record's text is plain ASCII.
    fn field(&mut self, field: Field<'_>, ruler: Ruler<'_>, ends: &mut FieldEnds) {
        self.raw(r#"{"name":""#).raw(field.name().name());
        self.raw(r#"","value":""#).raw(&ruler.text[field.span()]);
        self.raw(r#"","column":"#).value(&(ruler.anchor_column + field.span().start - ruler.anchor));
        let reading = field.reading();
        match ends.get(&reading) {
            Some(end) => self.raw(end),
            None => self.raw(add_field_end(reading, ends)),
        };
    }

    fn en_passant(&mut self, examined: &EnPassant) {
        self.raw(r#"{"verdict":""#).raw(examined.verdict().name());
        self.raw(r#"","square":"#).value(&examined.square());
        self.raw(r#","candidates":"#).list(examined.candidates(), |json, square| json.plain(square.name()));
        self.raw(r#","attempts":"#).list(examined.attempts(), |json, attempt| json.value(&Attempt::new(attempt)));
        self.raw(r#","spellings":{"standard":"#).or_null(&examined.spelling(Convention::Standard), Json::fen);
        self.raw(r#","xfen":"#).or_null(&examined.spelling(Convention::Xfen), Json::fen);
        self.raw(r#","legal":"#).or_null(&examined.spelling(Convention::Legal), Json::fen);
        self.raw("}}");
    }

    fn fen(&mut self, fen: &Fen) {
        match self.own_fen {
            Some((own, written)) if own == fen => self.raw("\"").out.extend_from_within(written.range()),
            _ => fen.write_to(self.raw("\"").out),
        }
        self.raw("\"");
    }
}

#[cold]
fn add_field_end(reading: Option<Reading>, ends: &mut FieldEnds) -> &[u8] {
    if ends.len() == MOST_FIELD_ENDS {
        ends.clear();
    }
    let end = ends.entry(reading).or_default();
    let mut json = Json { out: end, own_fen: None };
    json.raw(r#","meaning":"#).value(&Meaning { reading, language: Language::English });
    json.raw(r#","args":"#).value(&reading.map(FieldArgs::new));
    json.raw("}");
    end
}

// JSON itself.
impl Json<'_> {
    #[inline(always)]
    fn raw(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.out.extend_from_slice(text.as_ref());
        self
    }

    /// A string that is known to need no escape.
    #[inline(always)]
    fn plain(&mut self, text: &str) {
        self.raw("\"").raw(text).raw("\"");
    }

    fn string(&mut self, text: &str) {
        if needs_an_escape(text.as_bytes()) { self.value(&text) } else { self.plain(text) }
    }

    #[inline(always)]
    fn list<T>(&mut self, items: impl IntoIterator<Item = T>, mut write: impl FnMut(&mut Self, T)) {
        self.raw("[");
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.raw(",");
            }
            write(self, item);
        }
        self.raw("]");
    }

    #[inline(always)]
    fn or_null<T>(&mut self, value: &Option<T>, write: impl FnOnce(&mut Self, &T)) {
        match value {
            Some(value) => write(self, value),
            None => _ = self.raw("null"),
        }
    }

    #[inline]
    fn value(&mut self, value: &impl Serialize) {
        _ = write_value(value, &mut *self.out);
    }
}

#[inline]
fn needs_an_escape(text: &[u8]) -> bool {
    /// As many bytes as the compiler can test at once, since no test among them has an early exit.
    const AT_ONCE: usize = 16;
    let is_special = |&byte: &u8| !(b' '..DELETE).contains(&byte) | (byte == b'"') | (byte == b'\\');
    let has_special = |bytes: &[u8; AT_ONCE]| bytes.iter().fold(false, |any, byte| any | is_special(byte));
    match text.last_chunk() {
        Some(last) => text.as_chunks().0.iter().any(has_special) || has_special(last),
        None => text.iter().any(is_special),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::embedding::check_cell;
    use crate::generate::Generator;
    use crate::wire::RuleEntry;
    use crate::{Options, Rule, Variant, check_bytes};

    #[test]
    fn every_kind_of_record_is_written_as_serde_json_writes_it() {
        let mut texts: Vec<String> =
            Rule::all().map(RuleEntry::new).flat_map(|entry| [entry.bad, entry.good.to_owned()]).collect();
        texts.extend(('\0'..='\u{100}').map(|character| format!("4k3/8/8/8/8/8/8/4K{character}2 w {character} - 0 1")));
        for variant in [Variant::Standard, Variant::Chess960] {
            let mut generator = Generator::from_seed(1).variant(variant);
            for _ in 0..200 {
                let outcome = generator.outcome();
                let fens = [generator.reachable(), generator.well_formed(), generator.en_passant(outcome)];
                texts.extend(fens.map(|fen| fen.to_string()));
                texts.push(generator.broken().text);
                texts.push(format!("[FEN \"{}\"]", generator.reachable()));
            }
        }
        texts.extend((0..MOST_FIELD_ENDS).map(|clock| format!("4k3/8/8/8/8/8/8/4K3 w - - {clock} 9999")));
        texts.extend(["\u{ab}4k3/8/8/8/8/8/8/4K3 w - - 0 1\u{bb}", "position startpos", ""].map(str::to_owned));
        let tails = ["0 1", " 0 1", "00 1", "hmvc 3; fmvn 9;", "id \"\u{643}\"; hmvc 3;", "hmvc \"3\";", "0 1 bm Ke2;"];
        texts.extend(tails.map(|tail| format!("4k3/8/8/8/8/8/8/4K3 w - - {tail}")));
        texts.push("lichess.org/analysis/4k3/8/8/8/8/8/8/4K3_w_-_-_0_1".into());
        let mut texts: Vec<Vec<u8>> = texts.into_iter().map(String::into_bytes).collect();
        texts.push(b"4k3/8/8/8/8/8/8/4K3\xa0w \x96 \xff 0 1".to_vec());
        let sources = ["book.epd", r#"C:\books\"a long name".epd"#, "\u{643}\u{62a}\u{627}\u{628}"];
        for (text, source) in texts.iter().zip(sources.into_iter().cycle()) {
            for report in [check_bytes(text, &Options::new().play_moves(true)), check_cell(text, &Options::new())] {
                let origin = Origin::new(source, 7).column(3);
                let (mut direct, mut plain) = (b"earlier\n".to_vec(), b"earlier\n".to_vec());
                append_record(origin, &report, &mut direct);
                write_line(&Record::at(origin, &report), &mut plain).unwrap();
                assert_eq!(String::from_utf8(direct), String::from_utf8(plain));
            }
        }
    }
}
