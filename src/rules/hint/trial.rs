//! Trying a changed record against the rules.

use crate::chess::{Board, Color, Piece, Square};
use crate::fen::{Castling, Fen, FieldName, Values};
use crate::rules::lint::lint_board;
use crate::rules::{Diagnostic, Group, Locate, Rule, Subject};
use crate::text::Span;

/// A record whose board is certain, with what was found in it.
pub(crate) struct Trial<'a> {
    subject: Subject<'a>,
    pub(super) board: &'a Board,
    found: &'a [Diagnostic],
    is_allowed: &'a dyn Fn(Rule) -> bool,
    /// Whether the moves that come with it can be played only with the other side to move.
    pub(crate) moves_fit_other_side: bool,
}

/// A changed record, and the `position` and `history` rules that fire on it.
pub(super) struct Candidate {
    pub(super) fen: Fen,
    pub(super) warnings: Vec<Rule>,
}

impl<'a> Trial<'a> {
    /// `None` unless the board, and each of the next three fields that is written, can be read with certainty.
    pub(crate) fn new(
        subject: Subject<'a>,
        found: &'a [Diagnostic],
        is_allowed: &'a dyn Fn(Rule) -> bool,
    ) -> Option<Trial<'a>> {
        let values = subject.values;
        let fields = [
            (FieldName::Side, values.side.is_some()),
            (FieldName::Castling, values.castling.is_some()),
            (FieldName::EnPassant, values.en_passant.is_some()),
        ];
        let is_certain = fields.into_iter().all(|(name, is_known)| is_known || subject.places.field(name).is_empty());
        let board = values.board.as_ref().filter(|_| is_certain)?;
        Some(Trial { subject, board, found, is_allowed, moves_fit_other_side: false })
    }

    pub(super) fn side(&self) -> Option<Color> {
        self.subject.values.side
    }

    /// The rule of each `position` and `history` warning that the record has.
    pub(super) fn warnings(&self) -> impl Iterator<Item = Rule> {
        let rules = self.found.iter().map(Diagnostic::rule);
        rules.filter(|rule| matches!(rule.group(), Group::Position | Group::History))
    }

    /// The record's warnings that `candidate` is free of.
    pub(super) fn cleared_by(&self, candidate: &Candidate) -> Vec<Rule> {
        self.warnings().filter(|rule| !candidate.warnings.contains(rule)).collect()
    }

    /// The record with another board, on which its en-passant square is `moved` too, unless it fits better where it is.
    pub(super) fn with_board_moved(&self, board: Board, moved: fn(Square) -> Square) -> Candidate {
        let Some(Some(square)) = self.subject.values.en_passant else { return self.with_board(board) };
        let values = &Values { en_passant: Some(Some(moved(square))), ..*self.subject.values };
        let both_moved = Trial { subject: Subject { values, ..self.subject }, ..*self }.with_board(board);
        let board_moved = self.with_board(board);
        if board_moved.warnings.len() < both_moved.warnings.len() { board_moved } else { both_moved }
    }

    /// The record with another board. If it names no side to move, that is White unless Black fits better.
    pub(super) fn with_board(&self, board: Board) -> Candidate {
        let first = self.with(board, self.side().unwrap_or(Color::White));
        if self.side().is_some() || first.warnings.is_empty() {
            return first;
        }
        let second = self.with(board, Color::Black);
        if second.warnings.len() < first.warnings.len() { second } else { first }
    }

    pub(super) fn with(&self, board: Board, side: Color) -> Candidate {
        let written = self.subject.values;
        let fen = Fen {
            board,
            side,
            castling: written.castling.unwrap_or(Castling::NONE),
            en_passant: written.en_passant.flatten(),
            halfmove: written.halfmove.unwrap_or(0),
            fullmove: written.fullmove.unwrap_or(1),
        };
        let mut found = Vec::new();
        lint_board(
            &Subject { values: &Values::from(fen.clone()), places: &Nowhere, ..self.subject },
            &board,
            &mut found,
        );
        let warnings = found.iter().map(Diagnostic::rule).filter(|&rule| !(self.is_allowed)(rule)).collect();
        Candidate { fen, warnings }
    }
}

/// A candidate has no text to point at.
struct Nowhere;

impl Locate for Nowhere {
    fn field(&self, _: FieldName) -> Span {
        Span::default()
    }

    fn square(&self, _: Square) -> Option<(Span, Option<Piece>)> {
        None
    }

    fn castling_letter(&self, _: u8) -> Span {
        Span::default()
    }
}
