//! What there is to say of check and mate, and of the moves that were played.

use crate::check::{AfterMoves, Report};
use crate::chess::Color;
use crate::game::{EarlyStop, State};
use crate::rules::Rule;
use crate::text::{printable, snippet};

/// A player may claim a draw when a position occurs this often.
const THREEFOLD: usize = 3;
/// The game is drawn when it occurs this often.
const FIVEFOLD: usize = 5;

/// One point about the play. It is worded as a clause.
pub(crate) enum PlayRemark {
    /// How far the game got, and whether an illegal move comes next.
    Reached {
        played: u64,
        side: Color,
        before_illegal_move: bool,
    },
    /// The state of the side to move.
    State(State, Color),
    /// What a user of an engine sees after mate or stalemate.
    EngineHasNoMove,
    OccurredOnceBefore,
    DrawCanBeClaimed {
        times: u64,
    },
    DrawnByRepetition {
        times: u64,
    },
    /// Comparing FEN strings would count fewer occurrences.
    TextCountsFewer {
        times: u64,
    },
    /// The null move, as it is written.
    StoppedAtNullMove(String),
    StoppedAtNextGame,
}

impl PlayRemark {
    pub(crate) fn reached(report: &Report<'_>, after: &AfterMoves) -> PlayRemark {
        let before_illegal_move = report.diagnostics().iter().any(|found| found.rule() == Rule::IllegalMove);
        PlayRemark::Reached { played: after.played() as u64, side: after.fen().side(), before_illegal_move }
    }

    /// Check, mate or stalemate in the position as it is written.
    pub(crate) fn state(report: &Report<'_>) -> Option<PlayRemark> {
        Some(PlayRemark::State(report.state()?, report.parsed.values.side?))
    }

    /// The same in the position that the moves lead to.
    pub(crate) fn state_after(after: &AfterMoves) -> Option<PlayRemark> {
        Some(PlayRemark::State(after.state()?, after.fen().side()))
    }

    pub(crate) fn repetition(after: &AfterMoves) -> Vec<PlayRemark> {
        let (times, as_text) = (after.occurrences() as u64, after.occurrences_as_text() as u64);
        let repetition = match after.occurrences() {
            ..2 => return Vec::new(),
            2 => PlayRemark::OccurredOnceBefore,
            THREEFOLD..FIVEFOLD => PlayRemark::DrawCanBeClaimed { times },
            FIVEFOLD.. => PlayRemark::DrawnByRepetition { times },
        };
        [repetition]
            .into_iter()
            .chain((as_text < times).then_some(PlayRemark::TextCountsFewer { times: as_text }))
            .collect()
    }

    /// Where play stopped before the moves ran out, other than at an illegal move.
    pub(crate) fn early_stop(report: &Report<'_>) -> Option<PlayRemark> {
        Some(match report.early_stop()? {
            EarlyStop::NullMove(span) => PlayRemark::StoppedAtNullMove(printable(&snippet(span.of(report.source)))),
            EarlyStop::NextGame => PlayRemark::StoppedAtNextGame,
        })
    }
}
