use crate::cli::convention::Detail;
use crate::cli::generate::VariantChangesNothing;
use crate::cli::input::LeftOut;
use crate::cli::output::Rewriting;
use crate::cli::printer::{Repetition, SHOWN_PER_RULE};
use crate::cli::problem::{Complaint, Consequence, InPlaceProblem, Problem, Usage, Use, ZipProblem};
use crate::cli::project::{Fault, Wanted};
use crate::cli::work::{Headline, InputShare, Remark};
use crate::records::{Failure, Summary, Task};
use crate::rules::Severity;
use crate::semantic::Verdict;
use crate::text::grouped;
use crate::words::arabic::files::{a_shape, in_records, the_columns};
use crate::words::arabic::glossary::{FILE, LINE, POSITION, RECORD};
use crate::words::arabic::grammar::joined;
use crate::words::{Arabic, Audience, FrontEnd, Language};

impl Arabic for Complaint {
    fn arabic(&self) -> String {
        let name = self.name.as_ref().map(|name| format!("`{name}`: ")).unwrap_or_default();
        let consequence = match self.consequence {
            None => "",
            Some(Consequence::FileIsUnchanged) => "؛ ولم يتغير الملف",
            Some(Consequence::NothingWasFiltered) => "؛ والمرجع يجب أن يُقرأ كله، فلم يُصفَّ شيء",
        };
        format!("{name}{}{consequence}", self.problem.arabic())
    }
}

impl Arabic for Problem {
    fn arabic(&self) -> String {
        match self {
            Problem::Usage(usage) => usage.arabic(),
            Problem::Settings(mistake) => format!("`{}`: {}", mistake.name, mistake.fault.arabic()),
            Problem::Excluded => "يستبعد ملف الإعدادات هذا المُدخل، فلم يُكتب شيء؛ ولقراءته استعمل `--no-config`".into(),
            Problem::RejectsFormat(extension) => {
                format!("يكتب `--rejects` نصًا أو `.gz` أو `.zst`، ولا يكتب `.{extension}`؛ اختر ملفًا آخر")
            }
            Problem::File(failure @ Failure::Incomplete(_)) => {
                format!("{} (يبيّن السببَ الأمر `fenlint check` على ذلك الملف)", failure.arabic())
            }
            Problem::File(failure) => {
                Audience::new(Language::Arabic, FrontEnd::CommandLine).tell_at_once(failure, failure.remedy())
            }
            Problem::NoSuchFile => "لا ملف بهذا الاسم (إن كان المقصود FEN فاكتب قبله `--fen`)".into(),
            Problem::Unlisted(cause) => format!("تعذر سرد الملفات: `{cause}`"),
            Problem::SpecialFile => "هذا أنبوب أو جهاز، ولا يُقرأ إلا إذا ذُكر باسمه".into(),
            Problem::OnlyUnreadText(line) => format!("قد يكون في السطر {} وضع، وليس هنا أي سجلّ", grouped(*line)),
            Problem::FolderForOneFen => "هذا مجلد، والمطلوب هنا FEN واحد".into(),
            Problem::SeveralFensForOne => "هنا أكثر من FEN، والمطلوب واحد".into(),
            Problem::NotOneFile => "يقارن الأمر `diff` ملفًا بملف، وهذا مجلد أو أرشيف فيه عدة ملفات".into(),
            Problem::Uneven(uneven) => uneven.arabic(),
            Problem::Zip(problem) => problem.arabic(),
            Problem::InUse(Use::StandardOutput) => "الإخراج القياسي يذهب إلى هذا الملف أيضًا؛ اكتب إلى ملف آخر".into(),
            Problem::InUse(Use::StandardError) => "إخراج الأخطاء يذهب إلى هذا الملف أيضًا؛ اكتب إلى ملف آخر".into(),
            Problem::InUse(Use::Rejects) => "سيكتب `--rejects` فوق هذا المُدخل؛ اختر ملفًا آخر".into(),
            Problem::InUse(Use::Reference) => "هذا الملف مرجع أيضًا، والمرجع لا يُغيَّر أبدًا".into(),
            Problem::InPlace(problem) => in_place(*problem).into(),
            Problem::RejectsMayBeTheOnlyCopy => {
                "قد تكون هذه النسخة الوحيدة من صفوف حذفها `--in-place` من قبل؛ انقل الملف، أو اختر ملفًا آخر".into()
            }
            Problem::UnreadableFenToFind => "لا يمكن أن يُقرأ FEN المطلوب قراءةً أكيدة".into(),
            Problem::NoFenInAnyFile => "لم يُعثر على FEN في أي ملف".into(),
            Problem::NoFenInArchive => "لم يُعثر على FEN في أي ملف من هذا الأرشيف".into(),
            Problem::NoFenInReference => "لم يُعثر على FEN في المرجع، فلم يُصفَّ شيء".into(),
        }
    }
}

