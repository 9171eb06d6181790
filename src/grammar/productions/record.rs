//! A whole record.

use nom::Parser;
use nom::character::complete::char;
use nom::sequence::preceded;

use super::castling::castling;
use super::counter::{fullmove, halfmove};
use super::en_passant::en_passant;
use super::placement::placement;
use super::side::side;
use super::terminal::Strict;
use crate::fen::Fen;

/// `fen = placement " " side " " castling " " en-passant " " halfmove " " fullmove`
pub(in crate::grammar) fn fen(input: &[u8]) -> Strict<'_, Fen> {
    (position, preceded(char(' '), halfmove), preceded(char(' '), fullmove))
        .map(|(position, halfmove, fullmove)| Fen { halfmove, fullmove, ..position })
        .parse(input)
}

/// `position = placement " " side " " castling " " en-passant`, with the counters 0 and 1.
pub(in crate::grammar) fn position(input: &[u8]) -> Strict<'_, Fen> {
    (placement, preceded(char(' '), side), preceded(char(' '), castling), preceded(char(' '), en_passant))
        .map(|(board, side, castling, en_passant)| Fen { castling, en_passant, ..Fen::new(board, side) })
        .parse(input)
}
