//! The rules, a file each, and their findings as plain data.

mod advice;
mod catalogue;
mod fact;
mod fault;
pub(crate) mod hint;
mod lint;
pub(crate) mod moves;
mod rule;
mod screen;
pub(crate) mod spelling;
mod subject;
pub(crate) mod syntax;
mod wording;

use std::fmt;
use std::ops::Range;

pub use advice::Advice;
use catalogue::Entry;
pub(crate) use catalogue::{About, Fault, Translation, counters, history, position};
pub use fact::Fact;
pub(crate) use fault::{Earlier, Files, Squares};
pub use hint::{Hint, HintKind};
pub(crate) use lint::lint;
pub use rule::{Group, Rule, Severity};
pub(crate) use screen::passes_screen;
pub(crate) use subject::{Locate, Subject};
pub(crate) use wording::{Wording, say};

use crate::chess::{Bitboard, Color, Piece, Square, bitboard};
use crate::text::{Span, has_undecodable_byte};

/// One finding. It displays as its message.
///
/// Every span is a range of bytes of the text that was checked, on character boundaries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub(crate) fault: Fault,
    pub(crate) span: Span,
    pub(crate) severity: Severity,
    pub(crate) squares: Bitboard,
    pub(crate) labels: Vec<Related>,
    pub(crate) fix: Option<Fix>,
    /// Whether reading the position as Chess960 would clear it.
    pub(crate) fine_in_chess960: bool,
    /// The side that could play the move that it is about, were it that side's turn.
    pub(crate) legal_for: Option<Color>,
    /// Whether it is about a board alone, which is impossible with the other side to move too.
    pub(crate) holds_for_either_side: bool,
    /// What a hint that explains it supposes, which then stands in for its help.
    pub(crate) likely_cause: Option<hint::Cause>,
    /// Whether the text that it quotes has bytes that are not UTF-8.
    pub(crate) bad_encoding: bool,
}

impl Diagnostic {
    pub(crate) fn new(fault: impl Into<Fault>, span: Span) -> Diagnostic {
        let fault = fault.into();
        let severity = fault.rule().group().severity();
        Diagnostic {
            fault,
            span,
            severity,
            squares: 0,
            labels: Vec::new(),
            fix: None,
            fine_in_chess960: false,
            legal_for: None,
            holds_for_either_side: false,
            likely_cause: None,
            bad_encoding: false,
        }
    }

    /// Adds a safe fix that replaces the diagnostic's own span.
    pub(crate) fn replaced_by(self, replacement: impl Into<String>) -> Diagnostic {
        let span = self.span;
        self.with_fix(span, replacement, true)
    }

    pub(crate) fn with_fix(self, span: Span, replacement: impl Into<String>, safe: bool) -> Diagnostic {
        Diagnostic { fix: Some(Fix { span, replacement: replacement.into(), safe }), ..self }
    }

    pub(crate) fn with_label(mut self, span: Span, note: Note) -> Diagnostic {
        self.labels.push(Related { span, note });
        self
    }

    pub(crate) fn marking(self, squares: Bitboard) -> Diagnostic {
        Diagnostic { squares: self.squares | squares, ..self }
    }

    pub(crate) fn move_spans(&mut self, to: impl Fn(Span) -> Span) {
        let labels = self.labels.iter_mut().map(|label| &mut label.span);
        for span in labels.chain(self.fix.as_mut().map(|fix| &mut fix.span)).chain([&mut self.span]) {
            *span = to(*span);
        }
    }

    /// Tells bytes of `source` that are not UTF-8 from a real U+FFFD, since both are quoted as that character.
    pub(crate) fn note_encoding(&mut self, source: &[u8]) {
        let is_damaged = source.get(self.span.range()).is_some_and(has_undecodable_byte);
        let quotes_damage =
            |(_, fact): &(_, Fact)| matches!(fact, Fact::Text(text) if text.contains(char::REPLACEMENT_CHARACTER));
        self.bad_encoding = is_damaged && self.facts().iter().any(quotes_damage);
    }

    /// Whether Chess960 is a likely reason for this warning. It also clears `wrong-side-to-move`, but only because that
    /// rule is off there: its men stand as in standard chess.
    pub(crate) fn suggests_chess960(&self) -> bool {
        self.fine_in_chess960 && self.rule() != Rule::WrongSideToMove
    }