impl Arabic for Usage {
    fn arabic(&self) -> String {
        match self {
            Usage::InputsBeforeCommand => "تأتي المُدخلات بعد الأمر، كما في `fenlint check FILE`".into(),
            Usage::NoInput => "لا مُدخل: اذكر FEN أو ملفًا، أو `-` لتكتب في الإدخال القياسي".into(),
            Usage::NotUtf8(byte) => format!("ليس FEN بترميز `UTF-8` صحيح عند البايت {byte}"),
            Usage::Rules(error) => format!("{}؛ لعرض القواعد استعمل `fenlint rules`", error.arabic()),
            Usage::FormatOfRecords => "يقبل هذا الأمر `--format pretty` أو `short` أو `json`".into(),
            Usage::ColumnWithoutTable => "لا يُستعمل `--column` إلا مع `--from csv` أو `--from json`".into(),
            Usage::UnknownEncoding(label) => {
                format!(
                    "لا يقبل `--encoding` القيمة `{label}`؛ اذكر اسمًا مثل `windows-1256` (ولا يحتاج `UTF-16` إلى اسم)"
                )
            }
            Usage::RespellingToStandard => {
                "لا تستطيع أي أداة الكتابة بعُرف `standard` دون النقلات (وهي عند `fenlint positions`): \
                فليس في FEN النقلة الأخيرة، ولا تبيّن `-` هل تقدّم بيدق مربعين للتو. استعمل `--en-passant legal` مع كل ملف \
                تريد مطابقته"
                    .into()
            }
            Usage::FenWithoutCounters => {
                "يحتاج `fix --ignore-counters` إلى `--to epd`، إذ لا بد في FEN من العدّادين".into()
            }
            Usage::FindWithoutFen => "يحتاج `find` إلى FEN المطلوب أولًا، ثم المُدخلات".into(),
            Usage::TwoFensNeeded(given) => format!("يقارن الأمر `same` نصّين بصيغة FEN، وعدد ما أُعطي {given}"),
            Usage::TwoInputsNeeded(given) => {
                format!("يقارن الأمر `diff` مُدخلين، أو عمودين من مُدخل واحد مع `--columns X,Y`، وعدد ما أُعطي {given}")
            }
            Usage::OutcomeWithoutItsKind => "لا يُستعمل `--outcome` إلا مع `--kind en-passant`".into(),
            Usage::InPlaceWithoutFiles => "يحتاج `--in-place` إلى ملفات، لا إلى FEN ولا إلى الإدخال القياسي".into(),
            Usage::EachOrAcross => {
                "يحتاج `dedupe --in-place` على مجلد إلى `--each` فيعامل كل ملف وحده، أو إلى `--across` فيحذف \
                أيضًا الصف الموجود في ملف سابق"
                    .into()
            }
        }
    }
}

