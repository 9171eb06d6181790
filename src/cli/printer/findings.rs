//! A record's diagnostics, in the formats that give a line to each.

use super::github::Annotation;
use crate::check::Report;
use crate::report::{Place, Style};

pub(super) fn short(place: &Place<'_>, report: &Report<'_>, style: Style, out: &mut Vec<u8>) {
    for found in report.diagnostics() {
        let kind = style.alarm(found.severity(), format!("{}[{}]", found.severity().name(), found.rule()));
        let (name, column) = (style.safe(place.name), place.column(found.span().start));
        out.extend(format!("{name}:{}:{column}: {kind}: {}\n", place.line, style.safe(&found.message())).bytes());
    }
}

pub(super) fn annotations(place: &Place<'_>, report: &Report<'_>, style: Style, out: &mut Vec<u8>) {
    for found in report.diagnostics() {
        let (first, end) = (place.column(found.span().start), place.column(found.span().end));
        let annotation = Annotation {
            level: found.severity().name(),
            file: place.name,
            line: place.line,
            columns: Some((first, first.max(end - 1))),
            title: found.rule().name(),
            message: &[&found.message(), &format!("help: {}", found.help_with(|advice| style.audience.advise(advice)))],
        };
        annotation.write(out);
    }
}
