//! One diagnostic under its line. This is the only user of ariadne.
//!
//! ariadne lays the report out, in Unicode and without colour, for a one-line source. It draws no caret and cannot
//! number that line, so its frame is then redrawn row by row.

use ariadne::{Config, Label, LabelAttach, Report, ReportKind, Source};

use super::excerpt::Excerpt;
use super::{Place, Style, wrap};
use crate::rules::{Diagnostic, Severity};
use crate::text::Span;

/// Draws `diagnostic` under its line of `document`, with a `^` at its column. `name` is the document's.
///
/// ```
/// use fenlint::report::{Style, annotate};
///
/// let text = "4k3/8/8/8/8/8/8/4K3 x - - 0 1";
/// let drawn = annotate("start.fen", text, &fenlint::check(text).diagnostics()[0], Style::default());
/// assert!(drawn.contains("start.fen:1:21") && drawn.contains('^'));
/// ```
pub fn annotate(name: &str, document: &str, diagnostic: &Diagnostic, style: Style) -> String {
    let bytes = document.as_bytes();
    let at = diagnostic.span.start.min(bytes.len());
    let start = memchr::memrchr(b'\n', &bytes[..at]).map_or(0, |feed| feed + 1);
    let end = memchr::memchr2(b'\n', b'\r', &bytes[at..]).map_or(bytes.len(), |found| at + found);
    let end = end.max(diagnostic.span.end.min(bytes.len()));
    let line = 1 + memchr::memchr_iter(b'\n', &bytes[..start]).count() as u64;
    let mut local = diagnostic.clone();
    local.labels.retain(|label| label.span.start >= start);
    local.move_spans(|span| Span::new(span.start.saturating_sub(start), span.end.saturating_sub(start)));
    local.span.start = at - start;
    annotate_at(
        &Place { name, line, text: &bytes[start..end], anchor: 0, anchor_column: 1, word_advice: super::without_flags },
        &local,
        style,
    )
}

pub(crate) fn annotate_at(place: &Place<'_>, diagnostic: &Diagnostic, style: Style) -> String {
    let severity = diagnostic.severity();
    let kind = if severity == Severity::Error { "Error" } else { "Warning" };
    let gutter = " ".repeat(place.line.to_string().len() + 2);
    let frame = |unicode: &str| style.dim(redraw(unicode, style));

    let title = style.alarm(severity, format!("[{}] {kind}:", diagnostic.rule()));
    let mut out = format!("{title} {}\n", style.bold(style.safe(&diagnostic.message())));
    let location = format!("{}:{}:{}", style.safe(place.name), place.line, place.column(diagnostic.span.start));
    out += &format!("{gutter}{} {location} {}\n", frame("╭─["), frame("]"));
    let mut rows = laid_out(place, diagnostic, style).into_iter();
    out += &format!(" {} {}\n", frame(&format!("{} │", place.line)), rows.next().unwrap_or_default());
    for row in rows {
        out += &format!("{gutter}{} {}\n", frame("│"), style.alarm(severity, redraw(&row, style)));
    }
    for (index, row) in
        wrap(&style.safe(&diagnostic.help_with(place.word_advice)), 72 - gutter.len()).iter().enumerate()
    {
        let lead = if index == 0 { style.accent("Help:") } else { " ".repeat(5) };
        out += &format!("{gutter}{} {lead} {row}\n", frame("│"));
    }
    out + &frame(&format!("{}╯", "─".repeat(gutter.len()))) + "\n"
}

/// The excerpt, and then the rows of underlines and labels, without their gutter.
fn laid_out(place: &Place<'_>, diagnostic: &Diagnostic, style: Style) -> Vec<String> {
    let excerpt = Excerpt::new(place, diagnostic.span, style);
    let related = diagnostic.related().iter().map(|label| (label.span, label.message()));
    let mut labels: Vec<_> = [(diagnostic.span, diagnostic.label())]
        .into_iter()
        .chain(related)
        .filter_map(|(span, message)| Some((excerpt.map(span)?, style.safe(&message))))
        .collect();
    // Right to left, so that no arrows cross. A stable sort keeps the main label where two start together.
    labels.sort_by_key(|(range, _)| std::cmp::Reverse(range.start));
    labels.dedup_by_key(|(range, _)| range.start);

    let config = Config::default().with_color(false).with_label_attach(LabelAttach::Start);
    let labels = labels
        .into_iter()
        .zip(0..)
        .map(|((range, text), order)| Label::new(range).with_message(text).with_order(order));
    let mut drawn = Vec::new();
    // Writing to a `Vec` cannot fail.
    _ = Report::build(ReportKind::Error, 0..0)
        .with_config(config)
        .with_labels(labels)
        .finish()
        .write(Source::from(&excerpt.text), &mut drawn);

    let drawn = String::from_utf8_lossy(&drawn);
    let rows = drawn.lines().filter_map(|row| Some(row.split_once("│ ")?.1.trim_end_matches([' ', '\u{2800}'])));
    // The rows between labels hold only the lines that lead further down.
    let wanted = |&(index, row): &(usize, &str)| index == 0 || !row.chars().all(|c| c == ' ' || c == '│');
    rows.enumerate().filter(wanted).map(|(_, row)| row.to_owned()).collect()
}

fn redraw(row: &str, style: Style) -> String {
    let redrawn = |c: char| match (c, style.ascii) {
        ('┬', _) => '^',
        ('─', true) => '-',
        ('│', true) => '|',
        ('╭', true) => ',',
        ('╰', true) => '`',
        ('╯', true) => '\'',
        ('┼', true) => '+',
        _ => c,
    };
    row.chars().map(redrawn).collect()
}
