// Every diagnostic in Arabic, phrased from its `args`. `fenlint rules --format json` lists the cases and their facts.

import type { Color, Diagnostic, FieldName, Role } from "../engine";
import { COLORS, code, codes, count, FIELDS, OPPONENTS, ROLES } from "./arabic-terms";

/** All the facts of all the cases. Each case has only its own, and a test holds each phrase to those. */
interface Facts extends Record<"found" | "ordered" | "letters" | "letter" | "code_point" | "stands_for", string> {
  color: Color;
  side: Color;
  role: Role;
  field: FieldName;
  before: FieldName;
  fields: FieldName[];
  square: string | null;
  king: string;
  attacker: string;
  pawn: string;
  occupied: string;
  from: string;
  to: string;
  checkers: string[];
  pieces: string[];
  files: string[];
  /** A count in some cases, and their squares in others. */
  pawns: number & string[];
  kings: number & string[];
  rank: number | null;
  ranks: number;
  squares: number;
  limit: number;
  value: number;
  promoted: number;
  captures: number;
  doubles: number;
  lost: number;
  light: number;
  smallest: number;
  clock: number;
  fullmove: number;
  played: number;
  earlier: { from: string; to: string; fen: string; breaks: string };
}

/** The message and the help. `replacement` is the fix's text, if there is one. */
type Phrase = (facts: Facts, replacement?: string) => [string, string];

const ORDINALS = ["الأول", "الثاني", "الثالث", "الرابع", "الخامس", "السادس", "السابع", "الثامن"];
const ONE_SPACE = "ضع مسافة واحدة بين الحقول.";
const OTHER_TOOL = "استعمل أداة خاصة بهذا النوع؛ فهذه الأداة تقرأ الشطرنج العادي وشطرنج 960 فقط.";

const write = (replacement: string | undefined, otherwise: string): string =>
  replacement ? `اكتب ${code(replacement)}.` : otherwise;
const ranks = (f: Facts): string => `في توزيع القطع ${count(f.ranks, "rank")}، والمطلوب 8`;
const check = (f: Facts): string =>
  `لا توجد نقلة يمكن أن يكون ${OPPONENTS[f.color]} قد أعطى بها الكش من ${codes(f.checkers)}`;
const noMove = (f: Facts): string => `لا يملك ${COLORS[f.color]} نقلة يمكن أن تكون قد أدت إلى هذه الوضعية`;
const pushed = (f: Facts): string => `مربع الأخذ بالتجاوز يعني أن النقلة الأخيرة هي ${code(`${f.from}-${f.to}`)}`;
const needsSquare = (f: Facts): string =>
  `اكتب ${code(f.square)} في حقل الأخذ بالتجاوز: فلا يناسب الوضعية إلا تقدّم ذلك البيدق مربعين، وأخذه ممكن.`;
const earlier = ({ earlier: e }: Facts): string =>
  `كل نقلة مناسبة تأتي من وضعية مستحيلة؛ فالنقلة ${code(`${e.from}-${e.to}`)} مثلًا تأتي من ${code(e.fen)}، وهي تخالف القاعدة ${code(e.breaks)}.`;

