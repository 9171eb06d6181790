//! Playing the moves that come with a position: those of its own text, and those that a file has beside it.

mod after;
mod lead;
mod plain;

pub use after::AfterMoves;
pub(crate) use lead::Fit;
pub(crate) use plain::PlainMoves;

use super::{Options, Report};
use crate::fen::{Fen, FieldName};
use crate::game::{self, Event, Scope, State};
use crate::grammar::{Form, Game, Lead, MoveOperation, Moves, Parsed};
use crate::rules::moves::{diagnose, moves_disagree};
use crate::rules::syntax::{InvalidPiece, UnsupportedVariant};
use crate::rules::{Diagnostic, Fault, Rule};
use crate::text::Span;

/// The faults of one record past this many are not kept, so that a hostile one takes little memory.
const MOST_FAULTS: usize = 1_000;

/// What playing a record's moves has shown. Spans and offsets are those of the text that they are written in.
#[derive(Clone, Debug, Default)]
pub(crate) struct Play {
    /// Those that lie outside the report's own source. It has taken the others.
    pub(crate) faults_elsewhere: Vec<Diagnostic>,
    pub(crate) null_move: Option<Span>,
    /// Where more moves follow a result.
    pub(crate) next_game: Option<usize>,
    /// How many moves were played, in all lines.
    pub(crate) played: usize,
}

/// What a report keeps of that. There is none for sound moves that nobody asked about, so those allocate nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct PlaySummary {
    after: Option<AfterMoves>,
    verdict: Option<PlayVerdict>,
    has_bad_main_line: bool,
    pub(super) fits_other_side: bool,
}

/// What can be said of all of a record's moves together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PlayVerdict {
    AllLegal,
    Faulty,
    /// The rest of a line was not played after this null move.
    NullMove(String),
    /// Another game follows, which was not played.
    NextGame,
}

impl<'a> Report<'a> {
    /// Whether the side to move is in check, mated or stalemated in the position as it is written.
    pub fn state(&self) -> Option<State> {
        game::state(&self.fen()?, self.variant)
    }

    /// Where the moves lead, if they were asked to be played. After an `illegal-move` in the main line, this is the
    /// position before it.
    pub fn after_moves(&self) -> Option<&AfterMoves> {
        self.play.as_ref()?.after.as_ref()
    }

    /// The position that the text stands for: the one [after its moves](Self::after_moves), or else its
    /// [`fen`](Self::fen). There is none if the main line has a bad move. One in a variation does not matter.
    pub fn reached(&self) -> Option<Fen> {
        self.after_moves().map(|after| after.fen().clone()).or_else(|| self.fen()).filter(|_| !self.has_bad_main_line())
    }

