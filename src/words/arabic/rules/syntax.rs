//! The `syntax` rules about the record as a whole, and about the fields after the placement.

use super::{InArabic, ONE_SPACE, SWAP_THEM, write_or};
use crate::fen::FieldName;
use crate::rules::syntax::{
    ExtraField, FieldOrder, InvalidCastling, InvalidCounter, InvalidEnPassant, InvalidSeparator, InvalidSide,
    InvisibleCharacter, LookalikeCharacter, MissingField, RecordTooLong, TrailingText, UnsupportedVariant,
};
use crate::rules::{About, Translation, Wording, say};
use crate::text::code_point;
use crate::words::arabic::glossary::{GAME, POSITION, the_field, to_player};
use crate::words::arabic::grammar::{Noun, code, joined};

const NO_COUNTERS: &str = "ينقص عدّاد أنصاف النقلات ورقم النقلة";

impl Translation<InArabic> for MissingField {
    const ABOUT: About = About {
        summary: "حقول أقل من ستة",
        explanation: "يتألف FEN من حقل المواضع، وصاحب الدور، وحقوق التبييت، ومربع الأخذ بالمرور، وعدّاد أنصاف \
                      النقلات، ورقم النقلة. وتكفي الأربعة الأولى في ملفات EPD وCSV وJSON والنصوص.",
        fix: "آمن حين لا ينقص إلا العدّادان: فيُكتب صفر لعدّاد أنصاف النقلات، وأصغر رقم نقلة يوافقه. ويُترك العدّاد \
              المنفرد كما هو إن احتُمل أن الآخر يليه. وهو غير آمن مع عدّاد قد يكون العدّادين ملتصقين، أو لا يصلح \
              عدّادًا لأنصاف النقلات لأن بيدقًا تحرك للتو. وغير آمن مع EPD حيث يُطلب FEN: فيكتب \
              العدّادين مكان العمليات.",
    };

    fn translated(&self, replacement: Option<&str>) -> Wording {
        match self {
            Self::Empty {} => say!(
                "النص فارغ",
                "المتوقع ستة حقول",
                "يُكتب FEN هكذا: `rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1`",
            ),
            Self::MissingFields { fields } => {
                let names = joined(fields.iter().map(|&field| the_field(field)), "، و");
                let first = fields.first().map_or("بقية الحقول", |&field| the_field(field));
                let help = match (replacement, &fields[..]) {
                    (Some(text), _) => format!("أضف `{text}`"),
                    (None, [FieldName::Halfmove]) => "أضفه، أو اكتب `0` إن كان مجهولًا".to_owned(),
                    (None, [FieldName::Fullmove]) => "أضفه بعد عدّاد أنصاف النقلات، وبينهما مسافة".to_owned(),
                    (None, _) => format!("أضف {}", joined(fields.iter().filter_map(|&field| form(field)), "، ثم ")),
                };
                say!("ينقص من الحقول: {names}", "المتوقع {first}", "{help}")
            }
            Self::MissingCastlingOrEnPassant {} => say!(
                "ينقص أحد حقلين: حقوق التبييت أو مربع الأخذ بالمرور",
                "علامة `-` واحدة لحقلين",
                "اكتب الحقلين كليهما، وضع `-` في الفارغ منهما",
            ),
            Self::OperationsForCounters {} => {
                let counters = replacement.unwrap_or("0 1");
                say!(
                    "{NO_COUNTERS}، فهذا سطر EPD",
                    "المتوقع عدّاد أنصاف النقلات",
                    "لتحويله إلى FEN اكتب `{counters}` مكان بقية السطر",
                )
            }
            Self::ColumnForCounters {} => say!(
                "{NO_COUNTERS}، إذ يبدأ هنا عمود آخر من جدول",
                "المتوقع عدّاد أنصاف النقلات",
                "اكتب العدّادين وقبل كل منهما مسافة، مثل `0 1`، ولا تكتب بعدهما شيئًا",
            ),
            Self::UnclosedTag {} => say!(
                "ليس لوسم `FEN` علامة تنصيص تغلقه",
                "المتوقع `\"`",
                "اختم الوسم بـ`\"]`، وتأكد من أن FEN لم يضِع منه شيء",
            ),
            Self::NoFenTag {} => say!(
                "ليس في نص PGN هذا وسم `FEN` يحدد الوضع",
                "هنا يبدأ نص PGN",
                "انسخ المباراة من جديد بكل وسومها، أو أدخل FEN وحده",
            ),
            Self::OneCounterOrTwo { found } => say!(
                "ينقص رقم النقلة، إلا إذا كان `{found}` هو العدّادين ملتصقين",
                "المتوقع رقم النقلة",
                "اكتب عدّاد أنصاف النقلات، ثم مسافة، ثم رقم النقلة",
            ),
        }
    }
}

