use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::Origin;
use crate::chess::Square;
use crate::fen::Fen;
use crate::rules::{self, Fact, Group, HintKind, Rule, Severity};
use crate::text::{Ruler, code_point};
use crate::words::{Audience, Language};

/// One finding.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Diagnostic<'a> {
    /// The rule that fired.
    pub rule: Rule,
    /// That rule's group.
    pub group: Group,
    /// An error for a `syntax` rule or a denied one, and otherwise a warning.
    pub severity: Severity,
    /// What is wrong.
    pub message: String,
    /// Where the text at fault starts.
    pub column: usize,
    /// Where it ends.
    pub end_column: usize,
    /// The squares to mark on a board.
    pub squares: Vec<Square>,
    /// What the message is worded from.
    pub args: Args,
    /// What to change, or why the position is impossible.
    pub help: String,
    /// The advice with which `help` ends.
    pub advice: Option<Advice>,
    /// The other places that are concerned.
    pub related: Vec<Related>,
    /// An edit that removes this finding.
    pub fix: Option<Fix<'a>>,
}

impl<'a> Diagnostic<'a> {
    pub(super) fn new(found: &'a rules::Diagnostic, origin: Origin<'_>, ruler: Ruler<'_>) -> Diagnostic<'a> {
        let Audience { language, .. } = origin.audience;
        let related = found.related().iter().map(|related| Related {
            message: related.message_in(language),
            column: ruler.column(related.span.start),
            end_column: ruler.column(related.span.end),
        });
        let fix = found.fix().map(|fix| Fix {
            safe: fix.is_safe(),
            column: ruler.column(fix.span.start),
            end_column: ruler.column(fix.span.end),
            replacement: fix.replacement(),
        });
        let wording = language.word(found);
        Diagnostic {
            rule: found.rule(),
            group: found.rule().group(),
            severity: found.severity(),
            help: language.isolate_code(origin.audience.help(&wording)),
            advice: wording.advice.map(Advice::new),
            message: language.isolate_code(wording.message),
            column: ruler.column(found.span.start),
            end_column: ruler.column(found.span.end),
            squares: found.squares().collect(),
            args: Args { case: found.case(), facts: found.facts(), fine_in_chess960: found.fine_in_chess960 },
            related: related.collect(),
            fix,
        }
    }
}

/// A finding's case and facts, written as one object with a key for each fact.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Args {
    /// The way in which the rule fired.
    pub case: &'static str,
    /// The facts of that case, by name.
    pub facts: Vec<(&'static str, Fact)>,
    /// Whether Chess960 would clear the warning. It is written only if so.
    pub fine_in_chess960: bool,
}

impl Serialize for Args {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("case", self.case)?;
        for (name, fact) in &self.facts {
            object.serialize_entry(name, fact)?;
        }
        if self.fine_in_chess960 {
            object.serialize_entry("fine_in_chess960", &true)?;
        }
        object.end()
    }
}

impl Serialize for Fact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Fact::Absent => serializer.serialize_none(),
            Fact::Flag(flag) => flag.serialize(serializer),
            Fact::Number(number) => number.serialize(serializer),
            Fact::Text(text) => text.serialize(serializer),
            Fact::Character(character) => code_point(*character).serialize(serializer),
            Fact::Color(color) => color.serialize(serializer),
            Fact::Role(role) => role.serialize(serializer),
            Fact::Square(square) => square.serialize(serializer),
            Fact::Field(field) => field.serialize(serializer),
            Fact::List(facts) => facts.serialize(serializer),
            Fact::Earlier { from, to, fen, breaks } => {
                let mut object = serializer.serialize_map(Some(4))?;
                object.serialize_entry("from", from)?;
                object.serialize_entry("to", to)?;
                object.serialize_entry("fen", fen)?;
                object.serialize_entry("breaks", breaks)?;
                object.end()
            }
        }
    }
}

/// An [`Advice`](crate::Advice), written as an object whose key `advice` holds its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "advice", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Advice {
    /// Read it as EPD.
    ReadAsEpd,
    /// Search the text for FENs.
    ReadAsText,
    /// Hold the position to the rules of Chess960.
    ReadAsChess960,
    /// Let some fields be absent.
    #[non_exhaustive]
    AllowFewerFields {
        /// How many are written.
        min_fields: u8,
    },
}

impl Advice {
    fn new(advice: rules::Advice) -> Advice {
        match advice {
            rules::Advice::ReadAsEpd => Advice::ReadAsEpd,
            rules::Advice::ReadAsText => Advice::ReadAsText,
            rules::Advice::ReadAsChess960 => Advice::ReadAsChess960,
            rules::Advice::AllowFewerFields(min_fields) => Advice::AllowFewerFields { min_fields },
        }
    }
}

/// A further place that a finding points at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Related {
    /// What is there.
    pub message: String,
    /// Where it starts.
    pub column: usize,
    /// Where it ends.
    pub end_column: usize,
}

/// An edit. The fixes of one record may overlap: apply one, then check again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fix<'a> {
    /// Whether it keeps the position that was plainly meant.
    pub safe: bool,
    /// Where the text to replace starts.
    pub column: usize,
    /// Where it ends.
    pub end_column: usize,
    /// What to put there.
    pub replacement: &'a str,
}

/// A likely cause, which proves nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// Which cause this is.
    pub hint: HintKind,
    /// The cause.
    pub message: String,
    /// The FENs that may have been meant, those with fewest warnings first.
    pub candidates: Vec<Fen>,
}

impl Hint {
    pub(super) fn new(hint: &rules::Hint, language: Language) -> Hint {
        Hint { hint: hint.kind(), message: hint.message_in(language), candidates: hint.candidates().cloned().collect() }
    }
}
