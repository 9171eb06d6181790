//! What there is to say of check and mate, and of the moves that were played.

use crate::check::{AfterMoves, PlainMoves, PlayVerdict, Report};
use crate::chess::{Color, Piece, Square};
use crate::fen::{Convention, Fen};
use crate::game::{self, Event, MoveKind, Scope, State, THREEFOLD};
use crate::grammar::{Lead, MoveOperation};
use crate::text::{Span, printable, snippet};

/// The game is drawn when a position occurs this often.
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
    /// An earlier position occurred for the third time after so many half-moves.
    EarlierThreefold {
        played: u64,
    },
    /// What one move of an EPD operation does. `written` has the opcode too.
    Choice {
        written: String,
        piece: Piece,
        from: Square,
        /// `None` for castling.
        to: Option<Square>,
        state: Option<State>,
    },
    /// Where the legal moves of an operation such as `pv` lead.
    Line {
        opcode: String,
        played: u64,
        fen: Fen,
    },
    /// The null move, as it is written.
    StoppedAtNullMove(String),
    StoppedAtNextGame,
}

impl PlayRemark {
    pub(crate) fn reached(report: &Report<'_>, after: &AfterMoves) -> PlayRemark {
        let before_illegal_move = report.reached().is_none();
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
            ..2 => None,
            2 => Some(PlayRemark::OccurredOnceBefore),
            THREEFOLD..FIVEFOLD => Some(PlayRemark::DrawCanBeClaimed { times }),
            FIVEFOLD.. => Some(PlayRemark::DrawnByRepetition { times }),
        };
        let fewer = (as_text < times).then_some(PlayRemark::TextCountsFewer { times: as_text });
        let earlier = after.first_threefold().filter(|_| after.occurrences() < THREEFOLD);
        [repetition, fewer, earlier.map(|played| PlayRemark::EarlierThreefold { played: played as u64 })]
            .into_iter()
            .flatten()
            .collect()
    }

    /// What the legal moves of the record's EPD operations do, if they were checked.
    pub(crate) fn operations(report: &Report<'_>) -> Vec<PlayRemark> {
        /// A position has a few best moves, and more would push all else off the screen.
        const MOST_SHOWN: usize = 12;
        let Some(fen) = report.fen().filter(|_| report.options.check_moves) else { return Vec::new() };
        let (mut remarks, variant, text) =
            (Vec::new(), report.variant(), |span: Span| printable(&snippet(span.of(report.source))));
        for MoveOperation { opcode, moves } in report.move_operations().take(MOST_SHOWN) {
            let ending =
                PlainMoves::of(moves, report.source).replay_rarely(&fen, variant, Scope::MainLine, &mut |event| {
                    if let (Event::Move { played, span, after, .. }, Lead::EachAlone, ..MOST_SHOWN) =
                        (event, moves.lead, remarks.len())
                    {
                        remarks.push(PlayRemark::Choice {
                            written: format!("{} {}", text(opcode), text(span)),
                            piece: played.role.of(fen.side()),
                            from: played.from,
                            to: Some(played.to).filter(|_| played.kind != MoveKind::Castling),
                            state: game::state(after, variant),
                        });
                    }
                });
            let (played, fen) = (ending.played as u64, game::respell(&ending.last, Convention::Legal));
            remarks.extend((played > 0).then(|| PlayRemark::Line { opcode: text(opcode), played, fen }));
        }
        remarks
    }

    /// Where play stopped before the moves ran out, other than at an illegal move.
    pub(crate) fn early_stop(report: &Report<'_>) -> Option<PlayRemark> {
        match report.play_verdict()? {
            PlayVerdict::NullMove(written) => Some(PlayRemark::StoppedAtNullMove(printable(written))),
            PlayVerdict::NextGame => Some(PlayRemark::StoppedAtNextGame),
            PlayVerdict::AllLegal | PlayVerdict::Faulty => None,
        }
    }
}