/// How a missing field is written. The counters are named together.
fn form(field: FieldName) -> Option<&'static str> {
    match field {
        FieldName::Placement => Some("الصفوف الثمانية"),
        FieldName::Side => Some("`w` أو `b`"),
        FieldName::Castling => Some("حروفًا من `KQkq` أو `-`"),
        FieldName::EnPassant => Some("اسم مربع أو `-`"),
        FieldName::Halfmove => None,
        FieldName::Fullmove => Some("العدّادين (مثل `0 1`)"),
    }
}

impl Translation<InArabic> for TrailingText {
    const ABOUT: About = About {
        summary: "نص بعد الحقل السادس، أو FEN ثانٍ",
        explanation: "ينتهي FEN برقم النقلة، ويجوز أن يستمر بعده سطر EPD. أما في خلية جدول أو نص JSON فلا يجوز \
                      أن يليه إلا عمليات EPD، تنتهي كل منها بعلامة `;`.",
        fix: "لا يوجد، فقد يكون النص مهمًا.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        match self {
            Self::Text { found } => say!("يأتي `{found}` بعد الحقل الأخير", "ينتهي FEN قبل هذا", "احذفه"),
            Self::BrokenOperation { found } => say!(
                "يأتي `{found}` بعد الحقل الأخير، وليس كله عمليات EPD",
                "المتوقع عمليات مثل `bm e4;`",
                "ابدأ كل عملية باسمها واختمها بعلامة `;`، أو احذف هذا النص",
            ),
            Self::NoMovesKeyword {} => say!(
                "تنقص الكلمة `moves` قبل النقلات",
                "المتوقع `moves`",
                "اكتب `moves` بين الوضع ونقلاته، كما في `position startpos moves e2e4`",
            ),
            Self::LostLineBreak {} => say!(
                "التصق وضع ثانٍ بهذا السجلّ",
                "ينقص فاصل أسطر قبل هذا",
                "ابدأ سطرًا جديدًا هنا؛ ويحدث هذا حين يُوصل بغيره ملف لا ينتهي بفاصل أسطر",
            ),
            Self::SeveralGames { count } => {
                let games = GAME.subject(*count);
                say!("في النص {games}، والمطلوب واحدة", "هنا تبدأ الثانية", "افحص كل مباراة على حدة")
            }
            Self::SeveralFens { count } => {
                let positions = POSITION.subject(*count);
                say!("في النص {positions} بصيغة FEN، والمطلوب واحد", "هنا يبدأ الثاني", "افحص كل وضع على حدة")
            }
        }
    }
}

impl Translation<InArabic> for InvalidSeparator {
    const ABOUT: About = About {
        summary: "فاصل بين الحقول غير المسافة، أو مسافة داخل حقل",
        explanation: "تفصل بين الحقول مسافة واحدة. والعلامات `_` و`%20` و`+` من بقايا رابط، و`,` من بقايا جدول. \
                      ولا بأس بها داخل رابط كامل.",
        fix: "آمن: يُبقي مسافة واحدة بين الحقول، ولا شيء داخلها. وهو غير آمن حيث يُحتمل أن العدّادين شيء آخر، كما \
              في `1,25` و`w - -1 12`، أو أن حرفًا ناقص أو زائد، كما في `K kq`.",
    };