impl Arabic for Fault {
    fn arabic(&self) -> String {
        let any_of = |names: &[&str]| joined(names.iter().map(|name| format!("`{name}`")), " أو ");
        match self {
            Fault::NotUtf8 => "ليس هذا الملف بترميز `UTF-8`؛ احفظه به".into(),
            Fault::NotToml(why) => format!("ليس هذا بصيغة `TOML` صحيحة: `{}`", why.replace('`', "'")),
            Fault::UnknownKey { key, known } => format!("لا إعداد باسم `{key}`؛ والمفتاح هنا {}", any_of(known)),
            Fault::WithinSection(key) => format!("يجب أن يأتي `{key}` قبل أول `[[files]]`"),
            Fault::Value { key, wanted } => {
                let wanted = match wanted {
                    Wanted::Texts => "قائمة نصوص".into(),
                    Wanted::OneOf(names) => any_of(names),
                    Wanted::NumberOfFields => "عددًا من 1 إلى 6".into(),
                    Wanted::Column => "اسمًا بين علامتي تنصيص، أو رقمًا يبدأ من 1".into(),
                    Wanted::TrueOrFalse => any_of(&["true", "false"]),
                    Wanted::Sections => "جداول يبدأ كل منها بالسطر `[[files]]`".into(),
                };
                format!("يقبل `{key}` {wanted}")
            }
            Fault::Rules(error) => Usage::Rules(error.clone()).arabic(),
            Fault::NoPattern(why) => format!("ليس هذا نمطًا صحيحًا لأسماء الملفات: `{why}`"),
            Fault::PatternFromElsewhere => "يبدأ النمط من مجلد هذا الملف، لا من الجذر".into(),
            Fault::SectionWithoutMatch => "يحتاج جدول `[[files]]` هذا إلى `match` ليحدد ملفاته".into(),
            Fault::ColumnWithoutTable => "لا يُستعمل `column` إلا مع `from = \"csv\"` أو `from = \"json\"`".into(),
        }
    }
}

impl Arabic for ZipProblem {
    fn arabic(&self) -> String {
        let fault = match self {
            ZipProblem::Damaged => "مقطوع أو تالف، فتتعذر قراءة قائمة ملفاته".into(),
            ZipProblem::Encrypted => "مشفَّر؛ فُكّ ضغطه أولًا".into(),
            ZipProblem::Nested => "فيه أرشيف آخر لا يُفتح؛ فُكّ ضغط الخارجي أولًا".into(),
            ZipProblem::RepeatedName => "فيه ملفان باسم واحد يخفي أحدهما الآخر؛ فُكّ ضغطه أولًا وأبقِ كليهما".into(),
            ZipProblem::Method(Some(method)) => format!("مضغوط بطريقة `{method}` التي لا تُقرأ هنا؛ فُكّ ضغطه أولًا"),
            ZipProblem::Method(None) => "مضغوط بطريقة لا تُقرأ هنا؛ فُكّ ضغطه أولًا".into(),
        };
        format!("أرشيف `zip` هذا {fault}")
    }
}

fn in_place(problem: InPlaceProblem) -> &'static str {
    match problem {
        InPlaceProblem::Zip => "لا يُكتب في أرشيف `zip` أبدًا؛ فُكّ ضغطه أولًا",
        InPlaceProblem::TextIsNoRows => "هذا نص حر أو شفرة برمجية، وقد يُفسده حذف أسطر منه؛ اكتب إلى ملف جديد",
        InPlaceProblem::NotAnOrdinaryFile => "يحتاج `--in-place` إلى ملف عادي",
        InPlaceProblem::HardLinks => "للملف روابط صلبة أخرى سيتركها `--in-place` على حالها؛ اكتب إلى ملف جديد",
        InPlaceProblem::GivenTwice => "ذُكر هذا الملف مرتين، وقد عولج من قبل",
        InPlaceProblem::EarlierInputFailed => "تُرك دون تغيير، لأن مُدخلًا سابقًا أخفق",
        InPlaceProblem::ChangedMeanwhile => "غيّر برنامج آخر الملف في أثناء ذلك",
        InPlaceProblem::NoValidRecord => "تُرك دون تغيير: ليس فيه أي سجلّ صحيح، فالأرجح أنه قُرئ على غير وجهه",
    }
}

