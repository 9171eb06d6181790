//! The choices that a correct program is free to make, told from its answers.

use super::case::{Case, with_rights_in};
use super::program::Answer;
use super::written::Written;
use crate::fen::{Convention, Notation};

const CONVENTIONS: [Convention; 3] = [Convention::Standard, Convention::Xfen, Convention::Legal];

/// The en-passant convention that the answers show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Observed {
    /// This one explains them all, and no other does.
    Follows(Convention),
    /// None explains them all.
    Mixed,
    /// There are too few to tell.
    Unknown,
}

impl Observed {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Observed::Follows(convention) => convention.name(),
            Observed::Mixed => "mixed",
            Observed::Unknown => "unknown",
        }
    }
}

/// How a program is expected to spell a position.
#[derive(Clone, Copy)]
pub(super) struct Dialect {
    pub(super) convention: Convention,
    pub(super) has_counters: bool,
    /// Either notation is right in any answer. This one is for showing the right answer.
    pub(super) notation: Notation,
}

impl Dialect {
    /// The dialect that is nearest to the answers, and what they show of the convention.
    pub(super) fn of(answered: &[(Case, Answer)]) -> (Dialect, Observed) {
        let readable: Vec<(&Case, Written)> =
            answered.iter().filter_map(|(case, answer)| Some((case, Written::read(answer.text()?)?))).collect();
        let (convention, observed) = nearest_convention(&readable);
        let has_counters = readable.is_empty() || readable.iter().any(|(_, written)| written.has_counters);
        (Dialect { convention, has_counters, notation: commoner_notation(&readable) }, observed)
    }

    /// The right answer to `case`.
    pub(super) fn spell(self, case: &Case) -> String {
        let fen = with_rights_in(self.notation, &case.expected(self.convention));
        if self.has_counters { fen.to_string() } else { fen.four_fields().as_str().to_owned() }
    }
}

/// Only a double push that the program has played itself counts. A square that it was given may just be copied.
fn nearest_convention(readable: &[(&Case, Written)]) -> (Convention, Observed) {
    let pushes = readable.iter().filter(|(case, written)| {
        case.moves.last().is_some_and(|last| last.is_double_push()) && written.board == Some(case.end.board)
    });
    let departures = |convention| {
        pushes
            .clone()
            .filter(|(case, written)| written.en_passant != Some(case.expected(convention).en_passant))
            .count()
    };
    let mut ranking = CONVENTIONS.map(|convention| (convention, departures(convention)));
    ranking.sort_by_key(|&(_, departures)| departures);
    match ranking {
        [(nearest, 0), (_, 0), _] => (nearest, Observed::Unknown),
        [(nearest, 0), ..] => (nearest, Observed::Follows(nearest)),
        [(nearest, _), ..] => (nearest, Observed::Mixed),
    }
}

fn commoner_notation(readable: &[(&Case, Written)]) -> Notation {
    let rights = readable.iter().filter_map(|(_, written)| written.castling).filter(|rights| !rights.is_empty());
    let (by_file, by_wing): (Vec<_>, Vec<_>) = rights.partition(|rights| rights.names_a_file());
    if by_file.len() > by_wing.len() { Notation::Shredder } else { Notation::Xfen }
}
