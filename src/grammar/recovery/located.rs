//! The located input, and the few combinators that the tolerant parsers share.

use nom::{IResult, Input, Parser};
use nom_locate::LocatedSpan;

use crate::text::Span;

pub(super) type Located<'a> = LocatedSpan<&'a [u8]>;

/// A failure only means "try the next alternative", so it carries nothing.
pub(super) type Parse<'a, T> = IResult<Located<'a>, T, ()>;

/// The span of what `parser` consumed.
pub(super) fn span_of<'a>(
    mut parser: impl Parser<Located<'a>, Error = ()>,
) -> impl FnMut(Located<'a>) -> Parse<'a, Span> {
    move |input| {
        let (rest, _) = parser.parse_complete(input)?;
        Ok((rest, Span::new(input.location_offset(), rest.location_offset())))
    }
}

/// One byte that `read` makes something of.
pub(super) fn byte<'a, T>(read: impl Fn(u8) -> Option<T>) -> impl Fn(Located<'a>) -> Parse<'a, T> {
    move |input| match input.first().copied().and_then(&read) {
        Some(value) => Ok((input.take_from(1), value)),
        None => Err(nom::Err::Error(())),
    }
}

/// What `parser` makes of the start of `text`. Any spans count from there.
pub(super) fn parse_alone<'a, T>(
    mut parser: impl Parser<Located<'a>, Output = T, Error = ()>,
    text: &'a [u8],
) -> Option<T> {
    parser.parse_complete(Located::new(text)).ok().map(|(_, value)| value)
}