    /// The rule that fired.
    pub fn rule(&self) -> Rule {
        self.fault.rule()
    }

    /// The way in which the rule fired. Its name keeps its meaning in later releases.
    pub fn case(&self) -> &'static str {
        self.fault.case()
    }

    /// What the message is worded from, by name. Each [`case`](Self::case) has its own names.
    ///
    /// ```
    /// use fenlint::{Color, Fact};
    ///
    /// let report = fenlint::check("k3k3/8/8/8/8/8/8/4K3 w - - 0 40");
    /// let found = &report.diagnostics()[0];
    /// assert_eq!(found.case(), "several");
    /// assert_eq!(found.facts(), [("color", Fact::Color(Color::Black)), ("kings", Fact::Number(2))]);
    /// ```
    pub fn facts(&self) -> Vec<(&'static str, Fact)> {
        self.fault.facts()
    }

    /// [`Severity::Error`] for a `syntax` or `moves` rule or a denied one, and otherwise a warning.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The narrowest text at fault. It is empty where something is missing.
    pub fn span(&self) -> Range<usize> {
        self.span.range()
    }

    /// What is wrong, in English. The wording may change between releases; match on [`rule`](Self::rule).
    pub fn message(&self) -> String {
        self.wording().message
    }

    /// What to change, or why the position is impossible. It ends with the [`advice`](Self::advice), if there is any.
    pub fn help(&self) -> String {
        self.help_with(|advice| advice.to_string())
    }

    /// The [`help`](Self::help), with the advice in the caller's own words, which can name a flag or a parameter.
    pub fn help_with(&self, word: impl FnOnce(Advice) -> String) -> String {
        let Wording { help, advice, .. } = self.wording();
        match advice {
            Some(advice) => format!("{help}; {}", word(advice)),
            None => help,
        }
    }

    /// Another way of reading the input, under which this finding would not arise.
    pub fn advice(&self) -> Option<Advice> {
        self.wording().advice
    }

    /// A few words to put under the [`span`](Self::span).
    pub fn label(&self) -> String {
        self.wording().label
    }

    /// The other places that are concerned.
    pub fn related(&self) -> &[Related] {
        &self.labels
    }

    /// The squares to mark on a board.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        bitboard::squares(self.squares)
    }

    /// An edit that removes this finding, where one is known.
    pub fn fix(&self) -> Option<&Fix> {
        self.fix.as_ref()
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message())
    }
}

/// A further place that a [`Diagnostic`] points at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Related {
    pub(crate) span: Span,
    pub(crate) note: Note,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    /// What stands on a square.
    Square(Square, Option<Piece>),
    /// The en-passant square, which shows that a pawn has just moved.
    DoublePush,
    MoveNumber,
    OtherRight,
}

impl Related {
    /// Where it points.
    pub fn span(&self) -> Range<usize> {
        self.span.range()
    }

    /// What is there, in English.
    pub fn message(&self) -> String {
        match self.note {
            Note::Square(square, Some(piece)) => format!("{piece} on {square}"),
            Note::Square(square, None) => format!("{square} is empty"),
            Note::DoublePush => "a pawn has just moved".to_owned(),
            Note::MoveNumber => "the move number".to_owned(),
            Note::OtherRight => "the other right".to_owned(),
        }
    }
}

/// An edit that removes one [`Diagnostic`]. The fixes of one report may overlap: apply one, then check again.
///
/// ```
/// let mut text = String::from("4k3/8/8/44/8/8/8/4K3 w - - 0 1");
/// let fix = fenlint::check(&text).diagnostics()[0].fix().unwrap().clone();
/// text.replace_range(fix.span(), fix.replacement());
/// assert_eq!(text, "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub(crate) span: Span,
    pub(crate) replacement: String,
    safe: bool,
}

impl Fix {
    /// The bytes to replace.
    pub fn span(&self) -> Range<usize> {
        self.span.range()
    }

    /// What to put there.
    pub fn replacement(&self) -> &str {
        &self.replacement
    }

    /// Whether it keeps the position that was plainly meant. An unsafe fix may change the position.
    pub fn is_safe(&self) -> bool {
        self.safe
    }
}
