//! What the productions are built from.

use nom::error::{Error, ErrorKind};
use nom::{Err, IResult};

pub(in crate::grammar) type Strict<'a, T> = IResult<&'a [u8], T>;

/// One byte that `read` makes something of.
///
/// nom's own `satisfy` and `one_of` step two bytes over a byte outside ASCII.
#[inline(always)]
pub(super) fn byte<'a, T>(read: impl Fn(u8) -> Option<T>) -> impl Fn(&'a [u8]) -> Strict<'a, T> {
    move |input| match input.first().copied().and_then(&read) {
        Some(value) => Ok((&input[1..], value)),
        None => Err(refusal(input)),
    }
}

/// The failure of a field that starts at `input`.
#[inline(always)]
pub(in crate::grammar) fn refusal(input: &[u8]) -> Err<Error<&[u8]>> {
    Err::Error(Error::new(input, ErrorKind::Verify))
}

/// What `production` makes of `text`, if it takes all of it.
#[inline]
pub(in crate::grammar) fn whole<'a, T>(production: impl Fn(&'a [u8]) -> Strict<'a, T>, text: &'a [u8]) -> Option<T> {
    production(text).ok().and_then(|(rest, value)| rest.is_empty().then_some(value))
}
