use std::fmt::Display;

use anstyle::AnsiColor;

use crate::rules::{Advice, Severity};
use crate::text::{printable, push_stand_in};

/// How text is drawn. The default is Unicode lines and no colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(unpredictable_function_pointer_comparisons, reason = "two styles that word advice alike may be unequal")]
#[must_use]
pub struct Style {
    pub(super) color: bool,
    pub(super) ascii: bool,
    pub(super) word_advice: Option<fn(Advice) -> String>,
}

impl Style {
    /// Whether to write ANSI colours.
    pub fn color(self, color: bool) -> Style {
        Style { color, ..self }
    }

    /// Whether to write nothing but ASCII.
    pub fn ascii(self, ascii: bool) -> Style {
        Style { ascii, ..self }
    }

    /// Words the advice at the end of each help, which otherwise names no flag or parameter.
    pub fn wording_advice(self, word_advice: fn(Advice) -> String) -> Style {
        Style { word_advice: Some(word_advice), ..self }
    }

    fn paint(self, style: anstyle::Style, text: impl Display) -> String {
        if self.color { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    pub(crate) fn bold(self, text: impl Display) -> String {
        self.paint(anstyle::Style::new().bold(), text)
    }

    pub(crate) fn dim(self, text: impl Display) -> String {
        self.paint(anstyle::Style::new().dimmed(), text)
    }

    pub(crate) fn accent(self, text: impl Display) -> String {
        self.paint(AnsiColor::Cyan.on_default().bold(), text)
    }

    pub(crate) fn alarm(self, severity: Severity, text: impl Display) -> String {
        let color = if severity == Severity::Error { AnsiColor::Red } else { AnsiColor::Yellow };
        self.paint(color.on_default().bold(), text)
    }

    /// Text from outside, with stand-ins for what must not or cannot be printed.
    pub(crate) fn safe(self, text: &str) -> String {
        let mut out = String::new();
        for c in printable(text).chars() {
            if self.ascii && !c.is_ascii() { push_stand_in(&mut out, c) } else { out.push(c) }
        }
        out
    }
}

/// `text` in lines of at most `width` characters. What stands between backticks is not broken.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut quoted = false;
    let words = text.split(|c: char| {
        quoted ^= c == '`';
        c == ' ' && !quoted
    });
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut().filter(|line| line.chars().count() + word.chars().count() < width) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}
