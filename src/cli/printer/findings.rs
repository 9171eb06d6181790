//! A record's diagnostics, in the formats that give a line to each.

use super::github::Annotation;
use crate::check::Report;
use crate::report::{Place, Style};
use crate::words::Caption;

pub(super) fn short(place: &Place<'_>, report: &Report<'_>, style: Style, out: &mut Vec<u8>) {
    for found in report.diagnostics() {
        let kind = style.alarm(found.severity(), format!("{}[{}]", found.severity().name(), found.rule()));
        let (name, column) = (style.safe(place.name), place.column(found.span().start));
        out.extend(
            format!("{name}:{}:{column}: {kind}: {}\n", place.line, style.prose(&style.word(found).message)).bytes(),
        );
    }
}

pub(super) fn annotations(place: &Place<'_>, report: &Report<'_>, style: Style, out: &mut Vec<u8>) {
    for found in report.diagnostics() {
        let (first, end) = (place.column(found.span().start), place.column(found.span().end));
        let wording = style.word(found);
        let help = format!("{}: {}", style.word(&Caption::Help).to_lowercase(), style.audience.help(&wording));
        let annotation = Annotation {
            level: found.severity().name(),
            file: place.name,
            line: place.line,
            columns: Some((first, first.max(end - 1))),
            title: found.rule().name(),
            message: &[&wording.message, &help],
        };
        annotation.write(out);
    }
}
