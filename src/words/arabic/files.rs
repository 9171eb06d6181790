use super::glossary::{FILE, GAME, KEY, LINE, PAIR, POSITION, RECORD};
use super::grammar::all_of;
use crate::chess::Variant;
use crate::grammar::Lead;
use crate::records::{
    Columns, Damage, Failure, FileFormat, FileVerdict, Note, PassedOver, Refusal, Seam, Shape, Summary, Tally, Unread,
};
use crate::rules::HintKind;
use crate::text::{grouped, printable};
use crate::words::Arabic;
use crate::words::files::{EmptyFile, Evidence, FileConvention, Offered, Overview, Pause, Remedy};

/// It completes "the file was read as".
pub(crate) fn a_shape(shape: Shape) -> &'static str {
    match shape {
        Shape::Fen => "أسطر FEN",
        Shape::Epd => "أسطر EPD",
        Shape::Csv => "جدول",
        Shape::Pgn => "مباريات PGN",
        Shape::Text => "نص حر",
        Shape::Json => "بيانات JSON",
    }
}

/// "In three records".
pub(crate) fn in_records(number: u64) -> String {
    format!("في {}", RECORD.genitive(number))
}

fn place(tally: Tally) -> String {
    let which = if tally.count() > 1 { "وأول ذلك" } else { "وذلك" };
    tally.first_line().map(|line| format!("، {which} في السطر {}", grouped(line))).unwrap_or_default()
}

/// The columns after a preposition, if there are any.
pub(crate) fn the_columns(columns: Columns<'_>) -> Option<String> {
    let (names, more) = columns.names();
    let nouns = if columns.are_keys {
        ["المفتاح", "المفتاحين", "المفاتيح"]
    } else {
        ["العمود", "العمودين", "الأعمدة"]
    };
    let noun = nouns[names.len().checked_sub(1)?.min(2)];
    Some(format!("{noun} {}", all_of(names.into_iter().chain((more > 0).then(|| format!("{more} غيرها"))))))
}

impl Arabic<&'static str> for Pause {
    fn arabic(&self) -> &'static str {
        match self {
            Pause::Comma => "، ",
            Pause::Semicolon => "؛ ",
        }
    }
}

fn not_text(format: FileFormat) -> String {
    let compressed = |name: &str, how: &str| format!("هذه بيانات مضغوطة بصيغة `{name}`؛ فُكّ ضغطها {how}");
    let archive = |name: &str| format!("هذا أرشيف `{name}`؛ استخرج الملف منه أولًا");
    let table = |name: &str| format!("هذا ملف `{name}`؛ صدّر عمود FEN بصيغة CSV أولًا، أو استعمل حزمة بايثون");
    match format {
        FileFormat::Image => "هذه صورة، ولا يُقرأ إلا النص؛ أدخل FEN الخاص بالوضع".into(),
        FileFormat::Pdf => "هذا ملف `PDF`؛ احفظه نصًا أولًا".into(),
        FileFormat::EmptyZip => "هذا أرشيف `zip` فارغ؛ اختر ملفًا نصيًا".into(),
        FileFormat::Zip => "هذا أرشيف `zip` أو جدول بيانات؛ فُكّ ضغطه، أو احفظه بصيغة CSV".into(),
        FileFormat::Gzip => compressed("gzip", "أولًا"),
        FileFormat::Zstd => compressed("zstd", "أولًا"),
        FileFormat::Xz => compressed("xz", "بالأمر `xz -dc`"),
        FileFormat::Bzip2 => compressed("bzip2", "بالأمر `bzip2 -dc`"),
        FileFormat::Lz4 => compressed("LZ4", "بالأمر `lz4 -dc`"),
        FileFormat::SevenZip => archive("7z"),
        FileFormat::Rar => archive("RAR"),
        FileFormat::Tar => archive("tar"),
        FileFormat::Parquet => table("Parquet"),
        FileFormat::Arrow => table("Arrow"),
        FileFormat::Sqlite => "هذه قاعدة بيانات `SQLite`؛ صدّر عمود FEN بصيغة CSV أولًا".into(),
        FileFormat::Office => "هذا جدول بيانات أو مستند أوفيس آخر؛ احفظه بصيغة CSV أو نصًا أولًا".into(),
        FileFormat::Utf32 => "هذا نص بترميز `UTF-32`؛ احفظه بترميز `UTF-8` أولًا".into(),
        FileFormat::Binary => "هذه بيانات ثنائية وليست نصًا؛ صدّر ما فيها من FEN نصًا أولًا".into(),
    }
}

