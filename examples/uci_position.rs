//! A parser for UCI's `position` command that embeds the grammar, and shows a caret in its own input.
//!
//! Run it with `cargo run --example uci_position`.

use fenlint::nom::branch::alt;
use fenlint::nom::bytes::complete::{tag, take_until};
use fenlint::nom::character::complete::{alphanumeric1, space1};
use fenlint::nom::combinator::{eof, opt, peek, rest};
use fenlint::nom::multi::many0;
use fenlint::nom::sequence::{delimited, preceded, terminated};
use fenlint::nom::{IResult, Parser};
use fenlint::nom_locate::LocatedSpan;
use fenlint::report::{Style, annotate};
use fenlint::{Fen, grammar};

type Input<'a> = LocatedSpan<&'a str>;

/// `position fen FEN [moves MOVE...]`
fn position(input: Input<'_>) -> IResult<Input<'_>, (Fen, Vec<Input<'_>>)> {
    let fen = delimited(tag("position fen "), grammar::fen, peek(alt((space1, eof))));
    let moves = preceded(tag(" moves"), many0(preceded(space1, alphanumeric1)));
    terminated((fen, opt(moves).map(Option::unwrap_or_default)), eof).parse(input)
}

/// The part of a command that should have been a FEN.
fn fen_text(input: Input<'_>) -> IResult<Input<'_>, Input<'_>> {
    preceded(tag("position fen "), alt((take_until(" moves"), rest))).parse(input)
}

fn main() {
    for command in [
        "position fen 4k3/8/8/8/8/8/4P3/4K3 w - - 5 39 moves e2e4 e8e7",
        "position fen 4k3/8/8/8/8/8/4P4/4K3 w - e9 5 39 moves e2e4",
    ] {
        let input = Input::new(command);
        if let Ok((_, (fen, moves))) = position(input) {
            println!("{} is to move in {fen}, and {} moves follow\n", fen.side(), moves.len());
        } else if let Ok((_, text)) = fen_text(input) {
            // The spans are offsets into the whole command.
            for diagnostic in grammar::recover(text).diagnostics() {
                println!("{}", annotate("uci", command, diagnostic, Style::default()));
            }
        }
    }
}
