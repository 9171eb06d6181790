// The page's own Arabic, which a model wrote.

import type { Color, Role } from "fenlint/files";
import { english, type Words } from "./english";

/** Western digits, as in the FEN beside them. */
const { number } = english;

const COLORS: Record<Color, string> = { white: "أبيض", black: "أسود" };
const ROLES: Record<Role, string> = {
  pawn: "بيدق",
  knight: "حصان",
  bishop: "فيل",
  rook: "رخ",
  queen: "وزير",
  king: "ملك",
};

/** A noun for one, for two, after 3 to 10, after 11 to 99, and after other numbers. */
const NOUNS = {
  error: ["خطأ واحد", "خطآن", "أخطاء", "خطأً", "خطأ"],
  warning: ["تنبيه واحد", "تنبيهان", "تنبيهات", "تنبيهًا", "تنبيه"],
  record: ["سجلّ واحد", "سجلّان", "سجلّات", "سجلًّا", "سجلّ"],
  duplicate: ["سجلّ مكرر واحد", "سجلّان مكرران", "سجلّات مكررة", "سجلًّا مكررًا", "سجلّ مكرر"],
} as const;

function count(n: number, noun: keyof typeof NOUNS): string {
  const [one, two, few, many, other] = NOUNS[noun];
  const form = new Intl.PluralRules("ar").select(n);
  return form === "one" ? one : form === "two" ? two : `${number(n)} ${{ few, many, other, zero: other }[form]}`;
}

