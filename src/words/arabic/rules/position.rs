//! The `position` rules.

use super::InArabic;
use crate::chess::Role;
use crate::rules::position::{
    BackRankPawn, CastlingConflict, CastlingWithoutKing, CastlingWithoutRook, ExtraKing, ImpossibleEnPassant,
    MissingKing, OpponentInCheck, TooMuchMaterial,
};
use crate::rules::{About, Translation, Wording, say};
use crate::words::arabic::glossary::{
    MAN, PAWN, PROMOTED, player, the_piece, the_rank, the_role, the_squares, to_player,
};
use crate::words::arabic::grammar::{Noun, all_of, code};

impl Translation<InArabic> for MissingKing {
    const ABOUT: About = About {
        summary: "لاعب بلا ملك", explanation: "الملك لا يؤخذ أبدًا.", fix: "لا يوجد."
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        let Self::None { color } = *self;
        let (whose, letter) = (to_player(color), Role::King.of(color).letter());
        say!("ليس {whose} ملك", "لا يوجد هنا `{letter}`", "ضع ملكه على الرقعة، ويُكتب `{letter}`")
    }
}

impl Translation<InArabic> for ExtraKing {
    const ABOUT: About = About {
        summary: "لاعب له أكثر من ملك",
        explanation: "يبدأ كل لاعب بملك واحد، ولا يترقى البيدق إلى ملك.",
        fix: "لا يوجد.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        const KING: Noun = Noun::masculine(["ملك", "ملكًا", "ملكان", "ملكين", "ملوك"]);
        let Self::Several { color, kings } = *self;
        let (whose, has, among) = (to_player(color), KING.subject(kings), KING.genitive(kings));
        say!("{whose} {has}", "واحد من {among}", "أبقِ ملكًا واحدًا")
    }
}

impl Translation<InArabic> for BackRankPawn {
    const ABOUT: About = About {
        summary: "بيدق في الصف الأول أو الثامن",
        explanation: "يبدأ البيدق من صفه الثاني، ولا يتراجع أبدًا، ويترقى حين يبلغ الصف الأخير.",
        fix: "لا يوجد.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        let Self::Pawn { color, square } = *self;
        let (pawn, rank) = (the_piece(Role::Pawn.of(color)), the_rank(u32::from(square.rank()) + 1));
        let is_at_home = square.rank() == color.rank(0);
        let why = if is_at_home {
            "يبدأ من صفه الثاني ولا يتراجع أبدًا"
        } else {
            "يترقى حين يبلغ الصف الأخير"
        };
        say!("يقف {pawn} على `{square}`", "بيدق في {rank}", "انقله أو استبدله: فالبيدق {why}")
    }
}

impl Translation<InArabic> for TooMuchMaterial {
    const ABOUT: About = About {
        summary: "بيادق وقطع مرقّاة أكثر مما تعطيه ثمانية بيادق",
        explanation: "يبدأ اللاعب بوزير ورخّين وحصانين وفيل لكل لون من المربعات، في شطرنج 960 أيضًا. وكل قطعة \
                      تزيد على ذلك كانت بيدقًا، والبيادق ثمانية.",
        fix: "لا يوجد.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        let Self::Count { color, pawns, promoted } = *self;
        let men = [(PAWN, pawns), (PROMOTED, promoted)].into_iter().filter(|&(_, count)| count > 0);
        let (whose, has) = (to_player(color), all_of(men.map(|(noun, count)| noun.subject(count))));
        let surplus = MAN.genitive(pawns + promoted - 8);
        let why = match promoted {
            0 => "",
            _ => ": فكل ما زاد على وزير ورخّين وحصانين وفيل للمربعات الفاتحة وفيل للمربعات الداكنة كان في الأصل بيدقًا",
        };
        say!("{whose} {has}، وقد بدأ بثمانية بيادق فقط", "زيادة {surplus}", "احذف {surplus}{why}")
    }
}

impl Translation<InArabic> for CastlingWithoutKing {
    const ABOUT: About = About {
        summary: "حق تبييت وقد تحرك الملك",
        explanation: "إذا تحرك الملك فقد حقّيه كليهما إلى الأبد. فلا بد أن يكون على `e1` أو `e8`، أو في شطرنج 960 \
                      على الأعمدة من `b` إلى `g` في صفه الأول. ولا يُقرأ `KQkq` على أنه شطرنج 960 إلا إذا صُرّح \
                      بذلك، لأن الأغلب أن يكون السبب حقًا سقط ولم يُحذف.",
        fix: "غير آمن: يحذف الحق، إلا إذا وافق شطرنج 960 وبقي الوضع مستحيلًا من دونه. وقد يُتلف هذا بيانات سليمة \
              في ملف من شطرنج 960 لم يُصرَّح بنوعه.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        let Self::RightWithoutKing { color, letters, square } = self;
        let (whose, rank) = (to_player(*color), color.rank(0) + 1);
        let home = square.map_or(format!("مربع من `b{rank}` إلى `g{rank}`"), code);
        say!(
            "{whose} حق التبييت `{letters}`، وملكه ليس على {home}",
            "يحتاج إلى الملك على {home}",
            "احذف `{letters}`: فلا تبييت بعد أن يتحرك الملك",
        )
    }
}