    pub(crate) fn has_bad_main_line(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.has_bad_main_line)
    }

    /// `None` unless moves were played, and either have a fault or were asked about with [`Options::play_moves`].
    pub(crate) fn play_verdict(&self) -> Option<&PlayVerdict> {
        self.play.as_ref()?.verdict.as_ref()
    }

    /// Whether a move that comes with it has a fault, here or on another line.
    #[inline]
    pub(crate) fn has_faulty_moves(&self) -> bool {
        self.play_verdict() == Some(&PlayVerdict::Faulty)
    }

    pub(crate) fn move_operations(&self) -> impl Iterator<Item = MoveOperation> {
        self.parsed.move_operations(self.source)
    }

    /// The moves of its EPD operations, if its options ask for those.
    #[inline]
    pub(crate) fn checked_operations(&self) -> impl Iterator<Item = Moves> {
        self.options.check_moves.then(|| self.move_operations()).into_iter().flatten().map(|operation| operation.moves)
    }

    /// Plays the moves of a text that stands alone, if its options ask for that.
    #[inline]
    pub(crate) fn play_own_moves(&mut self) {
        if self.options.play_moves || self.options.check_moves {
            self.play_own_moves_and(None);
        }
    }

    /// `beside` are further moves in its source.
    #[inline(never)]
    pub(crate) fn play_own_moves_and(&mut self, beside: Option<Moves>) {
        self.accept_bare_moves();
        let all: Vec<Moves> = self.parsed.moves.into_iter().chain(self.checked_operations()).chain(beside).collect();
        self.play(&all, self.source, 0);
    }

    /// Moves with nothing around them, and `moves …` after a FEN, are a mistake only where no moves are wanted.
    #[inline]
    pub(crate) fn accept_bare_moves(&mut self) {
        let (Some(moves), Parsed { diagnostics, .. }) = (self.parsed.moves, &mut self.parsed) else { return };
        if matches!(diagnostics[..], [Diagnostic { fault: Fault::InvalidPiece(InvalidPiece::MoveList {}), .. }]) {
            diagnostics.clear();
            (self.parsed.values, self.no_rule_fired) = (game::standard_start().into(), true);
        } else if moves.cell.is_some()
            && let Some(tail) = diagnostics.pop_if(|last| last.rule() == Rule::TrailingText)
        {
            self.no_rule_fired = diagnostics.is_empty();
            self.parsed.span.end = self.source[..tail.span.start].trim_ascii_end().len().max(self.parsed.span.start);
        }
    }

    /// Plays `all`, which are written in `text`, and takes the faults that lie in its source. That starts at `offset` of
    /// `text`. `None` if the position is not certain.
    #[inline]
    pub(crate) fn play(&mut self, all: &[Moves], text: &[u8], offset: usize) -> Option<Play> {
        let (fen, mut play, mut has_bad_main_line) = (self.fen()?, Play::default(), false);
        let mut end_of_others = None;
        for &moves in all {
            let (plain, so_far) = (PlainMoves::of(moves, text), end_of_others.take());
            let Some(start) = (if moves.lead == Lead::AfterOthers { so_far } else { plain.start(&fen) }) else {
                continue;
            };
            let earlier = play.faults_elsewhere.len();
            let mut add = |found: Diagnostic| {
                // The same moves may stand there twice, as in SAN and in UCI.
                let is_new = !play.faults_elsewhere[..earlier].iter().any(|other| other.fault == found.fault);
                play.faults_elsewhere.extend((is_new && play.faults_elsewhere.len() < MOST_FAULTS).then_some(found));
            };
            let ending = plain.replay(&start, self.variant, Scope::AllLines, |event| match event {
                Event::Move { .. } => play.played += 1,
                Event::BadMove(bad) => add(diagnose(bad, text)),
                Event::EndOfVariation { .. } => {}
            });
            let is_whole = ending.played > 0 && ending.bad_move.is_none() && ending.null_move.is_none();
            if moves.lead == Lead::ToPosition && is_whole && self.has_written_position() {
                moves_disagree::check(&fen, |counter| self.parsed.has(counter), &ending.last, moves.span)
                    .into_iter()
                    .for_each(add);
            }
            has_bad_main_line |= ending.bad_move.is_some() && self.stands_for_the_end_of(moves, offset);
            (play.null_move, play.next_game) =
                (play.null_move.or(ending.null_move), play.next_game.or(ending.next_game));
            end_of_others = is_whole.then_some(ending.last);
        }
        if !play.faults_elsewhere.is_empty() || self.options.play_moves && !all.is_empty() {
            let after = self.where_moves_lead(all, text, offset);
            let fits_other_side = !play.faults_elsewhere.is_empty() && self.would_fit_other_side(all, text);
            self.play =
                Some(Box::new(PlaySummary { after, verdict: play.verdict(text), has_bad_main_line, fits_other_side }));
            if fits_other_side {
                // They are all symptoms of one mistake.
                play.faults_elsewhere.truncate(1);
            }
            self.take_faults(&mut play.faults_elsewhere, offset);
        }
        Some(play)
    }

    /// Not if it only implies the start of a game.
    pub(crate) fn has_written_position(&self) -> bool {
        self.parsed.has(FieldName::Placement)
    }

    /// Whether it is a game or a command, and these are its moves. Other moves only say something about its position.
    fn stands_for_the_end_of(&self, moves: Moves, offset: usize) -> bool {
        !self.has_written_position() || self.parsed.moves.is_some_and(|own| own.shifted(offset) == moves)
    }

    #[cold]
    fn where_moves_lead(&self, all: &[Moves], text: &[u8], offset: usize) -> Option<AfterMoves> {
        let moves =
            *all.first().filter(|&&first| self.options.play_moves && self.stands_for_the_end_of(first, offset))?;
        let plain = PlainMoves::of(moves, text);
        AfterMoves::of(&plain, &plain.start(&self.fen()?)?, self.variant)
    }

    #[cold]
    fn would_fit_other_side(&self, all: &[Moves], text: &[u8]) -> bool {
        let Some(other) = self.fen().filter(|_| self.has_written_position()).map(|fen| fen.with_other_side()) else {
            return false;
        };
        let play_all = |fen: &Fen, moves: Moves| lead::play_all(fen, self.variant, moves, text).is_some();
        let own = || all.iter().copied().filter(|moves| moves.lead != Lead::AfterOthers);
        let fails_as_written = || own().any(|moves| !play_all(&other.with_other_side(), moves));
        own().all(|moves| moves.lead != Lead::ToPosition && play_all(&other, moves)) && fails_as_written()
    }

    #[cold]
    fn take_faults(&mut self, faults: &mut Vec<Diagnostic>, offset: usize) {
        let source = Span::sized(offset, self.source.len());
        let own = faults.extract_if(.., |found| source.start <= found.span.start && found.span.end <= source.end);
        for mut found in own {
            found.move_spans(|span| Span::sized(span.start - offset, span.len()));
            self.parsed.diagnostics.push(found);
            self.no_rule_fired = false;
        }
        self.parsed.sort_diagnostics();
    }

    /// Holds the start of a game that has no FEN, and is written in `span` of `source`.
    pub(crate) fn set_usual_start(&mut self, source: &'a [u8], span: Span, declared: Option<Game>, options: &Options) {
        let form = Form { game: declared, ..Form::default() };
        let mut parsed = Parsed::unread(span, form);
        match declared {
            Some(Game::Other(game)) => {
                parsed.diagnostics.push(Diagnostic::new(UnsupportedVariant::OtherGame { game: game.into() }, span));
            }
            _ => parsed.values = game::standard_start().into(),
        }
        let variant = super::fill::variant_of(&parsed.values, form, options);
        *self = Report { source, parsed, variant, options: options.clone(), ..Report::empty() };
    }

    /// The report on some moves of `source`, which holds nothing but their fault.
    pub(crate) fn of_fault(source: &'a [u8], found: Diagnostic) -> Report<'a> {
        let parsed = Parsed::mistaken(found.span, Form::default(), found);
        Report { source, parsed, no_rule_fired: false, ..Report::empty() }
    }
}

impl Play {
    fn verdict(&self, text: &[u8]) -> Option<PlayVerdict> {
        Some(match self {
            _ if !self.faults_elsewhere.is_empty() => PlayVerdict::Faulty,
            Play { null_move: Some(span), .. } => PlayVerdict::NullMove(crate::text::snippet(span.of(text))),
            Play { next_game: Some(_), .. } => PlayVerdict::NextGame,
            Play { played: 0, .. } => return None,
            _ => PlayVerdict::AllLegal,
        })
    }
}
