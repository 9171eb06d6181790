// The `syntax` and `spelling` rules in Arabic.

import type { FieldName } from "../wire.js";
import { foreignDigit, game, languages } from "./arabic-names.js";
import { count, FIELDS, type Phrases, rank, TO_COLORS } from "./arabic-terms.js";
import { code, type Phrase } from "./words.js";

const ONE_SPACE = "ضع مسافة واحدة بين كل حقلين";
const ONE_AT_A_TIME = "افحص كل واحدة على حدة";
const NO_COUNTERS = "ينقص عدّاد أنصاف النقلات ورقم النقلة";
const CARRIAGE_RETURN = "U+000D";

/** How each field is written. The counters are named together. */
const FORMS: Partial<Record<FieldName, string>> = {
  placement: "الصفوف الثمانية",
  side: "`w` أو `b`",
  castling: "حروفًا من `KQkq` أو `-`",
  en_passant: "اسم مربع أو `-`",
  fullmove: "العدّادين (مثل `0 1`)",
};

const write = (replacement: string | undefined, otherwise: string): string =>
  replacement ? `اكتب ${code(replacement)}` : otherwise;

const wrongCount = (ranks: number): string => `في توزيع القطع ${count(ranks, "rank")}، والمطلوب 8`;

const otherGame = (name: string): Phrase => [
  `هذه وضعية من ${game(name)}، وله قواعده الخاصة`,
  "استعمل أداة خاصة بذلك النوع؛ فهذه الأداة تقرأ الشطرنج العادي وشطرنج 960",
];

function whatToAdd(fields: FieldName[]): string {
  if (fields.length === 1 && fields[0] === "halfmove") {
    return "أضفه، أو اكتب `0` إن كان مجهولًا";
  }
  if (fields.length === 1 && fields[0] === "fullmove") {
    return "أضفه بعد عدّاد أنصاف النقلات، وبينهما مسافة";
  }
  return `أضف ${fields.flatMap((field) => FORMS[field] ?? []).join("، ثم ")}`;
}

