//! `impossible-check` and `no-last-move`: some move must have led to the position, from one that was possible itself.

use std::ops::ControlFlow;

use super::{Finding, structure};
use crate::chess::bitboard::{any_step, diagonal_step, first, knight_step, straight_step};
use crate::chess::{Bitboard, DoublePush, Position, Role, Variant, attacks};
use crate::fen::{Castling, Fen, FieldName, Notation};
use crate::rules::history::{ImpossibleCheck, NoLastMove};
use crate::rules::{Diagnostic, Earlier, Fault, Rule, Squares};
use crate::semantic::census::Army;
use crate::semantic::locator::Locator;
use crate::semantic::retract::{self, Kind, Unmove};

/// How many half-moves are taken back at most, and how many earlier positions are examined in all. Where either runs
/// out, the position is given the benefit of the doubt.
const DEPTH: u32 = 6;
const BUDGET: u32 = 2000;

/// What the en-passant field says of the last move.
#[derive(Clone, Copy)]
enum Last {
    Push(DoublePush),
    /// Not a double push that can be captured: every convention would name that.
    Dash,
    Unknown,
}

/// Why no last move exists.
enum Obstacle {
    /// Every un-move leaves the side to move in check, if there is one at all.
    NoMove,
    /// These men were giving check before the double push.
    CheckBefore(DoublePush, Bitboard),
    NeedsSquare(DoublePush),
    Earlier(Unmove, Rule),
}

#[inline]
pub(super) fn check(locator: &Locator<'_>, position: &Position, push: Option<DoublePush>) -> Option<Diagnostic> {
    let last = match (push, locator.values.en_passant) {
        (Some(push), _) => Last::Push(push),
        (None, Some(_)) => Last::Dash,
        (None, None) => Last::Unknown,
    };
    if push.is_none() && has_plain_last_move(position) {
        return None;
    }
    let obstacle = Search { budget: BUDGET }.obstacle(position, last, DEPTH)?;
    Some(explain(locator, position, obstacle))
}

/// The cheap exit: there is no check, and a piece can step back with both squares off the lines to the other king.
#[inline]
fn has_plain_last_move(&Position { ref board, turn, holders, .. }: &Position) -> bool {
    let Some(king) = first(board.men(turn, Role::King)) else { return true };
    let lines = attacks::lines(king);
    let free = |role: Role| board.men(!turn, role) & !holders & !lines;
    let (queens, vacant) = (free(Role::Queen), !board.occupied());
    let slider = (straight_step(free(Role::Rook) | queens) | diagonal_step(free(Role::Bishop) | queens)) & !lines;
    let leaper =
        || knight_step(free(Role::Knight)) & !attacks::knight(king) | any_step(free(Role::King)) & !attacks::king(king);
    (slider & vacant != 0 || leaper() & vacant != 0) && board.attackers(king, !turn) == 0
}

struct Search {
    budget: u32,
}

impl Search {
    fn obstacle(&mut self, position: &Position, last: Last, depth: u32) -> Option<Obstacle> {
        if let Last::Push(push) = last {
            let unmove = retract::double_push(position, push);
            return match unmove.before.board.checkers(position.turn) {
                0 => self.broken_rule(&unmove, depth).map(|rule| Obstacle::Earlier(unmove, rule)),
                checkers => Some(Obstacle::CheckBefore(push, checkers)),
            };
        }
        let mut obstacle = Obstacle::NoMove;
        let search = retract::each(position, &mut |unmove| {
            match (self.broken_rule(unmove, depth), unmove.kind, last) {
                (None, Kind::Push(push), Last::Dash) if push.can_be_captured(&position.board) => {
                    obstacle = Obstacle::NeedsSquare(push);
                }
                (None, ..) => return ControlFlow::Break(()),
                // The example to show is the one that takes most to refute.
                (Some(rule), ..) => match obstacle {
                    Obstacle::NoMove => obstacle = Obstacle::Earlier(*unmove, rule),
                    Obstacle::Earlier(_, Rule::TooMuchMaterial) if rule != Rule::TooMuchMaterial => {
                        obstacle = Obstacle::Earlier(*unmove, rule);
                    }
                    _ => {}
                },
            }
            ControlFlow::Continue(())
        });
        search.is_continue().then_some(obstacle)
    }

