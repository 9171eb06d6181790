use super::characters;
use crate::grammar::characters::normalized::NormalizedText;
use crate::grammar::parsed::Parsed;
use crate::rules::Diagnostic;
use crate::text::Span;

/// The mistakes found so far in one normalized text.
pub(super) struct Findings<'a> {
    pub(super) text: &'a NormalizedText<'a>,
    /// The start of `text` that is the record and its tail. In running text, it leaves out the next sentence.
    pub(super) record: &'a [u8],
    /// Their spans are offsets into `text`.
    pub(super) diagnostics: Vec<Diagnostic>,
    /// A word of `text` in which an invisible character may stand for a space, and so must not just be removed.
    pub(super) doubtful_word: Option<Span>,
    /// A lookalike that has a report of its own already.
    pub(super) explained_character: Option<Span>,
}

impl<'a> Findings<'a> {
    pub(super) fn new(text: &'a NormalizedText<'a>) -> Findings<'a> {
        Findings { text, record: text.bytes(), diagnostics: Vec::new(), doubtful_word: None, explained_character: None }
    }

    pub(super) fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    /// Reports `diagnostic`, with `guess` for its own span as an unsafe fix.
    pub(super) fn report_with_guess(&mut self, diagnostic: Diagnostic, guess: Option<String>) {
        let span = diagnostic.span;
        self.report(match guess {
            Some(text) => diagnostic.with_fix(span, text, false),
            None => diagnostic,
        });
    }

    /// Whether there are as many reports as a record may have, so that those on later characters would be dropped.
    pub(super) fn is_full(&self) -> bool {
        self.diagnostics.len() > Parsed::MOST_DIAGNOSTICS
    }

    /// `span` as it was given.
    pub(super) fn original(&self, span: Span) -> String {
        self.text.original(span)
    }

    /// Several replacements, which are in order, as one: the text between them stays as it was given.
    pub(super) fn edit(&self, replacements: impl IntoIterator<Item = (Span, String)>) -> (Span, String) {
        let join = |(all, mut text): (Span, String), (span, replacement): (Span, String)| {
            text += &self.original(Span::new(all.end, span.start));
            (Span::new(all.start, span.end), text + &replacement)
        };
        replacements.into_iter().reduce(join).unwrap_or_default()
    }

    /// The two characters of `pair`, each in the other's place.
    pub(super) fn transposed(&self, pair: Span) -> String {
        self.original(Span::sized(pair.start + 1, 1)) + &self.original(Span::sized(pair.start, 1))
    }

    /// `span` as it was given, for a message.
    pub(super) fn quote(&self, span: Span) -> String {
        self.text.quote(span)
    }

    /// The diagnostics with spans of the source, and one more for each odd character before `end` of the source.
    pub(super) fn into_source_diagnostics(mut self, end: usize) -> Vec<Diagnostic> {
        let text = self.text;
        for diagnostic in &mut self.diagnostics {
            diagnostic.move_spans(|span| text.origin(span));
        }
        if text.odd_characters.is_empty() {
            return self.diagnostics;
        }
        let doubtful = self.doubtful_word.map(|word| text.origin(word));
        let explained = self.explained_character.map(|span| text.origin(span));
        let odd = text.odd_characters.iter().filter(|odd| odd.span.start < end && Some(odd.span) != explained);
        self.diagnostics.splice(..0, characters::diagnose(text, odd.copied().collect(), doubtful));
        self.diagnostics
    }
}