    fn translated(&self, replacement: Option<&str>) -> Wording {
        match self {
            Self::WrongSeparator { found } => say!("يفصل `{found}` بين الحقول", "المتوقع مسافة", "{ONE_SPACE}"),
            Self::Inside { field } => {
                let name = the_field(*field);
                say!("توجد مسافة داخل {name}", "يستمر الحقل بعد هذا", "احذف المسافة")
            }
            Self::Moved {} => say!("انزاحت مسافة حرفًا واحدًا", "كلٌّ في مكان الآخر", "{SWAP_THEM}"),
            Self::NoSeparators {} => {
                let doubt = if replacement.is_some() {
                    ""
                } else {
                    "؛ فالأرقام تنقسم إلى عدّادين بأكثر من طريقة"
                };
                say!("الحقول ملتصقة، ولا مسافات بينها", "هنا يبدأ حقل جديد", "{ONE_SPACE}{doubt}")
            }
            Self::NoSeparator { before } => {
                let field = the_field(*before);
                say!("لا توجد مسافة قبل {field}", "هنا يبدأ حقل جديد", "{ONE_SPACE}")
            }
        }
    }
}

impl Translation<InArabic> for ExtraField {
    const ABOUT: About = About {
        summary: "حقل مكتوب مرتين، أو كلمة زائدة بين الحقول",
        explanation: "يعدّ البرنامج الكلمات، فتجعله الكلمة الزائدة يقرأ كل حقل بعدها على أنه الحقل الذي يليه.",
        fix: "آمن مع حقل مكرر أو `-` زائدة: يحذفه. وهو غير آمن مع أي كلمة أخرى، وحيث يعطي إصلاحٌ آخر سجلًّا آخر، \
              كما في `w - - 5 5 9`.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        match self {
            Self::Repeated { field } => {
                let name = the_field(*field);
                say!("تكررت كتابة {name}", "المرة الثانية", "احذف التكرار")
            }
            Self::Dash {} => say!(
                "توجد علامة `-` زائدة",
                "لم يبقَ لها حقل",
                "احذفها: فلا تُكتب `-` إلا لحقوق التبييت ولمربع الأخذ بالمرور"
            ),
            Self::Word { found } => say!("يقع `{found}` بين الحقول، وليس منها", "كلمة زائدة", "احذفه"),
        }
    }
}

impl Translation<InArabic> for FieldOrder {
    const ABOUT: About = About {
        summary: "حقلان كلٌّ منهما في مكان الآخر",
        explanation: "الترتيب هو: حقل المواضع، وصاحب الدور، وحقوق التبييت، ومربع الأخذ بالمرور، وعدّاد أنصاف \
                      النقلات، ورقم النقلة.",
        fix: "آمن: يبدّل بينهما. وهو غير آمن إن لم يكونا متجاورين، أو احتُمل أن أحدهما حقل كُتب خطأً في مكانه \
              الصحيح، كما في `w - K 0 1`.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        let Self::Swapped { first, second } = *self;
        let (first, second) = (the_field(first), the_field(second));
        say!("{first} و{second} كلٌّ منهما في مكان الآخر", "المتوقع {first}", "بدّل بينهما")
    }
}

impl Translation<InArabic> for InvalidSide {
    const ABOUT: About = About {
        summary: "صاحب دور ليس `w` ولا `b`",
        explanation: "الحقل الثاني حرف لاتيني صغير واحد.",
        fix: "آمن مع `W` و`B` و`white` و`black`: يكتب الحرف. وهو غير آمن مع حرف زائد: يحذفه.",
    };