fn damaged(damage: Damage) -> &'static str {
    match damage {
        Damage::CutOff => "البيانات المضغوطة مقطوعة؛ نزّل الملف أو انسخه من جديد",
        Damage::Compression => "البيانات المضغوطة تالفة أو مقطوعة؛ نزّل الملف أو انسخه من جديد",
        Damage::Utf16 => "النص المرمَّز بـ`UTF-16` تالف أو مقطوع؛ احفظ الملف من جديد بترميز `UTF-8`",
        Damage::Encoding => "في الملف سطر ليس بترميز `UTF-8` ولا بالترميز المحدَّد",
    }
}

fn refused(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::FixingGames => "أوضاع المباراة غير مكتوبة فيها، فلا يمكن إصلاحها",
        Refusal::CountersOfATag => "يجب أن يحمل وسم PGN ستة حقول، فلا يمكن نقل عدّاديه ولا حذفهما",
        Refusal::NoRoomForOperations => "لا مكان لـ`hmvc` و`fmvn` في جدول ولا في JSON ولا في نص حر",
        Refusal::ListingIsNoCopy => "لا يُكتب من PGN وJSON والنص الحر إلا نصوص FEN المختلفة، وإحلالها محل الملف يُتلف باقيه",
        Refusal::JsonDocument => {
            "هذا مستند JSON واحد يُفسده حذف أسطر منه؛ حوّله إلى `JSON Lines` كما يفعل الأمر `jq -c '.[]'`"
        }
        Refusal::LinesUnderRecords => {
            "الأسطر التي تحت كل وضع تابعة له، وحذف سطره ينسبها إلى الوضع الذي فوقه؛ حرّر مثل هذا الملف بيدك"
        }
        Refusal::PairingObjects => {
            "أحد المفتاحين يحمل كائنًا؛ حوّل الملف إلى JSON Lines يحمل فيه كل منهما FEN، كما يفعل `jq -c`"
        }
        Refusal::PairingOneColumn => "الاسمان لعمود واحد؛ اذكر عمودين",
        Refusal::RowsUnderAnotherHeader => {
            "ليس لهذا الملف ترويسة، فستقع صفوفه تحت ترويسة جدول سابق؛ اكتبه إلى ملف خاص به"
        }
    }
}

impl Arabic for Failure {
    fn arabic(&self) -> String {
        match *self {
            Failure::Read(ref cause) => format!("تعذرت القراءة: `{cause}`"),
            Failure::Write(ref cause) => format!("تعذرت الكتابة: `{cause}`"),
            Failure::Damaged(damage) => format!("تعذرت القراءة: {}", damaged(damage)),
            Failure::NotText(format) => not_text(format),
            Failure::Refused(refusal) => refused(refusal).into(),
            Failure::LineTooLong(line) => {
                format!("السطر {} أطول من `64 MiB`؛ قسّمه إلى أسطر (وفي JSON يفعل ذلك الأمر `jq .`)", grouped(line))
            }
            Failure::NoRecords { shape: Shape::Pgn, .. } => "لم يُعثر على FEN: هذا ملف PGN ليس فيه وسم `FEN`".into(),
            Failure::NoRecords { shape, .. } => format!("لم يُعثر على FEN (قُرئ الملف على أنه {})", a_shape(shape)),
            Failure::NothingToPlay(_) => "لم يُعثر على نقلة ولا على FEN".into(),
            Failure::NoColumn(Some(ref name)) => {
                format!("لا عمود اسمه `{}`؛ اذكر اسمًا من الترويسة، أو رقمًا يبدأ من 1", printable(name))
            }
            Failure::NoColumn(None) => "ليس في أي عمود FEN".into(),
            Failure::SwallowedRows(line) => format!(
                "في السطر {} علامة `\"` شاردة تجعل عدة صفوف خلية واحدة، فلا يُعرف أين تنتهي الصفوف؛ احذفها أو كرّرها",
                grouped(line)
            ),
            Failure::Incomplete(line) => format!("تتعذر قراءة الوضع في السطر {}", grouped(line)),
            Failure::TooShort(line) => format!("في السطر {} رقعة لا يتبعها من الحقول ما يكفي للمقارنة", grouped(line)),
            Failure::UnplayedGame(line) => format!("للمباراة في السطر {} نقلات وليس لها FEN", grouped(line)),
        }
    }
}

