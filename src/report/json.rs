//! The wire format. It has its own types, so that no change inside the crate can move a key.

use std::io;

use serde::Serialize;
use serde_json::json;
use serde_json::ser::Formatter;

use super::Place;
use crate::check::Report;
use crate::chess::{Color, Square};
use crate::fen::{Convention, FieldName};
use crate::grammar::Parsed;
use crate::rules::{self, Arg};
use crate::semantic;
use crate::text::{self, Span};

/// One line of JSON, as `fenlint check --format json` prints it, for the source `<input>`.
///
/// ```
/// let line = fenlint::report::json(&fenlint::check("4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1"));
/// assert!(line.contains(r#""verdict":"standard""#));
/// ```
pub fn json(report: &Report<'_>) -> String {
    let mut out = Vec::new();
    write_record(&Place::alone(report), report, &mut out);
    out.pop();
    text::decode(&out)
}

#[derive(Serialize)]
struct Record<'a> {
    source: &'a str,
    line: u64,
    column: usize,
    input: String,
    valid: bool,
    variant: &'static str,
    fen: Option<String>,
    fields: Vec<Field>,
    diagnostics: Vec<Diagnostic<'a>>,
    en_passant: Option<EnPassant>,
}

#[derive(Serialize)]
struct Field {
    name: &'static str,
    value: String,
    column: usize,
    meaning: String,
    args: Option<Arg>,
}

#[derive(Serialize)]
struct Columns {
    column: usize,
    end_column: usize,
}

#[derive(Serialize)]
struct Diagnostic<'a> {
    rule: &'static str,
    group: &'static str,
    severity: &'static str,
    message: String,
    #[serde(flatten)]
    place: Columns,
    squares: Vec<String>,
    args: Arg,
    help: String,
    advice: Option<Advice>,
    related: Vec<Related>,
    fix: Option<Fix<'a>>,
}

#[derive(Serialize)]
struct Advice {
    advice: &'static str,
    min_fields: Option<u8>,
}

#[derive(Serialize)]
struct Related {
    message: String,
    #[serde(flatten)]
    place: Columns,
}

#[derive(Serialize)]
struct Fix<'a> {
    safe: bool,
    #[serde(flatten)]
    place: Columns,
    replacement: &'a str,
}

#[derive(Serialize)]
struct EnPassant {
    verdict: &'static str,
    square: Option<String>,
    candidates: Vec<String>,
    attempts: Vec<Attempt>,
    spellings: Spellings,
}

#[derive(Serialize)]
struct Attempt {
    from: String,
    outcome: &'static str,
    attacker: Option<String>,
    king: Option<String>,
}

#[derive(Serialize)]
struct Spellings {
    standard: Option<String>,
    xfen: Option<String>,
    legal: Option<String>,
}

/// Appends the record and a line feed.
pub(crate) fn write_record(place: &Place<'_>, report: &Report<'_>, out: &mut Vec<u8>) {
    let own = &report.source[report.span()];
    let kept = text::chars(own).nth(Parsed::LONGEST).map_or(own.len(), |(span, _)| span.start);
    let fields = report.fields().map(|field| Field {
        name: field.name().name(),
        value: field.value(),
        column: place.column(field.span().start),
        meaning: field.meaning().unwrap_or_else(|| "cannot be read".to_owned()),
        args: facts(&report.parsed, field.name()),
    });
    let record = Record {
        source: place.name,
        line: place.line,
        column: place.column(report.span().start),
        input: text::decode(&own[..kept]),
        valid: report.is_valid(),
        variant: report.variant().name(),
        fen: report.fen().map(|fen| fen.to_string()),
        fields: fields.collect(),
        diagnostics: report.diagnostics().iter().map(|found| diagnostic(place, found)).collect(),
        en_passant: report.en_passant().as_ref().map(en_passant),
    };
    write_json(&record, out);
}

