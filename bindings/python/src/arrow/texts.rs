//! The rows of a string array, whichever way Arrow stores them.

use arrow_array::cast::AsArray;
use arrow_array::{Array, ArrayRef};
use arrow_schema::DataType;

#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    Fens,
    /// A row may also be a list, whose strings are joined with spaces.
    Moves,
}

/// An array of a type that [`Texts::can_read`].
pub struct Texts(pub(super) ArrayRef);

impl Texts {
    /// Whether it is a string type, the type of a column of nulls alone, a dictionary of either, or a list of moves.
    pub(super) fn can_read(data_type: &DataType, holds: Holds) -> bool {
        let is_text =
            |it: &DataType| matches!(it, DataType::Utf8 | DataType::LargeUtf8 | DataType::Utf8View | DataType::Null);
        match data_type {
            DataType::Dictionary(_, values) => is_text(values),
            DataType::List(item) | DataType::LargeList(item) => {
                holds == Holds::Moves && Texts::can_read(item.data_type(), Holds::Fens)
            }
            _ => is_text(data_type),
        }
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Visits each row in order. Rows are bytes, since not every producer makes sure that its strings are UTF-8.
    pub fn for_each(&self, mut visit: impl FnMut(Option<&[u8]>)) {
        if let Some(lists) = self.0.as_list_opt::<i32>() {
            return lists.iter().for_each(|list| visit(list.map(joined).as_deref()));
        } else if let Some(lists) = self.0.as_list_opt::<i64>() {
            return lists.iter().for_each(|list| visit(list.map(joined).as_deref()));
        }
        let rows = 0..self.len();
        match self.0.as_any_dictionary_opt() {
            None => rows.map(reader(&self.0)).for_each(visit),
            Some(dictionary) if dictionary.values().is_empty() => rows.for_each(|_| visit(None)),
            Some(dictionary) => {
                let entry = reader(dictionary.values());
                for (row, index) in dictionary.normalized_keys().into_iter().enumerate() {
                    visit(if dictionary.is_valid(row) { entry(index) } else { None });
                }
            }
        }
    }
}

/// A null among the moves is written as `null`, so that it is reported and not skipped.
fn joined(moves: ArrayRef) -> Vec<u8> {
    let mut text = Vec::new();
    Texts(moves).for_each(|word| text.extend([word.unwrap_or(b"null"), b" "].into_iter().flatten()));
    text
}

/// A function from an index of `array` to its value.
fn reader<'a>(array: &'a ArrayRef) -> Box<dyn Fn(usize) -> Option<&'a [u8]> + 'a> {
    if let Some(plain) = array.as_string_opt::<i32>() {
        Box::new(|row| plain.is_valid(row).then(|| plain.value(row).as_bytes()))
    } else if let Some(large) = array.as_string_opt::<i64>() {
        Box::new(|row| large.is_valid(row).then(|| large.value(row).as_bytes()))
    } else if let Some(views) = array.as_string_view_opt() {
        Box::new(|row| views.is_valid(row).then(|| views.value(row).as_bytes()))
    } else {
        Box::new(|_| None)
    }
}