fn left_out(why: LeftOut) -> &'static str {
    match why {
        LeftOut::NoFen => "بلا FEN",
        LeftOut::NoColumn => "بلا ذلك العمود",
        LeftOut::OnlyMoves => "فيه نقلات فقط (يلعبها `--replay`)",
        LeftOut::Binary => "ثنائي",
        LeftOut::Linked => "رابط أو ملف خاص",
        LeftOut::Ignored => "مخفي أو مستثنى (يقرؤه `--no-ignore`)",
        LeftOut::Excluded => "يستبعده ملف الإعدادات",
        LeftOut::InUse => "مستعمل لغرض آخر في هذا التشغيل",
        LeftOut::CannotRewrite => "لا يستطيع هذا الأمر إعادة كتابته",
    }
}

fn verdicts(summary: &Summary) -> String {
    let all = [
        (Verdict::Standard, "معيار PGN"),
        (Verdict::Either, "يوافق كل عُرف"),
        (Verdict::Unknown, "غير معروف"),
        (Verdict::Neither, "لا يوافق أي عُرف"),
    ];
    joined(all.map(|(verdict, name)| format!("{name} ({})", grouped(summary.verdicts(verdict)))), "، ")
}

impl Arabic for Remark<'_> {
    fn arabic(&self) -> String {
        match *self {
            Remark::Reading(summary) => {
                let columns = the_columns(summary.columns_that(true))
                    .map(|columns| format!("، من {columns}"))
                    .unwrap_or_default();
                let skipped = match summary.skipped_lines {
                    0 => "دون تخطّي أي سطر".to_owned(),
                    lines => format!("مع تخطّي {}", LINE.genitive(lines)),
                };
                format!(
                    "{} (قُرئ الملف على أنه {}{columns})، {skipped}",
                    RECORD.subject(summary.records),
                    a_shape(summary.shape)
                )
            }
            Remark::Rewriting(Rewriting::NothingToChange) => "لا شيء يحتاج إلى تغيير".into(),
            Remark::Rewriting(Rewriting::Replaced) => "استُبدل".into(),
            Remark::Rewriting(Rewriting::Withheld(records)) => format!(
                "لم يُستبدل: تتعذر قراءة {}؛ أصلح ذلك، أو احذف `--in-place` ليُكتب كما هو",
                RECORD.genitive(records)
            ),
            Remark::NotRead(problem) => format!("لم يُقرأ: {}", problem.arabic()),
            Remark::LeftAlone(problem) => format!("تُرك على حاله: {}", problem.arabic()),
            Remark::PassedOver(why) => format!("تُرك عمدًا: {}", left_out(why)),
            Remark::FilesPassedOver(files) => {
                let each =
                    files.passed_over.iter().map(|(&why, &number)| format!("{} {}", grouped(number), left_out(why)));
                format!("تُرك عمدًا {}: {}", FILE.subject(files.passed_over.values().sum::<u64>()), joined(each, "، "))
            }
            Remark::FilesWithheld(number) => format!("لم يُستبدل {}", FILE.subject(number)),
            Remark::Findings(records, severity) => {
                let findings = if severity == Severity::Error { "أخطاء" } else { "تنبيهات" };
                if records == 0 { format!("لا {findings}") } else { format!("{findings} {}", in_records(records)) }
            }
            Remark::NotEverythingWasRead => "لم يُقرأ كل شيء (انظر أعلاه)".into(),
            Remark::ReportsAreCapped => {
                format!("لا يُعرض إلا أول {SHOWN_PER_RULE} من كل قاعدة؛ ويسرد `--format short` الجميع")
            }
            Remark::SettingsFrom(name) => format!("الإعدادات من `{name}`"),
            Remark::Settings => "ملف الإعدادات".into(),
            Remark::Verdicts(summary) => format!("الأخذ بالمرور: {}", verdicts(summary)),
        }
    }
}