export const SYNTAX = {
  "missing-field": {
    empty: () => ["النص فارغ", "يُكتب FEN هكذا: `rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1`"],
    fields: ({ fields }, replacement) => [
      `ينقص من الحقول: ${fields.map((field) => FIELDS[field]).join("، و")}`,
      replacement ? `أضف ${code(replacement)}` : whatToAdd(fields),
    ],
    "castling-or-en-passant": () => [
      "ينقص أحد حقلين: حقوق التبييت أو مربع الأخذ بالتجاوز",
      "اكتب الحقلين كليهما، وضع `-` في الفارغ منهما",
    ],
    epd: (_, replacement) => [
      `${NO_COUNTERS}، فهذا سطر EPD`,
      `لتحويله إلى FEN اكتب ${code(replacement || "0 1")} مكان بقية السطر`,
    ],
    column: () => [
      `${NO_COUNTERS}، إذ يبدأ هنا عمود آخر من جدول`,
      "اكتب العدّادين وقبل كل منهما مسافة، مثل `0 1`، ولا تكتب بعدهما شيئًا",
    ],
    "no-fen-tag": () => [
      "ليس في نص PGN هذا وسم `FEN` يحدد الوضعية",
      "انسخ المباراة من جديد بكل وسومها، أو أدخل FEN وحده",
    ],
    "one-counter-or-two": ({ found }) => [
      `ينقص رقم النقلة، إلا إذا كان ${code(found)} هو العدّادين ملتصقين`,
      "اكتب عدّاد أنصاف النقلات، ثم مسافة، ثم رقم النقلة",
    ],
  },
  "trailing-text": {
    text: ({ found }) => [`يأتي ${code(found)} بعد الحقل الأخير`, "احذفه"],
    operation: ({ found }) => [
      `يأتي ${code(found)} بعد الحقل الأخير، وليس كله عمليات EPD`,
      "ابدأ كل عملية باسمها واختمها بعلامة `;`، أو احذف هذا النص",
    ],
    "no-moves-keyword": () => [
      "تنقص الكلمة `moves` قبل النقلات",
      "اكتب `moves` بين الوضعية ونقلاتها، كما في `position startpos moves e2e4`",
    ],
    several: (facts) => [`في النص ${count(facts.count, "position")} بصيغة FEN، والمطلوب واحدة`, ONE_AT_A_TIME],
    games: (facts) => [`في النص ${count(facts.count, "game")}، والمطلوب واحدة`, ONE_AT_A_TIME],
  },
  "invalid-separator": {
    wrong: ({ found }) => [`يفصل ${code(found)} بين الحقول`, ONE_SPACE],
    absent: ({ before }) => [`لا توجد مسافة قبل ${FIELDS[before]}`, ONE_SPACE],
    "several-absent": (_, replacement) => [
      "الحقول ملتصقة، ولا مسافات بينها",
      replacement
        ? `اكتب ${code(replacement)} بعد توزيع القطع، وبينهما مسافة`
        : `${ONE_SPACE}؛ فالأرقام تنقسم إلى عدّادين بأكثر من طريقة`,
    ],
  },
  "rank-count": {
    count: ({ ranks }) => [wrongCount(ranks), "اكتب الصفوف من الثامن إلى الأول وبينها `/`؛ والصف الفارغ يُكتب `8`"],
    "missing-slash": ({ ranks }) => [wrongCount(ranks), "ضع `/` بعد كل ثمانية مربعات، إلا بعد الصف الأخير"],
    "extra-slash": ({ ranks }, replacement) => [
      replacement ? "في توزيع القطع علامة `/` لا صفّ على أحد جانبيها" : wrongCount(ranks),
      "احذف علامة `/` الزائدة",
    ],
  },
  "rank-length": {
    length: (facts) => [
      `يغطي ${facts.rank ? rank(facts.rank) : "أحد الصفوف"} ${count(facts.squares, "square", "object")}، والمطلوب 8`,
      "يجب أن يغطي الصف 8 مربعات، بقطعه ومربعاته الفارغة معًا",
    ],
  },
  "invalid-piece": {
    character: ({ found }) => [
      `الرمز ${code(found)} ليس قطعة`,
      "استعمل `PNBRQK` للأبيض و`pnbrqk` للأسود، والأرقام من 1 إلى 8 للمربعات الفارغة، و`/` بين الصفوف",
    ],
    digit: ({ found }) => [`الرقم ${code(found)} لا يصلح عددًا لمربعات فارغة`, "عُدَّ المربعات الفارغة برقم من 1 إلى 8"],
    space: () => ["توجد مسافة داخل توزيع القطع", "احذف المسافة"],
    "line-break": () => ["ينقطع السطر داخل توزيع القطع", "صِل السطرين، ولا تضع بينهما شيئًا"],
    "padded-slashes": (_, replacement) => [
      "بجانب كل علامة `/` مسافة أو نهاية سطر",
      write(replacement, "اكتب الصفوف في سطر واحد، وليس بينها إلا `/`"),
    ],
    "text-before": ({ found }) => [`يأتي ${code(found)} قبل توزيع القطع`, "احذفه"],
    "not-a-fen": ({ found }) => [
      `النص ${code(found)} ليس FEN`,
      "يبدأ FEN بثمانية صفوف، مثل `4k3/8/8/8/8/8/8/4K3`؛ وإن كان هذا عنوانًا أو تعليقًا في ملف فابدأه بعلامة `#`",
    ],
    divider: ({ found }, replacement) => [
      `يفصل بين الصفوف ${code(found)} بدل \`/\``,
      write(replacement, "ضع `/` بين الصفوف"),
    ],
    "blank-divider": ({ line_breaks }, replacement) => [
      `تفصل بين الصفوف ${line_breaks ? "نهايات أسطر" : "مسافات"} بدل \`/\``,
      write(replacement, "ضع `/` بين الصفوف"),
    ],
    diagram: (_, replacement) => [
      "الرقعة مرسومة شبكةً من 64 مربعًا",
      write(replacement, "ضع `/` بين الصفوف، وعُدَّ المربعات الفارغة بالأرقام"),
    ],
    dots: (_, replacement) => [
      "المربعات الفارغة مكتوبة نقاطًا",
      write(replacement, "عُدَّ كل سلسلة من المربعات الفارغة برقم من 1 إلى 8"),
    ],
    "knight-as-s": (_, replacement) => [
      "يبدو أن الحصان مكتوب `S`، كما في مسائل الشطرنج",
      write(replacement, "اكتب `N` أو `n`"),
    ],
    language: ({ language }, replacement) => [
      `يبدو أن حروف القطع باللغة ${languages(language)}`,
      write(replacement, "استعمل `PNBRQK` للأبيض و`pnbrqk` للأسود"),
    ],
    languages: (facts) => [
      `قد تكون حروف القطع باللغة ${languages(facts.languages)}، ولكل لغة رقعة مختلفة`,
      "اكتب `P` للبيدق، و`N` للحصان، و`B` للفيل، و`R` للرخ، و`Q` للوزير، و`K` للملك",
    ],
    address: () => ["ليس في هذا الرابط FEN", "افتح الصفحة، وانسخ منها FEN الخاص بالوضعية"],
    "move-list": () => ["هذه قائمة نقلات، وليست FEN", "لتُقرأ مباراةً من وضعية البداية اكتب `1.` قبلها"],
    "no-fen-keyword": () => ["تنقص الكلمة `fen` بعد `position`", "اكتب `position fen` ثم FEN"],
  },
  "adjacent-digits": {
    digits: ({ found, squares }, replacement) => [
      `في ${code(found)} أرقام متجاورة، ومجموعها ${count(squares, "square")}`,
      write(replacement, "اكتب كل سلسلة من المربعات الفارغة رقمًا واحدًا"),
    ],
  },
  "invalid-side": {
    side: ({ found }, replacement) => [
      `لا يدل ${code(found)} على صاحب الدور`,
      write(replacement, "اكتب `w` إن كان الدور للأبيض، و`b` إن كان للأسود"),
    ],
  },
  "invalid-castling": {
    unknown: ({ found }) => [
      `الرمز ${code(found)} ليس حق تبييت`,
      "اكتب `K` لتبييت الأبيض القصير و`Q` للطويل، و`k` و`q` للأسود، أو `-` وحدها إن لم يبقَ أي حق",
    ],
    repeated: ({ found }) => [`حق التبييت ${code(found)} مكرر`, "احذفه، أو اكتب الحرف المقصود"],
    third: ({ found, color }) => [
      `الحرف ${code(found)} حق تبييت ثالث ${TO_COLORS[color]}`,
      "أبقِ حرفين على الأكثر لكل لاعب",
    ],
  },
  "invalid-en-passant": {
    square: ({ found }, replacement) => [
      `لا يصلح ${code(found)} مربعًا للأخذ بالتجاوز`,
      write(replacement, "اكتب `-`، أو مربع الصف الثالث أو السادس الذي مرّ به البيدق للتو"),
    ],
    "pawn-square": ({ found, square }) => [
      `المربع ${code(found)} هو الذي يقف عليه البيدق`,
      `اكتب ${code(square)}، وهو المربع الذي مرّ به`,
    ],
  },
  "invalid-counter": {
    "not-a-number": ({ field, found }) => [
      `لا يصلح ${code(found)} قيمةً لحقل ${FIELDS[field]}`,
      `اكتب عددًا لا يقل عن ${field === "fullmove" ? 1 : 0}، بالأرقام وحدها، بلا إشارة ولا كسر`,
    ],
    "too-large": ({ field, found }) => [
      `${FIELDS[field]} ${code(found)} أكبر من الحد`,
      "اكتب عددًا لا يتجاوز 4294967295",
    ],
    dashes: () => ["عدّاد أنصاف النقلات ورقم النقلة مكتوبان شَرطتين", "اكتب `0 1` إن كانا مجهولين"],
    "full-stop": ({ found }) => [`تأتي العلامة ${code(found)} بعد رقم النقلة`, "احذفها"],
  },
  "lookalike-character": {
    character: ({ code_point, stands_for }) => {
      const meant = stands_for === " " ? "المسافة العادية" : code(stands_for);
      const digit = foreignDigit(code_point);
      const fault = digit ? `${digit}، ولا يقبل FEN إلا الأرقام \`0123456789\`` : `يشبه ${meant} شكلًا فقط`;
      return [`الرمز ${code(code_point)} ${fault}`, `ضع مكانه ${meant}`];
    },
    figurines: () => ["القطع مكتوبة رسومًا بدل الحروف", "اكتب `PNBRQK` للأبيض و`pnbrqk` للأسود"],
    "two-dashes": () => ["يبدو أن التصحيح التلقائي جعل الشَّرطتين شَرطة طويلة واحدة", "اكتب `- -`"],
    "curly-quotes": () => ["يقع FEN بين علامتي تنصيص مقوّستين", 'اكتب `"` قبله وبعده، فقارئ PGN لا يعرف غيرها'],
  },
  "invisible-character": {
    character: ({ code_point }) => [
      `داخل FEN ${code_point === CARRIAGE_RETURN ? "رمز رجوع إلى أول السطر" : "رمز غير مرئي"}، هو ${code(code_point)}`,
      "احذفه",
    ],
  },
  "unsupported-variant": {
    crazyhouse: () => otherGame("crazyhouse"),
    "three-check": () => otherGame("three-check"),
    "promotion-mark": () => otherGame("crazyhouse"),
    game: (facts) => otherGame(facts.game),
  },
  "record-too-long": {
    length: ({ limit }) => [
      `يتجاوز النص ${count(limit, "byte", "object")}، وهذا أطول من أي FEN`,
      "ضع كل FEN في سطر وحده",
    ],
  },
  "extra-whitespace": {
    between: () => ["الفاصل بين الحقلين ليس مسافة واحدة", ONE_SPACE],
    around: () => ["يوجد فراغ قبل FEN أو بعده", "احذفه"],
  },
  "castling-order": {
    order: ({ found, ordered }) => [`حقوق التبييت ${code(found)} غير مرتبة`, `اكتب ${code(ordered)}`],
  },
  "leading-zero": {
    zero: ({ field, value }) => [`يبدأ ${FIELDS[field]} بصفر زائد`, `اكتب ${code(value)}`],
  },
} satisfies Partial<Phrases>;