    fn translated(&self, replacement: Option<&str>) -> Wording {
        let Self::NotASide { found } = self;
        let help = write_or(replacement, "اكتب `w` إن كان الدور للأبيض، و`b` إن كان للأسود");
        say!("لا يدل `{found}` على صاحب الدور", "المتوقع `w` أو `b`", "{help}")
    }
}

impl Translation<InArabic> for InvalidCastling {
    const ABOUT: About = About {
        summary: "حرف تبييت مجهول أو مكرر، أو حرف ثالث للاعب واحد",
        explanation: "الحقل الثالث `-` أو حروف من `KQkq`، ويجوز في شطرنج 960 أن يُسمّى الرخ بعموده. ولكل لاعب \
                      رخّان يبيّت بهما، فله حرفان على الأكثر.",
        fix: "غير آمن، مع حرف مكرر أو `-` بين الحروف: يحذفه. فربما كان المقصود من `KQkk` هو `KQkq`.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        match self {
            Self::Unknown { found } => say!(
                "الرمز `{found}` ليس حق تبييت",
                "ليس حرف تبييت",
                "اكتب `K` لتبييت الأبيض القصير و`Q` للطويل، و`k` و`q` للأسود، أو `-` وحدها إن لم يبقَ أي حق",
            ),
            Self::Repeated { found } => {
                say!("حق التبييت `{found}` مكرر", "مكتوب مرتين", "احذفه، أو اكتب الحرف المقصود")
            }
            Self::Third { found, color } => {
                let whose = to_player(*color);
                say!("الحرف `{found}` حق تبييت ثالث {whose}", "حرف زائد", "أبقِ حرفين على الأكثر لكل لاعب")
            }
        }
    }
}

impl Translation<InArabic> for InvalidEnPassant {
    const ABOUT: About = About {
        summary: "حقل أخذ بالمرور ليس `-` ولا مربعًا في الصف الثالث أو السادس",
        explanation: "يذكر الحقل الرابع المربع الذي مرّ به البيدق للتو، لا المربع الذي يقف عليه.",
        fix: "آمن مع حرف عمود كبير، ومع مربع البيدق نفسه: يكتب المربع الذي خلف البيدق. وهو غير آمن مع حرف زائد، \
              أو حرفين تبادلا مكانيهما: يصلح ذلك.",
    };

    fn translated(&self, replacement: Option<&str>) -> Wording {
        match self {
            Self::NotASquare { found } => {
                let help = write_or(replacement, "اكتب `-`، أو مربع الصف الثالث أو السادس الذي مرّ به البيدق للتو");
                say!("لا يصلح `{found}` مربعًا للأخذ بالمرور", "المتوقع `-`، أو مربع في الصف الثالث أو السادس", "{help}")
            }
            Self::PawnsOwnSquare { found, square } => say!(
                "المربع `{found}` هو الذي يقف عليه البيدق",
                "المتوقع المربع الذي خلف البيدق",
                "اكتب `{square}`، وهو المربع الذي مرّ به",
            ),
        }
    }
}

impl Translation<InArabic> for InvalidCounter {
    const ABOUT: About = About {
        summary: "عدّاد ليس عددًا صحيحًا من 0 إلى 4294967295",
        explanation: "الحقلان الأخيران أرقام عشرية بلا إشارة. وكذلك `hmvc` و`fmvn` في EPD، ويجوز أن تسبقهما `+`. \
                      أما `NaN` و`null` و`nil` و`None` و`undefined` فيكتبها برنامج لم يكن لديه عدد.",
        fix: "آمن مع `-` مكان العدّادين كليهما: يكتب `0 1`. وآمن مع نقطة بعد FEN: يحذفها.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        match self {
            Self::NotANumber { field, found } => {
                let (name, least) = (the_field(*field), u8::from(*field == FieldName::Fullmove));
                say!(
                    "لا يصلح `{found}` قيمةً لحقل {name}",
                    "المتوقع أرقام",
                    "اكتب عددًا لا يقل عن {least}، بالأرقام وحدها، بلا إشارة ولا كسر",
                )
            }
            Self::CounterTooLarge { field, found } => {
                let name = the_field(*field);
                say!("{name} `{found}` أكبر من الحد", "أكبر من الحد", "اكتب عددًا لا يتجاوز 4294967295")
            }
            Self::FullStop { found } => {
                say!("تأتي العلامة `{found}` بعد رقم النقلة", "نهاية جملة، وليست من FEN", "احذفها")
            }
            Self::Dashes {} => {
                say!("عدّاد أنصاف النقلات ورقم النقلة مكتوبان شَرطتين", "المتوقع عددان", "اكتب `0 1` إن كانا مجهولين")
            }
        }
    }
}

