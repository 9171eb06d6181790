use super::glossary::{the_role, to_player};
use super::grammar::{any_of, code};
use crate::semantic::Verdict;
use crate::words::{Arabic, CaptureObstacle, EnPassantRemark, Exposure};

impl Arabic for Verdict {
    fn arabic(&self) -> String {
        let title = match self {
            Verdict::Standard => "معيار PGN",
            Verdict::Either => "أيٌّ من العُرفين",
            Verdict::Unknown => "غير معروف",
            Verdict::Neither => "لا يوافق أي عُرف",
        };
        title.to_owned()
    }
}

impl Arabic for EnPassantRemark {
    fn arabic(&self) -> String {
        match self {
            Self::Impossible(square) => format!("لا يمكن أن يكون بيدق قد مرّ بالمربع `{square}` للتو"),
            Self::AlwaysDash => "كل الأعراف تكتب `-` هنا".to_owned(),
            Self::CanCapture { from, over } => {
                format!("يستطيع البيدق الواقف على `{from}` أن يأخذ بالمرور على `{over}`")
            }
            Self::CannotCapture { from, over, obstacle } => {
                format!("لا يستطيع البيدق الواقف على `{from}` أن يأخذ بالمرور على `{over}`: {}", obstacle.arabic())
            }
            Self::AlwaysNamed => "كل الأعراف تذكر المربع هنا، فلا يدل على البرنامج الذي كتبه".to_owned(),
            Self::NoPawnBeside(color, push) => format!(
                "ليس {} بيدق بجانب `{}`، فلا أخذ على `{}`. فالبرنامج الذي كتب هذا يتبع معيار PGN، الذي يذكر المربع \
                 كلما تقدّم بيدق مربعين. أما `Stockfish` و`python-chess` و`chess.js` (من الإصدار 1.0) فتكتب هنا `-`",
                to_player(*color),
                push.to,
                push.over,
            ),
            Self::NamedAllTheSame => {
                "ومع ذلك يذكر معيار PGN المربع، لأن بيدقًا تقدّم مربعين. ويذكره كذلك عُرف X-FEN، الذي اتبعه \
                 `Stockfish` حتى الإصدار 17.1، لأن بيدقًا للخصم يقف بجانب البيدق المتقدم. أما البرامج التي لا تذكر إلا \
                 الأخذ المشروع فتكتب `-`، ومنها `python-chess`، و`chess.js` من الإصدار 1.0، و`Stockfish` من الإصدار 18 \
                 إذا لعب النقلة بنفسه"
                    .to_owned()
            }
            Self::MayHide(pushes) => format!(
                "لا يحفظ FEN النقلة الأخيرة. فلو كانت {} لذكر معيار PGN المربع {}، وكثير من البرامج يكتب `-` حين لا \
                 يستطيع أي بيدق الأخذ. فلا تكشف `-` هنا عن العُرف المتّبع",
                any_of(pushes.iter().map(|push| format!("`{}-{}`", push.from, push.to))),
                any_of(pushes.iter().map(|push| code(push.over))),
            ),
            Self::Supposing(push) => format!("لنفترض أنها كانت `{}-{}`", push.from, push.to),
            Self::ConventionsDiffer { push, has_pawn_beside } => {
                let others = if *has_pawn_beside {
                    "ويذكره عُرف X-FEN أيضًا، لأن بيدقًا للخصم يقف بجانب البيدق المتقدم. أما عُرف الأخذ المشروع فيكتب \
                     `-`، إذ لا أخذ مشروعًا هنا"
                } else {
                    "ولا يقف بيدق للخصم بجانب البيدق المتقدم، فيكتب عُرف X-FEN وعُرف الأخذ المشروع `-`"
                };
                format!(
                    "النقلة الأخيرة هي `{}-{}`، فيذكر معيار PGN المربع `{}`. {others}",
                    push.from, push.to, push.over
                )
            }
        }
    }
}

impl Arabic for CaptureObstacle {
    fn arabic(&self) -> String {
        let (attacker, king) = (format!("{} على `{}`", the_role(self.role), self.attacker), self.king);
        match self.exposure {
            Exposure::AlreadyInCheck => format!("فالملك على `{king}` في كش من {attacker}، وسيبقى كذلك"),
            Exposure::Pinned => format!("فهو مقيَّد أمام الملك على `{king}` بسبب {attacker}"),
            Exposure::BothPawnsLeaveTheRank => {
                format!("فبخروج البيدقين من الصف ينكشف الملك على `{king}` أمام {attacker}")
            }
            Exposure::CapturedPawnGone(pawn) => {
                format!("فبذهاب البيدق عن `{pawn}` ينكشف الملك على `{king}` أمام {attacker}")
            }
        }
    }
}
