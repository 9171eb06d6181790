use super::characters;
use crate::grammar::normalized::NormalizedText;
use crate::rules::Diagnostic;
use crate::text::Span;

/// The mistakes found so far in one normalized text.
pub(super) struct Findings<'a> {
    pub(super) text: &'a NormalizedText<'a>,
    /// Their spans are offsets into `text`.
    pub(super) diagnostics: Vec<Diagnostic>,
    /// A word of `text` in which an invisible character may stand for a space, and so must not just be removed.
    pub(super) doubtful_word: Option<Span>,
    /// A lookalike that has a report of its own already.
    pub(super) explained_character: Option<Span>,
}

impl<'a> Findings<'a> {
    pub(super) fn new(text: &'a NormalizedText<'a>) -> Findings<'a> {
        Findings { text, diagnostics: Vec::new(), doubtful_word: None, explained_character: None }
    }

    pub(super) fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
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
        let doubtful = self.doubtful_word.map(|word| text.origin(word));
        let explained = self.explained_character.map(|span| text.origin(span));
        let odd = text.odd_characters.iter().filter(|odd| odd.span.start < end && Some(odd.span) != explained);
        self.diagnostics.splice(..0, characters::diagnose(text, odd.copied().collect(), doubtful));
        self.diagnostics
    }
}
