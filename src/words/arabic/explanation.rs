use super::glossary::{the_field, the_squares, to_player};
use crate::rules::Severity;
use crate::words::{Answer, Arabic, Caption, NoPosition, Offer, OfferKind};

impl Arabic for Answer {
    fn arabic(&self) -> String {
        match self {
            Self::MistakeAroundThePosition => "في النص المحيط بالوضع خطأ".into(),
            Self::NotAFen => "هذا ليس نص FEN سليمًا".into(),
            Self::MovesCannotBePlayed => "لا يمكن لعب النقلات كلها".into(),
            Self::OnlyChess960 => "يصح هذا الوضع في شطرنج 960، ولا تبلغه أي مباراة في الشطرنج العادي".into(),
            Self::Unreachable => "صيغة FEN سليمة، لكن هذا الوضع لا تبلغه أي مباراة مشروعة".into(),
            Self::WrongCounters => "صيغة FEN سليمة، لكن عدّاديه لا يمكن أن يكونا صحيحين".into(),
            Self::Misspelled => "يمكن قراءة FEN، لكنه غير مكتوب كما ينص المعيار".into(),
            Self::Because(found) => found.arabic().message,
            Self::Likely(cause) => cause.arabic(),
            Self::PhoneCapital => "ربما جعل الهاتف الحرف الأول كبيرًا، فصارت القطعة السوداء بيضاء".into(),
            Self::FindingsInAll(findings) => format!("مجموع الملاحظات {findings}"),
            Self::Also(cause) => format!("وفوق ذلك، {}", cause.arabic()),
            Self::NoRuleBrokenBut(cause) => format!("لم تُخالَف أي قاعدة، لكن {}", cause.arabic()),
            Self::NoProblems => "لم تُكتشف أي مشكلة. وهذا لا يثبت أن مباراةً يمكن أن تبلغ هذا الوضع".into(),
            Self::NoProblemsBut(stop) => format!("لم تُكتشف أي مشكلة، لكن {}", stop.arabic()),
            Self::EveryMoveIsLegal => "لم تُكتشف أي مشكلة، وكل النقلات مشروعة".into(),
            Self::MovesNotPlayed => "لم تُكتشف أي مشكلة في الوضع. ولم تُلعب نقلاته".into(),
            Self::OnlySideToMove(side, found) => format!(
                "لم يُكتب صاحب الدور، ولا بد أن الدور {}. فلو كان {} لظهر هذا الخلل: {}",
                to_player(*side),
                to_player(!*side),
                found.arabic().message,
            ),
        }
    }
}

impl Arabic for Offer {
    fn arabic(&self) -> String {
        let title = match self.kind {
            OfferKind::Corrected => "بعد التصحيح",
            OfferKind::AsFen => "بصيغة FEN",
            OfferKind::Unwrapped => "من دون النص المحيط به، الذي قد ترفضه البرامج",
            OfferKind::Guessed => "بعد تصحيح بالتخمين (غير آمن، فقد يغيّر الوضع)",
        };
        format!("{title}{}:", if self.has_findings { "، وما زال فيه خلل" } else { "" })
    }
}

impl Arabic for NoPosition {
    fn arabic(&self) -> String {
        match self {
            Self::Unreadable => "تتعذر قراءة FEN".into(),
            Self::IllegalMove => "يتعذر لعب النقلات".into(),
            Self::UnplayedGame => "هذه مباراة بلا FEN؛ ولمعرفة وضعها الأخير استدعِ `key` مع `play_moves=True`".into(),
            Self::TooFewFields => "هذه رقعة لا يتبعها من الحقول ما يكفي؛ وللاكتفاء بالرقعة استدعِ `key` أو `compare` مع \
                                   `by=\"board\"`، أو `fix` مع `min_fields=1`"
                .into(),
        }
    }
}

impl Arabic for Caption {
    fn arabic(&self) -> String {
        match *self {
            Self::Semicolon => "؛".into(),
            Self::Severity(Severity::Error) => "خطأ".into(),
            Self::Severity(Severity::Warning) => "تنبيه".into(),
            Self::Help => "مساعدة".into(),
            Self::Hint => "تلميح".into(),
            Self::NothingFound => "لم تُكتشف أي مشكلة.".into(),
            Self::At => "في".into(),
            Self::Here => "هنا".into(),
            Self::Field => "الحقل".into(),
            Self::Value => "القيمة".into(),
            Self::Meaning => "المعنى".into(),
            Self::FieldTitle(field) => the_field(field).into(),
            Self::NotWritten => "غير مكتوب".into(),
            Self::UpperCaseIsWhite => "الحروف الكبيرة للأبيض".into(),
            Self::NamedInAReport => "مذكور في ملاحظة".into(),
            Self::EnPassantSquares(squares) => format!("الأخذ بالمرور: {}", the_squares(squares)),
            Self::Unreadable => "تتعذر قراءته".into(),
            Self::EnPassant => "الأخذ بالمرور".into(),
            Self::SameInEveryConvention => "كل أعراف الأخذ بالمرور تكتبه هكذا.".into(),
            Self::Chess960 => "قُرئ على أنه شطرنج 960.".into(),
            Self::Chess960ByFileLetter => "قُرئ على أنه شطرنج 960، لأن أحد حقوق التبييت حرف عمود.".into(),
            Self::UnusableRight => "لا يعني حق التبييت إلا أن الملك وذلك الرخ لم يتحركا. فهو يبقى وإن سدّت القطع \
                                    الطريق أو كان الملك في كش."
                .into(),
            Self::GroupGives(Severity::Error) => "أخطاء".into(),
            Self::GroupGives(Severity::Warning) => "تنبيهات".into(),
            Self::RuleKind(group) => {
                format!("{} من مجموعة `{}`", Self::Severity(group.severity()).arabic(), group.name())
            }
            Self::FiresOn => "ما تكشفه:".into(),
            Self::Why => "السبب".into(),
            Self::Fix => "الإصلاح".into(),
            Self::Bad => "مثال معيب".into(),
            Self::Good => "مثال سليم".into(),
            Self::HowToExplainARule => "لشرح قاعدة استعمل `fenlint rules RULE`.".into(),
        }
    }
}
