//! Playing the main line of one game.

use super::notation::movetext::{Element, Elements};
use super::notation::{Written, uci};
use super::{BadMove, Playable, Reason};
use crate::chess::Variant;
use crate::fen::{Convention, Fen};
use crate::text::Span;

/// The most half-moves that are played. The seventy-five-move rule ends every game before 18,000.
pub(crate) const MAX_HALF_MOVES: usize = 20_000;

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
    /// Where more movetext follows this game's end, for the caller to replay or report. A game ends at its result, or
    /// where a line starts again from move 1.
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
        let mut has_result = false;
        let mut moves_read = 0;
        for (element, span) in Elements::new(text) {
            match element {
                Element::Aside => {}
                Element::Result => has_result = true,
                Element::Unreadable(reason) => self.fail(span, reason),
                _ if has_result => return Some(span.start),
                // Black's first move may repeat the number, so it takes two moves to be past move 1.
                Element::MoveNumber if moves_read >= 2 && opens_a_game(text, span) => return Some(span.start),
                Element::MoveNumber => {}
                Element::Move(written) => {
                    moves_read += 1;
                    self.play(written, span);
                }
                Element::Unknown(reason) if self.is_playing() => self.fail(span, reason),
                Element::Unknown(_) => {}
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

/// Whether the move number at `span` is a `1.` that starts a line, as in a list of openings without results.
fn opens_a_game(text: &[u8], span: Span) -> bool {
    span.of(text) == b"1." && matches!(text[..span.start].last(), Some(b'\n' | b'\r'))
}