impl Translation<InArabic> for LookalikeCharacter {
    const ABOUT: About = About {
        summary: "رمز يونيكود حلّ محل رمز من رموز FEN",
        explanation: "يُكتب FEN برموز ASCII. وتضع محررات النصوص ولوحات المفاتيح مكانها شَرطات ومسافات وأرقامًا \
                      أخرى، وحروفًا سيريلية ويونانية تشبهها، ورسوم القطع. ويُقرأ كل منها بما يدل عليه، فيُفحص الباقي.",
        fix: "آمن: يكتب رمز ASCII، أو `- -` مكان شَرطة طويلة حلّت محل حقلين. ولا إصلاح لعلامتي التنصيص \
              المقوّستين في وسم PGN.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        match self {
            Self::Lookalike { code_point: found, stands_for } => {
                let name = code_point(*found);
                let meant = if *stands_for == b' ' {
                    "المسافة العادية".to_owned()
                } else {
                    code(char::from(*stands_for))
                };
                let fault = match foreign_digit(*found) {
                    Some(digit) => format!("{digit}، ولا يقبل FEN إلا الأرقام `0123456789`"),
                    None if *found == ARABIC_TATWEEL => format!("هو ما تكتبه لوحة المفاتيح العربية مكان {meant}"),
                    None => format!("يشبه {meant} شكلًا فقط"),
                };
                say!("الرمز `{name}` {fault}", "ليس من رموز ASCII", "ضع مكانه {meant}")
            }
            Self::Figurines {} => {
                say!("القطع مكتوبة رسومًا بدل الحروف", "يستعمل FEN الحروف", "اكتب `PNBRQK` للأبيض و`pnbrqk` للأسود")
            }
            Self::TwoDashes {} => {
                say!("يبدو أن التصحيح التلقائي جعل الشَّرطتين شَرطة طويلة واحدة", "شَرطة واحدة لحقلين", "اكتب `- -`")
            }
            Self::CurlyQuotes {} => say!(
                "يقع FEN بين علامتي تنصيص مقوّستين",
                "ليست علامة التنصيص العادية",
                "اكتب `\"` قبله وبعده، فقارئ PGN لا يعرف غيرها",
            ),
        }
    }
}

const ARABIC_TATWEEL: char = '\u{640}';

fn foreign_digit(character: char) -> Option<&'static str> {
    match character {
        '\u{660}'..='\u{669}' => Some("رقم عربي مشرقي (هندي)"),
        '\u{6f0}'..='\u{6f9}' => Some("رقم فارسي"),
        '\u{966}'..='\u{96f}' => Some("رقم بالخط الديفاناغاري"),
        '\u{9e6}'..='\u{9ef}' => Some("رقم بنغالي"),
        '\u{e50}'..='\u{e59}' => Some("رقم تايلندي"),
        _ => None,
    }
}

