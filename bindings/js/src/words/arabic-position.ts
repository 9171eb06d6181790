// The `position` and `counters` rules in Arabic.

import type { Color } from "../wire.js";
import { COLORS, codes, count, justPassed, type Phrases, TO_COLORS, the } from "./arabic-terms.js";
import { code } from "./words.js";

const PAWNS_AT_START = 8;
const HOME_RANKS: Record<Color, string> = { white: "1", black: "8" };
const KING_LETTERS: Record<Color, string> = { white: "K", black: "k" };
const OTHER: Record<Color, Color> = { white: "black", black: "white" };

export const POSITION = {
  "missing-king": {
    none: ({ color }) => [`ليس ${TO_COLORS[color]} ملك`, `ضع ملكه على الرقعة، ويُكتب ${code(KING_LETTERS[color])}`],
  },
  "extra-king": {
    several: ({ color, kings }) => [`${TO_COLORS[color]} ${count(kings, "king")}`, "أبقِ ملكًا واحدًا"],
  },
  "back-rank-pawn": {
    pawn: ({ color, square }) => [
      `يقف ${the("pawn", color)} على ${code(square)}`,
      `انقله أو استبدله: فالبيدق ${square.endsWith(HOME_RANKS[color]) ? "يبدأ من صفه الثاني ولا يتراجع أبدًا" : "يترقى حين يبلغ الصف الأخير"}`,
    ],
  },
  "too-much-material": {
    count: ({ color, pawns, promoted }) => {
      const men = [pawns > 0 && count(pawns, "pawn"), promoted > 0 && count(promoted, "promoted")];
      const remove = `احذف ${count(pawns + promoted - PAWNS_AT_START, "man", "object")}`;
      const why = "فكل ما زاد على وزير ورخين وحصانين وفيل للمربعات الفاتحة وفيل للمربعات الداكنة كان في الأصل بيدقًا";
      return [
        `${TO_COLORS[color]} ${men.filter(Boolean).join(" و")}، وقد بدأ بثمانية بيادق فقط`,
        promoted > 0 ? `${remove}: ${why}` : remove,
      ];
    },
  },
  "castling-without-king": {
    king: ({ color, letters, square }) => {
      const rank = HOME_RANKS[color];
      const home = square ? code(square) : `مربع من ${code(`b${rank}`)} إلى ${code(`g${rank}`)}`;
      return [
        `${TO_COLORS[color]} حق التبييت ${code(letters)}، وملكه ليس على ${home}`,
        `احذف ${code(letters)}: فلا تبييت بعد أن يتحرك الملك`,
      ];
    },
  },
  "castling-without-rook": {
    rook: ({ color, letter, square, fits }) => [
      `${TO_COLORS[color]} حق التبييت ${code(letter)}، ولا رخ له ${square ? `على ${code(square)}` : "في تلك الجهة من الملك"}`,
      `${fits ? `اكتب ${code(fits)} في حقوق التبييت فهو يوافق الرقعة، أو ` : ""}احذف ${code(letter)}: فلا تبييت برخ تحرك أو أُسر`,
    ],
  },
  "castling-conflict": {
    "one-side": ({ color, letters }) => [
      `حقّا التبييت ${code(letters)} ${TO_COLORS[color]} يخصّان رخين في جهة واحدة من الملك`,
      "أبقِ أحدهما: فالملك يبدأ بين رخيه",
    ],
    "one-rook": ({ letters, square }) => [
      `حقّا التبييت ${code(letters)} يعنيان الرخ نفسه على ${code(square)}`,
      "أبقِ أحدهما",
    ],
  },
  "opponent-in-check": {
    check: ({ color, king, role, attacker }) => [
      `${the("king", color)} على ${code(king)} في كش من ${the(role)} على ${code(attacker)}، والدور ${TO_COLORS[OTHER[color]]}`,
      `اجعل الدور ${TO_COLORS[color]}، أو أزل الكش`,
    ],
    kings: ({ kings }) => [`الملكان على ${codes(kings)} متجاوران`, "اترك بينهما مربعًا"],
    both: ({ checkers }) => [
      `الملكان كلاهما في كش، من ${codes(checkers)}`,
      "أزل أحد الكشين: فمن لعب للتو لا يمكن أن يكون ملكه في كش",
    ],
  },
  "impossible-en-passant": {
    "wrong-rank": ({ square, side }) => [
      `مربع الأخذ بالتجاوز ${code(square)} ليس في الصف المناسب حين يكون الدور ${TO_COLORS[side]}`,
      "اكتب `-`، أو صحّح صاحب الدور",
    ],
    "no-pawn": ({ square, color, pawn }) => [
      `لا يملك ${COLORS[color]} بيدقًا على ${code(pawn)}، أمام مربع الأخذ بالتجاوز ${code(square)}`,
      `اكتب \`-\`: فلم يمرّ أي بيدق بالمربع ${code(square)} للتو`,
    ],
    occupied: ({ square, occupied }) => [
      `لم يمرّ أي بيدق بالمربع ${code(square)} للتو، لأن المربع ${code(occupied)} مشغول`,
      "اكتب `-`: فالبيدق الذي تقدّم مربعين للتو يترك خلفه مربعين فارغين",
    ],
  },
  "fullmove-zero": {
    zero: ({ smallest }) => ["رقم النقلة صفر، والمباراة تبدأ بالنقلة الأولى", `اكتب ${code(smallest)}`],
  },
  "clock-after-double-push": {
    clock: ({ clock, square }) => [
      `عدّاد أنصاف النقلات ${clock}، وقد ${justPassed(square)}`,
      "اكتب `0` في العدّاد لأن نقلة البيدق تصفّره، أو `-` في مربع الأخذ بالتجاوز",
    ],
  },
  "clock-exceeds-game": {
    clock: ({ clock, fullmove, played }) => [
      `عدّاد أنصاف النقلات ${clock}، ولم يُلعب حتى النقلة ${fullmove} ${played > 0 ? `إلا ${count(played, "halfmove")}` : "شيء"}`,
      "أنقص العدّاد أو زد رقم النقلة؛ وربما تبادلا مكانيهما، فالعدّاد يُكتب أولًا",
    ],
  },
} satisfies Partial<Phrases>;
