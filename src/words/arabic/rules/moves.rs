//! The `moves` rules.

use super::InArabic;
use crate::fen::FieldName;
use crate::rules::moves::{IllegalMove, MovesDisagree};
use crate::rules::{About, Translation, Wording, say};
use crate::words::arabic::glossary::{
    HALF_MOVE, a_role, player, the_field, the_rank, the_role, the_squares, to_player,
};
use crate::words::arabic::grammar::{Noun, all_of, any_of, code};

const LEVEL: Noun = Noun::masculine(["مستوى", "مستوى", "مستويان", "مستويين", "مستويات"]);

impl Translation<InArabic> for IllegalMove {
    const ABOUT: About = About {
        summary: "نقلة تتعذر قراءتها أو لعبها",
        explanation: "حين تُلعب النقلات، يجب أن تعني كل منها نقلة مشروعة واحدة لا غير. وأول نقلة ليست كذلك تُنهي خطها \
                      وحده: الخط الرئيسي، أو تفريعًا، أو إحدى أفضل النقلات في اختبار. وتُلعب بقية الخطوط.",
        fix: "لا يوجد.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        match self {
            Self::NotAMove { found } => say!(
                "النص `{found}` ليس نقلة",
                "المتوقع نقلة",
                "تُكتب النقلة في PGN مثل `e4` أو `Nf3` أو `O-O` بحروف القطع الإنجليزية، والتعليق بين `{{}}`؛ وتُكتب \
                 في UCI مثل `e2e4`",
            ),
            Self::NotAUciMove { found } => say!(
                "النص `{found}` ليس نقلة بصيغة UCI",
                "المتوقع مربعان",
                "اكتب المربع الذي تغادره القطعة ثم الذي تبلغه، مثل `e2e4`، أو `e1g1` للتبييت، أو `e7e8q` للترقية",
            ),
            Self::NoManThere { found, color, from } => {
                illegal(found, format!("الدور {}، وليس له قطعة على `{from}`", to_player(*color)), "لا قطعة تتحرك")
            }
            Self::OwnManThere { found, color, role, to } => {
                illegal(found, format!("على `{to}` {} {} نفسه", a_role(*role), to_player(*color)), "المربع مشغول")
            }
            Self::Unreachable { found, color, role, origin, to } => {
                let (whose, man, place) =
                    (to_player(*color), a_role(*role), origin.as_deref().map_or(String::new(), standing));
                illegal(found, format!("ليس {whose} {man}{place} يستطيع بلوغ `{to}`"), "لا سبيل إليه")
            }
            Self::Ambiguous { found, color, role, origins, to, spellings } => {
                let spellings = any_of(spellings.iter().map(code));
                let (mover, man, origins) = (player(*color), a_role(*role), the_squares(*origins));
                say!(
                    "النقلة `{found}` ملتبسة: يستطيع {mover} بلوغ `{to}` بأكثر من {man}، من {origins}",
                    "أي قطعة؟",
                    "اكتب {spellings}",
                )
            }
            Self::KingInCheck { found, role, attacker, king, already } => {
                let (would_be, by) = (if *already { "سيبقى" } else { "سيصبح" }, the_role(*role));
                illegal(
                    found,
                    format!("{would_be} الملك على `{king}` في كش من {by} على `{attacker}`"),
                    "تترك الملك في كش",
                )
            }
            Self::NoRight { found, color, kingside } => {
                let wing = if *kingside { "القصير" } else { "الطويل" };
                illegal(found, format!("ليس {} حق التبييت {wing}", to_player(*color)), "تحرك الملك أو الرخ")
            }
            Self::CastlingBlocked { found, square } => {
                illegal(found, format!("تسدّ الطريقَ قطعةٌ على `{square}`"), "الطريق مسدود")
            }
            Self::CastlingOutOfCheck { found, role, attacker } => {
                illegal(found, format!("الملك في كش من {} على `{attacker}`", the_role(*role)), "لا تبييت والملك في كش")
            }
            Self::CastlingOverAttack { found, role, attacker, square } => illegal(
                found,
                format!("{} على `{attacker}` يهاجم المربع `{square}`، وهو في طريق الملك", the_role(*role)),
                "لا تبييت عبر مربع مهاجَم ولا إليه",
            ),
            Self::PromotionMissing { found, to } => {
                say!(
                    "لا تذكر النقلة `{found}` القطعة التي يترقى إليها البيدق على `{to}`",
                    "ترقية",
                    "أضف القطعة، كما في `e8=Q`"
                )
            }
            Self::UciPromotionMissing { found, to } => say!(
                "لا تذكر النقلة `{found}` القطعة التي يترقى إليها البيدق على `{to}`",
                "ترقية",
                "أضف في UCI الحرف `q` أو `r` أو `b` أو `n`، كما في `{found}q`",
            ),
            Self::WrongPromotion { found, role } => {
                let man = a_role(*role);
                say!("النقلة `{found}` ترقية إلى {man}", "لا ترقية كهذه", "يترقى البيدق إلى وزير أو رخ أو فيل أو حصان")
            }
            Self::NotAPromotion { found } => {
                say!("تذكر النقلة `{found}` ترقية، ولا يبلغ فيها بيدق الصف الأخير", "ليست ترقية", "احذف الحرف الأخير")
            }
            Self::Unclosed { found } => say!("القوس `{found}` لم يُغلق", "فُتح هنا", "أغلقه؛ فالنقلات التي بعده لم تُلعب"),
            Self::NothingToClose { found } => {
                say!("القوس `{found}` لا يغلق شيئًا", "لا قوس يقابله", "احذفه، أو أضف القوس الذي يقابله")
            }
            Self::NestedTooDeep { limit } => {
                let levels = LEVEL.genitive(*limit);
                say!(
                    "تتداخل التفريعات في أكثر من {levels}",
                    "أعمق من الحد",
                    "لا تحتاج مباراة حقيقية إلى هذا العمق؛ ولم يُقرأ الباقي"
                )
            }
            Self::GameTooLong { limit } => {
                let length = HALF_MOVE.genitive(*limit);
                say!(
                    "في المباراة أكثر من {length}",
                    "نقلة فوق الحد",
                    "لا تطول مباراة مشروعة إلى هذا الحد؛ ولم يُلعب الباقي"
                )
            }
        }
    }
}