impl Translation<InArabic> for InvisibleCharacter {
    const ABOUT: About = About {
        summary: "رمز غير مرئي: عديم العرض، أو لاتجاه الكتابة، أو للتحكم",
        explanation: "تأتي هذه الرموز مع النص المنسوخ من صفحة، فيبدو FEN سليمًا وترفضه كل البرامج. ويُقرأ النص \
                      كأنها غير موجودة.",
        fix: "آمن: يحذفه.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        let Self::Invisible { code_point: found } = *self;
        let (name, kind) = (code_point(found), if found == '\r' { "رمز رجوع إلى أول السطر" } else { "رمز غير مرئي" });
        say!("داخل FEN {kind}، هو `{name}`", "غير مرئي", "احذفه")
    }
}

impl Translation<InArabic> for UnsupportedVariant {
    const ABOUT: About = About {
        summary: "وضع من لعبة أخرى، مثل كريزي هاوس أو الكشات الثلاث",
        explanation: "يعرف fenlint الشطرنج العادي وشطرنج 960، وقواعدهما لا تثبت شيئًا في لعبة أخرى، فلا يُفحص \
                      الوضع. ويدل على اللعبة قطعٌ في اليد، أو علامة `~`، أو عدّاد للكشات، أو وسم `Variant`، أو رابط \
                      من Lichess.",
        fix: "لا يوجد.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        let (game, label) = match self {
            Self::Crazyhouse {} => ("crazyhouse", "قطع مأخوذة في اليد"),
            Self::PromotionMark {} => ("crazyhouse", "علامة البيدق المرقّى"),
            Self::ThreeCheck {} => ("three-check", "عدّاد للكشات"),
            Self::OtherGame { game } => (game.as_str(), "ليس شطرنجًا عاديًا ولا شطرنج 960"),
        };
        let game = the_game(game);
        say!(
            "هذا وضع من {game}، وله قواعده الخاصة",
            "{label}",
            "استعمل أداة خاصة بذلك النوع؛ فهذه الأداة تقرأ الشطرنج العادي وشطرنج 960",
        )
    }
}

fn the_game(name: &str) -> String {
    match name {
        "crazyhouse" => "شطرنج كريزي هاوس".into(),
        "bughouse" => "شطرنج بَغ هاوس".into(),
        "three-check" => "شطرنج الكشات الثلاث".into(),
        "five-check" => "شطرنج الكشات الخمس".into(),
        "antichess" => "الشطرنج المعكوس".into(),
        "atomic" => "الشطرنج الذري".into(),
        "horde" => "شطرنج الحشد".into(),
        "racing kings" => "شطرنج سباق الملوك".into(),
        "king of the hill" => "شطرنج ملك التل".into(),
        "Seirawan" => "شطرنج سيروان".into(),
        "Capablanca" => "شطرنج كابابلانكا".into(),
        "grand chess" => "الشطرنج الكبير".into(),
        "duck chess" => "شطرنج البطة".into(),
        "fog of war" => "شطرنج ضباب الحرب".into(),
        "placement chess" => "شطرنج الترتيب الحر".into(),
        "extinction" => "شطرنج الانقراض".into(),
        "Berolina" => "شطرنج بيرولينا".into(),
        "shatranj" => "الشطرنج العربي القديم".into(),
        "makruk" => "الشطرنج التايلندي".into(),
        "shogi" => "الشطرنج الياباني".into(),
        "xiangqi" => "الشطرنج الصيني".into(),
        "janggi" => "الشطرنج الكوري".into(),
        other => code(other),
    }
}

impl Translation<InArabic> for RecordTooLong {
    const ABOUT: About = About {
        summary: "نص FEN أطول من 1,024 بايتًا",
        explanation: "لا يزيد طول أي FEN على 103 بايتات. وما بلغ عشرة أضعاف ذلك فهو شيء آخر، ولا يُفحص.",
        fix: "لا يوجد.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        const BYTE: Noun = Noun::masculine(["بايت", "بايتًا", "بايتان", "بايتين", "بايتات"]);
        let Self::TooLong { limit } = *self;
        let bytes = BYTE.object(limit);
        say!("يتجاوز النص {bytes}، وهذا أطول من أي FEN", "يبدأ هنا", "ضع كل FEN في سطر وحده")
    }
}
