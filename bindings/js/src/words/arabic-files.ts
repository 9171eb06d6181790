// Summaries and failures of files, in Arabic.

import type { Worded } from "../documents.js";
import type * as wire from "../wire.js";
import { count } from "./arabic-terms.js";
import { code, columnNames, type FileWords, number, sentences, worded } from "./words.js";

/** Each completes "the file was read as". */
const SHAPES: Record<wire.Shape, string> = {
  fen: "أسطر FEN",
  epd: "أسطر EPD",
  csv: "جدول",
  pgn: "مباريات PGN",
  text: "نص حر",
  json: "بيانات JSON",
};

const HINTS: Record<wire.HintKind, string> = {
  "upside-down": "قد تكون الرقعة مقلوبة",
  "king-and-queen-swapped": "ربما تبادل الملك والوزير مربعيهما",
  "other-side-to-move": "ربما كان الدور للاعب الآخر",
};

const UNPACK = "استخرج الملف منه أولًا.";
const DECOMPRESS = "فُكّ ضغطها أولًا";
const EXPORT_COLUMN = "صدّر عمود FEN بصيغة CSV أولًا.";
const GET_AGAIN = "نزّل الملف أو انسخه من جديد.";

const FORMATS: Record<wire.Format, string> = {
  image: "هذه صورة، ولا يُقرأ إلا النص؛ أدخل FEN الخاص بالوضعية.",
  "empty-zip": "هذا أرشيف `zip` فارغ؛ اختر ملفًا نصيًا.",
  zip: "هذا أرشيف `zip` أو جدول بيانات؛ فُكّ ضغطه، أو احفظه بصيغة CSV.",
  gzip: `هذه بيانات مضغوطة بصيغة \`gzip\`؛ ${DECOMPRESS}.`,
  zstd: `هذه بيانات مضغوطة بصيغة \`zstd\`؛ ${DECOMPRESS}.`,
  xz: `هذه بيانات مضغوطة بصيغة \`xz\`؛ ${DECOMPRESS} بالأمر \`xz -dc\`.`,
  bzip2: `هذه بيانات مضغوطة بصيغة \`bzip2\`؛ ${DECOMPRESS} بالأمر \`bzip2 -dc\`.`,
  "seven-zip": `هذا أرشيف \`7z\`؛ ${UNPACK}`,
  tar: `هذا أرشيف \`tar\`؛ ${UNPACK}`,
  parquet: `هذا ملف \`Parquet\`؛ ${EXPORT_COLUMN}`,
  sqlite: `هذه قاعدة بيانات \`SQLite\`؛ ${EXPORT_COLUMN}`,
  office: "هذا مستند أوفيس؛ احفظه بصيغة CSV أو نصًا أولًا.",
  pdf: "هذا ملف `PDF`؛ احفظه نصًا أولًا.",
  utf32: "هذا نص بترميز UTF-32؛ احفظه بترميز UTF-8 أولًا.",
  binary: "هذه بيانات ثنائية وليست نصًا؛ صدّر ما فيها من FEN نصًا أولًا.",
};

const inRecords = (value: number): string => `في ${count(value, "record", "genitive")}`;
const where = (times: number, line: number): string => `${times > 1 ? "وأول موضع" : "وموضعه"} السطر ${number(line)}`;
const withOption = (purpose: string, option: string): string => `${purpose} استعمل الخيار ${code(option)}.`;

function columns(summary: wire.FileSummary, read: boolean): string {
  const { names, more } = columnNames(summary.columns, read);
  const nouns = summary.shape === "json" ? ["المفتاح", "المفتاحين", "المفاتيح"] : ["العمود", "العمودين", "الأعمدة"];
  const rest = more > 0 ? ` و${more} غيرها` : "";
  return names.length > 0 ? `${nouns[names.length - 1] ?? nouns[2]} ${names.join(" و")}${rest}` : "";
}

function reading(summary: wire.FileSummary): string {
  const from = columns(summary, true);
  const skipped = summary.skippedLines > 0 ? `، مع تخطّي ${count(summary.skippedLines, "line", "genitive")}` : "";
  return `قُرئ الملف على أنه ${SHAPES[summary.shape]}، وفيه ${count(summary.records, "record")}${from && ` من ${from}`}${skipped}.`;
}