impl Arabic for EmptyFile {
    fn arabic(&self) -> String {
        "الملف فارغ".into()
    }
}

impl Arabic for Offered {
    fn arabic(&self) -> String {
        let purpose = match self.0 {
            Remedy::ReadAs(_) => "لقراءته كذلك",
            Remedy::ReadEveryBoard => "لقراءة كل رقعة",
            Remedy::CheckAs(Variant::Standard) => "لإيقاف ذلك",
            Remedy::CheckAs(Variant::Chess960) => "للفحص بقواعده",
            Remedy::ChooseColumn => "لاختيار عمود",
            Remedy::KeepWholeRows => "لإبقاء الأسطر والمباريات كاملة",
            Remedy::ListFens => "لسرد نصوص FEN وحدها",
            Remedy::CheckMoves | Remedy::CheckOrReplayMoves => "لفحص النقلات",
            Remedy::ReplayMoves => "لاعتماد الأوضاع التي تؤدي إليها النقلات",
            Remedy::ChooseMoves => "للعبها مع ذلك",
            Remedy::CompareEndings => "لمقارنة ما تنتهي إليه",
            Remedy::TreatEachFile => "لمعاملة كل ملف وحده",
            Remedy::NameEncoding => "لتحديد ترميز آخر",
            Remedy::MakeUnsafeFixes => "لتطبيق هذه الإصلاحات أيضًا",
            Remedy::IgnoreCounters => "لعدّ ذلك مكررًا أيضًا",
            Remedy::CompareBoards => "لمقارنة الرقع وحدها",
            Remedy::ComparePositions => "لمقارنة الأوضاع وحدها",
            Remedy::DropCounters => "لحذف العدّادين",
        };
        format!("{purpose} استعمل `{}`", self.1)
    }
}

fn unread(why: Unread, tally: Tally, others: Columns<'_>) -> String {
    let (lines, place) = (LINE.genitive(tally.count()), place(tally));
    match why {
        Unread::Board => format!("رقعة مكتوبة حيث لا يتوقعها هذا النوع من الملفات، في {lines}{place}"),
        Unread::OtherColumn => format!("ما في {} من FEN", the_columns(others).unwrap_or_default()),
        Unread::SwallowedRows => {
            format!("صفوف ابتلعتها خلية بين علامتي تنصيص، في {lines}{place}؛ احذف علامة `\"` الشاردة أو كرّرها")
        }
        Unread::CutOff => format!("النهاية المقطوعة من JSON في {lines}{place}"),
        Unread::DeclaredFen => format!("مفتاح `fen` أو وسم `FEN` ليس فيه رقعة، في {lines}{place}"),
        Unread::Game => format!("نقلات {} ضمن نص آخر{place}", GAME.genitive(tally.count())),
        Unread::MoveColumn => "عمود نقلات".into(),
    }
}

fn passed_over(why: PassedOver) -> &'static str {
    match why {
        PassedOver::Comment => "رقعة داخل تعليق",
        PassedOver::QuotedOperand => "رقعة داخل معامل بين علامتي تنصيص",
        PassedOver::OtherColumn => "رقعة خارج العمود أو المفتاح المختار",
        PassedOver::Fragment => "جزء من رقعة يكمله البرنامج",
        PassedOver::Sfen => "رقعة بتدوين الشوغي",
        PassedOver::CurrentPosition => "وسم `CurrentPosition`",
        PassedOver::OwnAddress => "عنوان ويب يكرّر FEN صفّه",
        PassedOver::Moves | PassedOver::Game => "نقلات",
        PassedOver::Marked => "ما عليه العلامة `fenlint: allow`",
    }
}

