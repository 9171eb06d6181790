//! The `syntax` rules about the placement.

use super::{InArabic, SWAP_THEM, write_or};
use crate::rules::syntax::{AdjacentDigits, InvalidPiece, RankCount, RankLength};
use crate::rules::{About, Translation, Wording, say};
use crate::words::arabic::glossary::{RANK, SQUARE, the_rank};
use crate::words::arabic::grammar::{Noun, any_of, code};

/// How far `found` is from the 8 ranks of a board, or the 8 squares of a rank.
fn off_by(found: u32, noun: &Noun) -> String {
    format!("{} {}", if found < 8 { "ينقص" } else { "يزيد" }, noun.subject(found.abs_diff(8)))
}

impl Translation<InArabic> for RankCount {
    const ABOUT: About = About {
        summary: "حقل مواضع ليس من ثمانية صفوف",
        explanation: "يسرد حقل المواضع الصفوف من الثامن إلى الأول وبينها `/`. والصف الفارغ يُكتب `8`.",
        fix: "آمن مع علامة `/` ساقطة أو زائدة أو مكتوبة مسافةً: يضعها أو يحذفها.",
    };

    fn translated(&self, replacement: Option<&str>) -> Wording {
        match *self {
            Self::Count { ranks } => {
                let (has, label) = (RANK.subject(ranks), off_by(ranks, &RANK));
                say!(
                    "في حقل المواضع {has}، والمطلوب 8",
                    "{label}",
                    "اكتب الصفوف من الثامن إلى الأول وبينها `/`؛ والصف الفارغ يُكتب `8`"
                )
            }
            Self::MissingSlash { .. } => say!("تنقص علامة `/` بين صفين", "هنا يبدأ الصف التالي", "ضع هنا `/`"),
            Self::ExtraSlash { .. } => {
                let help = match replacement {
                    Some(digit) if digit.len() == 1 => format!("اكتب مكانها `{digit}`"),
                    Some(_) => "احذف علامة `/` الزائدة".to_owned(),
                    None => "اكتب مكانها القطعة أو الرقم المقصود".to_owned(),
                };
                say!("في حقل المواضع علامة `/` في غير مكانها", "لا يبدأ هنا صف جديد", "{help}")
            }
        }
    }
}

impl Translation<InArabic> for RankLength {
    const ABOUT: About = About {
        summary: "صف ليس من ثمانية مربعات",
        explanation: "يغطي الحرف مربعًا واحدًا، ويغطي الرقم مربعات فارغة بعدده. ومجموع كل صف 8.",
        fix: "غير آمن، مع علامة `/` انزاحت حرفًا واحدًا، وحيث لا يفسّر الطول إلا حرف واحد مكرر أو ساقط: يصلح ذلك. \
              ولا إصلاح في غيرهما، فمكان السهو مجهول.",
    };

    fn translated(&self, replacement: Option<&str>) -> Wording {
        match *self {
            Self::Length { rank, squares } => {
                let name = rank.map_or("أحد الصفوف".to_owned(), the_rank);
                let (covers, label) = (SQUARE.object(squares), off_by(squares, &SQUARE));
                let guess = replacement.map_or(String::new(), |rank| format!("، وربما كان المقصود `{rank}`"));
                say!(
                    "يغطي {name} {covers}، والمطلوب 8",
                    "{label}",
                    "يجب أن يغطي الصف 8 مربعات، بقطعه ومربعاته الفارغة معًا{guess}"
                )
            }
            Self::MovedSlash {} => {
                say!("انزاحت علامة `/` حرفًا واحدًا، فقصر صف وطال جاره", "كلٌّ في مكان الآخر", "{SWAP_THEM}")
            }
        }
    }
}

impl Translation<InArabic> for AdjacentDigits {
    const ABOUT: About = About {
        summary: "رقمان متجاوران في حقل المواضع",
        explanation: "يغطي رقم واحد سلسلة المربعات الفارغة كلها. وبعض البرامج يجمع الرقمين، وبعضها يقرؤهما عددًا \
                      واحدًا، وبعضها يرفضهما.",
        fix: "آمن: يكتب مجموعهما. وهو غير آمن حيث يُحتمل أن رقمًا تبادل مكانه مع قطعة، كما في `k43`.",
    };

    fn translated(&self, replacement: Option<&str>) -> Wording {
        let Self::Digits { found, squares } = self;
        let (sum, help) =
            (SQUARE.subject(*squares), write_or(replacement, "اكتب كل سلسلة من المربعات الفارغة رقمًا واحدًا"));
        say!("في `{found}` أرقام متجاورة، ومجموعها {sum}", "أرقام متجاورة", "{help}")
    }
}

impl Translation<InArabic> for InvalidPiece {
    const ABOUT: About = About {
        summary: "رمز لا مكان له في حقل المواضع",
        explanation: "في حقل المواضع الحروف `PNBRQK` للأبيض و`pnbrqk` للأسود، والأرقام من 1 إلى 8، وعلامة `/`. \
                      والحروف هي الإنجليزية في كل اللغات. والرقعة المكتوبة بترميز آخر يصدر عنها بلاغ واحد يسمّيه.",
        fix: "آمن مع فراغ داخل صف من 8 مربعات: يحذفه. وآمن مع رمز مكان `/`، ومع `-` أو `\\` أو فراغ بين الصفوف \
              كلها، ومع `.` لكل مربع فارغ، ومع شبكة من 64 مربعًا: يكتب الرقعة بصيغة FEN. وهو غير آمن مع `S` للحصان، \
              ومع الحروف الألمانية والفرنسية والإسبانية والهولندية: يكتب الحروف الإنجليزية. وغير آمن مع رمز زائد، أو \
              رمز لا يصلح مكانه إلا رقم واحد: يصلح الصف.",
    };

