use std::ops::Range;

use super::read::{Place, Slot};
use crate::check::{Options, Report, check_with};
use crate::fen::{Fen, FieldName};
use crate::rules::Group;
use crate::semantic::By;
use crate::text;

/// One FEN of a file.
#[derive(Debug)]
pub struct Record<'a> {
    pub(crate) report: Report<'a>,
    pub(crate) place: Place,
    /// Where the report's source starts in the block.
    pub(super) source_offset: usize,
    pub(super) slot: Slot,
    /// Not if it may be no record at all, or if some of its row was not read.
    pub(super) may_be_rewritten: bool,
    pub(super) matched: bool,
    pub(super) role: Role,
    /// The line of the input on which it is written, or on which the move that leads to it is.
    pub(crate) written: &'a [u8],
    /// The faults of its moves that lie on other lines. Each is shown after it, and counted with it.
    pub(super) faults_elsewhere: Vec<Record<'a>>,
}

/// What a record stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// A FEN as it is written.
    Record,
    /// The position after a move.
    Position,
    /// The FEN from which a game starts. It is shown for its findings, and is not one of the game's positions.
    Start,
    /// A game with no FEN, whose moves are checked and not replayed.
    Game,
    /// A fault of some moves.
    BadMove,
}

impl<'a> Record<'a> {
    pub(super) fn empty() -> Record<'a> {
        Record {
            report: Report::empty(),
            place: Place::default(),
            source_offset: 0,
            slot: Slot::Main,
            may_be_rewritten: false,
            matched: false,
            role: Role::Record,
            written: &[],
            faults_elsewhere: Vec::new(),
        }
    }

    /// What checking it found. The spans are offsets into [`line_bytes`](Self::line_bytes).
    pub fn report(&self) -> &Report<'_> {
        &self.report
    }

    /// Its line, from 1.
    pub fn line(&self) -> u64 {
        self.place.line
    }

    /// The column at which it starts, in characters from 1.
    pub fn column(&self) -> usize {
        self.place.column
    }

    /// The byte at which it starts in its input, from 0. That counts a byte-order mark, and the bytes of UTF-16 as they
    /// are stored. For a position that a move leads to, it is the move's.
    pub fn offset(&self) -> u64 {
        self.place.offset
    }

    /// The FEN's own text, as it is written.
    pub fn text(&self) -> String {
        text::decode(&self.report.source[self.span()])
    }

    /// Where that text is in [`line_bytes`](Self::line_bytes).
    pub fn span(&self) -> Range<usize> {
        self.report.span()
    }

    /// The line that holds it, or the lines, without the last line ending. UTF-16 has become UTF-8.
    /// For a position that a move leads to, this is its FEN.
    pub fn line_bytes(&self) -> &[u8] {
        self.report.source
    }

    /// The position that it stands for, if the fields that are compared `by` that are certain.
    #[inline]
    pub(super) fn position(&self, by: By) -> Option<Fen> {
        by.read(&self.report.parsed.values).filter(|_| !matches!(self.role, Role::Start | Role::Game))
    }

    /// Whether it has a diagnostic, or one of its moves on another line has.
    #[inline]
    pub(crate) fn has_findings(&self) -> bool {
        !self.report.diagnostics().is_empty() || !self.faults_elsewhere.is_empty()
    }

    /// The same for an error.
    #[inline]
    pub(super) fn has_errors(&self) -> bool {
        self.report.has_errors() || !self.faults_elsewhere.is_empty()
    }

    /// Whether it holds the position that [`Task::Find`](super::Task::Find) looks for.
    pub fn is_match(&self) -> bool {
        self.matched
    }

    /// Whether the en-passant field needed no repair. One that did proves nothing about its writer.
    pub(super) fn has_written_en_passant(&self) -> bool {
        let field = self.report.parsed.field(FieldName::EnPassant);
        let mut errors = self.report.diagnostics().iter().filter(|found| found.rule().group() == Group::Syntax);
        self.report.is_valid() || !errors.any(|found| found.span.overlaps(field))
    }

    /// Whether it can prove a convention: its square was written so, and nothing about the position is impossible.
    pub(super) fn can_witness(&self) -> bool {
        let report = &self.report;
        // Checked afresh, so that the answer does not depend on which rules are allowed.
        let is_possible =
            |fen: Fen| check_with(&fen.to_string(), &Options::new().variant(report.variant())).no_rule_fired;
        report.no_rule_fired || self.has_written_en_passant() && report.fen().is_some_and(is_possible)
    }
}
