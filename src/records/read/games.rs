//! Replaying: the records are the positions that the moves of a game lead to.

use super::checker::Checker;
use super::row::{Part, Slot};
use crate::check::Report;
use crate::chess::Variant;
use crate::fen::{Convention, Fen};
use crate::game::{self, BadMove, MoveNotation};
use crate::grammar::{Form, Game, Moves};
use crate::records::account::LeftOut;
use crate::records::record::Role;
use crate::records::{Record, Replay, Unread};
use crate::text::Span;

impl Checker<'_> {
    /// Plays `movetext`, or the moves of its packaging, from the record that was just checked. With no moves it stays a
    /// record.
    pub(super) fn play_from_record(&mut self, movetext: Option<Span>, parts: &[Part]) {
        let Record { report, source_offset, .. } = &mut self.record;
        report.accept_move_list();
        let packaged = report.parsed.moves.map(|moves| Moves { span: moves.span.shifted(*source_offset), ..moves });
        let (start, variant, has_findings) = (report.fen(), report.variant(), !report.diagnostics().is_empty());
        let Some(moves) = movetext.map(pgn_moves).or(packaged) else { return self.show(Role::Record, parts) };
        if self.settings.counts_starts {
            self.show(Role::Record, parts);
        } else if has_findings {
            self.show(Role::Start, parts);
        }
        if let Some(start) = start {
            self.play(&start, variant, moves);
        }
    }

    pub(super) fn play_from_the_start(&mut self, movetext: Span, declared: Option<Game>) {
        let variant = match declared {
            Some(Game::Chess(variant)) => variant,
            _ => self.settings.options.variant.unwrap_or_default(),
        };
        self.record.slot = Slot::Main;
        self.play(&game::standard_start(), variant, pgn_moves(movetext));
    }

    fn play(&mut self, start: &Fen, variant: Variant, Moves { span, notation }: Moves) {
        let wants_all = self.settings.replay == Some(Replay::All);
        let mut last_move = span.start;
        let ending = game::replay(start, variant, notation, span.of(self.bytes), |fen, written| {
            last_move = span.start + written.start;
            if wants_all {
                self.show_position(fen, variant, last_move);
            }
        });
        self.totals.games_played += 1;
        // Where a bad move stopped the game, its last position is not known.
        if !wants_all && ending.bad_move.is_none() {
            self.show_position(&ending.last, variant, last_move);
        }
        if let Some(null_move) = ending.null_move {
            self.move_to(Span::point(span.start + null_move.start));
            self.totals.null_moves.add(self.record.place.line);
        }
        if let Some(bad) = ending.bad_move {
            self.show_bad_move(BadMove { span: bad.span.shifted(span.start), ..bad });
        }
        // Only a paste, which is one row, has moves after its result. In a file they are the next game.
        if let Some(next_game) = ending.next_game {
            self.ledger.enter(Span::point(span.start + next_game), LeftOut::Unread(Unread::Game));
        }
    }

    /// Makes the move in `span` the place of the record.
    #[inline(always)]
    fn move_to(&mut self, span: Span) {
        let lines = self.places.occupy(span);
        self.record.place = self.places.move_to(span.start);
        (self.record.written, self.record.source_offset) = (lines.of(self.bytes), lines.start);
    }

    /// Shows the position that the move at `offset` has led to.
    #[inline]
    fn show_position(&mut self, fen: &Fen, variant: Variant, offset: usize) {
        self.move_to(Span::point(offset));
        let fen = game::respell(fen, self.settings.changes.en_passant.unwrap_or(Convention::Legal));
        if self.settings.trusts_positions {
            self.record.report.set_played_position(fen, variant);
            return self.show(Role::Position, &[]);
        }
        let (text, form) = (fen.text(), Form { game: Some(Game::Chess(variant)), ..Form::default() });
        let Record { place, written, slot, .. } = self.record;
        let mut record = Record { place, written, slot, role: Role::Position, ..Record::empty() };
        record.report.read(text.as_bytes(), Span::new(0, text.as_bytes().len()), form, &self.settings.options);
        self.sink.record(&mut record, &[]);
    }

    /// Shows the error at which a game stopped.
    #[cold]
    fn show_bad_move(&mut self, bad: BadMove) {
        self.move_to(bad.span);
        let span = Span::sized(bad.span.start - self.record.source_offset, bad.span.len());
        self.record.report = Report::of_bad_move(self.record.written, BadMove { span, ..bad });
        self.show(Role::BadMove, &[]);
    }
}

fn pgn_moves(span: Span) -> Moves {
    Moves { span, notation: MoveNotation::Pgn }
}
