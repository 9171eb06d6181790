//! Each kind of fact as the value that JSON gives it.

use super::{Earlier, Files, Squares};
use crate::chess::{Color, Role, Square, bitboard};
use crate::fen::FieldName;
use crate::text::code_point;

pub(crate) type Arg = serde_json::Value;

pub(super) trait ToArg {
    fn arg(&self) -> Arg;
}

macro_rules! to_arg {
    ($($type:ty: |$fact:ident| $value:expr;)*) => {$(
        impl ToArg for $type {
            fn arg(&self) -> Arg {
                let $fact = self;
                $value.into()
            }
        }
    )*};
}

to_arg! {
    str: |text| text;
    u32: |number| *number;
    u8: |letter| char::from(*letter).to_string();
    char: |c| code_point(*c);
    Color: |color| color.adjective();
    Role: |role| role.to_string();
    Square: |square| square.to_string();
    Squares: |set| Arg::from_iter(bitboard::squares(set.0).map(|square| square.arg()));
    Files: |files| Arg::from_iter(files.letters().map(String::from));
    FieldName: |field| field.name();
    [FieldName]: |fields| Arg::from_iter(fields.iter().map(ToArg::arg));
    Earlier: |earlier| serde_json::json!({
        "from": earlier.from.arg(),
        "to": earlier.to.arg(),
        "fen": earlier.fen.to_string(),
        "breaks": earlier.breaks.name(),
    });
}

impl<T: ToArg> ToArg for Option<T> {
    fn arg(&self) -> Arg {
        self.as_ref().map_or(Arg::Null, T::arg)
    }
}
