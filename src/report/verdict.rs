//! The en-passant verdict in plain words, and the spellings side by side.

use super::{Style, WIDTH, wrap};
use crate::chess::{Attempt, Board, DoublePush, Outcome, Role};
use crate::fen::Convention;
use crate::semantic::{EnPassant, Verdict};
use crate::text::list;

const XFEN: &str = "X-FEN, a variant of FEN that Stockfish wrote up to version 17.1, names the square whenever an enemy \
                    pawn stands beside the one that moved";

/// A paragraph where there is something to say, and one line otherwise.
pub(super) fn verdict(en_passant: &EnPassant, style: Style) -> String {
    let heading = style.bold("En passant:");
    let title = format!("{heading} {}", style.accent(en_passant.verdict().name()));
    let hidden: Vec<DoublePush> = en_passant.hidden_pushes().collect();
    let sentences = match (en_passant.square(), en_passant.push()) {
        (Some(square), _) if en_passant.names_an_impossible_square() => {
            let why = format!("no pawn can just have passed over {square}");
            // The verdict looks only at the board, so it may find no fault where the position before is impossible.
            let is_neither = en_passant.verdict() == Verdict::Neither;
            return if is_neither { format!("{title} ({why})\n") } else { format!("{heading} {why}\n") };
        }
        (_, Some(push)) => about_a_square(en_passant, push),
        _ if hidden.is_empty() => return format!("{title} (every convention writes `-` here)\n"),
        _ => about_a_dash(&en_passant.board, &hidden),
    };
    let rows: String = wrap(&sentences.join(" "), WIDTH - 2).iter().map(|row| format!("  {row}\n")).collect();
    format!("{title}\n{rows}{}", spellings(en_passant, style))
}

fn spellings(en_passant: &EnPassant, style: Style) -> String {
    const LEAD: &str = "  standard  ";
    let (Some(standard), Some(legal)) =
        (en_passant.spelling(Convention::Standard), en_passant.spelling(Convention::Legal))
    else {
        return String::new();
    };
    let mut out = format!("\n{LEAD}{standard}\n  legal     {legal}\n");
    if standard != legal {
        // The square is the last two characters of the four fields.
        let through_the_square = LEAD.len() + standard.four_fields().as_bytes().len();
        out += &format!("{}\n", style.accent(format!("{:>through_the_square$}", "^^")));
    }
    out
}

fn about_a_square(en_passant: &EnPassant, push: DoublePush) -> Vec<String> {
    let mut said = captures(&en_passant.board, push);
    if en_passant.verdict() == Verdict::Either {
        said.push("Every convention names the square, so it tells nothing about the writer.".to_owned());
    } else if said.is_empty() {
        let (color, square) = (en_passant.side.adjective(), push.over);
        said.push(format!(
            "No {color} pawn stands beside {}, so nothing can capture on {square}. The writer follows the PGN \
             standard, which names the square whenever a pawn has moved two squares. Stockfish, python-chess and \
             chess.js (from version 1.0) would have put `-`.",
            push.to
        ));
    } else {
        said.push(format!(
            "The PGN standard names the square all the same, since a pawn has moved two squares. {XFEN}, so it does \
             too. A writer that names only legal captures would have put `-`: python-chess, chess.js from version \
             1.0 and Stockfish from version 18."
        ));
    }
    said
}

fn about_a_dash(board: &Board, hidden: &[DoublePush]) -> Vec<String> {
    let moves = list(hidden.iter().map(|push| format!("{}-{}", push.from, push.to)), "or");
    let squares = list(hidden.iter().map(|push| push.over), "or");
    let mut said = vec![format!(
        "A FEN does not record the last move. If that was {moves}, a writer of the PGN standard would have named \
         {squares}; many programs write `-` when no pawn can capture. So this `-` does not show which kind wrote it."
    )];
    for &push in hidden {
        let blocked = captures(board, push);
        if !blocked.is_empty() && hidden.len() > 1 {
            said.push(format!("Suppose that it was {}-{}.", push.from, push.to));
        }
        said.extend(blocked);
    }
    said
}

/// A sentence for each pawn that stands beside the pushed one.
fn captures(board: &Board, push: DoublePush) -> Vec<String> {
    push.attempts(board).map(|attempt| capture(board, push, attempt)).collect()
}

fn capture(board: &Board, push: DoublePush, attempt: Attempt) -> String {
    let (from, over, pushed) = (attempt.from(), push.over, push.to);
    let (Some(attacker), Some(king)) = (attempt.attacker(), attempt.king()) else {
        return format!("The pawn on {from} can capture on {over}.");
    };
    let role = board.piece_at(attacker).map_or(Role::Pawn, |piece| piece.role);
    let why = match attempt.outcome() {
        Outcome::InCheck => format!("the king on {king} is in check from the {role} on {attacker}, and still would be"),
        Outcome::Pinned => format!("it is pinned to the king on {king} by the {role} on {attacker}"),
        _ if king.rank() == from.rank() => {
            format!("both pawns would leave the rank, and the {role} on {attacker} would attack the king on {king}")
        }
        _ => format!("with the pawn on {pushed} gone, the {role} on {attacker} would attack the king on {king}"),
    };
    format!("The pawn on {from} cannot capture on {over}: {why}.")
}
