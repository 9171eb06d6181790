//! The `counters` rules.

use super::InArabic;
use crate::rules::counters::{ClockAfterDoublePush, ClockExceedsGame, FullmoveZero};
use crate::rules::{About, Translation, Wording, say};
use crate::words::arabic::glossary::HALF_MOVE;

impl Translation<InArabic> for FullmoveZero {
    const ABOUT: About = About {
        summary: "رقم نقلة يساوي صفرًا",
        explanation: "تبدأ المباراة بالنقلة رقم 1.",
        fix: "آمن: يكتب أصغر رقم نقلة يوافق عدّاد أنصاف النقلات.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        let Self::Zero { smallest } = self;
        say!("رقم النقلة صفر", "تبدأ المباراة بالنقلة رقم 1", "اكتب `{smallest}`")
    }
}

impl Translation<InArabic> for ClockAfterDoublePush {
    const ABOUT: About = About {
        summary: "مربع أخذ بالمرور مع عدّاد أكبر من صفر",
        explanation: "يعني المربع أن النقلة الأخيرة كانت لبيدق، ونقلة البيدق تصفّر العدّاد.",
        fix: "لا يوجد، فالخطأ قد يكون في أي من الحقلين.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        let Self::ClockAfterPush { clock, square } = self;
        say!(
            "عدّاد أنصاف النقلات {clock}، وقد تقدّم بيدق للتو مربعين مارًّا بالمربع `{square}`",
            "نقلة البيدق تصفّر هذا",
            "اكتب `0` في العدّاد لأن نقلة البيدق تصفّره، أو `-` في مربع الأخذ بالمرور",
        )
    }
}

impl Translation<InArabic> for ClockExceedsGame {
    const ABOUT: About = About {
        summary: "عدّاد أكبر من عدد أنصاف النقلات الملعوبة",
        explanation: "عند النقلة رقم `n` يكون قد لُعب `2(n - 1)` من أنصاف النقلات، ويزيد واحد إن كان الدور للأسود. \
                      ولا خلل في أن يتجاوز العدّاد 100، لأن ذلك التعادل لا يقع إلا بطلب.",
        fix: "لا يوجد. وكثيرًا ما يكون العدّادان قد تبادلا مكانيهما.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        let Self::Clock { clock, fullmove, played } = *self;
        let length = if played == 0 { "شيء".to_owned() } else { format!("إلا {}", HALF_MOVE.subject(played)) };
        say!(
            "عدّاد أنصاف النقلات {clock}، ولم يُلعب حتى النقلة {fullmove} {length}",
            "لا يزيد على {played}",
            "أنقص العدّاد أو زد رقم النقلة؛ وربما تبادلا مكانيهما، فالعدّاد يُكتب أولًا",
        )
    }
}
