//! The Arabic of `fenlint conformance`.

use std::io::ErrorKind;

use super::glossary::{TIME, the_field};
use super::grammar::{Noun, any_of, code};
use crate::conformance::{Caption, Check, Note, Observed, Reaction, Requirement, Silence, Stage, Unusable};
use crate::fen::{Convention, FieldName};
use crate::text::{grouped, snippet};
use crate::words::Arabic;

const CASE: Noun = Noun::feminine(["حالة", "حالتان", "حالتين", "حالات"]);
const CHECK: Noun = Noun::masculine(["فحص", "فحصًا", "فحصان", "فحصين", "فحوص"]);
const INPUT: Noun = Noun::masculine(["مُدخَل", "مُدخَلًا", "مُدخَلان", "مُدخَلين", "مُدخَلات"]);

impl Arabic for Requirement {
    fn arabic(&self) -> String {
        match *self {
            Self::AcceptsLegalInput => "الوضع سليم الصياغة وكل نقلة مشروعة، فيجب قبوله.".into(),
            Self::WritesAFen => "الجواب هو حقول FEN الستة، أو الأربعة الأولى دائمًا.".into(),
            Self::KeepsRunning => "انتهى البرنامج دون جواب، حتى حين أُعطي هذه الحالة وحدها.".into(),
            Self::AnswersInTime => "لم يأتِ جواب خلال `--timeout`، حتى حين أُعطي البرنامج هذه الحالة وحدها.".into(),
            Self::FieldIsWellFormed => "لا تُجيز صيغة FEN كتابة الحقل هكذا؛ والأمر `fenlint explain` يبيّن السبب.".into(),
            Self::ReadsBack => "إذا لم تُلعب نقلة، كُتب الوضع كما قُرئ.".into(),

            Self::PlaysTheMove => "النقلة مشروعة، فيجب أن تُلعب.".into(),
            Self::MovesOneMan { from, to } => format!("تنتقل القطعة من `{from}` إلى `{to}`، ولا يتغير مربع آخر."),
            Self::CastlingMovesBoth { king, rook } => format!("يضع التبييت الملك على `{king}` والرخ على `{rook}`."),
            Self::EnPassantRemovesPawn(square) => format!("يزيل الأخذ بالمرور البيدق الذي على `{square}`."),
            Self::PromotionPlacesPiece { letter, to } => {
                format!("تحل محل البيدق القطعة التي تسمّيها النقلة: `{letter}` على `{to}`.")
            }
            Self::SidesAlternate => "بعد كل نقلة يصير الدور للاعب الآخر.".into(),

            Self::KingMoveEndsRights => "إذا تحرك الملك أو بيّت، سقط حقّا التبييت كلاهما.".into(),
            Self::RookMoveEndsRight(rook) => format!("إذا غادر الرخ `{rook}`، سقط حق التبييت معه."),
            Self::CaptureEndsRight(rook) => format!("إذا أُخذ الرخ على `{rook}`، سقط حق التبييت معه."),
            Self::RightNeverReturns(rook) => format!("حق التبييت لا يُكتسب ولا يُسترد، ولا حق للمربع `{rook}`."),
            Self::RightStays(rook) => {
                format!("يبقى حق التبييت للرخ على `{rook}` حتى يتحرك أو يُؤخذ، أو يتحرك ملكه.")
            }
            Self::RightNamesItsRook(rook) => {
                format!("الحق للرخ على `{rook}`، والحرفان `K` و`Q` لا يدلان إلا على الرخ الأقرب إلى طرف الرقعة.")
            }

            Self::SquareOnlyAfterDoublePush => "لا يُذكر مربع إلا عقب تقدّم بيدق مربعين.".into(),
            Self::SquareIsPassedOver(square) => format!("المربع الذي يُذكر هو الذي مرّ به البيدق: `{square}`."),
            Self::LegalCaptureIsNamed(square) => format!("يستطيع بيدق الأخذ على `{square}`، فكل عُرف يذكر هذا المربع."),
            Self::FollowsConvention(convention) => {
                format!("في العُرف `{}` يُذكر المربع {}.", convention.name(), when_named(convention))
            }

            Self::PawnMoveResetsClock => "نقلة البيدق تعيد عدّاد أنصاف النقلات إلى 0.".into(),
            Self::CaptureResetsClock => "الأخذ يعيد عدّاد أنصاف النقلات إلى 0.".into(),
            Self::OtherMoveRaisesClock => "كل نقلة ليست أخذًا ولا نقلة بيدق تزيد عدّاد أنصاف النقلات واحدًا.".into(),
            Self::WhiteKeepsNumber => "يبقى رقم النقلة كما هو بعد نقلة الأبيض.".into(),
            Self::BlackRaisesNumber => "يزيد رقم النقلة واحدًا بعد نقلة الأسود.".into(),
        }
    }
}

fn when_named(convention: Convention) -> &'static str {
    match convention {
        Convention::Standard => "كلما تقدّم بيدق مربعين",
        Convention::Xfen => "إذا وقف بيدق للخصم بجانب البيدق المتقدم، ولا يُذكر في غير ذلك",
        Convention::Legal => "إذا كان الأخذ نقلة مشروعة، ولا يُذكر في غير ذلك",
    }
}

impl Arabic for Observed {
    fn arabic(&self) -> String {
        let meaning = match *self {
            Observed::Follows(convention) => format!("يُذكر مربع الأخذ بالمرور {}", when_named(convention)),
            Observed::Mixed => "لا يفسّر عُرف واحد متى يُذكر مربع الأخذ بالمرور".into(),
            Observed::Unknown => "الأجوبة عن تقدّم البيدق مربعين أقل من أن تدل عليه".into(),
        };
        format!("العُرف: `{}`. {meaning}.", self.name())
    }
}

