use crate::semantic::Verdict;
use crate::text::list;
use crate::words::{CaptureObstacle, EnPassantRemark, English, Exposure};

impl English for Verdict {
    fn english(&self) -> String {
        let title = match self {
            Verdict::Standard => "PGN standard",
            Verdict::Either => "Either convention",
            Verdict::Unknown => "Unknown",
            Verdict::Neither => "Neither convention",
        };
        title.to_owned()
    }
}

impl English for EnPassantRemark {
    fn english(&self) -> String {
        match self {
            Self::Impossible(square) => format!("no pawn can just have passed over {square}"),
            Self::AlwaysDash => "every convention writes `-` here".to_owned(),
            Self::CanCapture { from, over } => format!("the pawn on {from} can capture on {over}"),
            Self::CannotCapture { from, over, obstacle } => {
                format!("the pawn on {from} cannot capture on {over}: {}", obstacle.english())
            }
            Self::AlwaysNamed => "every convention names the square, so it tells nothing about the writer".to_owned(),
            Self::NoPawnBeside(color, push) => format!(
                "no {} pawn stands beside {}, so nothing can capture on {}. The writer follows the PGN standard, which \
                 names the square whenever a pawn has moved two squares. Stockfish, python-chess and chess.js (from \
                 version 1.0) would have put `-`",
                color.adjective(),
                push.to,
                push.over,
            ),
            Self::NamedAllTheSame => {
                "the PGN standard names the square all the same, since a pawn has moved two squares. X-FEN, a variant \
                 of FEN that Stockfish wrote up to version 17.1, names the square whenever an enemy pawn stands beside \
                 the one that moved, so it does too. A writer that names only legal captures would have put `-`: \
                 python-chess, chess.js from version 1.0 and Stockfish from version 18, once it has played the move"
                    .to_owned()
            }
            Self::MayHide(pushes) => format!(
                "a FEN does not record the last move. If that was {}, a writer of the PGN standard would have named \
                 {}; many programs write `-` when no pawn can capture. So this `-` does not show which kind wrote it",
                list(pushes.iter().map(|push| format!("{}-{}", push.from, push.to)), "or"),
                list(pushes.iter().map(|push| push.over), "or"),
            ),
            Self::Supposing(push) => format!("suppose that it was {}-{}", push.from, push.to),
            Self::ConventionsDiffer { push, has_pawn_beside } => {
                let others = if *has_pawn_beside {
                    "X-FEN names it too, since an enemy pawn stands beside. The legal convention writes `-`, since no \
                     capture is legal"
                } else {
                    "No enemy pawn stands beside, so X-FEN and the legal convention write `-`"
                };
                format!(
                    "the last move was {}-{}, so the PGN standard names {}. {others}",
                    push.from, push.to, push.over
                )
            }
        }
    }
}

impl English for CaptureObstacle {
    fn english(&self) -> String {
        let (attacker, king) = (format!("the {} on {}", self.role, self.attacker), self.king);
        match self.exposure {
            Exposure::AlreadyInCheck => format!("the king on {king} is in check from {attacker}, and still would be"),
            Exposure::Pinned => format!("it is pinned to the king on {king} by {attacker}"),
            Exposure::BothPawnsLeaveTheRank => {
                format!("both pawns would leave the rank, and {attacker} would attack the king on {king}")
            }
            Exposure::CapturedPawnGone(pawn) => {
                format!("with the pawn on {pawn} gone, {attacker} would attack the king on {king}")
            }
        }
    }
}
