//! The first field.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::char;
use nom::combinator::not;
use nom::multi::fill;
use nom::sequence::preceded;

use super::terminal::{Strict, byte, refusal};
use crate::chess::{Board, Piece, Square};
use crate::grammar::characters::alphabet::{is_placement_symbol, piece_of};

/// What stands on a rank, from file a to file h.
type Row = [Option<Piece>; 8];

/// `placement = rank 7( "/" rank )`
///
/// No man, digit or `/` may follow, so that a last rank that is too long fails and is not cut short.
pub(in crate::grammar) fn placement(input: &[u8]) -> Strict<'_, Board> {
    let mut rows = [Row::default(); 8];
    let later_ranks = fill(preceded(char('/'), rank), &mut rows[1..]);
    let symbol = byte(|symbol| is_placement_symbol(symbol).then_some(()));
    let (rest, (first, (), ())) = (rank, later_ranks, not(symbol)).parse(input).map_err(|_| refusal(input))?;
    rows[0] = first;
    let squares = (0..64).map(|index| Square::from_index(index).flipped());
    Ok((rest, squares.zip(rows.as_flattened()).filter_map(|(square, &man)| Some((square, man?))).collect()))
}

/// `rank = squares-8`
pub(in crate::grammar) fn rank(input: &[u8]) -> Strict<'_, Row> {
    squares(8, input)
}

/// `squares-N = "N" / man-first-N / "1" man-first-(N-1) / ...`: the last `n` squares of a rank.
fn squares(n: u8, input: &[u8]) -> Strict<'_, Row> {
    let run = byte(|digit| (b'1'..=b'0' + n).contains(&digit).then(|| digit - b'0'));
    let run_first = run.flat_map(|empty| move |input| man_first(n - empty, input));
    alt((run_first, |input| man_first(n, input))).parse(input)
}

/// `man-first-N = piece squares-(N-1)`. With no square left, the rank is complete.
fn man_first(n: u8, input: &[u8]) -> Strict<'_, Row> {
    if n == 0 {
        return Ok((input, Row::default()));
    }
    let (rest, (man, mut row)) = (piece, |input| squares(n - 1, input)).parse(input)?;
    row[usize::from(8 - n)] = Some(man);
    Ok((rest, row))
}

/// `piece = %s"P" / %s"N" / %s"B" / %s"R" / %s"Q" / %s"K" / %s"p" / %s"n" / %s"b" / %s"r" / %s"q" / %s"k"`
fn piece(input: &[u8]) -> Strict<'_, Piece> {
    byte(piece_of).parse(input)
}
