// The page's Arabic, which a model wrote.

import type { Color, Field, Summary } from "../engine";
import { phrase } from "./arabic-rules";
import { COLORS, code, codes, count, FIELDS, number, ROLES } from "./arabic-terms";
import type { Words } from "./english";

const SHAPES: Record<Summary["shape"], string> = { fen: "أسطر FEN", epd: "EPD", csv: "جدول", pgn: "PGN", text: "نص" };
const WINGS: Record<string, string> = { kingside: "جناح الملك", queenside: "جناح الوزير" };

function leftOver({ errors }: Summary): string {
  return errors ? ` وبقي ${count(errors, "record")} دون تغيير بسبب الأخطاء.` : "";
}

function rights(held: Record<Color, string[]>): string {
  const of = (color: Color): string => {
    const names = held[color].map((name) => WINGS[name] ?? `رخ العمود ${code(name)}`);
    return `${COLORS[color]}: ${names.join(" و") || "لا شيء"}`;
  };
  return held.white.length + held.black.length > 0 ? `${of("white")}؛ ${of("black")}` : "لا يحق التبييت لأي من الطرفين";
}

function meaning(field: Field): string | undefined {
  if (!field.args) {
    return undefined;
  }
  switch (field.name) {
    case "placement":
      return `للأبيض ${count(field.args.white, "man")} وللأسود ${count(field.args.black, "man")}`;
    case "side":
      return `الدور دور ${COLORS[field.args.color]}`;
    case "castling":
      return rights(field.args);
    case "en_passant":
      return field.args.square ? `عبر بيدقٌ ${code(field.args.square)} للتو` : "لم يُذكر أي مربع";
    case "halfmove":
      return field.args.number
        ? `${count(field.args.number, "halfmove")} منذ آخر أسر أو نقلة بيدق`
        : "لا نقلات منذ آخر أسر أو نقلة بيدق";
    case "fullmove":
      return `النقلة رقم ${field.args.number}`;
  }
}