impl Translation<InArabic> for CastlingWithoutRook {
    const ABOUT: About = About {
        summary: "حق تبييت والرخ ليس في مربعه",
        explanation: "إذا تحرك الرخ أو أُخذ سقط حقه إلى الأبد. وفي شطرنج 960 يعني `K` و`Q` أبعد رخ في تلك الجهة \
                      من الملك، ويعني حرف العمود الرخ الذي عليه.",
        fix: "غير آمن: يحذف الحق. وإن لم يوافق الرقعة إلا حقل واحد آخر اقترحته المساعدة أولًا.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        let Self::RightWithoutRook { color, letter, square, fits } = *self;
        let (whose, letter) = (to_player(color), char::from(letter));
        let home =
            square.map_or("في تلك الجهة من الملك".to_owned(), |square| format!("على `{square}`"));
        let offer = fits.map_or(String::new(), |fits| format!("اكتب `{fits}` في حقوق التبييت فهو يوافق الرقعة، أو "));
        say!(
            "{whose} حق التبييت `{letter}`، ولا رخ له {home}",
            "يحتاج إلى رخ {home}",
            "{offer}احذف `{letter}`: فلا تبييت برخ تحرك أو أُخذ",
        )
    }
}

impl Translation<InArabic> for CastlingConflict {
    const ABOUT: About = About {
        summary: "حقّا تبييت في شطرنج 960 لجهة واحدة من الملك، أو لرخ واحد",
        explanation: "يبدأ الملك بين رخّيه، فله حق واحد على الأكثر في كل جهة.",
        fix: "لا يوجد، فالخطأ قد يكون في أي من الحرفين.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        match self {
            Self::RightsOnOneSide { color, letters } => {
                let whose = to_player(*color);
                say!(
                    "حقّا التبييت `{letters}` {whose} يخصّان رخّين في جهة واحدة من الملك",
                    "كلاهما في جهة واحدة",
                    "أبقِ أحدهما: فالملك يبدأ بين رخّيه",
                )
            }
            Self::RightsForOneRook { letters, square } => {
                say!("حقّا التبييت `{letters}` يعنيان الرخ نفسه على `{square}`", "رخ واحد", "أبقِ أحدهما")
            }
        }
    }
}

impl Translation<InArabic> for OpponentInCheck {
    const ABOUT: About = About {
        summary: "كش على ملك اللاعب الذي لعب للتو",
        explanation: "لا تترك نقلة مشروعة ملك صاحبها مهاجَمًا، لا من الملك الآخر ولا من غيره. وإذا كُتبت الرقعة \
                      وحدها فالخلل أن يكون الملكان كلاهما في كش.",
        fix: "لا يوجد. وكثيرًا ما يكون الخطأ في صاحب الدور.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        match *self {
            Self::Check { color, king, role, attacker } => {
                let (victim, by) = (the_piece(Role::King.of(color)), the_role(role));
                let (to_move, waiting) = (to_player(!color), to_player(color));
                say!(
                    "{victim} على `{king}` في كش من {by} على `{attacker}`، والدور {to_move}",
                    "يمكن أخذ الملك على `{king}`",
                    "اجعل الدور {waiting}، أو أزل الكش",
                )
            }
            Self::AdjacentKings { kings } => {
                let kings = the_squares(kings);
                say!("الملكان على {kings} متجاوران", "بجانب الملك الآخر", "اترك بينهما مربعًا")
            }
            Self::Both { checkers } => {
                let checkers = the_squares(checkers);
                say!(
                    "الملكان كلاهما في كش، من {checkers}",
                    "في كش",
                    "أزل أحد الكشين: فمن لعب للتو لا يمكن أن يكون ملكه في كش",
                )
            }
        }
    }
}

impl Translation<InArabic> for ImpossibleEnPassant {
    const ABOUT: About = About {
        summary: "مربع أخذ بالمرور لم يمرّ به بيدق للتو",
        explanation: "بعد أن يتقدم البيدق مربعين يقف أمام المربع المذكور، ويكون هذا المربع ومربع بدايته فارغين، \
                      ويكون الدور للاعب الآخر.",
        fix: "غير آمن: يكتب `-`. ولا إصلاح إن كان المربع يصح لو كان الدور للاعب الآخر.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        match *self {
            Self::PushOnWrongRank { square, side } => {
                let (to_move, rank) = (to_player(side), the_rank(u32::from(side.rank(5)) + 1));
                say!(
                    "مربع الأخذ بالمرور `{square}` ليس في الصف المناسب حين يكون الدور {to_move}",
                    "المتوقع {rank}",
                    "اكتب `-`، أو صحّح صاحب الدور",
                )
            }
            Self::PushWithoutPawn { square, color, pawn } => {
                let (owner, whose) = (player(color), to_player(color));
                say!(
                    "لا يملك {owner} بيدقًا على `{pawn}`، أمام مربع الأخذ بالمرور `{square}`",
                    "يحتاج إلى بيدق {whose} على `{pawn}`",
                    "اكتب `-`: فلم يمرّ أي بيدق بالمربع `{square}` للتو",
                )
            }
            Self::PushThroughMan { square, occupied } => say!(
                "لم يمرّ أي بيدق بالمربع `{square}` للتو، لأن المربع `{occupied}` مشغول",
                "يجب أن يكون `{occupied}` فارغًا",
                "اكتب `-`: فالبيدق الذي تقدّم مربعين للتو يترك خلفه مربعين فارغين",
            ),
        }
    }
}
