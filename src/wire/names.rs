//! The crate's own values that JSON writes as one fixed name.

use serde::{Serialize, Serializer};

use crate::check::Status;
use crate::chess::{Color, Outcome, Role, Square, Variant};
use crate::fen::{Convention, FieldName};
use crate::game::State;
use crate::rules::{Group, HintKind, Rule, Severity};
use crate::semantic::{By, Cause, Relation, Verdict};

macro_rules! written_as {
    ($($type:ty => $name:path,)*) => {$(
        impl Serialize for $type {
            #[inline]
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str($name(*self))
            }
        }
    )*};
}

written_as! {
    By => By::name,
    Cause => Cause::name,
    Color => Color::adjective,
    Convention => Convention::name,
    FieldName => FieldName::name,
    Group => Group::name,
    HintKind => HintKind::name,
    Outcome => Outcome::name,
    Relation => Relation::name,
    Role => Role::name,
    Rule => Rule::name,
    Severity => Severity::name,
    Square => Square::name,
    State => State::name,
    Status => Status::name,
    Variant => Variant::name,
    Verdict => Verdict::name,
}