/// The facts in a field's meaning, if it is certain.
fn facts(parsed: &Parsed, field: FieldName) -> Option<Arg> {
    Some(match field {
        FieldName::Placement => {
            let [white, black] =
                parsed.values.board.map(|board| Color::ALL.map(|color| board.color(color).count_ones()))?;
            json!({"white": white, "black": black})
        }
        FieldName::Side => json!({"color": parsed.values.side?.adjective()}),
        FieldName::Castling => {
            let [white, black] =
                parsed.values.castling.map(|castling| Color::ALL.map(|color| castling.names(color)))?;
            json!({"white": white, "black": black})
        }
        FieldName::EnPassant => json!({"square": parsed.values.en_passant?.map(name)}),
        FieldName::Halfmove => json!({"number": parsed.values.halfmove?}),
        FieldName::Fullmove => json!({"number": parsed.values.fullmove?}),
    })
}

fn diagnostic<'a>(place: &Place<'_>, found: &'a rules::Diagnostic) -> Diagnostic<'a> {
    let columns = |span: Span| Columns { column: place.column(span.start), end_column: place.column(span.end) };
    let hint = found.fine_in_chess960.then_some(("fine_in_chess960", Arg::Bool(true)));
    Diagnostic {
        rule: found.rule().name(),
        group: found.rule().group().name(),
        severity: found.severity().name(),
        message: found.message(),
        place: columns(found.span),
        squares: found.squares().map(name).collect(),
        args: found.fault.args().into_iter().chain(hint).collect(),
        help: found.help_with(place.word_advice),
        advice: found.advice().map(|advice| Advice {
            advice: advice.name(),
            min_fields: if let rules::Advice::AllowFewerFields(count) = advice { Some(count) } else { None },
        }),
        related: found
            .related()
            .iter()
            .map(|label| Related { message: label.message(), place: columns(label.span) })
            .collect(),
        fix: found.fix().map(|fix| Fix {
            safe: fix.is_safe(),
            place: columns(fix.span),
            replacement: fix.replacement(),
        }),
    }
}

fn en_passant(examined: &semantic::EnPassant) -> EnPassant {
    let spelled = |convention: Convention| examined.spelling(convention).map(|fen| fen.to_string());
    let attempts = examined.attempts().map(|attempt| Attempt {
        from: name(attempt.from()),
        outcome: attempt.outcome().name(),
        attacker: attempt.attacker().map(name),
        king: attempt.king().map(name),
    });
    EnPassant {
        verdict: examined.verdict().name(),
        square: examined.square().map(name),
        candidates: examined.candidates().map(name).collect(),
        attempts: attempts.collect(),
        spellings: Spellings {
            standard: spelled(Convention::Standard),
            xfen: spelled(Convention::Xfen),
            legal: spelled(Convention::Legal),
        },
    }
}

fn name(square: Square) -> String {
    square.to_string()
}

/// Appends `value` and a line feed, in ASCII, so that no character of the input reaches a terminal as itself.
fn write_json(value: &impl Serialize, out: &mut Vec<u8>) {
    // These types have string keys, and writing to a `Vec` cannot fail.
    _ = value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, Ascii));
    out.push(b'\n');
}

pub(crate) fn json_line(value: &impl Serialize) -> String {
    let mut out = Vec::new();
    write_json(value, &mut out);
    text::decode(&out)
}

struct Ascii;

impl Formatter for Ascii {
    fn write_string_fragment<W: ?Sized + io::Write>(&mut self, writer: &mut W, fragment: &str) -> io::Result<()> {
        if fragment.bytes().fold(true, |all, byte| all & (byte < 0x7f)) {
            return writer.write_all(fragment.as_bytes());
        }
        fragment.encode_utf16().try_for_each(|unit| match u8::try_from(unit) {
            Ok(byte @ ..0x7f) => writer.write_all(&[byte]),
            _ => write!(writer, "\\u{unit:04x}"),
        })
    }
}