fn suspicion(kind: HintKind) -> &'static str {
    match kind {
        HintKind::UpsideDown => "قد تكون الرقعة مقلوبة",
        HintKind::KingAndQueenSwapped => "ربما تبادل الملك والوزير مربعيهما",
        HintKind::OtherSideToMove => "ربما كان الدور للاعب الآخر",
    }
}

impl Arabic for Note<'_> {
    fn arabic(&self) -> String {
        match *self {
            Note::TakenForChess960(evidence) => format!(
                "قُرئ بقواعد شطرنج 960: ففي أوله حقوق تبييت {}، لا يستقيم {} منها إلا بهذه القواعد",
                in_records(evidence.with_rights),
                grouped(evidence.only_chess960),
            ),
            Note::BetterShape(shape) => {
                format!("تتعذر قراءة سجلّات كثيرة، والأفضل أن يُقرأ الملف على أنه {}", a_shape(shape))
            }
            Note::Unread(why, tally, others) => format!("لم يُقرأ: {}", unread(why, tally, others)),
            Note::PassedOver(why, tally) => {
                format!("تُرك عمدًا: {}، في {}{}", passed_over(why), LINE.genitive(tally.count()), place(tally))
            }
            Note::SeveralColumns(all) => format!("حُكم على كل صف بما في {}", the_columns(all).unwrap_or_default()),
            Note::NullMoves(tally) => {
                format!("تُنهي نقلة فارغة أحد الخطوط في {}{}", GAME.genitive(tally.count()), place(tally))
            }
            Note::UnplayedMoves(tally, _) => format!("لم تُلعب نقلات {}{}", GAME.genitive(tally.count()), place(tally)),
            Note::MoveColumn(moves) => {
                let column = the_columns(Columns::only(&moves.column)).unwrap_or_default();
                match moves.lead {
                    None if moves.is_passed_over => format!("تُرك عمدًا: {column}، ففيه نقلات سابقة أو أسماء مربعات فقط"),
                    None => format!("لم تُفحص نقلات {column}، إذ لا تكاد توافق أي FEN بجانبها"),
                    Some(_) if !moves.has_fens => format!("لُعبت نقلات {column} من وضع البداية"),
                    Some(Lead::FromPosition) => format!("لُعبت نقلات {column} ابتداءً من FEN الذي بجانبها"),
                    Some(Lead::ToPosition) => format!("لُعبت نقلات {column} من وضع البداية إلى FEN الذي بجانبها"),
                    Some(Lead::AfterOthers) => format!("لُعبت نقلات {column} بعد النقلات التي قبلها"),
                    Some(Lead::EachAlone) => format!("لُعبت كل نقلة في {column} وحدها، من FEN الذي بجانبها"),
                }
            }
            Note::CheckedMoves(number) => format!("لُعبت نقلات {}", RECORD.genitive(number)),
            Note::UncheckedMoves(1) => "لم تُلعب النقلات المكتوبة بجانب الأوضاع".into(),
            Note::UncheckedMoves(files) => format!("لم تُلعب النقلات المكتوبة بجانب الأوضاع في {}", FILE.genitive(files)),
            Note::NothingPlayed => "لم تُلعب أي نقلة، إذ لم توجد مباراة ولا أمر ولا سلسلة نقلات".into(),
            Note::FensOnly(Shape::Pgn) => "كُتبت نصوص FEN وحدها، دون مبارياتها".into(),
            Note::FensOnly(_) => "كُتبت نصوص FEN وحدها، دون ما كان حولها".into(),
            Note::Seam(Seam::Shapes { earlier, later }) => format!(
                "في الإخراج {} ثم {}، فليس كله من نوع واحد؛ اكتب كل نوع إلى ملف خاص به",
                a_shape(earlier),
                a_shape(later)
            ),
            Note::Seam(Seam::Headers) => {
                "ترويسة هذا الجدول غير ترويسة ما قبله في الإخراج، فليس الإخراج جدولًا واحدًا".into()
            }
            Note::ComparedByTags => "قورنت المباريات بوسوم `FEN` وحدها".into(),
            Note::OtherSide(tally) => format!("الرقعة نفسها موجودة والدور فيها للاعب الآخر{}", place(tally)),
            Note::OtherRights(tally) => {
                format!("الرقعة نفسها موجودة بحقوق أخرى في التبييت أو الأخذ بالمرور{}", place(tally))
            }
            Note::InheritedDuplicates(number) => format!("حُذف {} بسبب ملف سابق", RECORD.subject(number)),
            Note::KeptUnread(number) => {
                format!("بقي {} مما كانت التصفية ستحذفه، إذ لا يُحذف إلا سطر قُرئ كله", LINE.subject(number))
            }
            Note::LeftKeys(tally) => format!(
                "تُرك {} دون إصلاح{}، لأن الإصلاح قد يكرّر مفتاحًا في كائن واحد",
                KEY.subject(tally.count()),
                place(tally),
            ),
            Note::GuessedEncoding(lines) => {
                format!("افتُرض الترميز `Windows-1252` في {} عند الكتابة بـ`UTF-8`", LINE.genitive(lines))
            }

            Note::ReadAsChess960(number) => format!("قُرئ {} بقواعد شطرنج 960", RECORD.subject(number)),
            Note::ListedAsChess960(number) => {
                format!("{} من شطرنج 960، وهو ما لا يُظهره FEN بلا حقوق تبييت", POSITION.subject(number))
            }
            Note::FineInChess960(number) => format!("{} تنبيه لا يصح في شطرنج 960", in_records(number)),
            Note::Repaired(number) => format!("أُصلح {}", RECORD.subject(number)),
            Note::LeftUnsafe(number) => format!("تُرك {} دون إصلاح، لأن الإصلاح قد يغيّر الوضع", RECORD.subject(number)),
            Note::LeftEnPassant(number) => {
                format!("تُرك حقل الأخذ بالمرور كما هو {}، لأن FEN لا يكفي لتحديده بذلك العُرف", in_records(number))
            }
            Note::LeftCastling(number) => {
                format!("تُرك حقل التبييت كما هو {}، بسبب تنبيه عن التبييت", in_records(number))
            }
            Note::LeftCounters(number) => {
                format!("تُرك العدّادان كما هما {}، لأن النص حولهما لا يقبل صيغة أخرى", in_records(number))
            }
            Note::PassedThrough(number) => format!("كُتب دون تغيير ما تعذرت قراءته، وهو {}", RECORD.subject(number)),
            Note::NotCompared(number) => format!("لم يدخل في المقارنة ما تعذرت قراءته، وهو {}", RECORD.subject(number)),
            Note::InUnsoundRows(number) => format!(
                "لم يدخل في المقارنة {}: لا يُقارَن السطر إلا إذا خلا من الأخطاء وقُرئ كله بنقلاته",
                RECORD.subject(number)
            ),
            Note::KeptRepeats(number) => {
                format!("لم يُحسب من المكرر ما يجاور وضعًا جديدًا في سطره، وهو {}", RECORD.subject(number))
            }
            Note::TooShortToCompare(number) => {
                format!("{} رقعة لا يتبعها من الحقول ما يكفي للمقارنة", in_records(number))
            }
            Note::OnlyCounters(pairs) => format!("يقتصر الاختلاف على العدّادين في {}", PAIR.genitive(pairs)),
            Note::OutOfStep(lines) => {
                let [a, b] = lines.map(grouped);
                format!("قوبل السطر {a} بالسطر {b} لأن سطرًا سابقًا ليس فيه سجلّ، فقد لا يقابل كل سجلّ نظيره")
            }
            Note::ShortPairs(pairs) => format!("في {} رقعة لا يتبعها من الحقول ما يكفي للمقارنة", PAIR.genitive(pairs)),
            Note::MirroredDuplicates(number) => {
                format!("من المكرر ما هو مرآة لسجلّ سابق مع تبادل اللونين، وهو {}", RECORD.subject(number))
            }
            Note::Hint(kind, tally) => {
                format!("{} {}{} (التلميح `{kind}`)", suspicion(kind), in_records(tally.count()), place(tally))
            }
            Note::DroppedRights(number) => format!("عدد حقوق التبييت المحذوفة: {}", grouped(number)),
            Note::Recounted(number) => {
                format!("وبقي سوى ذلك {} مما لا يختلف عن سجلّ سابق إلا في العدّادين", RECORD.subject(number))
            }
        }
    }
}

