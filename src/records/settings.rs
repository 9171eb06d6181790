use super::Shape;
use super::write::Recoder;
use crate::check::Options;
use crate::fen::Convention;
use crate::fix::Changes;
use crate::semantic::{By, Sameness};

/// Which positions of a game are its records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Replay {
    /// The position after each move of the main line.
    All,
    /// The last one.
    Final,
}

/// How to read the inputs, and what a [`Task`](super::Task) may change.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Settings {
    pub(crate) options: Options,
    pub(crate) shape: Option<Shape>,
    pub(crate) column: Option<String>,
    /// A second column that is read, to be paired with that one.
    pub(crate) other_column: Option<String>,
    pub(crate) changes: Changes,
    /// `None` leaves it to the task.
    pub(crate) by: Option<By>,
    pub(crate) mirrors: bool,
    pub(crate) whole: bool,
    pub(crate) diff: bool,
    pub(crate) count_hints: bool,
    pub(crate) replay: Option<Replay>,
    pub(crate) variations: bool,
    pub(crate) moves_column: Option<String>,
    /// How joined outputs decode what is not UTF-8, if an encoding was named.
    pub(crate) recoder: Option<Recoder>,
    /// Set where the positions of games are only written out.
    pub(super) trusts_positions: bool,
    pub(super) starts: Starts,
    /// Set where every record is needed, even one that is marked as broken on purpose.
    pub(super) ignores_marks: bool,
    /// Set where records are paired in order, so that a row of data must have one.
    pub(super) pairs_rows: bool,
}

/// Whether the FEN from which moves are replayed is one of their positions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Starts {
    #[default]
    Never,
    /// A puzzle's is, since the row is about it. That of a game or of a command is not.
    BesideMoves,
    Always,
}

impl Settings {
    /// Detects the shape and the variant, checks with every rule, and makes only safe fixes.
    pub fn new() -> Settings {
        Settings::default()
    }

    /// Checks each record with `options`. If they name a variant, it is not detected.
    pub fn options(self, options: Options) -> Settings {
        Settings { options: options.enough_for(self.by.unwrap_or_default()), ..self }
    }

    /// Reads the input as `shape`, whatever it looks like.
    pub fn shape(self, shape: Shape) -> Settings {
        Settings { shape: Some(shape), ..self }
    }

    /// Reads only the table column of this name or of this number from 1, or only the JSON key of this name.
    pub fn column(self, column: impl Into<String>) -> Settings {
        Settings { column: Some(column.into()), ..self }
    }

    /// Has `fix` make these changes, in place of any that were set before.
    pub fn changes(self, changes: Changes) -> Settings {
        Settings { changes, ..self }
    }

    /// Has `fix` respell each record under `convention`, where [`Fen::spelling`](crate::Fen::spelling) can.
    pub fn en_passant(self, convention: Convention) -> Settings {
        Settings { changes: self.changes.en_passant(convention), ..self }
    }

    /// What two records must agree in to be the same. The fields that this does not need may be absent.
    ///
    /// By default `find` goes by the position, and the other tasks by the record. A filter goes by what
    /// [its sets](super::PositionSet::by) do.
    pub fn by(self, by: By) -> Settings {
        Settings { by: Some(by), options: self.options.enough_for(by), ..self }
    }

    /// Also takes a position for the same as its [colour mirror](Sameness::mirrors).
    pub fn mirrors(self, mirrors: bool) -> Settings {
        Settings { mirrors, ..self }
    }

    /// Takes equal positions with other counters for duplicates, as [`By::Position`] does.
    pub fn ignore_counters(self, ignore_counters: bool) -> Settings {
        let looser = self.by.filter(|&by| by > By::Position);
        Settings { by: looser.or(ignore_counters.then_some(By::Position)), ..self }
    }

    /// Has `dedupe` keep whole JSON lines, whole games and whole lines of text, in place of listing their FENs.
    /// Such a row is a duplicate when each of its records is.
    pub fn whole(self, whole: bool) -> Settings {
        Settings { whole, ..self }
    }

    /// Plays the moves of games, of commands and of a column or key of moves, and takes their positions for the records.
    /// A FEN with no moves stays a record. The positions are spelled as [`en_passant`](Self::en_passant) says, and by default as `legal`.
    pub fn replay(self, replay: Replay) -> Settings {
        Settings { replay: Some(replay), ..self }
    }

    /// Has a [`replay`](Self::replay) take in the positions of variations too, in the order of the text.
    pub fn variations(self, variations: bool) -> Settings {
        Settings { variations, ..self }
    }

    /// Takes the moves only from the table column of this name or of this number from 1, or from the JSON key of this name.
    /// [`Options::check_moves`] and [`replay`](Self::replay) play them.
    pub fn moves_column(self, column: impl Into<String>) -> Settings {
        Settings { moves_column: Some(column.into()), ..self }
    }

    /// Has the summary count the [hints](crate::Report::hints), which takes a little time for each record.
    pub fn count_hints(self, count_hints: bool) -> Settings {
        Settings { count_hints, ..self }
    }

    /// Writes a unified diff from the input to the output, in place of the output.
    pub fn diff(self, diff: bool) -> Settings {
        Settings { diff, ..self }
    }

    /// Reads only these two columns or keys, as pairs.
    pub(crate) fn pairing(self, [a, b]: [&str; 2]) -> Settings {
        Settings { other_column: Some(b.to_owned()), ..self.column(a) }
    }

    /// These, for an input of which only the positions matter.
    pub(crate) fn for_comparing(self) -> Settings {
        Settings { options: self.options.check_moves(false), ignores_marks: true, ..self }
    }

    /// The same, for one whose records are paired with others.
    pub(crate) fn for_pairing(self) -> Settings {
        Settings { pairs_rows: true, ..self.for_comparing() }
    }

    pub(crate) fn sameness(&self, by_default: By) -> Sameness {
        Sameness::by(self.by.unwrap_or(by_default)).mirrors(self.mirrors)
    }

    /// Whether every move that comes with a record is played, wherever it is written.
    #[inline]
    pub(crate) fn plays_all_moves(&self) -> bool {
        self.options.check_moves || self.replay.is_some()
    }

    /// These, for reading only what is written: no move is played, no mark is heeded and no record is missed.
    pub(super) fn as_written(&self) -> Settings {
        let options = self.options.clone().play_moves(false).check_moves(false);
        Settings { replay: None, options, ignores_marks: true, pairs_rows: false, ..self.clone() }
    }

    pub(super) fn recoder(&self) -> Recoder {
        self.recoder.unwrap_or_else(Recoder::guessing)
    }
}
