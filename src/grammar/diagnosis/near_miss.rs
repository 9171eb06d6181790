//! Repairs of one character.

/// `text` with each pair of neighbours in turn in each other's place.
pub(super) fn transpositions(text: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    (1..text.len()).map(|at| [&text[..at - 1], &[text[at], text[at - 1]], &text[at + 1..]].concat())
}

/// `text` without its character at `at`.
pub(super) fn without(text: &[u8], at: usize) -> Vec<u8> {
    [&text[..at], &text[at + 1..]].concat()
}

/// The one text among `repairs` that `fits`, if there is just one.
pub(super) fn only_one(repairs: impl Iterator<Item = Vec<u8>>, fits: impl Fn(&[u8]) -> bool) -> Option<String> {
    let mut fitting = repairs.filter(|repair| fits(repair));
    let first = fitting.next()?;
    fitting.all(|other| other == first).then(|| String::from_utf8(first).ok())?
}

/// The one way to make a short `word` fit by dropping a character or by turning two round, as for `ww` and `3e`.
pub(super) fn of_short_word(word: &[u8], fits: impl Fn(&[u8]) -> bool) -> Option<String> {
    /// A square, and one character too many.
    const LONGEST: usize = 3;
    if !(2..=LONGEST).contains(&word.len()) {
        return None;
    }
    only_one((0..word.len()).map(|at| without(word, at)).chain(transpositions(word)), fits)
}