impl Arabic for Overview<'_> {
    fn arabic(&self) -> String {
        let exist = |are_left| if are_left { "بقيت" } else { "توجد" };
        match *self {
            Overview::Reading(summary) => {
                let from = the_columns(summary.columns_that(true)).map(|columns| format!(" من {columns}"));
                let skipped =
                    (summary.skipped_lines > 0).then(|| format!("، مع تخطّي {}", LINE.genitive(summary.skipped_lines)));
                let (shape, records) = (a_shape(summary.shape), RECORD.subject(summary.records));
                format!(
                    "قُرئ الملف على أنه {shape}، وفيه {records}{}{}",
                    from.unwrap_or_default(),
                    skipped.unwrap_or_default()
                )
            }
            Overview::Changed(0) => "لم يتغير شيء".into(),
            Overview::Changed(number) => format!("تغيّر {}", RECORD.subject(number)),
            Overview::Duplicates { summary: Summary { duplicates: 0, .. }, .. } => "لا سجلّات مكررة".into(),
            Overview::Duplicates { summary, were_dropped } => {
                let hidden = Some(summary.hidden_duplicates).filter(|&hidden| hidden > 0);
                let hidden = hidden.map(|hidden| format!("، منها {} لا يختلف إلا في عُرف الأخذ بالمرور", grouped(hidden)));
                let title = if were_dropped { "المكرر المحذوف" } else { "المكرر" };
                format!("{title}: {}{}", RECORD.subject(summary.duplicates), hidden.unwrap_or_default())
            }
            Overview::NoFindings => "لا أخطاء ولا تنبيهات".into(),
            Overview::Errors { records, are_left } => format!("{} أخطاء {}", exist(are_left), in_records(records)),
            Overview::Warnings { records, are_left } => {
                format!("{} تنبيهات وحدها {}", exist(are_left), in_records(records))
            }
            Overview::NotEverythingWasRead => "لم يُقرأ كل شيء".into(),
        }
    }
}

