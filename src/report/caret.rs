//! One diagnostic under its line. This is the only user of ariadne.
//!
//! ariadne draws the frame, the line and the labels, and numbers the heading. What it has no setting for is put right
//! afterwards: the `^`, the column in a line of which it sees an excerpt, the number in the margin, which ignores
//! `with_display_line_offset`, and its own English words.

use ariadne::{Color, Config, Fmt, Label, LabelAttach, Report, ReportKind, Source};

use super::excerpt::{END_MARK, Excerpt};
use super::{Place, Style};
use crate::rules::{Diagnostic, Group, Severity, Wording};
use crate::text::{Ruler, Span};
use crate::words::Caption;

/// The width of the help, which with its margin fits 80 columns.
const HELP_WIDTH: usize = 69;

/// ariadne's colour for the text around a label. It is hard to read on a white terminal, and that text is the FEN.
const LIGHT_GREY: &str = "\u{1b}[38;5;249m";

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
    let ruler = Ruler { text: document.as_bytes(), anchor: 0, anchor_column: 1 };
    annotate_own_line(&Place { name, line: 1, ruler }, diagnostic, style)
}

/// Draws only that line of the text of `place` on which `diagnostic` starts.
fn annotate_own_line(place: &Place<'_>, diagnostic: &Diagnostic, style: Style) -> String {
    let bytes = place.ruler.text;
    let at = diagnostic.span.start.min(bytes.len());
    let (Span { start, end }, lines_before) = line_around(bytes, at);
    let (end, line) = (end.max(diagnostic.span.end.min(bytes.len())), place.line + lines_before);

    let mut within_line = diagnostic.clone();
    within_line.labels.retain(|label| label.span.start >= start);
    within_line.move_spans(|span| Span::new(span.start.saturating_sub(start), span.end.saturating_sub(start)));
    within_line.span.start = at - start;
    let ruler = Ruler { text: &bytes[start..end], anchor: 0, anchor_column: 1 };
    annotate_whole(&Place { line, ruler, ..*place }, &within_line, style)
}

pub(crate) fn annotate_at(place: &Place<'_>, diagnostic: &Diagnostic, style: Style) -> String {
    // A game has many lines. Within a FEN a line break is a fault, and so is shown.
    let is_in_a_game = diagnostic.rule().group() == Group::Moves && place.ruler.text.contains(&b'\n');
    if is_in_a_game { annotate_own_line(place, diagnostic, style) } else { annotate_whole(place, diagnostic, style) }
}

/// What is drawn around a line.
struct Callout {
    /// The main one comes first.
    labels: Vec<(Span, String)>,
    help: Option<String>,
    color: Option<Color>,
}

fn annotate_whole(place: &Place<'_>, diagnostic: &Diagnostic, style: Style) -> String {
    let wording = style.word(diagnostic);
    let related = diagnostic.related().iter().map(|related| (related.span, style.say(related)));
    let callout = Callout {
        labels: std::iter::once((diagnostic.span, style.prose(&wording.label))).chain(related).collect(),
        help: Some(style.rows(&style.audience.help(&wording), HELP_WIDTH).join("\n")),
        color: color_of(diagnostic.severity(), style),
    };
    format!("{}\n{}", title(diagnostic, &wording, style), frame(place, callout, style))
}

/// The line of any `text` on which `span` starts, with a `^` there.
#[cfg(feature = "cli")]
pub(crate) fn point_at(name: &str, text: &[u8], span: Span, style: Style) -> String {
    let (line, lines_before) = line_around(text, span.start);
    let ruler = Ruler { text: line.of(text), anchor: 0, anchor_column: 1 };
    let within = Span::new(span.start - line.start, span.end.min(line.end) - line.start);
    let labels = vec![(within, style.say(&Caption::Here))];
    let callout = Callout { labels, help: None, color: color_of(Severity::Error, style) };
    frame(&Place { name, line: 1 + lines_before, ruler }, callout, style)
}

/// The line that `at` is on, and how many come before it.
fn line_around(bytes: &[u8], at: usize) -> (Span, u64) {
    let start = memchr::memrchr(b'\n', &bytes[..at]).map_or(0, |feed| feed + 1);
    let end = memchr::memchr2(b'\n', b'\r', &bytes[at..]).map_or(bytes.len(), |found| at + found);
    (Span::new(start, end), memchr::memchr_iter(b'\n', &bytes[..start]).count() as u64)
}