export const arabic: Words = {
  code: "ar",
  direction: "rtl",
  name: "العربية",
  page: {
    tagline: "اعرف موضع الخطأ في FEN بالضبط، وبأي عُرف كُتب.",
    privacy: "كل شيء يجري داخل هذه الصفحة. لا يُرفع شيء ولا يُخزَّن، وإعادة التحميل تمحو كل شيء.",
    noEngine: "تعذّر تشغيل الفاحص في هذا المتصفح. يلزم متصفح من عام 2023 أو أحدث يدعم WebAssembly.",
    tabCheck: "فحص",
    tabCompare: "مقارنة",
    tabFile: "ملف",
    chess960: "شطرنج 960",
    fenLabel: "ألصق FEN أو وسم PGN أو أمر UCI أو رابطًا",
    board: "الرقعة",
    flip: "اقلب الرقعة",
    fields: "الحقول الستة",
    field: "الحقل",
    value: "القيمة",
    meaning: "المعنى",
    unreadField: "تتعذر قراءته",
    absentField: "غير مكتوب",
    error: "خطأ",
    warning: "تحذير",
    applyFix: "طبّق الإصلاح",
    applyUnsafeFix: "طبّق الإصلاح (قد يغيّر الوضعية)",
    readAs960: "اقرأها بقواعد شطرنج 960",
    readAs960Note: "قُرئت بقواعد شطرنج 960.",
    noProof: "وهذا لا يثبت أن مباراةً يمكن أن تبلغ هذه الوضعية.",
    unreachable: "لا تبلغ هذه الوضعيةَ أيُّ مباراة قانونية.",
    repaired: "النص بعد الإصلاح",
    enPassant: "الأخذ بالتجاوز",
    standardSpelling: "الكتابة بحسب معيار PGN",
    legalSpelling: "الكتابة بعُرف الأخذ القانوني",
    copy: "انسخ",
    copied: "نُسخ",
    selected: "حُدِّد",
    first: "النص الأول",
    second: "النص الثاني",
    notCompared: "لم تجرِ المقارنة لأن أحد النصين لا يُقرأ بيقين. أخطاؤه مذكورة أدناه.",
    choose: "افتح ملفًا",
    dropHint:
      "أو أفلته هنا: أسطر FEN أو EPD أو CSV أو PGN أو JSON أو سجل تشغيل، عاديًا أو مضغوطًا بصيغة gzip، حتى 100 ميغابايت.",
    working: "جارٍ العمل…",
    downloadFixed: "نزّله بعد الإصلاح",
    respell: "ولا تذكر مربع الأخذ بالتجاوز إلا إذا كان الأخذ قانونيًا",
    downloadDeduped: "نزّله بلا تكرار",
    ignoreCounters: "تجاهل العدّادين",
    convention: "عُرف الأخذ بالتجاوز",
  },
  examples: {
    e4: "بعد `1. e4`",
    start: "البداية",
    capture: "أخذ ممكن فعلًا",
    pinned: "يبدو ممكنًا فقط",
    errors: "عدة أخطاء",
  },
  fieldNames: FIELDS,
  verdicts: { standard: "معيار PGN", either: "أيٌّ من العُرفين", unknown: "غير معروف", neither: "لا يوافق أي عُرف" },
  relations: {
    identical: "متطابقان",
    "same-record": "السجل نفسه بكتابة مختلفة",
    "same-position": "الوضعية نفسها بعدّادات مختلفة",
    different: "وضعيتان مختلفتان",
  },
  conventions: {
    standard: ["معيار PGN", "يذكر الملف مربعًا لا يقف أي بيدق مستعدًا للأخذ عليه، وهذا لا يفعله إلا معيار PGN."],
    "standard-or-xfen": [
      "معيار PGN أو X-FEN",
      "يذكر الملف مربعات لا يجوز الأخذ عليها، وفي كل مرة يقف بيدق خصم بجانب البيدق المتقدم. والعُرفان كلاهما يكتبان ذلك.",
    ],
    unknown: [
      "غير معروف",
      "لا يوجد سجل سليم يذكر مربعًا بلا أخذ قانوني. وهذا في ملف كبير يرجّح عُرف الأخذ القانوني، لكنه ليس برهانًا.",
    ],
  },
  failures: {
    "no-records": "لم يُعثر على أي FEN في هذا الملف.",
    "not-text": "هذا ليس ملفًا نصيًا. فك ضغطه أو صدّره نصًا؛ وأداة سطر الأوامر تقرأ zstd أيضًا.",
    "line-too-long": "في الملف سطر أطول من 64 ميبيبايت. قسّمه إلى أسطر.",
    unreadable: "تعذرت قراءة الملف، وقد يكون تالفًا.",
    "too-large": "يتجاوز الملف 100 ميغابايت. أداة سطر الأوامر تقرأ أي حجم: `fenlint check FILE`",
  },
  summaries: {
    survey: (s) =>
      `قُرئ ${count(s.records, "record")} بصيغة ${SHAPES[s.shape]}. الأسطر المتروكة: ${number(s.skipped)}. السجلات ذات الأخطاء: ${number(s.errors)}، وذات التحذيرات: ${number(s.warnings)}.`,
    fix: (s) => `تغيّر ${number(s.changed)} من أصل ${count(s.records, "record", "genitive")}.${leftOver(s)}`,
    dedupe: (s) =>
      `المكرر المحذوف: ${number(s.duplicates)} من أصل ${count(s.records, "record", "genitive")}، وما كان يخفيه اختلاف العُرف وحده: ${number(s.hidden)}.${leftOver(s)}`,
  },
  about: [
    [
      "ستة حقول",
      "يسرد FEN القطع على الرقعة، ثم صاحب الدور، وحقوق التبييت، ومربع الأخذ بالتجاوز، وعدد أنصاف النقلات منذ آخر أسر أو نقلة بيدق، ورقم النقلة.",
      "تبدأ الرقعة من الصف الثامن لأنها تُقرأ كما يُقرأ الرسم المطبوع، من أعلى اليسار. الحروف الكبيرة للأبيض، والرقم يَعُدّ المربعات الفارغة.",
    ],
    [
      "عُرفان",
      "يذكر معيار PGN المربع الواقع خلف البيدق بعد كل تقدّم بمربعين، فيكتب `e3` بعد `1. e4`. أما أكثر البرامج فلا تذكره إلا إذا كان الأخذ عليه قانونيًا، وإلا كتبت `-`.",
      "ليس أحدهما خطأ، لكن الوضعية الواحدة تُكتب بنصين مختلفين، فيخفق البحث ويختبئ المكرر.",
    ],
    [
      "ما لا يمكن معرفته",
      "لا تكشف `-` عن عُرفها، لأن FEN لا يحفظ النقلة الأخيرة. والتحذير يثبت أن الوضعية لا تبلغها مباراة، لكن غيابه لا يثبت العكس.",
      "حقوق التبييت ليست نقلات قانونية: فالملك يحتفظ بها وهو في كش. والعدّادان لا يُقارنان إلا ببقية الحقول، لأن المباراة نفسها مجهولة.",
    ],
  ],

  column: (column) => `الموضع ${column}`,
  occurrence: (line, nth, total) => `السطر ${number(line)} (${nth} من ${number(total)})`,
  witness: (line) => `الدليل في السطر ${number(line)}`,
  verdictCounts: ({ verdicts: v }) =>
    `مذكور بلا أخذ قانوني: ${number(v.standard)}. مذكور والأخذ قانوني: ${number(v.either)}. غير مذكور: ${number(v.unknown)}. مستحيل: ${number(v.neither)}.`,
  tally: (errors, warnings) =>
    `${[errors && count(errors, "error"), warnings && count(warnings, "warning")].filter(Boolean).join(" و") || "لم يُعثر على أي مشكلة"}.`,
  meaning,
  diagnostic: phrase,

  difference({ field, squares }) {
    const where = codes(squares);
    return {
      placement: `تختلف الرقعتان في ${count(squares.length, "square", "genitive")}: ${where}`,
      side: "يختلف صاحب الدور",
      castling: where ? `يختلف حق التبييت مع الرخ على ${where}` : "حقلا التبييت يعنيان الرخاخ نفسها",
      en_passant: where
        ? `تختلفان في أخذ قانوني بالتجاوز على ${where}`
        : "لا أخذ قانونيًا بالتجاوز في أيٍّ منهما، فلا تختلف إلا كتابة الحقل",
      halfmove: `يختلف ${FIELDS.halfmove}`,
      fullmove: `يختلف ${FIELDS.fullmove}`,
    }[field];
  },

  describeBoard(cells) {
    const men = cells.flatMap(({ man, square }) =>
      man ? [`${ROLES[man.role]} ${COLORS[man.color]} على ${square}`] : [],
    );
    return `رقعة الشطرنج: ${men.join("، ") || "لا قطع"}`;
  },

  attempt({ from, outcome, attacker, king }, square, role) {
    const culprit = `${ROLES[role]} على ${code(attacker)}`;
    const why = {
      legal: "",
      "in-check": `الملك على ${code(king)} في كش من ${culprit}، وسيبقى كذلك`,
      pinned: `فهو مثبَّت أمام الملك على ${code(king)} بسبب ${culprit}`,
      discovered: `بذهاب البيدقين يهاجم ${culprit} الملكَ على ${code(king)}`,
    }[outcome];
    const capture = `يستطيع البيدق على ${code(from)} الأخذ على ${code(square)}`;
    return why ? `لا ${capture}: ${why}.` : `${capture}.`;
  },

  verdict(verdict, square, adjacent, candidates) {
    const writer = "يتبع الكاتب معيار PGN الذي يذكر المربع بعد كل تقدّم بمربعين. ولو اتبع عُرف الأخذ القانوني لكتب `-`.";
    const hidden =
      candidates.length > 0 ? ` فإن كان بيدق قد تقدّم مربعين للتو، فمعيار PGN يذكر ${codes(candidates, " أو ")}.` : "";
    return {
      standard: adjacent
        ? `${writer} وعُرف X-FEN يذكر المربع أيضًا.`
        : `لا يقف أي بيدق مستعدًا للأخذ على ${code(square)}. ${writer}`,
      either: "العُرفان كلاهما يذكران المربع، فهو لا يدل على الكاتب.",
      unknown: `إما أنه لم يتقدم أي بيدق مربعين، وإما أن الكاتب أغفل المربع. ولا يحفظ FEN النقلة الأخيرة، فلا سبيل إلى الحسم.${hidden}`,
      neither: `لا يمكن أن يكون بيدق قد عبر ${code(square)} للتو، فلا يكتب هذا أي برنامج صحيح.`,
    }[verdict];
  },
};
