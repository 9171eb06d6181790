//! The `spelling` rules.

use super::{InArabic, ONE_SPACE};
use crate::rules::spelling::{CastlingOrder, ExtraWhitespace, LeadingZero};
use crate::rules::{About, Translation, Wording, say};
use crate::words::arabic::glossary::the_field;

impl Translation<InArabic> for ExtraWhitespace {
    const ABOUT: About = About {
        summary: "فراغ غير المسافة الواحدة بين الحقول",
        explanation: "البرنامج الذي يقسم النص عند كل مسافة يرى حقلًا فارغًا. ولا بأس بالفراغ حول FEN، إلا داخل \
                      علامتي التنصيص في وسم PGN، فالبرامج لا تحذفه هناك.",
        fix: "آمن: يُبقي مسافة واحدة. وهو غير آمن مع علامة جدولة قبل عدّاد، فقد تكون بداية عمود آخر.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        match self {
            Self::WhitespaceBetween {} => {
                say!("الفاصل بين الحقلين ليس مسافة واحدة", "المتوقع مسافة واحدة", "{ONE_SPACE}")
            }
            Self::WhitespaceAround {} => say!("يوجد فراغ قبل FEN أو بعده", "بعض البرامج يرفض هذا", "احذفه"),
        }
    }
}

impl Translation<InArabic> for CastlingOrder {
    const ABOUT: About = About {
        summary: "حروف تبييت غير مرتبة",
        explanation: "تأتي حروف الأبيض أولًا، و`K` قبل `Q`. أما حروف الأعمدة فتجوز بأي ترتيب.",
        fix: "آمن: يرتّبها.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        let Self::Order { found, ordered } = self;
        say!("حقوق التبييت `{found}` غير مرتبة", "حروف الأبيض أولًا، و`K` قبل `Q`", "اكتب `{ordered}`")
    }
}

impl Translation<InArabic> for LeadingZero {
    const ABOUT: About = About {
        summary: "عدّاد يبدأ بصفر زائد",
        explanation: "يجعل السجلّين المتساويين مختلفين عند مقارنة نصّيهما.",
        fix: "آمن: يحذف الأصفار الزائدة.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        let Self::Zero { field, value } = self;
        let name = the_field(*field);
        say!("يبدأ {name} بصفر زائد", "يبدأ بصفر", "اكتب `{value}`")
    }
}