    fn translated(&self, replacement: Option<&str>) -> Wording {
        let fixable = |message: &str, label: &str, otherwise: &str| {
            let help = write_or(replacement, otherwise);
            say!("{message}", "{label}", "{help}")
        };
        let divided_by =
            |found: &str| fixable(&format!("بين الصفوف {found} بدل `/`"), "المتوقع `/`", "ضع `/` بين الصفوف");
        match self {
            Self::NotAPiece { found } => say!(
                "الرمز `{found}` ليس قطعة",
                "ليس قطعة",
                "استعمل `PNBRQK` للأبيض و`pnbrqk` للأسود، والأرقام من 1 إلى 8 للمربعات الفارغة، و`/` بين الصفوف",
            ),
            Self::NotARun { found } => {
                say!(
                    "الرقم `{found}` لا يصلح عددًا لمربعات فارغة",
                    "ليس من 1 إلى 8",
                    "عُدَّ المربعات الفارغة برقم من 1 إلى 8"
                )
            }
            Self::ForASlash { found } => say!("يقع `{found}` بين صفين", "المتوقع `/`", "اكتب `/`"),
            Self::SpaceInPlacement {} => {
                let help = if replacement == Some("") {
                    "احذف المسافة"
                } else {
                    "اكتب الصف 8 مربعات، بلا مسافة"
                };
                say!("توجد مسافة داخل حقل المواضع", "يستمر حقل المواضع بعد هذا", "{help}")
            }
            Self::LineBreakInPlacement {} => say!(
                "ينقطع السطر داخل حقل المواضع",
                "يستمر حقل المواضع في السطر التالي",
                "صِل السطرين، ولا تضع بينهما شيئًا",
            ),
            Self::PaddedSlashes {} => fixable(
                "بجانب كل علامة `/` مسافة أو نهاية سطر",
                "يستمر حقل المواضع بعد هذا",
                "اكتب الصفوف في سطر واحد، وليس بينها إلا `/`",
            ),
            Self::TextBeforeBoard { found } => say!("يأتي `{found}` قبل حقل المواضع", "ليس من FEN", "احذفه"),
            Self::NotAFen { found } => say!(
                "النص `{found}` ليس FEN",
                "المتوقع حقل المواضع",
                "يبدأ FEN بثمانية صفوف، مثل `4k3/8/8/8/8/8/8/4K3`؛ وإن كان هذا عنوانًا أو تعليقًا في ملف فابدأه بعلامة `#`",
            ),
            Self::OtherDivider { found } => divided_by(&format!("العلامة `{found}`")),
            Self::BlankDivider { line_breaks: true } => divided_by("نهايات أسطر"),
            Self::BlankDivider { line_breaks: false } => divided_by("مسافات"),
            Self::Diagram {} => fixable(
                "الرقعة مرسومة شبكةً من 64 مربعًا",
                "رسم، وليس حقل مواضع",
                "ضع `/` بين الصفوف، وعُدَّ المربعات الفارغة بالأرقام",
            ),
            Self::Dots {} => fixable(
                "المربعات الفارغة مكتوبة نقاطًا",
                "يعدّها FEN برقم",
                "عُدَّ كل سلسلة من المربعات الفارغة برقم من 1 إلى 8",
            ),
            Self::ProblemKnight {} => {
                fixable("يبدو أن الحصان مكتوب `S`، كما في مسائل الشطرنج", "يكتب FEN الحصان `N`", "اكتب `N` أو `n`")
            }
            Self::ForeignLetters { language } => fixable(
                &format!("يبدو أن حروف القطع باللغة {}", the_languages(language)),
                "يستعمل FEN الحروف الإنجليزية",
                "استعمل `PNBRQK` للأبيض و`pnbrqk` للأسود",
            ),
            Self::AmbiguousLetters { languages } => {
                let languages = the_languages(languages);
                say!(
                    "قد تكون حروف القطع باللغة {languages}، ولكل لغة رقعة مختلفة",
                    "يستعمل FEN الحروف الإنجليزية",
                    "اكتب `P` للبيدق، و`N` للحصان، و`B` للفيل، و`R` للرخ، و`Q` للوزير، و`K` للملك",
                )
            }
            Self::MoveList {} => {
                say!("هذه قائمة نقلات، وليست FEN", "المتوقع حقل المواضع", "لتُقرأ مباراةً من وضع البداية اكتب `1.` قبلها")
            }
            Self::NoFenKeyword {} => {
                say!("تنقص الكلمة `fen` بعد `position`", "المتوقع `fen`", "اكتب `position fen` ثم FEN")
            }
            Self::AddressWithoutFen {} => {
                say!("ليس في هذا الرابط FEN", "رابط لا وضع مكتوبًا فيه", "افتح الصفحة، وانسخ منها FEN الخاص بالوضع")
            }
        }
    }
}

/// The released fact is a list of English names, such as `German, French or Dutch`.
fn the_languages(names: &str) -> String {
    any_of(names.split(", ").flat_map(|part| part.split(" or ")).map(|name| match name {
        "English with S for the knight" => "الإنجليزية (والحصان `S`)".into(),
        "German" => "الألمانية".into(),
        "French" => "الفرنسية".into(),
        "Spanish" => "الإسبانية".into(),
        "Dutch" => "الهولندية".into(),
        other => code(other),
    }))
}
