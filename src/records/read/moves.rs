//! The moves of a record. They are checked, or replayed so that the positions that they lead to are the records, or both.

use super::checker::Checker;
use super::row::{Part, Slot};
use crate::check::{PlainMoves, Report};
use crate::chess::Variant;
use crate::fen::{Convention, Fen};
use crate::game::{self, Event, Scope};
use crate::grammar::{Form, Game, Lead, Moves};
use crate::records::account::LeftOut;
use crate::records::record::Role;
use crate::records::settings::Starts;
use crate::records::{PassedOver, Record, Replay, Unread};
use crate::rules::Diagnostic;
use crate::rules::moves::diagnose;
use crate::text::Span;

impl<'a> Checker<'a> {
    /// Reads the game of `parts[index]`, which has no FEN.
    pub(super) fn read_game(&mut self, span: Span, declared: Option<Game>, parts: &[Part], index: usize) {
        if !self.settings.plays_all_moves() {
            return self.ledger.enter(span, LeftOut::PassedOver(PassedOver::Game));
        }
        self.move_to(span);
        let (options, Record { report, written, source_offset, slot, .. }) = (&self.settings.options, &mut self.record);
        report.set_usual_start(written, Span::sized(span.start - *source_offset, span.len()), declared, options);
        *slot = Slot::Main;
        self.show_with_moves(Role::Game, parts, index);
    }

    /// Shows the record of `parts[index]`, which has just been read, and plays its moves.
    #[inline]
    pub(super) fn show_with_moves(&mut self, role: Role, parts: &[Part], index: usize) {
        let Record { report, source_offset, .. } = &mut self.record;
        report.accept_bare_moves();
        self.moves.clear();
        self.moves.extend(report.parsed.moves.map(|own| own.shifted(*source_offset)));
        if Part::moves_of(parts, index).any(|(moves, _)| moves.lead == Lead::AfterOthers) {
            self.moves.extend(Part::chains_of(parts, index).into_iter().map(|(moves, _)| moves));
        } else {
            self.moves.extend(Part::moves_of(parts, index).map(|(moves, _)| moves));
        }
        let line = self.moves.iter().copied().find(|moves| moves.lead.is_whole_line());
        let replayed = line.filter(|_| self.settings.replay.is_some());
        // Replaying finds an illegal move by itself, but not that the moves end beside their FEN.
        let must_agree = |moves: Moves| moves.lead == Lead::ToPosition && report.has_written_position();
        let is_checked =
            self.settings.replay.is_none() || self.settings.options.check_moves || replayed.is_some_and(must_agree);
        if is_checked {
            self.check_moves(replayed.is_some());
        }
        match replayed {
            Some(moves) => self.replay(moves, role, is_checked, parts),
            None => self.show(role, parts),
        }
        self.record.faults_elsewhere.clear();
    }

    /// Gives the record the faults of its moves. What was not played goes into the account, unless a replay will say it.
    #[inline]
    fn check_moves(&mut self, is_replayed: bool) {
        let Record { report, source_offset, .. } = &mut self.record;
        self.moves.extend(report.checked_operations().map(|moves| moves.shifted(*source_offset)));
        let Some(first) = self.moves.first().map(|moves| moves.span) else { return };
        let Some(play) = report.play(&self.moves, self.bytes, *source_offset) else {
            // Either it has an error, or it may lack the fields that say who is to move.
            if report.is_valid() {
                self.ledger.enter(first, LeftOut::PassedOver(PassedOver::Moves));
            }
            return;
        };
        let is_told = is_replayed || report.play_verdict().is_some() && !report.has_faulty_moves();
        self.places.occupy_until(first.end);
        self.totals.games_played += u64::from(!is_replayed);
        if !is_told {
            self.account_for_the_rest(play.null_move, play.next_game);
        }
        if !play.faults_elsewhere.is_empty() {
            self.record.faults_elsewhere =
                play.faults_elsewhere.into_iter().map(|found| self.record_of(found)).collect();
        }
    }

    fn replay(&mut self, moves: Moves, role: Role, is_checked: bool, parts: &[Part]) {
        let (plain, report) = (PlainMoves::of(moves, self.bytes), &self.record.report);
        let (start, variant) = (report.fen().and_then(|fen| plain.start(&fen)), report.variant());
        let is_a_start = moves.lead == Lead::FromPosition && report.has_written_position();
        let counts = match self.settings.starts {
            Starts::Never => false,
            Starts::BesideMoves => is_a_start && moves.cell.is_some(),
            Starts::Always => role != Role::Game && moves.lead == Lead::FromPosition,
        };
        if moves.cell.is_some() && plain.movetext().is_empty() {
            return self.show(role, parts);
        } else if counts {
            self.show(Role::Record, parts);
        } else if self.record.has_findings() {
            self.show(Role::Start, parts);
        }
        self.record.faults_elsewhere.clear();
        if let Some(start) = start {
            self.show_positions(&plain, &start, variant, moves.span, !is_checked);
        }
    }

    fn show_positions(
        &mut self,
        moves: &PlainMoves<'_>,
        start: &Fen,
        variant: Variant,
        written: Span,
        shows_faults: bool,
    ) {
        let wants_all = self.settings.replay == Some(Replay::All);
        let scope = if self.settings.variations { Scope::AllLines } else { Scope::MainLine };
        let mut last_move = Span::point(written.start);
        let ending = moves.replay(start, variant, scope, |event| match event {
            Event::Move { after, span, is_main_line, .. } => {
                last_move = if is_main_line { span } else { last_move };
                if wants_all {
                    self.show_position(after, variant, span.start);
                }
            }
            Event::EndOfVariation { after, last_move } if !wants_all => {
                self.show_position(after, variant, last_move.start)
            }
            Event::BadMove(bad) if shows_faults => self.show_fault(diagnose(bad, self.bytes)),
            _ => {}
        });
        self.totals.games_played += 1;
        // Where a bad move stopped the game, its last position is not known.
        if !wants_all && ending.bad_move.is_none() {
            self.show_position(&ending.last, variant, last_move.start);
        }
        self.account_for_the_rest(ending.null_move, ending.next_game);
    }

    /// Accounts for the moves after a null move, and for those after a result. Only a paste or a cell has the second, since
    /// in a file they are the next game.
    #[inline]
    fn account_for_the_rest(&mut self, null_move: Option<Span>, next_game: Option<usize>) {
        if let Some(null_move) = null_move {
            self.places.occupy(null_move);
            self.totals.null_moves.add(self.places.move_to(null_move.start).line);
        }
        if let Some(next_game) = next_game {
            self.ledger.enter(Span::point(next_game), LeftOut::Unread(Unread::Game));
        }
    }

    /// Makes `span` the place of the record.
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

    /// Shows a fault that stands where a position should have come.
    #[cold]
    fn show_fault(&mut self, found: Diagnostic) {
        let mut record = self.record_of(found);
        self.sink.record(&mut record, &[]);
    }

    /// The record that shows a fault of some moves on their own line.
    #[cold]
    fn record_of(&mut self, mut found: Diagnostic) -> Record<'a> {
        let lines = self.places.occupy(found.span);
        let (place, written) = (self.places.move_to(found.span.start), lines.of(self.bytes));
        found.move_spans(|span| Span::sized(span.start - lines.start, span.len()));
        let (report, slot) = (Report::of_fault(written, found), self.record.slot);
        Record { report, place, written, source_offset: lines.start, slot, role: Role::BadMove, ..Record::empty() }
    }
}
