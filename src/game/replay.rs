//! Playing the main line of one game.

use super::notation::pgn::{Element, Elements};
use super::notation::{Written, uci};
use super::{BadMove, Playable, Reason};
use crate::chess::Variant;
use crate::fen::{Convention, Fen};
use crate::text::Span;

/// The most half-moves that are played. The seventy-five-move rule ends every game before 18,000.
pub(crate) const MAX_HALF_MOVES: usize = 20_000;

/// How deep variations may lie within one another.
pub(crate) const MAX_NESTING: usize = 1_000;

/// How a game's moves are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveNotation {
    /// PGN movetext, without the tags.
    Pgn,
    /// The words after `moves` in a UCI `position` command.
    Uci,
}

/// How far a game was played. Spans and offsets count from the start of the text that [`replay`] was given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    /// The position after the last move that was played. If none was, the start without its stale rights and square.
    pub(crate) last: Fen,
    /// How many half-moves were played.
    pub(crate) played: usize,
    /// The null move that ended the main line. It is no fault, but the moves after it were not played.
    pub(crate) null_move: Option<Span>,
    /// The first fault. After an unclosed bracket or too deep a variation, the rest of the text was not read.
    pub(crate) bad_move: Option<BadMove>,
    /// Where more movetext follows this game's result, for the caller to report.
    pub(crate) next_game: Option<usize>,
}

/// What ends the play without being a fault, and leaves the moves after it unchecked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EarlyStop {
    NullMove(Span),
    NextGame,
}

/// Plays the first game in `text`, and calls `each` with the position after each main-line move and that move's span.
///
/// The positions name the square after every double push ([`respell`] gives the other conventions), and spell
/// castling in X-FEN. Nothing is allocated.
pub(crate) fn replay(
    start: &Fen,
    variant: Variant,
    notation: MoveNotation,
    text: &[u8],
    each: impl FnMut(&Fen, Span),
) -> Ending {
    let position = Playable::new(start, variant);
    let mut line = MainLine { position, played: 0, null_move: None, bad_move: None, each };
    let next_game = match notation {
        MoveNotation::Pgn => line.read_movetext(text),
        MoveNotation::Uci => {
            line.read_uci_moves(text);
            None
        }
    };
    let MainLine { position, played, null_move, bad_move, .. } = line;
    Ending { last: position.fen, played, null_move, bad_move, next_game }
}

/// A position that [`replay`] gave after a move, as a writer of `convention` spells it.
///
/// [`Fen::spelling`] must doubt a `-`. Here the move is known, so a `-` hides no double push.
pub(crate) fn respell(fen: &Fen, convention: Convention) -> Fen {
    fen.en_passant.and_then(|_| fen.spelling(convention)).unwrap_or_else(|| fen.clone())
}

struct MainLine<F> {
    position: Playable,
    played: usize,
    null_move: Option<Span>,
    bad_move: Option<BadMove>,
    each: F,
}

impl<F: FnMut(&Fen, Span)> MainLine<F> {
    /// Gives the offset of the next game. To find it, reading goes on after play has stopped.
    fn read_movetext(&mut self, text: &[u8]) -> Option<usize> {
        let (mut elements, mut has_result) = (Elements::new(text), false);
        while let Some((element, span)) = elements.next() {
            match element {
                Element::Aside | Element::Comment => {}
                Element::Result => has_result = true,
                Element::UnclosedComment => self.fail(bracket(span), Reason::UnclosedComment),
                Element::OpenVariation => {
                    if let Err(BadMove { span, reason }) = skip_variation(&mut elements, span) {
                        self.fail(span, reason);
                        return None;
                    }
                }
                _ if has_result => return Some(span.start),
                Element::MoveNumber => {}
                Element::Move(written) => self.play(written, span),
                _ if !self.is_playing() => {}
                _ if matches!(span.of(text), b")" | b"}") => self.fail(span, Reason::NothingToClose),
                Element::CloseVariation | Element::Tag | Element::Unknown => self.fail(span, Reason::NotAMove),
            }
        }
        None
    }

    fn read_uci_moves(&mut self, text: &[u8]) {
        for (written, span) in uci::moves(text) {
            match written {
                Some(written) => self.play(written, span),
                None => self.fail(span, Reason::NotAUciMove),
            }
            if !self.is_playing() {
                break;
            }
        }
        if let Some(BadMove { span, reason: Reason::PromotionMissing { to } }) = self.bad_move {
            self.bad_move = Some(BadMove { span, reason: Reason::UciPromotionMissing { to } });
        }
    }

    fn is_playing(&self) -> bool {
        self.null_move.is_none() && self.bad_move.is_none()
    }

    #[inline(always)]
    fn play(&mut self, written: Written, span: Span) {
        if !self.is_playing() {
            return;
        }
        let resolved = match written {
            _ if self.played == MAX_HALF_MOVES => Err(Reason::GameTooLong),
            Written::Step(step) => self.position.resolve_step(step),
            Written::Castling(wing) => self.position.resolve_castling(wing),
            Written::Null => {
                self.null_move = Some(span);
                return;
            }
        };
        match resolved {
            Ok(legal) => {
                self.position.play(legal);
                self.played += 1;
                (self.each)(self.position.fen(), span);
            }
            Err(reason) => self.fail(span, reason),
        }
    }

    fn fail(&mut self, span: Span, reason: Reason) {
        self.bad_move.get_or_insert(BadMove { span, reason });
    }
}

/// Moves past the variation that `opening` opens. Depth is counted in place of recursion, so no input exhausts the stack.
#[inline(never)]
fn skip_variation(elements: &mut Elements<'_>, opening: Span) -> Result<(), BadMove> {
    let mut depth = 1;
    while depth > 0 {
        elements.skip_moves();
        match elements.step().ok_or(BadMove { span: opening, reason: Reason::UnclosedVariation })? {
            (Element::OpenVariation, span) if depth == MAX_NESTING => {
                return Err(BadMove { span, reason: Reason::NestedTooDeep });
            }
            (Element::OpenVariation, _) => depth += 1,
            (Element::CloseVariation, _) => depth -= 1,
            (Element::UnclosedComment, span) => {
                return Err(BadMove { span: bracket(span), reason: Reason::UnclosedComment });
            }
            _ => {}
        }
    }
    Ok(())
}

/// The `{` that `comment` starts with.
fn bracket(comment: Span) -> Span {
    Span::sized(comment.start, 1)
}
