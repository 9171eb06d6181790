//! A move in algebraic notation: SAN, and the longer and looser forms that files hold.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::char;
use nom::combinator::{opt, peek, value};
use nom::sequence::{delimited, preceded};

use super::pgn::word_end;
use super::{Parsed, Step, Written, byte, byte_if};
use crate::chess::{Role, Square, Wing};

/// `move = step / castling / null-move`
#[inline]
pub(in crate::game) fn r#move(input: &[u8]) -> Parsed<'_, Written> {
    alt((step.map(Written::Step), castling.map(Written::Castling), value(Written::Null, null_move))).parse(input)
}

/// `step = [ piece ] [ origin ] square [ promotion ] [ en-passant-mark ]`
#[inline(always)]
pub(super) fn step(input: &[u8]) -> Parsed<'_, Step> {
    let (input, role) = piece(input).map_or((input, None), |(rest, role)| (rest, Some(role)));
    // Most moves end with their first square, or in UCI with their second, and trying each other part in turn is slow.
    if let Ok((rest, first)) = square(input) {
        let plain = Step { role, from_file: None, from_rank: None, captures: false, to: first, promotion: None };
        if ends_plainly(rest) {
            return Ok((rest, plain));
        } else if let Ok((rest, to)) = square(rest)
            && ends_plainly(rest)
        {
            return Ok((rest, Step { from_file: Some(first.file()), from_rank: Some(first.rank()), to, ..plain }));
        }
    }
    // In `Nf3` the origin takes `f3` and finds no square after it, so the square is tried alone.
    let (input, (origin, to)) = alt(((origin, square), square.map(|to| (Origin::default(), to)))).parse(input)?;
    let Origin { from_file, from_rank, captures } = origin;
    let step = Step { role, from_file, from_rank, captures, to, promotion: None };
    if ends_plainly(input) {
        return Ok((input, step));
    }
    let (input, (promotion, _)) = (opt(promotion), opt(en_passant_mark)).parse(input)?;
    Ok((input, Step { promotion, ..step }))
}

/// Whether `rest`, which follows a square, is surely no more of its move.
#[inline(always)]
fn ends_plainly(rest: &[u8]) -> bool {
    matches!(rest, [] | [b' ' | b'\n' | b'\r' | b'+', ..]) && !rest.starts_with(b" =")
}

#[derive(Default)]
struct Origin {
    from_file: Option<u8>,
    from_rank: Option<u8>,
    captures: bool,
}

/// `origin = [ file ] [ rank ] [ capture / dash ]`
#[inline]
fn origin(input: &[u8]) -> Parsed<'_, Origin> {
    (opt(file), opt(rank), opt(alt((value(true, capture), value(false, dash)))))
        .map(|(from_file, from_rank, captures)| Origin { from_file, from_rank, captures: captures == Some(true) })
        .parse(input)
}

/// `square = file rank`
#[inline(always)]
pub(super) fn square(input: &[u8]) -> Parsed<'_, Square> {
    (file, rank).map(|(file, rank)| Square::at(file, rank)).parse(input)
}

/// `file = %x61-68`
#[inline]
fn file(input: &[u8]) -> Parsed<'_, u8> {
    byte_if(|letter| matches!(letter, b'a'..=b'h')).map(|letter| letter - b'a').parse(input)
}

/// `rank = %x31-38`
#[inline]
fn rank(input: &[u8]) -> Parsed<'_, u8> {
    byte_if(|digit| matches!(digit, b'1'..=b'8')).map(|digit| digit - b'1').parse(input)
}

/// `piece = %s"P" / %s"N" / %s"B" / %s"R" / %s"Q" / %s"K" / figurine`
#[inline(always)]
fn piece(input: &[u8]) -> Parsed<'_, Role> {
    alt((byte(role_of_capital), figurine)).parse(input)
}

