use super::place::{Piece, Place, Shown};
use crate::chess::Square;
use crate::rules::{self, Fact, Group, HintKind, Note, Rule, Severity};
use crate::text::printable;
use crate::wire::Args;
use crate::words::{Audience, Language};

documents! {
    /// One finding. Its place is the narrowest text at fault.
    pub(super) struct Diagnostic {
        rule: Rule,
        group: Group,
        /// `error` for a `syntax` or `moves` rule or a denied one.
        severity: Severity,
        /// What is wrong. Code stands between backticks.
        message: String,
        /// A few words to put under the text at fault.
        label: String,
        /// What to change, or why the position is impossible. It names no option.
        plain_help: String,
        /// `plainHelp`, and then the option that follows the `advice`, if there is any.
        help: String,
        /// Another way of reading the text, under which this finding would not arise.
        advice: Option<Advice>,
        #[serde(flatten)]
        place: Place,
        /// The squares to mark on a board.
        squares: Vec<Square>,
        /// The other places that are concerned.
        related: Vec<Related>,
        /// An edit that removes this finding. Fixes may overlap: apply one, then check again.
        fix: Option<Fix>,
        /// The way in which the rule fired, and the facts that `Facts` lists for it.
        #[cfg_attr(feature = "typescript", ts(type = "{ case: string }"))]
        args: Args,
        /// The hint that accounts for this finding, to which the help then points.
        likely_cause: Option<HintKind>,
        /// Whether no side to move is written, and the board is impossible with either.
        either_side: bool,
        /// Whether the text at fault is no valid Unicode.
        bad_encoding: bool,
        /// Its sentences in each locale, from which `wordFinding` takes another language.
        translations: Translations,
    }

    pub(super) struct Translations {
        en: Sentences,
        ar: Sentences,
    }

    /// The sentences of a finding in one language.
    pub(super) struct Sentences {
        message: String,
        label: String,
        plain_help: String,
        help: String,
        /// The message of each related place.
        related: Vec<String>,
    }

    /// A further place that a finding points at.
    pub(super) struct Related {
        /// What is there.
        message: String,
        #[serde(flatten)]
        place: Place,
        /// The square, if the place is one.
        square: Option<Square>,
        /// The man on that square.
        piece: Option<Piece>,
    }

    /// An edit, which puts `replacement` in its place.
    pub(super) struct Fix {
        /// Whether it keeps the position that was plainly meant.
        safe: bool,
        #[serde(flatten)]
        place: Place,
        replacement: String,
    }
}

choices! {
    /// Another way of reading a text.
    #[serde(tag = "kind")]
    pub(super) enum Advice {
        ReadAsEpd,
        ReadAsText,
        ReadAsChess960,
        AllowFewerFields { min_fields: u8 },
    }
}

impl Diagnostic {
    pub(super) fn new(found: &rules::Diagnostic, shown: Shown<'_>, audience: Audience) -> Diagnostic {
        let in_language = |language| Sentences::new(found, Audience { language, ..audience });
        let Sentences { message, label, plain_help, help, related } = in_language(audience.language);
        let related = found.related().iter().zip(related).map(|(place, message)| Related::new(place, message, shown));
        let facts = found.facts().into_iter().map(|(name, fact)| (name, with_stand_ins(fact)));
        Diagnostic {
            rule: found.rule(),
            group: found.rule().group(),
            severity: found.severity(),
            bad_encoding: found.bad_encoding,
            message,
            label,
            plain_help,
            help,
            advice: found.advice().map(Advice::new),
            place: shown.place(found.span),
            squares: found.squares().collect(),
            related: related.collect(),
            fix: found.fix().map(|fix| Fix {
                safe: fix.is_safe(),
                place: shown.place(fix.span),
                replacement: fix.replacement().to_owned(),
            }),
            args: Args { case: found.case(), facts: facts.collect(), fine_in_chess960: false },
            likely_cause: found.likely_cause.map(rules::hint::Cause::kind),
            either_side: found.holds_for_either_side,
            translations: Translations { en: in_language(Language::English), ar: in_language(Language::Arabic) },
        }
    }
}

impl Sentences {
    fn new(found: &rules::Diagnostic, audience: Audience) -> Sentences {
        let wording = audience.language.word(found);
        let help = audience.help(&wording);
        let related = found.related().iter().map(|place| audience.language.word(place)).collect();
        Sentences { message: wording.message, label: wording.label, plain_help: wording.help, help, related }
    }
}

/// A fact that can be put into a message as it is.
fn with_stand_ins(fact: Fact) -> Fact {
    match fact {
        Fact::Text(text) => Fact::Text(printable(&text)),
        other => other,
    }
}

impl Related {
    fn new(related: &rules::Related, message: String, shown: Shown<'_>) -> Related {
        let (square, piece) = match related.note {
            Note::Square(square, piece) => (Some(square), piece.map(Piece::from)),
            _ => (None, None),
        };
        Related { message, place: shown.place(related.span), square, piece }
    }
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
