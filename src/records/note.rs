//! What is worth telling about an input beyond its counts. It is chosen here, once for every front end.

use super::write::Seam;
use super::{
    Chess960Evidence, Column, MoveColumn, PassedOver, Settings, Shape, Summary, Tally, Task, Totals, Unread, WayToPlay,
};
use crate::rules::HintKind;

/// A count is of records, unless its variant says otherwise.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Note<'a> {
    TakenForChess960(Chess960Evidence),
    /// Many records fail, and far fewer would under this shape.
    BetterShape(Shape),
    /// By lines.
    Unread(Unread, Tally, Columns<'a>),
    PassedOver(PassedOver, Tally),
    /// A row was kept or dropped by its records in all of these.
    SeveralColumns(Columns<'a>),
    /// By games.
    NullMoves(Tally),
    UnplayedMoves(Tally, Option<WayToPlay>),
    /// How the moves of a column or a key were played, or that they were not.
    MoveColumn(&'a MoveColumn),
    /// The moves of so many records were checked, none of them in a column.
    CheckedMoves(u64),
    /// So many inputs have moves beside their FENs, which nothing asked to check.
    UncheckedMoves(u64),
    /// Games were to be played, and there are only FENs.
    NothingPlayed,
    /// Only the FENs were written, without what stood around them in this shape.
    FensOnly(Shape),
    ComparedByTags,
    /// The board that is sought was met only with the other side to move.
    OtherSide(Tally),
    OtherRights(Tally),
    InheritedDuplicates(u64),
    /// By rows.
    KeptUnread(u64),
    LeftKeys(Tally),
    /// By lines.
    GuessedEncoding(u64),
    Seam(Seam),

    ReadAsChess960(u64),
    ListedAsChess960(u64),
    FineInChess960(u64),
    Repaired(u64),
    LeftUnsafe(u64),
    LeftEnPassant(u64),
    LeftCastling(u64),
    LeftCounters(u64),
    /// They cannot be read, and were written as they are.
    PassedThrough(u64),
    NotCompared(u64),
    /// They can be read, and stand in a row that has an error or was not read whole.
    InUnsoundRows(u64),
    KeptRepeats(u64),
    /// They have a board, and lack other fields that are compared.
    TooShortToCompare(u64),
    MirroredDuplicates(u64),
    /// By pairs.
    OnlyCounters(u64),
    ShortPairs(u64),
    /// These two lines were paired.
    OutOfStep([u64; 2]),
    Hint(HintKind, Tally),
    /// By rights.
    DroppedRights(u64),
    /// They differ from an earlier record only in their counters.
    Recounted(u64),
}

/// The columns or keys of a summary that were read, or those that were not.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Columns<'a> {
    all: &'a [Column],
    were_read: bool,
    pub(crate) are_keys: bool,
}

impl Columns<'_> {
    pub(crate) fn only(column: &Column) -> Columns<'_> {
        Columns { all: std::slice::from_ref(column), were_read: column.read, are_keys: column.number.is_none() }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Column> {
        self.all.iter().filter(|column| column.read == self.were_read)
    }
}

fn if_any(count: u64) -> Option<u64> {
    (count > 0).then_some(count)
}

fn if_met(tally: Tally) -> Option<Tally> {
    (tally.count() > 0).then_some(tally)
}

