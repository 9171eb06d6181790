use super::glossary::{PAIR, RECORD, SQUARE, the_field, the_piece};
use crate::chess::Piece;
use crate::records::{Confusion, Gap, Totals};
use crate::semantic::By;
use crate::text::grouped;
use crate::words::Arabic;
use crate::words::diff::{MissingValue, Total, Uneven};

fn what_is_compared(by: By) -> &'static str {
    match by {
        By::Record => "السجلّ",
        By::Position => "الوضع",
        By::BoardAndSide => "الرقعة وصاحب الدور",
        By::Board => "الرقعة",
    }
}

impl Arabic for Total<'_> {
    fn arabic(&self) -> String {
        match *self {
            Total::Pairs(totals) => format!(
                "جرت مقارنة {} بحسب {}: المتفق {}، والمختلف {}، وما تعذرت قراءته {}",
                PAIR.genitive(totals.pairs),
                what_is_compared(totals.by),
                grouped(totals.same),
                grouped(totals.different()),
                grouped(totals.unreadable),
            ),
            Total::Field(field, pairs) => format!("في {} اختلاف في {}", PAIR.genitive(pairs), the_field(field)),
            Total::Squares(&Totals { squares_wrong, within_one_square, pairs, .. }) => format!(
                "مجموع المربعات المختلفة {}؛ ولا يزيد الاختلاف على مربع واحد في {} من {}",
                grouped(squares_wrong),
                grouped(within_one_square),
                PAIR.genitive(pairs),
            ),
            Total::Cause(cause, pairs) => format!("في {}: {}", PAIR.genitive(pairs), cause.arabic()),
            Total::Confusion(Confusion { a, b, count }) => {
                let man = |piece: Option<Piece>| piece.map_or("فراغ".to_owned(), the_piece);
                format!("{}: {} في الأول، و{} في الثاني", SQUARE.subject(count), man(a), man(b))
            }
            Total::MoreConfusions(kinds) => format!("وعدد أنواع الالتباس الأخرى {}", grouped(kinds)),
        }
    }
}

impl Arabic for Uneven {
    fn arabic(&self) -> String {
        let Uneven { names: [a, b], records: [in_a, in_b], gap } = self;
        let gap =
            gap.map(|Gap { input, line }| format!("؛ وليس في السطر {} من `{}` سجلّ", grouped(line), self.names[input]));
        format!(
            "في `{a}` {} وفي `{b}` {}، فقد لا يقابل كل سجلّ نظيره{}",
            RECORD.subject(*in_a),
            RECORD.subject(*in_b),
            gap.unwrap_or_default()
        )
    }
}

impl Arabic for MissingValue {
    fn arabic(&self) -> String {
        "ليس في هذا السطر قيمة تقابل الأخرى".into()
    }
}