impl Translation<InArabic> for MovesDisagree {
    const ABOUT: About = About {
        summary: "نقلات تؤدي إلى غير وضع FEN المكتوب معها",
        explanation: "في جدول الافتتاحات تؤدي النقلات من وضع البداية إلى FEN الصف. فإن أدّت إلى غيره، فقد كُتبت نقلة خطأً، \
                      أو كان FEN لصف آخر. ولا يُعدّ اختلافًا عُرف الأخذ بالمرور ولا طريقة كتابة حقوق التبييت، ولا أن يكون \
                      العدّاد 0 أو رقم النقلة 1، فهذا ما يكتبه من لا يعدّ.",
        fix: "لا يوجد.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        let Self::Elsewhere { fields, squares, reached } = self;
        let fields = all_of(fields.iter().map(|&field| match field {
            FieldName::Placement if squares.0.count_ones() <= Self::MOST_SQUARES_NAMED => {
                format!("{} ({})", the_field(field), the_squares(*squares))
            }
            _ => the_field(field).to_owned(),
        }));
        say!(
            "لا تؤدي هذه النقلات إلى FEN المكتوب معها: فهو يختلف في {fields}",
            "تؤدي إلى غيره",
            "صحّح النقلات أو FEN؛ فالنقلات تؤدي إلى `{reached}`",
        )
    }
}

fn illegal(found: &str, why: String, label: &str) -> Wording {
    say!("لا يمكن لعب `{found}`: {why}", "{label}", "راجع هذه النقلة وما قبلها والوضع، فربما سقط شيء أو كُتب خطأً")
}

/// Where a move says that its piece stands: on a file, a rank or a square.
fn standing(origin: &str) -> String {
    match origin.as_bytes() {
        [digit @ b'1'..=b'8'] => format!(" في {}", the_rank((digit - b'0').into())),
        [_] => format!(" في العمود `{origin}`"),
        _ => format!(" على `{origin}`"),
    }
}
