//! The en-passant verdict in plain words, and the spellings side by side.

use super::{Style, wrap};
use crate::chess::{Attempt, DoublePush, Outcome, Role};
use crate::fen::Convention;
use crate::semantic::{EnPassant, Verdict};
use crate::text::list;

pub(super) fn verdict(en_passant: &EnPassant, style: Style) -> String {
    let verdict = en_passant.verdict();
    let mut out = format!("{} {}\n", style.bold("En passant:"), style.accent(verdict.name()));
    for row in wrap(&sentences(en_passant).join(" "), 76) {
        out += &format!("  {row}\n");
    }
    let [standard, legal] = [Convention::Standard, Convention::Legal].map(|convention| en_passant.spelling(convention));
    match (standard, legal) {
        (Some(standard), Some(legal)) if standard != legal => {
            let field = standard.four_fields().to_string().len() - 2;
            out += &format!("\n  standard  {standard}\n  legal     {legal}\n");
            out += &format!("{}{}\n", " ".repeat(12 + field), style.accent("^^"));
        }
        (Some(standard), Some(legal)) if verdict == Verdict::Either => {
            out += &format!("\n  standard  {standard}\n  legal     {legal}\n");
        }
        _ => {}
    }
    out
}

fn sentences(en_passant: &EnPassant) -> Vec<String> {
    let Some(push) = en_passant.push() else {
        return vec![match en_passant.square() {
            Some(square) => format!("No pawn can just have passed over {square}, so no correct writer produces this."),
            None => dash(en_passant),
        }];
    };
    let mut said: Vec<String> = en_passant.attempts().map(|attempt| capture(en_passant, push, attempt)).collect();
    let adjacent = !said.is_empty();
    if !adjacent {
        let (color, square) = (en_passant.side.adjective(), push.over);
        said.push(format!("No {color} pawn stands beside {}, so nothing can capture on {square}.", push.to));
    }
    if en_passant.verdict() == Verdict::Either {
        said.push("Every convention names the square, so it tells nothing about the writer.".to_owned());
        return said;
    }
    said.push(
        "The writer follows the PGN standard, which names the square after every double push. A legal-only writer, \
         such as chess.js, python-chess or Stockfish, would have put `-`."
            .to_owned(),
    );
    said.extend(adjacent.then(|| "An X-FEN writer names the square too, since a pawn stands beside it.".to_owned()));
    said
}

fn dash(en_passant: &EnPassant) -> String {
    let candidates = list(en_passant.candidates(), "or");
    let rest = if candidates.is_empty() {
        "Here the clock or the board rules out a square that a writer could leave out, so all conventions put `-`."
            .to_owned()
    } else {
        format!("If a pawn has just moved two squares, a writer of the PGN standard would have named {candidates}.")
    };
    format!(
        "A `-` means that no pawn moved two squares, or that the writer left the square out. A FEN holds no last \
         move, so the string cannot settle which convention wrote it. {rest}"
    )
}

fn capture(en_passant: &EnPassant, push: DoublePush, attempt: Attempt) -> String {
    let (from, over, pushed) = (attempt.from(), push.over, push.to);
    let (Some(attacker), Some(king)) = (attempt.attacker(), attempt.king()) else {
        return format!("The pawn on {from} can capture on {over}.");
    };
    let role = en_passant.board.piece_at(attacker).map_or(Role::Pawn, |piece| piece.role);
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
