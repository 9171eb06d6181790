//! The direct writer: the same JSON as [`write_line`](super::write_line), about twice as fast.
//!
//! serde_json looks up each byte of each key and string to see whether it needs an escape, and a record is over a
//! thousand such bytes. Here a field's name is copied as it is, and a string is tested all at once. A string that does
//! need an escape is left to serde_json, and so is a document with a kind of value that no record holds.

use std::fmt::{self, Write};

use serde::ser::{self, Impossible, Serialize, Serializer};

use super::line::{DELETE, write_value};

/// Appends `document` and a line feed. No field of it may have a name that needs an escape.
pub(crate) fn append_line(document: &impl Serialize, out: &mut Vec<u8>) {
    let start = out.len();
    if document.serialize(&mut Direct(out)).is_err() {
        out.truncate(start);
        // The documents have string keys, and writing to a `Vec` cannot fail.
        _ = write_value(document, &mut *out);
    }
    out.push(b'\n');
}

/// A field's name with its quotes and its colon.
const LONGEST_KEY: usize = 32;

/// The document is left to serde_json.
type Declined = fmt::Error;
type Written = Result<(), Declined>;

struct Direct<'a>(&'a mut Vec<u8>);

#[inline]
fn needs_an_escape(text: &[u8]) -> bool {
    /// As many bytes as the compiler can test at once, since no test among them has an early exit.
    const AT_ONCE: usize = 16;
    let is_special = |&byte: &u8| !(b' '..DELETE).contains(&byte) | (byte == b'"') | (byte == b'\\');
    let has_special = |bytes: &[u8; AT_ONCE]| bytes.iter().fold(false, |any, byte| any | is_special(byte));
    match text.last_chunk() {
        Some(last) => text.as_chunks().0.iter().any(has_special) || has_special(last),
        None => text.iter().any(is_special),
    }
}

impl Direct<'_> {
    #[inline(always)]
    fn push(&mut self, text: &str) -> Written {
        self.0.extend_from_slice(text.as_bytes());
        Ok(())
    }

    /// Each item of a list or an object is followed by a comma. The last of those gives way to the closing bracket.
    #[inline(always)]
    fn item(&mut self, value: &(impl Serialize + ?Sized)) -> Written {
        value.serialize(&mut *self)?;
        self.push(",")
    }

    #[inline(always)]
    fn close(&mut self, bracket: &str) -> Written {
        self.0.pop_if(|last| *last == b',');
        self.push(bracket)
    }
}

impl Write for Direct<'_> {
    #[inline]
    fn write_str(&mut self, text: &str) -> Written {
        self.push(text)
    }
}

macro_rules! whole_numbers {
    ($($method:ident($type:ty),)*) => {$(
        #[inline]
        fn $method(self, number: $type) -> Written {
            self.push(itoa::Buffer::new().format(number))
        }
    )*};
}

macro_rules! declined {
    ($($method:ident$(<$value:ident>)?($($type:ty),*) -> $result:ty,)*) => {$(
        fn $method$(<$value: Serialize + ?Sized>)?(self, $(_: $type),*) -> Result<$result, Declined> {
            Err(fmt::Error)
        }
    )*};
}

type Name = &'static str;
type Never = Impossible<(), Declined>;

