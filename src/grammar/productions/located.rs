//! The located input, and the few combinators that the productions share.

use nom::{IResult, Input, Parser};
use nom_locate::LocatedSpan;

use crate::grammar::tree::Node;
use crate::text::Span;

pub(in crate::grammar) type Located<'a> = LocatedSpan<&'a [u8]>;

/// A failure only means "try the next alternative", so it carries nothing.
pub(in crate::grammar) type Parse<'a, T> = IResult<Located<'a>, T, ()>;

/// Gives the output of `parser` the span of what it consumed.
#[inline]
pub(super) fn spanned<'a, T>(
    mut parser: impl Parser<Located<'a>, Output = T, Error = ()>,
) -> impl FnMut(Located<'a>) -> Parse<'a, Node<T>> {
    move |input| {
        let (rest, value) = parser.parse_complete(input)?;
        Ok((rest, Node { span: Span::new(input.location_offset(), rest.location_offset()), value }))
    }
}

/// The span of what `parser` consumed.
pub(super) fn span_of<'a>(
    parser: impl Parser<Located<'a>, Error = ()>,
) -> impl Parser<Located<'a>, Output = Span, Error = ()> {
    spanned(parser).map(|node| node.span)
}

/// One byte that `read` makes something of.
///
/// nom's own `satisfy` and `one_of` step two bytes over a byte outside ASCII.
#[inline]
pub(super) fn byte<'a, T>(read: impl Fn(u8) -> Option<T>) -> impl Fn(Located<'a>) -> Parse<'a, T> {
    move |input| match input.first().copied().and_then(&read) {
        Some(value) => Ok((input.take_from(1), value)),
        None => Err(nom::Err::Error(())),
    }
}

/// What `production` makes of the start of `text`. Any spans count from there.
pub(in crate::grammar) fn parse_alone<'a, T>(
    mut production: impl Parser<Located<'a>, Output = T, Error = ()>,
    text: &'a [u8],
) -> Option<T> {
    production.parse_complete(Located::new(text)).ok().map(|(_, value)| value)
}
