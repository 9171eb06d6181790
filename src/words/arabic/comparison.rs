use super::glossary::{SQUARE, the_field, the_piece, the_squares, to_player};
use super::grammar::{all_of, code};
use crate::chess::Piece;
use crate::semantic::{By, Cause, ChangedSquare, Comparison, Contrast, Relation};
use crate::words::Arabic;

impl Arabic for Relation {
    fn arabic(&self) -> String {
        match self {
            Relation::Identical => "متطابقان".into(),
            Relation::SameRecord => "السجلّ نفسه بكتابة مختلفة".into(),
            Relation::SamePosition => "الوضع نفسه بعدّادات مختلفة".into(),
            Relation::SameBoardAndSide => "الرقعة نفسها وصاحب الدور نفسه؛ ولم يُقارَن حقل آخر".into(),
            Relation::SameBoard => "الرقعة نفسها؛ ولم يُقارَن حقل آخر".into(),
            Relation::Mirrored => "كل منهما مرآة الآخر مع تبادل اللونين".into(),
            Relation::Different => "وضعان مختلفان".into(),
            Relation::Unreadable => "لم تجرِ المقارنة، لأن أحد النصّين لا يُقرأ بيقين".into(),
        }
    }
}

impl Arabic for Comparison {
    fn arabic(&self) -> String {
        match self.relation() {
            Relation::Identical if self.differs_in_packaging => {
                "نص FEN نفسه، ويختلف ما حوله من مسافات أو علامات تنصيص أو نص آخر".into()
            }
            Relation::Mirrored if !self.differences().is_empty() => {
                "كل منهما مرآة الآخر مع تبادل اللونين، بعدّادات مختلفة".into()
            }
            Relation::Different if self.by == By::Board => "رقعتان مختلفتان".into(),
            relation => relation.arabic(),
        }
    }
}

impl Arabic for Cause {
    fn arabic(&self) -> String {
        let change = match self {
            Cause::TurnedRound => "تدويرها نصف دورة",
            Cause::RanksReversed => "عكس ترتيب صفوفها",
            Cause::FilesReversed => "عكس ترتيب أعمدتها",
            Cause::ColorsSwapped => "تبادل اللونين",
        };
        format!("إحدى الرقعتين هي الأخرى بعد {change}")
    }
}

impl Arabic for Contrast {
    fn arabic(&self) -> String {
        match self {
            Self::Men(changes) => boards(changes),
            Self::Side { a, b } => format!("الدور {} في الأول، و{} في الثاني", to_player(*a), to_player(*b)),
            Self::OtherRooks { a, b, rooks } => {
                format!("يختلف حقلا التبييت `{a}` و`{b}` في حق التبييت بالرخ على {}", the_squares(*rooks))
            }
            Self::SameRooks { a, b } => format!("يدل حقلا التبييت `{a}` و`{b}` على الحقوق نفسها"),
            Self::Capture { a, b, squares } => {
                format!("يختلف حقلا الأخذ بالمرور `{a}` و`{b}` في أخذ مشروع على {}", the_squares(*squares))
            }
            Self::Convention { a, b } => {
                format!("لا يتيح حقلا الأخذ بالمرور `{a}` و`{b}` أخذًا مشروعًا، فلا يختلفان إلا في عُرف الكتابة")
            }
            Self::LastMove { a, b } => {
                format!("لا يتيح حقلا الأخذ بالمرور `{a}` و`{b}` أخذًا مشروعًا، لكنهما يدلّان على نقلتين أخيرتين مختلفتين")
            }
            Self::ImpossibleSquare { a, b } => {
                format!("لا يتيح حقلا الأخذ بالمرور `{a}` و`{b}` أي أخذ؛ وذِكر مربع لم يمرّ به بيدق للتو خطأ")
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
