use super::glossary::{SQUARE, the_field, the_piece, the_squares, to_player};
use super::grammar::{all_of, code};
use crate::chess::Piece;
use crate::semantic::{ChangedSquare, Contrast, Relation};
use crate::words::Arabic;

impl Arabic for Relation {
    fn arabic(&self) -> String {
        match self {
            Relation::Identical => "متطابقان".into(),
            Relation::SameRecord => "السجلّ نفسه بكتابة مختلفة".into(),
            Relation::SamePosition => "الوضع نفسه بعدّادات مختلفة".into(),
            Relation::Different => "وضعان مختلفان".into(),
        }
    }
}

impl Arabic for Contrast {
    fn arabic(&self) -> String {
        match self {
            Self::Men(changes) => boards(changes),
            Self::Side { a, b } => format!("الدور {} في الأول، و{} في الثاني", to_player(*a), to_player(*b)),
            Self::OtherRooks { a, b, rooks } => {
                format!("يختلف `{a}` و`{b}` في حق التبييت بالرخ على {}", the_squares(*rooks))
            }
            Self::SameRooks { a, b } => format!("يدل `{a}` و`{b}` على حقوق التبييت نفسها"),
            Self::Capture { a, b, squares } => {
                format!("يختلف `{a}` و`{b}` في أخذ مشروع بالمرور على {}", the_squares(*squares))
            }
            Self::Convention { a, b } => format!("لا يتيح `{a}` ولا `{b}` أخذًا مشروعًا، فلا يختلفان إلا في عُرف الكتابة"),
            Self::LastMove { a, b } => {
                format!("لا يتيح `{a}` ولا `{b}` أخذًا مشروعًا، لكنهما يدلّان على نقلتين أخيرتين مختلفتين")
            }
            Self::ImpossibleSquare { a, b } => {
                format!("لا يتيح `{a}` ولا `{b}` أي أخذ؛ وذِكر مربع لم يمرّ به بيدق للتو خطأ")
            }
            Self::Counter { field, a, b } => {
                let [a, b] =
                    [a, b].map(|counter| counter.map_or("غير مكتوب".to_owned(), |value| value.to_string()));
                format!("{} {a} في الأول، و{b} في الثاني", the_field(*field))
            }
            Self::Spelling { field, a, b } => {
                let [a, b] = [a, b].map(|text| if text.is_empty() { "غياب الحقل".to_owned() } else { code(text) });
                format!("{a} و{b} معناهما واحد في {}", the_field(*field))
            }
            Self::Separator(field) => format!("يختلف النص الذي بجانب {}", the_field(*field)),
            Self::Operations => "تختلف عمليات EPD التي بعد الحقول".into(),
        }
    }
}

fn boards(changes: &[ChangedSquare]) -> String {
    if changes.len() > ChangedSquare::MOST_DESCRIBED {
        let squares = all_of(changes.iter().map(|change| code(change.square)));
        return format!("تختلف الرقعتان في {}: {squares}", SQUARE.genitive(changes.len() as u64));
    }
    let man = |piece: Option<Piece>| piece.map_or("فارغ".to_owned(), |piece| format!("عليه {}", the_piece(piece)));
    let described =
        changes.iter().map(|it| format!("`{}` ({} في الأول، و{} في الثاني)", it.square, man(it.a), man(it.b)));
    format!("تختلف الرقعتان في {}", all_of(described))
}