impl Summary {
    pub(crate) fn columns_that(&self, were_read: bool) -> Columns<'_> {
        Columns { all: &self.columns, were_read, are_keys: self.shape == Shape::Json }
    }

    /// The notes on how one input was read, and on what was left out of it.
    pub(crate) fn notes_on_input(&self, task: Task<'_>, settings: &Settings) -> Vec<Note<'_>> {
        let (replays, dedupes) = (settings.replay.is_some(), matches!(task, Task::Dedupe));
        let settled = task.settled(settings);
        let (plays, checks_moves) = (settled.plays_all_moves(), settled.options.check_moves);
        let compares_tags = self.shape == Shape::Pgn && settings.whole && !replays;
        let has_several_columns = self.shape == Shape::Csv && self.columns.len() > 1;
        let found_nothing = self.matches == 0;
        // Where bare FENs meet a reference, the games may all be on the other side.
        let has_reference = matches!(task, Task::Filter(filter) if filter.only_in.or(filter.not_in).is_some());
        let expects_games =
            plays && !settings.options.play_moves && !(has_reference && matches!(self.shape, Shape::Fen | Shape::Epd));
        let left_out_a_column = self.move_columns.iter().any(|moves| moves.lead.is_none());
        let has_no_moves = self.games_played == 0 && self.invalid < self.records && !left_out_a_column;

        let reading = [self.detected_chess960.map(Note::TakenForChess960), self.better_shape().map(Note::BetterShape)];
        // The note on a column of moves says what became of it.
        let unread = self
            .account
            .unread()
            .filter(|&(why, _)| why != Unread::MoveColumn)
            .map(|(why, tally)| Note::Unread(why, tally, self.columns_that(false)));
        let has_own_note = |why| matches!(why, PassedOver::Moves | PassedOver::Game | PassedOver::Marked);
        let boards = self.account.passed_over().filter(|&(why, _)| !has_own_note(why));
        let others = [
            (has_several_columns && task.drops_rows()).then(|| Note::SeveralColumns(self.columns_that(true))),
            if_any(self.games_played).filter(|_| checks_moves && self.move_columns.is_empty()).map(Note::CheckedMoves),
            if_met(self.null_moves).map(Note::NullMoves),
            (dedupes && task.lists_fens(self.shape, settings)).then_some(Note::FensOnly(self.shape)),
            (compares_tags && self.duplicates > 0).then_some(Note::ComparedByTags),
            task.way_to_play()
                .zip(if_met(self.account.unplayed()))
                .map(|(way, tally)| Note::UnplayedMoves(tally, Some(way).filter(|_| !plays))),
            (expects_games && has_no_moves).then_some(Note::NothingPlayed),
            if_met(self.with_other_side).filter(|_| found_nothing).map(Note::OtherSide),
            if_met(self.with_other_rights).filter(|_| found_nothing).map(Note::OtherRights),
            if_any(self.inherited_duplicates).filter(|_| dedupes).map(Note::InheritedDuplicates),
            if_any(self.kept_unread).map(Note::KeptUnread),
            if_met(self.left_keys).map(Note::LeftKeys),
            if_any(self.guessed_lines).map(Note::GuessedEncoding),
            self.seam.map(Note::Seam),
        ];
        let passed_over = boards.map(|(why, tally)| Note::PassedOver(why, tally));
        let is_told = |moves: &&MoveColumn| plays && (moves.column.read || moves.lead.is_none());
        let moves = self.move_columns.iter().filter(is_told).map(Note::MoveColumn);
        reading
            .into_iter()
            .flatten()
            .chain(moves)
            .chain(unread)
            .chain(passed_over)
            .chain(others.into_iter().flatten())
            .collect()
    }

    /// The notes on what the task did with the records, which also hold for the sum of several inputs.
    pub(crate) fn notes_on_records(&self, task: Task<'_>) -> Vec<Note<'static>> {
        let (fixing, lists_positions) = (&self.fixing, matches!(task, Task::Positions));
        let unreadable = if task.writes() { Note::PassedThrough } else { Note::NotCompared };
        let marked = self.account.of_passed_over(PassedOver::Marked).without_line();
        let counted = [
            if_met(marked).map(|tally| Note::PassedOver(PassedOver::Marked, tally)),
            if_any(self.chess960).map(if lists_positions { Note::ListedAsChess960 } else { Note::ReadAsChess960 }),
            if_any(self.fine_in_chess960)
                .filter(|_| matches!(task, Task::Check | Task::Filter(_)))
                .map(Note::FineInChess960),
            if_any(self.inputs_with_moves).filter(|_| task.can_check_moves()).map(Note::UncheckedMoves),
            if_any(fixing.repaired).map(Note::Repaired),
            if_any(fixing.left_unsafe).map(Note::LeftUnsafe),
            if_any(fixing.left_en_passant).map(Note::LeftEnPassant),
            if_any(fixing.left_castling).map(Note::LeftCastling),
            if_any(fixing.left_counters).map(Note::LeftCounters),
            if_any(self.unreadable).map(unreadable),
            if_any(self.uncompared.saturating_sub(self.unreadable)).map(Note::InUnsoundRows),
            // Games share their openings as a matter of course.
            if_any(self.kept_repeats).filter(|_| self.games_played == 0).map(Note::KeptRepeats),
            if_any(self.too_short).map(Note::TooShortToCompare),
            if_any(self.mirrored_duplicates).map(Note::MirroredDuplicates),
            if_any(fixing.dropped_rights).map(Note::DroppedRights),
            if_any(self.recounted).map(Note::Recounted),
        ];
        let hints = HintKind::ALL.iter().map(|&kind| if_met(self.hints(kind)).map(|tally| Note::Hint(kind, tally)));
        counted.into_iter().chain(hints).flatten().collect()
    }
}

impl Totals {
    /// The notes on pairs that a looser comparison would take for the same, or could read, and on pairs that may be none.
    pub(crate) fn notes(&self) -> impl Iterator<Item = Note<'static>> {
        if_any(self.only_counters)
            .map(Note::OnlyCounters)
            .into_iter()
            .chain(if_any(self.too_short).map(Note::ShortPairs))
            .chain(self.out_of_step.map(Note::OutOfStep))
    }
}