export const PHRASES: Record<string, Phrase> = {
  "missing-field/empty": () => ["النص فارغ", "يتألف FEN من ستة حقول؛ اختر أحد الأمثلة لترى شكله."],
  "missing-field/fields": (f, fix) => [
    `ينقص النصَّ ${f.fields.map((field) => FIELDS[field]).join(" و")}`,
    fix ? `أضف ${code(fix)}.` : "أضف ما ينقص، واكتب `-` حيث لا يوجد حق تبييت أو مربع أخذ بالتجاوز.",
  ],
  "missing-field/castling-or-en-passant": () => [
    "ينقص أحد حقلين: حقوق التبييت أو مربع الأخذ بالتجاوز",
    "اكتب الحقلين كليهما، وضع `-` في الفارغ منهما.",
  ],
  "missing-field/epd": () => ["العدّادان ناقصان: هذا سطر EPD", "اكتب `0 1` مكان بقية السطر، أو افتحه ملفًا."],
  "trailing-text/text": (f) => [`يأتي ${code(f.found)} بعد الحقل الأخير`, "احذفه؛ فآخر الحقول رقم النقلة."],
  "invalid-separator/wrong": (f) => [`يفصل ${code(f.found)} بين الحقول`, ONE_SPACE],
  "invalid-separator/absent": (f) => [`لا توجد مسافة قبل ${FIELDS[f.before]}`, ONE_SPACE],
  "rank-count/count": (f) => [ranks(f), "اكتب الصفوف من الثامن إلى الأول وبينها `/`، والصف الفارغ يُكتب `8`."],
  "rank-count/missing-slash": (f) => [ranks(f), "ضع `/` بعد كل ثمانية مربعات إلا الأخيرة."],
  "rank-count/extra-slash": (f) => [ranks(f), "احذف علامة `/` الزائدة."],
  "rank-length/length": (f) => [
    `يغطي ${f.rank ? `الصف ${ORDINALS[f.rank - 1]}` : "أحد الصفوف"} ${count(f.squares, "square", "object")}، والمطلوب 8`,
    "اجعل مجموع حروفه وأرقامه 8.",
  ],
  "invalid-piece/character": (f) => [
    `الرمز ${code(f.found)} ليس قطعة`,
    "استعمل `PNBRQK` للأبيض و`pnbrqk` للأسود، والأرقام من 1 إلى 8 للمربعات الفارغة، و`/` بين الصفوف.",
  ],
  "invalid-piece/digit": (f) => [
    `الرقم ${code(f.found)} لا يصلح عددًا لمربعات فارغة`,
    "عُدَّ المربعات الفارغة برقم من 1 إلى 8.",
  ],
  "invalid-piece/space": () => ["توجد مسافة داخل توزيع القطع", "احذف المسافة."],
  "invalid-piece/text-before": (f) => [`يأتي ${code(f.found)} قبل توزيع القطع`, "احذفه."],
  "invalid-piece/not-a-fen": (f) => [
    `النص ${code(f.found)} ليس FEN`,
    "يبدأ FEN بثمانية صفوف، مثل `4k3/8/8/8/8/8/8/4K3`.",
  ],
  "adjacent-digits/digits": (f, fix) => [
    `في ${code(f.found)} أرقام متجاورة`,
    write(fix, "اكتب كل سلسلة من المربعات الفارغة رقمًا واحدًا."),
  ],
  "invalid-side/side": (f, fix) => [
    `لا يدل ${code(f.found)} على صاحب الدور`,
    write(fix, "اكتب `w` إن كان الدور للأبيض و`b` إن كان للأسود."),
  ],
  "invalid-castling/unknown": (f) => [
    `الرمز ${code(f.found)} ليس حق تبييت`,
    "استعمل حروفًا من `KQkq`، أو `-` وحدها؛ ويجوز في شطرنج 960 ذكر عمود الرخ.",
  ],
  "invalid-castling/repeated": (f) => [`حق التبييت ${code(f.found)} مكرر`, "احذفه، أو اكتب الحرف المقصود."],
  "invalid-castling/third": (f) => [
    `الحرف ${code(f.found)} حق تبييت ثالث لدى ${COLORS[f.color]}`,
    "أبقِ حرفين على الأكثر لكل لون.",
  ],
  "invalid-en-passant/square": (f, fix) => [
    `لا يصلح ${code(f.found)} مربعًا للأخذ بالتجاوز`,
    write(fix, "اكتب `-`، أو المربع الذي عبره بيدق للتو في الصف الثالث أو السادس."),
  ],
  "invalid-en-passant/pawn-square": (f) => [
    `المربع ${code(f.found)} هو الذي يقف عليه البيدق`,
    `اكتب ${code(f.square)}، وهو المربع الذي عبره.`,
  ],
  "invalid-counter/not-a-number": (f) => [
    `${FIELDS[f.field]} ${code(f.found)} ليس عددًا صحيحًا`,
    "اكتب عددًا بالأرقام وحدها، بلا إشارة.",
  ],
  "invalid-counter/too-large": (f) => [
    `${FIELDS[f.field]} ${code(f.found)} أكبر من الحد`,
    "اكتب عددًا لا يتجاوز 4294967295.",
  ],
  "lookalike-character/character": (f) => {
    const meant = f.stands_for === " " ? "المسافة العادية" : code(f.stands_for);
    return [`المحرف ${code(f.code_point)} يشبه ${meant} شكلًا فقط`, `ضع مكانه ${meant}.`];
  },
  "invisible-character/character": (f) => [`داخل النص محرف غير مرئي هو ${code(f.code_point)}`, "احذفه."],
  "unsupported-variant/crazyhouse": () => ["هذه وضعية من شطرنج كريزي هاوس", OTHER_TOOL],
  "unsupported-variant/three-check": () => ["هذه وضعية من شطرنج الكشات الثلاث", OTHER_TOOL],
  "record-too-long/length": (f) => [
    `يتجاوز النص ${f.limit} بايتًا، وهذا أطول من أي FEN`,
    "ألصق وضعية واحدة، أو افتح النص ملفًا.",
  ],
  "extra-whitespace/between": () => ["الفاصل بين الحقلين ليس مسافة واحدة", ONE_SPACE],
  "extra-whitespace/around": () => ["يوجد فراغ عند طرف النص", "احذفه؛ فقد لا يتجاهله البرنامج القارئ."],
  "castling-order/order": (f) => [`حقوق التبييت ${code(f.found)} غير مرتبة`, `اكتب ${code(f.ordered)}.`],
  "leading-zero/zero": (f) => [`يبدأ ${FIELDS[f.field]} بصفر زائد`, `اكتب ${code(String(f.value))}.`],
  "missing-king/none": (f) => [`لا يملك ${COLORS[f.color]} ملكًا`, "ضع ملكه على الرقعة؛ فالملك لا يؤسر أبدًا."],
  "extra-king/several": (f) => [`يملك ${COLORS[f.color]} ${count(f.kings, "king", "object")}`, "أبقِ ملكًا واحدًا."],
  "back-rank-pawn/pawn": (f) => [
    `يقف البيدق ${COLORS[f.color]} على ${code(f.square)}`,
    "انقله أو استبدله: فالبيدق لا يتراجع، ويترقى حين يبلغ الصف الأخير.",
  ],
  "too-much-material/count": (f) => {
    const men = [f.pawns && count(f.pawns, "pawn", "object"), f.promoted && count(f.promoted, "promoted", "object")];
    return [
      `يملك ${COLORS[f.color]} ${men.filter(Boolean).join(" و")}، وقد بدأ بثمانية بيادق`,
      `احذف ${count(f.pawns + f.promoted - 8, "man", "object")}: فكل ما زاد على وزير ورخين وحصانين وفيل لكل لون كان بيدقًا.`,
    ];
  },
  "castling-without-king/king": (f) => [
    `يملك ${COLORS[f.color]} حق التبييت ${code(f.letters)}، وملكه ليس على ${f.square ? code(f.square) : "مربع يمكن أن يبدأ منه"}`,
    `احذف ${code(f.letters)}: فالملك الذي تحرك لا يبيّت.`,
  ],
  "castling-without-rook/rook": (f) => [
    `يملك ${COLORS[f.color]} حق التبييت ${code(f.letter)}، ولا رخ له ${f.square ? `على ${code(f.square)}` : "في تلك الجهة من الملك"}`,
    `احذف ${code(f.letter)}: فالحق يسقط بذهاب الرخ.`,
  ],
  "castling-conflict/one-side": (f) => [
    `حقّا التبييت ${code(f.letters)} لدى ${COLORS[f.color]} في جهة واحدة من الملك`,
    "أبقِ أحدهما: فالملك يبدأ بين رخيه.",
  ],
  "castling-conflict/one-rook": (f) => [
    `حقّا التبييت ${code(f.letters)} يعنيان الرخ نفسه على ${code(f.square)}`,
    "أبقِ أحدهما.",
  ],
  "opponent-in-check/check": (f) => [
    `الملك ${COLORS[f.color]} في كش من ${ROLES[f.role]} على ${code(f.attacker)}، والدور دور ${OPPONENTS[f.color]}`,
    `أعطِ ${COLORS[f.color]} الدور، أو أزل الكش.`,
  ],
  "opponent-in-check/kings": (f) => [`الملكان على ${codes(f.kings)} متجاوران`, "اترك بينهما مربعًا."],
  "impossible-en-passant/wrong-rank": (f) => [
    `مربع الأخذ بالتجاوز ${code(f.square)} في الصف الخطأ والدور دور ${COLORS[f.side]}`,
    "اكتب `-`، أو صحح صاحب الدور.",
  ],
  "impossible-en-passant/no-pawn": (f) => [
    `لا يملك ${COLORS[f.color]} بيدقًا على ${code(f.pawn)} أمام مربع الأخذ بالتجاوز`,
    `اكتب \`-\`: فلم يعبر أي بيدق ${code(f.square)} للتو.`,
  ],
  "impossible-en-passant/occupied": (f) => [
    `لم يعبر أي بيدق ${code(f.square)} للتو، لأن المربع ${code(f.occupied)} مشغول`,
    "اكتب `-`: فتقدّم البيدق مربعين يترك المربعين خلفه فارغين.",
  ],
  "impossible-check/no-move": (f) => [
    check(f),
    `مهما أرجعنا من نقلات ${OPPONENTS[f.color]} بقي ${COLORS[f.color]} في كش.`,
  ],
  "impossible-check/double-push": (f) => [check(f), `${pushed(f)}، وقد كان ${COLORS[f.color]} في كش قبلها.`],
  "impossible-check/needs-square": (f) => [check(f), needsSquare(f)],
  "impossible-check/earlier": (f) => [check(f), earlier(f)],
  "no-last-move/no-move": (f) => [
    noMove(f),
    "كل قطعة من قطعه إما تحمل حق تبييت، وإما لا مربع جاءت منه، وإما كانت تعطي كشًا من هناك.",
  ],
  "no-last-move/double-push": (f) => [
    noMove(f),
    `${pushed(f)}، وقد كان ${OPPONENTS[f.color]} قبلها في كش من ${codes(f.checkers)}.`,
  ],
  "no-last-move/needs-square": (f) => [noMove(f), needsSquare(f)],
  "no-last-move/earlier": (f) => [noMove(f), earlier(f)],
  "impossible-pawns/origins": (f) => [
    `لا يمكن أن تكون بيادق ${COLORS[f.color]} على ${codes(f.pawns)} قد جاءت من أعمدة مختلفة`,
    `لا ينتقل البيدق أكثر من عمود واحد مع كل صف يتقدمه، فهذه كلها بدأت من ${codes(f.files)}.`,
  ],
  "impossible-pawns/captures": (f) => [
    `تحتاج بيادق ${COLORS[f.color]} على ${codes(f.pawns)} إلى ${count(f.captures, "capture", "genitive")}، ولم يخسر ${OPPONENTS[f.color]} ${f.lost ? `إلا ${count(f.lost, "man", "object")}` : "شيئًا"}`,
    "بدأ كل بيدق من عمود خاص به، ولا يغيّر عموده إلا بالأسر.",
  ],
  "impossible-pawns/open-files": (f) => [
    `يحتاج فتح ${count(f.files.length, "file", "genitive")} (${codes(f.files)}) إلى ${count(f.captures, "capture", "genitive")}، ولم تفقد الرقعة ${f.lost ? `إلا ${count(f.lost, "man", "object")}` : "شيئًا"}`,
    `يبدأ كل عمود ببيدقين متقابلين. يفتح الأسر عمودًا واحدًا، أو عمودين متجاورين إذا أسر بيدقٌ بيدقًا، وعدد المرات الممكنة لذلك هنا ${f.doubles}.`,
  ],
  "stranded-piece/walled-off": (f) => [
    `لا يمكن أن يكون ${ROLES[f.role]} ${COLORS[f.color]} قد بلغ ${code(f.square)}`,
    f.role === "king"
      ? "تعزله عن مربع بدايته قطعٌ لم تتحرك قط ومربعاتٌ تهاجمها بيادق لم تتحرك."
      : "تعزله قطعٌ لم تتحرك قط عن مربع بدايته وعن كل مربع يمكن أن يترقى فيه بيدق.",
  ],
  "stranded-piece/no-spare-pawn": (f) => [
    `لا يملك ${COLORS[f.color]} بيدقًا فائضًا يفسّر القطعة المرقّاة على ${codes(f.pieces)}`,
    `تعزلها عن مربع بدايتها قطعٌ لم تتحرك قط، فهي إذن كانت بيدقًا؛ والحصيلة ${count(f.promoted, "promoted")} مع ${count(f.pawns, "pawn", "genitive")}، وأصلها كلها ثمانية.`,
  ],
  "wrong-side-to-move/parity": (f) => [
    `لا يمكن أن يكون الدور دور ${COLORS[f.side]}: فعدد أنصاف النقلات الملعوبة ${f.light % 2 ? "فردي" : "زوجي"}`,
    `لم يتحرك إلا الأحصنة والرخاخ، وكل نقلة تغيّر لون المربع. يبدأ أربعة منها على مربعات فاتحة، وعددها عليها الآن ${f.light}.`,
  ],
  "fullmove-zero/zero": (f) => ["رقم النقلة صفر", `اكتب ${code(String(f.smallest))}؛ فالمباراة تبدأ بالنقلة الأولى.`],
  "clock-after-double-push/clock": (f) => [
    `عدّاد أنصاف النقلات ${f.clock}، مع أن بيدقًا عبر ${code(f.square)} للتو`,
    "اكتب `0`، أو ضع `-` في حقل الأخذ بالتجاوز.",
  ],
  "clock-exceeds-game/clock": (f) => [
    `عدّاد أنصاف النقلات ${f.clock}، ولم يُلعب حتى النقلة ${f.fullmove} ${f.played ? `إلا ${count(f.played, "halfmove")}` : "شيء"}`,
    "أنقص العدّاد أو زد رقم النقلة؛ والعدّاد يُكتب أولًا.",
  ],
};

export function phrase({ rule, args, fix, message, help }: Diagnostic): [string, string] {
  return PHRASES[`${rule}/${args.case}`]?.(args as unknown as Facts, fix?.replacement.trim()) ?? [message, help];
}
