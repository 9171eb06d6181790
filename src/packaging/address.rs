//! A FEN in a web address.

use nom::branch::alt;
use nom::bytes::complete::{is_a, tag, tag_no_case, take_while1};
use nom::character::complete::{char, digit1};
use nom::combinator::{opt, peek, recognize, verify};
use nom::multi::many1_count;
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser};

use super::game_name::{game_in_path, game_named};
use super::package::{Content, Package};
use super::resemblance::{board_slashes, fen_length_in_path, skip_path};
use crate::grammar::Escapes;
use crate::grammar::alphabet::slashes;
use crate::text::Span;

type Step<'a> = IResult<&'a [u8], &'a [u8], ()>;

/// A path has fewer than this between names that are all men and digits.
const FEWEST_SLASHES: usize = 3;

/// What the address in `span` of `source` holds, if that is an address.
pub(super) fn open(source: &[u8], span: Span) -> Option<Package> {
    let text = span.of(source);
    let (path, has_scheme) = match (scheme, opt(any_host)).parse(text) {
        Ok((path, _)) => (path, true),
        Err(_) => (bare_host(text).ok().filter(|_| !is_board_with_a_dot(text))?.0, false),
    };
    let parts = || parts(source, Span::new(span.end - path.len(), span.end));
    let Some((before, fen)) = parts().find_map(|part| fen_in(source, part)) else {
        // Without a scheme it is left as it is, since it may as well be the name of a file.
        let shown = if has_scheme { Span::new(span.end - scheme(text).ok()?.0.len(), span.end) } else { span };
        let is_only_an_address = !text.iter().any(u8::is_ascii_whitespace);
        return is_only_an_address.then(|| Package::new(Content::AddressWithoutFen, shown));
    };
    let parameter = parts().find(|part| is_value_of("variant", source, *part));
    let game = game_in_path(before.of(source)).or_else(|| game_named(parameter?.of(source)));
    Some(Package { escapes: Escapes::Url, game, ..Package::new(Content::Fen, fen) })
}

fn scheme(input: &[u8]) -> Step<'_> {
    preceded((tag_no_case("http"), opt(tag_no_case("s")), char(':')), alt((tag("//"), tag(r"\/\/")))).parse(input)
}

fn any_host(input: &[u8]) -> Step<'_> {
    take_while1(|byte: u8| byte.is_ascii_alphanumeric() || b".-:".contains(&byte)).parse(input)
}

/// A host that shows that it is one, with a path or a query after it: `example.info/`, `localhost:8000?`, `10.0.0.1/`.
fn bare_host(input: &[u8]) -> Step<'_> {
    let label = || take_while1(|byte: u8| byte.is_ascii_alphanumeric() || byte == b'-');
    let top_level = verify(label(), |name: &[u8]| name.len() > 1 && name.iter().all(u8::is_ascii_alphabetic));
    let domain = recognize((many1_count((label(), char('.'))), top_level));
    let number = recognize((digit1, char('.'), digit1, char('.'), digit1, char('.'), digit1));
    let host = recognize((alt((domain, number, tag("localhost"))), opt((char(':'), digit1))));
    terminated(host, peek(is_a(r"/?#\"))).parse(input)
}

/// Whether `text` starts with a board whose first rank only looks like a host, as `rnbq.bnr/` does.
fn is_board_with_a_dot(text: &[u8]) -> bool {
    let word = text.split(u8::is_ascii_whitespace).next().unwrap_or_default();
    slashes(word) <= 7 && !word.iter().any(|byte| b"?#=".contains(byte)) && board_slashes(word, Escapes::None).is_some()
}

/// The path, and each name and value of the query and the fragment.
fn parts(source: &[u8], within: Span) -> impl Iterator<Item = Span> {
    let mut start = within.start;
    std::iter::from_fn(move || {
        let next = (start..within.end).find_map(|at| Some((at, delimiter(&source[at..within.end]).ok()?.1.len())));
        let (end, delimiter_length) = next.unwrap_or((within.end, 1));
        let part = (start <= within.end).then_some(Span { start, end })?;
        start = end + delimiter_length;
        Some(part)
    })
}

/// `?`, `&`, `#` or `=`, plain or as a JSON writer may escape it.
fn delimiter(input: &[u8]) -> Step<'_> {
    let code = alt((tag_no_case("3f"), tag("26"), tag("23"), tag_no_case("3d")));
    alt((tag("?"), tag("&"), tag("#"), tag("="), recognize((tag(r"\u00"), code)))).parse(input)
}

fn is_value_of(name: &str, source: &[u8], part: Span) -> bool {
    let before = &source[..part.start];
    let equals = [&b"="[..], br"\u003d", br"\u003D"];
    let key = equals.iter().find_map(|equals| before.strip_suffix(*equals));
    key.is_some_and(|key| key[key.len().saturating_sub(name.len())..].eq_ignore_ascii_case(name.as_bytes()))
}

/// The path before the FEN in `part`, and the FEN: the value of a `fen` parameter, or anything that looks like a board.
fn fen_in(source: &[u8], part: Span) -> Option<(Span, Span)> {
    if is_value_of("fen", source, part) {
        return Some((Span::point(part.start), part));
    }
    let path = Span::sized(part.start, skip_path(part.of(source)));
    let fen = Span::sized(path.end, fen_length_in_path(&source[path.end..part.end]));
    (board_slashes(fen.of(source), Escapes::Url)? >= FEWEST_SLASHES).then_some((path, fen))
}
