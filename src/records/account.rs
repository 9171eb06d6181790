//! What became of the text beside the records. A board that no reader claims is [`Unread`], until a named rule has it
//! [`PassedOver`]. Every summary, exit code and refusal about such text comes from here.

use std::ops::AddAssign;

/// Text that may hold a position which nobody checked. Its row is never changed or dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unread {
    /// A board where the shape has no record, such as in another cell or after a record on its line.
    Board,
    /// A further column of FENs, where the task takes only one.
    OtherColumn,
    /// A quoted cell that swallows whole rows.
    SwallowedRows,
    /// A line of JSON Lines that ends before its value does.
    CutOff,
    /// A `fen` key or a `FEN` tag within other text, whose value is nothing like a board.
    DeclaredFen,
    /// A game within other text, a cell or a string, where games are to be played.
    Game,
    /// A column or a key of moves that fit hardly any FEN, where moves are to be checked. It is counted once, on line 1, and
    /// protects no row.
    MoveColumn,
}

impl Unread {
    pub(crate) const ALL: [Unread; 7] = [
        Unread::Board,
        Unread::OtherColumn,
        Unread::SwallowedRows,
        Unread::CutOff,
        Unread::DeclaredFen,
        Unread::Game,
        Unread::MoveColumn,
    ];

    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        ["board", "other-column", "swallowed-rows", "cut-off", "declared-fen", "game", "move-column"][self as usize]
    }
}

/// A board, or some moves, that a rule leaves out on purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PassedOver {
    /// A board in a comment.
    Comment,
    /// A board in a quoted operand of EPD.
    QuotedOperand,
    /// A board outside the column or the key that was asked for.
    OtherColumn,
    /// A part of a board in source code, which the program completes.
    Fragment,
    /// The board after `Sfen:`, which is shogi's notation.
    Sfen,
    /// A `CurrentPosition` tag, which repeats where its game ends.
    CurrentPosition,
    /// A web address that repeats a FEN of its row.
    OwnAddress,
    /// The moves after a FEN, which nothing asked to play.
    Moves,
    /// A game or a command that has no FEN, and that nothing asked to play.
    Game,
    /// A record before `fenlint: allow` on its line, or below a line with `fenlint: allow-next-line`. It is broken on
    /// purpose, and its row is never changed or dropped.
    Marked,
}

impl PassedOver {
    pub(crate) const ALL: [PassedOver; 10] = [
        PassedOver::Comment,
        PassedOver::QuotedOperand,
        PassedOver::OtherColumn,
        PassedOver::Fragment,
        PassedOver::Sfen,
        PassedOver::CurrentPosition,
        PassedOver::OwnAddress,
        PassedOver::Moves,
        PassedOver::Game,
        PassedOver::Marked,
    ];

    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        [
            "comment",
            "quoted-operand",
            "other-column",
            "fragment",
            "sfen",
            "current-position",
            "own-address",
            "moves",
            "game",
            "marked",
        ][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LeftOut {
    Unread(Unread),
    PassedOver(PassedOver),
}

/// How many lines of an input have text that was left out, for each reason.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Account {
    unread: [Tally; Unread::ALL.len()],
    passed_over: [Tally; PassedOver::ALL.len()],
}

impl Account {
    /// What may hold a position and was not read.
    pub fn unread(&self) -> impl Iterator<Item = (Unread, Tally)> + use<> {
        Unread::ALL.into_iter().zip(self.unread).filter(|(_, tally)| tally.count > 0)
    }

    /// What was left out on purpose.
    pub fn passed_over(&self) -> impl Iterator<Item = (PassedOver, Tally)> + use<> {
        PassedOver::ALL.into_iter().zip(self.passed_over).filter(|(_, tally)| tally.count > 0)
    }

    pub(crate) fn of_unread(&self, why: Unread) -> Tally {
        self.unread[why as usize]
    }

    pub(crate) fn of_passed_over(&self, why: PassedOver) -> Tally {
        self.passed_over[why as usize]
    }

    /// Whether a line is broken on purpose.
    pub(crate) fn has_marks(&self) -> bool {
        self.of_passed_over(PassedOver::Marked).count > 0
    }

    /// The games and commands whose moves were not played, with a FEN or without.
    pub(crate) fn unplayed(&self) -> Tally {
        let (with_fen, without) = (self.of_passed_over(PassedOver::Moves), self.of_passed_over(PassedOver::Game));
        let first_line = with_fen.first_line.into_iter().chain(without.first_line).min();
        Tally { count: with_fen.count + without.count, first_line }
    }

    pub(super) fn add(&mut self, why: LeftOut, line: u64) {
        match why {
            LeftOut::Unread(why) => self.unread[why as usize].add(line),
            LeftOut::PassedOver(why) => self.passed_over[why as usize].add(line),
        }
    }

    /// Adds the account of what came later.
    pub(super) fn absorb(&mut self, later: &Account) {
        let sums = self.unread.iter_mut().chain(&mut self.passed_over);
        sums.zip(later.unread.into_iter().chain(later.passed_over)).for_each(|(sum, tally)| *sum += tally);
    }
}

/// How often something was met in an input, and where first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    count: u64,
    first_line: Option<u64>,
}

impl Tally {
    /// How often.
    pub fn count(self) -> u64 {
        self.count
    }

    /// The first line, from 1.
    pub fn first_line(self) -> Option<u64> {
        self.first_line
    }

    /// The count alone, for a sum over several inputs, in which a line's number means nothing.
    pub(crate) fn without_line(self) -> Tally {
        Tally { first_line: None, ..self }
    }

    pub(super) fn add(&mut self, line: u64) {
        *self += Tally { count: 1, first_line: Some(line) };
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, later: Tally) {
        *self = Tally { count: self.count + later.count, first_line: self.first_line.or(later.first_line) };
    }
}