function findings({ withErrors, withOnlyWarnings, task }: wire.FileSummary): string {
  const exist = task === "fix" ? "بقيت" : "توجد";
  return (
    sentences(
      withErrors > 0 && `${exist} أخطاء ${inRecords(withErrors)}.`,
      withOnlyWarnings > 0 && `${exist} تحذيرات ${withErrors > 0 ? "وحدها " : ""}${inRecords(withOnlyWarnings)}.`,
    ) || "لا أخطاء ولا تحذيرات."
  );
}

function duplicates({ duplicates, hiddenDuplicates }: wire.FileSummary, title: string): string {
  const hidden = hiddenDuplicates > 0 ? `، وما لا يخفيه منه إلا عُرف الأخذ بالتجاوز: ${number(hiddenDuplicates)}` : "";
  return duplicates > 0 ? `${title}: ${count(duplicates, "record")}${hidden}.` : "لا سجلات مكررة.";
}

function summary(of: wire.FileSummary): string {
  return sentences(
    reading(of),
    of.task === "fix" && (of.changed > 0 ? `تغيّر ${count(of.changed, "record")}.` : "لم يتغير شيء."),
    of.task === "dedupe" && duplicates(of, "المكرر المحذوف"),
    of.task === "duplicates" ? duplicates(of, "المكرر") : findings(of),
  );
}

function note(it: wire.Note, of: wire.FileSummary): Worded {
  switch (it.kind) {
    case "chess960":
      return worded(
        `قُرئ الملف بقواعد شطرنج 960: ففي أوله توجد حقوق تبييت ${inRecords(it.withRights)}، ولا يستقيم ${number(it.onlyChess960)} منها إلا بهذه القواعد.`,
        withOption("لإيقاف ذلك", 'variant: "standard"'),
      );
    case "better-shape":
      return worded(
        `تتعذر قراءة سجلات كثيرة، والأفضل أن يُقرأ الملف على أنه ${SHAPES[it.shape]}.`,
        withOption("لذلك", `shape: "${it.shape}"`),
      );
    case "unread-lines":
      return worded(
        `لم يُقرأ ${count(it.count, "line")} لأن الرقعة مكتوبة حيث لا يتوقعها هذا النوع من الملفات، ${where(it.count, it.firstLine)}.`,
        withOption("لقراءة كل رقعة", 'shape: "text"'),
      );
    case "swallowed-rows":
      return worded(
        `لم تُقرأ أسطر ابتلعتها خلايا بين علامتي تنصيص (عدد الخلايا ${number(it.count)})، ${where(it.count, it.firstLine)}. احذف علامة \`"\` الشاردة أو كرّرها.`,
      );
    case "cut-off-lines":
      return worded(`في الملف أسطر JSON مقطوعة (عددها ${number(it.count)})، ${where(it.count, it.firstLine)}.`);
    case "unplayed-moves":
      return worded(`في الملف مباريات لم تُلعب نقلاتها (عددها ${number(it.count)})، ${where(it.count, it.firstLine)}.`);
    case "unread-columns":
      return worded(`لم يُقرأ ما في ${columns(of, false)} من FEN.`, withOption("لاختيار عمود", "column"));
    case "fens-only":
      return worded(
        "كُتبت نصوص FEN وحدها، كلٌّ في سطر، دون ما كان حولها.",
        withOption(`لإبقاء ${of.shape === "pgn" ? "المباريات" : "الأسطر"} كاملة`, "whole: true"),
      );
    case "passed-through":
      return worded(`كُتب دون تغيير ما تعذرت قراءته، وهو ${count(it.count, "record")}.`);
    case "not-compared":
      return worded(`لم يدخل في المقارنة ما تعذرت قراءته، وهو ${count(it.count, "record")}.`);
    case "left-unsafe":
      return worded(
        `تُرك ${count(it.count, "record")} دون إصلاح، لأن الإصلاح قد يغيّر الوضعية.`,
        withOption("لتطبيق هذه الإصلاحات أيضًا", "unsafeFixes: true"),
      );
    case "left-en-passant":
      return worded(`تُرك حقل الأخذ بالتجاوز كما هو ${inRecords(it.count)}، لأن FEN لا يكفي لتحديده بذلك العُرف.`);
    case "dropped-rights":
      return worded(`عدد حقوق التبييت المحذوفة: ${number(it.count)}.`);
    case "recounted":
      return worded(
        `وهناك أيضًا ما لا يختلف عن سجل سابق إلا في العدّادين، وهو ${count(it.count, "record")}.`,
        withOption("لعدّه مكررًا", "ignoreCounters: true"),
      );
    case "hint":
      return worded(`${HINTS[it.hint]} ${inRecords(it.count)}، ${where(it.count, it.firstLine)}.`);
  }
}

