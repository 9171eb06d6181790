// The `moves` rule in Arabic.

import { COLORS, codes, count, type Phrases, ROLES, rank, TO_COLORS, the } from "./arabic-terms.js";
import { code, type Phrase } from "./words.js";

const illegal = (found: string, why: string): Phrase => [
  `لا يمكن لعب ${code(found)}: ${why}`,
  "راجع هذه النقلة وما قبلها، فربما سقطت نقلة أو كُتبت خطأً",
];

/** `origin` is a file, a rank or a square. */
function standing(origin: string | null): string {
  if (!origin) {
    return "";
  }
  if (origin.length > 1) {
    return ` على ${code(origin)}`;
  }
  return /\d/.test(origin) ? ` في ${rank(Number(origin))}` : ` في العمود ${code(origin)}`;
}

export const MOVES = {
  "illegal-move": {
    "not-a-move": ({ found }) => [
      `النص ${code(found)} ليس نقلة`,
      "تُكتب النقلة في PGN مثل `e4` أو `Nf3` أو `O-O` بحروف القطع الإنجليزية، والتعليق بين `{}`؛ وتُكتب في UCI مثل `e2e4`",
    ],
    "not-a-uci-move": ({ found }) => [
      `النص ${code(found)} ليس نقلة بصيغة UCI`,
      "اكتب المربع الذي تغادره القطعة ثم الذي تبلغه، مثل `e2e4`، أو `e1g1` للتبييت، أو `e7e8q` للترقية",
    ],
    "no-man": ({ found, color, from }) => illegal(found, `الدور ${TO_COLORS[color]}، وليس له قطعة على ${code(from)}`),
    "own-man": ({ found, color, role, to }) =>
      illegal(found, `على ${code(to)} ${ROLES[role]} ${TO_COLORS[color]} نفسه`),
    unreachable: ({ found, color, role, origin, to }) =>
      illegal(found, `ليس ${TO_COLORS[color]} ${ROLES[role]}${standing(origin)} يستطيع بلوغ ${code(to)}`),
    ambiguous: ({ found, color, role, origins, to }) => [
      `النقلة ${code(found)} ملتبسة: يستطيع ${COLORS[color]} بلوغ ${code(to)} بأكثر من ${ROLES[role]}، من ${codes(origins)}`,
      "أضف عمود القطعة المتحركة أو صفها، كما في `Nbd2` أو `R1e2`",
    ],
    "king-in-check": ({ found, role, attacker, king, already }) =>
      illegal(
        found,
        `${already ? "سيبقى" : "سيصبح"} الملك على ${code(king)} في كش من ${the(role)} على ${code(attacker)}`,
      ),
    "no-castling-right": ({ found, color, kingside }) =>
      illegal(found, `ليس ${TO_COLORS[color]} حق التبييت ${kingside ? "القصير" : "الطويل"}`),
    "castling-blocked": ({ found, square }) => illegal(found, `تسدّ الطريقَ قطعةٌ على ${code(square)}`),
    "castling-out-of-check": ({ found, role, attacker }) =>
      illegal(found, `الملك في كش من ${the(role)} على ${code(attacker)}`),
    "castling-attacked": ({ found, role, attacker, square }) =>
      illegal(found, `${the(role)} على ${code(attacker)} يهاجم المربع ${code(square)}، وهو في طريق الملك`),
    "promotion-missing": ({ found, to }) => [
      `لا تذكر النقلة ${code(found)} القطعة التي يترقى إليها البيدق على ${code(to)}`,
      "أضف القطعة، كما في `e8=Q`",
    ],
    "uci-promotion-missing": ({ found, to }) => [
      `لا تذكر النقلة ${code(found)} القطعة التي يترقى إليها البيدق على ${code(to)}`,
      `أضف في UCI الحرف \`q\` أو \`r\` أو \`b\` أو \`n\`، كما في ${code(`${found}q`)}`,
    ],
    "promotion-piece": ({ found, role }) => [
      `النقلة ${code(found)} ترقية إلى ${ROLES[role]}`,
      "يترقى البيدق إلى وزير أو رخ أو فيل أو حصان",
    ],
    "not-a-promotion": ({ found }) => [
      `تذكر النقلة ${code(found)} ترقية، ولا يبلغ فيها بيدق الصف الأخير`,
      "احذف الحرف الأخير",
    ],
    unclosed: ({ found }) => [`القوس ${code(found)} لم يُغلق`, "أغلقه؛ فالنقلات التي بعده لم تُلعب"],
    "nothing-to-close": ({ found }) => [`القوس ${code(found)} لا يغلق شيئًا`, "احذفه، أو أضف القوس الذي يقابله"],
    "too-deep": ({ limit }) => [
      `تتداخل التفريعات في أكثر من ${count(limit, "level", "genitive")}`,
      "لا تحتاج مباراة حقيقية إلى هذا العمق؛ ولم يُقرأ الباقي",
    ],
    "too-long": ({ limit }) => [
      `في المباراة أكثر من ${count(limit, "halfmove", "genitive")}`,
      "لا تطول مباراة قانونية إلى هذا الحد؛ ولم يُلعب الباقي",
    ],
  },
} satisfies Partial<Phrases>;
