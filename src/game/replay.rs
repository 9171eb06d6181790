//! Playing the moves of one game: its main line and, on request, its variations.

use super::notation::pgn::{Element, Elements};
use super::notation::{Written, uci};
use super::{BadMove, Move, MoveKind, Playable, Reason, Unless, holds_a_move};
use crate::chess::Variant;
use crate::fen::{Convention, Fen};
use crate::text::Span;

/// The most half-moves that a line is played for. The seventy-five-move rule ends every game before 18,000.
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

/// Which moves of PGN movetext are played, and from where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    MainLine,
    /// Also each variation, in place of the move before it.
    AllLines,
    /// Each from the start, as the best moves of a test are.
    EachAlone,
}

/// Some moves, and all that it takes to play them. Every span that comes of it is one of `text`.
#[derive(Clone, Copy)]
pub(crate) struct MoveText<'a> {
    pub(crate) start: &'a Fen,
    pub(crate) variant: Variant,
    pub(crate) notation: MoveNotation,
    pub(crate) scope: Scope,
    pub(crate) text: &'a [u8],
}

/// What [`MoveText::replay`] meets, in the order of the text.
///
/// The positions name the square after every double push ([`respell`] gives the other conventions), and spell castling in
/// X-FEN.
#[derive(Clone, Copy)]
pub(crate) enum Event<'a> {
    Move {
        played: Move,
        span: Span,
        after: &'a Fen,
        is_main_line: bool,
    },
    /// A variation has been played to its end.
    EndOfVariation {
        last_move: Span,
        after: &'a Fen,
    },
    /// It ends its own line, and no other.
    BadMove(BadMove),
}

/// How far the main line was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    /// The position after the last move that was played. If none was, the start without its stale rights and square.
    pub(crate) last: Fen,
    /// How many half-moves were played.
    pub(crate) played: usize,
    /// The first null move of any line. It is no fault, but the rest of its line was not played.
    pub(crate) null_move: Option<Span>,
    /// The fault that ended it. After an unclosed bracket or too deep a variation, the rest of the text was not read.
    pub(crate) bad_move: Option<BadMove>,
    /// Where more movetext follows this game's result, for the caller to report.
    pub(crate) next_game: Option<usize>,
}

impl MoveText<'_> {
    /// Plays the first game in the text. Only a variation that is played allocates.
    pub(crate) fn replay(self, each: impl FnMut(Event<'_>)) -> Ending {
        let plays_variations = self.scope == Scope::AllLines && self.text.contains(&b'(');
        let line = Line::from(Playable::new(self.start, self.variant), plays_variations);
        let mut player = Player { moves: self, plays_variations, line, depth: 0, null_move: None, each };
        let mut next_game = None;
        match (self.notation, self.scope) {
            (MoveNotation::Uci, _) => player.read_uci_moves(),
            (MoveNotation::Pgn, Scope::EachAlone) => player.read_choices(),
            (MoveNotation::Pgn, _) => next_game = player.read_movetext(),
        }
        let Line { position, played, bad_move, .. } = player.line;
        Ending { last: position.fen, played, null_move: player.null_move, bad_move, next_game }
    }
}

/// A position that a move has led to, as a writer of `convention` spells it.
///
/// [`Fen::spelling`] must doubt a `-`. Here the move is known, so a `-` hides no double push.
pub(crate) fn respell(fen: &Fen, convention: Convention) -> Fen {
    fen.en_passant.and_then(|_| fen.spelling(convention)).unwrap_or_else(|| fen.clone())
}

/// The main line or a variation, as far as it has been played.
#[derive(Clone)]
struct Line {
    position: Playable,
    played: usize,
    last_move: Option<Span>,
    /// Not after a null move or a fault, nor in a variation that starts from no known position.
    is_playing: bool,
    bad_move: Option<BadMove>,
    /// Where a variation that opens now starts, if variations are played and that is known.
    fork: Option<Playable>,
}

impl Line {
    #[inline]
    fn from(position: Playable, may_fork: bool) -> Line {
        let fork = may_fork.then(|| position.clone());
        Line { position, played: 0, last_move: None, is_playing: true, bad_move: None, fork }
    }