impl Arabic<(&'static str, &'static str)> for FileConvention {
    fn arabic(&self) -> (&'static str, &'static str) {
        match self.0 {
            FileVerdict::Standard => {
                ("معيار PGN", "يذكر الملف مربعًا لا بيدق في موضع يتيح له الأخذ عليه، وهذا لا يفعله إلا معيار PGN.")
            }
            FileVerdict::StandardOrXfen => (
                "معيار PGN أو X-FEN",
                "يذكر الملف مربعًا لا أخذ مشروعًا عليه، فكاتبه لا يقتصر على الأخذ المشروع. وفي كل مرة يقف بيدق للخصم بجانب \
                 البيدق المتقدم، وكلا العُرفين يكتب ذلك.",
            ),
            FileVerdict::Unknown => ("غير معروف", "لا يذكر أي سجلّ سليم مربعًا دون أخذ مشروع، فلا يثبت شيء."),
        }
    }
}

impl Arabic for Evidence {
    fn arabic(&self) -> String {
        let beside = match self.beside_a_pawn {
            0 => "ويكتبها عُرف X-FEN وعُرف الأخذ المشروع سواءً، فلا تميّز بينهما.".to_owned(),
            number => {
                format!("وفي {} منها يقف بيدق بجانبه ولا يستطيع الأخذ، وهذه وحدها تُضعف احتمال X-FEN.", grouped(number))
            }
        };
        format!(
            "قد تكون `-` جاءت بعد تقدّم بيدق مربعين {}. وكلما كثر ذلك ضعف احتمال معيار PGN. {beside}",
            in_records(self.possible_pushes)
        )
    }
}
