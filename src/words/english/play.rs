use crate::game::State;
use crate::text::count;
use crate::words::{English, PlayRemark};

impl English for PlayRemark {
    fn english(&self) -> String {
        match self {
            Self::Reached { played, side, before_illegal_move } => {
                let before = if *before_illegal_move { "before the illegal move, " } else { "" };
                format!("{before}after {}, with {side} to move", count(*played, "half-move"))
            }
            Self::State(State::Check, side) => format!("{side} is in check"),
            Self::State(State::Checkmate, side) => format!("checkmate: {side} is in check and has no legal move"),
            Self::State(State::Stalemate, side) => format!("stalemate: {side} is not in check and has no legal move"),
            Self::EngineHasNoMove => "an engine has no move to give here, and answers `bestmove (none)`".to_owned(),
            Self::OccurredOnceBefore => "this position has occurred once before".to_owned(),
            Self::DrawCanBeClaimed { times } => {
                format!("this position has now occurred {times} times, so a draw by repetition can be claimed")
            }
            Self::DrawnByRepetition { times } => {
                format!("this position has now occurred {times} times, so the game is drawn by fivefold repetition")
            }
            Self::TextCountsFewer { times } => format!(
                "comparing FEN strings would count only {times}: the first time, the PGN standard names an en-passant \
                 square, though no pawn could capture there"
            ),
            Self::EarlierThreefold { played } => format!(
                "earlier, after {}, a position had occurred three times, so a draw by threefold repetition could have been claimed",
                count(*played, "half-move"),
            ),
            Self::Choice { written, piece, from, to, state } => {
                let does = to.map_or("castles".to_owned(), |to| format!("goes to {to}"));
                let outcome = match state {
                    None => "",
                    Some(State::Check) => ", with check",
                    Some(State::Checkmate) => ", with checkmate",
                    Some(State::Stalemate) => ", with stalemate",
                };
                format!("`{written}`: the {piece} on {from} {does}{outcome}")
            }
            Self::Line { opcode, played, fen } => format!("`{opcode}`: after {}, `{fen}`", count(*played, "half-move")),
            Self::StoppedAtNullMove(written) => {
                format!("play stopped at the null move `{written}`, so the rest of that line was not checked")
            }
            Self::StoppedAtNextGame => {
                "play stopped at the end of the first game, so no move after it was checked".to_owned()
            }
        }
    }
}
