//! The account of a block. Whatever no reader has claimed is searched, and a board in it is unread.

use super::finder::boards;
use super::marks::Marks;
use super::row::{Part, Row};
use crate::game;
use crate::grammar::{Escapes, quoted_operands};
use crate::records::account::LeftOut;
use crate::records::layout::Layout;
use crate::records::stream::Breaks;
use crate::records::{Account, PassedOver, Unread};
use crate::text::Span;

/// A row of a table has a few FENs, and one of a JSON document may have millions.
const MOST_RECORDS_WITH_ADDRESS: usize = 8;

pub(super) struct Ledger<'a> {
    bytes: &'a [u8],
    /// What a board is that no reader claims.
    unclaimed: LeftOut,
    /// Where something was left out, and why.
    entries: Vec<(usize, LeftOut)>,
    pub(super) marks: Marks,
    /// The text of the current row that is unread or marked.
    pub(super) unread: Vec<Span>,
    /// Whether some of that is marked.
    pub(super) row_is_marked: bool,
}

impl<'a> Ledger<'a> {
    pub(super) fn new(bytes: &'a [u8], layout: &Layout, marks: Marks) -> Ledger<'a> {
        let unclaimed = if layout.has_chosen_column() {
            LeftOut::PassedOver(PassedOver::OtherColumn)
        } else {
            LeftOut::Unread(Unread::Board)
        };
        Ledger { bytes, unclaimed, entries: Vec::new(), marks, unread: Vec::new(), row_is_marked: false }
    }

    /// Accounts for all of `row` but the text of its records.
    #[inline(always)]
    pub(super) fn open_row(&mut self, row: Row<'_>) {
        self.unread.clear();
        self.row_is_marked = false;
        let mut claimed = row.span.start;
        for part in row.parts {
            let claim = part.claim();
            self.search_unclaimed(Span::new(claimed, claim.start.max(claimed)), row);
            claimed = claimed.max(claim.end);
            match *part {
                Part::Record(_) | Part::Game { .. } | Part::Moves { .. } => {}
                Part::Unplayed(at, why) => self.enter(Span::point(at), LeftOut::PassedOver(why)),
                Part::PassedOver(span, why) => self.search(span, LeftOut::PassedOver(why)),
                Part::Unread(span, why) => self.enter(span, LeftOut::Unread(why)),
            }
        }
        self.search_unclaimed(Span::new(claimed, row.span.end.max(claimed)), row);
    }

    #[inline(always)]
    fn search_unclaimed(&mut self, stretch: Span, row: Row<'_>) {
        for board in boards(stretch.of(self.bytes)).map(|board| board.shifted(stretch.start)) {
            let repeats = |part: &Part| match part {
                Part::Record(record) => is_address_of(board.of(self.bytes), record.span.of(self.bytes)),
                _ => false,
            };
            let is_own_address = row.parts.iter().take(MOST_RECORDS_WITH_ADDRESS).any(repeats);
            self.enter(
                board,
                if is_own_address { LeftOut::PassedOver(PassedOver::OwnAddress) } else { self.unclaimed },
            );
        }
    }

    /// Enters `row` if it, or one of its cells or strings, opens a game.
    pub(super) fn search_for_games(&mut self, row: Span) {
        let values = row.of(self.bytes).split(|byte| b"\",;|\t\r\n\\".contains(byte));
        // In a string, the movetext follows the tags after a `\n`.
        if values.map(|value| value.strip_prefix(b"n").unwrap_or(value)).any(|value| game::opening(value).is_some()) {
            self.enter(row, LeftOut::Unread(Unread::Game));
        }
    }

    /// Accounts for the text after a record's fields, within the bounds that its reader gave it.
    #[inline(always)]
    pub(super) fn add_tail(&mut self, tail: Span, escapes: Escapes) {
        if boards(tail.of(self.bytes)).next().is_some() {
            self.add_tail_with_board(tail, escapes);
        }
    }

    #[cold]
    fn add_tail_with_board(&mut self, tail: Span, escapes: Escapes) {
        let mut done = tail.start;
        for string in quoted_operands(tail.of(self.bytes), escapes).map(|string| string.shifted(tail.start)) {
            self.search(Span::new(done, string.start), LeftOut::Unread(Unread::Board));
            self.search(string, LeftOut::PassedOver(PassedOver::QuotedOperand));
            done = string.end;
        }
        self.search(Span::new(done, tail.end), LeftOut::Unread(Unread::Board));
    }

    /// Enters each board of `stretch`. Text with none is a label, and needs no entry.
    #[inline(always)]
    fn search(&mut self, stretch: Span, why: LeftOut) {
        for board in boards(stretch.of(self.bytes)) {
            self.enter(board.shifted(stretch.start), why);
        }
    }

    pub(super) fn enter(&mut self, span: Span, why: LeftOut) {
        match why {
            // A stray quote casts doubt on later rows too, which no mark can settle.
            LeftOut::Unread(cause) if cause != Unread::SwallowedRows && self.marks.cover(Span::point(span.start)) => {
                return self.enter_marked(span);
            }
            LeftOut::Unread(_) => self.unread.push(span),
            LeftOut::PassedOver(_) => {}
        }
        self.entries.push((span.start, why));
    }

    /// It is no finding, but its row is as safe as one with unread text.
    #[cold]
    pub(super) fn enter_marked(&mut self, span: Span) {
        self.entries.push((span.start, LeftOut::PassedOver(PassedOver::Marked)));
        self.unread.push(span);
        self.row_is_marked = true;
    }

    /// The entries, by their lines.
    pub(super) fn close(mut self, first_line: u64, breaks: Breaks) -> Account {
        self.entries.sort_by_key(|&(at, _)| at);
        let (mut account, mut line, mut counted, mut on_this_line) = (Account::default(), first_line, 0, Vec::new());
        for (at, why) in self.entries {
            let line_ends = breaks.count(self.bytes, Span::new(counted, at));
            if line_ends > 0 {
                on_this_line.clear();
            }
            (line, counted) = (line + line_ends, at);
            if !on_this_line.contains(&why) {
                on_this_line.push(why);
                account.add(why, line);
            }
        }
        account
    }
}

/// Whether `text` starts with `fen` as a web address spells it, and has no more fields.
fn is_address_of(text: &[u8], fen: &[u8]) -> bool {
    let mut rest = text;
    let is_next = |byte: &u8| {
        let spellings: &[&[u8]] = match byte {
            b' ' => &[b"_", b"+", b"%20"],
            b'/' => &[b"/", b"%2F", b"%2f"],
            _ => &[std::slice::from_ref(byte)],
        };
        spellings.iter().find_map(|spelling| rest.strip_prefix(*spelling)).map(|after| rest = after).is_some()
    };
    fen.contains(&b' ') && fen.iter().all(is_next) && rest.first().is_none_or(|byte| b"?&#\",;|\t\r\n".contains(byte))
}
