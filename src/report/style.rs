use std::fmt::Display;

use anstyle::AnsiColor;
use unicode_width::UnicodeWidthChar;

use super::WIDTH;
use crate::rules::{Advice, Severity};
use crate::text::{printable, push_stand_in};
use crate::words::{Arabic, Audience, English, FrontEnd, Language};

/// How text is drawn. The default is English, Unicode lines and no colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Style {
    pub(super) color: bool,
    pub(super) ascii: bool,
    pub(crate) audience: Audience,
}

impl Style {
    /// Whether to write ANSI colours.
    pub fn color(self, color: bool) -> Style {
        Style { color, ..self }
    }

    /// Whether to write nothing but ASCII, apart from the letters of a language that needs others.
    pub fn ascii(self, ascii: bool) -> Style {
        Style { ascii, ..self }
    }

    /// Words the advice at the end of each help, which otherwise names no flag or parameter.
    pub fn wording_advice(self, word_advice: fn(Advice) -> String) -> Style {
        Style { audience: Audience { own_advice: Some(word_advice), ..self.audience }, ..self }
    }

    /// The language of the sentences.
    pub fn language(self, language: Language) -> Style {
        Style { audience: Audience { language, ..self.audience }, ..self }
    }

    /// Whose flags or parameters the advice names.
    pub fn front_end(self, front_end: FrontEnd) -> Style {
        Style { audience: Audience { front_end, ..self.audience }, ..self }
    }

    /// The bare words of `value`, to be put together with others before they become [`prose`](Self::prose).
    pub(crate) fn word<Words>(self, value: &(impl English<Words> + Arabic<Words>)) -> Words {
        self.audience.language.word(value)
    }

    /// The words of `value`, ready to print within one row.
    pub(crate) fn say(self, value: &(impl English + Arabic)) -> String {
        self.prose(&self.word(value))
    }

    /// Worded `text`, ready to print within one row: safe, and with its direction marked.
    pub(crate) fn prose(self, text: &str) -> String {
        self.audience.language.isolate(self.safe_words(text))
    }

    /// The same in rows of at most `width` characters.
    pub(crate) fn rows(self, text: &str, width: usize) -> Vec<String> {
        wrap(&self.safe_words(text), width).into_iter().map(|row| self.audience.language.isolate(row)).collect()
    }

    /// The same at the width of prose, with a line feed after each row.
    pub(super) fn paragraph(self, text: &str) -> String {
        self.rows(text, WIDTH).into_iter().map(|row| row + "\n").collect()
    }

    /// The same, indented by two spaces.
    pub(crate) fn indented(self, text: &str) -> String {
        self.rows(text, WIDTH - 2).iter().map(|row| format!("  {row}\n")).collect()
    }

    pub(crate) fn safe_words(self, text: &str) -> String {
        self.ascii(self.ascii && self.audience.language == Language::English).safe(text)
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

/// `text`, and the spaces that make it `width` columns wide.
pub(super) fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(columns(text))))
}

/// How wide `text` is on a terminal, where a vowel mark or a mark of direction takes no room.
pub(super) fn columns(text: &str) -> usize {
    text.chars().filter_map(UnicodeWidthChar::width).sum()
}