impl Serializer for &mut Direct<'_> {
    type Ok = ();
    type Error = Declined;
    type SerializeSeq = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeTuple = Never;
    type SerializeTupleStruct = Never;
    type SerializeTupleVariant = Never;
    type SerializeStructVariant = Never;

    #[inline]
    fn serialize_str(self, text: &str) -> Written {
        if needs_an_escape(text.as_bytes()) {
            return write_value(&text, &mut *self.0).map_err(|_| fmt::Error);
        }
        self.push("\"")?;
        self.push(text)?;
        self.push("\"")
    }

    fn collect_str<T: fmt::Display + ?Sized>(self, value: &T) -> Written {
        self.push("\"")?;
        let start = self.0.len();
        write!(self, "{value}")?;
        if needs_an_escape(&self.0[start..]) { Err(fmt::Error) } else { self.push("\"") }
    }

    #[inline]
    fn serialize_bool(self, flag: bool) -> Written {
        self.push(if flag { "true" } else { "false" })
    }

    #[inline]
    fn serialize_none(self) -> Written {
        self.push("null")
    }

    #[inline]
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    #[inline]
    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Declined> {
        self.push("[").map(|()| self)
    }

    #[inline]
    fn serialize_map(self, _: Option<usize>) -> Result<Self, Declined> {
        self.push("{").map(|()| self)
    }

    #[inline]
    fn serialize_struct(self, _: Name, _: usize) -> Result<Self, Declined> {
        self.serialize_map(None)
    }

    whole_numbers! {
        serialize_u8(u8), serialize_u16(u16), serialize_u32(u32), serialize_u64(u64),
        serialize_i8(i8), serialize_i16(i16), serialize_i32(i32), serialize_i64(i64),
    }

    declined! {
        serialize_f32(f32) -> (),
        serialize_f64(f64) -> (),
        serialize_char(char) -> (),
        serialize_bytes(&[u8]) -> (),
        serialize_unit() -> (),
        serialize_unit_struct(Name) -> (),
        serialize_unit_variant(Name, u32, Name) -> (),
        serialize_newtype_struct<T>(Name, &T) -> (),
        serialize_newtype_variant<T>(Name, u32, Name, &T) -> (),
        serialize_tuple(usize) -> Never,
        serialize_tuple_struct(Name, usize) -> Never,
        serialize_tuple_variant(Name, u32, Name, usize) -> Never,
        serialize_struct_variant(Name, u32, Name, usize) -> Never,
    }
}

impl ser::SerializeSeq for &mut Direct<'_> {
    type Ok = ();
    type Error = Declined;

    #[inline]
    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        self.item(value)
    }

    #[inline]
    fn end(self) -> Written {
        self.close("]")
    }
}

impl ser::SerializeStruct for &mut Direct<'_> {
    type Ok = ();
    type Error = Declined;

    #[inline(always)]
    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: Name, value: &T) -> Written {
        // The name is a constant, so the compiler makes one constant of it and its punctuation.
        let mut key = [b'"'; LONGEST_KEY];
        let key = key.get_mut(..name.len() + r#""":"#.len()).ok_or(fmt::Error)?;
        key[1..=name.len()].copy_from_slice(name.as_bytes());
        key[name.len() + 2] = b':';
        self.0.extend_from_slice(key);
        self.item(value)
    }

    #[inline]
    fn end(self) -> Written {
        self.close("}")
    }
}

impl ser::SerializeMap for &mut Direct<'_> {
    type Ok = ();
    type Error = Declined;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Written {
        let start = self.0.len();
        key.serialize(&mut **self)?;
        if self.0.get(start) == Some(&b'"') { self.push(":") } else { Err(fmt::Error) }
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        self.item(value)
    }

    fn end(self) -> Written {
        self.close("}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::{Record, RuleEntry, write_line};
    use crate::{Options, Rule, check_with};

    fn assert_as_serde_json_writes_it(document: &impl Serialize) {
        let (mut direct, mut plain) = (b"earlier,".to_vec(), b"earlier,".to_vec());
        append_line(document, &mut direct);
        write_line(document, &mut plain).unwrap();
        assert_eq!(String::from_utf8(direct), String::from_utf8(plain));
    }

    #[test]
    fn every_kind_of_record_is_written_directly_and_as_serde_json_writes_it() {
        let examples = Rule::all().map(RuleEntry::new).flat_map(|entry| [entry.bad, entry.good.to_owned()]);
        let with_each_character =
            ('\0'..='\u{100}').map(|character| format!("4k3/8/8/8/8/8/8/4K{character}2 w - - 0 1"));
        for text in examples.chain(with_each_character) {
            let report = check_with(&text, &Options::new().play_moves(true));
            let record = Record::new(&report);
            assert_as_serde_json_writes_it(&record);
            assert!(record.serialize(&mut Direct(&mut Vec::new())).is_ok(), "{text}");
        }
    }

    #[test]
    fn other_values_are_left_to_serde_json() {
        assert_as_serde_json_writes_it(&(1.5, 'é', ()));
        assert_as_serde_json_writes_it(&format_args!("{}", "a \"word\""));
        assert_as_serde_json_writes_it(&std::collections::BTreeMap::from([(1, true)]));
    }
}