impl Arabic for InputShare {
    fn arabic(&self) -> String {
        match *self {
            InputShare::Rows { kept, dropped } => format!("الباقي {}، والمحذوف {}", grouped(kept), grouped(dropped)),
            InputShare::Duplicates(number) => format!("المكرر {}", grouped(number)),
            InputShare::Changed(number) => format!("المتغيّر {}", grouped(number)),
        }
    }
}

impl Arabic for Headline<'_> {
    fn arabic(&self) -> String {
        let Headline { task, total, files, is_diff } = *self;
        let in_files = if files > 1 { format!(" في {}", FILE.genitive(files)) } else { String::new() };
        let records = RECORD.genitive(total.records) + &in_files;
        let hidden = grouped(total.hidden_duplicates);
        let duplicates = format!("{}، منها {hidden} لا يختلف إلا في عُرف الأخذ بالمرور", grouped(total.duplicates));
        let [changed, kept, dropped] = if is_diff {
            ["سيتغيّر", "سيبقى", "سيُحذف"]
        } else {
            ["تغيّر", "بقي", "حُذف"]
        };
        match task {
            Task::Check | Task::Convention => format!("جرى فحص {records}"),
            Task::Fix => format!("{changed} {} من {records}", grouped(total.changed)),
            Task::Dedupe => format!(
                "{kept} {} من {records}؛ و{dropped} من المكرر {duplicates}",
                grouped(total.records - total.duplicates)
            ),
            Task::Duplicates if total.uncompared > 0 => {
                format!("جرت مقارنة {} من {records}: المكرر {duplicates}", grouped(total.records - total.uncompared))
            }
            Task::Duplicates => format!("جرت مقارنة {records}: المكرر {duplicates}"),
            Task::Positions => format!("سُرد {}{in_files}", POSITION.subject(total.listed)),
            Task::Find(_) if total.matches == 0 => format!("لم يوجد الوضع في {records}"),
            Task::Find(_) => format!("وُجد الوضع في {} من {records}", grouped(total.matches)),
            Task::Filter(_) => {
                let rows = LINE.genitive(total.kept_rows + total.rejected_rows);
                format!(
                    "{kept} {} من {rows}{in_files}؛ و{dropped} {}",
                    grouped(total.kept_rows),
                    grouped(total.rejected_rows)
                )
            }
        }
    }
}

impl Arabic for Detail<'_> {
    fn arabic(&self) -> String {
        match *self {
            Detail::Witness(witness) => format!("الشاهد، في السطر {}: `{}`", witness.line, witness.input),
            Detail::Counts(summary) => format!("{}: {}", RECORD.subject(summary.records), verdicts(summary)),
            Detail::Pairs(number) => format!("الأوضاع المكتوبة بالطريقتين: {}", grouped(number)),
            Detail::Pair(pair) => {
                format!("في السطر {} `{}`، وفي السطر {} `-`", pair.square_line, pair.square, pair.dash_line)
            }
            Detail::MorePairs(number) => format!("و{} غيرها؛ ويسرد `--format json` الجميع", grouped(number)),
        }
    }
}

impl Arabic for Repetition<'_> {
    fn arabic(&self) -> String {
        match self {
            Repetition::Of { source, line, spellings } => {
                let spellings: String =
                    spellings.iter().map(|(here, there)| format!("، وفيه `{here}` بدل `{there}`")).collect();
                format!("يكرّر `{source}:{line}`{spellings}")
            }
            Repetition::MirrorOf { source, line } => format!("مرآة `{source}:{line}` مع تبادل اللونين"),
            Repetition::First => "الأول".into(),
            Repetition::Again => "تكرار".into(),
        }
    }
}

impl Arabic for VariantChangesNothing {
    fn arabic(&self) -> String {
        "ملاحظة: هذا الصنف واحد في نوعَي الشطرنج، فلا يغيّر `--variant` شيئًا".into()
    }
}