impl Arabic for Note {
    fn arabic(&self) -> String {
        match *self {
            Note::Progress { stage, answers } => progress(stage, answers),
            Note::Failed { check, cases } => format!("{} في {}", fault(check), CASE.genitive(cases as u64)),
            Note::PassesAlone => "تنجح هذه الحالة وحدها، فجواب البرنامج يتأثر بما أُدخل قبلها.".into(),
            Note::FourFields => "يكتب البرنامج أربعة حقول، فلم يُحكم على العدّادين.".into(),
            Note::Unconfirmed(times) => format!(
                "حدث {} أن توقف البرنامج أو تعثّر أو لم يكتب سطرًا واحدًا لكل مُدخَل. \
                 أُعيدت عليه تلك المُدخَلات، فلم يتكرر ذلك مع أي منها وحده.",
                TIME.object(times as u64)
            ),
            Note::Skipped(inputs) => format!("تُرك بعد انهيار أو تجمّد: {}.", INPUT.subject(inputs as u64)),
            Note::OutOfTime { skipped, limit } => format!(
                "تُرك حين بلغ الاختبار حدّه البالغ {} ث: {}. زيادة `--timeout` ترفع هذا الحد.",
                limit.as_secs(),
                INPUT.subject(skipped as u64)
            ),
            Note::MalformedRefused => "رُفض كل FEN معيب الصياغة.".into(),
            Note::MalformedMishandled { strict: true } => "نصوص FEN معيبة لم تُرفض، وهذا إخفاق مع `--strict`:".into(),
            Note::MalformedMishandled { strict: false } => {
                "نصوص FEN معيبة لم تُرفض، وليس هذا إخفاقًا إلا مع `--strict`:".into()
            }
            Note::Totals { cases, skipped, failed_checks } => {
                totals(cases as u64, skipped as u64, failed_checks as u64)
            }
        }
    }
}

fn totals(cases: u64, skipped: u64, failed_checks: u64) -> String {
    let asked = if skipped == 0 {
        CASE.subject(cases)
    } else {
        format!("{} من {}", grouped(cases), CASE.genitive(cases + skipped))
    };
    match failed_checks {
        0 => format!("{asked}، وكل الأجوبة صحيحة"),
        _ => format!("{asked}، مع إخفاق في {}", CHECK.genitive(failed_checks)),
    }
}

fn progress(stage: Stage, answers: usize) -> String {
    match stage {
        Stage::Starting => "في انتظار أن يعرض البرنامج وضعًا".into(),
        Stage::Cases { total } => {
            format!("الاختبار: {} من {}", grouped(answers.min(total) as u64), CASE.genitive(total as u64))
        }
        Stage::Shrinking => format!("تصغير الحالات المخفقة: عدد المحاولات {}", grouped(answers as u64)),
        Stage::Malformed => format!("تجربة نصوص FEN معيبة: عدد الأجوبة {}", grouped(answers as u64)),
    }
}

fn fault(check: Check) -> String {
    let wrong = |field| format!("خطأ في {}", the_field(field));
    match check {
        Check::Placement => wrong(FieldName::Placement),
        Check::Side => wrong(FieldName::Side),
        Check::Castling => wrong(FieldName::Castling),
        Check::EnPassant => wrong(FieldName::EnPassant),
        Check::Halfmove => wrong(FieldName::Halfmove),
        Check::Fullmove => wrong(FieldName::Fullmove),
        Check::Refused => "رفضٌ لمُدخَل مشروع".into(),
        Check::Unreadable => "جواب ليس FEN".into(),
        Check::Crash => "انهيار".into(),
        Check::Hang => "تجمّد".into(),
    }
}

impl Arabic for Caption {
    fn arabic(&self) -> String {
        match self {
            Caption::Position => "الوضع",
            Caption::Moves => "النقلات",
            Caption::Expected => "المتوقع",
            Caption::Got => "الجواب",
        }
        .into()
    }
}

impl Arabic for Reaction {
    fn arabic(&self) -> String {
        match self {
            Reaction::Accepted => "قبول",
            Reaction::Crash => "انهيار",
            Reaction::Hang => "تجمّد",
        }
        .into()
    }
}

impl Arabic for Unusable {
    fn arabic(&self) -> String {
        match self {
            Unusable::CannotStart { program, error } => {
                let why = match error.kind() {
                    ErrorKind::NotFound => "لم يُعثر عليه".into(),
                    ErrorKind::PermissionDenied => "لا إذن بتشغيله".into(),
                    _ => code(error),
                };
                format!("تعذّر تشغيل `{program}`: {why}")
            }
            Unusable::NoUciReply { command, reply, silence } => {
                format!("لم يُجب المحرك عن `{command}` بالكلمة `{reply}`: {}", silence.arabic())
            }
            Unusable::ShowsNoPosition { tried } => format!(
                "لا يعرض المحرك FEN بالأمر {}؛ إن كان له أمر لذلك فسمِّه بالخيار `--show`",
                any_of(tried.iter().map(code))
            ),
            Unusable::NoAnswer(silence) => format!("لم يُجب البرنامج عن FEN: {}", silence.arabic()),
            Unusable::AnswersNoFen { first_line } => format!(
                "أجاب البرنامج عن FEN بالنص `{}`، وليس هذا FEN؛ محرك UCI يحتاج إلى الخيار `--uci`",
                snippet(first_line.as_bytes())
            ),
        }
    }
}

impl Arabic for Silence {
    fn arabic(&self) -> String {
        match self {
            Silence::Ended => "انتهى تشغيله".into(),
            Silence::TimedOut(timeout) => format!("انقضت مهلة `--timeout` البالغة {} ث", timeout.as_secs_f64()),
        }
    }
}