fn frame(place: &Place<'_>, callout: Callout, style: Style) -> String {
    let focus = callout.labels[0].0;
    let drawn = draw(place, callout, style);
    let rows: Vec<&str> = drawn.lines().filter(|row| !is_spacer(row)).collect();
    let [_title, heading, source, pointers, labels_and_help @ ..] = &rows[..] else { return drawn };

    let line = place.line.to_string();
    // ariadne leaves room for a line number of one digit.
    let indent = " ".repeat(line.len() - 1);
    let (before_column, after_column) = heading.rsplit_once(":1 ").unwrap_or((heading, ""));
    let mut rows = vec![
        format!("{indent}{before_column}:{} {after_column}", place.column(focus.start)),
        source.replacen("1 │", &format!("{line} │"), 1).replace(END_MARK, "").replace(LIGHT_GREY, ""),
        format!("{indent}{}", pointers.replace('┬', "^")),
    ];
    let rest = labels_and_help.join("\n").replacen("Help", &style.say(&Caption::Help), 1);
    rows.extend(rest.lines().map(|row| format!("{indent}{row}")));

    let out: String = rows.iter().flat_map(|row| [row.trim_end(), "\n"]).collect();
    if style.ascii { out.chars().map(frame_in_ascii).collect() } else { out }
}

/// In place of ariadne's, which names the severity in English.
fn title(diagnostic: &Diagnostic, wording: &Wording, style: Style) -> String {
    let kind = format!("[{}] {}:", diagnostic.rule(), style.say(&Caption::Severity(diagnostic.severity())));
    format!("{} {}", kind.fg(color_of(diagnostic.severity(), style)), style.bold(style.prose(&wording.message)))
}

fn color_of(severity: Severity, style: Style) -> Option<Color> {
    style.color.then_some(if severity == Severity::Error { Color::Red } else { Color::Yellow })
}

/// The report as ariadne draws it, for column 1.
fn draw(place: &Place<'_>, Callout { labels, help, color }: Callout, style: Style) -> String {
    let name = style.safe(place.name);
    let excerpt = Excerpt::new(place.ruler, labels[0].0, style);
    let source = Source::from(&excerpt.text).with_display_line_offset(place.line.saturating_sub(1) as usize);

    let mut labels: Vec<_> =
        labels.into_iter().filter_map(|(span, message)| Some((excerpt.map(span)?, message))).collect();
    // Right to left, so that no arrows cross. A stable sort keeps the main label where two start together.
    labels.sort_by_key(|(range, _)| std::cmp::Reverse(range.start));
    labels.dedup_by_key(|(range, _)| range.start);
    let labels = labels.into_iter().zip(0..).map(|((range, message), order)| {
        let label = Label::new((&name, range)).with_message(message).with_order(order);
        color.into_iter().fold(label, Label::with_color)
    });

    let mut report = Report::build(ReportKind::Error, (&name, 0..0))
        .with_config(Config::default().with_color(style.color).with_label_attach(LabelAttach::Start))
        .with_labels(labels);
    report.with_helps(help);
    let mut drawn = Vec::new();
    // Writing to a `Vec` cannot fail.
    _ = report.finish().write((&name, source), &mut drawn);
    String::from_utf8_lossy(&drawn).into_owned()
}

/// Whether `row` holds nothing but upright lines, in any colour.
fn is_spacer(row: &str) -> bool {
    let mut pieces = row.split('\u{1b}');
    let first = pieces.next();
    let after_colors = pieces.map(|piece| piece.split_once('m').map_or(piece, |(_color, text)| text));
    first.into_iter().chain(after_colors).flat_map(str::chars).all(|c| c == ' ' || c == '│')
}

/// ariadne's own ASCII points with a `|`, and so would leave a span of one character without a `^`.
fn frame_in_ascii(c: char) -> char {
    match c {
        '─' => '-',
        '│' => '|',
        '╭' => ',',
        '╰' => '`',
        '╯' => '\'',
        '┼' => '+',
        _ => c,
    }
}
