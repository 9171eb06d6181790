//! Playing the moves that were pasted with a position.

use super::Report;
use crate::chess::Variant;
use crate::fen::{Convention, Fen};
use crate::game::{self, BadMove, EarlyStop, State};
use crate::grammar::{Form, Parsed};
use crate::rules::moves::diagnose;
use crate::rules::syntax::InvalidPiece;
use crate::rules::{Diagnostic, Fault};

/// Where the moves of a UCI command or of a pasted game lead. See [`Options::play_moves`](super::Options::play_moves).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AfterMoves {
    fen: Fen,
    variant: Variant,
    played: usize,
    occurrences: game::Occurrences,
    /// Whether a null move or another game follows, which was not played.
    pub(crate) stopped_early: bool,
}

impl AfterMoves {
    /// The position after the last move that was played, in the standard convention.
    pub fn fen(&self) -> &Fen {
        &self.fen
    }

    /// The same as a writer of `convention` spells it. The last move is known, so every convention is.
    pub fn spelling(&self, convention: Convention) -> Fen {
        game::respell(&self.fen, convention)
    }

    /// How many half-moves were played.
    pub fn played(&self) -> usize {
        self.played
    }

    /// How often the position has occurred in the game, this time included. 3 is a threefold repetition.
    pub fn occurrences(&self) -> usize {
        self.occurrences.as_position
    }

    /// What comparing the first four fields of the standard's FENs would count, which can be less.
    pub fn occurrences_as_text(&self) -> usize {
        self.occurrences.as_text
    }

    /// Whether the side to move is in check, mated or stalemated there.
    pub fn state(&self) -> Option<State> {
        game::state(&self.fen, self.variant)
    }
}

impl<'a> Report<'a> {
    /// Whether the side to move is in check, mated or stalemated in the position as it is written.
    pub fn state(&self) -> Option<State> {
        game::state(&self.fen()?, self.variant)
    }

    /// Where the moves lead, if they were asked to be played. After an `illegal-move`, this is the position before it.
    pub fn after_moves(&self) -> Option<&AfterMoves> {
        self.after_moves.as_deref()
    }

    /// What ended the play before the moves ran out, other than a bad move.
    pub(crate) fn early_stop(&self) -> Option<EarlyStop> {
        let (start, moves) = self.fen().zip(self.parsed.moves).filter(|_| self.options.play_moves)?;
        let ending = game::replay(&start, self.variant, moves.notation, moves.span.of(self.source), |_, _| {});
        let null_move = ending.null_move.map(|span| EarlyStop::NullMove(span.shifted(moves.span.start)));
        null_move.or(ending.next_game.filter(|_| ending.bad_move.is_none()).map(|_| EarlyStop::NextGame))
    }

    /// Plays the moves of the packaging, if it has any and the position is certain.
    #[cold]
    pub(super) fn play_moves(&mut self) {
        self.accept_move_list();
        let Some((start, moves)) = self.fen().zip(self.parsed.moves) else { return };
        let (text, notation) = (moves.span.of(self.source), moves.notation);
        let ending = game::replay(&start, self.variant, notation, text, |_, _| {});
        if let Some(bad) = ending.bad_move {
            self.fail_at(BadMove { span: bad.span.shifted(moves.span.start), ..bad });
        }
        self.after_moves = (ending.played > 0).then(|| {
            Box::new(AfterMoves {
                occurrences: game::occurrences(&start, self.variant, notation, text),
                stopped_early: ending.null_move.is_some() || ending.next_game.is_some(),
                fen: ending.last,
                variant: self.variant,
                played: ending.played,
            })
        });
    }

    /// Bare moves are a mistake where a FEN is wanted, and a game from the start position where moves are played.
    pub(crate) fn accept_move_list(&mut self) {
        let is_list =
            matches!(self.diagnostics(), [Diagnostic { fault: Fault::InvalidPiece(InvalidPiece::MoveList {}), .. }]);
        if is_list && self.parsed.moves.is_some() {
            self.parsed.diagnostics.clear();
            self.parsed.values = game::standard_start().into();
            self.no_rule_fired = true;
        }
    }

    fn fail_at(&mut self, bad: BadMove) {
        self.parsed.diagnostics.truncate(Parsed::MOST_DIAGNOSTICS - 1);
        let mut found = diagnose(bad, self.source);
        found.note_encoding(self.source);
        self.parsed.diagnostics.push(found);
        self.no_rule_fired = false;
    }

    /// The report on a move of `source` that stands where a position should have come.
    pub(crate) fn of_bad_move(source: &'a [u8], bad: BadMove) -> Report<'a> {
        let parsed = Parsed::unread(bad.span, Form::default());
        let mut report = Report { source, parsed, ..Report::empty() };
        report.fail_at(bad);
        report
    }
}
