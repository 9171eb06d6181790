use super::columns;

/// Turns offsets into a line into columns. It counts from one offset whose column is known, since a line may be long.
#[derive(Clone, Copy)]
pub(crate) struct Ruler<'a> {
    pub(crate) text: &'a [u8],
    pub(crate) anchor: usize,
    pub(crate) anchor_column: usize,
}

impl Ruler<'_> {
    /// The column of `offset`. Anything before the anchor gets the anchor's.
    pub(crate) fn column(&self, offset: usize) -> usize {
        self.anchor_column + columns(self.text.get(self.anchor..offset).unwrap_or_default())
    }
}