function failure(it: wire.Failure): Worded {
  switch (it.kind) {
    case "empty":
      return worded("الملف فارغ.");
    case "no-records":
      return it.shape === "pgn"
        ? worded(
            "لم يُعثر على أي FEN: فهذا ملف PGN ليس فيه وسم `FEN`، أي إن مبارياته تبدأ من الوضعية المعتادة. افحص مباراة واحدة وحدها لترى إلى أين تؤدي نقلاتها.",
          )
        : worded(`لم يُعثر على أي FEN في الملف، وقد قُرئ على أنه ${SHAPES[it.shape]}.`);
    case "not-text":
      return worded(FORMATS[it.format]);
    case "line-too-long":
      return worded(
        `السطر ${number(it.line)} أطول من 64 ميبيبايت. قسّمه إلى أسطر؛ وإن كان JSON فالأمر \`jq .\` يفعل ذلك.`,
      );
    case "no-column":
      return it.name === null
        ? worded("لا يحوي أي عمود FEN.", withOption("لتسمية عمود", "column"))
        : worded(`لا يوجد عمود اسمه ${code(it.name)}. اذكر اسمًا من سطر العناوين، أو رقم العمود ابتداءً من 1.`);
    case "swallowed-rows":
      return worded(
        `في السطر ${number(it.line)} علامة \`"\` شاردة تجعل عدة أسطر خلية واحدة، فلا يُعرف أين ينتهي كل سطر. احذفها أو كرّرها.`,
      );
    case "json-document":
      return worded(
        "هذا مستند JSON واحد، وحذف أسطر منه يفسده. حوّله إلى صيغة `JSON Lines`، كما يفعل الأمر `jq -c '.[]'`.",
        withOption("لسرد نصوص FEN وحدها", "whole: false"),
      );
    case "cut-off":
      return worded(`البيانات المضغوطة مبتورة. ${GET_AGAIN}`);
    case "damaged":
      return worded(`البيانات المضغوطة تالفة. ${GET_AGAIN}`);
    case "damaged-utf16":
      return worded("النص المكتوب بترميز UTF-16 تالف أو مبتور. احفظ الملف من جديد بترميز UTF-8.");
    case "other":
      return worded(`تعذرت معالجة الملف: ${code(it.english)}.`);
  }
}

export const arabicFiles: FileWords = {
  summary,
  note,
  failure,
  conventions: {
    standard: ["معيار PGN", "يذكر الملف مربعًا لا يقف أي بيدق مستعدًا للأخذ عليه، وهذا لا يفعله إلا معيار PGN."],
    "standard-or-xfen": [
      "معيار PGN أو X-FEN",
      "يذكر الملف مربعات لا يجوز الأخذ عليها، وفي كل مرة يقف بيدق للخصم بجانب البيدق المتقدم. والعُرفان كلاهما يكتبان ذلك.",
    ],
    unknown: [
      "غير معروف",
      "لا يوجد سجل سليم يذكر مربعًا بلا أخذ قانوني. وهذا في ملف كبير يرجّح أن البرنامج الذي كتبه لا يذكر إلا الأخذ القانوني، لكنه ليس برهانًا.",
    ],
  },
};
