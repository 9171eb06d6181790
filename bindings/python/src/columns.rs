//! An operation on a column, a batch at a time. Nothing here needs the interpreter once it has begun.

use std::fmt::Display;
use std::sync::Arc;

use arrow_array::ArrayRef;
use arrow_array::builder::LargeStringBuilder;
use arrow_schema::{ArrowError, DataType};
use pyo3::prelude::*;

use crate::arrow::{Holds, SecondColumn, Texts};
use crate::names;
use crate::reader::Reader;
use crate::rows::{Pair, PairBuilder, Row, RowBuilder, append};

/// Room for the FEN of a middle game, so that a column of them seldom has to grow.
const USUAL_FEN_BYTES: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Operation {
    Key,
    Fix,
    Check,
    State,
    Compare,
}

impl Operation {
    const ALL: &[Operation] = &[Operation::Key, Operation::Fix, Operation::Check, Operation::State, Operation::Compare];

    fn name(self) -> &'static str {
        match self {
            Operation::Key => "key",
            Operation::Fix => "fix",
            Operation::Check => "check",
            Operation::State => "state",
            Operation::Compare => "compare",
        }
    }
}

pub struct Job {
    operation: Operation,
    reader: Reader,
    /// The other FENs of `compare`, or the moves of `check`.
    second: Option<SecondColumn>,
}

impl Job {
    pub fn new(operation: &str, reader: &Reader, second: Option<&Bound<'_, PyAny>>) -> PyResult<Job> {
        let operation = names::choose("operation", operation, Operation::ALL, Operation::name)?;
        let holds = if operation == Operation::Check { Holds::Moves } else { Holds::Fens };
        let second = second.map(|column| SecondColumn::import(column, holds)).transpose()?;
        Ok(Job { operation, reader: reader.clone(), second })
    }

    /// The type of its results. Large strings, since they may pass 2 GiB where the input did not.
    pub fn data_type(&self) -> DataType {
        match self.operation {
            Operation::Key | Operation::Fix | Operation::State => DataType::LargeUtf8,
            Operation::Check => RowBuilder::default().finish().data_type().clone(),
            Operation::Compare => PairBuilder::default().finish().data_type().clone(),
        }
    }

    /// The results of the next batch.
    pub fn apply(&mut self, texts: &Texts) -> Result<ArrayRef, ArrowError> {
        let mut beside = self.beside(texts.len())?;
        let reader = &self.reader;
        Ok(match self.operation {
            Operation::Key => strings(texts, USUAL_FEN_BYTES, |text| reader.key_of(text)),
            Operation::Fix => strings(texts, USUAL_FEN_BYTES, |text| reader.fixed(text)),
            Operation::State => strings(texts, 0, |text| reader.state_of(text)),
            Operation::Check => {
                let mut rows = RowBuilder::default();
                texts.for_each(|text| rows.push(row(reader, text, beside().as_deref())));
                rows.finish()
            }
            Operation::Compare => {
                let mut pairs = PairBuilder::default();
                texts.for_each(|text| pairs.push(pair(reader, text, beside().as_deref())));
                pairs.finish()
            }
        })
    }

    /// The results of `check` or `compare` on a whole column, as Python's values.
    pub fn dictionaries(&mut self, texts: &[Option<&[u8]>]) -> Result<Dictionaries, ArrowError> {
        let mut beside = self.beside(texts.len())?;
        self.finish()?;
        let (reader, texts) = (&self.reader, texts.iter().copied());
        Ok(match self.operation {
            Operation::Compare => Dictionaries::Pairs(texts.map(|a| pair(reader, a, beside().as_deref())).collect()),
            _ => Dictionaries::Rows(texts.map(|text| row(reader, text, beside().as_deref())).collect()),
        })
    }

    /// To be called after the last batch.
    pub fn finish(&mut self) -> Result<(), ArrowError> {
        self.second.as_mut().map_or(Ok(()), SecondColumn::expect_end)
    }

    /// Gives the next `count` rows of the second column in turn, or nulls if there is none.
    fn beside(&mut self, count: usize) -> Result<impl FnMut() -> Option<Vec<u8>> + use<>, ArrowError> {
        let mut rows = self.second.as_mut().map_or(Ok(Vec::new()), |second| second.take(count))?.into_iter();
        Ok(move || rows.next().flatten())
    }
}

#[derive(IntoPyObject)]
pub enum Dictionaries {
    Rows(Vec<Row>),
    Pairs(Vec<Pair>),
}

fn row(reader: &Reader, text: Option<&[u8]>, moves: Option<&[u8]>) -> Row {
    match (text, moves) {
        (None, _) => Row::of_null(),
        (Some(text), None) => Row::of(&reader.check(text)),
        (Some(text), Some(moves)) => Row::of(&reader.check_with_moves(&mut Vec::new(), text, moves)),
    }
}

fn pair(reader: &Reader, a: Option<&[u8]>, b: Option<&[u8]>) -> Pair {
    Pair::of(a.zip(b).and_then(|(a, b)| reader.compare(a, b)).as_ref())
}

fn strings<T: Display>(texts: &Texts, usual_bytes: usize, result_of: impl Fn(&[u8]) -> Option<T>) -> ArrayRef {
    let mut results = LargeStringBuilder::with_capacity(texts.len(), texts.len() * usual_bytes);
    texts.for_each(|text| append(&mut results, text.and_then(&result_of)));
    Arc::new(results.finish())
}
