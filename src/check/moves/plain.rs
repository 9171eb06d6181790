//! Moves as the lexer takes them. A cell may have escapes, the tags of a game, or the punctuation of a list around them.

use std::borrow::Cow;

use crate::chess::Variant;
use crate::fen::Fen;
use crate::game::{self, BadMove, Ending, Event, MoveText, Scope, Tag};
use crate::grammar::{Escapes, Lead, Moves};
use crate::text::Span;

/// What programs write into a cell where there is no move, as after mate.
const NO_MOVE: [&str; 9] = ["-", "none", "(none)", "null", "nan", "na", "n/a", "nil", "\\N"];
/// What surrounds and parts the items of a list.
const LIST_MARKS: &[u8] = b"[]\"';|";

pub(crate) struct PlainMoves<'a> {
    moves: Moves,
    bytes: Cow<'a, [u8]>,
    /// After each escape: an offset into `bytes`, and how much further on that byte is written.
    shifts: Vec<(usize, usize)>,
    /// Where the tags end, and the value of a `FEN` tag among them.
    movetext: usize,
    fen_tag: Option<Span>,
}

impl<'a> PlainMoves<'a> {
    #[inline]
    pub(crate) fn of(moves: Moves, text: &'a [u8]) -> PlainMoves<'a> {
        let written = moves.span.of(text);
        let mut plain =
            PlainMoves { moves, bytes: Cow::Borrowed(written), shifts: Vec::new(), movetext: 0, fen_tag: None };
        if let Some(escapes) = moves.cell.filter(|_| !is_plainly_bare(written)) {
            plain.unwrap_cell(escapes);
        }
        plain
    }

    #[inline(never)]
    fn unwrap_cell(&mut self, escapes: Escapes) {
        if NO_MOVE.iter().any(|word| self.bytes.trim_ascii().eq_ignore_ascii_case(word.as_bytes())) {
            self.bytes = Cow::Borrowed(&[]);
        }
        if self.bytes.iter().any(|byte| b"\\\"".contains(byte)) {
            self.unescape(escapes);
        }
        let first = self.bytes.len() - self.bytes.trim_ascii_start().len();
        if Tag::at(&self.bytes, first).is_some() {
            let game = game::sections(&self.bytes, first).next().unwrap_or_default();
            (self.movetext, self.fen_tag) = (game.movetext.start, game.fen.map(|tag| tag.value));
        } else if self.is_list() && self.bytes.iter().any(|byte| LIST_MARKS.contains(byte)) {
            self.bytes.to_mut().iter_mut().filter(|byte| LIST_MARKS.contains(byte)).for_each(|byte| *byte = b' ');
        }
    }

    /// Among numbered moves, a `;` starts a comment.
    fn is_list(&self) -> bool {
        matches!(self.bytes.trim_ascii_start(), [b'[' | b'"' | b'\'', ..]) || !self.bytes.contains(&b'.')
    }

    fn unescape(&mut self, escapes: Escapes) {
        let (mut plain, mut at) = (Vec::with_capacity(self.bytes.len()), 0);
        while let Some((character, length)) = escapes.first_char(&self.bytes[at..]) {
            if matches!(self.bytes[at], b'\\' | b'"') && length > 1 {
                plain.extend(character.encode_utf8(&mut [0; 4]).bytes());
                self.shifts.push((plain.len(), at + length - plain.len()));
            } else {
                plain.extend(&self.bytes[at..at + length]);
            }
            at += length;
        }
        self.bytes = Cow::Owned(plain);
    }

    pub(crate) fn movetext(&self) -> &[u8] {
        &self.bytes[self.movetext..]
    }

    /// The position from which they are played, if it is certain. `beside` is that of their record.
    #[inline]
    pub(crate) fn start(&self, beside: &Fen) -> Option<Fen> {
        match (self.moves.lead, self.fen_tag) {
            (Lead::ToPosition, Some(tag)) => crate::check::check_bytes(tag.of(&self.bytes), &Default::default()).fen(),
            (Lead::ToPosition, None) => Some(game::standard_start()),
            _ => Some(beside.clone()),
        }
    }

    /// [`MoveText::replay`], with every span as one of the text that they are written in.
    #[inline]
    pub(crate) fn replay(
        &self,
        start: &Fen,
        variant: Variant,
        scope: Scope,
        mut each: impl FnMut(Event<'_>),
    ) -> Ending {
        let scope = if self.moves.lead == Lead::EachAlone { Scope::EachAlone } else { scope };
        let placed = |bad: BadMove| BadMove { span: self.written(bad.span), ..bad };
        let moves = MoveText { start, variant, notation: self.moves.notation, scope, text: self.movetext() };
        let ending = moves.replay(|mut event| {
            let (Event::Move { span, .. }
            | Event::EndOfVariation { last_move: span, .. }
            | Event::BadMove(BadMove { span, .. })) = &mut event;
            *span = self.written(*span);
            each(event);
        });
        Ending {
            null_move: ending.null_move.map(|span| self.written(span)),
            bad_move: ending.bad_move.map(placed),
            next_game: ending.next_game.map(|at| self.written(Span::point(at)).start),
            ..ending
        }
    }

    /// The same, compiled once for all callers that are in no hurry.
    #[inline(never)]
    pub(crate) fn replay_rarely(
        &self,
        start: &Fen,
        variant: Variant,
        scope: Scope,
        each: &mut dyn FnMut(Event<'_>),
    ) -> Ending {
        self.replay(start, variant, scope, each)
    }

    /// Where `span` of the movetext is written.
    #[inline(always)]
    fn written(&self, span: Span) -> Span {
        let Span { start, end } = span.shifted(self.movetext);
        let shift_at = |offset: usize| {
            self.shifts[..self.shifts.partition_point(|&(from, _)| from <= offset)]
                .last()
                .map_or(0, |&(_, shift)| shift)
        };
        let span = if self.shifts.is_empty() {
            Span::new(start, end)
        } else {
            Span::new(start + shift_at(start), end + shift_at(end))
        };
        span.shifted(self.moves.span.start)
    }
}

/// Whether a cell has a digit, as no word for a missing move does, and none of the bytes that escapes, tags and lists need. Nearly every cell is so.
#[inline]
fn is_plainly_bare(cell: &[u8]) -> bool {
    let is_mark = |byte: u8| matches!(byte, b'\\' | b'"' | b'\'' | b'[' | b';' | b'|');
    cell.iter().any(u8::is_ascii_digit) && !cell.iter().fold(false, |any, &byte| any | is_mark(byte))
}