export const arabic: Words = {
  locale: "ar",
  direction: "rtl",
  name: "العربية",
  page: {
    tagline: "اعرف مكان الخطأ في FEN بالضبط، وبأي عُرف كُتب.",
    privacy: "كل شيء يجري داخل هذه الصفحة. لا يُرفع شيء ولا يُخزَّن، ومغادرة الصفحة أو إعادة تحميلها تمحو كل شيء.",
    noEngine:
      "تعذّر تشغيل الفاحص في هذا المتصفح. يلزم دعم WebAssembly، وإصدار لا يقل عن `Chrome 115` أو `Firefox 117` أو `Safari 16.5`.",
    tabCheck: "فحص",
    tabCompare: "مقارنة",
    tabFile: "ملف",
    chess960: "شطرنج 960",

    fen: "ألصق FEN أو سطر EPD أو مباراة أو رابطًا",
    undo: "تراجع",
    clear: "امسح",
    blank: "ألصق FEN في الخانة، أو جرّب أحد الأمثلة.",
    noProof: "وهذا لا يثبت أن الوضع يمكن أن ينشأ في مباراة.",
    allLegal: "كل النقلات مشروعة.",
    notAllPlayed: "لم تُلعب بعض النقلات، فلم تُفحص.",
    inVariation: "تعرض الرقعة الخط الرئيسي. والنقلة التي لا يمكن لعبها في أحد التفريعات.",
    readAsEpd: "قُرئ النص بصيغة EPD، وهي لا تشترط العدّادين.",
    usualStart: "ليس في النص FEN ولا نقلات، فهذا وضع البداية المعتاد.",
    unreachable: "لا يمكن أن ينشأ هذا الوضع في مباراة مشروعة.",
    readAs960Note: "قُرئ الوضع بقواعد شطرنج 960.",

    error: "خطأ",
    warning: "تنبيه",
    hint: "تلميح",
    unread: "لم يُفحص",
    notProved: "مرجَّح وليس مؤكدًا",
    showCandidate: "اعرض هذا الوضع",
    repaired: "النص بعد الإصلاح",
    partlyRepaired: "النص بعد الإصلاحات الآمنة، وما زالت فيه أخطاء",
    stillWarned: "النص بعد الإصلاحات الآمنة، وما زالت فيه تنبيهات",
    fixAll: "أصلح الكل",
    applyFix: "طبّق الإصلاح",
    applyUnsafeFix: "طبّق الإصلاح (قد يغيّر الوضع)",
    remove: "احذفه",
    readAs960: "اقرأ الوضع بقواعد شطرنج 960",
    checkAsFile: "افحص النص على أنه ملف",

    board: "الرقعة",
    boardAfter: "بعد النقلات",
    boardBefore: "قبل النقلات",
    showBefore: "اعرض البداية",
    showAfter: "اعرض النهاية",
    flip: "اقلب الرقعة",
    afterMoves: "الوضع بعد النقلات",
    operations: "نقلات هذا السطر",
    enPassant: "الأخذ بالمرور",
    noVerdict: "لا يمكن معرفة العُرف حتى تُقرأ الرقعة وصاحب الدور وحقل الأخذ بالمرور.",
    noSpelling: "لا يوجد FEN يُنسخ حتى يُصلَح ما ذُكر أعلاه من أخطاء وتنبيهات.",
    openSpelling: "الكتابة بحسب معيار PGN تتوقف على النقلة الأخيرة، فلا يمكن تحديدها.",
    commonSpelling: "الكتابة في كل الأعراف",
    standardSpelling: "الكتابة بحسب معيار PGN",
    legalSpelling: "الكتابة بعُرف الأخذ المشروع",
    copy: "انسخ",
    copied: "تم النسخ",
    selected: "تم التحديد",
    fields: "الحقول الستة",
    absentField: "غير مكتوب",

    first: "النص الأول",
    second: "النص الثاني",
    by: "قارن",
    byRecord: "الحقول الستة كلها",
    byPosition: "كل شيء إلا العدّادين",
    byBoardAndSide: "الرقعة وصاحب الدور",
    byBoard: "الرقعة وحدها",
    mirrors: "عُدَّ الوضع ومرآته بتبادل اللونين واحدًا",
    twoTexts: "نصّان",
    twoFiles: "ملفّان",
    chooseFirst: "افتح الملف الأول",
    chooseSecond: "افتح الملف الثاني",
    dropOne: "أو اسحبه إلى هنا.",
    pairedInOrder: "تُقارن السجلّات بترتيبها. ولا يُقارن منها إلا FEN، دون أفضل النقلات وسائر ما بجانبه.",
    unreadablePair: "تعذّرت المقارنة",
    noPosition: "لا يحدد هذا وضعًا. افتح الملف في تبويب «ملف» مع فحص النقلات لتعرف السبب.",
    confusions: "القطع التي تختلف فيها الرقعتان",
    otherOperations: "الوضع نفسه، وعمليات EPD مختلفة",
    leaveOutCounters: "تجاهل العدّادين",
    compareBoards: "قارن الرقعة وحدها",
    compareEndings: "قارن الأوضاع التي تنتهي بها المباريات",
    blankPair: "ألصق FEN أو رقعة أو سطر EPD أو مباراة في كلٍّ من الخانتين.",
    notCompared: "تعذّرت المقارنة لأن أحد النصين لا يحدد وضعًا على وجه اليقين. أخطاؤه مذكورة أدناه.",

    choose: "افتح ملفات",
    dropHint:
      "أو اسحبها إلى هنا: أسطر FEN أو EPD أو CSV أو PGN أو JSON أو أي نص، عادية أو مضغوطة بصيغة gzip، حتى 100 ميغابايت للملف.",
    working: "جارٍ العمل…",
    notChecked: "لم يُفحص",
    soFar: "حتى ذلك المكان:",
    unreadHelp: "النتيجة لا تشمله، فقد تكون فيه أخطاء.",
    afterEmpty: "إن كان قيد الحفظ أو التنزيل فانتظر حتى يكتمل ثم افتحه من جديد، أو افتح ملفًا آخر.",
    afterNoFen: "يُكتب FEN هكذا: `4k3/8/8/8/8/8/4P3/4K3 w - - 0 1`. افتح ملفًا آخر، أو ألصق FEN لترى ما ينقصه.",
    pasteOne: "ألصق FEN",
    afterOnlyMoves: "فيه نقلات، ويمكن فحصها.",
    movesToo: "افحص النقلات أيضًا: المباريات والألغاز وأفضل النقلات",
    checkMoves: "افحص النقلات",
    checkAnyway: "افحصها رغم ذلك",
    readAsStandard: "اقرأ الملف بقواعد الشطرنج العادي",
    readThatWay: "اقرأه بتلك الصيغة",
    readEveryBoard: "اقرأ كل رقعة فيه",
    readAsAtFirst: "عُد إلى القراءة الأولى",
    findings: "الأخطاء والتنبيهات",
    chooseRule: "اختر نوعًا لتعرضه وحده.",
    onlyErrors: "اعرض الأخطاء وحدها",
    previous: "السابق",
    next: "التالي",
    nextPage: "الصفحة التالية",
    pageNumber: "الصفحة",
    pageSize: "في الصفحة",
    seeHint: "اعرض التلميح",
    downloadReport: "نزّل التقرير",
    repair: "الإصلاح",
    repairNote: "تُطبَّق الإصلاحات الآمنة على نسخة من الملف، ويبقى كل ما عداها كما هو.",
    repairsNoMoves: "الإصلاح لا يغيّر النقلات.",
    respell: "اكتب أيضًا `-` حيث لا يوجد أخذ مشروع بالمرور",
    downloadFixed: "نزّل الملف بعد الإصلاح",
    duplicates: "السجلّات المكررة",
    dropsGames: "عند التنزيل تُحذف المباراة كاملة إذا كرّر وسم `FEN` فيها وسمًا سابقًا، حتى لو اختلفت نقلاتها.",
    dropsLines: "عند التنزيل يُحذف السطر كاملًا إذا ورد ما فيه من FEN في سطر سابق، ولو اختلف باقيه.",
    onlyFens: "أبقِ نصوص FEN وحدها، كل نص في سطر",
    orOnlyFens: "أو اختر «أبقِ نصوص FEN وحدها» أعلاه.",
    downloadDeduped: "نزّل الملف بلا تكرار",
    notSaved: "لم يُنزَّل شيء.",
    noDownload: "التنزيل غير متاح.",
    convention: "عُرف الأخذ بالمرور",
  },
  examples: {
    e4: "بعد `1. e4`",
    start: "البداية",
    capture: "أخذ ممكن فعلًا",
    pinned: "يبدو ممكنًا فقط",
    errors: "عدة أخطاء",
  },
  fieldNames: {
    placement: "حقل المواضع",
    side: "صاحب الدور",
    castling: "حقوق التبييت",
    en_passant: "مربع الأخذ بالمرور",
    halfmove: "عدّاد أنصاف النقلات",
    fullmove: "رقم النقلة",
  },
  obstacles: {
    folder: "هذا مجلد. اسحب الملفات التي فيه إلى هنا، أو استعمل سطر الأوامر: `fenlint check FOLDER`",
    "too-large": "يتجاوز الملف 100 ميغابايت. أداة سطر الأوامر تقرأ أي حجم: `fenlint check FILE`",
    "too-large-to-write": "يتجاوز الناتج 500 ميغابايت. أداة سطر الأوامر تكتب أي حجم.",
    changed: "عُدِّل الملف أو نُقل أو حُذف بعد فتحه، أو أن قراءته غير مسموح بها. افتحه من جديد.",
    crashed: "أوقف المتصفح العمل، وربما كان السبب نقص الذاكرة. جرّب سطر الأوامر: `fenlint check FILE`",
  },
  about: [
    [
      "ستة حقول",
      "يسرد FEN القطع على الرقعة، ثم صاحب الدور، وحقوق التبييت، ومربع الأخذ بالمرور، وعدد أنصاف النقلات منذ آخر أخذ أو نقلة بيدق، ورقم النقلة.",
      "تبدأ الرقعة من الصف الثامن لأنها تُقرأ كما يُقرأ الرسم المطبوع، من أعلى اليسار. الحروف الكبيرة للأبيض، والرقم هو عدد المربعات الفارغة.",
    ],
    [
      "أعراف الأخذ بالمرور",
      "يذكر معيار PGN المربع الواقع خلف البيدق كلما تقدّم مربعين، فيكتب `e3` بعد `1. e4`. أما أكثر البرامج فلا تذكره إلا إذا كان الأخذ عليه مشروعًا، وإلا كتبت `-`. وثمة عُرف ثالث هو X-FEN، يذكره إذا وقف بيدق للخصم بجانب البيدق الذي تقدّم.",
      "ليس أيٌّ منها خطأ، لكن الوضع الواحد يُكتب بنصوص مختلفة، فلا يجده البحث ولا يظهر تكراره.",
    ],
    [
      "ما يكشفه الفحص",
      "الخطأ يعني أن النص تتعذر قراءته أو أن نقلةً لا يمكن لعبها. والتنبيه المتعلق بالوضع يثبت أنه لا ينشأ في أي مباراة، أما بقية التنبيهات فتخص الكتابة أو العدّادين فقط. والتلميح سبب مرجَّح وليس برهانًا.",
      "غياب التنبيهات لا يثبت أن الوضع ممكن. وحق التبييت لا يعني أن التبييت نقلة مشروعة الآن، فالملك يحتفظ بحقه وهو في كش. والعدّادان لا يُقارنان إلا ببقية الحقول.",
    ],
  ],

  number,
  // «العمود» would be taken for a file of the board.
  column: (column) => `الحرف ${number(column)}`,
  line: (line) => `السطر ${number(line)}`,
  lineOf: (line, name) => `السطر ${number(line)} من ${name}`,
  lineAndColumn: (line, column) => `السطر ${number(line)}، الحرف ${number(column)}`,
  write: (text) => `اكتب \`${text}\``,
  unlessChess960: (help) => `إن كان هذا شطرنج 960 فاقرأه بقواعده. وإلا: ${help}`,
  tally: (errors, warnings) =>
    `${[errors && count(errors, "error"), warnings && count(warnings, "warning")].filter(Boolean).join(" و") || "لا أخطاء ولا تنبيهات"}.`,
  describeBoard: (men) =>
    `رقعة الشطرنج: ${men.map(({ color, role, square }) => `${ROLES[role]} ${COLORS[color]} على ${square}`).join("، ") || "لا قطع"}`,

  fileTally: ({ records, withErrors, withOnlyWarnings, unread }) =>
    [
      count(records, "record"),
      withErrors > 0 && `أخطاء في ${number(withErrors)} منها`,
      withOnlyWarnings > 0 && `تنبيهات فقط في ${number(withOnlyWarnings)} منها`,
      unread.length > 0 && "لم يُقرأ كله",
    ]
      .filter(Boolean)
      .join("، "),
  reading: (name, percent) => `تجري قراءة \`${name}\`: ${percent}%`,
  range: (first, last, total) => `${number(first)} إلى ${number(last)} من ${number(total)}`,
  saved: (name) => `نُزِّل الملف \`${name}\`.`,
  remaining: (name) => `ما بقي من أخطاء وتنبيهات في \`${name}\``,
  repeats: (line, first) => `السطر ${number(line)} تكرار للسطر ${number(first)}`,
  twiceOn: (line) => `ورد هذا أكثر من مرة في السطر ${number(line)}`,
  mirrors: (line, first) => `السطر ${number(line)} مرآة للسطر ${number(first)} بتبادل اللونين`,
  spelledAt: (line) => `وفي السطر ${number(line)}:`,
  duplicateTally({ records, uncompared, duplicates, hiddenDuplicates, keptRepeats }) {
    if (uncompared === records) {
      return "تعذّرت مقارنة أي سجلّ.";
    }
    const found =
      duplicates > 0 ? count(duplicates, "duplicate") : keptRepeats > 0 ? "لا يتكرر سطر بكامله" : "لا توجد سجلّات مكررة";
    const among = uncompared > 0 ? ` فيما قورن، وهو ${number(records - uncompared)} من أصل ${number(records)}` : "";
    const hidden =
      hiddenDuplicates > 0 ? ` ومن المكرر ${number(hiddenDuplicates)} لا يخفيه إلا اختلاف عُرف الأخذ بالمرور.` : "";
    return `${found}${among}.${hidden}`;
  },
  witness: (line) => `الدليل في السطر ${number(line)}`,
  verdictCounts: ({ standard, either, unknown, neither }) =>
    `السجلّات التي تذكر مربعًا لا أخذ مشروع عليه: ${number(standard)}. والتي تذكر مربعًا عليه أخذ مشروع: ${number(either)}. والتي تذكر مربعًا مستحيلًا: ${number(neither)}. والتي لا تذكر مربعًا: ${number(unknown)}.`,
};