/// From a table, since a `match` becomes a jump that cannot be predicted.
#[inline]
fn role_of_capital(letter: u8) -> Option<Role> {
    static ROLES: [Option<Role>; 256] = {
        let mut roles = [None; 256];
        roles[b'P' as usize] = Some(Role::Pawn);
        roles[b'N' as usize] = Some(Role::Knight);
        roles[b'B' as usize] = Some(Role::Bishop);
        roles[b'R' as usize] = Some(Role::Rook);
        roles[b'Q' as usize] = Some(Role::Queen);
        roles[b'K' as usize] = Some(Role::King);
        roles
    };
    ROLES[usize::from(letter)]
}

/// `figurine = %xE2.99 %x94-9F`
///
/// Its colour means nothing, since books print both sides' moves with the white ones.
#[inline]
fn figurine(input: &[u8]) -> Parsed<'_, Role> {
    let role_of_last_byte = |last| match last {
        0x94 | 0x9a => Some(Role::King),
        0x95 | 0x9b => Some(Role::Queen),
        0x96 | 0x9c => Some(Role::Rook),
        0x97 | 0x9d => Some(Role::Bishop),
        0x98 | 0x9e => Some(Role::Knight),
        0x99 | 0x9f => Some(Role::Pawn),
        _ => None,
    };
    preceded(tag(&b"\xe2\x99"[..]), byte(role_of_last_byte)).parse(input)
}

/// `capture = %s"x" / ":" / %xC3.97 / %xD7`
#[inline]
fn capture(input: &[u8]) -> Parsed<'_, ()> {
    alt((value((), byte_if(|mark| matches!(mark, b'x' | b':' | 0xd7))), value((), tag("×")))).parse(input)
}

/// `dash = "-" / %xE2.80.93`
#[inline]
pub(super) fn dash(input: &[u8]) -> Parsed<'_, ()> {
    alt((value((), char('-')), value((), tag("–")))).parse(input)
}

/// `promotion = [ "=" / "/" ] promoted / "(" promoted ")" / " = " piece`
fn promotion(input: &[u8]) -> Parsed<'_, Role> {
    let joined = preceded(opt(alt((char('='), char('/')))), promoted);
    // In `e8 = Qd1`, the sign is a judgement and the letter starts the next move.
    let spaced = delimited(tag(" = "), piece, alt((word_end, peek(en_passant_mark))));
    alt((joined, delimited(char('('), promoted, char(')')), spaced)).parse(input)
}

/// `promoted = piece / %s"n" / %s"b" / %s"r" / %s"q" / %s"k"`
///
/// A king or a pawn is read here, so that the move can be refused with that reason.
pub(super) fn promoted(input: &[u8]) -> Parsed<'_, Role> {
    let small_letter = |letter: u8| role_of_capital(letter.to_ascii_uppercase()).filter(|&role| role != Role::Pawn);
    alt((piece, byte(small_letter))).parse(input)
}

/// `en-passant-mark = [ "/" ] ( %s"e.p." / %s"e.p" / %s"ep" )`
pub(super) fn en_passant_mark(input: &[u8]) -> Parsed<'_, ()> {
    value((), (opt(char('/')), alt((tag("e.p."), tag("e.p"), tag("ep"))))).parse(input)
}

/// `castling = castling-letter dash castling-letter [ dash castling-letter ]`
fn castling(input: &[u8]) -> Parsed<'_, Wing> {
    let (input, _) = (castling_letter, dash, castling_letter).parse(input)?;
    let (input, third_letter) = opt((dash, castling_letter)).parse(input)?;
    Ok((input, if third_letter.is_some() { Wing::Queen } else { Wing::King }))
}

/// `castling-letter = "O" / "0"`
fn castling_letter(input: &[u8]) -> Parsed<'_, u8> {
    byte_if(|letter| matches!(letter, b'O' | b'o' | b'0')).parse(input)
}

/// `null-move = "--" / %s"Z0" / "0000"`
fn null_move(input: &[u8]) -> Parsed<'_, &[u8]> {
    alt((tag("--"), tag("Z0"), tag("0000"))).parse(input)
}