    /// The rule that proves the position before `unmove` impossible.
    fn broken_rule(&mut self, unmove: &Unmove, depth: u32) -> Option<Rule> {
        self.budget = self.budget.checked_sub(1)?;
        let before = &unmove.before;
        if unmove.kind != Kind::Quiet {
            let armies = Army::both(&before.board);
            if armies.iter().any(|army| army.is_too_large()) {
                return Some(Rule::TooMuchMaterial);
            }
            let mut broken = None;
            let mut note = |finding: Finding| broken = Some(finding.fault.rule());
            structure(&before.board, before.holders, before.variant, armies, &mut note);
            if broken.is_some() {
                return broken;
            }
        }
        let in_check = before.board.checkers(before.turn) != 0;
        let last = match unmove.kind {
            Kind::EnPassant(push) => Last::Push(push),
            _ if in_check => Last::Unknown,
            _ => return None,
        };
        self.obstacle(before, last, depth.checked_sub(1)?)?;
        Some(if in_check { Rule::ImpossibleCheck } else { Rule::NoLastMove })
    }
}

#[cold]
fn explain(locator: &Locator<'_>, position: &Position, obstacle: Obstacle) -> Diagnostic {
    let &Position { ref board, turn, .. } = position;
    let men = board.checkers(turn);
    if men != 0 {
        let (color, checkers) = (turn, Squares(men));
        let fault = match obstacle {
            Obstacle::NoMove => Fault::from(ImpossibleCheck::CheckWithoutMove { color, checkers }),
            Obstacle::CheckBefore(push, _) => {
                Fault::from(ImpossibleCheck::CheckNotFromPush { color, checkers, from: push.from, to: push.to })
            }
            Obstacle::NeedsSquare(push) => {
                Fault::from(ImpossibleCheck::CheckNeedsSquare { color, checkers, square: push.over })
            }
            Obstacle::Earlier(unmove, rule) => {
                Fault::from(ImpossibleCheck::CheckFromImpossible { color, checkers, earlier: earlier(&unmove, rule) })
            }
        };
        return locator.labelling(locator.at_men(fault, men), board.men(turn, Role::King));
    }
    let color = !turn;
    let fault = match obstacle {
        Obstacle::NoMove => Fault::from(NoLastMove::NoMove { color }),
        Obstacle::NeedsSquare(push) => Fault::from(NoLastMove::MoveNeedsSquare { color, square: push.over }),
        Obstacle::Earlier(unmove, rule) => {
            Fault::from(NoLastMove::MoveFromImpossible { color, earlier: earlier(&unmove, rule) })
        }
        Obstacle::CheckBefore(DoublePush { from, to, .. }, men) => {
            let fault = Fault::from(NoLastMove::CheckBeforePush { color, checkers: Squares(men), from, to });
            return locator.labelling(locator.at_men(fault, men), board.men(turn, Role::King) | to.bit());
        }
    };
    locator.at_field(fault, FieldName::Side).marking(board.color(color))
}

fn earlier(&Unmove { from, to, ref before, kind }: &Unmove, breaks: Rule) -> Box<Earlier> {
    let notation = if before.variant == Variant::Standard { Notation::Xfen } else { Notation::Shredder };
    let fen = Fen {
        board: before.board,
        side: before.turn,
        castling: Castling::spell(&before.board, before.holders & before.board.role(Role::Rook), notation),
        en_passant: if let Kind::EnPassant(push) = kind { Some(push.over) } else { None },
        halfmove: 0,
        fullmove: 1,
    };
    Box::new(Earlier { from, to, fen, breaks })
}
