use crate::chess::Piece;
use crate::records::{Confusion, Gap, Totals};
use crate::text::{count, grouped};
use crate::words::English;
use crate::words::diff::{MissingValue, Total, Uneven};

impl English for Total<'_> {
    fn english(&self) -> String {
        match *self {
            Total::Pairs(totals) => format!(
                "compared {} by {}: {} same, {} different, {} unreadable",
                count(totals.pairs, "pair"),
                totals.by.name().replace('-', " "),
                grouped(totals.same),
                grouped(totals.different()),
                grouped(totals.unreadable),
            ),
            Total::Field(field, pairs) => {
                format!("{} with a difference in the {}", count(pairs, "pair"), field.words())
            }
            Total::Squares(&Totals { squares_wrong, within_one_square, pairs, .. }) => format!(
                "{} wrong in all; at most one in {} of {}",
                count(squares_wrong, "square"),
                grouped(within_one_square),
                count(pairs, "pair"),
            ),
            Total::Cause(cause, pairs) => format!("in {}, {}", count(pairs, "pair"), cause.english()),
            Total::Confusion(Confusion { a, b, count: squares }) => {
                let man = |piece: Option<Piece>| piece.map_or("empty".to_owned(), |piece| piece.to_string());
                format!("{}: {} in the first, {} in the second", count(squares, "square"), man(a), man(b))
            }
            Total::MoreConfusions(kinds) => format!("and {}", count(kinds, "rarer confusion")),
        }
    }
}

impl English for Uneven {
    fn english(&self) -> String {
        let Uneven { names: [a, b], records: [in_a, in_b], gap } = self;
        let gap = gap
            .map(|Gap { input, line }| format!("; line {} of `{}` holds no record", grouped(line), self.names[input]));
        format!(
            "`{a}` has {} and `{b}` has {}, so the pairs may be out of step{}",
            count(*in_a, "record"),
            grouped(*in_b),
            gap.unwrap_or_default()
        )
    }
}

impl English for MissingValue {
    fn english(&self) -> String {
        "this row has no value to pair with the other".into()
    }
}