    fn variation(&self) -> Line {
        match self.fork.clone() {
            Some(fork) => Line::from(fork, true),
            None => Line { is_playing: false, ..Line::from(self.position.clone(), false) },
        }
    }
}

struct Player<'a, F> {
    moves: MoveText<'a>,
    plays_variations: bool,
    line: Line,
    /// How many variations are open.
    depth: usize,
    null_move: Option<Span>,
    each: F,
}

impl<F: FnMut(Event<'_>)> Player<'_, F> {
    /// Gives the offset of the next game. To find it, reading goes on after play has stopped.
    fn read_movetext(&mut self) -> Option<usize> {
        let (mut elements, mut has_result) = (Elements::new(self.moves.text), false);
        while let Some((element, span)) = elements.next() {
            match element {
                Element::Aside | Element::Comment => {}
                Element::Result => has_result = true,
                Element::UnclosedComment => self.fail(bracket(span), Reason::UnclosedComment),
                Element::OpenVariation => {
                    let inside = elements.clone();
                    match skip_variation(&mut elements, span) {
                        Ok(whole) if self.plays_variations && !has_result => self.read_variation(inside, whole),
                        Ok(_) => {}
                        Err((span, reason)) => {
                            self.fail(span, reason);
                            return None;
                        }
                    }
                }
                _ if has_result => return Some(span.start),
                Element::MoveNumber => {}
                Element::Move(written) => self.play(written, span),
                Element::CloseVariation | Element::Tag | Element::Unknown => self.refuse(span),
            }
        }
        None
    }

    /// Plays the variation in `whole`, whose brackets pair up. `elements` has just passed the first.
    #[inline(never)]
    fn read_variation(&mut self, mut elements: Elements<'_>, whole: Span) {
        // A bracket with no move and no number, as `(diagram)` or a clock's `(0:05)`, is a remark.
        if !whole.of(self.moves.text).contains(&b'.') && !holds_a_move(whole.of(self.moves.text)) {
            return;
        }
        // A list in place of recursion, so that no input exhausts the stack.
        let mut outer_lines = vec![self.open_variation()];
        while let Some((element, span)) = elements.step().filter(|(_, span)| span.start < whole.end) {
            match element {
                Element::OpenVariation => outer_lines.push(self.open_variation()),
                Element::CloseVariation => outer_lines.pop().into_iter().for_each(|outer| self.close_variation(outer)),
                Element::Move(written) => self.play_rarely(written, span),
                Element::Tag | Element::Unknown => self.refuse(span),
                _ => {}
            }
        }
    }

    /// Gives the line that it leaves.
    fn open_variation(&mut self) -> Line {
        self.depth += 1;
        let variation = self.line.variation();
        std::mem::replace(&mut self.line, variation)
    }

    fn close_variation(&mut self, outer: Line) {
        self.depth -= 1;
        if let Line { position, last_move: Some(last_move), bad_move: None, .. } =
            std::mem::replace(&mut self.line, outer)
        {
            (self.each)(Event::EndOfVariation { last_move, after: position.fen() });
        }
    }

    #[inline(never)]
    fn read_choices(&mut self) {
        let (start, mut elements) = (self.line.clone(), Elements::new(self.moves.text));
        while let Some((element, span)) = elements.step() {
            match element {
                Element::Move(written) => self.play_rarely(written, span),
                Element::UnclosedComment => self.fail(bracket(span), Reason::UnclosedComment),
                Element::Tag | Element::Unknown => self.refuse(span),
                _ => continue,
            }
            self.line.clone_from(&start);
        }
    }

    fn read_uci_moves(&mut self) {
        for (written, span) in uci::moves(self.moves.text) {
            match written {
                Some(written) => self.play(written, span),
                None => self.fail(span, Reason::NotAUciMove),
            }
            if !self.line.is_playing {
                break;
            }
        }
    }

    /// [`play`](Self::play), which is large and inlined wherever it is called, for code that is in no hurry.
    #[inline(never)]
    fn play_rarely(&mut self, written: Written, span: Span) {
        self.play(written, span);
    }

    #[inline(always)]
    fn play(&mut self, written: Written, span: Span) {
        let line = &mut self.line;
        if self.plays_variations {
            line.fork = line.is_playing.then(|| line.position.clone());
        }
        if !line.is_playing {
            return;
        }
        let resolved =
            if line.played == MAX_HALF_MOVES { Some(Err(Reason::GameTooLong)) } else { line.position.resolve(written) };
        match resolved {
            Some(Ok(played)) => {
                line.position.play(played);
                (line.played, line.last_move) = (line.played + 1, Some(span));
                (self.each)(Event::Move { played, span, after: line.position.fen(), is_main_line: self.depth == 0 });
            }
            Some(Err(reason)) => self.fail_to_play(written, span, reason),
            None => (line.is_playing, self.null_move) = (false, self.null_move.or(Some(span))),
        }
    }

    #[cold]
    fn fail_to_play(&mut self, written: Written, span: Span, reason: Reason) {
        let bad = match reason {
            Reason::PromotionMissing { to } if self.moves.notation == MoveNotation::Uci => {
                BadMove { span, reason: Reason::UciPromotionMissing { to }, unless: None }
            }
            _ if reason.is_illegal() => BadMove { span, reason, unless: self.what_would_allow(written) },
            _ => BadMove { span, reason, unless: None },
        };
        self.stop_at(bad);
    }

    fn what_would_allow(&self, written: Written) -> Option<Unless> {
        let (MoveText { start, variant, .. }, now) = (self.moves, self.line.position.fen());
        let meaning_in = |fen: Fen, variant| Playable::new(&fen, variant).resolve(written)?.ok();
        let [rooks, chess960_rooks] = [variant, Variant::Chess960].map(|it| Playable::new(start, it).castling_rooks);
        let in_chess960 = meaning_in(Fen { castling: start.castling, ..now.clone() }, Variant::Chess960);
        if rooks != chess960_rooks && in_chess960.is_some_and(|it| it.kind == MoveKind::Castling) {
            return Some(Unless::Chess960);
        }
        let other_side = Fen { side: !now.side, en_passant: None, ..now.clone() };
        meaning_in(other_side, variant).map(|_| Unless::ToMove(!now.side))
    }

    /// Fails at text that is no move, unless the line has ended already.
    #[cold]
    fn refuse(&mut self, span: Span) {
        // It may be a garbled move or a stray word, so a variation after it may start from either of two positions.
        self.line.fork = None;
        if self.line.is_playing {
            let is_bracket = matches!(span.of(self.moves.text), b")" | b"}");
            self.fail(span, if is_bracket { Reason::NothingToClose } else { Reason::NotAMove });
        }
    }

    fn fail(&mut self, span: Span, reason: Reason) {
        self.stop_at(BadMove { span, reason, unless: None });
    }

    #[cold]
    fn stop_at(&mut self, bad: BadMove) {
        if self.line.bad_move.is_none() {
            (self.line.is_playing, self.line.bad_move) = (false, Some(bad));
            (self.each)(Event::BadMove(bad));
        }
    }
}

/// Moves past the variation that `opening` opens, and gives all of it.
#[inline(never)]
fn skip_variation(elements: &mut Elements<'_>, opening: Span) -> Result<Span, (Span, Reason)> {
    let mut depth = 1;
    loop {
        elements.skip_moves();
        match elements.step().ok_or((opening, Reason::UnclosedVariation))? {
            (Element::OpenVariation, span) if depth == MAX_NESTING => return Err((span, Reason::NestedTooDeep)),
            (Element::OpenVariation, _) => depth += 1,
            (Element::CloseVariation, closing) if depth == 1 => return Ok(Span::new(opening.start, closing.end)),
            (Element::CloseVariation, _) => depth -= 1,
            (Element::UnclosedComment, span) => return Err((bracket(span), Reason::UnclosedComment)),
            _ => {}
        }
    }
}

/// The `{` that `comment` starts with.
fn bracket(comment: Span) -> Span {
    Span::sized(comment.start, 1)
}
